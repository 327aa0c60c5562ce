"""What `rules` and `explain` print."""

from __future__ import annotations

import textwrap
from collections.abc import Iterable, Sequence
from typing import Any

from preflight.engine.rule import Rule
from preflight.report.base import INCOMPLETE, NO_REMEDY
from preflight.report.text import inert

UNCONFIRMED = "This rule was not confirmed by a real build."
# What a report says of the check itself. These are no rules, and cannot be silenced.
NOTES = {
    INCOMPLETE: "The check stopped at a limit, or at a file that it could not read. The rest blocks nothing.\n",
    NO_REMEDY: "The search for a remedy met a fault in preflight. The findings stand.\n",
}


def entry(rule: Rule) -> dict[str, Any]:
    return {
        "id": rule.id,
        "family": rule.family,
        "severities": rule.severities,
        "summary": rule.about.summary,
        "confirmed": rule.about.confirmed,
    }


def listing(rules: Iterable[Rule]) -> str:
    rows = [(rule.family, rule.id, "/".join(rule.severities), " ".join(rule.about.summary.split())) for rule in rules]
    widths = [max((len(row[column]) for row in rows), default=0) for column in range(3)]
    return "".join(inert("  ".join(map(str.ljust, row, [*widths, 0]))) + "\n" for row in rows)


def explanation(rule: Rule) -> str:
    fixes = dict.fromkeys(fix.text.source.strip() for verdict in rule.verdicts for fix in verdict.fixes)
    symptoms = [each for each in rule.about.symptoms if each.kind != "ordinary"]
    sections: dict[str, Sequence[str]] = {
        "Fix": list(fixes),
        "A failed build prints": [pattern for symptom in symptoms for pattern in symptom.patterns],
        "Sources": rule.about.sources,
    }
    paragraphs = [
        f"{rule.id} ({' or '.join(rule.severities)})\n{rule.about.summary}",
        "\n".join(textwrap.fill(line, 100) for line in rule.about.why.splitlines()),
        "" if rule.about.confirmed else UNCONFIRMED,
        *(f"{title}:\n" + textwrap.indent("\n".join(lines), "  ") for title, lines in sections.items() if lines),
        f"Defined in {rule.path}",
    ]
    return inert("\n\n".join(filter(None, paragraphs))) + "\n"
