import os

import pytest

from tests.support.bazel import binary
from tests.support.lab import write_files


@pytest.fixture
def workspace(project, tmp_path, monkeypatch):
    write_files(tmp_path, {"bin/bazel": binary("7.7.1")})
    monkeypatch.setenv("PATH", f"{tmp_path}/bin{os.pathsep}{os.environ['PATH']}")
    project.write({"WORKSPACE": "", "BUILD": 'cc_binary(name = "app", srcs = ["main.c"])\n'})
    return project


@pytest.mark.parametrize(
    ("line", "replaced", "removed"),
    [
        ("build --copt=-DBAD", "build --copt=-DGOOD", ""),
        ("build --copt '-DBAD' -c opt # why", "build --copt=-DGOOD -c opt # why", "build -c opt # why"),
        ('build --copt="-DA=b c" --copt=-DBAD\r', 'build --copt="-DA=b c" --copt=-DGOOD', 'build --copt="-DA=b c"'),
        ("build --copt=-DBAD \\\n  -c opt", "build --copt=-DGOOD \\", "build \\"),
    ],
)
def test_a_line_of_an_rc_file_keeps_the_rest(workspace, line, replaced, removed):
    workspace.write({".bazelrc": f"# top\n{line}\n"})
    assert workspace.edits("bazel", "build", "//:app") == [(".bazelrc", 2, replaced)]
    workspace.propose("{remove: flag}")
    assert workspace.edits("bazel", "build", "//:app") == [(".bazelrc", 2, removed)]


def test_a_flag_of_the_command_is_changed_and_a_programs_argument_is_not(workspace):
    remedy = workspace.remedy("bazel", "run", "--copt=-DBAD", "//:app", "--", "--copt=-DBAD")
    assert remedy.command == ("bazel", "run", "--copt=-DGOOD", "//:app", "--", "--copt=-DBAD")


def test_a_build_file_is_edited(workspace):
    workspace.write({"BUILD": 'cc_binary(\n  name = "app",\n  srcs = ["main.c"],\n  copts = ["-DBAD", "-g"],\n)\n'})
    workspace.propose("{remove: flag}")
    assert workspace.edits("bazel", "build", "//:app") == [("BUILD", 4, '  copts = ["-g"],')]


def test_a_config_that_loses_its_only_flag_stays_defined(workspace):
    workspace.write({".bazelrc": "build:strict --copt=-DBAD\n"})
    workspace.propose("{remove: flag}")
    remedy = workspace.remedy("bazel", "build", "--config=strict", "//:app")
    assert "--config=strict" in remedy.command
    assert remedy.edits[0].text.startswith("build:strict --")


def test_an_import_of_a_missing_file_becomes_optional(workspace):
    workspace.write({".bazelrc": "import %workspace%/user.rc\n"})
    assert workspace.edits("bazel", "build", "//:app") == [(".bazelrc", 1, "try-import %workspace%/user.rc")]


@pytest.mark.parametrize(
    ("file", "text"),
    [
        (".bazelrc", "build --per_file_copt=main@-g,%s"),
        (".bazelrc", "build --action_env=BAZEL_CONLYOPTS=-g:%s"),
        ("BUILD", 'cc_binary(name = "app", srcs = ["main.c"], copts = ["-g %s"])'),
    ],
)
def test_a_flag_is_changed_inside_a_list_of_flags(workspace, file, text):
    workspace.write({file: text % "-DBAD"})
    assert workspace.edits("bazel", "build", "//:app") == [(file, 1, text % "-DGOOD")]


def test_a_startup_flag_moves_before_the_command(workspace):
    remedy = workspace.remedy("bazel", "build", "--output_base=/out", "//:app")
    assert remedy.command == ("bazel", "--output_base=/out", "build", "//:app")


def test_a_value_is_changed_behind_a_short_flag(workspace):
    assert workspace.remedy("bazel", "build", "-c", "debug", "//:app").command[2:4] == ("-c", "dbg")
