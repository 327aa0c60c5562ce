"""Runs a rule's examples: facts in, verdict out."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from preflight.engine import typecheck, vocabulary
from preflight.engine.budget import Budget, Exhausted
from preflight.engine.documents import Items, Node, Table, Text
from preflight.engine.evaluate import RuleRun
from preflight.engine.rule import Rule, severity_of
from preflight.engine.vocabulary import Type
from preflight.errors import Unknown
from preflight.facts.base import Facts, Partial
from preflight.version import Version

GROUPS = ("fires", "quiet")
KEYS = ("given", "severity", "message", "fix")
MORE = "..."  # as the last member of a list, makes it partial


class Given(Facts):
    """Stands for an object, and has only the facts that the example gives."""

    def __init__(self, node: Node, kind: Type, path: str) -> None:
        members = vocabulary.members(kind.kind)
        self._path = path
        self._written = node
        table: dict[Any, Node] = {"text": node} if isinstance(node, Text) else node.table()
        self._printed = next((str(table[key]) for key in ("text", "name", "path") if key in table), path)
        for name, each in table.items():
            if name == "text" and name not in members:
                continue
            member = members[name if name in members else name.choice(members, f"{kind} fact")]
            value = _value(each, member.type, f"{path}.{name}")
            vars(self)[name] = value if member.parameters is None else _constant(value)

    def __getattr__(self, name: str) -> Any:
        raise Unknown(f"the example does not give {self._path}.{name}")

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Given) and self._written == other._written

    def __str__(self) -> str:
        return self._printed


def _constant(value: Any) -> Any:
    return lambda *arguments: value


def _value(node: Node, kind: Type, path: str) -> Any:
    if node.is_null:
        return None
    if kind.member:
        if not isinstance(node, Items):
            node.fail(f"{path} is a list")
        known = [_value(each, kind.member, path) for each in node if str(each) != MORE]
        return known if len(known) == len(node) else Partial(known, f"the example gives only a part of {path}")
    if kind.is_object:
        return Given(node, kind, path)
    if kind.kind is bool:
        return node.boolean()
    text = node.choice(kind.choices, "value") if kind.choices else node.text()
    try:
        return kind.kind(text) if kind.kind in (int, Version) else str(text)
    except ValueError:
        node.fail(f"{path} is a {kind}, and {text} is not")


def count(rule: Rule, group: str) -> int:
    return len(rule.document.table_at("examples", GROUPS).list_at(group))


def failures(rule: Rule) -> Iterator[str]:
    """One line for each example that does not do what it says."""
    types = typecheck.check(rule)
    budget = Budget.for_own_rules()
    for group in GROUPS:
        for node in rule.document.table_at("examples", GROUPS).list_at(group):
            example = node.table(KEYS if group == "fires" else ("given",), required=("given",))
            given = example["given"].table([*vocabulary.roots(), *rule.each])
            names: dict[str, Any] = {root: Unknown(f"the example does not give {root}") for root in vocabulary.roots()}
            names |= {name: _value(each, types[name], name) for name, each in given.items()}
            # A loop outside one whose name is given has no part in choosing it.
            outer = list(rule.each)[: max((i + 1 for i, name in enumerate(rule.each) if name in given), default=0)]
            names |= {name: Unknown(f"the example does not give {name}") for name in outer if name not in given}
            run = RuleRun(rule, budget, names, [name for name in rule.each if name not in outer])
            try:
                run.advance()
            except Exhausted as error:
                example.fail(str(error))
            if fault := _fault(run, example, group == "fires"):
                yield f"{rule.path}:{example.line}: {fault}"


def _fault(run: RuleRun, example: Table, should_fire: bool) -> str | None:
    findings = [match.finding for match in run.matches.values()]
    if not should_fire:
        return f"should stay quiet, but fires: {findings[0].message}" if findings else None
    if not findings:
        return f"should fire, but {run.doubt or 'stays quiet'}"
    if "severity" in example and (wanted := severity_of(example["severity"])) != findings[0].severity:
        return f"should give {wanted}, but gives {findings[0].severity}"
    for key, printed in (("message", findings[0].message), ("fix", findings[0].fix)):
        if key in example and example[key].text() not in (printed or ""):
            return f"the {key} should hold `{example[key]}`, but is: {printed}"
    return None
