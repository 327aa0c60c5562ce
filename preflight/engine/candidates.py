"""The changes that a rule proposes under `remedies`. They say what to change, and remedy/ works out where."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from preflight.engine import values
from preflight.engine.documents import Node, Table
from preflight.engine.expression import Expression, Template
from preflight.engine.scope import Scope
from preflight.errors import Unknown
from preflight.facts.base import Facts

CHANGES = (
    *("replace", "remove", "define", "environment", "flags", "compiler", "arguments", "program", "fresh"),
    *("link", "after_project", "after_target"),
)
KEYS = ("each", "when", "with", *CHANGES)
LANGUAGES = ("C", "CXX", "CUDA")
STEPS = (*LANGUAGES, "executable", "shared", "module")  # what `flags` can be given to

Pairs = list[tuple[Template, list[Template]]]


class Change(NamedTuple):
    """A candidate with this machine's values in it."""

    remove: Facts | None
    replace: Facts | None
    by: list[str]
    define: Mapping[str, list[str]]
    environment: Mapping[str, list[str]]  # empty to unset one
    flags: Mapping[str, list[str]]
    compiler: Mapping[str, list[str]]
    arguments: list[str]
    program: str | None
    fresh: bool
    link: Mapping[str, list[str]]
    after_project: list[str]
    after_target: Mapping[str, list[str]]


class Candidate:
    def __init__(self, node: Node) -> None:
        table = node.table(KEYS)
        if not any(key in table for key in CHANGES):
            table.fail(f"a remedy needs one of {', '.join(CHANGES)}")
        if ("replace" in table) != bool(table.list_at("with")):
            table.fail("a remedy has both replace and with, or neither")
        self.each = {name: Expression(source.text()) for name, source in table.table_at("each").items()}
        self.when = Expression(table["when"].text()) if "when" in table else None
        self.subjects = {key: Expression(table[key].text()) for key in ("remove", "replace") if key in table}
        self._by, self._arguments = _templates(table, "with"), _templates(table, "arguments")
        self._program = [Template(table["program"].text())] if "program" in table else []
        self._fresh = "fresh" in table and table["fresh"].boolean()
        self._define, self._environment = _pairs(table, "define"), _pairs(table, "environment")
        self._flags, self._compiler = _pairs(table, "flags", STEPS), _pairs(table, "compiler", LANGUAGES)
        self._link, self._after_target = _pairs(table, "link"), _pairs(table, "after_target")
        self._after_project = _templates(table, "after_project")

    @property
    def templates(self) -> list[Template]:
        pairs = (*self._define, *self._environment, *self._flags, *self._compiler, *self._link, *self._after_target)
        named = (each for name, texts in pairs for each in (name, *texts))
        return [*self._by, *self._arguments, *self._program, *self._after_project, *named]

    def changes(self, scope: Scope) -> Iterator[Change]:
        """One for each round of its loops in which the condition holds and no value is unknown or absent."""
        for inner in _rounds(scope, list(self.each.items())):
            with contextlib.suppress(Unknown):
                if not self.when or self.when.holds(inner):
                    yield self._filled(inner)

    def _filled(self, scope: Scope) -> Change:
        subjects = {key: expression(scope) for key, expression in self.subjects.items()}
        if any(each is None for each in subjects.values()):
            raise Unknown("what is to change is absent")
        by = _words(self._by, scope)
        if self._by and not all(by or [""]):
            raise Unknown("there is nothing to put in its place")
        return Change(
            remove=subjects.get("remove"),
            replace=subjects.get("replace"),
            by=by,
            define=_by_name(self._define, scope),
            environment=_by_name(self._environment, scope),
            flags=_by_name(self._flags, scope),
            compiler=_by_name(self._compiler, scope),
            arguments=_words(self._arguments, scope),
            program="".join(_words(self._program, scope)) or None,
            fresh=self._fresh,
            link=_by_name(self._link, scope),
            after_project=_words(self._after_project, scope),
            after_target=_by_name(self._after_target, scope),
        )


def _templates(table: Table, key: str) -> list[Template]:
    return [Template(text) for text in table.texts_at(key)]


def _pairs(rule: Table, key: str, names: tuple[str, ...] = ()) -> Pairs:
    table = rule.table_at(key)
    for name in table if names else ():
        if "{" not in name:
            name.choice(names, "key")
    return [(Template(name), _templates(table, name)) for name in table]


def _rounds(scope: Scope, loops: list[tuple[str, Expression]]) -> Iterator[Scope]:
    if not loops:
        yield scope
        return
    with contextlib.suppress(Unknown):
        for member in loops[0][1](scope) or ():
            if member is not None:
                yield from _rounds(scope.bind(loops[0][0], member), loops[1:])


def _by_name(pairs: Pairs, scope: Scope) -> dict[str, list[str]]:
    return {name.fill(scope): _words(texts, scope) for name, texts in pairs}


def _words(templates: list[Template], scope: Scope) -> list[str]:
    """A template that is nothing but a list gives its members."""
    words: list[str] = []
    for template in templates:
        whole = template.parts[0] if len(template.parts) == 1 else None
        members = whole(scope) if isinstance(whole, Expression) else None
        words += map(values.show, members) if isinstance(members, list) else [template.fill(scope)]
    return words
