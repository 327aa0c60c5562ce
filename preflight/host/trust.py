"""Which programs may be run. The checked repository is not trusted."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable, Mapping

from preflight.errors import Unknown
from preflight.host import files

# What a project may change in a tool's environment. These name places to read from, and nothing to run or load.
HARMLESS_VARIABLES = frozenset(
    {
        "CPATH",
        "CPLUS_INCLUDE_PATH",
        "CUDA_VISIBLE_DEVICES",
        "C_INCLUDE_PATH",
        "LIBRARY_PATH",
        "MACOSX_DEPLOYMENT_TARGET",
        "PKG_CONFIG_ALLOW_SYSTEM_CFLAGS",
        "PKG_CONFIG_ALLOW_SYSTEM_LIBS",
        "PKG_CONFIG_LIBDIR",
        "PKG_CONFIG_PATH",
        "PKG_CONFIG_SYSROOT_DIR",
    }
)


class Trust:
    def __init__(self, cwd: str, environment: Mapping[str, str], everything: bool = False) -> None:
        self.everything = everything
        self._cwd = cwd
        self._search_path = {os.path.normpath(f) for f in environment.get("PATH", "").split(os.pathsep) if f}
        self._named: set[str] = set()
        self._roots: list[str] = []
        self.add_names(environment.values())

    def add_names(self, texts: Iterable[str]) -> None:
        """Notes every path that the user wrote, as a whole value or as a word of one."""
        for text in texts:
            for word in (text.partition("=")[2], text, *re.split(r"[\s=;]", text)):
                if "/" in word:
                    self._named.add(os.path.normpath(os.path.join(self._cwd, word)))

    def distrust(self, folder: str) -> None:
        self._roots += [folder, files.real(folder)]

    def in_project(self, path: str) -> bool:
        """Whether the project decides what is at `path`. /proc has other names for its files."""
        spellings = (os.path.normpath(path), files.real(path))
        return any(files.is_within(each, root) for each in spellings for root in (*self._roots, "/proc", "/dev"))

    def runnable(self, program: str, names: str) -> str:
        """The path by which to run `program`, a tool whose file name should match the expression `names`."""
        if not os.path.isabs(program):
            raise Unknown(f"{program} was not found")
        if self.everything or os.path.normpath(program) in self._named:
            return program
        if os.path.dirname(program) not in self._search_path and self.in_project(program):
            # A tool looks for its helpers beside itself, so it is not run through a link in the project.
            folder, name = os.path.split(program)
            beside = os.path.join(files.real(folder), name)
            program = files.real(program) if self.in_project(beside) else beside
            if self.in_project(program):
                raise Unknown(f"{program} is inside the project, so it was not run (--trust allows it)")
        if not re.fullmatch(names, os.path.basename(program).removesuffix(".exe")):
            raise Unknown(f"{program} is not named like the tool it should be, so it was not run (--trust allows it)")
        return program

    def search_path(self, value: str) -> str:
        """A PATH without the folders that the project controls, since tools run other tools from it."""
        folders = [folder for folder in value.split(os.pathsep) if os.path.isabs(folder)]
        return os.pathsep.join(
            folder
            for folder in folders
            if self.everything or os.path.normpath(folder) in self._search_path or not self.in_project(folder)
        )
