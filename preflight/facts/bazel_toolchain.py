"""A C++ toolchain that a Bazel workspace defines itself."""

from __future__ import annotations

import os
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.base import Facts, fact, fact_function
from preflight.facts.compiler import Program
from preflight.facts.context import Context
from preflight.facts.dialect import TOOLCHAIN, UNSEEN_TOOLCHAIN
from preflight.facts.group import Group
from preflight.facts.includes import Include
from preflight.facts.scan.setup import setup_of
from preflight.facts.scan.survey import surveyed
from preflight.host.files import is_within
from preflight.model import Origin
from preflight.probes import headers

if TYPE_CHECKING:
    from preflight.bazel.own.toolchain import OwnToolchain

_MOST_HEADERS = 6


class OwnToolchainFacts(Facts):
    """A `cc_toolchain` of the workspace. It prints as its label, and points at its include folders."""

    def __init__(self, context: Context, toolchain: OwnToolchain) -> None:
        self._context, self._toolchain = context, toolchain

    @property
    def origin(self) -> Origin:
        return self._toolchain.config.origin

    def __str__(self) -> str:
        return str(self._toolchain.label)

    @fact
    def archiver(self) -> Program | None:
        """Its `ar`, if a program is certainly linked from an archive that this makes."""
        toolchain = self._toolchain
        links = (each.link for each in self._context.build.targets if each.link and not each.link.dynamic)
        is_needed = any(it.word.certain and it.target and it.target.groups for link in links for it in link.items)
        if not is_needed or toolchain.rewrites_commands or "supports_start_end_lib" in toolchain.config.features:
            return None
        word = toolchain.program("ar")
        return Program(self._context, word) if word else None

    @fact_function
    def unlisted_folders(self, group: Group) -> list[str]:
        """The compiler's folders from which this group reads a header, and which the toolchain does not list."""
        host, listed = self._context.host, self._toolchain.include_folders
        group.require_known(
            ("-M", "-Wp,", "-x", "-no", "-ffreestanding", *TOOLCHAIN, *UNSEEN_TOOLCHAIN), f"the headers of {group}"
        )
        if setup_of(group).doubt or group.certain_flags(("-M", "-Wp,", "-x")):
            raise Unknown(f"which headers Bazel learns of from {group} is not known")

        # The compiler names a header with or without its links, so either spelling counts.
        allowed = [*map(os.path.normpath, listed), *(host.real(each) for each in listed if os.path.isabs(each))]
        own = sorted(group.identity.include_folders, key=len)
        found: dict[str, None] = {}
        for folder in self._folders_read(group):
            spellings = (os.path.normpath(folder), host.real(folder))
            if not any(is_within(each, other) for each in spellings for other in allowed):
                found[next((each for each in own if is_within(spellings[0], each)), spellings[0])] = None
        return [each for each in found if os.path.isabs(each) and not host.in_project(each)]

    def _folders_read(self, group: Group) -> tuple[str, ...]:
        host, system = self._context.host, setup_of(group).system_folders
        events = (each for each in surveyed(group) if each.kind == "include" and each.path and each.certain)
        outside = {
            each.text: each
            for each in events
            if not each.assumed and host.in_project(each.file) and any(is_within(each.path or "", f) for f in system)
        }
        lines = [each for event in list(outside.values())[:_MOST_HEADERS] if (each := Include(group, event)).certain]
        if not lines:
            return ()
        named = tuple(f"#include <{each.name}>" for each in lines)
        flags = (*lines[0].header_flags, *group.certain_flags(("-no-canonical-prefixes",)))
        return headers.folders_read(host, group.native.command, group.native.language, flags, named)
