"""GNU ar reads clang's LTO objects through a plugin. Without one that fits, the archive's index lists none of them."""

from __future__ import annotations

import os
import re

from preflight.facts.base import fact
from preflight.facts.group import Group
from preflight.facts.link.code import groups_in
from preflight.facts.link.settable import Settable
from preflight.facts.link.step import LinkFacts
from preflight.facts.llvm.installs import tool_of
from preflight.model import Word
from preflight.probes import llvm


class BlindArchiver(Settable):
    """A GNU ar that finds no symbols in the bitcode of a compiler. It prints as its path."""

    def __init__(self, word: Word, group: Group, writes_index: bool) -> None:
        super().__init__(group.context, word)
        self._compiler = group.compiler
        self._writes_index = writes_index

    @fact
    def writes_index(self) -> bool:
        """Whether it writes an empty index, which llvm-ranlib then keeps. Otherwise it writes none."""
        return self._writes_index

    @fact
    def own_ranlib(self) -> str | None:
        """The ranlib of the same binutils beside it, which has the same plugins."""
        host, path = self.context.host, self.text.removesuffix("ar") + "ranlib"
        return path if host.real(path) == host.real(self.text).removesuffix("ar") + "ranlib" else None

    @fact
    def replacement(self) -> str | None:
        """The llvm-ar of the compiler's release."""
        folder = os.path.dirname(self.context.host.real(self._compiler.command))
        return tool_of(self.context, "llvm-ar", self._compiler.major, folder)


def of(link: LinkFacts, group: Group) -> BlindArchiver | None:
    context, host = link.context, link.context.host
    requests = [each for each in link.line.requests if each.item.target and each.item.target.archiver]
    held = [each for each in requests if group in context.shared(groups_in, each.item.target)]
    if not held or any(each.whole for each in held) or group in context.shared(groups_in, link.target):
        return None
    holder = held[0].item.target
    # A command after its build may index the archive again.
    word = holder.archiver if holder and all(step.outputs for step in holder.steps) else None
    path = host.which(word.text) if word and word.certain else None
    if (
        not word
        or not path
        or not re.fullmatch(r"(?!.*(?:llvm|gcc)-)(?:[\w.]+-)*ar", os.path.basename(real := host.real(path)))
    ):
        return None
    nm = host.which(f"{real.removesuffix('ar')}nm")
    reading = llvm.binutils_reading(host, nm, group.compiler.command) if nm else "symbols"
    return None if reading == "symbols" else BlindArchiver(word, group, reading == "nothing")
