"""Holds the reader against a real Bazel, which needs no network for these."""

import json
import re
import subprocess
import sys

import pytest

from preflight.engine import catalogue
from tests.support.bazel import Workspace
from tests.support.lab import LAB, REPOSITORY

PREFIX = LAB / "bazel-7"
# What the client adds by itself, and what the test adds.
NOISE = re.compile(
    r"--(no)?(isatty|terminal_columns|rc_source|default_override|client_\w+|binary_path|\w+_time|restart_reason"
    r"|build_event_json_file)(=|$)"
)
FILES = {
    "WORKSPACE": "",
    "BUILD": "",
    ".bazelrc": """\
common --noenable_bzlmod --order_output=no
build --enable_platform_specific_config --copt="-DA=a b" ''
test --config=ci --noexperimental_strict_action_env -k-
build:linux --cxxopt -std=c++17 \\
    --remote_download_minimal   # with what it stands for
try-import %workspace%/user.rc
""",
    "user.rc": "common:ci -c opt\r\ntest:ci --config=linux --test_output=ERRORS\r\nalways --subcommands=pretty_print",
}


def run_bazel(workspace, *arguments):
    scratch = workspace.root.parent
    startup = ["--batch", "--nosystem_rc", f"--output_base={scratch}/out", "--host_jvm_args=-XX:TieredStopAtLevel=1"]
    env = workspace.env | {"JAVA_HOME": str(PREFIX / "lib/jvm")}
    command = [PREFIX / "bin/bazel", *startup, *arguments]
    return subprocess.run(command, cwd=workspace.root, env=env, capture_output=True, text=True, timeout=300)


@pytest.mark.needs("bazel-7")
def test_the_flags_are_those_that_bazel_reports(tmp_path):
    workspace, events = Workspace(tmp_path, FILES), tmp_path / "events.json"
    arguments = ["--experimental_repository_disable_download", "-j", "2", "--stamp=no", "//absent:x"]
    done = run_bazel(workspace, "test", f"--build_event_json_file={events}", *arguments)
    parsed = [event["optionsParsed"] for event in map(json.loads, events.open()) if "optionsParsed" in event]
    assert parsed, done.stderr
    expected = [flag for flag in parsed[0]["cmdLine"] if not NOISE.match(flag)]
    assert workspace.flags(f"{PREFIX}/bin/bazel --nosystem_rc test {' '.join(arguments)}") == expected


@pytest.mark.needs("bazel-7")
@pytest.mark.parametrize("flag", ["--test_output=error", "--nocopt", "-j8", "--config=absent"])
def test_bazel_refuses_what_blocks_and_its_log_names_the_rule(tmp_path, flag):
    workspace = Workspace(tmp_path, FILES)
    (finding,) = workspace.findings(f"{PREFIX}/bin/bazel build {flag}")
    done = run_bazel(workspace, "build", flag)
    rule = catalogue.read(str(REPOSITORY / f"rules/bazel/{finding.rule}.yaml"))
    assert done.returncode == 2
    assert any(re.search(each, done.stderr) for symptom in rule.about.symptoms for each in symptom.patterns), (
        done.stderr
    )


@pytest.mark.needs("bazel-6", "bazel-7", "bazel-9")
def test_the_flag_table_is_what_the_binaries_give():
    assert subprocess.run([sys.executable, REPOSITORY / "lab/bazel_flags.py", "--check"]).returncode == 0
