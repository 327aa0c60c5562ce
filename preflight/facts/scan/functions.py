"""The code in a source that the compiler is sure to look at, whatever is instantiated or inlined."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

_NOISE = (
    r"""(?sm)//[^\n]*|/\*.*?(?:\*/|\Z)|\bR"(\w{0,16})\(.*?(?:\)\1"|\Z)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,8}'"""
    r"""|^[ \t]*#(?:\\\r?\n|/\*.*?(?:\*/|\Z)|"[^"\n]*"|//[^\n]*|[^\n])*"""
)
_OPEN_SCOPE = r"\s*(?:namespace\s+[\w:]+|extern)\s*"
# A macro in capitals may stand for any of the others.
_ON_DEMAND = r"=|\b(?:template|\w*inline\w*|constexpr|auto|class|struct|namespace|[A-Z][A-Z\d_]{3,})\b"
_DECIDES_LATER = r"(?<![\w\]])\[[^\[\]]{0,200}\]\s*[(<{]|constexpr|\bNV_\w+_TARGET|\bif\s*\(\s*(?:0|false)\b"
_MAY_DROP_IT = r"[A-Z][A-Z\d_]{2,}|\w*assert|sizeof|decltype"
_CHECKS_RESULT = r"CUDA_(?:CHECK|(?:SAFE_)?CALL|TRY)|CHECK_CUDA|checkCudaErrors"
_LONGEST_HEAD = 2000


class Call(NamedTuple):
    name: str
    place: int  # in the code
    head: str  # of the function that makes it
    before: str  # the function's body up to it
    rest: str  # what follows the name


def bare_code(text: str) -> str:
    """The text without its comments, strings and directives, on the same lines."""
    return re.sub(_NOISE, lambda found: " " + "\n" * found[0].count("\n"), text.removeprefix("\ufeff"))


def enclosing_calls(code: str, place: int) -> tuple[str, ...]:
    """The names of the calls among whose arguments this place is, without those that check a CUDA call's result."""
    names, closed = [], 0
    for mark in reversed(re.findall(r"\b(\w+)\s*\(|([()])", code[max(0, place - _LONGEST_HEAD) : place])):
        if mark[1] == ")":
            closed += 1
        elif closed:
            closed -= 1
        elif mark[0] and not re.fullmatch(_CHECKS_RESULT, mark[0]):
            names.append(mark[0])
    return tuple(names)


def may_be_dropped(code: str, place: int) -> bool:
    """Whether one of those calls looks like a macro, or evaluates nothing."""
    return any(re.fullmatch(_MAY_DROP_IT, name) for name in enclosing_calls(code, place))


def plain_calls(code: str, names: str) -> Iterator[Call]:
    """The uses of these names in functions that are no templates, not inline, and exported or called by such."""
    bodies = [(head, start, code[start:end]) for head, start, end in _functions(code)]
    bodies = [each for each in bodies if not re.search(_DECIDES_LATER, each[2])]
    called = {name for head, _, body in bodies if "static" not in head for name in re.findall(r"\b(\w+)\(", body)}
    for head, start, body in bodies:
        if "static" in head and "".join(re.findall(r"\w+", head.partition("(")[0])[-1:]) not in called:
            continue
        for found in re.finditer(names, body):
            before = body[: found.start()].rstrip()
            if not before.endswith((".", "->", "::")) and not may_be_dropped(body, found.start()):
                yield Call(found[0], start + found.start(), head, before, body[found.end() : found.end() + 200])


def _functions(code: str) -> Iterator[tuple[str, int, int]]:
    """The head of each such function, and where its body starts and ends."""
    head, start, depth = "", 0, 0
    for mark in re.finditer(r"[{};]", code):
        if depth:
            depth += {"{": 1, "}": -1}.get(mark[0], 0)
            if depth:
                continue
            if head.rstrip().endswith(")") and len(head) < _LONGEST_HEAD and not re.search(_ON_DEMAND, head):
                yield head, start, mark.start()
        elif mark[0] == "{":
            head = code[start : mark.start()]
            depth = 0 if re.fullmatch(_OPEN_SCOPE, head) else 1
        start = mark.end()
