"""Follows LLVM bitcode from the tool that writes it to whatever reads it."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import pairwise
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.facts.base import Facts, fact
from preflight.facts.context import Context, prerequisites
from preflight.facts.group import Group
from preflight.facts.link import llvm as installs
from preflight.facts.link.code import Code
from preflight.facts.link.settable import Settable
from preflight.facts.link.step import LinkFacts, groups_in
from preflight.model import Origin, Step, Target, Word
from preflight.probes import llvm, objects

_REWRITERS = ("llvm-link", "opt", "llvm-as", "llvm-extract", "llvm-dis")
_PARSES = r"(?:parseIR(?:File)?|parseBitcodeFile|Lazy\w*Module|LLVM(?:ParseBitcode|ParseIR|GetBitcode)\w*)\s*\("


class Tool(Settable):
    """A program of LLVM that the build runs, or the LLVM library in a program that it builds."""

    def __init__(self, context: Context, word: Word, name: str, install: installs.Install | None = None) -> None:
        super().__init__(context, word)
        self._name = name
        self._install = install

    @fact
    def name(self) -> str:
        """Such as clang, llvm-link or opt; LLVM for the library."""
        return self._name

    @property
    def _path(self) -> str:
        if path := self.context.host.which(self.text):
            return path
        raise Unknown(f"{self} was not found")

    @fact
    def release(self) -> int:
        """The major version of LLVM."""
        return self._install.release if self._install else llvm.tool_release(self.context.host, self._path).major

    @property
    def folder(self) -> str:
        return f"{self._install.prefix}/bin" if self._install else os.path.dirname(self.context.host.real(self._path))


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


class _Run(NamedTuple):
    """One command of an LLVM tool."""

    tool: Tool
    reads: list[str]
    writes: str | None  # bitcode or its text
    debug_info: bool
    owner: Target


def _has_debug_info(flags: list[str]) -> bool:
    return next((flag != "-g0" for flag in reversed(flags) if re.fullmatch(r"-g(?:\d|gdb\d?|dwarf.*)?", flag)), False)


def _run(context: Context, owner: Target, step: Step, words: list[Word]) -> _Run | None:
    texts = [word.text for word in words[1:] if word.certain]
    named = re.fullmatch(llvm.TOOLS, os.path.basename(words[0].text).removesuffix(".exe"))
    emits = (
        "-emit-llvm" in texts
        or "-emit-llvm-bc" in texts
        or ("-c" in texts and bool({"-flto", "-flto=thin"} & {*texts}))
    )
    if not words[0].certain or not (named or "-emit-llvm" in texts):
        return None
    if not os.path.dirname(words[0].text) and any(each.name == words[0].text for each in context.build.targets):
        return None
    name = named[1] if named else "clang"
    output = next((after for flag, after in pairwise(texts) if flag in ("-o", ">")), None)
    output = output or next((text[3:] for text in texts if text.startswith("-o=")), None)
    files = [text for text in texts if text != output and not text.startswith("-")]
    if emits and not output and files:
        output = os.path.splitext(os.path.basename(files[-1]))[0] + (".ll" if "-S" in texts else ".bc")
    writes = context.host.absolute(output, step.folder) if output and (emits or name in _REWRITERS) else None
    reads = [context.host.absolute(text, step.folder) for text in files]
    return _Run(Tool(context, words[0], name), reads, writes, emits and _has_debug_info(texts), owner)


def _commands(words: list[Word]) -> Iterator[list[Word]]:
    """The programs of a command line, each with its arguments, and without `cmake -E env` or `time` before it."""
    if any(word.text == "||" for word in words):  # a failure there may not stop the build
        return
    start = 0
    for at, text in enumerate([*(word.text for word in words), "&&"]):
        if text in ("&&", ";", "|"):
            command, start = words[start:at], at + 1
            if [word.text for word in command[1:3]] in (["-E", "env"], ["-E", "time"]):
                command = command[3:]
                while command and "=" in command[0].text:
                    command = command[1:]
            if command:
                yield command


def _has_run(context: Context, run: _Run) -> bool:
    """A step that may be skipped still counts if the file that it would write is there, and from the same release."""
    try:
        written = objects.sample(context.host, run.writes) if run.writes and context.host.is_file(run.writes) else None
        return bool(written and written.bitcode_producer and written.bitcode_producer.major == run.tool.release)
    except Unknown:
        return False


class Flow:
    """The bitcode that the commands of a build write."""

    def __init__(self, context: Context) -> None:
        self._context = context
        self.runs: list[_Run] = []
        self.written: dict[str, _Run] = {}
        steps = [(owner, step) for owner in context.build.targets if owner.built for step in owner.steps]
        for owner, step in steps:
            for words in (each for command in step.commands for each in _commands(command)):
                run = _run(context, owner, step, words)
                if run and (step.runs or _has_run(context, run)):
                    self.runs.append(run)
                    if run.writes:
                        self.written.setdefault(run.writes, run)
        consumed = {path for run in self.runs for path in run.reads if path != run.writes}
        self.final = [run for run in self.runs if run.writes and run.writes not in consumed]

    def _debug_info(self, run: _Run) -> bool:
        seen: set[str] = set()
        pending = [run]
        while pending:
            each = pending.pop()
            if each.debug_info:
                return True
            new = {path for path in each.reads if path in self.written} - seen
            seen |= new
            pending += (self.written[path] for path in new)
        return False

    def between_tools(self, target: Target) -> Iterator[Handover]:
        for run in self.runs:
            for path in run.reads if run.owner is target else ():
                if (earlier := self.written.get(path)) and earlier is not run:
                    yield Handover(path, earlier.tool, run.tool, self._debug_info(earlier))

    def into_program(self, link: LinkFacts) -> Iterator[Handover]:
        """A program reads the bitcode that it depends on or names, if it links LLVM and calls its parser."""
        install = installs.linked(link) if self.final else None
        if not install:
            return
        codes = [self._context.shared(Code, group) for group in link.groups]
        before = self._context.shared(prerequisites, link.target)
        handed = [run for run in self.final if run.owner in before or _names(codes, run.writes or "")]
        if handed and any(self._context.shared(_parses_bitcode, code) for code in codes):
            reader = Tool(self._context, install.word, "LLVM", install)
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
        if context.shared(_asks_for_lto, group) and group.lto and group.compiler.id == "clang":
            reader = _linker(link) if link else _archiver(context, target)
            if reader and (not link or link.takes(group)):
                writer = Tool(context, group.compiler.word, "clang++" if group.language == "CXX" else "clang")
                debug_info = _has_debug_info([word.text for word in group.group.flags if word.certain])
                found.append(Handover(group.target.name, writer, reader, debug_info))
    return found


def _asks_for_lto(context: Context, group: Group) -> bool:
    return any(word.text.startswith("-flto") for word in group.group.flags)


def _linker(link: LinkFacts) -> Tool | None:
    if not link.uses_lld:
        return Tool(link.context, link.driver.word, "clang") if link.bitcode_reader else None
    chosen = link.option("-fuse-ld=.*") or link.driver
    return Tool(link.context, chosen.word.derive(link.linker), "ld.lld")


def _archiver(context: Context, target: Target) -> Tool | None:
    word = target.archiver if target.kind == "static" else None
    return (
        Tool(context, word, "llvm-ar") if word and word.certain and "llvm-ar" in os.path.basename(word.text) else None
    )
