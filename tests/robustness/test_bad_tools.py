"""A tool that misbehaves gives unknown, and nothing that it started outlives the check."""

import os
import shutil
import signal
import subprocess
import time
from pathlib import Path

import pytest

import preflight
from preflight.host import Host

CMAKE = "cmake -S . -B build"
PROJECT = """
include(CheckIncludeFile)
check_include_file(stdio.h STDIO)
find_package(PkgConfig REQUIRED)
pkg_check_modules(OWN REQUIRED own)
find_package(Python3 REQUIRED COMPONENTS Interpreter)
if(NOT STDIO)
  message(FATAL_ERROR "no stdio.h")
endif()
add_executable(app main.c)
target_compile_options(app PRIVATE -fno-plt)
"""
FAULTS = {
    "hangs": 'echo $$ >> "$PIDS"; exec sleep 60',
    "hangs with closed output": 'echo $$ >> "$PIDS"; exec sleep 60 >&- 2>&-',
    "crashes": "kill -SEGV $$",
    "floods": "exec yes",
    "floods its errors": "trap '' PIPE; exec yes >&2",
    "leaves a child": 'sleep 60 & echo $! >> "$PIDS"',
    "leaves a daemon": """setsid sh -c 'echo $$ >> "$PIDS"; exec sleep 60' & sleep 0.2""",
}


@pytest.fixture
def project(clone, monkeypatch):
    clone.lists(PROJECT, "C")
    clone.write({"main.c": "#include <stdio.h>\nint main(void) { return 0; }\n", "../pids": ""})
    clone.write({"../pc/own.pc": "Name: own\nDescription: own\nVersion: 1\n"})
    monkeypatch.setenv("PKG_CONFIG_PATH", str(clone.folder.parent / "pc"))
    monkeypatch.setenv("PIDS", str(clone.folder.parent / "pids"))
    monkeypatch.setenv("PATH", f"{clone.folder.parent}/bin:{os.environ['PATH']}")
    monkeypatch.delenv("CC", raising=False)
    return clone


def started(project):
    return (project.folder.parent / "pids").read_text().split()


def assert_all_ended(project):
    for pid in started(project):
        for _ in range(100):  # a signal takes a moment, and an orphan may stay a zombie
            if state_of(pid) in ("", "Z"):
                break
            time.sleep(0.05)
        assert state_of(pid) in ("", "Z")


def state_of(pid):
    try:
        return Path(f"/proc/{pid}/stat").read_text().split()[2]
    except OSError:
        return ""


@pytest.mark.parametrize(
    ("tool", "fault"),
    [
        *(("cc", fault) for fault in FAULTS),
        *((tool, fault) for tool in ("cmake", "pkg-config", "python3") for fault in ("hangs", "crashes")),
    ],
)
def test_it_blocks_nothing(project, monkeypatch, tool, fault):
    monkeypatch.setitem(Host.run.__kwdefaults__, "time_limit", 1 if "hangs" in fault else 8)
    project.write({f"../bin/{tool}": f"#!/bin/sh\n{FAULTS[fault]}\n"})
    report = preflight.check(project.folder, f"{CMAKE} -DPython3_EXECUTABLE={shutil.which('python3')}")
    assert not report.blocked, report.findings
    assert len(started(project)) <= 1, "it was waited for twice"
    assert_all_ended(project)


def test_a_good_answer_counts_although_a_daemon_stays(project):
    daemon = """setsid sh -c 'echo $$ >> "$PIDS"; exec sleep 60' > /dev/null 2>&1 & sleep 0.1"""
    project.write({"../bin/cc": f'#!/bin/sh\n{daemon}\nexec gcc "$@"\n'})
    assert preflight.check(project.folder, f"{CMAKE} -DCMAKE_C_FLAGS=-fno-such-flag").blocked
    assert started(project)
    assert_all_ended(project)


@pytest.mark.parametrize(
    "script",
    [
        'gcc "$@" 2> log; status=$?\n'
        "sed 's/search starts here/Suche beginnt hier/; s/End of search list/Ende der Suchliste/' log >&2\n"
        "exit $status",
        r"printf '\377\376\0\033[2J'; printf '\377\n' >&2",
        "exit 0",
    ],
    ids=["German", "bytes", "silence"],
)
def test_a_compiler_that_is_not_understood(project, script):
    project.write({"../bin/cc": f"#!/bin/sh\n{script}\n"})
    report = preflight.check(project.folder, CMAKE)
    assert not report.findings
    assert report.unchecked


def test_tools_are_asked_in_english(project):
    project.write({"../bin/cc": '#!/bin/sh\necho "$LC_ALL/$LANGUAGE" >> "$PIDS"\nexec gcc "$@"\n'})
    project.check(env={"LC_ALL": "de_DE.UTF-8", "LANGUAGE": "de"})
    assert set(started(project)) == {"C/C"}


def test_an_ignored_sigchld_hides_no_exit_code(project):
    project.lists(
        "include(CheckIncludeFile)\ncheck_include_file(gone.h GONE)\nif(GONE)\nmessage(FATAL_ERROR a)\nendif()", "C"
    )
    usual = signal.signal(signal.SIGCHLD, signal.SIG_IGN)
    try:
        assert not preflight.check(project.folder).blocked
    finally:
        signal.signal(signal.SIGCHLD, usual)
    assert project.found(through=("bash", "-c", 'trap "" CHLD; exec "$@"', "bash")) == []


def test_a_full_disk(project):
    report = project.check(through=("sh", "-c", 'ulimit -f 0; exec "$@"', "sh"))
    assert {each["severity"] for each in report["findings"]} <= {"note"}
    assert "no temporary file could be written" in str(report)


@pytest.mark.parametrize("redirection", [">&-", "2>&-", "2>/dev/full"])
@pytest.mark.parametrize(("flag", "code"), [("-O2", 0), ("-fno-such-flag", 1)])
def test_a_stream_that_cannot_be_written_changes_no_verdict(clone, redirection, flag, code):
    clone.lists(f"add_executable(app main.c)\ntarget_compile_options(app PRIVATE {flag})", "C")
    shell = ("sh", "-c", f'exec "$@" {redirection}', "sh")
    assert clone.run("run", "--", *CMAKE.split(), through=shell).returncode == code
    assert (clone.folder / "build").exists() == (code == 0)


def test_ctrl_c_in_an_endless_reading(clone):
    clone.lists(f'if("{"a" * 60}!" MATCHES "^(a+)+$")\nendif()')
    with clone.start("check") as child:
        assert "checking" in child.stderr.readline()
        child.send_signal(signal.SIGINT)
        assert child.communicate(timeout=60) == ("", "")
    assert child.returncode == 130


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        ("check", 1),
        ("check --diff", 1),
        ("check --format sarif", 1),
        ("facts", 0),
        ("rules", 0),
        ("snapshot", 0),
        ("check nowhere", 2),
    ],
)
def test_a_closed_pipe_for_both_streams_keeps_the_exit_code(clone, arguments, code):
    clone.lists("add_executable(app main.c)\ntarget_compile_options(app PRIVATE -fno-such-flag)", "C")
    reader, writer = os.pipe()
    os.close(reader)
    child = clone.start(*arguments.split(), stdout=writer, stderr=subprocess.STDOUT)
    os.close(writer)
    assert child.wait(60) == code
