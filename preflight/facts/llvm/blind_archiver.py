"""An archive's index lists no symbol of an LTO object that the tool which writes the index cannot read."""

from __future__ import annotations

import os
import re

from preflight.facts.base import fact
from preflight.facts.context import Context
from preflight.facts.group import Group
from preflight.facts.link.code import groups_in
from preflight.facts.link.settable import Settable
from preflight.facts.link.step import LinkFacts
from preflight.facts.llvm.installs import tool_of
from preflight.model import Word
from preflight.probes import llvm

_GNU_AR = r"(?!.*(?:llvm|gcc)-)(?:[\w.]+-)*ar"
_GNU_RANLIB = r"(?!.*llvm-)(?:[\w.]+-)*ranlib(?:-\d+)?"
_OF_LLVM = r"llvm-(?:ar|ranlib)(?:-\d+)?"


class BlindArchiver(Settable):
    """An ar or a ranlib that finds no symbols in the LTO objects of a compiler. It prints as its path."""

    def __init__(self, word: Word, group: Group, lasts: bool, leaves_no_index: bool = False) -> None:
        super().__init__(group.context, word)
        self._compiler = group.compiler
        self._lasts, self._leaves_no_index = lasts, leaves_no_index

    @fact
    def leaves_no_index(self) -> bool:
        """Whether the archive ends up with no index at all, which GNU ld refuses in any link."""
        return self._leaves_no_index

    @fact
    def lasts(self) -> bool:
        """Whether the index certainly stays without them. Otherwise a ranlib that CMake picks may add them."""
        return self._lasts

    @fact
    def replacement(self) -> str | None:
        """The compiler's own ar: gcc-ar, or the llvm-ar of its release."""
        host = self.context.host
        folder, name = os.path.split(host.real(self._compiler.command))
        if self._compiler.id == "gcc":
            own = re.sub(r"(?:gcc|[gc]\+\+)(?=(?:-[\d.]+)?$)", "gcc-ar", name)
            return host.which(f"{folder}/{own}") if own != name else None
        return tool_of(self.context, "llvm-ar", self._compiler.major, folder)

    @fact
    def replacement_ranlib(self) -> str | None:
        """The ranlib beside that."""
        return self.replacement and self.context.host.which(re.sub(r"-ar(?=[-\d.]*$)", "-ranlib", self.replacement))


def of(link: LinkFacts, group: Group) -> BlindArchiver | None:
    context = link.context
    requests = [each for each in link.line.requests if each.item.target and each.item.target.kind == "static"]
    held = [each for each in requests if group in context.shared(groups_in, each.item.target)]
    if not held or any(each.whole for each in held) or group in context.shared(groups_in, link.target):
        return None
    holder = held[0].item.target
    if not holder or not all(step.outputs for step in holder.steps):  # a command after its build may index it again
        return None
    ar, ranlib = holder.archiver, holder.indexer
    if group.compiler.id == "gcc":
        are_llvms = all(_real(context, each, _OF_LLVM) for each in (ar, ranlib))
        return BlindArchiver(ar, group, True) if ar and are_llvms else None
    if ranlib and (path := _real(context, ranlib, _GNU_RANLIB)):  # it writes the index anew
        reading, is_alone = _reading(group, path), holder.all_objects_known and groups_in(context, holder) == [group]
        return None if reading == "symbols" else BlindArchiver(ranlib, group, True, is_alone and reading == "refusal")
    reading = _reading(group, path) if (path := _real(context, ar, _GNU_AR)) else "symbols"
    # llvm-ranlib keeps an index that is there, even an empty one, and adds one that is not.
    if not ar or reading == "symbols" or (reading == "refusal" and _real(context, ranlib, _OF_LLVM)):
        return None
    return BlindArchiver(ar, group, reading == "nothing")


def _real(context: Context, word: Word | None, names: str) -> str | None:
    path = context.host.which(word.text) if word and word.certain else None
    return real if path and re.fullmatch(names, os.path.basename(real := context.host.real(path))) else None


def _reading(group: Group, tool: str) -> str:
    """The nm beside a tool of binutils has the same plugins."""
    host = group.context.host
    nm = host.which(re.sub(r"(?:ar|ranlib)(?=(?:-\d+)?$)", "nm", tool))
    return llvm.binutils_reading(host, nm, group.compiler.command) if nm else "symbols"
