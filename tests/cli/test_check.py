"""The commands, as a user runs them."""

import os
import pty
import re
import signal
import subprocess
import sys
import time

import pytest

import preflight
from tests.support.lab import REPOSITORY

CMAKE = ("--", "cmake", "-S", ".", "-B", "build")


def test_text(checkout):
    done = checkout.run("check")
    *lines, last = done.stdout.splitlines()
    assert lines == [
        "Assuming: cmake -S . -B build",
        "warning[banned-flag]: -DBANNED is banned",
        "  --> CMakeLists.txt:5",
        "   5 | target_compile_options(app PRIVATE -DBANNED)",
        "  fix: Remove -DBANNED.",
        "",
    ]
    assert re.match(r"Go ahead: 1 warning\. \d+ rules checked in \d+\.\d s", last)
    assert done.returncode == 0
    assert not (checkout.folder / "build").exists()


def test_json(checkout):
    report = checkout.json("check", *CMAKE)
    [finding] = report["findings"]
    assert (report["version"], report["remedy"]) == (1, None)
    assert finding["location"] == {"file": "CMakeLists.txt", "line": 5}
    [read] = [each for each in finding["evidence"] if each["fact"] == "flag.text"]
    assert (read["value"], read["origin"]["kind"], read["origin"]["line"]) == ("-DBANNED", "file", 5)


def test_strict_and_quiet(checkout):
    assert checkout.run("check", "--quiet").stdout == ""
    done = checkout.run("check", "--quiet", "--strict")
    assert done.returncode == 1
    assert done.stdout.startswith("error[banned-flag]")
    assert done.stdout.splitlines()[-1].startswith("Blocked: 1 error.")


def test_verbose_says_why_a_rule_was_unchecked(checkout):
    checkout.append(
        "CMakeLists.txt", "execute_process(COMMAND sh x OUTPUT_VARIABLE F)\ntarget_compile_options(app PRIVATE ${F})\n"
    )
    printed = checkout.run("check", "--verbose").stdout
    assert "unchecked[banned-flag] in part: some flags of app" in printed
    assert re.search(r"probe: +\d+ ms compiler\.identity", printed)


def test_an_endless_project_is_no_clean_pass(checkout):
    checkout.append("CMakeLists.txt", "function(f)\nwhile(TRUE)\nendwhile()\nendfunction()\nf()\n")
    printed = checkout.run("check", "--select", "banned-flag").stdout
    assert "note[evaluation-incomplete]" in printed
    assert printed.splitlines()[-1].startswith("Incomplete")


def test_a_language_without_rules_is_named(checkout):
    checkout.append("CMakeLists.txt", "enable_language(Fortran)\n")
    assert checkout.run("check", "--select", "banned-flag").stdout.endswith("Not covered: Fortran.\n")


@pytest.mark.parametrize("enabled", [False, True])
def test_a_language_is_named_only_if_the_real_build_has_it(checkout, enabled):
    checkout.write({"data.s": ".data\n"})
    checkout.append("CMakeLists.txt", "if(FAST)\nenable_language(ASM)\nadd_library(data STATIC data.s)\nendif()\n")
    printed = checkout.run("check", *CMAKE, f"-DFAST={enabled}").stdout
    for command in ([*CMAKE[1:], f"-DFAST={enabled}"], ["cmake", "--build", "build"]):
        subprocess.run(command, cwd=checkout.folder, check=True, capture_output=True)
    assert printed.endswith("Not covered: ASM.\n") == (checkout.folder / "build/libdata.a").exists() == enabled


@pytest.mark.parametrize(("typed", "offered"), [("che", "check"), ("check --fo", "--format")])
def test_completion(checkout, typed, offered):
    asked = {"COMP_WORDS": f"preflight {typed}", "COMP_CWORD": str(len(typed.split()))}
    assert checkout.run(env={"_PREFLIGHT_COMPLETE": "complete_bash", **asked}).stdout.split() == [offered]


def test_facts_of_cmake(checkout):
    checkout.append("CMakeLists.txt", "set(FAST no)\n")
    lines = checkout.run("facts", "--only", "FAS?", *CMAKE, "-DFAST=ON").stdout.splitlines()
    assert lines[0] == "FAST = no  (CMakeLists.txt:6)"
    assert lines[1].startswith("  overrode ON  (command line")


def test_facts_of_bazel(checkout):
    checkout.write({"MODULE.bazel": "", ".bazelrc": "build:a --config=b\nbuild:b --copt=-O2\n"})
    printed = checkout.run("facts", "--only", "copt", "--", "bazel", "build", "--config=a").stdout
    assert printed == "--copt=-O2  (.bazelrc:2, through --config=a > b)\n"


def test_version(checkout):
    assert checkout.run("--version").stdout == f"preflight {preflight.__version__}\n"


def test_rules_and_explain(checkout):
    assert re.search(r"own +banned-flag +warning +A flag is banned\.", checkout.run("rules").stdout)
    checkout.append("own/banned-flag.yaml", "confirmed: false\n")
    assert "not confirmed by a real build" in checkout.run("explain", "banned-flag").stdout


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["explain", "baned-flag"], "did you mean banned-flag?"),
        (["check", "--ignore", "baned-flag"], "did you mean banned-flag?"),
        (["check", "nowhere"], "nowhere: no such folder"),
        (["check", "--rules", "nowhere"], "nowhere: no such rule folder"),
        (["check", "--host", "main.cpp"], "main.cpp:1: not valid JSON"),
        (["check", "--format", "xml"], "xml"),
        (["snapshot", "-o", "nowhere/host.json"], "No such file"),
    ],
)
def test_a_wrong_use_exits_with_2(checkout, arguments, cause):
    done = checkout.run(*arguments)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr
    assert "Traceback" not in done.stderr


@pytest.mark.parametrize(("no_color", "coloured"), [("", True), ("1", False)])
def test_colour_on_a_terminal(checkout, no_color, coloured):
    ours, theirs = pty.openpty()
    checkout.run("check", stdout=theirs, env={"NO_COLOR": no_color, "TERM": "xterm"})
    assert (b"\x1b[" in os.read(ours, 4096)) is coloured
    os.close(ours)
    os.close(theirs)


def test_a_closed_pipe_keeps_the_exit_code(checkout):
    reader, writer = os.pipe()
    os.close(reader)
    done = checkout.run("check", stdout=writer)
    os.close(writer)
    assert done.returncode == 0
    assert "Error" not in done.stderr


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM])
def test_a_slow_check_says_so_and_a_signal_ends_it_with_its_tool(checkout, tmp_path, number):
    checkout.write({"../bin/g++": f"#!/bin/sh\necho $$ >> '{tmp_path}/pids'\nexec sleep 60\n"})
    with checkout.start("check", env={"CXX": str(tmp_path / "bin/g++")}) as child:
        assert "checking the build" in child.stderr.readline()
        while not (tmp_path / "pids").exists() and child.poll() is None:
            time.sleep(0.05)
        child.send_signal(number)
        assert child.communicate(timeout=60) == ("", "")
    assert child.returncode == 128 + number
    for pid in (tmp_path / "pids").read_text().split():
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


def test_from_python(checkout):
    report = preflight.check(checkout.folder, "cmake -S . -B build")
    assert isinstance(report, preflight.Report)
    assert not report.blocked
    assert [(each.rule, each.origin.line) for each in report.findings] == [("banned-flag", 5)]
    assert all(getattr(preflight, name) for name in preflight.__all__)
    with pytest.raises(preflight.InputError):
        preflight.check(checkout.folder / "nowhere")


def test_importing_the_package_loads_nothing_else():
    script = "import preflight, sys; print(*(m for m in sys.modules if m.startswith(('preflight', 'yaml', 'typer'))))"
    assert subprocess.check_output([sys.executable, "-c", script], cwd=REPOSITORY, text=True) == "preflight\n"


def test_many_findings_of_one_rule_do_not_bury_the_rest(checkout):
    checkout.append("CMakeLists.txt", "".join(f"target_compile_options(app PRIVATE -DBANNED_{n})\n" for n in range(14)))
    brief, whole = (checkout.run("check", *options).stdout for options in ((), ("--verbose",)))
    assert (brief.count("warning[banned-flag]"), whole.count("warning[banned-flag]")) == (10, 15)
    assert "5 more of banned-flag" in brief
    assert "15 warnings" in brief
