"""Which programs may be run. The checked repository is not trusted."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Iterable, Mapping, Sequence
from itertools import chain, pairwise

from preflight.errors import Unknown
from preflight.host import files
from preflight.patterns import lazy_pattern

# What a project may change in a tool's environment. These name places to read from, and nothing to run or load,
# but for the specs that gcc finds through LIBRARY_PATH.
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

# The variables and options by which a user names a tool, whatever its file is called.
_TOOL_KEYS = {
    "nvcc": r"CUDACXX|CUDA_COMPILER|NVCC(?:_EXECUTABLE)?",
    "cc": r"CC|CXX|(?:C|CXX|HOST)_COMPILER(?:_PATH)?|BAZEL_COMPILER|CCBIN|COMPILER-BINDIR|CLANG_CUDA_COMPILER_PATH",
    "python": r"PYTHON\d?(?:_EXECUTABLE|_BIN_PATH)?",
    "pkg-config": r"PKG_CONFIG(?:_EXECUTABLE)?",
    "llvm-config": r"LLVM(?:_CONFIG\w*)?",
}
_TOOL_KEY = lazy_pattern(f"(?:{'|'.join(f'({key})' for key in _TOOL_KEYS.values())})(?::\\w+)?$", re.IGNORECASE)
# Where gcc looks for its specs, which name the programs that it runs, around each folder of LIBRARY_PATH.
_SPEC_FOLDERS = ("", "*/", "../*/", "*-*/*/", "*-*/*/*/", "*-*/*/../*/")


def _tools_of(key: str) -> tuple[str, ...]:
    found = _TOOL_KEY.search(key[-40:])
    return tuple(tool for tool, text in zip(_TOOL_KEYS, found.groups(), strict=True) if text) if found else ()


class Trust:
    def __init__(self, cwd: str, environment: Mapping[str, str], everything: bool = False) -> None:
        self.everything = everything
        self._cwd = cwd
        self._search_path = {os.path.normpath(f) for f in environment.get("PATH", "").split(os.pathsep) if f}
        self._named: dict[str, set[str]] = {}  # each path that the user wrote, and the tools that it was named as
        self._roots: list[str] = []
        for name, value in environment.items():
            self._add_words([f"{name}={value}"], relative=False)

    def add_tool(self, path: str, *tools: str) -> None:
        self._named.setdefault(os.path.normpath(os.path.join(self._cwd, path)), set()).update(tools)

    def add_command(self, command: Sequence[str]) -> None:
        joined = [f"{before}={word}" for before, word in pairwise(command) if before.startswith("-")]
        self._add_words([*command, *joined], relative=True)
        if command and "/" in command[0]:
            self.add_tool(command[0], "cmake", "python", "pip")

    def _add_words(self, texts: Iterable[str], relative: bool) -> None:
        """Notes every path, as a whole value or as a word of one. Only a tool's variable or option makes it that tool.

        Otherwise a project could have $SHELL run its text, or plant a program at a branch's or a time zone's name.
        """
        for text in texts:
            tools = _tools_of(text.partition("=")[0])
            words = [(text, ()), (text.partition("=")[2], tools)]
            for word in re.split(r"[\s;]", text):
                *keys, value = word.split("=")
                tools = _tools_of(keys[-1] if keys else value) if keys or value.startswith("-") else tools
                words.append((value, tools))
            for word, tools in words:
                if "/" in word and (relative or tools or os.path.isabs(word)):
                    self.add_tool(word, *tools)
                elif tools and re.fullmatch(r"\w[\w.+-]*", word):  # the shell finds it, as in CXX=mpicxx
                    for folder in self._search_path:
                        self.add_tool(f"{folder}/{word}", *tools)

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
        named_as = self._named.get(os.path.normpath(program))
        if self.everything or any(re.fullmatch(names, tool) for tool in named_as or ()):
            return program
        if named_as is None and os.path.dirname(program) not in self._search_path and self.in_project(program):
            # A tool looks for its helpers beside itself, so it is not run through a link in the project.
            folder, name = os.path.split(program)
            beside = os.path.join(files.real(folder), name)
            program = files.real(program) if self.in_project(beside) else beside
            if self.in_project(program):
                raise Unknown(f"{program} is inside the project, so it was not run (--trust allows it)")
        if not re.fullmatch(names, os.path.basename(program).removesuffix(".exe")):
            raise Unknown(f"{program} is not named like the tool it should be, so it was not run (--trust allows it)")
        return program

    def refuse_own_specs(self, library_path: str) -> None:
        """Raises Unknown if gcc might take its orders from the project through this LIBRARY_PATH."""
        for folder in library_path.split(os.pathsep) if library_path and not self.everything else ():
            if not os.path.isabs(folder) and ".." in folder:
                raise Unknown(f"LIBRARY_PATH holds {folder}, which may lead into the project")
            patterns = (
                f"{glob.escape(folder)}/{below}{name}" for below in _SPEC_FOLDERS for name in ("specs", "lib*.spec")
            )
            for path in chain.from_iterable(map(glob.iglob, patterns)) if os.path.isabs(folder) else ():
                if self.in_project(path) and files.kind(path) != "folder":
                    raise Unknown(f"gcc would take commands from {path}, so no tool was run (--trust allows it)")

    def search_path(self, value: str) -> str:
        """A PATH without the folders that the project controls, since tools run other tools from it."""
        folders = [folder for folder in value.split(os.pathsep) if os.path.isabs(folder)]
        return os.pathsep.join(
            folder
            for folder in folders
            if self.everything or os.path.normpath(folder) in self._search_path or not self.in_project(folder)
        )
