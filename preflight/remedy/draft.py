"""A remedy in the making, and what each build system must know to extend one."""

from __future__ import annotations

import os
import re
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Mapping
from functools import partial
from typing import NamedTuple

from preflight.engine.candidates import Change
from preflight.engine.findings import Edit, Remedy
from preflight.facts.base import Facts, Value
from preflight.facts.build import RejectionFacts
from preflight.facts.cmake_settings import Variable
from preflight.facts.project_file import TextLine
from preflight.facts.roots import Roots
from preflight.host import Host
from preflight.host.files import is_within
from preflight.model import Origin, Trace, Word
from preflight.remedy import texts

# Much else hangs on these, so they are not changed for the sake of one value that came through them.
_FIXED_VARIABLES = ("HOME", "PATH", "PWD", "USER", "CONDA_PREFIX", "VIRTUAL_ENV")


class Draft(NamedTuple):
    command: tuple[str, ...]  # the one that is checked
    environment: Mapping[str, str | None]
    files: Mapping[str, str | None]  # whole texts; None for a file to delete first
    switched: frozenset[str] = frozenset()  # the languages with another compiler, and "" for another build tool
    added: frozenset[tuple[str, int]] = frozenset()  # the files' new lines, by index; all others stand for an old one

    @property
    def key(self) -> object:
        return self.command, frozenset(self.environment.items()), frozenset(self.files.items())

    def on(self, host: Host) -> Host:
        return host.with_environment(self.environment).with_files(self.files)

    def with_variable(self, name: str, value: str | None) -> Draft:
        return self._replace(environment={**self.environment, name: value})

    def with_lines(self, host: Host, path: str, after: int, new: list[str]) -> Draft:
        lines = (self.on(host).text(path) or "").split("\n")
        lines[after:after] = new
        added = {(file, at + len(new) * (file == path and at >= after)) for file, at in self.added}
        added.update((path, after + offset) for offset in range(len(new)))
        return self._replace(files={**self.files, path: "\n".join(lines)}, added=frozenset(added))

    def has_added(self, path: str, new: list[str]) -> bool:
        lines = (self.files.get(path) or "").split("\n")
        return {*new} <= {lines[at] for file, at in self.added if file == path}

    def _edits(self, host: Host, path: str, text: str) -> Iterator[Edit]:
        """A new line is a part of the edit of the line above it."""
        lines: list[list[str]] = []
        for at, line in enumerate(_bare_lines(text)):
            if (path, at) not in self.added:
                lines.append([])
            lines[-1].append(line)
        for number, (old, new) in enumerate(zip(_bare_lines(host.text(path) or ""), lines, strict=True), 1):
            if new != [old]:
                yield Edit(path, number, "\n".join(new))

    def remedy(self, host: Host) -> Remedy:
        changed = {path: text for path, text in self.files.items() if text is not None}
        edits = (edit for path, text in changed.items() for edit in self._edits(host, path, text))
        environment = {name: value for name, value in self.environment.items() if value != host.getenv(name)}
        return Remedy((), self.command, environment, tuple(edits))


def _bare_lines(text: str) -> list[str]:
    return [line.removesuffix("\r") for line in text.removeprefix("\ufeff").split("\n")]


# Gives the ways to make one part of a change, the best first.
Step = Callable[[Draft], Iterator[Draft]]


class Editor(ABC):
    """Makes changes where the values are set, going by one reading of the build. `host` is the unchanged machine."""

    def __init__(self, host: Host, roots: Roots) -> None:
        self.host, self.build = host, roots.context.build

    def steps(self, change: Change) -> Iterator[Step]:
        if change.fresh:
            yield self.start_afresh
        for language, paths in change.compiler.items():
            yield partial(self.use_compiler, language, "".join(paths))
        for subject, by in ((change.remove, []), (change.replace, change.by)):
            if isinstance(subject, TextLine):
                yield partial(self._replace_line, subject, " ".join(by))
            elif subject is not None and self._is_in_plain_text(_word_of(subject)):
                yield partial(self._replace_text, _word_of(subject), " ".join(by))
            elif subject is not None:
                yield partial(self.replace, _word_of(subject), by)
        for name, items in change.define.items():
            yield partial(self.define, name, ";".join(items))
        for name, items in change.environment.items():
            yield partial(self.set_environment, name, _search_path(items) or None)
        for step, flags in change.flags.items():
            yield partial(self.add_flags, step, flags)
        if change.arguments:
            yield partial(self.add_arguments, change.arguments)
        if change.program:
            yield partial(self.use_program, change.program)
        # New lines come last, since they move the places that the other steps go by.
        for target, libraries in change.link.items():
            yield partial(self.link, target, libraries)
        if change.after_project:
            yield partial(self.add_commands, None, change.after_project)
        for target, commands in change.after_target.items():
            yield partial(self.add_commands, target, commands)

    @abstractmethod
    def replace(self, word: Word, by: list[str], draft: Draft) -> Iterator[Draft]: ...

    @abstractmethod
    def use_compiler(self, language: str, path: str, draft: Draft) -> Iterator[Draft]: ...

    @abstractmethod
    def add_flags(self, step: str, flags: list[str], draft: Draft) -> Iterator[Draft]: ...

    @abstractmethod
    def add_arguments(self, arguments: list[str], draft: Draft) -> Iterator[Draft]: ...

    def define(self, name: str, value: str, draft: Draft) -> Iterator[Draft]:
        return iter(())

    def link(self, target: str, libraries: list[str], draft: Draft) -> Iterator[Draft]:
        return iter(())

    def add_commands(self, target: str | None, commands: list[str], draft: Draft) -> Iterator[Draft]:
        return iter(())

    def start_afresh(self, draft: Draft) -> Iterator[Draft]:
        yield draft

    def use_program(self, path: str, draft: Draft) -> Iterator[Draft]:
        yield draft._replace(command=(path, *draft.command[1:]))

    def set_environment(self, name: str, value: str | None, draft: Draft) -> Iterator[Draft]:
        yield draft.with_variable(name, value)

    def first_draft(self, command: tuple[str, ...]) -> Draft:
        return Draft(command, {}, {})

    def finish(self, draft: Draft, command: tuple[str, ...]) -> Remedy:
        """`command` is the one that the user gave."""
        return draft.remedy(self.host)

    def replace_in_environment(self, name: str, old: str, new: str, draft: Draft) -> Iterator[Draft]:
        value = texts.changed_value(draft.on(self.host).getenv(name) or "", old, new)
        if value is not None and name not in _FIXED_VARIABLES:
            yield draft.with_variable(name, value or None)

    def lines(self, origin: Origin, draft: Draft) -> str:
        """The text at a place in a file."""
        if not origin.file or not origin.line:
            return ""
        lines = (draft.on(self.host).text(origin.file) or "").split("\n")
        return "\n".join(lines[origin.line - 1 : origin.end_line or origin.line])

    def is_editable(self, path: str) -> bool:
        """Whether the file really lies in the project or in its build folder."""
        folders = filter(None, (self.build.source, self.build.folder))
        return any(is_within(self.host.real(path), self.host.real(folder)) for folder in folders)

    def edit(self, origin: Origin, text: str | None, draft: Draft) -> Iterator[Draft]:
        """Puts `text` at a place in one of the project's files. Later lines keep their numbers."""
        path = origin.file
        if text is None or not path or not origin.line or not self.is_editable(path):
            return
        lines, new = (draft.on(self.host).text(path) or "").split("\n"), text.split("\n")
        place = slice(origin.line - 1, origin.end_line or origin.line)
        if len(new) <= len(lines[place]):
            lines[place] = new + [""] * (len(lines[place]) - len(new))
            yield draft._replace(files={**draft.files, path: "\n".join(lines)})

    def _is_in_plain_text(self, word: Word) -> bool:
        """Whether it stands in a source, a script or an option file, and not in the build system's own language."""
        file = word.origin.file
        if not file or word.origin.kind != "file" or file in self.build.files_read:
            return False
        return not file.endswith((".json", ".toml", ".yaml", ".cmake"))

    def _replace_text(self, word: Word, new: str, draft: Draft) -> Iterator[Draft]:
        needs_quotes = not re.fullmatch(r"(?:#define )?[\w ./+,:=-]*", new)
        text = None if needs_quotes else texts.rewritten(self.lines(word.origin, draft), word.text, new)
        return self.edit(word.origin, text, draft)

    def _replace_line(self, line: TextLine, text: str, draft: Draft) -> Iterator[Draft]:
        return self.edit(line.origin, self.lines(line.origin, draft).replace(str(line), text), draft)

    def sibling_compiler(self, path: str, language: str) -> str | None:
        """The driver for C or CXX that was installed with this one."""
        folder, name = os.path.split(path)
        for c, cxx in (("clang", "clang++"), ("gcc", "g++")):
            if (own := cxx if cxx in name else c) in name:
                return self.host.which(os.path.join(folder, name.replace(own, c if language == "C" else cxx)))
        return None


def _word_of(thing: Facts) -> Word:
    if isinstance(thing, Value):
        return thing.word
    if isinstance(thing, Variable):
        return Word(thing.text, Trace(thing.origin, (thing.setting,)))
    return Word(thing.subject if isinstance(thing, RejectionFacts) else str(thing), thing.origin)


def _search_path(items: list[str]) -> str:
    """Several items are the folders of a search path, which needs each of them once."""
    if len(items) == 1:
        return items[0]
    return os.pathsep.join(dict.fromkeys(filter(None, os.pathsep.join(items).split(os.pathsep))))
