#!/usr/bin/env python3
"""Writes docs/rules.md and docs/facts.md from the rules and the facts. A test fails when they are stale."""

import re
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

REPOSITORY = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(REPOSITORY))

from preflight.engine import catalogue, vocabulary  # noqa: E402
from preflight.engine.vocabulary import Member, Type  # noqa: E402
from preflight.facts.roots import Roots  # noqa: E402
from preflight.report.catalogue import UNCONFIRMED  # noqa: E402

GENERATED = "<!-- Written by tools/reference.py. Change the source, and run that. -->"


def prose(text: str) -> str:
    """One line, in which only code spans are markup."""
    parts = re.split(r"(`[^`]*`)", " ".join(text.split()))
    return "".join(part if part.startswith("`") else re.sub(r"[<*\\]|(?<!\w)_", r"\\\g<0>", part) for part in parts)


def rules_page() -> Iterator[str]:
    yield f"# Rules\n\n{GENERATED}"
    yield "`preflight explain RULE` also shows a rule's fixes, and what the failed build prints."
    for family, rules in groupby(catalogue.shipped(), key=lambda rule: rule.family):
        yield f"## {family}"
        for rule in rules:
            yield f"### {rule.id}"
            yield f"**{' or '.join(rule.severities).capitalize()}.** {prose(rule.about.summary)}"
            yield prose(rule.about.why) + ("" if rule.about.confirmed else f" {UNCONFIRMED}")


def facts_page() -> Iterator[str]:
    yield f"# Facts\n\n{GENERATED}"
    yield "What [a rule](writing-rules.md) can read. Any fact may be unknown, and any list partial."
    classes = [Roots]
    for owner in classes:  # it grows, so that each class comes after one that leads to it
        members = vocabulary.members(owner)
        reached = (object_in(member.type) for member in members.values())
        classes += [each for each in dict.fromkeys(reached) if each and each not in classes]
        yield f"## {owner.__name__}"
        yield prose(owner.__doc__ or "")
        yield "\n".join(["| fact | type | meaning |", "|---|---|---|", *(row(*each) for each in members.items())])


def object_in(kind: Type) -> type | None:
    return object_in(kind.member) if kind.member else kind.kind if kind.is_object else None


def linked(kind: Type) -> str:
    if kind.member:
        return f"list of {linked(kind.member)}"
    return f"[{kind}](#{str(kind).lower()})" if kind.is_object else ", ".join(kind.choices) or str(kind)


def row(name: str, member: Member) -> str:
    if member.parameters is not None:
        name += f"({', '.join(f'{parameter}: {kind}' for parameter, kind in member.parameters.items())})"
    about = prose(member.about.partition("\n\n")[0]).replace("|", "\\|")
    return f"| `{name}` | {linked(member.type)}{' or None' * member.type.optional} | {about} |"


def pages() -> dict[Path, str]:
    made = {"rules.md": rules_page(), "facts.md": facts_page()}
    return {REPOSITORY / "docs" / name: "\n\n".join(filter(None, page)) + "\n" for name, page in made.items()}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
