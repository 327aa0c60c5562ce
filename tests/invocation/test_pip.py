"""From a pip command to CMake's."""

import os
import shlex
import subprocess
import sys

import pytest

from preflight.host import Host
from preflight.invocation.pip import frontend
from preflight.invocation.pip.advice import for_pip
from preflight.invocation.pip.derive import cmake_command
from tests.support.lab import write_files
from tests.support.projects import C_PROJECT, check, found

PYPROJECT = """\
[build-system]
requires = ["scikit-build-core"]
build-backend = "scikit_build_core.build"
[project]
name = "p"
version = "1.0"
[tool.scikit-build]
"""
PIP = f"{sys.executable} -m pip install ."


def lay_out(folder, table="", lists="", requires=""):
    pyproject = PYPROJECT.replace('core"]', f'core", "{requires}"]') if requires else PYPROJECT
    return write_files(folder, {"pyproject.toml": pyproject + table, "CMakeLists.txt": C_PROJECT + lists})


def derive(folder, command=PIP, **variables):
    return cmake_command(Host(str(folder), os.environ | variables), shlex.split(command))


def definitions(*arguments, **variables):
    return {each.name: each for each in derive(*arguments, **variables).definitions}


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("pip install .", {"folder": "", "isolated": True, "builds": True}),
        ("pip3.12 -v install -U --index-url sub numpy ./sub[test]", {"folder": "/sub", "others": ["numpy"]}),
        ("pip install sub", {"folder": None, "others": ["sub"]}),
        ("pip install -ve sub --no-build-isolation", {"folder": "/sub", "editable": True, "isolated": False}),
        ("pip wheel -w sub .", {"folder": "", "builds": True}),
        ("python3 -I -m pip install .", {"tool": "pip", "python": "python3", "folder": ""}),
        ("python -mpip --python env install .", {"python": "env", "folder": ""}),
        ("python -m build", {"tool": "build", "folder": "", "from_sdist": True}),
        ("python -m build -nw -o out sub", {"folder": "/sub", "from_sdist": False, "isolated": False}),
        ("python -m build --sdist", {"builds": False}),
        ("uv pip install -p env -n .", {"tool": "uv", "python": "env", "folder": "", "isolated": True}),
        ("uv build --wheel sub", {"folder": "/sub", "builds": True}),
        ("pip list", {"builds": False}),
        ("pip install --dry-run .", {"builds": False}),
    ],
)
def test_command_lines(tmp_path, command, expected):
    (tmp_path / "sub").mkdir()
    parsed = vars(frontend.parse(Host(str(tmp_path), {}), command.split()))
    parsed["folder"] = parsed["folder"] and parsed["folder"].removeprefix(str(tmp_path))
    assert {key: parsed[key] for key in expected} == expected


@pytest.mark.parametrize("command", ["python setup.py -m pip", "python -m pytest", "python", "pipx install ."])
def test_other_commands_are_not_pip(command):
    assert not frontend.is_pip(command.split())


@pytest.mark.parametrize("line_end", ["\n", "\r\n"])
def test_each_definition_keeps_its_origin(tmp_path, line_end):
    table = (
        'cmake.args = [\n  "-GNinja",\n  "-DLISTED=1",\n]\n[tool.scikit-build.cmake.define]\nKEY = true\nSET = "a"\n'
    )
    lay_out(tmp_path)
    (tmp_path / "pyproject.toml").write_bytes((PYPROJECT + table).replace("\n", line_end).encode())
    given = definitions(tmp_path, f"{PIP} -Ccmake.define.SET=b", CMAKE_ARGS="-D 'EXPORTED=x y'")
    places = {
        name: (each.value, each.origin.kind, each.origin.line or each.origin.name) for name, each in given.items()
    }
    assert places["LISTED"] == ("1", "file", 10)
    assert places["KEY"] == ("TRUE", "file", 13)
    assert places["SET"] == ("b", "argument", "cmake.define.SET")
    assert places["EXPORTED"] == ("x y", "environment", "CMAKE_ARGS")


@pytest.mark.parametrize(
    ("condition", "value"),
    [
        ('if.platform-system = "linux"', "new"),
        ('if.platform-system = "^win"', "old"),
        ('if.any.python-version = "<3"\nif.any.env.FAST = true', "new"),
        ('if.state = "editable"\nif.cmake-wheel = true', "old"),
        ("if.not.from-sdist = true", "new"),
    ],
)
def test_overrides(tmp_path, condition, value):
    lay_out(tmp_path, f'cmake.define.X = "old"\n[[tool.scikit-build.overrides]]\n{condition}\ncmake.define.X = "new"\n')
    assert definitions(tmp_path, FAST="1")["X"].value == value
    assert derive(tmp_path, FAST="1").guess is None


STOPS = 'message(FATAL_ERROR "no")\n'


@pytest.mark.parametrize(
    ("files", "command", "reason"),
    [
        ({"pyproject.toml": ""}, PIP, "only setuptools knows"),
        ({"pyproject.toml": PYPROJECT + "[[tool.scikit-build.overrides]]\nif.failed = true\nwheel.cmake = false"}, PIP,
         "pyproject.toml:8"),
        ({"pyproject.toml": PYPROJECT + "[tool.uv]\nno-build-isolation = true"}, "uv pip install .", "changes how uv"),
        ({"pyproject.toml": "a = = 1"}, PIP, "not valid TOML"),
        ({}, "pip install numpy", "nothing is downloaded"),
    ],
)  # fmt: skip
def test_a_guess_says_so_and_never_blocks(tmp_path, files, command, reason):
    assert check(lay_out(tmp_path, lists=STOPS), PIP).blocked
    report = check(write_files(tmp_path, files), command)
    assert not report.blocked
    assert reason in report.assumed


@pytest.mark.parametrize("table", ["cmake = 3", "overrides = [1]", "cmake.define = [1]", "generate = 1", "env = 2"])
def test_settings_of_the_wrong_shape_do_not_crash(tmp_path, table):
    assert not check(lay_out(tmp_path, table), PIP).blocked


@pytest.mark.parametrize(
    ("requires", "search", "is_missing"),
    [
        ("", "find_package(pybind11 CONFIG REQUIRED)", True),
        ("pybind11>=2", "find_package(pybind11 CONFIG REQUIRED)", False),
        ("pybind11>=2", "find_package(Sonar REQUIRED)", True),
        ("torch", "find_package(Caffe2 REQUIRED)", False),
        ("Cython", "find_program(P cython-x REQUIRED)", False),
        ("unheard-of", "find_library(L sonar REQUIRED)", False),
    ],
)
def test_only_what_a_requirement_could_bring_is_unknown(tmp_path, requires, search, is_missing):
    hidden = "set(CMAKE_PREFIX_PATH)\nset(CMAKE_FIND_USE_CMAKE_SYSTEM_PATH OFF)\nset(CMAKE_FIND_USE_CMAKE_PATH OFF)\n"
    assert found(lay_out(tmp_path, lists=hidden + search, requires=requires), PIP) == (
        [("dependency-missing", "error")] * is_missing
    )


@pytest.mark.parametrize(("requires", "blocked"), [("", True), ("numpy", False)])
def test_isolation_hides_what_is_not_required(tmp_path, requires, blocked):
    ask = 'execute_process(COMMAND ${Python_EXECUTABLE} -c "import numpy" RESULT_VARIABLE failed)\n'
    assert check(lay_out(tmp_path, lists=f"{ask}if(failed)\n{STOPS}endif()", requires=requires), PIP).blocked == blocked


def test_a_fetched_cmake_is_of_unknown_version(tmp_path):
    lists = f"if(CMAKE_VERSION VERSION_LESS 99)\n{STOPS}endif()\n"
    assert check(lay_out(tmp_path, lists=lists), PIP).blocked
    assert not check(lay_out(tmp_path, lists=lists, requires="cmake"), PIP).blocked


@pytest.mark.parametrize(
    ("requires", "expected"), [("cmake", [("cmake-drops-old-policies", "warning")]), ("cmake<4", [])]
)
def test_a_fetched_cmake_may_drop_old_policies(tmp_path, requires, expected):
    assert found(lay_out(tmp_path, lists="cmake_policy(VERSION 3.1)", requires=requires), PIP) == expected


def test_the_projects_own_python_is_not_run(tmp_path):
    planted = f"#!/bin/sh\ntouch {tmp_path}/ran\n"
    write_files(lay_out(tmp_path), {".venv/bin/python": planted, ".venv/pyvenv.cfg": ""})
    assert not check(tmp_path, "uv pip install --no-build-isolation .", VIRTUAL_ENV="", CONDA_PREFIX="").blocked
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("definition", ["-DX=/a", "-DX='/a b/$(touch ran)`x`'"])
def test_a_fix_is_spelt_for_pip(tmp_path, definition):
    command, _, rest = for_pip(f"add {definition}, which has a copy").partition(", ")
    script = f'CMAKE_ARGS=-DY=1; {command}; printf %s "$CMAKE_ARGS"'
    exported = subprocess.check_output(["sh", "-c", script], cwd=tmp_path, text=True)
    assert shlex.split(exported) == ["-DY=1", *shlex.split(definition)]
    assert rest == "which has a copy"
