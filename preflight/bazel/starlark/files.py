"""Finds the Starlark files of a workspace and its local repositories, and evaluates each once."""

from __future__ import annotations

import ast
import contextlib
import os
import re
import sys
import warnings
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from preflight.bazel.labels import TOP, Label, parse_label
from preflight.bazel.outcome import LimitReached
from preflight.bazel.starlark import faults
from preflight.bazel.starlark.conditions import Conditions, subjects_of
from preflight.bazel.starlark.evaluator import Frame
from preflight.bazel.starlark.extensions import Evaluation
from preflight.bazel.starlark.folders import Folders
from preflight.bazel.starlark.values import (
    STANDARD_RULES,
    UNKNOWN,
    Budget,
    Call,
    Text,
    possibly,
)
from preflight.errors import Unknown
from preflight.host import Host
from preflight.model import Origin, Rejection, Word

_FILE_LIMIT = 2 << 20
REPOSITORY_MARKERS = ("MODULE.bazel", "REPO.bazel", "WORKSPACE", "WORKSPACE.bazel")
_STARLARK_FILES = ("/BUILD", "/BUILD.bazel", "/MODULE.bazel", "/REPO.bazel", ".bzl")
_BOUND_TO_ITS_REPOSITORY = (
    r"\b(?:Label|select)\b|\b(?:rule|macro|aspect)\s*\(|\bload\s*\(\s*.(?!@rules_(?:cc|python|shell|cuda)/)"
)


@dataclass(eq=False)
class Module:
    """An evaluated file. One that is not `complete` may declare more than `calls`."""

    names: dict[str, Any] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    loads: dict[Label, Origin] = field(default_factory=dict)
    named: dict[str, Call] = field(default_factory=dict)  # the certain calls, by name
    faults: list[Rejection] = field(default_factory=list)  # for which Bazel refuses it, or a macro that it calls
    complete: bool = True


class LocalRepository(NamedTuple):
    path: Word  # as it was written
    folder: str
    call: Call | None = None

    @property
    def is_new(self) -> bool:
        """Whether the declaration supplies the top BUILD file, so that the folder need not be a repository."""
        return self.call is not None and self.call.kind == "new_local_repository"

    @property
    def module_name(self) -> Any:
        """None unless it is a module."""
        return self.call.get("module_name") if self.call else None


class Files:
    def __init__(self, host: Host, root: str) -> None:
        self.host, self.root = host, root
        self.budget = Budget()
        self.folders = Folders(host, root, self.budget)
        self.own_names = {""}  # what the workspace calls itself in labels
        self.repositories: dict[str, LocalRepository] = {}
        self.deleted_packages: list[Label] = []
        self.conditions: Conditions | None = None  # MODULE.bazel is read before the options are known
        self.plain_release: int | None = None  # Bazel's major version, unless a flag may give it more names
        self.cuda_enabled = False
        self.has_symbolic_macros = False
        self.incomplete: str | None = None
        self.labels: dict[str, Label] = {}  # of the .bzl files, by path
        self.paths: list[str] = []  # of the files that were evaluated
        self._modules: dict[Label, Module] = {}
        self._generated: dict[Label, tuple[str, str]] = {}
        self._followed: set[Label] = set()
        self._module_names: dict[str, dict[str, str]] = {}

    def label(self, text: str, base: Label) -> Label:
        label = parse_label(text, base)
        local = self.repositories.get(base.repository)
        if local and local.module_name and label.repository and text.startswith("@"):
            return label._replace(repository=self._names_in(base.repository).get(label.repository, label.repository))
        return label._replace(repository="") if label.repository in self.own_names else label

    def _names_in(self, module: str) -> dict[str, str]:
        """From a local module's names for repositories to the workspace's. What it does not share is not at hand."""
        if module not in self._module_names:
            names = self._module_names[module] = {
                name: f"{module}+{name}" for name in (*self.own_names, *self.repositories)
            }
            local = {each.module_name: name for name, each in self.repositories.items() if each.module_name}
            for call in self.module(Label(module, "", "MODULE.bazel")).calls:
                name, alias = call.get("name"), call.get("repo_name") or call.get("name")
                if (
                    call.kind in ("module", "bazel_dep")
                    and isinstance(name, str)
                    and isinstance(alias, str)
                    and name in local
                ):
                    names[alias] = local[name]
        return self._module_names[module]

    def is_ignored(self, label: Label) -> bool:
        """Whether it lies in a folder that its repository's .bazelignore lists."""
        top = self.folder_of(label._replace(package=""))
        return top is not None and label.path.startswith(self.folders.ignored(top))

    def may_ignore_more(self, repository: str) -> bool:
        """Whether REPO.bazel hides some folders, by patterns that are not followed here."""
        label = Label(repository, "", "REPO.bazel")
        module = self.module(label) if self.has(label) else Module()
        return not module.complete or any(call.kind == "ignore_directories" for call in module.calls)

    def glob(self, place: Label, include: Any, exclude: Any, only_files: bool) -> Any:
        folder = self.folder_of(place)
        found = UNKNOWN if folder is None else self.folders.glob(folder, include, exclude, only_files)
        if found is UNKNOWN or not any("/" in pattern or "**" in pattern for pattern in include):
            return found
        ignored = self.folders.ignored(self.folder_of(place._replace(package="")) or "")
        found = [name for name in found if not os.path.join(place.package, name).startswith(ignored)]
        found = possibly(found) if self.may_ignore_more(place.repository) else found
        # The files of a deleted package belong to the one above it.
        deleted = (each.package for each in self.deleted_packages if each.repository == place.repository)
        return found + [UNKNOWN] * any(each.startswith(os.path.join(place.package, "")) for each in deleted)

    def is_usable(self, repository: LocalRepository) -> bool:
        """Whether Bazel takes its folder."""
        self.folders.repositories.add(repository.folder)
        if repository.is_new:
            return self.host.is_folder(repository.folder)
        return any(name in self.folders.entries(repository.folder) for name in REPOSITORY_MARKERS)

    def folder_of(self, label: Label) -> str | None:
        """The folder of its package, as `folders` takes it; None in a repository that is not at hand."""
        if not label.repository:
            return label.package
        local = self.repositories.get(label.repository)
        if local is None or (local.call and local.call.get("repo_mapping")) or not self.is_usable(local):
            return None
        return os.path.join(local.folder, label.package).rstrip("/")

    def path_of(self, label: Label) -> str | None:
        folder = self.folder_of(label)
        return None if folder is None else os.path.join(self.root, folder, label.name)

    def has(self, label: Label) -> bool:
        folder = self.folder_of(label)
        return folder is not None and self.folders.exists(os.path.join(folder, label.name))

    def has_portable_macros(self, label: Label) -> bool:
        """Whether it is a local repository's .bzl file in which no label starts at that repository."""
        is_modelled = label.repository in STANDARD_RULES or label.repository.startswith(("rules_cuda", "bazel_"))
        is_at_hand = not is_modelled and self.has(label)
        path = self.path_of(label) if is_at_hand else None
        with contextlib.suppress(Unknown):
            if path and self.host.in_project(path) and self.host.is_file(path):
                return not re.search(_BOUND_TO_ITS_REPOSITORY, self.host.text(path) or "")
        return False

    def lacks(self, label: Label) -> bool:
        """Whether there certainly is no such file. The file system may ignore case, which a listing does not."""
        path = None if self.has(label) or self._supplier(label) else self.path_of(label)
        return path is not None and not self.host.exists(path)

    def _supplier(self, label: Label) -> Call | None:
        """The new_local_repository() that gives this BUILD file."""
        local = self.repositories.get(label.repository)
        return local.call if local and local.is_new and label[1:] == ("", "BUILD.bazel") else None

    def package(self, label: Label) -> Module | None:
        """The BUILD file of a label's package."""
        if (folder := self.folder_of(label)) is None:
            return None
        name = "BUILD.bazel" if self._supplier(label._replace(name="BUILD.bazel")) else self.folders.build_file(folder)
        return self.module(label._replace(name=name)) if name else None

    def module(self, label: Label) -> Module:
        """The BUILD, WORKSPACE or .bzl file with this label."""
        if label not in self._modules:
            module = self._modules[label] = Module()
            try:
                with self.budget.one_file():
                    path, body = self.statements(label)
                    self.paths.append(path)
                    self.labels.update({path: label} if faults.kind_of_file(label) == "bzl" else {})
                    Frame(Evaluation(self, module, label, path), path, (module.names,)).run(body)
            except (LimitReached, RecursionError, MemoryError):
                module.complete = False
                self.incomplete = f"{label.path} takes too many steps to read"
            except (Unknown, SyntaxError, ValueError):
                module.complete = False
        return self._modules[label]

    def forget_blind_readings(self, kept: list[Module]) -> bool:
        """If a file has loaded macros from a repository that is at hand only now, all are to be read again."""
        loads = {label for module in self._modules.values() if module not in kept for label in module.loads}
        if not any(label not in self._followed and self.has_portable_macros(label) for label in loads):
            return False
        self._followed |= set(filter(self.has_portable_macros, loads))
        self._modules = {label: module for label, module in self._modules.items() if module in kept}
        return True

    def generated_module(self, label: Label, text: str, place: str) -> Module:
        """A file of a repository that is not at hand, whose text is known. `place` stands for its path."""
        self._generated[label] = place, text
        return self.module(label)

    def with_loaded(self, tops: list[Module], only_own: bool = False) -> list[Module]:
        """These files, and those of the modules that they load which had to be read."""
        found, seen = list(tops), set(tops)
        for each in found:
            labels = (label for label in each.loads if not (only_own and label.repository))
            loaded = [module for label in labels if (module := self._modules.get(label)) and module not in seen]
            seen.update(loaded)
            found += loaded
        return found

    def statements(self, label: Label) -> tuple[str, list[ast.stmt]]:
        """With the file in which they are written."""
        module = self._modules[label]
        if label in self._generated:
            return self._generated[label][0], self._parse(self._generated[label][1])
        if call := self._supplier(label):
            content, file = call.get("build_file_content"), call.get("build_file")
            if isinstance(content, Text):
                return str(content.origin.file), _placed(self._parse(content), content.origin)
            if not isinstance(file, str):
                raise Unknown(f"the BUILD file of @{label.repository} is not known")
            label = self.label(file, TOP)
        path = os.path.normpath(self.path_of(label) or "")
        is_starlark = self.host.in_project(path) or path.endswith(_STARLARK_FILES)
        if self.host.in_project(path) and self.host.kind(path) == "special":
            self.incomplete = f"{label.path} is not a regular file"
        text = self.host.text(path) if is_starlark and self.folders.may_read(path) else None
        if text is None:
            raise Unknown(f"{label} does not exist")
        try:
            faults.refuse_joined_strings(text, body := self._parse(text))
        except SyntaxError as error:
            module.faults += faults.of_syntax(error, path)
            raise
        return path, body

    def _parse(self, text: str) -> list[ast.stmt]:
        if len(text) > _FILE_LIMIT:
            raise LimitReached("the file is too large")
        self.budget.spend(len(text) // 40)
        source = text.removeprefix("\ufeff").encode(errors="replace").decode()
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python frowns on escapes that Starlark has
            if sys.version_info < (3, 11) and len(source) > 50_000:
                with contextlib.suppress(SyntaxError):
                    compile(source, "", "exec")  # raises RecursionError where that Python's `ast.parse` crashes
            return ast.parse(source).body

    def holds(self, condition: Label) -> bool | None:
        """Whether a key of a `select()`, or a constraint, holds."""
        if self.conditions is None:
            return None
        if (verdict := self.conditions.constraint_holds(condition)) is not None:
            return verdict
        setting = self._setting(condition)
        return self.conditions.setting_holds(setting, lambda text: self.label(text, condition)) if setting else None

    def declared(self, label: Label) -> Call | None:
        """The call with this name, among those of its package that have been read so far."""
        package = self.package(label)
        return package.named.get(label.name) if package else None

    def tested_by(self, condition: Label) -> set[str]:
        """What a key of a `select()` asks about. Empty, and so part of anything, unless it is a `config_setting`."""
        return subjects_of(setting) if (setting := self._setting(condition)) else set()

    def _setting(self, label: Label) -> Call | None:
        return call if (call := self.declared(label)) and call.kind == "config_setting" else None


def _placed(body: list[ast.stmt], literal: Origin) -> list[ast.stmt]:
    """Gives the statements of a string the lines on which it is written."""
    first, last = literal.line or 1, literal.end_line or 1
    for node in (node for statement in body for node in ast.walk(statement) if isinstance(node, ast.expr)):
        node.lineno = node.end_lineno = min(first + node.lineno - 1, last)
    return body
