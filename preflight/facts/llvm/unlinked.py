"""The components of LLVM that a link needs and lacks."""

from __future__ import annotations

import os
import re

from preflight.facts.base import Facts, fact
from preflight.facts.link import loading
from preflight.facts.link.code import Code
from preflight.facts.link.inputs import OBJECTS
from preflight.facts.link.sketch import sketch_of
from preflight.facts.link.step import LinkFacts
from preflight.facts.llvm import installs, needs
from preflight.facts.llvm.needs import Need
from preflight.model import Origin
from preflight.probes import llvm, symbols


class UnlinkedComponents(Facts):
    """Libraries of LLVM that a link lacks. It prints as the first call or header that needs one."""

    def __init__(self, need: Need, libraries: list[str]) -> None:
        self._need = need
        self._libraries = libraries

    @property
    def origin(self) -> Origin:
        return self._need.group.target.origin

    def __str__(self) -> str:
        return self._need.cause

    @fact
    def libraries(self) -> list[str]:
        """Their names as CMake targets. That is just LLVM, the shared library, if no static one is linked."""
        return self._libraries


def unlinked(link: LinkFacts) -> UnlinkedComponents | None:
    if link.target.kind == "executable" or link.line.has("--?no-undefined$|-zdefs"):
        found = _lacked(link)
        return found if found and link.checks_symbols else None
    may_be_open = link.target.kind == "shared" and link.context.build.system == "cmake" and not link.may_drop_functions
    found = _lacked(link) if may_be_open and link.context.shared(sketch_of, link.target) else None
    return found if found and any(_fails_on(each, link) for each in link.users) else None


def _fails_on(program: LinkFacts, shared: LinkFacts) -> bool:
    """GNU ld wants what a shared library leaves open from the link of each program, in which anything may bring it."""
    if not (program.uses_gnu_ld and program.checks_shared_symbols):
        return False
    links = loading.behind(program, surely=False)
    if not all(each.is_plain and not each.libraries and not each.added_by_a_wrapper for each in links):
        return False
    others = (group for each in links if each is not shared for group in each.groups)
    return not any(re.search("(?i)llvm", needs.own_text(program.context.shared(Code, group))) for group in others)


def _lacked(link: LinkFacts) -> UnlinkedComponents | None:
    context, host = link.context, link.context.host
    groups = [group for group in link.groups if context.shared(installs.include_lines, group)]
    install = context.shared(installs.included, groups[0]) if groups else None
    if install is None:
        return None
    widest = context.shared(installs.widest, link)
    if any(installs.is_shared_llvm(each.name) for each in widest.libraries):
        return None
    static = installs.components(widest)
    asked = [need for group in groups for need in (*needs.of_calls(link, group), *needs.of_headers(link, group))]
    asked += [need for group in groups if not static and (need := needs.of_abi_check(link, group))]
    left = tuple(sorted({need.symbol for need in asked}))
    for path in (*(each.path for each in widest.inputs.all), *widest.inputs.after(OBJECTS)) if left else ():
        left = symbols.lacks(host, path, left) if left and path else left
    if not left or link.added_by_a_wrapper:
        return None
    folder = os.path.dirname(static[0].file) if static else f"{install.prefix}/lib"
    definers = llvm.definers(host, folder, left, link.usage.scopes)
    unmet = [need for need in asked if need.symbol in definers and needs.is_certain(link, need)]
    if not unmet:
        return None
    is_whole = not static and host.is_file(f"{folder}/libLLVM.so")
    return UnlinkedComponents(unmet[0], ["LLVM"] if is_whole else sorted({definers[need.symbol] for need in unmet}))
