"""A library on a link line that the build does not make."""

from __future__ import annotations

import os
import re
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from preflight.errors import Unknown
from preflight.facts.base import fact, fact_function
from preflight.facts.group import Group
from preflight.facts.link import abseil_view, candidates, loading, releases, stand_ins, type_information
from preflight.facts.link.inputs import OBJECTS
from preflight.facts.link.line import Request
from preflight.facts.link.loading import Need
from preflight.facts.link.objects import ObjectsFacts
from preflight.facts.link.search import Found
from preflight.facts.link.settable import Settable
from preflight.facts.link.sketch import sketch_of
from preflight.facts.link.unmet import Unmet, unmet_by_runtime, unmet_of
from preflight.host.files import is_within
from preflight.probes import library, objects, symbols
from preflight.probes.binary.mangling import (
    DEBUG_CONTAINERS,
    LIBCXX,
    LIBSTDCXX,
    NEW_STRINGS,
    OLD_STRINGS,
    scope_and_name,
)
from preflight.version import Version

if TYPE_CHECKING:
    from preflight.facts.link.step import LinkFacts

_RIVALS_ASKED = 40
_FOLLOWED_ARCHIVES = 8


def _plain(symbol: str) -> str:
    return (scope_and_name(symbol) or ("", symbol))[1]


class Library(Settable):
    """A file or `-lname` on a link line, other than a target of the build. It prints as it was written."""

    def __init__(self, link: LinkFacts, request: Request, found: Found) -> None:
        word = request.item.word
        super().__init__(link.context, word if word.text == request.text else word.derive(request.text))
        self.link = link
        self.request = request
        self.found = found
        self.host = link.context.host

    @fact
    def by_name(self) -> bool:
        """Whether it is given as `-lname`, for the linker to look for."""
        return self.request.text.startswith("-l")

    @fact
    def name(self) -> str:
        """The file's name, or the name after `-l` if there is no such file."""
        return re.split(r"[/\\]", self.found.path.rstrip("/"))[-1] if self.found.path else self.text[2:].lstrip(":")

    @fact
    def path(self) -> str | None:
        """The file that the linker takes, linker scripts followed. None if `-lname` is found nowhere."""
        return self.found.path

    @property
    def file(self) -> str:
        if self.found.path is None:
            raise Unknown(f"{self} was not found")
        return self.found.path

    @fact
    def kind(self) -> Literal[library.Kind, "folder", "missing"]:
        """What it really is. A `stub` is Apple's .tbd, and `hollow` a thin archive whose objects are gone."""
        path, folder = self.found.path, self.context.build.folder
        if path is None:
            self.link.search.confirm_absent(self.request.text, self.request.static)
            return "missing"
        if self.context.may_appear(path, self.link.target):
            raise Unknown(f"the build may create or replace {path}")
        if not self.host.exists(path):
            if folder and is_within(path, folder):
                raise Unknown(f"the build may create {path}")
            return "missing"
        return "folder" if self.host.is_folder(path) else self._identity.kind

    @property
    def _identity(self) -> library.Identity:
        return library.identity(self.host, self.file)

    @fact
    def has_code(self) -> bool:
        """Whether it is a shared library, an archive or an object."""
        return self.found.path is not None and self.kind in ("shared", "archive", "object")

    @fact
    def format(self) -> str | None:
        """elf, mach-o, coff or bitcode. None if it has no code, or members of several formats."""
        return self._identity.format if self.has_code else None

    @fact
    def architectures(self) -> list[str]:
        """The processors that it has code for: x86_64, x86, aarch64, arm and so on."""
        return list(self._identity.architectures) if self.has_code else []

    @fact
    def skipped(self) -> str | None:
        """A file that `-lname` would name, were it not for another processor."""
        return self.found.skipped

    @fact
    def wanted_static(self) -> bool:
        """Whether `-static` or `-Bstatic` is in effect for it."""
        return self.request.static

    @fact
    def indexed(self) -> bool:
        """False for an archive that lacks its table of symbols."""
        return not self.has_code or self._identity.indexed

    @fact
    def dropped(self) -> bool:
        """Whether it is a shared library that stands only before the objects, where the linker leaves it out."""
        link = self.link
        if not self.request.among_flags or self.context.build.system != "cmake" or self.kind != "shared":
            return False
        is_only_early = any(each.path == self.file for each in link.inputs.before(OBJECTS))
        return is_only_early and link.uses_gnu_ld and link.drops_unused

    @fact
    def whole(self) -> bool:
        """Whether `--whole-archive` is in effect for it."""
        return self.request.whole

    @fact
    def link_target(self) -> str | None:
        """Where it points, if it is a symbolic link."""
        return self.host.link_target(self.file)

    @property
    def _is_the_systems(self) -> bool:
        return self.file.startswith(("/usr/lib", "/lib"))

    @cached_property
    def _has_own_symbols(self) -> bool:
        is_runtime = re.match(r"lib(?:stdc\+\+|c\+\+|supc\+\+)", self.name)
        return not is_runtime and self.format in ("elf", "mach-o", "bitcode") and self.indexed

    @cached_property
    def _dialects(self) -> tuple[str, ...]:
        return library.dialects(self.host, self.file) if self._has_own_symbols else ()

    @cached_property
    def may_return_old_strings(self) -> bool:
        """Unlike the new string, the old one leaves no mark on the symbol of a function that returns it."""
        is_unmarked = self._has_own_symbols and {OLD_STRINGS, NEW_STRINGS, LIBCXX}.isdisjoint(self._dialects)
        return is_unmarked and not self._is_the_systems and library.works_with_old_strings(self.host, self.file)

    @fact
    def string_abis(self) -> list[int]:
        """The values of _GLIBCXX_USE_CXX11_ABI that its symbols show. Empty if no string can be in its interface."""
        if self.may_return_old_strings:
            return [0]
        return [abi for abi, mark in enumerate((OLD_STRINGS, NEW_STRINGS)) if mark in self._dialects]

    @fact
    def standard_libraries(self) -> list[str]:
        """Whose types are in its own symbols: libstdc++ or libc++. Empty for a C interface."""
        return [name for name in (LIBSTDCXX, LIBCXX) if name in self._dialects]

    @fact
    def debug_containers(self) -> bool:
        """Whether its own symbols have the containers of _GLIBCXX_DEBUG."""
        return DEBUG_CONTAINERS in self._dialects

    @fact
    def has_abseil_view(self) -> bool:
        """Whether its own symbols have the absl::string_view that Abseil defines itself before C++17."""
        return bool(self.standard_libraries) and symbols.has_abseil_view(self.host, self.file)

    @fact_function
    def call_with_abseil_view(self, group: Group) -> str | None:
        """A function of it that takes that class, and that this group calls with std::string_view in its place."""
        return abseil_view.mismatched_call(self, group)

    @fact_function
    def call_with_stand_in(self, group: Group) -> str | None:
        """A function of it that this group calls with a class of its header for a standard one, or the reverse.

        Only a small build is searched, and none of the system's libraries."""
        is_own = self.is_readable and not self._is_the_systems
        sketch = self.context.shared(sketch_of, group.target) if is_own and group.language == "CXX" else None
        return stand_ins.mismatched_call(self, group) if sketch and stand_ins.is_suspect(self, sketch) else None

    @fact_function
    def headers_of_another_release(self, group: Group) -> releases.OtherRelease | None:
        """This group's headers for it, if their inline namespace names another release; in a small build only."""
        return releases.other_release(self, group) if group.language == "CXX" and self.is_readable else None

    def lookup(self, names: set[str]) -> dict[str, str]:
        return library.lookup(self.host, self.file, tuple(sorted(names)), self.link.usage.scopes)

    @cached_property
    def wanted_names(self) -> set[str]:
        """What the link's code uses and no earlier library supplies. For a folder, no other library at all."""
        libraries = self.link.libraries
        rivals = libraries[: libraries.index(self)] if self.has_code else libraries
        names = self.link.usage.names - self.link.defined_by_shared_targets
        for rival in [each for each in rivals if each.is_readable][:_RIVALS_ASKED]:
            names -= rival.lookup(self.link.usage.names).keys()
        members = names & self.link.usage.members if self.is_readable else set()
        return names - {name for name, mark in self.lookup(members).items() if mark == "c"} if members else names

    @property
    def is_readable(self) -> bool:
        try:
            return self.format in ("elf", "mach-o") and self.indexed
        except Unknown:
            return False

    @fact
    def used_symbol(self) -> str | None:
        """A function or variable of it that the linked sources use. None if they use none."""
        if self.format == "coff":
            raise Unknown(f"the symbols of {self.name} are named in Microsoft's way")
        used = self.link.first_used(self.lookup(self.wanted_names))
        if used is None and self._may_be_used_more:
            raise Unknown(f"the compiler may drop the code that uses {self.name}")
        return used

    @property
    def _may_be_used_more(self) -> bool:
        doubtful = self.link.possible_usage.names - self.link.usage.names
        return bool(doubtful and self.lookup(doubtful))

    @fact
    def certainly_unused(self) -> bool:
        """Whether all the linked sources were read, and use nothing of it."""
        try:
            return self.used_symbol is None
        except Unknown:
            return False

    @fact
    def unresolved_symbol(self) -> str | None:
        """A symbol that this shared library needs, and that nothing in the link defines."""
        others = (*self.link.runtime_libraries, *loading.loaded_with(self))
        for symbol in library.unresolved(self.host, self.file, others, True):
            if (named := scope_and_name(symbol)) and not self.link.compiles(named[1]):
                return symbol
        return None

    @fact
    def members(self) -> ObjectsFacts | None:
        """A sample of its objects, if it is an archive or an object."""
        is_static = self.has_code and self.kind != "shared" and self.format != "mach-o"
        return ObjectsFacts(objects.sample(self.host, self.file, self.link.has_few_archives)) if is_static else None

    @fact
    def pulled(self) -> ObjectsFacts:
        """The objects that the linker certainly takes from it, for the functions that the linked sources call."""
        return ObjectsFacts(objects.pulled(self.host, self.file, *self.demand))

    @cached_property
    def demand(self) -> objects.Demand:
        """What makes the linker take members: the sources, and the archives before it."""
        if self.request.whole or self.kind == "object":
            return objects.Demand(None)
        usage = self.link.usage
        names, earlier = set(self.wanted_names), self.link.libraries[: self.link.libraries.index(self)]
        readable = [each for each in earlier if each.is_readable] if len(earlier) <= _FOLLOWED_ARCHIVES else []
        for user in (each for each in readable if each.kind != "shared" and each.format == "elf"):
            wanted = set(objects.wanted_by(self.host, self.file, user.file, *user.demand))
            wanted = {each for each in wanted if not self.link.compiles(_plain(each))}
            names |= wanted.difference(*(each.lookup(wanted) for each in readable if wanted))
        return objects.Demand(tuple(sorted(names)), usage.scopes, tuple(self.lookup(usage.defined)))

    @fact
    def only_pulled(self) -> bool:
        """Whether the linker takes nothing but those: all the sources were read, and nothing else can ask for more."""
        if self.request.whole or self.kind == "object":
            return True
        others = [each for each in self.link.libraries if each is not self and each.kind in ("archive", "object")]
        plain = all(mark == "c" for mark in self.lookup(self.wanted_names).values())
        return self.link.usage.complete and plain and not others and not self._may_be_used_more

    @fact
    def unmet(self) -> Unmet | None:
        """What it needs, or the members that are taken from it, and the link does not give it."""
        return unmet_of(self)

    @fact
    def unmet_runtime_symbol(self) -> str | None:
        """A symbol of glibc or libstdc++ that those members need, and that the link's copy does not have."""
        return unmet_by_runtime(self)

    @cached_property
    def linkage(self) -> library.Linkage:
        is_elf = self.has_code and (self.kind, self.format) == ("shared", "elf")
        return library.linkage(self.host, self.file) if is_elf else library.Linkage()

    @fact
    def soname(self) -> str | None:
        """The name under which a shared library is loaded."""
        return self.linkage.soname

    @fact
    def needs(self) -> list[Need]:
        """The shared libraries that it needs in turn."""
        return [Need(self, soname) for soname in self.linkage.needed]

    @fact
    def loaded_from(self) -> str | None:
        """The file that the loader takes for this shared library when the program starts. None if it finds none."""
        return loading.loaded_from(self)

    @fact
    def other_copy(self) -> str | None:
        """Another file of its soname that the loader takes first, from LD_LIBRARY_PATH or the run path."""
        return loading.other_copy(self)

    @fact
    def lacking_in_other_copy(self) -> str | None:
        """A function or variable of it that the linked sources use, and that the other copy does not have."""
        if self.other_copy is None:
            return None
        if not {*library.linkage(self.host, self.other_copy).needed} <= {*self.linkage.needed, "libc.so.6"}:
            raise Unknown(f"a library that {self.other_copy} needs may have what it lacks")
        used = sorted(self.lookup(self.wanted_names), key=lambda name: (not self.link.always_calls(name), name))
        return next(iter(symbols.lacks(self.host, self.other_copy, tuple(used))), None)

    @fact_function
    def base_without_rtti(self, group: Group) -> str | None:
        """A class of it that has no type information, and from which this group derives one that it constructs."""
        return type_information.base_in_file(self.link, group, self.file)

    @fact
    def beside_its_soname(self) -> bool:
        """Whether its folder has a file of the name under which it is loaded."""
        folders = (os.path.dirname(each) for each in (self.file, self.host.real(self.file)))
        return any(self.host.is_file(f"{folder}/{self.soname or self.name}") for folder in folders)

    @fact
    def conda_environment(self) -> str | None:
        """The conda environment in whose `lib` it lies."""
        folder, name = os.path.split(os.path.dirname(self.found.path or ""))
        return folder if name == "lib" and self.host.is_folder(f"{folder}/conda-meta") else None

    @fact
    def hidden_by(self) -> Library | None:
        """A linked library of a conda environment, whose folder is on the run path and has another copy of this."""
        return loading.hider(self)

    @fact
    def cuda_runtime(self) -> Version | None:
        """The major version of CUDA, if it is libcudart."""
        if not (self.found.path and re.match(r"libcudart(?:_static)?\.", self.name)):
            return None
        folder, name = os.path.split(self.host.real(self.file))
        names = [name] if ".so." in name else self.host.entries(folder)
        majors = {found[1] for each in names if (found := re.match(r"libcudart\.so\.(\d{1,3})", each))}
        if len(majors) != 1:
            raise Unknown(f"{self.file} does not say which CUDA it belongs to")
        return Version(majors.pop())

    @fact
    def contents(self) -> list[str]:
        """The libraries inside, if it is a folder; the likeliest first."""
        return candidates.inside(self) if self.kind == "folder" else []

    @fact
    def contents_linked(self) -> bool:
        """Whether the link also has a library from inside it, or looks there anyway."""
        return candidates.is_searched(self)

    @fact
    def needed_file(self) -> str | None:
        """The library inside that defines something which the sources use and nothing else on the link line has."""
        return next(candidates.needed_inside(self), None)

    @fact
    def needed_files(self) -> list[str]:
        """All such libraries inside."""
        return list(candidates.needed_inside(self))

    @fact
    def replacement(self) -> str | None:
        """A file of this machine that a missing or unusable one probably stands for."""
        return candidates.replacement(self)

    @fact
    def left_out_target(self) -> str | None:
        """A CMakeLists.txt of the project that would make a target of this name, had it been reached."""
        return candidates.declaring_file(self)

    @fact
    def shared_copy(self) -> str | None:
        """The shared library beside an archive."""
        path = re.sub(r"\.a$", ".so", self.file)
        return path if path != self.file and self.host.is_file(path) else None
