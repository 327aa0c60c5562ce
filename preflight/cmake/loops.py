"""`foreach` and `while`, over items and conditions that may be unknown."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import zip_longest

from preflight.cmake import limits
from preflight.cmake.history import Note
from preflight.cmake.run import Run
from preflight.cmake.signals import BREAK, CONTINUE, NEXT, RETURN, LimitReached, Refused
from preflight.cmake.values import POSSIBLE, all_known, bare, known, split
from preflight.model import OPAQUE

# Holds the names of a return(PROPAGATE) while it leaves the blocks around it. No project can spell this name.
RETURNED = "\0returned"

Body = Callable[[], int]


class _Loop:
    """Runs rounds. Once a round may have left the loop, each later one only may run."""

    def __init__(self, run: Run) -> None:
        self._run = run
        self._left = 0
        self.rounds = 0
        self.ended = False

    def round(self, body: Body, certain: bool = True, repeats: bool = False) -> None:
        self.rounds += 1
        self._run.spend(1)
        if self.rounds > limits.LOOP_ROUNDS:
            raise LimitReached(f"a loop has more than {limits.LOOP_ROUNDS:,} rounds")
        if repeats:
            flow = self._run.widen(body)
        elif self._left or not certain:
            ways: list[int] = []
            flow = self._run.fork(lambda: ways.append(body()) or ways[0], lambda: NEXT)  # type: ignore[func-returns-value]
            self.ended = certain and bool(ways) and not ways[0] & (NEXT | CONTINUE)
        else:
            flow = body()
            self.ended = not flow & (NEXT | CONTINUE)
        self._left |= flow & (BREAK | RETURN)

    @property
    def in_doubt(self) -> bool:
        return bool(self._left)

    @property
    def flow(self) -> int:
        return RETURN if self.ended and self._left == RETURN else NEXT | self._left & RETURN


def run_while(run: Run, condition: Callable[[], bool | None], body: Body) -> int:
    loop = _Loop(run)
    while not loop.ended and (holds := condition()) is not False:
        unknown_end = holds is None or loop.in_doubt
        loop.round(body, repeats=unknown_end)
        if unknown_end:
            break
    return loop.flow


def run_foreach(run: Run, arguments: list[str], body: Body) -> int:
    names, rows = _rows(run, arguments)
    site, reads = run.site, run.reads
    before = [run.scope.find(name) if run.policy(124) else run.binding(name) for name in names]

    def with_row(row: tuple[str | None, ...]) -> int:
        for name, value in zip(names, row, strict=True):
            run.store(run.scope, name, None if value is None else (value, Note(None, value, site, reads)))
        return body()

    loop, widened = _Loop(run), set()
    left = POSSIBLE  # under the old policy a loop that has items leaves its variable defined, and empty
    for row in rows:
        item = row[0] or ""
        if known(item):
            left = ""
            loop.round(partial(with_row, row))
        elif OPAQUE in item or POSSIBLE in item[1:]:
            if (unknown := item.lstrip(POSSIBLE)) not in widened:
                widened.add(unknown)
                loop.round(partial(with_row, (unknown,) * len(row)), repeats=True)
        elif bare(item):
            loop.round(partial(with_row, (bare(item),)), certain=False)
        if loop.ended:
            break
    for name, binding in zip(names, before, strict=True) if loop.rounds else ():
        run.store(run.scope, name, binding if binding or run.policy(124) else (left, Note(name, left, site)))
    return loop.flow


def _rows(run: Run, arguments: list[str]) -> tuple[list[str], Iterable[tuple[str | None, ...]]]:
    if "IN" in arguments[1:] and arguments[(start := arguments.index("IN", 1)) + 1 :][:1] == ["ZIP_LISTS"]:
        values = [run.text(name) for name in arguments[start + 2 :]]
        names = arguments[:start] if start > 1 else [f"{arguments[0]}_{index}" for index in range(len(values))]
        if not all_known(values):
            return names, [(OPAQUE,) * len(names)]
        return names, zip_longest(*(split(each, True) for each in values))
    if arguments[1:2] == ["RANGE"]:
        return arguments[:1], zip(_range(arguments[2:]))
    if arguments[1:2] != ["IN"]:
        return arguments[:1], zip(_items(arguments[1:]))
    items: list[str] = []
    mode = ""
    for argument in arguments[2:]:
        if argument in ("LISTS", "ITEMS"):
            mode = argument
        elif not mode:
            raise Refused(f"foreach(IN) needs LISTS or ITEMS before {argument}")
        else:
            items += split(run.text(argument), keep_empty=True) if mode == "LISTS" else _items([argument])
    return arguments[:1], zip(items)


def _items(arguments: list[str]) -> Iterator[str]:
    for argument in arguments:
        yield from (argument,) if known(argument) else split(argument)


def _range(bounds: list[str]) -> Iterable[str]:
    if not all_known(bounds) or not all(each.lstrip("+-").isdigit() for each in bounds):
        return [OPAQUE]
    numbers = [int(each) for each in bounds]
    start, stop, step = (*([0] if len(numbers) == 1 else []), *numbers, 0, 0, 0)[:3]
    step = step or (-1 if start > stop else 1)
    if (stop - start) * step < 0:
        raise Refused("foreach(RANGE) has a step that leads away from its end")
    return map(str, range(start, stop + (1 if step > 0 else -1), step))
