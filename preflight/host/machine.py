"""The machine as the readers and the probes see it."""

from __future__ import annotations

import contextlib
import copy
import os
import platform
import re
from collections.abc import Callable, Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple, TypeVar

from preflight.errors import Unknown
from preflight.host import files, process
from preflight.host.questions import Answers, probe
from preflight.host.trust import HARMLESS_VARIABLES, Trust

Result = TypeVar("Result")

_UP = r"(?:\.\./)*\.\."
_HERE = r"(?:SOURCE|LIST)_DIR\}/"
_WAY_UP = rf"""{_HERE}({_UP})/?[\s")]|(?:{_HERE}|[\s("])({_UP}(?:/[\w.-]+)*)/[\w*.-]*\.(?:cc?|cpp|cxx|cu)\b"""
_OF_THE_SYSTEM = r"/\w*|/usr/(?:local|share|src)"


class Platform(NamedTuple):
    system: str  # Linux, Darwin or Windows
    machine: str
    release: str = ""
    distributions: tuple[str, ...] = ()  # ID and ID_LIKE of os-release


class Host:
    """Files inside the project are read live. Everything else is a question, so that a snapshot can answer it."""

    def __init__(self, cwd: str, environment: Mapping[str, str], trust_everything: bool = False) -> None:
        self.cwd = cwd
        self.answers = Answers()
        self.trust = Trust(cwd, environment, trust_everything)
        self.environment = dict(environment)
        self.variables_read: set[str] = set()
        self.tool_environment: tuple[tuple[str, str | None], ...] = ()
        self._changes: Mapping[str, str | None] = {}
        self._overlay: Mapping[str, str | None] = {}
        self._overlaid_folders: dict[str, set[str]] = {}  # with the names that the overlay gives each
        self._hung: dict[str, str] = {}  # tools that are not waited for a second time
        self._live: tuple[str, ...] | None = None

    @classmethod
    def current(cls, trust_everything: bool = False) -> Host:
        return cls(os.getcwd(), os.environ, trust_everything)

    def enter(self, folders: Sequence[str], command: Sequence[str]) -> None:
        """Names the project's folders (source, build) and the user's command. Until then every file is read live."""
        home = self.environment.get("HOME", "/")
        roots = {*folders, *filter(None, (repository_of(folder, home) for folder in folders))}
        self.trust.add_command(command)
        for root in (*roots, *filter(None, map(self.working_folder_around, folders))):
            self.trust.distrust(root)
        roots.update(*(_folders_named_in(source, home) for source in folders[:1]))
        self._live = tuple({each.rstrip("/") + "/" for root in roots for each in (root, files.real(root))})

    def working_folder_around(self, folder: str) -> str | None:
        """An unpacked archive has no .git to show where it ends. The folder that the user works in stands for it."""
        is_around = files.is_within(folder, self.cwd) and not files.is_within(
            self.environment.get("HOME", "/"), self.cwd
        )
        return self.cwd if is_around else None

    def with_environment(self, changes: Mapping[str, str | None]) -> Host:
        """This machine with variables set or (None) unset. Tools get only the changes that cannot run other code."""
        if not changes:
            return self
        changed = copy.copy(self)
        changed._changes = {**self._changes, **changes}
        passed = {name: value for name, value in changed._changes.items() if name in HARMLESS_VARIABLES}
        if changed._changes.get("LD_LIBRARY_PATH", "") is None:
            passed["LD_LIBRARY_PATH"] = None
        if path := changed._changes.get("PATH"):
            passed["PATH"] = self.trust.search_path(path)
        changed.tool_environment = tuple(sorted((k, v) for k, v in passed.items() if v != self.environment.get(k)))
        return changed

    def in_folder(self, cwd: str) -> Host:
        changed = copy.copy(self)
        changed.cwd = cwd
        return changed

    def with_files(self, texts: Mapping[str, str | None]) -> Host:
        """This machine with the text of some files replaced, or (None) the files gone, in memory only."""
        changed = copy.copy(self)
        changed._overlay = {**self._overlay, **texts}
        changed._overlaid_folders = {}
        for file in (PurePosixPath(path) for path, text in changed._overlay.items() if text is not None):
            for each in (file, *file.parents)[:-1]:
                changed._overlaid_folders.setdefault(str(each.parent), set()).add(each.name)
        return changed

    def getenv(self, name: str) -> str | None:
        self.variables_read.add(name)
        return self._changes[name] if name in self._changes else self.environment.get(name)

    @property
    def platform(self) -> Platform:
        return _platform(self)

    def search_path(self, variable: str = "PATH") -> list[str]:
        separator = ";" if self.platform.system == "Windows" else ":"
        return [folder for folder in (self.getenv(variable) or "").split(separator) if folder]

    def absolute(self, path: str, base: str | None = None) -> str:
        whole = path if re.match(r"[A-Za-z]:[/\\]", path) else os.path.normpath(os.path.join(base or self.cwd, path))
        return whole.replace(os.sep, "/")  # as CMake spells a path everywhere

    def in_project(self, path: str) -> bool:
        return self._live is None or (path + "/").startswith(self._live)

    def _file(self, live: Callable[[str], Result], asked: Callable[[Host, str], Result], path: str) -> Result:
        return live(path) if self.in_project(path) else asked(self, path)

    def kind(self, path: str) -> files.Kind | None:
        if path in self._overlay:
            is_program = self.in_project(path) and files.kind(path) == "program"  # an edit keeps the mode
            return None if self._overlay[path] is None else "program" if is_program else "file"
        return "folder" if path in self._overlaid_folders else self._file(files.kind, _kind, path)

    def exists(self, path: str) -> bool:
        return self.kind(path) is not None

    def is_folder(self, path: str) -> bool:
        return self.kind(path) == "folder"

    def is_file(self, path: str) -> bool:
        return self.kind(path) in ("file", "program")

    def entries(self, folder: str) -> tuple[str, ...]:
        real, added = self._file(files.entries, _entries, folder), self._overlaid_folders.get(folder)
        return tuple(sorted(added.union(real))) if added else real

    def subfolders(self, folder: str) -> tuple[str, ...]:
        return self._file(files.subfolders, _subfolders, folder)

    def entries_starting(self, folder: str, prefix: str) -> tuple[str, ...]:
        live = self.in_project(folder)
        return files.entries_starting(folder, prefix) if live else _entries_starting(self, folder, prefix)

    def real(self, path: str) -> str:
        return self._file(files.real, _real, path)

    def link_target(self, path: str) -> str | None:
        return self._file(files.link_target, _link_target, path)

    def modified(self, path: str) -> float | None:
        return self._file(files.modified, _modified, path)

    def text(self, path: str) -> str | None:
        """The file's text, BOM and line ends included; None if it is absent. A snapshot stores what is read outside."""
        return self._overlay[path] if path in self._overlay else self._file(files.text, _text, path)

    def which(self, name: str) -> str | None:
        """The program that a shell would start for `name`."""
        if "/" in name or "\\" in name:
            path = self.absolute(name)
            return path if self.kind(path) == "program" else None
        return _which(self, name, tuple(self.absolute(folder) for folder in self.search_path()))

    def run(
        self,
        argv: Sequence[str],
        names: str,
        *,
        inputs: Mapping[str, str | bytes] | None = None,
        environment: Mapping[str, str | None] | None = None,
        time_limit: float = process.TIME_LIMIT,
    ) -> process.Output:
        """Runs a tool whose file name should match `names`. Only a probe calls this, with vetted arguments."""
        program = self.trust.runnable(argv[0], names)
        variables = {**self.environment, **dict(self.tool_environment), **(environment or {})}
        kept = {name: value for name, value in variables.items() if value is not None}
        self.trust.refuse_own_specs(dict(self.tool_environment).get("LIBRARY_PATH") or "")
        if reason := self._hung.get(files.real(program)):
            raise Unknown(reason)
        try:
            return process.run([program, *argv[1:]], kept, inputs or {}, time_limit)
        except process.Hung as hung:
            self._hung[files.real(program)] = str(hung)
            raise


def repository_of(folder: str, home: str) -> str | None:
    """The outermost checkout around `folder`. A home folder under version control is not one."""
    found = None
    while not files.is_within(home, folder) and folder != os.path.dirname(folder):
        if files.kind(os.path.join(folder, ".git")):
            found = folder
        folder = os.path.dirname(folder)
    return found


def _folders_named_in(source: str, home: str) -> list[str]:
    """An unpacked archive may have its CMakeLists.txt in a subfolder. That then names the top, or sources below it."""
    text = ""
    with contextlib.suppress(Unknown):
        text = files.text(f"{source}/CMakeLists.txt") or ""
    ways = re.findall(_WAY_UP, re.sub("#.*", "", text)) if ".." in text and not repository_of(source, home) else []
    folders = (os.path.normpath(f"{source}/{''.join(way)}") for way in ways)
    return [each for each in folders if not files.is_within(home, each) and not re.fullmatch(_OF_THE_SYSTEM, each)]


def submodule_paths(host: Host, top: str) -> list[str]:
    """As .gitmodules writes them, whether or not git knows them."""
    text = host.text(f"{top}/.gitmodules") or ""
    return [path.rstrip() for path in re.findall(r'(?mi)^[ \t]*path[ \t]*=[ \t]*"?([^"\r\n]+)', text)]


@probe("machine.platform", runs=False)
def _platform(host: Host) -> Platform:
    found = re.findall(r"(?m)^ID(?:_LIKE)?=\"?([\w -]+)", files.text("/etc/os-release") or "")
    return Platform(platform.system(), platform.machine(), platform.release(), tuple(" ".join(found).split()))


@probe("program.find", runs=False)
def _which(host: Host, name: str, folders: tuple[str, ...]) -> str | None:
    suffixes = ("", ".exe") if os.name == "nt" else ("",)
    candidates = (os.path.join(folder, name + suffix) for folder in folders for suffix in suffixes)
    return next((path for path in candidates if files.kind(path) == "program"), None)


@probe("file.kind", runs=False)
def _kind(host: Host, path: str) -> files.Kind | None:
    return files.kind(path)


@probe("file.text", runs=False)
def _text(host: Host, path: str) -> str | None:
    return files.text(path)


@probe("file.real_path", runs=False)
def _real(host: Host, path: str) -> str:
    return files.real(path)


@probe("file.link_target", runs=False)
def _link_target(host: Host, path: str) -> str | None:
    return files.link_target(path)


@probe("file.modified", runs=False)
def _modified(host: Host, path: str) -> float | None:
    return files.modified(path)


@probe("folder.entries", runs=False)
def _entries(host: Host, path: str) -> tuple[str, ...]:
    return files.entries(path)


@probe("folder.subfolders", runs=False)
def _subfolders(host: Host, path: str) -> tuple[str, ...]:
    return files.subfolders(path)


@probe("folder.entries_starting", runs=False)
def _entries_starting(host: Host, path: str, prefix: str) -> tuple[str, ...]:
    return files.entries_starting(path, prefix)
