"""What the sources of a group include."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Collection
from contextlib import suppress
from functools import cached_property

from preflight.errors import Unknown
from preflight.facts.base import Facts, Partial, fact
from preflight.facts.context import Context
from preflight.facts.dialect import Dialect
from preflight.facts.scan.macros import UNDEFINED, Macro
from preflight.facts.scan.outside import faithful_reading
from preflight.facts.scan.setup import Setup, setup_of
from preflight.facts.scan.walk import Budget, Event, Prelude, Walk
from preflight.model import Origin
from preflight.probes import headers

# In directives. The first is for all the groups that a rule asks about, and the second for all confirmations.
_LISTING_STEPS = 150_000
_EXACT_STEPS = 200_000
_MOST_SOURCES = 400
_VERSION_MACRO = r"VERSION|MAJOR|MINOR|_VER$|^__cpp_lib_"


class Line(Facts):
    """A line of a source, or of a header that it includes."""

    def __init__(self, dialect: Dialect, event: Event) -> None:
        self.dialect = dialect
        self.event = event
        self.setup = setup_of(dialect)

    @property
    def origin(self) -> Origin:
        return Origin("file", self.event.file, self.event.line)

    def __str__(self) -> str:
        return self.event.text

    @fact
    def text(self) -> str:
        """What follows the directive: a header's name, or the message of an `#error`."""
        return self.event.text

    @fact
    def file(self) -> str:
        """The file that holds the line, relative to the project if it is inside."""
        source = self.dialect.context.build.source
        return self.event.file.removeprefix(source.rstrip("/") + "/")

    @fact
    def certain(self) -> bool:
        """Whether it is sure to be compiled: every `#if` on the way to it is decided by macros that are known."""
        if self.exact is None or not self.exact.certain:
            return False
        # The C++ library's headers take most of the time, and seldom define what a condition asks about.
        light = tuple(line for line in self.prelude if "." in line or not line.startswith("#include"))
        with suppress(Unknown):
            if light != self.prelude and not self._is_reached(self.exact.assumed, light, lambda earlier: light):
                return False
        return self._is_reached(self.exact.assumed, self.prelude, lambda earlier: earlier)

    def _is_reached(
        self, assumed: frozenset[str], prelude: Prelude, at_condition: Callable[[Prelude], Prelude]
    ) -> bool:
        """Whether the line is still certain once the compiler has told what the outside headers define."""
        defined = self._defined_outside(assumed, prelude)
        if not defined or self.setup.doubt:
            return not defined

        def look_up(name: str, earlier: Prelude) -> Macro | None:
            if name not in defined:
                return None
            value = self._defined_outside(assumed, at_condition(earlier)).get(name)
            return UNDEFINED if value is None else Macro(True, value)

        informed = self.walk.again(look_up)
        is_reached = any(
            event.certain and not self._defined_outside(event.assumed, prelude)
            for event in informed.events
            if informed.complete and event[:4] == self.event[:4]
        )
        # A library's other macros may depend on definitions that we cannot pass on, but its version does not.
        return is_reached and (all(re.search(_VERSION_MACRO, name) for name in defined) or self._is_shown_faithfully)

    @property
    def _is_shown_faithfully(self) -> bool:
        includes = (event for event in self.walk.events if event.kind == "include")
        if self.dialect.language == "CUDA" or not all(event.certain for event in includes):
            return False
        return faithful_reading(self.walk, self.header_flags) is not None

    def _defined_outside(self, names: Collection[str], prelude: Prelude) -> dict[str, str]:
        if not names or not any(line.startswith("#include") for line in prelude):
            return {}
        host, native = self.dialect.context.host, self.dialect.native
        asked = tuple(sorted(names))
        found = headers.values(host, native.command, native.language, self.header_flags, prelude, asked)
        if self.dialect.host and not found:  # a header may define it only for nvcc
            flags = (*self.header_flags, "-D__NVCC__", "-D__CUDACC__")
            with suppress(Unknown):
                return headers.values(host, native.command, native.language, flags, prelude, asked)
        return found

    @fact
    def follows_missing_header(self) -> bool:
        """Whether it is reached only if a header that is missing would not have defined some macro."""
        return self.exact is not None and self.exact.lacking and bool(self.exact.assumed)

    @fact
    def may_be_rewritten(self) -> bool:
        """Whether configuring or building may change the file that holds it."""
        return self.dialect.context.may_appear(self.event.file)

    @cached_property
    def exact(self) -> Event | None:
        """The same line in a walk of its source alone."""
        same = (event for event in self.walk.events if event[:4] == self.event[:4])
        return max(same, key=lambda event: event.certain, default=None)

    @property
    def walk(self) -> Walk:
        listed = any(word.certain and word.text == self.event.source for word in self.dialect.group.sources)
        walk = self.dialect.context.shared(_exact_walk, self.setup, self.event.source, listed)
        if not walk.complete:
            raise Unknown(f"not all that {self.event.source} includes could be read")
        return walk

    @property
    def prelude(self) -> Prelude:
        return tuple(dict.fromkeys(self.walk.prelude[: self.exact.prelude] if self.exact else ()))

    @property
    def header_flags(self) -> tuple[str, ...]:
        return header_flags(self.dialect)


def header_flags(dialect: Dialect) -> tuple[str, ...]:
    """The flags with which the compiler reads outside headers as it does in the build."""
    setup = setup_of(dialect)
    toolkit = (f"-isystem{folder}" for folder in setup.toolkit_folders)
    return (*setup.macros.flags, *toolkit, *dialect.certain_flags(("-D", "-U", "-I", "-isystem", "-idirafter")))


class Include(Line):
    """An `#include` line that is or may be reached. It prints as the header's name."""

    @fact
    def name(self) -> str:
        """The name between the brackets or quotes."""
        return self.event.text

    @fact
    def path(self) -> str | None:
        """The file that it names, or None if no known include folder holds it."""
        return self.event.path

    @fact
    def folder(self) -> str | None:
        """The folder in which the name was found."""
        path, name = self.event.path, os.path.normpath(self.event.text)
        return path.removesuffix("/" + name) if path and path.endswith("/" + name) else path and os.path.dirname(path)

    @fact
    def in_project(self) -> bool:
        """Whether the header is a file of the project."""
        return self.event.path is not None and self.dialect.context.host.in_project(self.event.path)


def includes_of(dialect: Dialect) -> list[Include]:
    """One for each header that the sources name, or that the project's headers name for them."""
    budget = dialect.context.shared(budget_for, "listing", _LISTING_STEPS)
    walk = Walk(setup_of(dialect), budget)
    sources = [word for word in dialect.group.sources if not word.opaque][:_MOST_SOURCES]
    for word in sources:
        walk.source(word.text, word.certain)
    best: dict[tuple[str, str | None], Event] = {}
    for event in sorted(walk.events, key=lambda event: (not event.certain, len(event.assumed))):
        if event.kind == "include":
            best.setdefault((event.text, event.path), event)
    found = [Include(dialect, event) for event in best.values()]
    if walk.complete and not walk.unread and len(sources) == len(dialect.group.sources):
        return found
    return Partial(found, f"not all the sources and headers of {dialect} were read")


def budget_for(context: Context, purpose: str, steps: int) -> Budget:
    return Budget(steps)


def _exact_walk(context: Context, setup: Setup, source: str, certain: bool) -> Walk:
    walk = Walk(setup, context.shared(budget_for, "exact", _EXACT_STEPS))
    walk.source(source, certain)
    return walk
