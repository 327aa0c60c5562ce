"""Cuts a stream into lines as the tools printed them, without what terminals and CI services added."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import NamedTuple, TextIO

from preflight.patterns import lazy_pattern

CHUNK = 1 << 19
WIDTH = 4000  # a longer line is read in pieces, which bounds the work of a pattern
OVERLAP = 500

_COLOUR = lazy_pattern(r"\x1b(?:\[[0-?]*[ -/]*[@-~]|\][^\a\x1b\n]{0,2000}(?:\a|\x1b\\)|\(B)")
_PREFIXES = (
    r"(?:[^\t\n]{1,80}\t[^\t\n]{1,80}\t)?\[?\d{4}-\d\d-\d\d[T ]\d\d:\d\d:\d\d[.,\d]*Z?\]? ",  # CI services
    r"[(\[]\d\d:\d\d:\d\d[.\d]*[)\]](?:[ \t]|[WE ]?:\t)|\d\d:\d\d:\d\d(?:\.\d+)? ",  # Bazel, TeamCity, Jenkins
    r"#\d+ \d+\.\d+ |\d+\.\d{3} ",  # Docker
    r"\[(?:cmake|build)\] |C/C\+\+: |npm (?:ERR!|error) |DEBUG ",  # editors, Gradle, npm, uv
    r" *\d+>",  # MSBuild
    r"##\[(?:error|warning)\]",
)
_PREFIX = lazy_pattern(rf"\n(?:{'|'.join(_PREFIXES)})+")
_RESPELT = {"\0": "", "\ufeff": "", "\u2018": "'", "\u2019": "'", "\r\r\n": "\n", "\r\n": "\n"}


class Lines(NamedTuple):
    texts: list[str]
    numbers: Sequence[int]  # as an editor counts them, so the pieces of one line share a number


def read(stream: TextIO) -> Iterator[Lines]:
    number, rest = 1, ""
    while chunk := stream.read(CHUNK):
        whole, newline, rest = (rest + chunk).rpartition("\n")
        if newline:
            yield _cut(whole + newline, number)
            number += whole.count("\n") + 1
        if len(rest) > CHUNK:
            yield _cut(_to_a_blank(rest) + "\n", number)
            rest = rest[-OVERLAP:]
    yield _cut(rest + "\n", number)


def _cut(text: str, first: int) -> Lines:
    for old, new in _RESPELT.items():
        text = text.replace(old, new)
    text = _PREFIX.sub("\n", "\n" + _COLOUR.sub("", text))
    texts = text[1:-1].split("\n")
    if "\r" not in text and max(map(len, texts)) <= WIDTH:
        return Lines(texts, range(first, first + len(texts)))
    pieces = [(piece, number) for number, line in enumerate(texts, first) for piece in _pieces(line)]
    return Lines([piece for piece, _ in pieces], [number for _, number in pieces])


def _pieces(line: str) -> Iterator[str]:
    """A progress line is drawn over and over, with a CR between."""
    for drawn in line.split("\r"):
        for start in range(0, max(len(drawn) - OVERLAP, 1), WIDTH - OVERLAP):
            piece = drawn[start : start + WIDTH]
            yield _to_a_blank(piece) if start + WIDTH < len(drawn) else piece


def _to_a_blank(piece: str) -> str:
    """Half a name must not pass for a whole one. The next piece has all of it."""
    blank = piece.rfind(" ", -OVERLAP // 2)
    return piece[:blank] if blank > 0 else piece
