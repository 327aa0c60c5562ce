"""Which programs named NAME-config are asked for their flags."""

import os

import pytest

from preflight.errors import Unknown
from preflight.host import Host
from preflight.probes import queries

OF_A_LIBRARY = "case $1 in --libs) echo -lfeed ;; esac"


@pytest.fixture
def ask(tmp_path):
    def asker(place, body, *arguments):
        program = tmp_path / place / "feed-config"
        program.parent.mkdir()
        program.write_text(f"#!/bin/sh\n: > {tmp_path}/ran\n{body}\n")
        program.chmod(0o755)
        host = Host(str(tmp_path / "project"), os.environ)
        host.enter([str(tmp_path / "project")], ["cmake", f"-DFEED_CONFIG={program}"])
        return queries.query(host, str(program), arguments).stdout

    return asker


def test_an_installed_one_answers(ask):
    assert ask("installed", OF_A_LIBRARY, "--libs") == "-lfeed\n"


@pytest.mark.parametrize(
    ("place", "body", "argument"),
    [
        ("project", OF_A_LIBRARY, "--libs"),
        ("installed", "echo resetting", "--version"),
        ("installed", OF_A_LIBRARY, "--install"),
    ],
)
def test_no_other_runs(ask, tmp_path, place, body, argument):
    with pytest.raises(Unknown):
        ask(place, body, argument)
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize("tool", ["make", "ninja", "autoconf", "perl"])
def test_a_tool_without_arguments_is_no_query(tool):
    assert queries.is_query(f"/usr/bin/{tool}", ("--version",))
    assert not queries.is_query(f"/usr/bin/{tool}", ())
