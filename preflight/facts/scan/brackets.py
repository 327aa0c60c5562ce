"""Where a piece of C or C++ code begins and ends, by its brackets. The code is without comments and literals."""

from __future__ import annotations

import re

from preflight.patterns import lazy_pattern

_LONGEST_OPERAND = 300
_BOUNDS_AN_OPERAND = lazy_pattern(r"[(),;{}?]|(?<!:):(?!:)|(?<![=!<>])=(?!=)|\breturn\b")


def closed(code: str, start: int, pair: str) -> int:
    """The place after the bracket that closes the one before `start`."""
    depth = 1
    for bracket in re.compile(f"[{pair}]").finditer(code, start):
        depth += 1 if bracket[0] == pair[0] else -1
        if not depth:
            return bracket.end()
    return len(code)


def statement_end(code: str, start: int) -> int:
    chained = re.compile(r"\s*if\b").match(code, start)
    while mark := re.compile(r"[;{(]").search(code, start):
        start = mark.end() if mark[0] == ";" else closed(code, mark.end(), "{}" if mark[0] == "{" else "()")
        if mark[0] != "(" and not (chained and re.compile(r"\s*else\b").match(code, start)):
            return start
    return len(code)


def expression_end(code: str, start: int) -> int:
    """The place of the `;`, or of the closing bracket, that ends what is open at `start`."""
    while mark := re.compile(r"[;{}()]").search(code, start):
        if mark[0] in ";)}":
            return mark.start()
        start = closed(code, mark.end(), "{}" if mark[0] == "{" else "()")
    return len(code)


def operand_start(code: str, end: int) -> int:
    """Where the condition begins that a `?`, `&&` or `||` at `end` tests."""
    earliest, depth = max(end - _LONGEST_OPERAND, 0), 0
    for mark in reversed(list(_BOUNDS_AN_OPERAND.finditer(code, earliest, end))):
        if not depth and mark[0] != ")":
            return mark.end()
        depth += {")": 1, "(": -1}.get(mark[0], 0)
    return earliest


def arguments_in(text: str) -> list[str]:
    """As the preprocessor splits them."""
    found, start, depth = [], 0, 0
    for mark in re.finditer("[(),]", text):
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if mark[0] == "," and not depth:
            found.append(text[start : mark.start()])
            start = mark.end()
    return [*found, text[start:]]
