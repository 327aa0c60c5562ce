"""Splits CMake text into commands, and a command into arguments."""

from __future__ import annotations

import re
from collections.abc import Iterator

from preflight.cmake.signals import BadSyntax
from preflight.patterns import lazy_pattern

UNQUOTED, QUOTED, BRACKET = range(3)

_BRACKET_COMMENT = r"\#\[(?P<comment>=*)\[.*?\](?P=comment)\]"
_LINE_COMMENT = r"\#(?!\[=*\[)[^\n]*"
_QUOTED = r'"[^"\\]*(?:\\.[^"\\]*)*"'
# Bounded, because `re` keeps 200 bytes for each round of a repeat until the match ends.
_BETWEEN = lazy_pattern(rf"(?:[ \t\r\n]+|{_BRACKET_COMMENT}|{_LINE_COMMENT}){{1,1000}}", re.DOTALL)
_OPENING = lazy_pattern(r"([A-Za-z_][A-Za-z0-9_]*)[ \t]*\(")
_SIMPLE_REST = lazy_pattern(r'[^()"#\\\[]*(?:"[^"\\]*"[^()"#\\\[]*)*\)')
_NEXT_SPECIAL = lazy_pattern(
    rf"[()]|{_QUOTED}|\\.|{_BRACKET_COMMENT}|{_LINE_COMMENT}|(?<=[\s(])\[(?P<level>=*)\[.*?\](?P=level)\]"
    r'|(?P<unclosed>"|\#|(?<=[\s(])\[=*\[)',
    re.DOTALL,
)
_PLAIN = r'(?:\$\([A-Za-z0-9_]*\)|[^ \t\r\n()#\\"]|\\[^\n])'
_ARGUMENT = lazy_pattern(
    rf"(?P<quoted>{_QUOTED})|\[(?P<level>=*)\[\n?(?P<bracket>.*?)\](?P=level)\]|{_BRACKET_COMMENT}|{_LINE_COMMENT}"
    # An unquoted argument may hold a quoted part, as in -DNAME="a b", and keeps its quotes.
    rf'|(?P<unquoted>[()]|{_PLAIN}(?:{_PLAIN}|"(?:(?!\[){_PLAIN}|[ \t\[])*")*)',
    re.DOTALL,
)
_NEEDS_SCAN = lazy_pattern(r'["#\\\[()\x0b\x0c\x1c-\x1f]')


def commands(text: str) -> Iterator[tuple[str, str, int, int]]:
    """Each command's name, the text between its parentheses, and its first and last line."""
    text = text.removeprefix("\ufeff").replace("\r\n", "\n")
    position, line, first = 0, 1, True
    while True:
        start = position
        while gap := _BETWEEN.match(text, start):
            start = gap.end()
        if start == len(text):
            return
        line += (breaks := text.count("\n", position, start))
        opening = _OPENING.match(text, start)
        if not opening:
            raise BadSyntax(f"a command was expected at {text[start : start + 30].split(chr(10))[0]!r}", line)
        if not (breaks or first):
            raise BadSyntax(f"{opening[1]} must start a new line", line)
        position, first = _closing(text, opening.end(), opening[1], line), False
        end_line = line + text.count("\n", start, position)
        yield opening[1], text[opening.end() : position - 1], line, end_line
        line = end_line


def _closing(text: str, start: int, name: str, line: int) -> int:
    if simple := _SIMPLE_REST.match(text, start):
        return simple.end()
    depth = 1
    for found in _NEXT_SPECIAL.finditer(text, start):
        if found["unclosed"]:
            raise BadSyntax(f"a quote, bracket or comment in {name}() is never closed", line)
        depth += {"(": 1, ")": -1}.get(found[0], 0)
        if not depth:
            return found.end()
    raise BadSyntax(f"{name}( is never closed", line)


def arguments(text: str) -> list[tuple[int, str]]:
    """Each argument's kind and its text, without its delimiters and with its escapes still in it."""
    if text.isascii() and not _NEEDS_SCAN.search(text):
        return [(UNQUOTED, word) for word in text.split()]
    found: list[tuple[int, str]] = []
    for match in _ARGUMENT.finditer(text):
        if match["unquoted"]:
            found.append((UNQUOTED, match["unquoted"]))
        elif match["quoted"]:
            found.append((QUOTED, match["quoted"][1:-1]))
        elif match["bracket"] is not None:
            found.append((BRACKET, match["bracket"]))
    return found
