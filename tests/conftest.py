import os
import shutil
import signal
import sys

import pytest

from tests.support.lab import LAB


def pytest_configure(config):
    signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job ignores it, and so would our children
    if not all(map(shutil.which, ("cmake", "ninja"))):  # the test extra installs both beside this Python
        os.environ["PATH"] += os.pathsep + os.path.dirname(sys.executable)


def pytest_runtest_setup(item):
    needed = [name for marker in item.iter_markers("needs") for name in marker.args]
    if missing := [name for name in needed if not (LAB / name / ".installed").exists()]:
        # CI installs every toolchain, so there a skip would hide a broken set-up.
        stop = pytest.fail if os.environ.get("PREFLIGHT_NO_SKIPS") else pytest.skip
        stop(f"needs: lab/install.sh {' '.join(missing)}")


@pytest.fixture(autouse=True)
def usual_recursion_limit():
    """The CMake reader raises it, which would change what a later test finds too deep."""
    limit = sys.getrecursionlimit()
    yield
    sys.setrecursionlimit(limit)
