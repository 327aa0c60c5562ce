"""The README's commands, in a copy of the checkout."""

import os
import re
import shutil
import subprocess

import pytest

from tests.support.lab import REPOSITORY

README = (REPOSITORY / "README.md").read_text()
FINDING, COMMANDS = re.findall(r"(?s)```(?:sh)?\n(.*?)```", README)[:2]
SHOW, TEST = COMMANDS.splitlines()


@pytest.mark.needs("debian")
def test_the_commands_show_the_finding_and_run_the_tests(tmp_path):
    clone = shutil.copytree(REPOSITORY, tmp_path / "clone", ignore=shutil.ignore_patterns(".*cache", ".venv", ".git"))
    # The whole suite would start this test again.
    environment = os.environ | {"PYTEST_ADDOPTS": "tests/test_layers.py"}
    shown, tested = (
        subprocess.run(line, shell=True, cwd=clone, env=environment, capture_output=True, text=True)
        for line in (SHOW, TEST)
    )
    assert shown.returncode == 1 and FINDING in shown.stdout, shown.stdout + shown.stderr
    assert tested.returncode == 0 and " passed" in tested.stdout, tested.stdout + tested.stderr


def test_ci_runs_the_test_command():
    assert TEST in (REPOSITORY / ".ci/run").read_text().splitlines()


@pytest.mark.parametrize(
    "page", [REPOSITORY / "README.md", *sorted(REPOSITORY.glob("docs/*.md"))], ids=lambda page: page.name
)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#\s]+)", page.read_text())
    assert [each for each in targets if not (page.parent / each).exists()] == []
