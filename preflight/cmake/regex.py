"""CMake's regular expressions: no character classes by letter, no counted repeats, and a backslash only quotes."""

from __future__ import annotations

import re
from functools import lru_cache

from preflight.cmake.signals import Refused
from preflight.cmake.state import State
from preflight.errors import Unknown
from preflight.patterns import lazy_pattern

_PIECE = lazy_pattern(r"\\(.)|\[(\^?)(\]?[^\]]*)\]|([*+?]{2,})|(.)", re.DOTALL)


@lru_cache(maxsize=2000)
def compiled(pattern: str) -> re.Pattern[str]:
    def translate(found: re.Match[str]) -> str:
        quoted, negation, members, repeats, other = found.groups()
        if repeats or other in ("[", "\\") or "(?" in pattern.replace("\\(", ""):
            raise re.error("CMake reads this differently")
        if members is not None:
            return "[" + negation + re.sub(r"[\\\[\]&~|^]|(?<=-)-", r"\\\g<0>", members) + "]"
        if other == "$":
            return r"\Z"
        return other if other and other in "^.*+?|()" else re.escape(quoted or other)

    try:
        return re.compile(_PIECE.sub(translate, pattern), re.DOTALL)
    except (re.error, RecursionError, OverflowError) as error:
        raise Unknown(f"the regular expression {pattern} is not understood: {error}") from None


def check(pattern: str) -> None:
    """CMake has no lazy or possessive repeats, so the `++` of a compiler's name is an error."""
    if ("++" in pattern or "?" in pattern) and any(each[4] for each in _PIECE.finditer(pattern)):
        message = f'the regular expression "{pattern}" repeats a repeat, which CMake cannot compile'
        raise Refused(message, detail="write [+] for a plus sign; there is no lazy *? or +?")


def remember(state: State, found: re.Match[str] | None) -> None:
    """Sets CMAKE_MATCH_<n> as a match, or a failed one, does."""
    scope = state.scope
    count = scope.value("CMAKE_MATCH_COUNT")
    if count is not None and (count != "0" or scope.value("CMAKE_MATCH_0")):
        for index in range(int(count) + 1 if count.isdigit() else 10):
            if scope.value(f"CMAKE_MATCH_{index}"):
                state.assign(scope, f"CMAKE_MATCH_{index}", "")
        state.assign(scope, "CMAKE_MATCH_COUNT", "0")
    if found:
        groups = [(index, text) for index, text in enumerate((found[0], *found.groups()[:9])) if text]
        for index, text in groups:
            state.assign(scope, f"CMAKE_MATCH_{index}", text)
        state.assign(scope, "CMAKE_MATCH_COUNT", str(groups[-1][0]) if groups else "")


def forget(state: State, pattern: str, unknown: str) -> None:
    """After a match whose outcome is unknown."""
    remember(state, None)
    for index in range(min(pattern.count("(") + 1, 10) if pattern.isascii() else 10):
        state.assign(state.scope, f"CMAKE_MATCH_{index}", unknown)
    state.assign(state.scope, "CMAKE_MATCH_COUNT", unknown)
