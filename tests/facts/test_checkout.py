"""Submodules and line ends, against real git and real shells."""

import contextlib
import os
import random
import subprocess

import pytest

from preflight.errors import Unknown
from preflight.host import Host
from preflight.probes import git as state
from preflight.probes import scripts
from tests.support.lab import write_files
from tests.support.projects import C_PROJECT, found

STALE = [("submodule-at-another-commit", "warning")]


def git(folder, command):
    settings = ["-c", "user.name=t", "-c", "user.email=t@example.invalid", "-c", "protocol.file.allow=always"]
    variables = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    return subprocess.check_output(["git", *settings, *command.split()], cwd=folder, env=variables, text=True)


def make_checkout(folder, options=""):
    core = write_files(folder / "core", {"CMakeLists.txt": ""})
    top = write_files(folder / "top", {"CMakeLists.txt": C_PROJECT + "add_subdirectory(ext/core)\n", "ext/co": ""})
    for command in (f"init {options}", "add .", "commit -m 1", "commit --allow-empty -m 2"):
        git(core, command)
    for command in (f"init {options}", f"submodule add {core} ext/core", "add .", "commit -m 1"):
        git(top, command)
    return top


@pytest.mark.parametrize(
    ("options", "command"),
    [
        ("", "status"),
        ("", "update-index --index-version 4"),
        ("", "update-index --skip-worktree ext/co"),
        ("", "-C ext/core pack-refs --all"),
        ("--object-format=sha256", "status"),
    ],
)
def test_the_commits_are_those_that_git_names(tmp_path, options, command):
    top = make_checkout(tmp_path, options)
    assert found(top) == []
    git(top, "-C ext/core reset --hard HEAD~")
    git(top, command)
    expected = ("ext/core", git(top, "rev-parse :ext/core").strip(), git(top, "-C ext/core rev-parse HEAD").strip())
    assert state.submodules(Host(str(top), {}), str(top)) == (expected,)
    assert found(top) == STALE


def test_no_program_of_the_repository_runs(tmp_path):
    top = make_checkout(tmp_path)
    git(top, "-C ext/core checkout HEAD~")
    write_files(tmp_path, {"bin/git": f"#!/bin/sh\ntouch {tmp_path}/ran\n"})
    git(top, f"config core.fsmonitor {tmp_path}/bin/git")
    assert found(top, PATH=f"{tmp_path}/bin:/usr/bin:/bin") == STALE
    assert not (tmp_path / "ran").exists()


def test_a_damaged_index_is_unknown_or_read_in_part(tmp_path):
    top = make_checkout(tmp_path)
    whole, chance = (top / ".git/index").read_bytes(), random.Random(1)
    for _ in range(300):
        damaged = bytearray(whole[: chance.randrange(1, len(whole) * 2)])
        damaged[chance.randrange(len(damaged))] = chance.randrange(256)
        (top / ".git/index").write_bytes(damaged)
        with contextlib.suppress(Unknown):
            assert len(state.submodules(Host(str(top), {}), str(top))) <= 1


@pytest.mark.parametrize(
    ("shell", "text", "effect"),
    [
        ("", "#!/bin/sh\r\ntrue\r\n", "interpreter"),
        ("", "#!/usr/bin/env bash\r\necho\n", "interpreter"),
        ("", "#!/bin/sh -e\r\necho\n", "interpreter"),
        ("", "#!/usr/bin/env -S sh\r\necho a\n", None),
        ("", "#!/bin/sh\nif true; then\r\n  echo\r\nfi\r\n", "syntax"),
        ("bash", "case a in\r\na) ;;\r\nesac\r\n", "syntax"),
        ("sh", "#!/bin/sh\r\n# then\r\necho a\n", None),
        ("sh", "echo done\r\n", "words"),
        ("sh", "cat <<END\ndone\r\nEND\n", None),
        ("sh", "echo '\nfi\r\n'\n", None),
        ("sh", "exit 0\ndone\r\n", None),
    ],
)
def test_only_what_really_fails_is_fatal(tmp_path, shell, text, effect):
    script = write_files(tmp_path, {"s": text}) / "s"
    damage = scripts.damage(Host(str(tmp_path), {}), scripts.Start(str(script), bool(shell)))
    assert (damage and damage.effect) == effect
    status = subprocess.run(f"{shell} ./s", shell=True, cwd=tmp_path, capture_output=True).returncode
    assert (status != 0) == (effect in ("interpreter", "syntax"))


@pytest.mark.parametrize(
    ("lists", "severity"),
    [
        ("add_custom_target(t ALL COMMAND @)", "error"),
        ("add_custom_target(t ALL COMMAND ${CMAKE_COMMAND} -E env A=1 @)", "error"),
        ("add_custom_target(t ALL COMMAND @ || true)", "warning"),
        ("add_custom_target(t COMMAND @)", None),
        ("add_custom_target(t ALL COMMAND sed -i s/.$// @ COMMAND @)", None),
        ("execute_process(COMMAND @ COMMAND_ERROR_IS_FATAL ANY)", "error"),
        ("execute_process(COMMAND @)", "warning"),
    ],
)
def test_it_blocks_only_where_the_script_must_pass(tmp_path, lists, severity):
    files = {"CMakeLists.txt": C_PROJECT + lists.replace("@", "${CMAKE_SOURCE_DIR}/s.sh"), "s.sh": "#!/bin/sh\r\n"}
    assert found(write_files(tmp_path, files)) == [("script-has-crlf", severity)] * bool(severity)
