"""A text file of the project, for rules that know one project's sources."""

from __future__ import annotations

import re

from preflight.facts.base import Facts, fact
from preflight.facts.context import Context
from preflight.model import Origin
from preflight.patterns import lazy_pattern
from preflight.version import Version

_COMMENT_OR_STRING = lazy_pattern(r'//[^\n]*|/\*.*?(?:\*/|\Z)|("(?:[^"\\\n]|\\.)*"?)', re.DOTALL)
_CONDITIONAL = lazy_pattern(r"\s*#\s*(if|ifdef|ifndef|elif|else|endif)\b(.*)")
_MOST_CONDITIONS = 100


class TextLine(Facts):
    """A line of a project's file. It prints as its text."""

    def __init__(self, file: str, number: int, text: str, conditions: tuple[str, ...] = ()) -> None:
        self._file, self._number, self._text, self._conditions = file, number, text, conditions

    @property
    def origin(self) -> Origin:
        return Origin("file", self._file, self._number)

    def __str__(self) -> str:
        return self._text.strip()

    @fact
    def text(self) -> str:
        """The line, without the blanks at its ends."""
        return self._text.strip()

    @fact
    def version(self) -> Version | None:
        """The first number on it, with its dotted parts."""
        return Version.find(self._text)

    @fact
    def conditions(self) -> list[str]:
        """For a line of `code`, the `#if` conditions around it. One that must be false is written `!(...)`."""
        return list(self._conditions)


class ProjectFile(Facts):
    """A text file of the project. It prints as its path from the source folder."""

    def __init__(self, context: Context, path: str) -> None:
        self._context, self._path = context, path

    @property
    def origin(self) -> Origin:
        return Origin("file", self._path)

    def __str__(self) -> str:
        return self._path.removeprefix(self._context.build.source + "/")

    @property
    def _text(self) -> str:
        return (self._context.host.text(self._path) or "").removeprefix("\ufeff")

    @fact
    def lines(self) -> list[TextLine]:
        """Its lines that are not blank."""
        numbered = enumerate(self._text.split("\n"), 1)
        return [TextLine(self._path, number, text) for number, text in numbered if text.strip()]

    @fact
    def code(self) -> list[TextLine]:
        """The same for a C or C++ file, without its comments and its `#if` lines."""
        bare = _COMMENT_OR_STRING.sub(lambda found: found[1] or "\n" * found[0].count("\n") or " ", self._text)
        lines: list[TextLine] = []
        around: list[str] = []
        for number, text in enumerate(bare.split("\n"), 1):
            if directive := _CONDITIONAL.match(text):
                keyword, condition = directive[1], directive[2].strip()
                closed = around.pop() if around and keyword in ("elif", "else", "endif") else ""
                if keyword != "endif":
                    negated = {"ifndef": condition, "else": closed}
                    around.append(f"!({negated[keyword][:1000]})" if keyword in negated else condition)
            elif text.strip():
                lines.append(TextLine(self._path, number, text, tuple(around[:_MOST_CONDITIONS])))
        return lines
