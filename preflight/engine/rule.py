"""A rule, read from its YAML file."""

from __future__ import annotations

import os
import re
from functools import cached_property
from typing import TYPE_CHECKING, Literal, NamedTuple, cast, get_args

from preflight.engine import documents, symptoms
from preflight.engine.documents import Node, Table, Text
from preflight.engine.expression import Expression, Template
from preflight.patterns import lazy_pattern

if TYPE_CHECKING:
    from preflight.engine.candidates import Candidate

Severity = Literal["error", "warning", "note"]
SEVERITIES: tuple[Severity, ...] = get_args(Severity)

VERDICT_KEYS = ("when", "severity", "message", "detail", "fix")
FIX_KEYS = ("when", "text")
KEYS = (
    *("summary", "each", "let", *VERDICT_KEYS, "verdicts", "at", "once_per", "supersedes", "remedies"),
    *("why", "symptoms", "sources", "confirmed", "examples"),
)

_CONDITION = lazy_pattern(r"(?m)^(?:each|let|when):.*\n?(?:^(?![a-z]).*\n?)*")


class Fix(NamedTuple):
    when: Expression | None
    text: Template


class Verdict(NamedTuple):
    when: Expression | None
    severity: Severity
    message: Template
    detail: Template | None
    fixes: list[Fix]


class About(NamedTuple):
    summary: str
    why: str
    symptoms: list[symptoms.Symptom]
    sources: list[Text]
    confirmed: bool


class Rule:
    """Most rules never fire, so of a shipped one only the condition is read until more is asked for."""

    def __init__(self, path: str, text: str, shipped: bool = False) -> None:
        self.path = path
        self.shipped = shipped
        self.id = os.path.splitext(os.path.basename(path))[0]
        self.family = os.path.basename(os.path.dirname(path))
        self._text = text
        table = documents.parse("".join(_CONDITION.findall(text)), path).table() if shipped else self.document
        if not re.fullmatch(r"[A-Za-z0-9][\w.-]*", self.id):
            table.fail("a rule's file name is its id: use letters, digits and hyphens")
        self.each = _named_expressions(table.table_at("each"))
        self.let = _named_expressions(table.table_at("let"))
        self.when = _expression(table, "when")

    @cached_property
    def document(self) -> Table:
        return documents.parse(self._text, self.path).table(KEYS, required=("summary",))

    @cached_property
    def verdicts(self) -> list[Verdict]:
        return _verdicts(self.document)

    @cached_property
    def at(self) -> Expression | None:
        return _expression(self.document, "at")

    @cached_property
    def once_per(self) -> list[Expression]:
        return [Expression(source) for source in self.document.texts_at("once_per")]

    @cached_property
    def remedies(self) -> list[Candidate]:
        from preflight.engine.candidates import Candidate

        return [Candidate(each) for each in self.document.list_at("remedies")]

    @property
    def supersedes(self) -> list[Text]:
        return self.document.texts_at("supersedes")

    @cached_property
    def about(self) -> About:
        table = self.document
        return About(
            table["summary"].text().strip(),
            table["why"].text().strip() if "why" in table else "",
            [symptoms.read(each) for each in table.list_at("symptoms")],
            table.texts_at("sources"),
            "confirmed" not in table or table["confirmed"].boolean(),
        )

    @property
    def severities(self) -> list[Severity]:
        return [each for each in SEVERITIES if any(verdict.severity == each for verdict in self.verdicts)]


def severity_of(node: Node) -> Severity:
    return cast(Severity, str(node.choice(SEVERITIES, "severity")))


def _named_expressions(table: Table) -> dict[Text, Expression]:
    return {name: Expression(source.text()) for name, source in table.items()}


def _expression(table: Table, key: str) -> Expression | None:
    return Expression(table[key].text()) if key in table else None


def _verdicts(rule: Table) -> list[Verdict]:
    if ("severity" in rule) == bool(rule.list_at("verdicts")):
        rule.fail("a rule has either severity or verdicts")
    if "severity" in rule:
        return [_verdict(rule, rule, None)]
    tables = [each.table(VERDICT_KEYS, required=("severity",)) for each in rule.list_at("verdicts")]
    return [_verdict(own, rule, _expression(own, "when")) for own in tables]


def _verdict(own: Table, rule: Table, when: Expression | None) -> Verdict:
    message, detail, fix = (own.get(key, rule.get(key)) for key in ("message", "detail", "fix"))
    if message is None:
        own.fail("the key message is missing")
    fixes = [_fix(each) for each in fix.members()] if fix else []
    explanation = Template(detail.text()) if detail else None
    return Verdict(when, severity_of(own["severity"]), Template(message.text()), explanation, fixes)


def _fix(node: Node) -> Fix:
    if isinstance(node, Text):
        return Fix(None, Template(node))
    table = node.table(FIX_KEYS, required=("text",))
    return Fix(_expression(table, "when"), Template(table["text"].text()))
