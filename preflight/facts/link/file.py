"""What a file on a link line is, whatever the sources want of it."""

from __future__ import annotations

import os
import re
from functools import cached_property
from typing import TYPE_CHECKING, Literal

from preflight.errors import Unknown
from preflight.facts.base import fact
from preflight.facts.link.line import Request
from preflight.facts.link.objects import ObjectsFacts
from preflight.facts.link.search import Found
from preflight.facts.link.settable import Settable
from preflight.host.files import is_within
from preflight.probes import library, objects, symbols
from preflight.probes.binary.mangling import (
    DEBUG_CONTAINERS,
    LIBCXX,
    LIBSTDCXX,
    NEW_STRINGS,
    OLD_STRINGS,
)
from preflight.version import Version

if TYPE_CHECKING:
    from preflight.facts.link.step import LinkFacts


class LinkedFile(Settable):
    """The file behind one word of a link line."""

    def __init__(self, link: LinkFacts, request: Request, found: Found) -> None:
        word = request.item.word
        super().__init__(link.context, word if word.text == request.text else word.derive(request.text))
        self.link = link
        self.request = request
        self.found = found
        self.host = link.context.host

    @fact
    def is_passed_by_path(self) -> bool:
        """For a shared library. CMake makes a -lname of a path without a soname, unless a target imports that."""
        item, path = self.request.item, self.file
        if self.by_name or item.may_go_by_name:
            return False
        is_in_a_script = self.host.real(self.request.text) != self.host.real(path)  # as behind glibc's libm.so
        return item.imported_as is not None or (self.soname is not None and not is_in_a_script)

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

    @property
    def is_readable(self) -> bool:
        try:
            return self.format in ("elf", "mach-o") and self.indexed
        except Unknown:
            return False

    @fact
    def members(self) -> ObjectsFacts | None:
        """A sample of its objects, if it is an archive or an object."""
        is_static = self.has_code and self.kind != "shared" and self.format != "mach-o"
        return ObjectsFacts(objects.sample(self.host, self.file, self.link.has_few_archives)) if is_static else None

    @cached_property
    def linkage(self) -> library.Linkage:
        is_elf = self.has_code and (self.kind, self.format) == ("shared", "elf")
        return library.linkage(self.host, self.file) if is_elf else library.Linkage()

    @fact
    def soname(self) -> str | None:
        """The name under which a shared library is loaded."""
        return self.linkage.soname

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
    def shared_copy(self) -> str | None:
        """The shared library beside an archive."""
        path = re.sub(r"\.a$", ".so", self.file)
        return path if path != self.file and self.host.is_file(path) else None
