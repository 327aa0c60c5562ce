"""IR that a project keeps as text, and that uses the syntax of a later LLVM than the tool which reads it."""

from __future__ import annotations

import re

from preflight.facts.base import Facts, fact
from preflight.facts.context import Context
from preflight.facts.llvm import installs
from preflight.facts.llvm.commands import Command, commands_of, may_be_edited
from preflight.facts.step_programs import may_hide_failure
from preflight.host.files import is_within
from preflight.model import Origin
from preflight.probes import wrappers

_READERS = ("opt", "llc", "lli", "llvm-as", "llvm-link", "llvm-extract", "clang", "clang++")
_LONGEST = 2 << 20
# By the release that brought it, the newest first. The group is what a message shows.
_SYNTAX = (
    (20, r"(?<=\s)(captures)\((?:none|address|ret)"),
    (19, r"(?<=\s)(#dbg_(?:value|declare|assign|label))\("),
    (19, r"\b(getelementptr (?:inbounds )?nuw|trunc n[su]w) "),
    (18, r"\b(zext nneg|or disjoint) "),
    (16, r"(?<=\s)(memory)\((?:none|read|write|argmem|inaccessiblemem)"),
    (15, r"(?<=[\s(])(ptr)(?=[ ,)])"),
)


class NewerSyntax(Facts):
    """A piece of a `.ll` file that its reader does not know. It prints as that piece."""

    def __init__(self, command: Command, origin: Origin, text: str, release: int) -> None:
        self._command, self._origin, self._text, self._release = command, origin, text, release

    @property
    def origin(self) -> Origin:
        return self._origin

    def __str__(self) -> str:
        return self._text

    @fact
    def command(self) -> Command:
        """The command that reads the file."""
        return self._command

    @fact
    def release(self) -> int:
        """The first release of LLVM that reads it."""
        return self._release

    @fact
    def able_reader(self) -> str | None:
        """The same tool in the oldest such release, if this machine has one."""
        tool = self._command.tool
        found = (installs.tool_of(tool.context, tool.name, each, tool.folder) for each in range(self._release, 24))
        return next(filter(None, found), None)


def newer_syntax(command: Command) -> NewerSyntax | None:
    context, tool = command.tool.context, command.tool
    paths = [each for each in command.reads if each.endswith(".ll") and context.host.in_project(each)]
    if not paths or tool.name not in _READERS or not command.runs_passes:
        return None
    if any(map(may_hide_failure, command.step.commands)) or _may_take_other_pointers(command):
        return None
    for path in (each for each in paths if not _may_change(context, each)):
        text = (context.host.text(path) or "")[:_LONGEST]
        code = re.sub(r'"[^"]*"?|;.*', lambda found: '""' + "\n" * found[0].count("\n"), text)
        for release, pattern in _SYNTAX:
            is_new = release > tool.release and (release, tool.release) != (15, 13)  # that one had a trial of `ptr`
            if is_new and (found := re.search(pattern, code)):
                origin = Origin("file", path, code.count("\n", 0, found.start()) + 1)
                return NewerSyntax(command, origin, found[1], release)
    return None


def _may_take_other_pointers(command: Command) -> bool:
    """An option turns them on in LLVM 14, and a file of options or a wrapper may give it."""
    texts = (word.text for line in command.step.commands for word in line)
    is_told = any(re.search("opaque-pointers|^@|^--config", each) for each in (*texts, *map(str, command.options)))
    return is_told or wrappers.is_script(command.tool.context.host, command.tool.path)


def _may_change(context: Context, path: str) -> bool:
    """A step counts as the supplier of every path that it names, but LLVM's tools write only their output."""
    build = context.build
    outputs = [word.text for target in build.targets for step in target.steps for word in step.outputs]
    outputs += (each.writes or "" for target in build.targets for each in context.shared(commands_of, target))
    suppliers = (each for each in build.suppliers if each.path != path or each.target is None)
    is_made = path in outputs or path in build.configured or any(is_within(path, each.path) for each in suppliers)
    return is_made or may_be_edited(context, path)
