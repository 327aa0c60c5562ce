"""list()."""

from __future__ import annotations

import os
import re
from collections.abc import Callable

from preflight.cmake import regex
from preflight.cmake.arguments import keywords
from preflight.cmake.commands.registry import command
from preflight.cmake.commands.strings import replace_matches, strip_expressions
from preflight.cmake.run import Run
from preflight.cmake.signals import Refused
from preflight.cmake.values import POSSIBLE, all_known, bare, equal, items_of, known, possibly, split
from preflight.errors import Unknown
from preflight.model import OPAQUE

Edit = Callable[[list[str], list[str]], list[str]]


@command("list")
def list_(run: Run, arguments: list[str]) -> None:
    if len(arguments) < 2:
        raise Refused("list() needs at least two arguments")
    action, name, rest = arguments[0], arguments[1], arguments[2:]
    value = run.get(name)
    if action in ("APPEND", "PREPEND"):
        if rest:
            added = ";".join(rest)
            run.set(name, added if not value else f"{value};{added}" if action == "APPEND" else f"{added};{value}")
        return
    items = split(value or "", keep_empty=True)
    if action in _QUERIES:
        if action == "GET" and value is None:
            run.set(rest[-1], "NOTFOUND")
        else:
            run.set(rest[-1], _attempt(lambda: _QUERIES[action](items, rest[:-1])))
    elif action in ("POP_BACK", "POP_FRONT"):
        _pop(run, name, items, rest, action == "POP_BACK")
    elif action == "TRANSFORM":
        output = rest[-1] if "OUTPUT_VARIABLE" in rest[-2:-1] else name
        run.set(output, _attempt(lambda: ";".join(_transform(run, items, rest[:-2] if output != name else rest))))
    elif value is not None or action == "INSERT":
        run.set(name, _attempt(lambda: ";".join(_EDITS[action](items, rest))))


def _attempt(work: Callable[[], str]) -> str:
    try:
        return work()
    except Unknown:
        return OPAQUE


def _need_known(*groups: list[str]) -> None:
    if not all(map(all_known, groups)):
        raise Unknown("the list is not known")


def _position(items: list[str], index: str, past_end: bool = False) -> int:
    _need_known([index])
    number = int(index)
    _need_known(items[number:] if number < 0 else items[: number + (not past_end)])
    if not -len(items) <= number < len(items) + past_end:
        raise Refused(f"the index {number} is outside a list of {len(items)}")
    return number if number >= 0 else number + len(items)


def _length(items: list[str], _: list[str]) -> str:
    _need_known(items)
    return str(len(items))


def _find(items: list[str], wanted: list[str]) -> str:
    for index, item in enumerate(items):
        if equal(item, wanted[0]) is not False:
            _need_known(items[: index + 1], wanted)
            return str(index)
    return "-1"


def _join(items: list[str], glue: list[str]) -> str:
    if glue[0] not in (" ", ";"):
        _need_known(items, glue)
    return glue[0].join(items)


def _sublist(items: list[str], bounds: list[str]) -> str:
    _need_known(items, bounds)
    start, length = map(int, bounds)
    return ";".join(items[start:] if length < 0 else items[start : start + length])


def _insert(items: list[str], rest: list[str]) -> list[str]:
    index = _position(items, rest[0], past_end=True)
    return [*items[:index], *rest[1:], *items[index:]]


def _remove_item(items: list[str], unwanted: list[str]) -> list[str]:
    surely = set(unwanted) - {each for each in unwanted if not known(each)}
    if all_known(unwanted):
        return [item for item in items if item.lstrip(POSSIBLE) not in surely]
    maybe = [each for each in items_of(unwanted) if not known(each)]
    kept = [item for item in items if bare(item) not in surely]
    return [possibly(item) if any(equal(each, bare(item)) is not False for each in maybe) else item for item in kept]


def _remove_at(items: list[str], indices: list[str]) -> list[str]:
    positions = {_position(items, index) for index in indices}
    return [item for index, item in enumerate(items) if index not in positions]


def _remove_duplicates(items: list[str], _: list[str]) -> list[str]:
    if all_known(items):
        return list(dict.fromkeys(items))
    seen: set[str] = set()
    kept = []
    for item in items:
        if item not in seen and bare(item) not in seen:
            kept.append(item)
            seen.add(item)
    return kept


def _filter(items: list[str], rest: list[str]) -> list[str]:
    _need_known(rest)
    search, keep = regex.compiled(rest[2]).search, rest[0] == "INCLUDE"
    return [
        possibly(item) if OPAQUE in item else item
        for item in items
        if OPAQUE in item or bool(search(bare(item))) == keep
    ]


def _sort(items: list[str], rest: list[str]) -> list[str]:
    options = dict(zip(rest[::2], rest[1::2], strict=True))

    def key(item: str) -> list[str]:
        text = bare(item).lower() if options.get("CASE") == "INSENSITIVE" else bare(item)
        if options.get("COMPARE") == "NATURAL":
            return [part.zfill(20) if part.isdigit() else part for part in re.findall(r"\d+|\D", text)]
        return [os.path.basename(text) if options.get("COMPARE") == "FILE_BASENAME" else text]

    result = sorted(items, key=key, reverse=options.get("ORDER") == "DESCENDING")
    return [possibly(OPAQUE), *result] if any(OPAQUE in item for item in items) else result


def _pop(run: Run, name: str, items: list[str], outputs: list[str], back: bool) -> None:
    count = len(outputs) or 1
    taken, rest = (items[: -count - 1 : -1], items[:-count]) if back else (items[:count], items[count:])
    certain = all_known(taken)
    for index, output in enumerate(outputs):
        run.set(output, OPAQUE if not certain else taken[index] if index < len(taken) else None)
    if items:
        run.set(name, ";".join(rest) if certain else OPAQUE)


def _transform(run: Run, items: list[str], rest: list[str]) -> list[str]:
    _need_known(rest)
    count = {"APPEND": 1, "PREPEND": 1, "REPLACE": 2}.get(rest[0], 0)
    given, selector = rest[1 : 1 + count], keywords(rest[1 + count :], ("AT", "FOR", "REGEX"))
    changes: dict[str, Callable[[str], str]] = {
        "APPEND": lambda item: item + given[0],
        "PREPEND": lambda item: given[0] + item,
        "REPLACE": lambda item: replace_matches(run, given[0], given[1], item),
        "TOLOWER": str.lower,
        "TOUPPER": str.upper,
        "STRIP": str.strip,
        "GENEX_STRIP": strip_expressions,
    }
    chosen = set(range(len(items)))
    if "AT" in selector:
        chosen = {_position(items, index) for index in selector["AT"]}
    elif "FOR" in selector:
        start, stop, *step = selector["FOR"]
        chosen = set(range(_position(items, start), _position(items, stop) + 1, int(step[0]) if step else 1))
    elif "REGEX" in selector:
        chosen = {index for index in chosen if regex.compiled(selector["REGEX"][0]).search(bare(items[index]))}

    def change(item: str) -> str:
        result = OPAQUE if OPAQUE in item else changes[rest[0]](bare(item))
        return result if known(item) else possibly(result)

    return [change(item) if index in chosen or OPAQUE in item else item for index, item in enumerate(items)]


_QUERIES: dict[str, Callable[[list[str], list[str]], str]] = {
    "LENGTH": _length,
    "GET": lambda items, indices: ";".join(items[_position(items, index)] for index in indices),
    "FIND": _find,
    "JOIN": _join,
    "SUBLIST": _sublist,
}
_EDITS: dict[str, Edit] = {
    "INSERT": _insert,
    "REMOVE_ITEM": _remove_item,
    "REMOVE_AT": _remove_at,
    "REMOVE_DUPLICATES": _remove_duplicates,
    "FILTER": _filter,
    "SORT": _sort,
    "REVERSE": lambda items, _: items[::-1],
}
