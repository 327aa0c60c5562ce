"""Finds pieces of code in a group's sources and headers, and tells whether the compiler certainly meets them."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from preflight.facts.base import fact
from preflight.facts.dialect import Dialect
from preflight.facts.includes import Line, budget_for
from preflight.facts.package_lines import is_of_a_package
from preflight.facts.scan.functions import bare_code, enclosing_calls, template_at, without_comments
from preflight.facts.scan.setup import setup_of
from preflight.facts.scan.survey import surveyed
from preflight.facts.scan.walk import Budget, Event, Walk
from preflight.host.files import is_within
from preflight.probes.directives import Directive

# For each purpose in the whole build: characters of source, and directives.
_TEXT, _STEPS = 400_000, 10_000
_MOST_MARKS = 50

# From a file's bare code to the pieces that matter: each with its place, and the name or keyword that is used there.
Finder = Callable[[str], Iterable[tuple[int, str]]]


class Text(NamedTuple):
    path: str
    source: str  # the file itself, or a source that includes it
    text: str
    macros: tuple[tuple[str, int], ...] = ()  # those that are expanded in it, each with the line of its first use


class Sighting(NamedTuple):
    event: Event
    walk: Walk
    enclosing: tuple[str, ...] = ()  # the calls among whose arguments it stands
    macros: frozenset[str] = frozenset()  # those that were expanded up to its line


class Spot(Line):
    """A piece of code in a source or in a header of the project. It prints as the name or keyword that it uses."""

    def __init__(self, dialect: Dialect, sighting: Sighting) -> None:
        super().__init__(dialect, sighting.event)
        self._sighting = sighting

    @property
    def walk(self) -> Walk:
        return self._sighting.walk

    @fact
    def may_be_supplied(self) -> bool:
        """Whether the source, a header or a flag may give the name a meaning of its own, or drop the code."""
        name = re.escape(self.event.text)
        as_type = rf"\b(?:struct|class|using|(?<!using )namespace)\s+{name}\b"
        as_pointer = rf"(?:\bauto\b[\s&*]*|\(\s*\*\s*){name}\s*[=)]"
        as_function = rf"\b(?!return|else)\w+(?:\s+|[&*]\s+){name}\s*\("
        return self.has_unseen_headers or self.is_redefined or self.files_hold(f"{as_type}|{as_function}|{as_pointer}")

    @property
    def has_unseen_headers(self) -> bool:
        includes = (event for event in self.walk.events if event.kind == "include")
        return bool(self.event.blind or self.event.lacking or self.setup.doubt or any(map(self._is_foreign, includes)))

    @fact
    def is_redefined(self) -> bool:
        """Whether the name, or a call around it, may be a macro of the project or of the flags."""
        names = (self.event.text, *self._sighting.enclosing)
        return any(self.walk.may_define(name) for name in names)

    @property
    def is_redefined_outside(self) -> bool:
        """The same for the macros of the headers outside the project, which the compiler is asked about."""
        return bool(self._defined_outside({self.event.text, *self._sighting.enclosing}, self.prelude))

    @property
    def may_expand_otherwise(self) -> bool:
        """Whether a macro that was expanded to show it is defined only later, or by an outside header too."""
        walk, macros = self.walk, self._sighting.macros
        if not macros:
            return False
        places = [walk.definitions.get(name) for name in macros]
        if not all(each and each.events <= walk.events.index(self.event) for each in places):
            return True
        prelude = tuple(line for line in self.prelude if line.split()[1] not in macros)
        return bool(self._defined_outside(macros.union(*map(walk.assumptions_of, macros)), prelude))

    def files_hold(self, pattern: str) -> bool:
        """Whether it is found in the source, or in a header of the project that the source includes."""
        return any(re.search(pattern, text) for text in texts_of(self.walk))

    def _is_foreign(self, event: Event) -> bool:
        path = event.path or ""
        toolkit = (*self.setup.toolkit_folders, *filter(None, [self.setup.cuda_runtime_folder]))
        return (
            bool(path) and not any(is_within(path, each) for each in toolkit) and is_of_a_package(self.dialect, event)
        )


def texts_of(walk: Walk) -> list[str]:
    host = walk.setup.context.host
    return [without_comments(host.text(path) or "") for path in walk.entered if host.in_project(path)]


def text_allowance(dialect: Dialect, purpose: str) -> Budget:
    return dialect.context.shared(budget_for, f"text for {purpose}", _TEXT)


def own_texts(dialect: Dialect, purpose: str, wanted: Callable[[str], bool] = bool) -> Iterator[Text]:
    """The wanted sources that are certainly compiled, and then their headers, as far as the purpose's budget goes."""
    context = dialect.context
    allowance = text_allowance(dialect, purpose)
    if allowance.steps <= 0:
        return
    sources = {word.text: word.text for word in dialect.group.sources if word.certain and wanted(word.text)}
    events = (event for event in surveyed(dialect) if event.certain and event.source in sources) if sources else ()
    headers = {event.path: event.source for event in events if event.path and context.host.in_project(event.path)}
    for path, source in (sources | headers).items():
        if allowance.steps > 0 and context.host.in_project(path):
            text = context.host.text(path) or ""
            if len(text) <= _TEXT:  # a longer one is generated, and must not use up the others' share
                allowance.steps -= len(text)
                yield Text(path, source, text)


def walk_of(dialect: Dialect, source: str, marks: dict[str, list[Directive]] | None = None) -> Walk:
    walk = Walk(setup_of(dialect), dialect.context.shared(budget_for, "spots", _STEPS), marks=marks)
    walk.source(source)
    return walk


def sightings(dialect: Dialect, text: Text, finder: Finder) -> list[Sighting]:
    """What the finder finds on lines that the source's conditions leave in."""
    code = bare_code(text.text)
    places = {
        Directive("uses", name, code.count("\n", 0, place) + 1): place
        for place, name in islice(finder(code), _MOST_MARKS)
    }
    if not places or dialect.context.may_appear(text.path):
        return []
    walk = walk_of(dialect, text.source, {text.path: list(places)})
    reached = (event for event in walk.events if walk.complete and event.certain and event.file == text.path)
    marked = ((event, places.get(Directive(event.kind, event.text, event.line))) for event in reached)
    met = ((event, place) for event, place in marked if place is not None)
    return [
        Sighting(event, walk, enclosing_calls(code, place), frozenset(x for x, at in text.macros if at <= event.line))
        for event, place in met
        if not _is_overloaded(walk, text.path, template_at(code, place))
    ]


def _is_overloaded(walk: Walk, path: str, template: str | None) -> bool:
    """Whether another file has a function of that name, which a call may mean instead."""
    host = walk.setup.context.host
    others = (host.text(each) or "" for each in walk.entered if each != path) if template else ()
    return any(re.search(rf"\w(?<!return)[ &*]+{template}\s*\((?:[^;]*\{{|[^;{{}}]*\);)", text) for text in others)
