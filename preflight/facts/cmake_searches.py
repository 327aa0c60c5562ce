"""What CMake looked for, and did or did not find."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.base import Facts, fact
from preflight.facts.cmake_settings import Variable
from preflight.facts.context import Context
from preflight.facts.installing import install_command
from preflight.model import Origin
from preflight.probes.prefixes import holds, prefixes_holding

if TYPE_CHECKING:
    from preflight.cmake.records import Query, Search
    from preflight.cmake.run import Run

_PLACES_SHOWN = 6
_HINTS_TRIED = 12


def _letters(name: str) -> str:
    return re.sub(r"[^a-z0-9]", "", name.lower().removesuffix("toolkit").removesuffix(".h")).removeprefix("lib")


class FailedSearch(Facts):
    """A search that is certainly made and certainly fails. It prints as the name that it looks for."""

    def __init__(self, context: Context, run: Run, search: Search) -> None:
        self._context, self._run, self.search = context, run, search

    @property
    def origin(self) -> Origin:
        return self.search.origin

    def __str__(self) -> str:
        return self.search.name

    @fact
    def kind(self) -> str:
        """`package`, `library`, `program`, `header`, `module` (of pkg-config) or `import` (of Python)."""
        return self.search.kind

    @fact
    def name(self) -> str:
        """What it looks for."""
        return self.search.name

    @fact
    def required(self) -> bool:
        """Whether CMake stops without it."""
        return self.search.required

    @fact
    def guarded(self) -> bool:
        """Whether the project stops without it, with a message of its own."""
        return self.search.guarded

    @fact
    def variable(self) -> str | None:
        """The variable that would point it at a copy."""
        return self.search.variable

    @fact
    def wanted(self) -> str:
        """The version that is asked for. It may be empty."""
        return self.search.wanted

    @fact
    def refused(self) -> list[str]:
        """The copies that were turned down, each as its version and its place."""
        copies: dict[str, str] = {}  # links lead a search to one copy many times
        for path, version in self.search.refused:
            copies.setdefault(self._context.host.real(path), f"{version or 'an unknown version'} at {path}")
        return [*copies.values()]

    @fact
    def reason(self) -> str:
        """Why it fails, where there is more to say than that nothing was found. It may be empty."""
        return self.search.reason

    @fact
    def looked_in(self) -> list[str]:
        """The first few places that it looked in."""
        places = list(dict.fromkeys(place for each in (self.search, *self.search.lacks) for place in each.looked_in))
        if self.search.kind != "program":  # CMake tries PATH's folders early, and they are the least likely
            places.sort(key=lambda place: place.endswith(("bin", "/shims")))
        more = len(places) - _PLACES_SHOWN
        return [*places[:_PLACES_SHOWN], f"{more} more folders"] if more > 1 else places

    @fact
    def asked_by(self) -> Variable | None:
        """The switch that the user turned on, that leads to this search, and that is named for what it looks for."""
        name = _letters(self.search.name)
        related = (each for each in self.search.asked_by if len(name) > 2 and name in _letters(each.name))
        return next((Variable(self._context, each) for each in related), None)

    @fact
    def has_substitute(self) -> bool:
        """Whether the project gets something of that name in another way: a later search, or a target of its own."""
        run, name = self._run, _letters(self.search.name)
        others = (
            *run.packages,
            *run.toolchains,
            *run.targets,
            *(key for _, key in run.local_targets),
            *run.found_names,
        )
        if any(name == _letters(each) or name in map(_letters, re.split(r"::|[_-]", each)[:1]) for each in others):
            return True
        # Much goes unread in a large project. Only a part that is named for it is taken to be a copy of its own.
        unread = (*run.provided, *run.blurred, *(path.removeprefix(run.top.source) for path, _ in run.unread_files))
        if run.may_hide(self.search.name) and any(name in _letters(each) for each in unread):
            raise Unknown(f"a part of the project that could not be read may supply {self.search.name}")
        return False

    @fact
    def prefixes(self) -> list[str]:
        """Prefixes on this machine, off the search path, that hold what it looks for."""
        wanted = tuple((each.kind, each.name) for each in self.search.lacks or [self.search])
        tried = [path for path, _ in self.search.refused]
        if self.search.kind == "package" and self.search.reason and not self.search.lacks:
            tried.append(f"{self._run.cache.value(self.search.variable or '')}/")  # the copy that turned itself down
        host = self._context.host
        near = (each for each in self._near_hints() if all(holds(host, each, *item) for item in wanted))
        found = dict.fromkeys((*near, *prefixes_holding(host, wanted)))
        return [each for each in found if not any(path.startswith(each + "/") for path in tried)]

    @fact
    def versioned_copy(self) -> str | None:
        """A library of that name, where it looked, whose file ends in a version so that the search passes it by."""
        if self.search.kind != "library":
            return None
        host, start = self._context.host, f"lib{self.search.name}.so."
        folders = (each for each in self.search.looked_in if not re.match(r"(?:/usr)?/lib", each))
        return next((f"{folder}/{name}" for folder in folders for name in host.entries_starting(folder, start)), None)

    def _near_hints(self) -> list[str]:
        """A hint that failed is often right but for its variable, its separator, or a level or two."""
        host, name = self._context.host, self.search.name
        variables = [f"{stem}_{end}" for stem in (name, name.upper()) for end in ("ROOT", "DIR", "HOME")]
        values = [each.value for each in self._run.command.definitions]
        values += [host.getenv(each) or "" for each in ("CMAKE_PREFIX_PATH", *variables)]
        paths = [path for value in values for path in re.split("[:;,]", value) if path.startswith("/")][:_HINTS_TRIED]
        around = dict.fromkeys(os.path.normpath(path + "/.." * up) for path in paths for up in range(4))
        return [each for each in around if each not in ("/", "/usr", "/usr/local")]

    @fact
    def install(self) -> str | None:
        """The command that installs it on this system, for the common ones."""
        names = (self.search.name, *(each.name for each in self.search.lacks))
        return next(filter(None, (install_command(self._context.host, name) for name in names)), None)


class FailedQuery(Facts):
    """A question that the configure asks of a tool, and that the tool refuses. It prints as the command."""

    def __init__(self, query: Query, is_linked: bool) -> None:
        self._query, self._is_linked = query, is_linked

    @property
    def origin(self) -> Origin:
        return self._query.origin

    def __str__(self) -> str:
        return self._query.command

    @fact
    def complaint(self) -> str:
        """The tool's first line of error."""
        return self._query.complaint

    @fact
    def output_variable(self) -> str:
        """The variable that was to hold the answer, and is left empty."""
        return self._query.output_variable

    @fact
    def is_linked(self) -> bool:
        """Whether a link that is certainly made is given that variable, itself or through a library of the build."""
        return self._is_linked
