"""Variables and whatever else commands change, and how the branches of an unknown condition are merged."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from preflight.cmake import limits
from preflight.cmake.history import Note
from preflight.cmake.reserved import PLATFORM_NAMES, may_be_set_by_cmake
from preflight.cmake.signals import DeadEnd, LimitReached
from preflight.cmake.syntax import Call
from preflight.cmake.values import POSSIBLE, SOME_FILES, bare, condensed, known, merge, split, surely_defined, truth
from preflight.model import DEFAULT, OPAQUE, Origin

Binding = tuple[str, Note]
ABSENT: Any = object()


class Table(dict[str, "Binding | None"]):
    """Names and their values. In a function's scope, None hides the value of the `outer` one."""

    __slots__ = ("born", "outer")

    def __init__(self, outer: Table | None = None, born: int = 0) -> None:
        self.outer, self.born = outer, born

    def find(self, name: str) -> Binding | None:
        table: Table | None = self
        while table is not None:
            if name in table:
                return table[name]
            table = table.outer
        return None

    def value(self, name: str) -> str | None:
        binding = self.find(name)
        return binding[0] if binding else None

    def flattened(self) -> dict[str, Binding | None]:
        return {**self.outer.flattened(), **self} if self.outer is not None else dict(self)


Changes = dict[tuple[int, str], tuple[Table, str, Any]]


class State:
    def __init__(self) -> None:
        self.scope = Table()
        self.parent_scope: Table | None = None
        self.cache = Table()
        self.cache_types: dict[str, str] = {}
        self.site: Call | Origin = DEFAULT  # the current command
        self.reads: list[Note] = []  # what it has read
        self.names_read: set[str] = set()
        self.doubt = 0  # how many unknown conditions it stands under
        self.steps = 0
        self.unknown_results: Counter[tuple[Call, str]] = Counter()  # how often a command set a name to the unknown
        self.real_results: dict[tuple[Call, str], str] = {}  # for those, what the CMake hook has shown
        self.blurred: list[str] = []  # expressions for the names that something unread may have set
        self.is_blurred: Callable[[str], object] = lambda name: False
        self._undo: Changes | None = None
        self._clock = self._branch_start = 0
        self._widening = False

    def new_scope(self, outer: Table | None) -> Table:
        return Table(outer, self._clock)

    def spend(self, steps: int) -> None:
        self.steps += steps
        if self.steps > limits.STEPS:
            raise LimitReached(f"it takes more than {limits.STEPS:,} steps")

    # Reading

    def get(self, name: str) -> str | None:
        """What `${name}` stands for. None if it is not defined."""
        self.names_read.add(name)
        scope: Any = self.scope
        binding = scope.get(name, ABSENT)
        while binding is ABSENT and (scope := scope.outer) is not None:
            binding = scope.get(name, ABSENT)
        if binding is ABSENT or binding is None:
            entry = self.cache.get(name)
            if entry is None:
                unread = binding is ABSENT and self.may_be_set(name)
                return OPAQUE if unread or not known(name) else None
            binding = entry
        value: str = binding[0]
        self.reads.append(binding[1])
        if not value.isascii() and (entry := self.cache.get(name)) and not surely_defined(value):
            return merge(value, entry[0])
        return value

    def may_be_set(self, name: str) -> bool:
        """Whether a name that we have no value for may have one all the same."""
        return bool(self.is_blurred(name)) or may_be_set_by_cmake(name)

    def text(self, name: str) -> str:
        return self.get(name) or ""

    def is_true(self, name: str) -> bool | None:
        return truth(self.get(name))

    def is_true_unless_set(self, name: str) -> bool | None:
        """For a switch that is on by default: one that may have been turned off is unknown."""
        value = self.get(name)
        return value is None or truth(value) or (False if known(value) else None)

    def binding(self, name: str) -> Binding | None:
        return self.scope.find(name) or self.cache.get(name)

    def read(self, table: Table, name: str) -> str | None:
        binding = table.find(name)
        if binding is None:
            return None
        self.reads.append(binding[1])
        return binding[0]

    def visible(self) -> Iterator[tuple[str, Binding]]:
        names = {**self.cache, **{name: each for name, each in self.scope.flattened().items() if each}}
        return ((name, binding) for name, binding in names.items() if binding)

    # Writing

    def store(self, table: Table, name: str, binding: Binding | None) -> None:
        undo = self._undo
        if undo is not None and table.born < self._branch_start and (id(table), name) not in undo:
            undo[id(table), name] = table, name, table.get(name, ABSENT)
        table[name] = binding

    def assign(self, table: Table, name: str, value: str | None, label: str | None = None) -> None:
        """Gives `name` a value, or none, on behalf of the current command. `label` is its name in a trace."""
        if value is None:
            self.store(table, name, None)
            return
        old = table.get(name)
        if len(value) > 1000:
            self._weigh(value)
            if old and len(old[0]) > 500 and value.startswith(old[0]):  # keeps the notes of a growing list linear
                inputs = [note for note in self.reads if note is not old[1]]
                self.store(table, name, (value, Note(label, value[len(old[0]) :], self.site, inputs, old[1], True)))
                return
        self.store(table, name, (value, Note(label, value, self.site, self.reads, old[1] if old else None)))

    def extend(self, table: Table, name: str, added: str, front: bool = False) -> None:
        """Adds items to a property."""
        if not added:
            return
        old = table.get(name)
        value = added if not old or not old[0] else f"{added};{old[0]}" if front else f"{old[0]};{added}"
        self._weigh(value, 8192)
        self.store(table, name, (value, Note(None, added, self.site, self.reads, old[1] if old else None, True)))

    def _weigh(self, value: str, step: int = 1024) -> None:
        self.spend(len(value) // step)
        if len(value) > limits.VALUE_LENGTH:
            raise LimitReached(f"a value grows past {limits.VALUE_LENGTH >> 20} MB")

    def set(self, name: str, value: str | None, table: Table | None = None) -> None:
        table = self.scope if table is None else table
        if value in (OPAQUE, SOME_FILES) and isinstance(self.site, Call):
            self.unknown_results[self.site, name] += 1
            value = self.real_results.get((self.site, name), value)
        if name.isascii() or known(name):
            self.assign(table, name, value, name)
            return
        for each in split(name):
            if OPAQUE not in each:
                self.assign(table, bare(each), merge(table.value(bare(each)), value), bare(each))
            elif pieces := [re.escape(piece) for piece in bare(each).split(OPAQUE)]:
                self.blur(".*".join(pieces), existing=any(pieces))

    def set_all(self, values: dict[str, str | None]) -> None:
        for name, value in values.items():
            self.set(name, value)

    def set_in_parent(self, name: str, value: str | None) -> None:
        if self.parent_scope is None:
            return
        if name not in self.scope and (self.scope.outer is not None):
            self.store(self.scope, name, self.scope.find(name))  # this scope keeps what it saw
        self.set(name, value, self.parent_scope)

    def set_cache(self, name: str, value: str | None, kind: str = "INTERNAL") -> None:
        self.set(name, value, self.cache)
        self.cache_types[name] = kind

    def cache_default(self, name: str, value: str, kind: str = "STRING") -> None:
        """Makes a cache entry unless there is one."""
        old = self.cache.value(name)
        if old is None:
            self.set_cache(name, value, kind)
        elif not surely_defined(old):
            self.set_cache(name, merge(old, value), kind)
        self.names_read.add(name)

    def builtin(self, name: str, value: str) -> None:
        self.store(self.scope, name, (value, Note(name, value, DEFAULT)))

    @property
    def blurs_everything(self) -> bool:
        return ".*" in self.blurred

    def blur(self, pattern: str, existing: bool = True) -> None:
        """Something that was not read may have set the names that match. It is taken to leave CMake's own alone."""
        if pattern not in self.blurred:
            self.blurred.append(pattern)
            matches = re.compile(f"(?!(?:{PLATFORM_NAMES})$)(?:{'|'.join(self.blurred)})").fullmatch
            self.is_blurred = matches
        if existing:
            fits = re.compile(f"(?!(?:{PLATFORM_NAMES})$)(?:{pattern})").fullmatch
            for name in list(filter(fits, self.scope.flattened())):
                self.assign(self.scope, name, OPAQUE, name)

    # Branching

    def fork(self, *paths: Callable[[], int]) -> int:
        """Takes each path from the same state, and leaves what any of them may have done. Returns their ways on."""
        outer, outer_start = self._undo, self._branch_start
        outcomes: list[Changes] = []
        flow = 0
        self.doubt += 1
        try:
            for path in paths:
                undo: Changes = {}
                self._clock += 1
                self._undo, self._branch_start = undo, self._clock
                try:
                    flow |= path()
                    outcomes.append({key: (table, name, table[name]) for key, (table, name, _) in undo.items()})
                except DeadEnd:
                    pass
                for table, name, old in undo.values():
                    if old is ABSENT:
                        del table[name]
                    else:
                        table[name] = old
        finally:
            self.doubt -= 1
            self._undo, self._branch_start = outer, outer_start
        if not outcomes and self.doubt:
            raise DeadEnd
        changed = {key: place for outcome in outcomes for key, place in outcome.items()}
        for key, (table, name, _) in changed.items():
            before = table.find(name)
            sides = [outcome[key][2] if key in outcome else before for outcome in outcomes]
            self.store(table, name, self._merged(sides, before))
        return flow or 1

    def _merged(self, sides: list[Binding | None], before: Binding | None) -> Binding | None:
        result = sides[0]
        for side in sides[1:]:
            if side is result:
                continue
            newer, older = (side, result) if side and (result is before or not result) else (result, side)
            assert newer
            value = condensed(merge(older[0] if older else None, newer[0]))
            self._weigh(value, 512)
            result = (value, newer[1])
        return result

    def widen(self, path: Callable[[], int]) -> int:
        """Takes a path that may run any number of times: what a second round changes again is unknown."""

        def again() -> int:
            result = path()
            for table, name, old in list((self._undo or {}).values()):
                new = table[name]
                is_open = not new or OPAQUE in split(bare(new[0]))
                if (
                    new
                    and not is_open
                    and (old is ABSENT or not old or set(split(bare(new[0]))) - set(split(bare(old[0]))))
                ):
                    table[name] = f"{new[0]};{POSSIBLE}{OPAQUE}", new[1]
            return result

        # The rounds of an enclosing one serve as its first, or nested loops would double the work at each level.
        was_widening, self._widening = self._widening, True
        try:
            return (0 if was_widening else self.fork(path, lambda: 1)) | self.fork(again, lambda: 1)
        finally:
            self._widening = was_widening
