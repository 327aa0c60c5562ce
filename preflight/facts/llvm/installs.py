"""The LLVM that a target is compiled against and linked with."""

from __future__ import annotations

import contextlib
import dataclasses
import os
import re
from collections.abc import Iterator

from preflight.errors import Unknown
from preflight.facts.base import fact, fact_function
from preflight.facts.context import Context
from preflight.facts.group import Group
from preflight.facts.link.library import Library
from preflight.facts.link.settable import Settable
from preflight.facts.link.step import LinkFacts
from preflight.facts.scan.setup import setup_of
from preflight.facts.scan.survey import surveyed
from preflight.facts.scan.walk import Event
from preflight.model import Origin, Word
from preflight.patterns import lazy_pattern
from preflight.probes import library, llvm
from preflight.probes.binary.mangling import LIBCXX, LIBSTDCXX, NEW_STRINGS, OLD_STRINGS
from preflight.version import Version

_LIBRARY = lazy_pattern(r"libLLVM(?:[A-Z]\w*|-[\d.]+\w*)?\.(?:a|so|dylib)")
_CONFIGURATION = "llvm/Config/llvm-config.h"
_SUPPORT_CLASS = "N4llvm11raw_ostreamE"


class Install(Settable):
    """An install of LLVM, reached by an include folder or a library. It prints as that."""

    def __init__(self, context: Context, word: Word, release: Version, files: tuple[str, ...]) -> None:
        super().__init__(context, word)
        self._release = release
        self._files = files  # the first is inside a folder of the prefix

    @fact
    def release(self) -> int:
        """Its major version."""
        return self._release.major

    @fact
    def prefix(self) -> str:
        """The folder that holds its `bin`, `include` and `lib`."""
        return os.path.dirname(os.path.dirname(self._files[0]))

    @fact
    def cmake_folder(self) -> str | None:
        """The folder of its LLVMConfig.cmake."""
        folder = f"{self.prefix}/lib/cmake/llvm"
        return folder if self.context.host.is_file(f"{folder}/LLVMConfig.cmake") else None

    @fact_function
    def tool(self, name: str) -> str | None:
        """The path of this tool in the same release."""
        return tool_of(self.context, name, self.release, f"{self.prefix}/bin")

    @fact
    def standard_library(self) -> str:
        """libstdc++ or libc++."""
        return LIBCXX if LIBCXX in self._dialects else LIBSTDCXX

    @fact
    def string_abi(self) -> int | None:
        """The value of _GLIBCXX_USE_CXX11_ABI; None under libc++."""
        return None if LIBCXX in self._dialects else int(NEW_STRINGS in self._dialects)

    def _support_libraries(self) -> Iterator[str]:
        host = self.context.host
        return (each for each in self._files if re.search(r"libLLVM(?:Support|[-.])", each) and host.is_file(each))

    @property
    def _dialects(self) -> set[str]:
        found = next(({*library.dialects(self.context.host, each)} for each in self._support_libraries()), set())
        if len(found & {LIBCXX, OLD_STRINGS, NEW_STRINGS}) != 1:
            raise Unknown(f"the C++ library of LLVM {self.release} is not known")
        return found

    @fact
    def rtti(self) -> bool:
        """Whether its libraries hold type information."""
        host = self.context.host
        for path in self._support_libraries():
            if library.defines(host, path, f"_ZTV{_SUPPORT_CLASS}"):
                return library.defines(host, path, f"_ZTI{_SUPPORT_CLASS}")
        raise Unknown(f"the support library of LLVM {self.release} was not found")


def tool_of(context: Context, name: str, release: int, likely_folder: str) -> str | None:
    for place in (f"{likely_folder}/{name}", f"{name}-{release}", name):
        try:
            if (path := context.host.which(place)) and llvm.tool_release(context.host, path).major == release:
                return path
        except Unknown:
            continue
    return None


def linked(link: LinkFacts) -> Install | None:
    found = [each for each in link.libraries if _LIBRARY.match(each.name) and each.has_code]
    if not found:
        return None
    release = llvm.library_release(link.context.host, found[0].file)
    return Install(link.context, found[0].word, release, tuple(each.file for each in found))


def is_shared_llvm(name: str) -> bool:
    """Whether this is the file name of the one library that holds all components."""
    return bool(re.match(r"libLLVM(?:-[\d.]+\w*)?\.(?:so|dylib)", name))


def components(link: LinkFacts) -> list[Library]:
    """The static libraries of LLVM on the link line."""
    return [each for each in link.libraries if re.fullmatch(llvm.COMPONENT, each.name) and each.has_code]


def widest(context: Context, link: LinkFacts) -> LinkFacts:
    """The link with all that it only may have, such as the terminfo that LLVM's package adds after a test compile."""
    stated = link.target.link
    if stated is None or all(each.word.certain for each in stated.items):
        return link
    items = [each._replace(word=Word(each.word.text, each.word.origin)) for each in stated.items]
    return LinkFacts(context, link.target, dataclasses.replace(stated, items=items))


def include_lines(context: Context, group: Group) -> list[Event]:
    """The lines of the project that seem to include a header of LLVM, as far as the survey of the build went."""
    with contextlib.suppress(Unknown):
        lines = (each for each in surveyed(group) if each.text.startswith(("llvm/", "llvm-c/")))
        return [each for each in lines if each.kind == "include" and each.certain and each.path]
    return []


def included(context: Context, group: Group) -> Install | None:
    """The first include folder with LLVM's headers. Those inside the project are for an LLVM that it builds."""
    for word in _include_folders(context, group):
        if release := context.shared(_header_release, word.text):
            if context.may_appear(word.text):
                return None
            prefix = os.path.dirname(word.text.rstrip("/"))
            names = ("libLLVMSupport.a", "libLLVM.so") if context.host.is_folder(f"{prefix}/lib") else ("",)
            return Install(context, word, release, tuple(f"{prefix}/lib/{name}" for name in names))
    return None


def _include_folders(context: Context, group: Group) -> Iterator[Word]:
    def given(option: str) -> Iterator[Word]:
        words = (word for word in group.group.flags if word.certain and word.text.startswith(option))
        return (word.derive(word.text.removeprefix(option)) for word in words)

    def of_environment(name: str) -> Iterator[Word]:
        return (Word(each, Origin("environment", name=name)) for each in context.host.search_path(name))

    # A folder that is also given as a system folder keeps that later place.
    later = {word.text for option in ("-isystem", "-idirafter") for word in given(option)}
    yield from (word for word in given("-I") if word.text not in later)
    yield from of_environment("CPATH") if context.shared(include_lines, group) else ()
    yield from given("-isystem")
    # The compiler's own folders count only for code that uses LLVM, and only if no unknown flag can come first.
    if context.shared(include_lines, group) and not setup_of(group).may_be_supplied(_CONFIGURATION, None):
        setup = setup_of(group)
        found = (setup.find(_CONFIGURATION, None) or "").removesuffix(f"/{_CONFIGURATION}")
        variable = "C_INCLUDE_PATH" if group.language == "C" else "CPLUS_INCLUDE_PATH"
        named = (*of_environment(variable), *map(Word, setup.system_folders), *given("-idirafter"))
        yield from (word for word in named if os.path.normpath(word.text) == found)


def _header_release(context: Context, folder: str) -> Version | None:
    inside_build = context.build.folder and (folder + "/").startswith(context.build.folder + "/")
    present = not inside_build and context.host.is_folder(f"{folder}/llvm/Config")
    return llvm.header_release(context.host, folder) if present else None
