"""The copies of a tool that the build will run."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.base import Facts, Partial, fact
from preflight.facts.compiler import Compiler, installed_compilers
from preflight.facts.context import Context
from preflight.facts.group import Group
from preflight.model import Origin, Word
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

    def __init__(self, path: str, origin: Origin, version: Callable[[], Version], is_seen: bool = True) -> None:
        self._path, self._origin, self._version, self._is_seen = path, origin, version, is_seen
        self.compiler: Compiler | None = None

    @property
    def origin(self) -> Origin:
        return self._origin

    def __str__(self) -> str:
        return self._path

    @fact
    def version(self) -> Version:
        """Its version."""
        return self._version()

    @fact
    def is_seen(self) -> bool:
        """Whether the build files show that this copy is used. If not, it is only the first on PATH."""
        return self._is_seen


def compilers(context: Context, kind: str) -> list[UsedTool]:
    """The compilers of one kind, nvcc's host compilers among them."""
    build, found, doubt = context.build, {}, None
    for target in (*build.trials, *build.targets):
        for group in target.groups if target.built else ():
            if (key := (group.compiler.text, group.host and group.host.text)) not in found:
                found[key] = context.shared(Group, target, group)
    used: dict[str, Compiler] = {}
    for each in found.values():
        try:
            used |= {one.text: one for one in (each.compiler, each.host) if one and one.path and one.id == kind}
        except Unknown as unknown:
            doubt = str(unknown)
    tools = list(map(_as_tool, used.values()))
    doubt = doubt or build.incomplete or (None if found else build.unseen)
    return Partial(tools, doubt) if doubt else tools


def _as_tool(compiler: Compiler) -> UsedTool:
    tool = UsedTool(compiler.text, compiler.origin, lambda: compiler.version)
    tool.compiler = compiler
    return tool


def programs(context: Context, run: Run | None, name: str) -> list[UsedTool]:
    """The copies that CMake's searches find and that custom commands start, or else the one on PATH."""
    if name == "nvcc" and (enabled := compilers(context, name)):
        return enabled
    if name in ("make", "ninja") and run and name not in run.text("CMAKE_GENERATOR").lower():
        return []
    words = [word for word in _started(context, run) if word.certain and _is_named(name, word.text)]
    paths = {path: word.origin for word in words[::-1] if (path := context.host.which(word.text))}
    if name[:6] != "python" and context.build.may_fetch(name):
        raise Unknown(f"pip may install {name} for this build")
    if paths:
        return [UsedTool(path, origin, _asker(context, path)) for path, origin in paths.items()]
    if run and _may_be_found(run, name):
        raise Unknown(f"which {name} the build uses is known only when configuring")
    path = None if name == "nvcc" else context.host.which(name)  # many have one that this build does not use
    return [UsedTool(path, Origin("environment", name="PATH"), _asker(context, path), False)] if path else []


def others(context: Context, name: str, tool: UsedTool) -> list[UsedTool]:
    """The releases beside it, the copies on PATH, and the CUDA toolkits in their usual place."""
    host = context.host
    if tool.compiler and tool.compiler.id != "nvcc":
        installed = context.shared(installed_compilers, tool.compiler.language)
        return [_as_tool(each) for each in installed if ("clang" in each.name) == (tool.compiler.id != "gcc")]
    toolkits = host.entries_starting("/usr/local", "cuda") if name == "nvcc" else ()
    folders = (*host.search_path(), *(f"/usr/local/{each}/bin" for each in toolkits))
    paths = dict.fromkeys((*versions.other_versions(host, str(tool)), *versions.programs(host, name, folders)))
    return [UsedTool(path, tool.origin, _asker(context, path)) for path in paths]


def _is_named(name: str, path: str) -> bool:
    return re.fullmatch(_FILE_NAMES.get(name, rf"{re.escape(name)}(?:-?[\d.]+)?"), os.path.basename(path)) is not None


def _started(context: Context, run: Run | None) -> Iterator[Word]:
    for name, _ in run.visible() if run else ():
        is_program = run and (run.cache_types.get(name) == "FILEPATH" or name.endswith(("_EXECUTABLE", "_PROGRAM")))
        if run and is_program and (setting := run.setting(name)) and setting.value:
            yield Word(setting.value, setting.origin)
    steps = (step for target in context.build.targets if target.built for step in target.steps)
    yield from (command[0] for step in (*context.build.configure_steps, *steps) for command in step.commands if command)


def _may_be_found(run: Run, name: str) -> bool:
    related = (run.setting(each) for each, _ in run.visible() if name.rstrip("3").upper() in each.upper())
    return any(setting and setting.value is None and "EXECUTABLE" in setting.name for setting in related)


def _asker(context: Context, path: str) -> Callable[[], Version]:
    def version() -> Version:
        host, name = context.host, os.path.basename(path)
        if name.startswith("cmake"):
            return cmake.identity(host, path).version
        if name.startswith("nvcc"):
            return nvcc.identity(host, path).version
        if name.startswith("python") and (interpreter := python.identity(host, path)):
            return interpreter.version
        output = query(host, path, ("--version",))
        if output.status or not (found := re.search(r"\d+(?:\.\d+)+", output.stdout + output.stderr)):
            raise Unknown(f"{path} did not print its version")
        return Version(found[0])

    return version
