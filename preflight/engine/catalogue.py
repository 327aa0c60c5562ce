"""Finds the rules: those that ship with preflight, and a user's own."""

from __future__ import annotations

import os
from collections.abc import Iterator, Sequence
from functools import cache

from preflight.engine.documents import bounded, read_text, suggestion
from preflight.engine.rule import Rule
from preflight.errors import InputError
from preflight.host import files

_PACKAGE = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))


def shipped_folder() -> str:
    """A wheel has the rules inside the package, and a checkout beside it."""
    inside = os.path.join(_PACKAGE, "rules")
    return inside if files.kind(inside) else os.path.join(os.path.dirname(_PACKAGE), "rules")


def paths_in(folder: str) -> Iterator[str]:
    for name in files.entries(folder):
        path = os.path.join(folder, name)
        if name.startswith("."):
            continue
        if name.lower().endswith((".yaml", ".yml")):
            yield path
        elif not files.link_target(path):
            yield from paths_in(path)


def read(path: str, shipped: bool = False) -> Rule:
    text = read_text(path)
    if text is None:
        raise InputError("no such file", path)
    return Rule(path, text, shipped)


@cache
def shipped() -> tuple[Rule, ...]:
    """These are type-checked by the tests, not on each run."""
    return tuple(read(path, shipped=True) for path in paths_in(shipped_folder()))


def own(place: str) -> list[Rule]:
    """A user's rules, from a folder or one file."""
    from preflight.engine import typecheck

    if not files.kind(place):
        raise InputError("no such rule folder", place)
    rules = [read(path) for path in (paths_in(place) if files.kind(place) == "folder" else [place])]
    if not rules:
        raise InputError("no rule (*.yaml) here", place)
    for rule in rules:
        typecheck.check(rule)
    return rules


def load(places: Sequence[str] = ()) -> dict[str, Rule]:
    with bounded(", ".join(places[:3])):
        added = [rule for place in places for rule in own(place)]
    return with_shipped(added)


def with_shipped(added: Sequence[Rule]) -> dict[str, Rule]:
    rules = {rule.id: rule for rule in shipped()}
    for rule in added:
        if files.real((other := rules.setdefault(rule.id, rule)).path) != files.real(rule.path):
            raise InputError(f"the id {rule.id} is taken by {other.path}", rule.path)
    for rule in added:
        for name in rule.supersedes:
            name.choice(rules, "rule")
    return rules


def named(rules: dict[str, Rule], name: str) -> Rule:
    if name not in rules:
        raise InputError(f"unknown rule {name}{suggestion(name, rules)}")
    return rules[name]
