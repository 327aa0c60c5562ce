"""The copies of a tool that the build will run."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.base import Facts, Partial, fact
from preflight.facts.compiler import Compiler
from preflight.facts.context import Context
from preflight.facts.group import Group
from preflight.model import Origin, Trace, Word
from preflight.probes import cmake, nvcc, python, versions
from preflight.probes.queries import query
from preflight.version import Version

if TYPE_CHECKING:
    from preflight.cmake.run import Run

# A compiler is known by what it is, whatever its file is called.
COMPILERS = {
    **{name: name for name in ("gcc", "clang", "apple-clang", "msvc", "clang-cl")},
    "g++": "gcc",
    "clang++": "clang",
    "cl": "msvc",
}
_FILE_NAMES = {"python": r"python[\d.]*", "python3": r"python[\d.]*", "make": "g?make", "ninja": "ninja(?:-build)?"}


class UsedTool(Facts):
    """A program that the build runs. It prints as its path."""

    def __init__(self, context: Context, word: Word, is_seen: bool = True) -> None:
        self._context, self._word, self._is_seen = context, word, is_seen

    @property
    def origin(self) -> Origin:
        return self._word.origin

    def __str__(self) -> str:
        return self._word.text

    @fact
    def version(self) -> Version:
        """Its version."""
        host, path = self._context.host, self._word.text
        name = os.path.basename(path)
        if name.startswith(("cmake", "nvcc")):
            return (cmake.identity if name.startswith("cmake") else nvcc.identity)(host, path).version
        if name.startswith("python") and (interpreter := python.identity(host, path)):
            return interpreter.version
        output = query(host, path, ("--version",))
        if output.status or not (found := re.search(r"\d+(?:\.\d+)+", output.stdout + output.stderr)):
            raise Unknown(f"{path} did not print its version")
        return Version(found[0])

    @fact
    def is_seen(self) -> bool:
        """Whether the build files show that this copy is used. If not, it is only the first on PATH."""
        return self._is_seen

    @fact
    def variable(self) -> str | None:
        """The CMake variable that holds it, if one does."""
        via = self._word.trace.via
        return via[0].name if via else None

    @fact
    def language(self) -> str | None:
        """C, CXX or CUDA, if it compiles that."""
        return None

    @fact
    def others(self) -> list[UsedTool]:
        """The other installed copies: the releases beside it, and those on PATH."""
        host, path = self._context.host, self._word.text
        name = os.path.basename(path).rstrip("0123456789.-")
        found = (*versions.other_versions(host, path), *versions.programs(host, name, tuple(host.search_path())))
        return [UsedTool(self._context, Word(each)) for each in dict.fromkeys(found) if each != path]


class _UsedCompiler(UsedTool):
    def __init__(self, compiler: Compiler, language: str | None) -> None:
        super().__init__(compiler.context, compiler.word)
        self._compiler, self._language = compiler, language

    @fact
    def version(self) -> Version:
        return self._compiler.version

    @fact
    def language(self) -> str | None:
        return self._language

    @fact
    def others(self) -> list[UsedTool]:
        return [
            _UsedCompiler(each, self._language)
            for each in self._compiler.alternatives
            if each.answers and each.id == self._compiler.id
        ]


class UsedSystem(UsedTool):
    """CMake or Bazel itself, whose version the reader has worked out."""

    def __init__(self, context: Context, program: str, version: Version) -> None:
        super().__init__(context, Word(context.host.which(program) or program))
        self._version = version

    @fact
    def version(self) -> Version:
        return self._version


def compilers(context: Context, kind: str) -> list[UsedTool]:
    """The compilers of one kind, nvcc's host compilers among them."""
    build, doubt = context.build, None
    # project() enables C unasked, and its compiler may then compile nothing.
    languages = {group.language for target in build.targets if target.built is not False for group in target.groups}
    distinct = {
        (group.compiler.text, group.host and group.host.text): (target, group)
        for target in (*build.trials, *build.targets)
        if target.built
        for group in target.groups
        if group.language in languages or not languages or build.incomplete
    }
    used: dict[str, UsedTool] = {}
    for group in (context.shared(Group, *each) for each in distinct.values()):
        try:
            for compiler, language in ((group.compiler, group.language), (group.host, None)):
                if compiler and compiler.path and compiler.id == kind:
                    used.setdefault(compiler.text, _UsedCompiler(compiler, language))
        except Unknown as unknown:
            doubt = str(unknown)
    doubt = doubt or build.incomplete or (None if distinct else build.unseen)
    return Partial(used.values(), doubt) if doubt else list(used.values())


def programs(context: Context, run: Run | None, name: str) -> list[UsedTool]:
    """The copies that CMake's searches find and that custom commands start, or else the one on PATH."""
    if name == "nvcc" and (enabled := compilers(context, name)):
        return enabled
    if name in ("make", "ninja") and run and name not in run.text("CMAKE_GENERATOR").lower():
        return []
    if not name.startswith("python") and context.build.may_fetch(name):
        raise Unknown(f"pip may install {name} for this build")
    held, started = (_copies(context, name, words) for words in (_in_variables(run), _started(context)))
    # Where the build starts one copy, another that a search finds may be for a target that is not built.
    if found := [held.get(path, word) for path, word in (started or held).items()]:
        return [UsedTool(context, word) for word in found]
    if run and _may_be_found(run, name):
        raise Unknown(f"which {name} the build uses is known only when configuring")
    path = None if name == "nvcc" else context.host.which(name)  # many have one that this build does not use
    return [UsedTool(context, Word(path, Origin("environment", name="PATH")), is_seen=False)] if path else []


def _is_named(name: str, path: str) -> bool:
    return re.fullmatch(_FILE_NAMES.get(name, rf"{re.escape(name)}(?:-?[\d.]+)?"), os.path.basename(path)) is not None


def _copies(context: Context, name: str, words: Iterator[Word]) -> dict[str, Word]:
    named = [word for word in words if word.certain and _is_named(name, word.text)]
    return {path: word.derive(path) for word in named[::-1] if (path := context.host.which(word.text))}


def _in_variables(run: Run | None) -> Iterator[Word]:
    for name, _ in run.visible() if run else ():
        is_program = run and (run.cache_types.get(name) == "FILEPATH" or name.endswith(("_EXECUTABLE", "_PROGRAM")))
        if run and is_program and (setting := run.setting(name)) and setting.value:
            yield Word(setting.value, Trace(setting.origin, (setting,)))


def _started(context: Context) -> Iterator[Word]:
    steps = (step for target in context.build.targets if target.built for step in target.steps)
    yield from (command[0] for step in (*context.build.configure_steps, *steps) for command in step.commands if command)


def _may_be_found(run: Run, name: str) -> bool:
    related = (run.setting(each) for each, _ in run.visible() if name.rstrip("3").upper() in each.upper())
    return any(setting and setting.value is None and "EXECUTABLE" in setting.name for setting in related)
