"""Follows LLVM bitcode from the tool that writes it to whatever reads it."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator

from preflight.cmake.generate.expressions import OBJECTS_OF
from preflight.errors import Unknown
from preflight.facts.base import Facts, fact
from preflight.facts.context import Context, prerequisites
from preflight.facts.group import Group
from preflight.facts.link.code import Code, groups_in, groups_of, has_flag
from preflight.facts.link.step import LinkFacts
from preflight.facts.llvm import installs
from preflight.facts.llvm.commands import (
    PIPE,
    Command,
    Tool,
    commands_of,
    files_given_to,
    has_debug_info,
    may_be_edited,
)
from preflight.host.files import is_within
from preflight.model import Origin, Target
from preflight.probes import library, objects

_PARSES = r"(?:parseIR(?:File)?|parseBitcodeFile|Lazy\w*Module|LLVM(?:ParseBitcode|ParseIR|GetBitcode)\w*)\s*\("


class Handover(Facts):
    """Bitcode on its way from the last tool that wrote it to one that reads it. It prints as the file's name."""

    def __init__(self, file: str, writer: Tool, reader: Tool, debug_info: bool, program: str | None = None) -> None:
        self._file = file
        self._writer = writer
        self._reader = reader
        self._debug_info = debug_info
        self._program = program

    @property
    def origin(self) -> Origin:
        return self._writer.origin

    def __str__(self) -> str:
        return os.path.basename(self._file)

    @fact
    def writer(self) -> Tool:
        """What wrote it last."""
        return self._writer

    @fact
    def reader(self) -> Tool:
        """What reads it."""
        return self._reader

    @fact
    def program(self) -> str | None:
        """The target that reads it when it runs, if no tool does."""
        return self._program

    @fact
    def debug_info(self) -> bool:
        """Whether it holds debug information, whose format changes in most releases."""
        return self._debug_info

    @fact
    def matching_writer(self) -> str | None:
        """The writing tool in the reader's release, if this machine has it."""
        return installs.tool_of(self._writer.context, self._writer.name, self._reader.release, self._reader.folder)

    @fact
    def matching_reader(self) -> str | None:
        """The reading tool in the writer's release, if this machine has it."""
        return installs.tool_of(self._writer.context, self._reader.name, self._writer.release, self._writer.folder)


def _producer(context: Context, path: str | None) -> int | None:
    """The release that wrote a file of bitcode which is there already."""
    with contextlib.suppress(Unknown):
        if path and context.host.is_file(path) and library.identity(context.host, path).format == "bitcode":
            producer = objects.sample(context.host, path).bitcode_producer
            return producer.major if producer else None
    return None


def _runs(context: Context, command: Command) -> bool:
    """A step that may be skipped still counts if the file that it would write is there, and from the same release."""
    with contextlib.suppress(Unknown):
        return bool(command.step.runs) or (_producer(context, command.writes) or 0) == command.tool.release
    return False


class Flow:
    """The bitcode that the commands of a build write."""

    def __init__(self, context: Context) -> None:
        self._context = context
        every = [each for owner in context.build.targets if owner.built for each in context.shared(commands_of, owner)]
        self.runs = [each for each in every if _runs(context, each)]
        self.written = {run.writes: run for run in reversed(self.runs) if run.writes}
        consumed = {path for run in self.runs for path in run.reads if path != run.writes}
        self.final = [run for run in self.runs if run.writes and run.writes not in consumed and PIPE not in run.writes]

    def _debug_info(self, run: Command) -> bool:
        seen: set[str] = set()
        pending = [run]
        while pending:
            each = pending.pop()
            if each.debug_info:
                return True
            new = {path for path in each.reads if path in self.written and not each.strips} - seen
            seen |= new
            pending += (self.written[path] for path in new)
        return False

    def _last_writer(self, path: str, reader: Command) -> Command | None:
        before = (each for each in self.runs[: self.runs.index(reader)] if each.step is reader.step)
        return [self.written.get(path), *(each for each in before if each.writes == path)][-1]

    def between_tools(self, target: Target) -> Iterator[Handover]:
        for run in self.runs:
            for path in run.reads if run.owner is target else ():
                if may_be_edited(self._context, path):
                    continue
                if (earlier := self._last_writer(path, run)) and earlier is not run:
                    yield Handover(path, earlier.tool, run.tool, self._debug_info(earlier))
                elif path.startswith(OBJECTS_OF):
                    yield from self._compiled(path.removeprefix(OBJECTS_OF), run.tool)
                elif writer := self._prebuilt(path, run):
                    yield Handover(path, writer, run.tool, False)

    def _compiled(self, name: str, reader: Tool) -> Iterator[Handover]:
        """The objects of a target whose flags make them bitcode."""
        context = self._context
        for group in (
            group for each in context.build.targets if each.name == name for group in groups_of(context, each)
        ):
            flags = [word.text for word in group.group.flags if word.certain]
            if group.compiler.id == "clang" and ("-emit-llvm" in flags or group.lto):
                yield Handover(name, _compiler(context, group), reader, has_debug_info(flags))

    def _prebuilt(self, path: str, run: Command) -> Tool | None:
        context = self._context
        release = _producer(context, path) if path.endswith((".bc", ".bca")) else None
        steps = (step for each in context.build.targets for step in each.steps) if release else ()
        if any(word.text == path for step in steps for word in step.outputs):
            return None
        makers = (each.target for each in context.build.suppliers if is_within(path, each.path)) if release else ()
        alone = (
            all(each is run.owner for each in makers)
            and len(run.owner.steps) == 1
            and run.step.commands[0][0] is run.tool.word
        )
        return Tool(context, run.tool.word.derive(path), "LLVM", release) if release and alone else None

    def into_program(self, link: LinkFacts) -> Iterator[Handover]:
        """A program reads the bitcode that it depends on, names or is run on, if it links LLVM and calls its parser."""
        install = installs.linked(link) if self.final else None
        if not install:
            return
        codes = [self._context.shared(Code, group) for group in link.groups]
        before = self._context.shared(prerequisites, link.target)
        given = set(files_given_to(self._context, link.target))
        handed = [
            run for run in self.final if run.owner in before or run.writes in given or _names(codes, run.writes or "")
        ]
        if handed and any(self._context.shared(_parses_bitcode, code) for code in codes):
            reader = Tool(self._context, install.word, "LLVM", install.release, f"{install.prefix}/bin")
            for run in handed:
                yield Handover(run.writes or "", run.tool, reader, self._debug_info(run), link.target.name)


def _parses_bitcode(context: Context, code: Code) -> bool:
    return code.mentions(_PARSES)


def _names(codes: list[Code], path: str) -> bool:
    name = os.path.basename(path)
    flags = (word.text for code in codes for word in code.group.group.flags)
    return any(name in flag for flag in flags) or any(code.mentions(re.escape(f'{name}"')) for code in codes)


def from_lto(context: Context, target: Target, link: LinkFacts | None) -> list[Handover]:
    """With LTO clang's objects are bitcode, which the linker or the archiver reads."""
    from_groups = link.groups if link else context.shared(groups_in, target)
    found = []
    for group in from_groups:
        if context.shared(has_flag, group, ("-flto",)) and group.lto and group.compiler.id == "clang":
            is_fat = context.shared(has_flag, group, ("-ffat-lto-objects",))  # its symbols are in its machine code
            reader = _linker(link) if link else None if is_fat else _archiver(context, target)
            if reader and (not link or link.takes(group)):
                flags = [word.text for word in group.group.flags if word.certain]
                debug_info = link is not None and has_debug_info(flags)  # an archiver reads only the symbols
                found.append(Handover(group.target.name, _compiler(context, group), reader, debug_info))
    return found


def _compiler(context: Context, group: Group) -> Tool:
    return Tool(context, group.compiler.word, "clang++" if group.language == "CXX" else "clang")


def _linker(link: LinkFacts) -> Tool | None:
    if not link.uses_lld:
        return Tool(link.context, link.driver.word, "clang") if link.bitcode_reader else None
    chosen = link.option("--ld-path=.*") or link.option("-fuse-ld=.*") or link.driver
    return Tool(link.context, chosen.word.derive(link.linker), "ld.lld")


def _archiver(context: Context, target: Target) -> Tool | None:
    word = target.archiver
    return (
        Tool(context, word, "llvm-ar") if word and word.certain and "llvm-ar" in os.path.basename(word.text) else None
    )
