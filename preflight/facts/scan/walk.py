"""Walks through a source and the headers that it includes.

Two things are taken on trust. A header that is absent for good defines nothing: the compile fails there anyway, and
the later lines still deserve a look. A header outside the project, which is not entered, defines none of the macros
that conditions ask about: those are listed in `assumed`, so that the compiler can be asked before anything is blamed.
"""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Mapping
from copy import copy
from dataclasses import dataclass
from itertools import accumulate, takewhile
from typing import NamedTuple

from preflight.facts.scan.conditions import holds
from preflight.facts.scan.macros import UNDEFINED, UNSURE, Macro
from preflight.facts.scan.setup import Setup
from preflight.patterns import lazy_pattern
from preflight.probes.directives import ASSERTION, IF_REFUTED, Directive

_DEEPEST = 60
_HEADER = lazy_pattern(r'<([^>]+)>|"([^"]+)"')
_DEFINITION = lazy_pattern(r"(\w+)(\()?\s*(.*)", re.DOTALL)
_GUARD = lazy_pattern(r"!\s*defined\s*\(?\s*(\w+)\s*\)?")
_OF_THE_C_LIBRARY = lazy_pattern(r"_(?:STD|SYS_)[A-Z]+_H|_(?:INTTYPES|UNISTD|GETOPT|ENDIAN|DIRENT)_H|[a-z\d]+")
_FRAGMENTS = (".inc", ".inl", ".ipp", ".tpp", ".def")  # such a file may be included inside a template
_CHANGES_MACROS = ("GCC target", "GCC optimize", "pop_macro")  # pragmas

Prelude = tuple[str, ...]
LookUp = Callable[[str, Prelude], Macro | None]  # what the outside headers of a prelude make of a macro


class Budget:
    """How many more directives may be looked at. Opening a file for the first time costs as much as several."""

    OPENING = 25
    LINES_A_STEP = 10

    def __init__(self, steps: int) -> None:
        self.steps = steps


class Event(NamedTuple):
    """A line that is, or may be, reached."""

    kind: str  # include, error, uses, or pragma for an OpenMP region
    text: str  # the header's name, the message, or the name that is used
    file: str
    line: int
    source: str
    certain: bool
    assumed: frozenset[str]  # the macros that must really be undefined for `certain` to hold
    prelude: int  # how many lines of the walk's prelude come before it
    blind: bool  # whether something that could not be read comes before it
    lacking: bool  # whether an absent header comes before it
    path: str | None = None  # where the header was found
    quoted: bool = False

    @property
    def beside(self) -> str | None:
        return os.path.dirname(self.file) if self.quoted else None


class Place(NamedTuple):
    """Where a macro is defined."""

    file: str
    line: int
    events: int  # how many of the walk's come before it


@dataclass
class _Branch:
    """An open `#if`. `reached` is for the lines now being read, and `earlier` for any branch before them."""

    outer: bool | None
    assumed: frozenset[str]
    reached: bool | None = False
    earlier: bool | None = False


class Walk:
    """Sources that are walked one after another share macros, and each header is entered once: a quick survey.

    Only the events of a walk's first source are exact.
    """

    def __init__(
        self,
        setup: Setup,
        budget: Budget,
        enters: Callable[[Event], bool] | None = None,
        marks: Mapping[str, list[Directive]] | None = None,
    ) -> None:
        self.setup = setup
        self.events: list[Event] = []
        # The outside headers and the plain macros so far, as lines of a source.
        self.prelude = ["#include <cuda_runtime.h>"] if setup.dialect.host else []
        # None for a macro that has more than its one, certain `#define`.
        self.definitions: dict[str, Place | None] = {}
        self.complete = True  # False once the budget has left a header out
        self.unread = False  # whether a file was generated or unreadable
        self._budget = budget
        self._enters = enters  # which headers outside the project are entered too
        self._marks = marks or {}  # by file, further lines that are to become events
        self._look_up: LookUp | None = None
        self._macros = dict(setup.device_macros)
        self._rests_on: dict[str, frozenset[str]] = {}
        self._asked: set[str] = set()
        self._skipped_for: set[str] = set()  # the assumptions by which a header was left out, which may define anything
        self.entered: dict[str, bool] = {}  # the files, each with whether it is certain
        self._read_once: set[str] = set()  # the files with an include guard
        self._outside_headers = 0  # how many were included so far
        self._removed_after: dict[str, int] = {}  # that number at each macro's #undef
        self._blind = self._lacking = False
        self._source = self._file = ""

    def source(self, path: str, certain: bool = True) -> None:
        self._source, self._blind = path, False
        self._skipped_for.clear()
        for flag in () if self.entered else self.setup.forced:
            self._file = path
            named = len(flag.parts) == 2 and not flag.opaque and not self.setup.may_be_near(flag.parts[1])
            self._include(f'"{flag.parts[1]}"' if named else "", 1, flag.certain or None, frozenset(), 0)
        self._enter(path, certain or None, frozenset(), 0)

    def again(self, look_up: LookUp) -> Walk:
        """The walk of the last source once more, with the macros of outside headers known."""
        walk = Walk(self.setup, self._budget, self._enters, self._marks)
        walk._look_up = look_up
        walk.source(self._source)
        return walk

    def up_to(self, event: Event) -> Walk:
        """What it had included by then. The files and the macros remain those of the whole source."""
        earlier = copy(self)
        earlier.events, earlier.prelude = self.events[: self.events.index(event) + 1], self.prelude[: event.prelude]
        return earlier

    def may_define(self, name: str) -> bool:
        """Whether a flag, or a line that was walked, may have made a macro of the name."""
        return name in self._macros or name in self._rests_on or self.setup.macros.given(name) is not None

    def value_of(self, name: str) -> str | None:
        """That of a macro without parameters which the walked lines have certainly defined."""
        macro = self._macros.get(name)
        return macro.body if macro and macro.defined and not self._rests_on.get(name) else None

    def assumptions_of(self, name: str) -> frozenset[str]:
        """The macros that must be undefined for this one to be what it seems."""
        return self._rests_on.get(name, frozenset()).union(self._skipped_for)

    @property
    def is_blind(self) -> bool:
        """Whether the last source has met something that could not be read."""
        return self._blind or not self.complete

    @property
    def header_assumptions(self) -> set[str]:
        """The macros that must be undefined for the last source to include just the headers that it seems to."""
        return self._skipped_for.union(*(event.assumed for event in self.events if event.kind == "include"))

    @property
    def unsure_macros(self) -> set[str]:
        """The macros of the project of which the prelude may not tell the truth."""
        unsure = {name for name, macro in self._macros.items() if macro != UNDEFINED and macro.body is None}
        return unsure.union(self._rests_on)

    def _macro(self, name: str) -> Macro:
        self._asked.update(self._rests_on.get(name, ()))
        macro = self._macros.get(name) or self.setup.macros.initial(name)
        # An outside header may define it again. glibc raises a level of features, and libstdc++ removes these two.
        if macro and self._outside_headers > self._removed_after.get(name, 0):
            if name in self._removed_after and macro == UNDEFINED:
                macro = None
            elif name in ("min", "max"):
                return UNSURE
            elif macro.defined and name.endswith("_SOURCE"):
                return Macro(True)
        if macro is None and self._look_up and not self._blind:
            macro = self._look_up(name, tuple(dict.fromkeys(self.prelude)))
        if macro is None:
            self._asked.update((name, *self._skipped_for))
        return macro or (UNSURE if self._blind else UNDEFINED)

    def is_defined(self, name: str) -> bool | None:
        return self._macro(name).defined

    def body(self, name: str) -> str | None:
        return self._macro(name).body

    def has_include(self, header: str) -> bool | None:
        return self.setup.has_include(header[1:-1], os.path.dirname(self._file) if header[0] == '"' else None)

    def _enter(self, path: str, reached: bool | None, assumed: frozenset[str], depth: int) -> None:
        reading = self.setup.reading
        if depth and (self._budget.steps <= 0 or depth > _DEEPEST):
            self.complete = False
            return
        is_new = path not in reading.parsed
        lines = reading.directives(path)
        if is_new:
            self._budget.steps -= Budget.OPENING + (lines[-1].line // Budget.LINES_A_STEP if lines else 0)
        if lines is None:
            self.unread = True
            self._go_blind()
            return
        guarded = _guard(lines)
        if guarded or _has_pragma_once(lines):
            self._read_once.add(path)
        if path in self._marks:
            lines = tuple(sorted((*lines, *self._marks[path]), key=lambda each: each.line))
        self._budget.steps -= len(lines)
        self.entered[path] = bool(reached)
        branches = [_Branch(reached, assumed, reached)]
        for index, (kind, argument, line) in enumerate(lines):
            self._file, branch = path, branches[-1]
            if kind.startswith("if"):
                branches.append(_Branch(branch.reached, branch.assumed))
                is_guard = index == 0 and guarded is not None and not self._may_be_set(guarded)
                self._choose(branches[-1], "else" if is_guard else kind, argument)
            elif kind.startswith("el") and len(branches) > 1:
                # Before C23 a strict compiler does not know #elifdef.
                self._choose(branch, "else" if kind == "else" else "if", argument if kind == "elif" else "?")
            elif kind == "endif" and len(branches) > 1:
                branches.pop()
            elif branch.reached is False:
                if kind in ("define", "undef") and branch.assumed:
                    self._rest(argument, branch.assumed)
                elif kind == "include":
                    self._skipped_for |= branch.assumed
            elif kind in ("define", "undef"):
                self._define(kind, argument, line, branch)
            elif kind in ("include", "import"):
                self._include(argument, line, branch.reached, branch.assumed, depth)
            elif kind in ("error", "uses") or argument.startswith("omp parallel"):
                self.events.append(self._event(kind, argument, line, branch.reached, branch.assumed))
            elif kind == "include_next" or argument.startswith(_CHANGES_MACROS):
                self._macros.update(dict.fromkeys(re.findall(r'pop_macro ?\( ?"(\w+)', argument), UNSURE))
                self._go_blind()

    def _may_be_set(self, name: str) -> bool:
        if self._outside_headers and _OF_THE_C_LIBRARY.fullmatch(name):
            return True
        return (self._macros.get(name) or self.setup.macros.given(name) or UNDEFINED).defined is True

    def _choose(self, branch: _Branch, kind: str, argument: str) -> None:
        if branch.outer is False or branch.earlier:
            branch.reached = False
            return
        self._asked = set()
        if kind in ("ifdef", "ifndef"):
            defined = self.is_defined(argument) if argument.isidentifier() else None
            value = None if defined is None else defined == (kind == "ifdef")
        elif kind == IF_REFUTED:
            value = holds(argument, self, is_code=True) is False and not self.may_define(ASSERTION)
            value = value and not self._file.endswith(_FRAGMENTS)
        else:
            value = kind == "else" or holds(argument, self)
        if self._asked:
            branch.assumed |= self._asked
        branch.reached = value and (True if branch.outer and branch.earlier is False else None)
        if value is None or value:
            branch.earlier = value

    def _rest(self, definition: str, assumed: frozenset[str]) -> None:
        """Notes that a macro's state depends on these assumptions."""
        if found := _DEFINITION.match(definition):
            self._rests_on[found[1]] = assumed | self._rests_on.get(found[1], frozenset())

    def _define(self, kind: str, argument: str, line: int, branch: _Branch) -> None:
        found = _DEFINITION.match(argument)
        if not found:
            return
        name, bracket, body = found.groups()
        macro = UNDEFINED if kind == "undef" else Macro(True, None if bracket else body)
        self._macros[name] = macro if branch.reached or self._macros.get(name) == macro else UNSURE
        is_only = kind == "define" and branch.reached and name not in self.definitions
        self.definitions[name] = Place(self._file, line, len(self.events)) if is_only else None
        if kind == "undef":
            self._removed_after[name] = self._outside_headers
        else:
            self._removed_after.pop(name, None)
        if branch.assumed:
            self._rest(name, branch.assumed)
        if branch.reached and not bracket:
            self.prelude.append(f"#{kind} {name} {body}")

    def _include(self, argument: str, line: int, reached: bool | None, assumed: frozenset[str], depth: int) -> None:
        header = _HEADER.match(argument)
        if not header:
            self._go_blind()
            return
        name, quoted = header[1] or header[2], header[2] is not None
        beside = self._file.rpartition("/")[0] if quoted else None
        path = self.setup.find(name, beside)
        event = self._event("include", name, line, reached, assumed, path, quoted)
        self.events.append(event)
        context = self.setup.context
        if path is None:
            self._blind = self._blind or self.setup.may_be_supplied(name, beside)
            self._lacking = self._lacking or bool(reached)
        elif not context.host.in_project(path) and not (self._enters and self._enters(event)):
            self.prelude.append(f"#include <{path if quoted and not self.setup.find(name, None) else name}>")
            self._outside_headers += 1
        elif path not in self.entered or (reached and not self.entered[path]):
            self._enter(path, reached, assumed, depth + 1)
        elif path not in self._read_once and self._changes_macros(path):
            self._go_blind()

    def _changes_macros(self, path: str) -> bool:
        lines = self.setup.reading.directives(path) or ()
        may_choose = any(each.kind.startswith("if") for each in lines)  # other headers, this time
        return any(each.kind in ("define", "undef") or (may_choose and each.kind == "include") for each in lines)

    def _go_blind(self) -> None:
        """Anything may have been defined here."""
        self._blind = True
        self._macros = {name: macro for name, macro in self._macros.items() if macro != UNDEFINED}

    def _event(
        self,
        kind: str,
        text: str,
        line: int,
        reached: bool | None,
        assumed: frozenset[str],
        path: str | None = None,
        quoted: bool = False,
    ) -> Event:
        state = len(self.prelude), self._blind, self._lacking
        return Event(kind, text, self._file, line, self._source, bool(reached), assumed, *state, path, quoted)


def _guard(lines: tuple[Directive, ...]) -> str | None:
    """The macro of the file's include guard."""
    if len(lines) < 3 or lines[1].kind != "define" or lines[-1].kind != "endif":
        return None
    tested = _GUARD.fullmatch(lines[0].argument) if lines[0].kind == "if" else None
    name = lines[0].argument if lines[0].kind == "ifndef" else tested[1] if tested else None
    if lines[1].argument not in (name, f"{name} 1") or lines[2].kind == "endif":
        return None
    # A library in one header has its implementation after the guard.
    depths = accumulate(each.kind.startswith("if") - (each.kind == "endif") for each in lines[:-1])
    return name if all(depths) else None


def _has_pragma_once(lines: tuple[Directive, ...]) -> bool:
    opening = takewhile(lambda each: not each.kind.startswith("if"), lines[:8])
    return ("pragma", "once") in (each[:2] for each in opening)
