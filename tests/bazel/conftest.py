import pytest

from tests.support.bazel import Workspace


@pytest.fixture
def workspace(tmp_path):
    return Workspace(tmp_path)
