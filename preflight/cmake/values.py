"""CMake values that may be partly unknown.

A value is a plain string, so that joining and splitting cost nothing extra. Three marks in it say what is not known:
OPAQUE stands for any text, POSSIBLE starts a token (a run without blanks or `;`) that may be absent, and SOMETHING
follows an OPAQUE that is known to be true.
"""

from __future__ import annotations

import re
from collections.abc import Iterable

from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern

POSSIBLE = "\ud801"
SOMETHING = "\ud802"
UNKNOWN_BUT_TRUE = OPAQUE + SOMETHING
SOME_FILES = f"{POSSIBLE}/{OPAQUE}"  # as link items they are no targets, which could bring flags and headers

TRUE_WORDS = frozenset(("1", "ON", "YES", "TRUE", "Y"))
FALSE_WORDS = frozenset(("", "0", "OFF", "NO", "FALSE", "N", "IGNORE", "NOTFOUND"))

_MANY_DOUBTS = 100

_TOKEN_START = lazy_pattern(f"(?<![^ ;])(?=[^ ;{POSSIBLE}])")
_CERTAIN_TEXT = lazy_pattern(f"[ ;](?!{POSSIBLE}){OPAQUE}*[^ ;{OPAQUE}]")
_TOKEN = lazy_pattern("[^ ;]+")
_LIST_SYNTAX = lazy_pattern(r"\\;|[\[\];]")
_EXPRESSION_SYNTAX = lazy_pattern(r"\$<|[>;]")
_WORD = lazy_pattern(r"""(?:[^\s"'\\]|\\.|"(?:[^"\\]|\\.)*"|'[^']*')+""", re.DOTALL)
_QUOTING = lazy_pattern(r"""\\(.)|"((?:[^"\\]|\\.)*)"|'([^']*)'""", re.DOTALL)


def known(value: str) -> bool:
    return OPAQUE not in value and POSSIBLE not in value


def all_known(values: Iterable[str]) -> bool:
    return known("".join(values))


def known_start(value: str) -> str:
    return value.partition(OPAQUE)[0].partition(POSSIBLE)[0]


def bare(value: str) -> str:
    """The text as if every possible token were there."""
    return value.replace(POSSIBLE, "").replace(SOMETHING, "")


def printable(value: str) -> str:
    return bare(value).replace(OPAQUE, "…")


def possibly(value: str) -> str:
    if ";" in value or " " in value:
        return _TOKEN_START.sub(POSSIBLE, value)
    return POSSIBLE + value if value and value[0] != POSSIBLE else value


def split(value: str, keep_empty: bool = False) -> list[str]:
    """The items of a list. A `;` inside square brackets or after a backslash does not split."""
    if ";" not in value:
        return [value] if value else []
    if "[" not in value and "]" not in value and "\\;" not in value:
        items = value.split(";")
    else:
        items, depth, start = [], 0, 0
        for found in _LIST_SYNTAX.finditer(value):
            depth += {"[": 1, "]": -1}.get(found[0], 0)
            if found[0] == ";" and not depth:
                items.append(value[start : found.start()])
                start = found.end()
        items = [item.replace("\\;", ";") for item in (*items, value[start:])]
    return items if keep_empty or "" not in items else [item for item in items if item]


def items_of(arguments: Iterable[str]) -> list[str]:
    return split(";".join(arguments))


def split_around_expressions(value: str) -> list[str]:
    """Splits at each `;` that is not inside a generator expression."""
    if "$<" not in value:
        return value.split(";")
    items, depth, start = [], 0, 0
    for found in _EXPRESSION_SYNTAX.finditer(value):
        if found[0] == ";" and not depth:
            items.append(value[start : found.start()])
            start = found.end()
        depth = max(0, depth + {"$<": 1, ">": -1}.get(found[0], 0))
    return [*items, value[start:]]


def shell_words(value: str) -> list[str]:
    """The words of a command line. The alternatives of a merged value are words too."""
    if not known(value):
        value = value.replace(";", " ")
    if '"' not in value and "'" not in value and "\\" not in value:
        return value.split()
    return [_QUOTING.sub(_unquote, word) for word in _WORD.findall(value)]


def _unquote(found: re.Match[str]) -> str:
    return found[1] or found[3] or re.sub(r"\\(.)", r"\1", found[2] or "")


def is_off(text: str) -> bool:
    return text.upper() in FALSE_WORDS or text.endswith("-NOTFOUND")


def is_on(text: str | None) -> bool:
    return text is not None and text.upper() in TRUE_WORDS


def truth(value: str | None) -> bool | None:
    """What `if(VARIABLE)` makes of a variable's value. None is unknown."""
    if value is None:
        return False
    if known(value):
        return not is_off(value)
    tokens = _TOKEN.findall(value)
    if OPAQUE not in value and all(is_off(bare(token)) for token in tokens):
        return False
    certain = [token.replace(OPAQUE, "") for token in tokens if token[0] != POSSIBLE]
    return True if any(not is_off(token) for token in certain) and "-NOTFOUND" not in value else None


def surely_defined(value: str) -> bool:
    return known(value) or _CERTAIN_TEXT.search(f" {value}") is not None


def equal(left: str, right: str) -> bool | None:
    if known(left):
        if known(right):
            return left == right
        left, right = right, left
    elif not known(right):
        return None
    theirs, ours = set(_TOKEN.findall(right)), _TOKEN.findall(left)
    for token in ours:
        pieces = bare(token).split(OPAQUE)
        if token[0] != POSSIBLE and (any(p not in right for p in pieces) or (known(token) and token not in theirs)):
            return False
    if not right and surely_defined(left):
        return False
    return None if OPAQUE in left or theirs <= set(map(bare, ours)) else False


def concatenate(parts: list[str]) -> str:
    """Joins texts. A possible token that touches other text is no token any more, so it becomes opaque."""
    text = "".join(parts)
    if POSSIBLE not in text:
        return text
    parts = [part for part in parts if part]
    for index, part in enumerate(parts):
        glued_left = index and parts[index - 1][-1] not in " ;" and part[0] == POSSIBLE
        glued_right = index + 1 < len(parts) and parts[index + 1][0] not in " ;"
        if glued_left or (glued_right and part[max(part.rfind(" "), part.rfind(";")) + 1 :].startswith(POSSIBLE)):
            parts[index] = OPAQUE
    return "".join(parts)


def merge(one: str | None, other: str | None) -> str:
    """The value that is either of two. None is "not defined". What both hold stays certain."""
    if one is None or other is None:
        return possibly(one or other or "") or POSSIBLE
    if one == other:
        return one
    if len(one) > len(other):
        one, other = other, one
    if not one:
        return possibly(other) if other.strip(" ;") else OPAQUE
    if other.startswith(one) and other[len(one)] in " ;" and other[len(one) :].strip(" ;"):
        return one + possibly(other[len(one) :])
    if ";" in one or ";" in other or " " not in one + other:
        merged = ";".join(_align(split_around_expressions(one), split_around_expressions(other)))
    else:
        merged = " ".join(_align(one.split(" "), other.split(" ")))
    return OPAQUE if known(merged) else merged  # they differ in separators alone


def condensed(value: str) -> str:
    """A list that is full of uncertain items, with only the first and the last of those that are alike.

    Loops over such a list add to the next one, and so they would multiply while telling nothing more.
    """
    if value.count(POSSIBLE) < _MANY_DOUBTS or value.count(";") < 3 * len(set(value.split(";"))):
        return value
    items = split_around_expressions(value)
    last = {item: index for index, item in enumerate(items)}
    first = {item: index for index, item in reversed(list(enumerate(items)))}
    return ";".join(item for index, item in enumerate(items) if index in (first[item], last[item]) or known(item))


def _align(one: list[str], other: list[str]) -> list[str]:
    plain_one, plain_other = ([item.replace(POSSIBLE, "") for item in side] for side in (one, other))
    shared = set(plain_one) & set(plain_other)
    if [item for item in plain_one if item in shared] != [item for item in plain_other if item in shared]:
        return _align_ends(one, other)
    merged, rest = [], iter(zip(other, plain_other, strict=True))
    for item, plain in zip(one, plain_one, strict=True):
        if plain not in shared:
            merged.append(possibly(item))
            continue
        for twin, twin_plain in rest:
            if twin_plain in shared:
                merged.append(item if item == twin else possibly(item))
                break
            merged.append(possibly(twin))
    return merged + [possibly(twin) for twin, _ in rest]


def _align_ends(one: list[str], other: list[str]) -> list[str]:
    """For lists whose shared items come in another order or number: only their common ends stay certain."""
    shortest = min(len(one), len(other))
    start = next((i for i in range(shortest) if one[i] != other[i]), shortest)
    end = next((i for i in range(shortest - start) if one[-1 - i] != other[-1 - i]), shortest - start)
    middle = dict.fromkeys(map(possibly, (*one[start : len(one) - end], *other[start : len(other) - end])))
    return [*one[:start], *middle, *one[len(one) - end :]]
