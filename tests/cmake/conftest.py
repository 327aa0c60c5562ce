import os

import pytest

from preflight import cmake
from preflight.host import Host
from preflight.invocation import locate
from tests.support.lab import write_files


@pytest.fixture
def read(tmp_path):
    """Reads a project whose CMakeLists.txt goes on with `text`."""

    def reader(text, *arguments, files=None, languages="NONE", env=None, minimum="3.22"):
        head = f"cmake_minimum_required(VERSION {minimum})\nproject(p {languages})\n"
        write_files(tmp_path, {"CMakeLists.txt": head + text, **(files or {})})
        command = ["cmake", "-S", ".", "-B", "build", *arguments]
        host = Host(str(tmp_path), {**os.environ, **(env or {})})
        invocation = locate(host, None, command)
        host.enter([invocation.source, invocation.folder], command)
        return cmake.read(host, invocation)

    return reader
