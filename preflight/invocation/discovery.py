"""Finds the build that a command starts, or the one that a folder most likely means."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Sequence

from preflight.errors import InputError, NoBuild
from preflight.host import Host
from preflight.invocation import make
from preflight.invocation.base import Invocation
from preflight.invocation.cmake import parse_command
from preflight.invocation.cmake_cache import cached_source

WORKSPACE_FILES = ("MODULE.bazel", "REPO.bazel", "WORKSPACE.bazel", "WORKSPACE")


def locate(host: Host, path: str | None, command: Sequence[str]) -> Invocation:
    """With a command, `path` is the folder in which it runs."""
    folder = host.absolute(path or ".")
    if not host.is_folder(folder):
        raise InputError("a file, not a folder" if host.exists(folder) else "no such folder", path)
    if not command:
        return _assume(host, folder)
    host.cwd = folder
    program = os.path.basename(command[0]).lower().removesuffix(".exe")
    if re.fullmatch(r"cmake[\d.-]*", program):
        parsed = parse_command(host, command)
        return Invocation("cmake", tuple(command), parsed.source, parsed.folder)
    if re.fullmatch(r"bazel(isk|-real)?([-_][\w.-]+)?", program):
        return Invocation("bazel", tuple(command), _workspace(host, folder) or folder, None)
    from preflight.invocation.pip.frontend import is_pip

    if is_pip(command):
        from preflight.invocation.pip import derive

        return derive.locate(host, command)
    if make.PROGRAMS.fullmatch(program):
        if translated := make.as_cmake(host, command):
            found = locate(host, folder, translated)
            return found._replace(guess=found.guess or make.override(command))
        raise NoBuild(f"preflight reads what {command[0]} builds only in a folder that CMake has configured for it")
    raise NoBuild(f"{command[0]} is not a build command that preflight knows: give a cmake, bazel or pip command")


def _assume(host: Host, folder: str) -> Invocation:
    def has(where: str, name: str) -> bool:
        return host.exists(os.path.join(where, name))

    parent, workspace = os.path.dirname(folder), _workspace(host, folder)
    if source := cached_source(host, folder):
        return _assumed_cmake(host, source, folder)
    if has(folder, "CMakeLists.txt") and not (workspace == folder and has(folder, "bazel-out")):
        return _assumed_cmake(host, folder, _build_folder(host, folder))
    if workspace != folder and has(parent, "CMakeLists.txt"):
        return _assumed_cmake(host, parent, folder)
    if workspace:
        host.cwd = folder
        return Invocation("bazel", ("bazel", "build"), workspace, None, "Assuming: bazel build")
    raise NoBuild("no CMakeLists.txt, CMakeCache.txt or Bazel workspace here", folder)


def _assumed_cmake(host: Host, source: str, folder: str) -> Invocation:
    shown = shlex.join(["cmake", "-S", os.path.relpath(source, host.cwd), "-B", os.path.relpath(folder, host.cwd)])
    found = [name for name in ("config.cmake", "CMakeCache.txt") if host.exists(os.path.join(folder, name))]
    note = f" (with its {' and '.join(found)})" if found else ""
    return Invocation("cmake", ("cmake", "-S", source, "-B", folder), source, folder, f"Assuming: {shown}{note}")


def _build_folder(host: Host, source: str) -> str:
    """`build` if it is in use, else the folder that was configured last, else `build`."""
    usual = os.path.join(source, "build")
    if cached_source(host, usual) or host.exists(os.path.join(usual, "config.cmake")):
        return usual
    parents = (source, usual, os.path.join(source, "out"), os.path.join(source, "out/build"))
    candidates = (os.path.join(parent, name) for parent in parents for name in host.entries(parent))
    configured = [each for each in candidates if host.real(cached_source(host, each) or "/") == host.real(source)]
    return max(configured, key=lambda each: host.modified(f"{each}/CMakeCache.txt") or 0, default=usual)


def _workspace(host: Host, folder: str) -> str | None:
    while not any(host.is_file(os.path.join(folder, name)) for name in WORKSPACE_FILES):
        if folder == os.path.dirname(folder):
            return None
        folder = os.path.dirname(folder)
    return folder
