"""The calls in a source that the compiler is sure to look at, whatever is instantiated or inlined."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

_NOISE = re.compile(
    r"""//[^\n]*|/\*.*?(?:\*/|\Z)|\bR"(\w{0,16})\(.*?(?:\)\1"|\Z)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,8}'"""
    r"""|^[ \t]*#(?:\\\r?\n|[^\n])*""",
    re.DOTALL | re.MULTILINE,
)
_OPEN_SCOPE = re.compile(r"\s*(?:namespace\s+[\w:]+|extern)\s*")
# A macro in capitals may stand for any of the others.
_ON_DEMAND = re.compile(r"=|\b(?:template|\w*inline\w*|constexpr|auto|class|struct|namespace|[A-Z][A-Z\d_]{3,})\b")
_DECIDES_LATER = re.compile(r"\]\s*[(<{]|constexpr|\bNV_\w+_TARGET|\bif\s*\(\s*(?:0|false)\b")
_MAY_DROP_IT = re.compile(r"\b(?:[A-Z][A-Z\d_]{2,}|\w*assert|sizeof|decltype)\s*\(")
_LONGEST_HEAD = 2000


class Call(NamedTuple):
    name: str
    line: int
    head: str  # of the function that makes it
    rest: str  # the beginning of its arguments


def plain_calls(text: str, names: re.Pattern[str]) -> Iterator[Call]:
    """The calls of these names in functions that are no templates, not inline, and exported or called by such."""
    code = _NOISE.sub(lambda found: " " + "\n" * found[0].count("\n"), text.removeprefix("\ufeff"))
    bodies = [(head, start, code[start:end]) for head, start, end in _functions(code)]
    bodies = [each for each in bodies if not _DECIDES_LATER.search(each[2])]
    called = {name for head, _, body in bodies if "static" not in head for name in re.findall(r"\b(\w+)\(", body)}
    for head, start, body in bodies:
        if "static" in head and "".join(re.findall(r"\w+", head.partition("(")[0])[-1:]) not in called:
            continue
        for found in names.finditer(body):
            statement = body[max(0, found.start() - _LONGEST_HEAD) : found.start()].rpartition(";")[2]
            rest = re.match(r"\s*\(([^;]{0,200})", body[found.end() : found.end() + 220])
            if rest and not _MAY_DROP_IT.search(statement) and not statement.rstrip().endswith((".", "->", "::")):
                yield Call(found[0], code.count("\n", 0, start + found.start()) + 1, head, rest[1])


def _functions(code: str) -> Iterator[tuple[str, int, int]]:
    """The head of each such function, and where its body starts and ends."""
    head, start, depth = "", 0, 0
    for mark in re.finditer(r"[{};]", code):
        if depth:
            depth += {"{": 1, "}": -1}.get(mark[0], 0)
            if depth:
                continue
            if head.rstrip().endswith(")") and len(head) < _LONGEST_HEAD and not _ON_DEMAND.search(head):
                yield head, start, mark.start()
        elif mark[0] == "{":
            head = code[start : mark.start()]
            depth = 0 if _OPEN_SCOPE.fullmatch(head) else 1
        start = mark.end()
