"""What a rule says that the failed build prints."""

from __future__ import annotations

import re
import string
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from preflight.engine.documents import Node, Text, suggestion

KEYS = ("pattern", "also", "kind", "message", "fix")
KINDS = ("specific", "usual", "shared", "ordinary")  # the most telling first


class Symptom(NamedTuple):
    patterns: list[Text]  # one of them is among the log's errors
    also: list[Text]  # one of these is anywhere in the log, its warnings included
    kind: str = KINDS[0]
    message: Text | None = None
    fix: Text | None = None


def read(node: Node) -> Symptom:
    if isinstance(node, Text):
        return Symptom([node], [])
    table = node.table(KEYS, required=("pattern",))
    message, fix = (table[key].text() if key in table else None for key in ("message", "fix"))
    kind = table["kind"].choice(KINDS, "kind") if "kind" in table else KINDS[0]
    if not (patterns := table.texts_at("pattern")):
        table.fail("a symptom needs a pattern")
    return Symptom(patterns, table.texts_at("also"), kind, message, fix)


def compiled(pattern: Text) -> re.Pattern[str]:
    try:
        return re.compile(pattern, re.MULTILINE)
    except (re.error, OverflowError, RecursionError) as error:
        pattern.fail(f"{pattern} is not a regular expression: {error}")


def check(symptom: Symptom) -> None:
    """Raises InputError for the first fault."""
    groups: set[str] = set()
    for pattern in (*symptom.patterns, *symptom.also):
        if compiled(pattern).match(""):
            pattern.fail(f"the pattern '{pattern}' matches every log")
        groups.update(compiled(pattern).groupindex)
    for template in filter(None, (symptom.message, symptom.fix)):
        for _, name in _parts(template):
            if name is not None and name not in groups:
                template.fail(f"no pattern of this symptom has a group (?P<{name}>...){suggestion(name, groups)}")


def filled(template: Text | None, details: Mapping[str, str]) -> str | None:
    """None if the log did not give a detail that the text needs."""
    parts = list(_parts(template)) if template else []
    if not parts or any(name and name not in details for _, name in parts):
        return None
    return "".join(text + (details[name] if name else "") for text, name in parts).strip()


def _parts(template: Text) -> Iterator[tuple[str, str | None]]:
    try:
        return ((text, name) for text, name, _, _ in list(string.Formatter().parse(template)))
    except ValueError:
        template.fail("a brace is not paired: write {{ or }} for one that is text")
