"""Looks for many patterns in a log of any length, and keeps where each was first seen."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple, TextIO

from preflight.diagnose import pages
from preflight.engine import symptoms
from preflight.engine.budget import Budget, Exhausted
from preflight.engine.documents import Text
from preflight.engine.rule import Rule
from preflight.patterns import lazy_pattern

QUOTE_LIMIT = 300

# A tool's own complaint, and then the lines that only report that something else failed.
_COMPLAINTS = (
    r"error(?<![\w-]error)(?: [A-Z]+\d+| #[\w-]+)? ?:(?! subprocess-exited| (?:ld|.*command) (?:returned|failed))",
    r"fatal +:|: fatal:",
    r"CMake Error\b",
    r"Error: ",
    r"undefined (?:reference|symbol)",
    r"Undefined symbols",
    r"multiple definition of",
    r"ld[.\w]*: cannot ",
    r"No rule to make target",
    r": (?:command )?not found$",
    r"make\S*: \S+: No such file",
)
_ECHOES = (r"ERROR: ", r"FAILED: ", r"\*\*\* .*Error|\*\*\* .*Stop", r"error: ", r"Segmentation fault")

_TOKEN = lazy_pattern(
    r"\\(?:x\w\w|u\w{4}|U\w{8}|N\{.*?\}|\d+|.)|\[\^?\]?(?:\\.|[^\]\\])*\]|\{[\d,]*\}|.",
    re.DOTALL,
)
_ONLY_LETTERS = bytes(byte if chr(byte).isalpha() and byte < 128 else 32 for byte in range(256)).lower()


class Sighting(NamedTuple):
    line: int
    quote: str
    length: int  # of the match
    details: dict[str, str]


class Seen(NamedTuple):
    among_errors: dict[str, Sighting]  # by pattern
    anywhere: dict[str, Sighting]
    first_error: Sighting | None


def search(stream: TextIO, rules: Iterable[Rule]) -> Seen:
    own = [(symptom, rule.shipped) for rule in rules for symptom in rule.about.symptoms]
    general = [(Text(pattern), True) for pattern in (*_COMPLAINTS, *_ECHOES)]
    errors = _Watch([*general, *((pattern, shipped) for symptom, shipped in own for pattern in symptom.patterns)])
    anywhere = _Watch((pattern, shipped) for symptom, shipped in own for pattern in symptom.also)
    for page in pages.read(stream):
        words = b" ".join(set(page.whole.encode().translate(_ONLY_LETTERS).split())).decode()
        errors.look(page, page.errors, words)
        anywhere.look(page, page.whole, words)
    return Seen(errors.seen, anywhere.seen, errors.first(_COMPLAINTS) or errors.first(_ECHOES))


class _Watch:
    """A pattern is tried only on a page that has the words which it cannot match without."""

    def __init__(self, patterns: Iterable[tuple[Text, bool]]) -> None:
        self._wanted = {pattern: (needed_words(pattern), shipped) for pattern, shipped in patterns}
        self.seen: dict[str, Sighting] = {}

    def first(self, patterns: Iterable[str]) -> Sighting | None:
        return min((self.seen[each] for each in patterns if each in self.seen), key=lambda s: s.line, default=None)

    def look(self, page: pages.Page, text: str, words: str) -> None:
        limited = Budget.for_own_rules()
        for pattern, (choices, shipped) in self._wanted.items():
            if pattern not in self.seen and any(all(word in words for word in choice) for choice in choices):
                try:
                    with (Budget() if shipped else limited).time.watching():
                        self._try(pattern, page, text)
                except Exhausted as error:
                    pattern.fail(f"{error} on one page of the log, and stopped in the pattern {pattern}")

    def _try(self, pattern: Text, page: pages.Page, text: str) -> None:
        if not (found := symptoms.compiled(pattern).search(text)):
            return
        start = min(found.end() - len(found[0].lstrip()), len(text) - 1)
        number, line = page.line_at(text, start)
        skipped = max(line.find(found[0].strip()[:40]) - QUOTE_LIMIT // 2, 0) if len(line) > QUOTE_LIMIT else 0
        quote = "…" * bool(skipped) + _short(line[skipped:])
        details = {name: _short(" ".join(value.split())) for name, value in found.groupdict().items() if value}
        self.seen[pattern] = Sighting(number, quote, len(found[0]), details)


def _short(text: str) -> str:
    return text[:QUOTE_LIMIT] + "…" * (len(text) > QUOTE_LIMIT)


def needed_words(pattern: str) -> list[list[str]]:
    """For each alternative of a regular expression, runs of letters that every match has, in lower case."""
    if re.match(r"\(\?[a-z]*x", pattern):
        return [[]]
    choices, depth = [""], 0
    for token in _TOKEN.findall(pattern):
        depth += (token == "(") - (token == ")")
        if depth:
            choices[-1] += " "
        elif token == "|":
            choices.append("")
        elif token[0] in "?*{":
            choices[-1] = choices[-1][:-1] + " "
        else:
            choices[-1] += token if len(token) == 1 else " "
    return [sorted(re.findall("[a-z]{2,}", choice.lower()), key=len, reverse=True) for choice in choices]
