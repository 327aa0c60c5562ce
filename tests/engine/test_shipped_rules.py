"""Every shipped rule is well-typed, complete, and does what its examples say."""

from pathlib import Path

import pytest

from preflight.engine import catalogue, examples

PATHS = list(catalogue.paths_in(catalogue.shipped_folder()))
IDS = [Path(path).stem for path in PATHS]


@pytest.mark.parametrize("path", PATHS, ids=IDS)
def test_rule(path):
    rule = catalogue.read(path)
    assert list(examples.failures(rule)) == []
    assert examples.count(rule, "fires"), "no example fires"
    assert examples.count(rule, "quiet"), "no example stays quiet"
    assert rule.about.why, "`explain` has nothing to say"
    assert all(verdict.fixes for verdict in rule.verdicts if verdict.severity != "note"), "no fix"
    assert set(rule.supersedes) <= set(IDS)
    assert IDS.count(rule.id) == 1
    assert condition(catalogue.read(path, shipped=True)) == condition(rule)


def condition(rule):
    return [(name, each and each.source) for name, each in (*rule.each.items(), *rule.let.items(), ("", rule.when))]
