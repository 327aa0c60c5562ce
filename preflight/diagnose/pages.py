"""Tells what may have stopped a build from what it survived: warnings, optional searches and trial compiles."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple, TextIO

from preflight.diagnose import lines
from preflight.patterns import lazy_pattern

HELD = 1000  # lines that are kept back, since what follows may show that the build survived them
AHEAD = 8  # lines that two pages share, for a pattern that spans several

_ROLE = lazy_pattern(
    r"""[ \t]*(?:
      (?P<cmake_error>CMake\ Error\b)
    | (?P<cmake_warning>CMake\ (?:Deprecation\ )?(?:Warning|Debug\ Log)\b)
    | (?P<configured>--\ (?:Configuring|Generating)\ done)
    | (?P<stop>--\ (?:The\ \w+\ compiler\ identification|Configuring\ incomplete)|ERROR:|FAILED:|ninja:\ build\ stopped)
    | (?P<status>--\ |checking\ |INFO:|WARNING:|DEBUG:)
    | (?P<quoted>\d*\ +\|(?:\ |$))
    | (?P<trial>Run\ Build\ Command)
    | (?P<ignored>\S*make\S*:\ .*\(ignored\)$)
    | (?P<make_stop>\S*make\S*:\ \*\*\*)
    )""",
    re.VERBOSE,
)
# A chunk with none of these has no line with a role and no warning, and is passed on whole.
_SIGNS = (
    *("CMake ", "-- ", "ERROR:", "FAILED:", "ninja: ", "checking ", "INFO:", "WARNING:", "DEBUG:", " |"),
    *("Run Build", "(ignored)", "***", "cmTC_", "arning", "note: "),
)
_AFTER_A_TRIAL = ("-- ", "[", "ninja: build stopped")
_WARNING = lazy_pattern(r"(?:^\s*|: ?|\w)(?:[Ww]arning|note)(?: #?[\w-]+)? ?:")
_ERROR = lazy_pattern(r"\b[Ee]rror(?: #?[\w-]+)? ?:")


class Page(NamedTuple):
    """A stretch of the log, twice: whole, and with every line that did not stop the build made blank."""

    whole: str
    errors: str
    numbers: list[int]

    def line_at(self, text: str, offset: int) -> tuple[int, str]:
        start, end = text.rfind("\n", 0, offset) + 1, text.find("\n", offset)
        return self.numbers[text.count("\n", 0, start)], text[start:end].strip()


def read(stream: TextIO) -> Iterator[Page]:
    sorter = _Sorter()
    for chunk in lines.read(stream):
        sorter.add(chunk)
        if len(sorter.whole) > 2 * HELD:
            yield sorter.take(len(sorter.whole) - HELD)
    yield sorter.take(len(sorter.whole))


class _Sorter:
    def __init__(self) -> None:
        self.whole: list[str] = []
        self._errors: list[str] = []
        self._numbers: list[int] = []
        self._unsettled = 0  # where the lines start that no tool has yet stopped for
        self._margin: int | None = None  # of the CMake message that is being read
        self._fatal = False
        self._wrapping = False
        self._in_trial = False

    def take(self, count: int) -> Page:
        end = count + AHEAD
        page = Page("\n".join(self.whole[:end]) + "\n", "\n".join(self._errors[:end]) + "\n", self._numbers[:end])
        del self.whole[:count], self._errors[:count], self._numbers[:count]
        self._unsettled = max(self._unsettled - count, 0)
        return page

    def add(self, chunk: lines.Lines) -> None:
        text = "\n".join(chunk.texts)
        if self._margin is None and not self._in_trial and not any(sign in text for sign in _SIGNS):
            self.whole += chunk.texts
            self._errors += chunk.texts
            self._numbers += chunk.numbers
            return
        for line, number in zip(*chunk, strict=True):
            if self._margin is None or not self._continue_message(self._margin, line, number):
                self._append(line, number, self._may_be_fatal(line))

    def _append(self, line: str, number: int, fatal: bool) -> None:
        self.whole.append(line)
        self._errors.append(line if fatal else "")
        self._numbers.append(number)

    def _continue_message(self, margin: int, line: str, number: int) -> bool:
        """CMake indents a message by two and wraps it. Its paragraphs are joined again, onto the heading."""
        depth = len(line) - len(line.lstrip()) - margin
        if not line.strip():
            return True
        if depth <= 0:
            self._margin = None
            return False
        if depth == 2 and self._wrapping and len(self.whole[-1]) < lines.WIDTH:
            self.whole[-1] += " " + " ".join(line.split())
            self._errors[-1] = self.whole[-1] if self._fatal else ""
        else:
            self._append(line, number, self._fatal)
            self._unsettled = len(self.whole) if self._fatal else self._unsettled
        self._wrapping = depth == 2
        return True

    def _may_be_fatal(self, line: str) -> bool:
        found = _ROLE.match(line)
        role = found and found.lastgroup
        if role in ("cmake_error", "cmake_warning"):
            self._margin, self._wrapping, self._in_trial = len(line) - len(line.lstrip()), True, False
            self._fatal = role == "cmake_error"
        elif role == "trial" or "cmTC_" in line:
            self._in_trial = not (role == "make_stop" and "/fast]" in line)
            return False
        elif self._in_trial:
            self._in_trial = bool(line.strip()) and not line.lstrip().startswith(_AFTER_A_TRIAL)
            return False
        if role in ("configured", "ignored"):
            start = self._unsettled if role == "configured" else max(self._unsettled, len(self.whole) - AHEAD)
            self._errors[start:] = [""] * (len(self.whole) - start)
        if role in ("cmake_error", "stop", "make_stop", "configured"):
            self._unsettled = len(self.whole) + 1
        if role:
            return role in ("cmake_error", "stop", "make_stop")
        warning = _WARNING.search(line) if "arning" in line or "note" in line else None
        return not warning or bool(_ERROR.search(line, 0, warning.end()))
