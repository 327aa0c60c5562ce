"""What operators and functions do to values. Unknown is the third truth value, and None is "there is none"."""

from __future__ import annotations

import ast
import operator
import os
import re
import shlex
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from preflight.errors import Unknown
from preflight.facts.base import Partial

LISTED_MEMBERS = 12

# A member that could not be worked out takes its place in a stream as the Unknown itself.
Stream = Iterator[Any]


class AtLeast(int):
    """The length of a partial list."""

    reason: str


def truth(value: Any) -> bool:
    if value:
        return True
    if isinstance(value, Partial | AtLeast):
        raise Unknown(value.reason)
    return False


def stream(members: Iterable[Any] | None) -> Stream:
    yield from members or ()
    if isinstance(members, Partial):
        yield Unknown(members.reason)


def collect(members: Stream) -> list[Any]:
    known, doubt = [], None
    for member in members:
        if isinstance(member, Unknown):
            doubt = doubt or member
        else:
            known.append(member)
    return Partial(known, str(doubt)) if doubt else known


def finds(members: Stream, wanted: bool) -> bool:
    """Whether some member's truth is `wanted`."""
    doubt = None
    for member in members:
        try:
            if isinstance(member, Unknown):
                doubt = doubt or member
            elif truth(member) is wanted:
                return True
        except Unknown as unknown:
            doubt = doubt or unknown
    if doubt:
        raise doubt
    return False


def first(members: Stream) -> Any:
    doubt = None
    for member in members:
        if not isinstance(member, Unknown):
            return member
        doubt = doubt or member
    if doubt:
        raise doubt
    return None


def length(value: Any) -> int:
    if not isinstance(value, Partial):
        return len(value or ())
    count = AtLeast(len(value))
    count.reason = value.reason
    return count


def member_at(members: Any, index: int) -> Any:
    _require_whole(members)
    return members[index] if members and -len(members) <= index < len(members) else None


def add(left: Any, right: Any) -> Any:
    if isinstance(left, list | tuple) or isinstance(right, list | tuple):
        both = [*(left or ()), *(right or ())]
        partial = [side for side in (left, right) if isinstance(side, Partial)]
        return Partial(both, partial[0].reason) if partial else both
    _require_whole(left, right)
    return None if left is None or right is None else left + right


def subtract(left: Any, right: Any) -> Any:
    _require_whole(left, right)
    return None if left is None or right is None else left - right


def _require_whole(*operands: Any) -> None:
    for operand in operands:
        if isinstance(operand, Partial | AtLeast):
            raise Unknown(operand.reason)


def _equal(left: Any, right: Any) -> bool:
    if left is None or right is None:
        return left is right
    if isinstance(left, AtLeast) and not isinstance(right, AtLeast) and left > right:
        return False
    _require_whole(left, right)
    if isinstance(left, list | tuple) and isinstance(right, list | tuple):
        return len(left) == len(right) and all(_equal(*pair) for pair in zip(left, right, strict=True))
    return bool(left == right)


def _ordering(compare: Callable[[Any, Any], Any]) -> Callable[[Any, Any], bool]:
    def ordered(left: Any, right: Any) -> bool:
        if left is None or right is None:
            return False
        try:
            result = bool(compare(left, right))
        except ValueError as error:  # a version against a text that holds none
            raise Unknown(str(error)) from None
        if isinstance(left, AtLeast) and compare(float("inf"), right) != result:
            raise Unknown(left.reason)
        if isinstance(right, AtLeast) and compare(left, float("inf")) != result:
            raise Unknown(right.reason)
        return result

    return ordered


def _contains(member: Any, whole: Any) -> bool:
    if whole is None or (member is None and isinstance(whole, str)):
        return False
    # Lists are walked here and not in C, where the budget's timer could not interrupt.
    if any(_equal(member, each) for each in whole) if isinstance(whole, list | tuple) else member in whole:
        return True
    _require_whole(whole)
    return False


COMPARISONS: dict[type[ast.cmpop], Callable[[Any, Any], bool]] = {
    ast.Eq: _equal,
    ast.NotEq: lambda left, right: not _equal(left, right),
    ast.Lt: _ordering(operator.lt),
    ast.LtE: _ordering(operator.le),
    ast.Gt: _ordering(operator.gt),
    ast.GtE: _ordering(operator.ge),
    ast.In: _contains,
    ast.NotIn: lambda member, whole: not _contains(member, whole),
    ast.Is: operator.is_,
    ast.IsNot: operator.is_not,
}


def show(value: Any) -> str:
    """A value as a message prints it."""
    if value is None or isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, list | tuple):
        return str(value)
    words = [show(member) for member in value[:LISTED_MEMBERS]]
    if len(value) > LISTED_MEMBERS:
        words.append(f"{len(value) - LISTED_MEMBERS} more")
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def _matches(text: str | None, pattern: str | None) -> bool:
    try:
        return text is not None and pattern is not None and re.search(pattern, text) is not None
    except re.error as error:
        raise Unknown(f"{pattern} is not a regular expression: {error}") from None


def _has_affix(test: Callable[[str, Any], bool]) -> Callable[[Any, Any], bool]:
    def has(text: str | None, affix: Any) -> bool:
        return None not in (text, affix) and test(str(text), affix if isinstance(affix, str) else tuple(affix))

    return has


def _of_text(change: Callable[[str], str]) -> Callable[[Any], str | None]:
    return lambda text: None if text is None else change(show(text))


def _nearest(text: str | None, choices: list[str] | None) -> str | None:
    from difflib import get_close_matches

    spellings = {each.lower(): each for each in choices or () if each}
    return next((spellings[each] for each in get_close_matches((text or "")[:200].lower(), spellings, 1, 0.5)), None)


PLAIN_FUNCTIONS: dict[str, Callable[..., Any]] = {
    "len": length,
    "matches": _matches,
    "startswith": _has_affix(str.startswith),
    "endswith": _has_affix(str.endswith),
    "lower": _of_text(str.lower),
    "basename": _of_text(os.path.basename),
    "dirname": _of_text(os.path.dirname),
    "split": lambda text, separator: [each for each in (text or "").split(separator or None) if each],
    "nearest": _nearest,
    "quote": _of_text(shlex.quote),
}
