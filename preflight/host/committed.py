"""Any machine with a fresh clone: the tracked files are known, and little else."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterable
from typing import Any, TypeVar

from preflight.errors import Unknown
from preflight.host import files
from preflight.host.machine import Host, submodule_paths
from preflight.host.questions import Question
from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern

Result = TypeVar("Result")

# Without the build system's own identity nothing could be read.
_ALWAYS_ANSWERED = ("machine.platform", "cmake.", "bazel.")
_READS_ONE_FILE = ("header.directives", "library.identity", "library.defines", "library.dialects", "library.objects")
_SYSTEM_RC = "/etc/bazel.bazelrc"
_USUALLY_UNSET = lazy_pattern(r"CMAKE_\w+|\w+FLAGS|\w*BAZEL\w*|\w+_PATH|CPATH")


class CommittedHost(Host):
    """`untracked` paths are absent. What is in a submodule, or outside `top` and the build `folder`, is unknown."""

    def __init__(self, real: Host, top: str, folder: str | None, untracked: Iterable[str], program: str) -> None:
        super().__init__(real.cwd, {})
        self._folder = folder or top
        self.enter([top, self._folder], [])
        self.answers.replay = self
        self.absent: set[str] = set()  # what was looked for in vain
        self._real, self._top, self._program, self._untracked = real, top, program, set(untracked)
        self._submodules = tuple(f"{top}/{name}/" for name in submodule_paths(real, top))
        self._tool_folders: list[str] = []

    def answer(self, question: Question, asker: Callable[..., Any]) -> Any:
        subject = str(question.arguments[0]) if question.arguments else ""
        if not (
            question.name.startswith(_ALWAYS_ANSWERED)
            or (question.name in _READS_ONE_FILE and self.in_project(subject) and self.is_file(subject))
            or any(files.is_within(subject, folder) for folder in self._tool_folders)
        ):
            raise Unknown("it depends on the machine")
        value = self._real.answers.get(question, asker, self._real)
        if question.name == "cmake.identity" and value.root:
            self._tool_folders.append(value.root)
        return value

    def getenv(self, name: str) -> str | None:
        if name in self._changes:
            return self._changes[name]
        if name == "PATH":
            return self._real.getenv(name)
        return None if _USUALLY_UNSET.fullmatch(name) else OPAQUE

    def which(self, name: str) -> str | None:
        if name in (self._program, "bazelisk"):
            return self._real.which(name)
        return super().which(name) if "/" in name and self.in_project(self.absolute(name)) else f"/{OPAQUE}"

    def kind(self, path: str) -> files.Kind | None:
        if path in self._overlay or path in self._overlaid_folders:
            return super().kind(path)
        if files.is_within(self._top, path) or files.is_within(os.path.dirname(self._folder), path):
            return "folder"
        is_left_out = OPAQUE in path or path == _SYSTEM_RC or self._is_untracked(path)
        if (found := None if is_left_out else super().kind(path)) is None:
            self.absent.add(path)
        return found

    def text(self, path: str) -> str | None:
        return super().text(path) if self.kind(path) else None

    def entries(self, folder: str) -> tuple[str, ...]:
        return tuple(name for name in super().entries(folder) if not self._is_untracked(f"{folder}/{name}"))

    def _file(self, live: Callable[[str], Result], asked: Callable[[Host, str], Result], path: str) -> Result:
        if live is not files.real and path.startswith(self._submodules):
            raise Unknown(f"{path} is in a submodule")
        return super()._file(live, asked, path)

    def _is_untracked(self, path: str) -> bool:
        path = self.absolute(path)
        if not files.is_within(path, self._top):
            return files.is_within(path, self._folder)
        while len(path) > len(self._top) and path not in self._untracked:
            path = path.rpartition("/")[0]
        return path in self._untracked and not f"{path}/".startswith(self._submodules)
