"""A signature that names a standard type through an alias depends on the C++ library all the same."""

from __future__ import annotations

import re

from preflight.patterns import lazy_pattern

_TYPE = r"std::(?:w?string|(?:vector|list|deque|(?:unordered_)?(?:map|set)) ?<[\w:, <>]{1,120}>)"
_ALIAS = lazy_pattern(rf"\busing (\w+) ?= ?({_TYPE}) ?;|\btypedef ({_TYPE}) (\w+) ?;")
_BRACE = lazy_pattern(r"(\bnamespace [\w:]+\s*)?\{|\}")
_MOST_ALIASES = 20
_LONGEST = 200_000


def without_aliases(code: str, opening: str, closing: str) -> str:
    """With the type in the place of each alias that the file declares once, outside classes and conditions.

    `opening` and `closing` are what is left of the lines around a condition, of which an include guard is none."""
    if len(code) > _LONGEST:
        return code
    guard = code.lstrip().startswith(opening)
    for found in reversed(list(_ALIAS.finditer(code))[:_MOST_ALIASES]):  # so that the earlier ones keep their places
        name, meaning, before = found[1] or found[4], found[2] or found[3], code[: found.start()]
        is_conditional = before.count(opening) - before.count(closing) > guard
        declarations = (
            rf"\b(?:using|class|struct|union|enum|typename|namespace) {name}\b|\btypedef\b[^;]*\b{name} ?[;,]"
        )
        declarations += rf"|[*&]\s*(?:const\s+)?{name}\b"  # a parameter may have its name
        if not is_conditional and len(re.findall(declarations, code)) == 1 and not _is_nested(before):
            end = _end_of_scope(code, found.end())
            # Only as a whole parameter or result, by value or by reference. A pointer may be a mere handle.
            uses = rf"(?m)((?:^|[(,;{{}}]|\b(?:const|static|inline|virtual) )\s*){name}(?= ?[&,)]| (?!const ?\*)\w)"
            code = code[: found.end()] + re.sub(uses, rf"\g<1>{meaning}", code[found.end() : end]) + code[end:]
    return code


def _is_nested(before: str) -> bool:
    """Whether a brace is still open that is no namespace's."""
    opened: list[bool] = []
    for brace in _BRACE.finditer(before):
        if brace[0] == "}":
            del opened[-1:]
        else:
            opened.append(brace[1] is None)
    return any(opened)


def _end_of_scope(code: str, start: int) -> int:
    depth = 0
    for brace in _BRACE.finditer(code, start):
        depth += -1 if brace[0] == "}" else 1
        if depth < 0:
            return brace.start()
    return len(code)
