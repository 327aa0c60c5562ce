"""Headers that are not where the include path leads, and where they are instead."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import cached_property

from preflight.errors import Unknown
from preflight.facts.base import Partial, Value, fact
from preflight.facts.compiler import Compiler, first_that
from preflight.facts.context import Context
from preflight.facts.dialect import TOOLCHAIN, Dialect
from preflight.facts.includes import Include
from preflight.facts.installing import install_command
from preflight.facts.scan.setup import Folder, search_folders
from preflight.facts.scan.survey import surveyed
from preflight.facts.scan.walk import Event
from preflight.host.files import is_within
from preflight.host.machine import submodule_paths
from preflight.model import Word
from preflight.probes.directives import find_header

_CXX_HEADERS = """
    algorithm any array atomic barrier bit bitset charconv chrono compare complex concepts condition_variable
    coroutine debugging deque exception execution expected filesystem flat_map flat_set format forward_list fstream
    functional future generator initializer_list inplace_vector iomanip ios iosfwd iostream istream iterator latch
    limits linalg list locale map mdspan memory memory_resource mutex new numbers numeric optional ostream print queue
    random ranges ratio regex semaphore set shared_mutex source_location span spanstream sstream stack stacktrace
    stdexcept stdfloat stop_token streambuf string string_view syncstream system_error text_encoding thread tuple
    type_traits typeindex typeinfo unordered_map unordered_set utility valarray variant vector version"""
_C_HEADERS = """
    assert ctype errno fenv float inttypes limits locale math signal stdarg stdatomic stdbit stdbool stdckdint
    stddef stdint stdio stdlib string threads time wchar"""
_STANDARD_HEADERS = {
    *_CXX_HEADERS.split(),
    *(form for name in _C_HEADERS.split() for form in (f"c{name}", f"{name}.h")),
}
_MOST_NAMES = 30
_MOST_CHILDREN = 200


def is_standard_header(name: str) -> bool:
    return name in _STANDARD_HEADERS or (name.startswith("experimental/") and "." not in name)


class MissingHeader(Include):
    """An `#include` of a header that no known include folder holds. It prints as the header's name."""

    @fact
    def is_standard(self) -> bool:
        """Whether it is a header of the C or C++ standard library."""
        return is_standard_header(self.event.text)

    @fact
    def package(self) -> str:
        """The first part of its name, which the headers of one library share."""
        return self.event.text.lstrip("./").partition("/")[0]

    @fact
    def path_is_known(self) -> bool:
        """Whether every folder that the compiler searches is known."""
        return self.setup.doubt is None and self.setup.unanswered is None

    @fact
    def is_generated(self) -> bool:
        """Whether configuring or building writes this very file, or may fill a searched folder of the sources."""
        build = self.dialect.context.build
        broad = build.folder if build.folder and build.folder != build.source else None
        return any(
            place == supplier.path
            or (is_within(place, supplier.path) and not (broad and is_within(supplier.path, broad)))
            for place in self._places
            for supplier in build.suppliers
        )

    @fact
    def may_be_generated(self) -> bool:
        """Whether some step may write it. If the build folder is searched any may, but for a well-known package's."""
        context = self.dialect.context
        is_well_known = not self.event.quoted and install_command(context.host, self.package) is not None
        return self.setup.may_have_no_file(self.event.text) or any(
            context.may_appear(place)
            or context.is_written_through_a_link(place)
            or (context.may_hold_more(place) and not is_well_known)
            for place in self._places
        )

    @cached_property
    def _places(self) -> list[str]:
        return self.setup.places(self.event.text, self.event.beside)

    @fact
    def empty_submodules(self) -> list[str]:
        """The submodules that are not checked out and in which it is looked for; only one if their names tell which."""
        context = self.dialect.context
        empty = context.shared(empty_submodules_of)
        found = [path for path in empty if any(is_within(place, path) for place in self._places)]
        likely = [path for path in found if self._is_named_like(path)]
        return [os.path.relpath(path, context.build.source) for path in likely[:1] or found]

    @fact
    def is_named_like_submodule(self) -> bool:
        """Whether the name of one of those submodules holds the first word of the header's."""
        return any(map(self._is_named_like, self.empty_submodules))

    def _is_named_like(self, folder: str) -> bool:
        return re.split(r"[._]", self.package)[0].lower() in os.path.basename(folder).lower()

    @cached_property
    def _with_library(self) -> tuple[Value, str] | None:
        context = self.dialect.context
        for prefix, library in () if self.is_standard else context.shared(_linked_prefixes).items():
            if folder := _holder(context, self.event.text, f"{prefix}/include", upwards=False):
                return library, folder
        return None

    @fact
    def library(self) -> Value | None:
        """A library that the build links and whose prefix holds the header."""
        return self._with_library[0] if self._with_library else None

    @fact
    def library_include_folder(self) -> str | None:
        """The folder of that prefix in which the name is found."""
        return self._with_library[1] if self._with_library else None

    @cached_property
    def _near(self) -> tuple[Folder, str] | None:
        context = self.dialect.context
        for folder in () if self.is_standard else self.setup.folders:
            outside = folder.flag.certain and not context.host.in_project(folder.path)
            if outside and (holder := _holder(context, self.event.text, folder.path, upwards=True)):
                return folder, holder
        return None

    @fact
    def near_miss(self) -> Value | None:
        """An include folder outside the project whose parent or child holds the header."""
        return _as_value(self._near[0]) if self._near else None

    @fact
    def right_folder(self) -> str | None:
        """That parent or child."""
        return self._near[1] if self._near else None

    @fact
    def target_with_it(self) -> str | None:
        """Another target that has the header in one of its include folders in the project."""
        context = self.dialect.context
        owners = context.shared(_project_folders)
        found = find_header(context.host, self.event.text, tuple(owners))
        return owners.get(found.removesuffix("/" + self.event.text)) if found else None

    @fact
    def absent_folders(self) -> list[Value]:
        """The include folders outside the project that do not exist."""
        host = self.dialect.context.host
        outside = (each for each in self.setup.folders if each.flag.certain and not host.in_project(each.path))
        return [_as_value(each) for each in outside if not host.is_folder(each.path)]

    @fact
    def system_subfolder(self) -> str | None:
        """A folder just below the compiler's own that holds it, such as /usr/include/eigen3."""
        shared = (folder for folder in self.setup.system_folders if re.fullmatch(r"/usr(/local)?/include", folder))
        holders = (_holder(self.dialect.context, self.event.text, folder, upwards=False) for folder in shared)
        return next(filter(None, holders), None)

    @fact
    def compiler_with_it(self) -> Compiler | None:
        """An installed compiler that has the header in its own folders."""
        context, flags = self.dialect.context, self.dialect.certain_flags(TOOLCHAIN)
        return first_that(
            self.dialect.native.alternatives,
            lambda other: bool(find_header(context.host, self.event.text, other.identity(flags).include_folders)),
        )


class BypassedFolder(Include):
    """An `#include` that the compiler's own folders answer, although a folder that the user named was meant to."""

    def __init__(self, dialect: Dialect, event: Event, given: Folder, holder: str) -> None:
        super().__init__(dialect, event)
        self._given, self._holder = given, holder

    @fact
    def given(self) -> Value:
        """The folder that the user named."""
        return _as_value(self._given)

    @fact
    def right_folder(self) -> str:
        """Its parent or child that holds the header."""
        return self._holder


def missing_headers(dialect: Dialect) -> list[MissingHeader]:
    events = surveyed(dialect)
    best: dict[str, Event] = {}
    absent = (event for event in events if event.kind == "include" and event.path is None and event.certain)
    for event in sorted(absent, key=lambda event: len(event.assumed)):
        best.setdefault(event.text, event)
    found = [MissingHeader(dialect, event) for event in list(best.values())[:_MOST_NAMES]]
    found = [each for each in found if not _is_precompiled(each)]
    if found and (unanswered := found[0].setup.unanswered):
        raise Unknown(*unanswered.args)
    return Partial(found, events.reason) if isinstance(events, Partial) else found


def _is_precompiled(header: MissingHeader) -> bool:
    """gcc takes NAME.gch in the header's place, and then needs no header."""
    event = header.event
    return bool(header.setup.find(f"{event.text}.gch", os.path.dirname(event.file) if event.quoted else None))


def bypassed_folders(dialect: Dialect) -> list[BypassedFolder]:
    host, found = dialect.context.host, []
    folders = search_folders(dialect)
    for folder in folders:
        if not folder.flag.certain or host.in_project(folder.path) or not _as_value(folder).variable:
            continue
        if folder.flag.word.origin.kind not in ("argument", "environment"):
            continue
        included = [event for event in surveyed(dialect) if event.path and not is_standard_header(event.text)]
        if any(is_within(event.path or "", folder.path) for event in included):
            continue
        for event in included[:_MOST_NAMES]:
            by_flag = any(is_within(event.path or "", other.path) for other in folders)
            if by_flag or host.in_project(event.path or "") or folder.path in dialect.identity.include_folders:
                continue
            holder = _holder(dialect.context, event.text, folder.path, upwards=True)
            if holder and host.real(f"{holder}/{event.text}") != host.real(event.path or ""):
                found.append(BypassedFolder(dialect, event, folder, holder))
                break
    return found


def _as_value(folder: Folder) -> Value:
    """The folder, with a variable only if the folder is that variable's whole value or an item of it."""
    trace = folder.flag.word.trace
    via = (each for each in trace.via if folder.path in map(os.path.normpath, (each.value or "").split(";")))
    return Value(Word(folder.path, trace._replace(via=tuple(via))))


def _holder(context: Context, name: str, folder: str, upwards: bool) -> str | None:
    """The folder itself, a child or (if `upwards`) a parent or sibling `include`, in which the name is found."""
    parent = os.path.dirname(folder)
    children = [f"{folder}/{child}" for child in context.host.entries(folder) if not child.endswith((".h", ".hpp"))]
    above = (parent, os.path.dirname(parent), f"{parent}/include") if upwards else ()
    found = find_header(context.host, name, (folder, *children[:_MOST_CHILDREN], *above))
    return found.removesuffix("/" + name) if found and found.endswith("/" + name) else None


def _linked_prefixes(context: Context) -> dict[str, Value]:
    """The installation prefixes of the libraries that are linked by path, without the system's."""
    found: dict[str, Value] = {}
    for target in context.build.targets:
        words = [*target.link.flags, *(item.word for item in target.link.items)] if target.link and target.built else []
        for word in words:
            prefix = word.certain and re.fullmatch(r"(?:-L)?(/.+)/lib(?:64)?(?:/[^/]*){0,2}", word.text)
            if prefix and prefix[1] != "/usr":
                found.setdefault(prefix[1], Value(word))
    return found


def _project_folders(context: Context) -> dict[str, str]:
    """Each include folder in the project, with the first target that searches it."""
    found: dict[str, str] = {}
    for target in reversed(context.build.targets):
        for group in target.groups:
            folders = (word.text[2:] for word in group.flags if word.text.startswith("-I") and not word.opaque)
            found |= {os.path.normpath(folder): target.name for folder in folders if context.host.in_project(folder)}
    return found


def empty_submodules_of(context: Context) -> list[str]:
    return list(_empty_below(context, context.build.source, 3))


def _empty_below(context: Context, folder: str, depth: int) -> Iterator[str]:
    for name in submodule_paths(context.host, folder):
        path = os.path.normpath(os.path.join(folder, name))
        if path == folder or not is_within(path, folder):
            continue
        if set(context.host.entries(path)) <= {".git"}:
            yield path
        elif depth:
            yield from _empty_below(context, path, depth - 1)
