"""Gives the compiler the packages' headers with which a source begins, without the source."""

from __future__ import annotations

import re
from collections.abc import Hashable
from itertools import takewhile

from preflight.facts.context import Context
from preflight.facts.dialect import Dialect
from preflight.facts.includes import header_flags
from preflight.facts.package_lines import is_of_a_package
from preflight.facts.scan.outside import faithful_reading
from preflight.facts.scan.spots import walk_of
from preflight.facts.scan.walk import Event
from preflight.probes import headers
from preflight.probes.witness import Outcome

_INCLUDE_GUARD = r"_(?:H|HPP|CUH)_*$"


def is_among_first(context: Context, most: int, purpose: str, key: Hashable) -> bool:
    """Whether a check still has room for this. Work that a slow probe has put off asks again, and keeps its place."""
    admitted = context.shared(_admitted, purpose)
    if len(admitted) < most:
        admitted.add(key)
    return key in admitted


def _admitted(context: Context, purpose: str) -> set[Hashable]:
    return set()


class PackageTrial:
    """It takes the `#include`s up to the first that is not certain, or that leads to no file."""

    def __init__(self, dialect: Dialect, source: str) -> None:
        self.walk = walk_of(dialect, source)
        named = (each for each in self.walk.events if each.kind == "include" and self.walk.complete)
        certain = takewhile(lambda each: each.certain and each.path and not each.blind, named)
        self.includes = [each for each in certain if is_of_a_package(dialect, each)]
        self.lines = tuple(self.walk.prelude[: self.includes[-1].prelude + 1]) if self.includes else ()
        self._dialect = dialect

    @property
    def paths(self) -> tuple[str, ...]:
        return tuple(dict.fromkeys(each.path for each in self.includes if each.path))

    @property
    def is_steered(self) -> bool:
        """Whether the project's files first define a macro that is named like the folder of an installed package."""
        setup = self.walk.setup
        names = (line.split()[1] for line in self.lines if line.startswith("#define"))
        stems = {name.partition("_")[0].lower() for name in names if not re.search(_INCLUDE_GUARD, name)}
        folders = (*setup.toolkit_folders, *setup.outside_folders)
        return any(
            setup.context.host.is_folder(f"{folder}/{stem}") for stem in sorted(stems - {""}) for folder in folders
        )

    def outcome(self, parse: bool) -> Outcome:
        dialect = self._dialect
        headers.exact_source(self.lines)
        host, command = dialect.context.host, dialect.native.command
        return headers.accepted(host, command, dialect.native.language, header_flags(dialect), self.lines, parse)

    def culprit(self, failed: Outcome) -> Event | None:
        """The `#include` that led to the error, if the build reads the headers up to there in the same way."""
        entered = re.search(r"from main:(\d+)", failed.log)
        shown = [place for place, line in enumerate(self.lines) if headers.is_safe(line)]
        found = next((each for each in self.includes if entered and each.prelude == shown[int(entered[1]) - 1]), None)
        folders = self.walk.setup.folders
        if found is None or not all(each.flag.certain and each.option != "-iquote" for each in folders):
            return None
        earlier = self.walk.up_to(found)
        earlier.prelude.append(self.lines[found.prelude])
        return found if faithful_reading(earlier, header_flags(self._dialect), may_stop=True) else None
