"""Finds what to check: the build, the project's settings, and the machine, which may be a recorded one."""

from __future__ import annotations

import os
import shlex
from collections.abc import Sequence
from typing import NamedTuple

from preflight.engine import settings as project_settings
from preflight.engine.settings import Settings
from preflight.errors import NoBuild
from preflight.host import Host
from preflight.host.machine import repository_of
from preflight.invocation import Invocation, locate
from preflight.invocation.discovery import WORKSPACE_FILES

_BUILD_FILES = ("CMakeLists.txt", "CMakeCache.txt", *WORKSPACE_FILES)


class Project(NamedTuple):
    host: Host
    invocation: Invocation
    settings: Settings
    places: dict[str, str]  # the folders that a snapshot writes as $SOURCE, $BUILD, $REPOSITORY and $HOME

    @property
    def top_file(self) -> str:
        """The file that stands for the whole project."""
        bazel = self.invocation.system == "bazel"
        names = (
            (".bazelrc", "MODULE.bazel", "WORKSPACE.bazel", "WORKSPACE")
            if bazel
            else ("CMakeLists.txt", "pyproject.toml")
        )
        paths = [os.path.join(self.invocation.source, name) for name in names]
        return next(filter(self.host.exists, paths), paths[0])


def open_project(path: str | None, command: Sequence[str], snapshot: str | None = None, trust: bool = False) -> Project:
    host = Host.current(trust)
    start, home = host.absolute(path or "."), host.environment.get("HOME")
    places = {"HOME": home} if home else {}
    replay = None
    if snapshot:
        from preflight.host.snapshot import Snapshot

        replay = Snapshot(snapshot)
        places = replay.places(start, home, command)
        replay.install(host, places)
        command = command or replay.command(places)
    invocation, settings = _find(host, path, command)
    if folder := invocation.folder:
        places["BUILD"] = folder
    places["SOURCE"] = invocation.source
    if checkout := repository_of(invocation.source, home or "/") or host.working_folder_around(invocation.source):
        places.setdefault("REPOSITORY", checkout)
    if replay:
        replay.install(host, places)
    # Only words that the user typed can name a tool to trust, and never those of the settings.
    host.enter([each for each in (invocation.source, invocation.folder, settings.folder) if each], command)
    return Project(host, invocation, settings, places)


def _find(host: Host, path: str | None, command: Sequence[str]) -> tuple[Invocation, Settings]:
    start, cwd = host.absolute(path or "."), host.cwd
    settings = project_settings.find(start) if not command and host.is_folder(start) else Settings()
    has_own_build = any(host.exists(os.path.join(start, name)) for name in _BUILD_FILES)
    if settings.file and settings.command and (start == settings.folder or not has_own_build):
        assumed = f"Assuming: {shlex.join(settings.command)} (from {os.path.relpath(settings.file, cwd)})"
        try:
            return locate(host, settings.folder, settings.command)._replace(assumed=assumed), settings
        except NoBuild as error:
            raise NoBuild(str(error), settings.file) from None
    invocation = locate(host, path, command)
    return invocation, project_settings.find(invocation.source, start)
