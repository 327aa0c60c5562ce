"""A target's properties together with what it inherits from the libraries that it links."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from preflight.cmake.generate.expressions import Context, evaluate
from preflight.cmake.generate.imported import imported_property
from preflight.cmake.history import Note
from preflight.cmake.records import Declared
from preflight.cmake.run import Run
from preflight.cmake.state import Binding
from preflight.cmake.values import POSSIBLE, bare, known, possibly, split, truth
from preflight.model import DEFAULT, OPAQUE

_NO_NOTE = Note(None, "", DEFAULT)
# Never a target of some subproject that we could not read.
_SYSTEM_LIBRARIES = frozenset(("atomic", "c", "dl", "gcc", "gcc_s", "m", "pthread", "rt", "stdc++", "stdc++fs", "util"))


class Entry(NamedTuple):
    text: str  # with its marks
    note: Note
    owner: Declared | None = None  # the target whose property holds it


class Library(NamedTuple):
    """An item of a link list. With no `target` it is a file, a name or a flag, or `hidden` if it may be a target."""

    entry: Entry
    target: Declared | None
    hidden: bool = False

    @property
    def certain(self) -> bool:
        return known(self.entry.text) and (self.target is None or known(self.target.type))


class Requirements:
    def __init__(self, run: Run) -> None:
        self.run = run
        self._libraries: dict[tuple[Declared, bool, bool], list[Library]] = {}
        self._closures: dict[Declared, dict[Declared | None, bool]] = {}
        self._in_progress: set[tuple[Declared, str]] = set()
        self._imported = {name: target for (_, name), target in run.local_targets.items() if target.type}

    def entries(self, binding: Binding | None, context: Context, owner: Declared | None = None) -> list[Entry]:
        if not binding or not binding[0]:
            return []
        if owner and owner.imported:
            mapped = owner.properties.value(f"MAP_IMPORTED_CONFIG_{context.configuration.upper()}")
            context = context._replace(mapped=mapped or "")
        items = split(evaluate(binding[0], context))
        self.run.spend(len(items) >> 3)
        return [Entry(item, binding[1], owner) for item in items if item.strip(POSSIBLE + " ")]

    def libraries(self, target: Declared, context: Context, interface: bool) -> list[Library]:
        """What `target` links directly, or with `interface` what it passes on."""
        key = target, interface, context.linking
        if key in self._libraries:
            return self._libraries[key]
        binding = target.properties.find("INTERFACE_LINK_LIBRARIES" if interface else "LINK_LIBRARIES")
        if interface and target.imported and not binding:
            value, note = imported_property(target, "IMPORTED_LINK_INTERFACE_LIBRARIES", context.configuration)
            binding = (value, note or _NO_NOTE) if value else None
        found = [self._library(entry, target) for entry in self.entries(binding, context, target)]
        if not binding or "TARGET_PROPERTY" not in binding[0]:  # the one kind of expression that asks who links it
            self._libraries[key] = found
        return found

    def _library(self, entry: Entry, owner: Declared) -> Library:
        name = bare(entry.text).strip()
        if name.startswith(("-", "/")):
            return Library(entry, None)
        target = self.run.find_target(name, owner.directory)
        if target is None and name in self._imported:  # seen from the directory that made the call, perhaps
            target = self._imported[name]
        hidden = target is None and name not in _SYSTEM_LIBRARIES and (OPAQUE in name or self.run.may_hide(name))
        return Library(entry, target, hidden)

    def closure(self, context: Context) -> dict[Declared | None, bool]:
        """The targets whose requirements reach the head, in order, and whether surely. None is one we cannot see."""
        head = context.head
        if head in self._closures and not context.linking:
            return self._closures[head]
        reached = self._reached_from(head, context, interface=False)
        if not context.linking:
            self._closures[head] = reached
        return reached

    def _reached_from(self, start: Declared, context: Context, interface: bool) -> dict[Declared | None, bool]:
        reached: dict[Declared | None, bool] = {}
        pending = [(each, True) for each in reversed(self.libraries(start, context, interface))]
        while pending:
            library, certain = pending.pop()
            target, certain = library.target, certain and library.certain
            if library.hidden:
                reached[None] = False
            elif target and target is not start and (target not in reached or (certain and not reached[target])):
                reached[target] = certain
                if target.properties.get("INTERFACE_LINK_LIBRARIES_DIRECT"):
                    reached[None] = False
                pending += [(each, certain) for each in reversed(self.libraries(target, context, interface=True))]
        self.run.spend(len(reached) >> 2)
        return reached

    def collected(self, name: str, context: Context) -> Iterator[Entry]:
        yield from self.entries(context.head.properties.find(name), context, context.head)
        yield from self._inherited(name, self.closure(context), context)

    def passed_on(self, target: Declared, key: str, context: Context) -> str:
        """A property of `target`, with what its libraries add to that, as a list."""
        if (target, key) in self._in_progress:  # a circle adds nothing
            return ""
        self._in_progress.add((target, key))
        try:
            return self._passed_on(target, key, context._replace(linking=False))
        finally:
            self._in_progress.remove((target, key))

    def _passed_on(self, target: Declared, key: str, context: Context) -> str:
        name = key.removeprefix("INTERFACE_")
        if name == key:
            return ";".join(entry.text for entry in self.collected(name, context._replace(head=target)))
        givers = {target: True, **self._reached_from(target, context, interface=True)}
        return ";".join(entry.text for entry in self._inherited(name, givers, context))

    def _inherited(self, name: str, givers: dict[Declared | None, bool], context: Context) -> Iterator[Entry]:
        for target, certain in givers.items():
            if target is None:
                yield Entry(possibly(OPAQUE), _NO_NOTE)
            elif binding := target.properties.get(f"INTERFACE_{name}"):
                for entry in self.entries(binding, context, target):
                    yield entry if certain else entry._replace(text=possibly(entry.text))
            if target and name == "INCLUDE_DIRECTORIES" and not target.imported:
                yield from self._own_folders(target, certain)

    def _own_folders(self, target: Declared, certain: bool) -> Iterator[Entry]:
        directory, name = target.directory, "CMAKE_INCLUDE_CURRENT_DIR_IN_INTERFACE"
        binding = directory.scope.find(name) or self.run.cache.get(name)
        if binding and (is_set := truth(binding[0])) is not False:
            for folder in (directory.binary, directory.source):
                yield Entry(folder if certain and is_set else possibly(folder), binding[1], target)


def distinct(entries: Iterator[Entry] | list[Entry]) -> list[Entry]:
    """The first of each, which is certain if any of its twins is."""
    first: dict[str, Entry] = {}
    for entry in entries:
        key = entry.text if entry.text.isascii() else bare(entry.text)
        if key not in first or (known(entry.text) and not known(first[key].text)):
            first[key] = entry
    return list(first.values())
