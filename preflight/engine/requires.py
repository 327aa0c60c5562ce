"""The lines of `requires:` in the settings."""

from __future__ import annotations

import re

from preflight.engine.documents import Node, Text
from preflight.model import Origin, Requirement
from preflight.version import CLAUSE, Version

KEYS = ("tool", "package", "memory_per_job", "version", "when", "why")
_MEGABYTES = {"M": 1, "G": 1 << 10}


def requirement(node: Node) -> Requirement:
    table = node.table(KEYS)
    if sum(key in table for key in KEYS[:3]) != 1:
        node.fail("a requirement has one of the keys tool, package and memory_per_job")
    when, why = (str(table[key].text()).strip() if key in table else "" for key in ("when", "why"))
    if when and not re.fullmatch(r"(?i:not\s+)?[\w.+-]+(?:=.*)?", when):
        table["when"].fail(f"expected NAME, NOT NAME or NAME=VALUE, not {when}")
    origin = Origin("file", node.file, next(iter(table.values())).line)
    if "memory_per_job" in table:
        size = node.table(("memory_per_job", "when", "why"))["memory_per_job"].text()
        return Requirement("memory_per_job", str(size), origin, when, why, megabytes=_megabytes(size))
    name = table["tool" if "tool" in table else "package"].text()
    if not re.fullmatch(r"\w[\w.+-]*", name):
        name.fail(f"expected the name of a tool or package, not {name!r}")
    versions = _versions(node.table(KEYS, required=("version",))["version"].text())
    return Requirement("tool" if "tool" in table else "package", str(name), origin, when, why, versions)


def _versions(text: Text) -> str:
    if not all(CLAUSE.fullmatch(clause.strip()) for clause in text.split(",")):
        example = f">={Version.find(text) or '11.8,<13'}"
        text.fail(f'expected comparisons such as "{example}", not {text}')
    return text.strip()


def _megabytes(text: Text) -> int:
    found = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) ?([MG])(?:I?B)?", text.upper())
    if not found or not (megabytes := int(float(found[1]) * _MEGABYTES[found[2]])):
        text.fail(f"expected a size such as 2 GB or 500 MB, not {text}")
    return megabytes
