"""The LLVM that a target is compiled against and linked with."""

from __future__ import annotations

import os
import re

from preflight.errors import Unknown
from preflight.facts.base import fact, fact_function
from preflight.facts.context import Context
from preflight.facts.group import Group
from preflight.facts.link.settable import Settable
from preflight.facts.link.step import LinkFacts
from preflight.model import Word
from preflight.patterns import lazy_pattern
from preflight.probes import library, llvm
from preflight.version import Version

_LIBRARY = lazy_pattern(r"libLLVM(?:[A-Z]\w*|-[\d.]+\w*)?\.(?:a|so|dylib)")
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
    def rtti(self) -> bool:
        """Whether its libraries hold type information."""
        host = self.context.host
        for path in self._files:
            has_class = re.search(r"libLLVM(?:Support|[-.])", path) and host.is_file(path)
            if has_class and library.defines(host, path, f"_ZTV{_SUPPORT_CLASS}"):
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


def included(context: Context, group: Group) -> Install | None:
    """The first include folder with LLVM's headers. Those inside the project are for an LLVM that it builds."""
    host = context.host
    for option in ("-I", "-isystem"):
        for word in group.group.flags:
            folder = word.text.removeprefix(option)
            if folder != word.text and word.certain and (release := context.shared(_header_release, folder)):
                if context.may_appear(folder):
                    return None
                prefix = os.path.dirname(folder.rstrip("/"))
                names = ("libLLVMSupport.a", "libLLVM.so") if host.is_folder(f"{prefix}/lib") else ("",)
                return Install(context, word.derive(folder), release, tuple(f"{prefix}/lib/{name}" for name in names))
    return None


def _header_release(context: Context, folder: str) -> Version | None:
    inside_build = context.build.folder and (folder + "/").startswith(context.build.folder + "/")
    present = not inside_build and context.host.is_folder(f"{folder}/llvm/Config")
    return llvm.header_release(context.host, folder) if present else None
