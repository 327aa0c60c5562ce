"""The state of the files that were checked out."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator
from typing import Literal

from preflight.errors import Unknown
from preflight.facts.base import Facts, fact
from preflight.facts.context import Context
from preflight.facts.step_programs import may_hide_failure
from preflight.host.files import is_within
from preflight.model import Origin, Step
from preflight.patterns import lazy_pattern
from preflight.probes import git, scripts

_NESTING = 3
_REPAIRS = lazy_pattern(r"dos2unix|fromdos|sed|perl")


class SubmoduleFacts(Facts):
    """A git submodule that is checked out. It prints as its path from the top of its parent."""

    def __init__(self, context: Context, parent: str, submodule: git.Submodule) -> None:
        self._context, self._parent, self._submodule = context, parent, submodule

    @property
    def origin(self) -> Origin:
        file = f"{self._parent}/.gitmodules"
        lines = enumerate((self._context.host.text(file) or "").split("\n"), 1)
        pattern = rf'(?i)\s*path\s*=\s*"?{re.escape(self._submodule.path)}"?\s*'
        return Origin("file", file, next((number for number, text in lines if re.fullmatch(pattern, text)), None))

    def __str__(self) -> str:
        return self._submodule.path

    @fact
    def parent(self) -> str:
        """The top folder of the repository that holds it."""
        return self._parent

    @fact
    def recorded(self) -> str:
        """The first 12 digits of the commit that its parent records."""
        return self._submodule.recorded[:12]

    @fact
    def checked_out(self) -> str:
        """The same of the commit that it is at."""
        return self._submodule.checked_out[:12]

    @fact
    def in_use(self) -> bool:
        """Whether a build file that is read, a source or an include folder of the build lies in it."""
        folder = f"{self._parent}/{self._submodule.path}"
        return any(is_within(path, folder) for path in self._context.shared(_folders_in_use))


def submodules_of(context: Context) -> list[SubmoduleFacts]:
    top = context.build.source
    while not context.host.exists(f"{top}/.gitmodules"):
        if context.host.exists(f"{top}/.git") or top == "/" or not context.host.in_project(os.path.dirname(top)):
            return []
        top = os.path.dirname(top)
    return list(_below(context, top, _NESTING))


def _below(context: Context, top: str, depth: int) -> Iterator[SubmoduleFacts]:
    for each in git.submodules(context.host, top) if depth and context.host.exists(f"{top}/.gitmodules") else ():
        yield SubmoduleFacts(context, top, each)
        yield from _below(context, f"{top}/{each.path}", depth - 1)


def _folders_in_use(context: Context) -> set[str]:
    build = context.build
    groups = [group for target in build.targets if target.built for group in target.groups]
    files = {*build.files_read, *(word.text for group in groups for word in group.sources if word.certain)}
    flags = {word.text for group in groups for word in group.flags if word.certain}
    included = (found[1] for flag in flags if (found := re.fullmatch(r"-(?:I|isystem|iquote)(/.*)", flag)))
    return {os.path.normpath(folder) for folder in (*map(os.path.dirname, files), *included)}


class CrlfScript(Facts):
    """A script that the build runs, in which a carriage return matters. It prints as its relative path."""

    def __init__(self, context: Context, path: str, damage: scripts.Damage, must_pass: bool) -> None:
        self._context, self._path, self._damage, self._must_pass = context, path, damage, must_pass

    @property
    def origin(self) -> Origin:
        return Origin("file", self._path, self._damage.line)

    def __str__(self) -> str:
        return os.path.relpath(self._path, self._context.build.source)

    @fact
    def path(self) -> str:
        """Where it is."""
        return self._path

    @fact
    def effect(self) -> Literal["interpreter", "syntax", "words"]:
        """What the carriage return becomes part of: the `#!` line, a keyword of the shell, or only ordinary words."""
        return self._damage.effect

    @fact
    def must_pass(self) -> bool:
        """Whether it certainly runs, and its failure ends the configure or the build."""
        return self._must_pass


def crlf_scripts_of(context: Context) -> list[CrlfScript]:
    build = context.build
    steps = [*build.configure_steps, *(step for target in build.targets if target.built for step in target.steps)]
    repairs = [
        " ".join(word.text for word in command)
        for step in steps
        for command in step.commands
        if any(_REPAIRS.fullmatch(os.path.basename(word.text)) for word in command)
    ]
    found = []
    for start, must_pass in dict.fromkeys(each for step in steps for each in _started(context, step)):
        with contextlib.suppress(Unknown):  # a program too large to be a script
            is_repaired = any(os.path.basename(start.script) in each or "*" in each for each in repairs)
            if not is_repaired and (damage := scripts.damage(context.host, start)):
                found.append(CrlfScript(context, start.script, damage, must_pass))
    return sorted(found, key=lambda each: not each.must_pass)


def _started(context: Context, step: Step) -> Iterator[tuple[scripts.Start, bool]]:
    folder = step.folder
    for command in filter(None, step.commands):
        texts = [word.text for word in command]
        if texts[0] == "cd" and len(texts) == 2:
            folder = context.host.absolute(texts[1], folder)
        elif command[0].certain and (start := scripts.started_by(context.host, texts, folder)):
            yield start, bool(step.runs) and not may_hide_failure(command)
