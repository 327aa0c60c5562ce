"""Headers that lie where a source looks for them, but that no rule brings into Bazel's sandbox."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.base import fact
from preflight.facts.context import Context
from preflight.facts.dialect import Dialect
from preflight.facts.includes import Include
from preflight.facts.scan.setup import Folder, setup_of
from preflight.facts.scan.spots import texts_of
from preflight.facts.scan.survey import surveyed
from preflight.facts.scan.walk import Event
from preflight.host.files import is_within
from preflight.model import DEFAULT, Word
from preflight.probes.directives import find_header

if TYPE_CHECKING:
    from preflight.bazel import Reading
    from preflight.bazel.packages import Rule

_PLAIN_FOLDERS = ("-I", "-isystem", "-iquote")


def is_of_a_repository(flag: Word) -> bool:
    """Whether Bazel gives this include folder as a relative path, so that it holds only what is declared."""
    return flag.origin == DEFAULT or flag.origin.name in ("includes", "strip_include_prefix")


class UndeclaredHeader(Include):
    """An `#include` of a file that is not declared for the target that reads it. It prints as the header's name."""

    def __init__(self, dialect: Dialect, event: Event, reading: Reading) -> None:
        super().__init__(dialect, event)
        self._reading = reading

    @fact
    def user(self) -> str:
        """The label of the target that is compiled."""
        return self.dialect.target.name

    @fact
    def is_in_workspace(self) -> bool:
        """Whether it lies below the workspace's top folder."""
        return is_within(self.event.path or "", self.dialect.context.build.source)

    @fact
    def owner(self) -> str | None:
        """The label of a library that has it in `hdrs`, in the package where it lies."""
        graph = self._reading.graph
        files, path = graph.packages.files, self.event.path or ""
        pattern = graph.packages.pattern(os.path.relpath(path, files.host.cwd), DEFAULT)
        package = graph.packages.get(pattern.label) if self.is_in_workspace else None
        edges = ((rule, edge) for rule in (package.rules.values() if package else ()) for edge in graph.edges(rule))
        return next((str(rule.label) for rule, e in edges if e.attribute == "hdrs" and e.label == pattern.label), None)

    @property
    def is_only_copy(self) -> bool:
        """Whether the compiler has no other of this name to take, and the source cannot tell that it is absent."""
        flags = (flag for flag in self.dialect.native_flags if flag.word.origin != DEFAULT)
        moving = (flag for flag in flags if flag.could_start(("-I", "-i", "--", "-B", "-stdlib", "-target")))
        if any(flag.opaque or not flag.text.startswith(_PLAIN_FOLDERS) for flag in moving):
            return False
        host, folder = self.dialect.context.host, os.path.dirname(self.event.path or "")
        if host.real(folder) != folder:  # Bazel's glob() follows a link, and ours does not
            return False
        given = (each.path for each in self.setup.folders if not self._is_sandboxed(each))
        outside = (*(path for path in given if not host.in_project(path)), *self.setup.system_folders)
        if os.path.isabs(self.event.text) or find_header(host, self.event.text, outside):
            return False
        return not any("__has_include" in text for text in texts_of(self.walk))

    def _is_sandboxed(self, folder: Folder) -> bool:
        return is_of_a_repository(folder.flag.word) and is_within(self.event.path or "", folder.path)


def _needs_declaring(dialect: Dialect, event: Event, path: str) -> bool:
    """Whether it is the project's, or the project takes it from a local repository."""
    host = dialect.context.host
    if host.in_project(path) or not host.in_project(event.file):
        return host.in_project(path)
    setup = setup_of(dialect)
    folders = (each.path for each in setup.folders if is_of_a_repository(each.flag.word))
    is_supplied = any(os.path.join(folder, event.text) == path for folder in folders)
    return is_supplied and not find_header(host, event.text, setup.system_folders)


def undeclared_headers(context: Context, reading: Reading) -> Iterator[UndeclaredHeader]:
    """At most one for each group."""
    from preflight.bazel.sandbox import Sandbox

    sandbox = Sandbox(reading.graph, reading.options)
    rules: dict[str, Rule] = {str(node.rule.label): node.rule for node in reading.graph.built}

    def first_lacking(dialect: Dialect, events: list[Event]) -> Event | None:
        found = {each: each.path for each in events if each.kind == "include" and each.path}
        paths = {each: path for each, path in found.items() if _needs_declaring(dialect, each, path)}
        lacking = sandbox.lacks(rules[dialect.target.name], set(paths.values()))
        return next((each for each, path in paths.items() if os.path.basename(path) in lacking), None)

    for target in context.build.targets:
        for group in (each for each in target.groups if target.built and not each.host):
            dialect = Dialect(context, target, group)
            with suppress(Unknown):  # header-not-found says what was not read
                suspect = first_lacking(dialect, surveyed(dialect))
                # What follows the first one is read otherwise without it.
                first = suspect and first_lacking(dialect, Include(dialect, suspect).walk.events)
                if first and (header := UndeclaredHeader(dialect, first, reading)).is_only_copy:
                    yield header


def indirect_headers(context: Context, reading: Reading) -> Iterator[UndeclaredHeader]:
    """At most one for each group. Only clang checks layers, and --features does not hold for tools."""
    from preflight.bazel.sandbox import Sandbox

    sandbox = Sandbox(reading.graph, reading.options)
    built = reading.graph.built
    rules = {str(node.rule.label): node.rule for node, certain in built.items() if certain and not node.for_tools}
    for target in (each for each in context.build.targets if each.built and each.name in rules):
        allowed = sandbox.directly_declared(rules[target.name])
        if not allowed:
            continue
        for group in (each for each in target.groups if each.language == "CXX"):
            with suppress(Unknown):
                yield from islice(_beyond(Dialect(context, target, group), reading, allowed), 1)


def _beyond(dialect: Dialect, reading: Reading, allowed: set[str]) -> Iterator[UndeclaredHeader]:
    """The headers of other libraries that the sources themselves include, and whose names are not allowed."""
    if dialect.compiler.id != "clang" or any(flag.wild or "module" in flag.text for flag in dialect.own_flags):
        return
    for event in surveyed(dialect):
        is_own = event.kind == "include" and event.file == event.source and event.certain and event.path
        if is_own and os.path.basename(event.text) not in allowed:
            header = UndeclaredHeader(dialect, event, reading)
            if header.owner and header.is_only_copy:
                yield header
