"""The lab's cases, through the command line: what real CMake and real builds did with each."""

import json
import shlex
import sys

import pytest
import readers
import scenarios
import yaml

from tests.support.lab import REPOSITORY

START = f"import sys; sys.path[0] = {str(REPOSITORY)!r}; from preflight.cli import main; main()"
PREFLIGHT = [sys.executable, "-c", START]


def scenario_cases():
    for path in sorted((REPOSITORY / "lab/scenarios").rglob("*.yaml")):
        scenario = yaml.load(path.read_text(), yaml.CSafeLoader)
        # Every scenario takes Debian 12's gcc and CMake for the defaults.
        needs = pytest.mark.needs("debian", *scenario.get("needs", []))
        for name, case in scenario["cases"].items():
            yield pytest.param(scenario, case, marks=needs, id=f"{path.parent.name}/{path.stem}/{name}")


@pytest.mark.parametrize(("scenario", "case"), list(scenario_cases()))
def test_verdict(monkeypatch, scenario, case):
    monkeypatch.setattr(scenarios, "PREFLIGHT", shlex.join(PREFLIGHT))
    assert scenarios.fault_of(scenarios.judge_verdict, scenario, case) is None


@pytest.mark.needs("debian")
@pytest.mark.parametrize(
    "case",
    json.loads((REPOSITORY / "lab/cases/cmake-language.json").read_text())["cases"],
    ids=lambda case: case["name"],
)
def test_cmake_language(monkeypatch, case):
    monkeypatch.setattr(readers, "PREFLIGHT", PREFLIGHT)
    assert readers.judge(case) == ("right", "")
