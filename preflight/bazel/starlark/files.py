"""Evaluates the Starlark files of a workspace, and gives meaning to what Bazel adds to the language."""

from __future__ import annotations

import ast
import contextlib
import os
import re
import sys
import warnings
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from preflight.bazel.labels import TOP, Label, parse_label
from preflight.bazel.outcome import LimitReached
from preflight.bazel.starlark import faults, operations
from preflight.bazel.starlark.conditions import Conditions
from preflight.bazel.starlark.evaluator import Frame
from preflight.bazel.starlark.folders import Folders
from preflight.bazel.starlark.values import (
    UNKNOWN,
    Budget,
    Call,
    Deferred,
    Definition,
    Foreign,
    Function,
    Selected,
    Text,
    Unmatched,
    either,
    joined,
    members,
    possibly,
)
from preflight.errors import Unknown
from preflight.host import Host
from preflight.model import Origin, Rejection, Word

_FILE_LIMIT = 2 << 20
REPOSITORY_MARKERS = ("MODULE.bazel", "REPO.bazel", "WORKSPACE", "WORKSPACE.bazel")
_STARLARK_FILES = ("/BUILD", "/BUILD.bazel", "/MODULE.bazel", "/REPO.bazel", ".bzl")
_BOUND_TO_ITS_REPOSITORY = r"\b(?:Label|select)\b|\b(?:rule|macro|aspect)\s*\(|\bload\s*\(\s*.(?!@rules_)"
_DEFINERS = ("rule", "repository_rule", "module_extension", "use_extension", "use_repo_rule", "tag_class")


@dataclass(eq=False)
class Module:
    """An evaluated file. One that is not `complete` may declare more than `calls`."""

    names: dict[str, Any] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    loads: dict[Label, Origin] = field(default_factory=dict)
    settings: dict[str, Call] = field(default_factory=dict)  # the config_setting calls, by name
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
        self.cuda_enabled = False
        self.has_symbolic_macros = False
        self.incomplete: str | None = None
        self.labels: dict[str, Label] = {}  # of the .bzl files, by path
        self.paths: list[str] = []  # of the files that were evaluated
        self._modules: dict[Label, Module] = {}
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
        found = self.folders.glob(self.folder_of(place) or "", include, exclude, only_files)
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
        is_at_hand = label.repository and not label.repository.startswith(("rules_", "bazel_")) and self.has(label)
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
                    Frame(_Evaluation(self, module, label, path), path, (module.names,)).run(body)
            except (LimitReached, RecursionError, MemoryError):
                module.complete = False
                self.incomplete = f"{label.path} takes too many steps to read"
            except (Unknown, SyntaxError, ValueError):
                module.complete = False
        return self._modules[label]

    def with_loaded(self, tops: list[Module]) -> list[Module]:
        """These files, and those of the modules that they load which had to be read."""
        found, seen = list(tops), set(tops)
        for each in found:
            loaded = [module for label in each.loads if (module := self._modules.get(label)) and module not in seen]
            seen.update(loaded)
            found += loaded
        return found

    def statements(self, label: Label) -> tuple[str, list[ast.stmt]]:
        """With the file in which they are written."""
        module = self._modules[label]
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
        if (verdict := self.conditions.external_holds(condition)) is not None:
            return verdict
        package = self.package(condition)
        setting = package.settings.get(condition.name) if package else None
        return self.conditions.setting_holds(setting, lambda text: self.label(text, condition)) if setting else None


def _placed(body: list[ast.stmt], literal: Origin) -> list[ast.stmt]:
    """Gives the statements of a string the lines on which it is written."""
    first, last = literal.line or 1, literal.end_line or 1
    for node in (node for statement in body for node in ast.walk(statement) if isinstance(node, ast.expr)):
        node.lineno = node.end_lineno = min(first + node.lineno - 1, last)
    return body


def _symbolic_macro(implementation: Any, attributes: Any) -> Any:
    if not isinstance(implementation, Function) or not isinstance(attributes, dict) or UNKNOWN in attributes:
        return UNKNOWN
    stated = {name: each.arguments if isinstance(each, Definition) else each for name, each in attributes.items()}
    defaults = {name: each.get("default") if isinstance(each, dict) else each for name, each in stated.items()}
    return replace(implementation, defaults={name: each for name, each in defaults.items() if each is not None})


class _Evaluation:
    """The surroundings of one file."""

    def __init__(self, files: Files, module: Module, file: Label, path: str) -> None:
        self._files, self._module, self._file, self._path = files, module, file, path
        self.budget = files.budget
        self._unbound: set[tuple[str, str]] = set()

    def note_unbound(self, name: str, file: str, line: int) -> None:
        """Bazel resolves every name before it runs a file, so it does not matter whether the line is reached."""
        if (name, file) not in self._unbound:
            self._unbound.add((name, file))
            label = self._file if file == self._path else self._files.labels.get(file)
            is_suspect = label and not faults.may_be_predeclared(name, label)
            if label and is_suspect and not faults.binds(self._files.statements(label)[1], name):
                self._module.faults.append(faults.undefined(name, label, Origin("file", file, line)))

    def load(self, label: str, name: str, origin: Origin) -> Any:
        source = self._files.label(label, self._file)
        self._module.loads.setdefault(source, origin)
        if source.repository != self._file.repository and not self._files.has_portable_macros(source):
            return Foreign(name, source.repository) if source.repository else UNKNOWN

        def get() -> Any:
            module = self._files.module(source)
            # It may still be under way, since a select() in it makes us read the package of its keys.
            is_absent = module.complete and name not in module.names
            if is_absent and not faults.binds(self._files.statements(source)[1], name):
                message = f"{source.path} does not define {name}, which is loaded from it"
                self._module.faults.append(Rejection("name-undefined", message, origin, str(name)))
            value = module.names.get(name, UNKNOWN)
            return UNKNOWN if isinstance(value, Deferred) else value  # a loaded name is not exported

        return Deferred(get)

    def call(
        self, callee: Any, arguments: list[Any], keywords: dict[Any, Any], origin: Origin, sure: bool, node: ast.Call
    ) -> Any:
        if isinstance(callee, Foreign):
            name, first = callee.name, arguments[0] if arguments else UNKNOWN
            if callee.repository == "local_config_cuda" and name.startswith("if_cuda"):
                return self._if_cuda(name, arguments, keywords)
            if name == "maybe" and callee.repository == "bazel_tools" and not isinstance(first, Function):
                is_repository = faults.kind_of_file(self._file) != "BUILD"  # else it may repeat a target
                # An earlier macro may have declared the name, and then this folder is never looked for.
                is_local = isinstance(first, Foreign) and first.name.endswith("local_repository")
                is_first = is_repository and not (is_local and any(each.is_unread for each in self._module.calls))
                return self.call(first, arguments[1:], keywords, origin, sure and is_first, node)
            if callee == Foreign("glob") and sure and len(arguments) < 4:
                self._check_glob(first if arguments else keywords.get("include"), keywords, origin)
            if not callee.repository and (value := self._builtin(name, arguments, keywords)) is not NotImplemented:
                return value
        if callee is UNKNOWN or isinstance(callee, Foreign | Definition | Function):
            known = callee if isinstance(callee, Foreign | Definition) else None
            frozen = {
                key: joined(value, value) if isinstance(value, list) else value for key, value in keywords.items()
            }
            self._module.calls.append(call := Call(known, frozen, origin, sure, arguments, node))
            is_rule = call.is_native or isinstance(callee, Definition)
            for each in (*arguments, *(() if is_rule else keywords.values())):
                if isinstance(each, dict):  # a helper may change the dict that it is given
                    operations.method(each, "update", [UNKNOWN], {}, False)
                elif isinstance(each, list) and call.is_unread and UNKNOWN not in each:
                    each.append(UNKNOWN)
            if sure and call.kind == "config_setting" and isinstance(call.get("name"), str):
                self._module.settings[call.get("name")] = call
        return UNKNOWN

    def _builtin(self, name: str, arguments: list[Any], keywords: dict[Any, Any]) -> Any:
        if name in operations.FUNCTIONS:
            return operations.call_function(name, arguments, keywords)
        texts = [each for each in arguments if isinstance(each, str)]
        if name == "use_repo_rule" and len(texts) == 2 and texts[0].startswith("@bazel_tools//"):
            return Foreign(texts[1], "bazel_tools")
        if name in _DEFINERS or name.startswith("attr."):
            return Definition(name, keywords)
        if name == "macro":
            self._files.has_symbolic_macros = True
            return _symbolic_macro(keywords.get("implementation", UNKNOWN), keywords.get("attrs", {}))
        if name == "package_name":
            return self._file.package
        if name == "select":
            return self._select(arguments[0] if arguments else UNKNOWN, keywords.get("no_match_error"))
        if name == "glob":
            patterns = dict(zip(("include", "exclude", "exclude_directories"), arguments, strict=False)) | keywords
            include, exclude = patterns.get("include", []), patterns.get("exclude", [])
            return self._files.glob(self._file, include, exclude, patterns.get("exclude_directories", 1) == 1)
        return NotImplemented

    def _check_glob(self, include: Any, keywords: dict[Any, Any], origin: Origin) -> None:
        allowed, folder = keywords.get("allow_empty"), self._files.folder_of(self._file)
        if allowed not in (None, False) or UNKNOWN in keywords or folder is None:
            return
        for pattern, certain in members(include):
            if certain and isinstance(pattern, str) and self._files.folders.matches_nothing(folder, pattern):
                message = f"no file matches {pattern}"
                advice = "correct the pattern, or give that glob() allow_empty = True"
                self._module.faults.append(Rejection("glob-empty", message, origin, str(pattern), advice))

    def _select(self, branches: Any, advice: Any) -> Any:
        if not isinstance(branches, dict) or not all(isinstance(key, str) for key in branches):
            return UNKNOWN
        default = [value for key, value in branches.items() if key.endswith("//conditions:default")]
        others = {key: value for key, value in branches.items() if not key.endswith("//conditions:default")}
        verdicts = {key: self._holds(key) for key in others}
        open_branches = [value for key, value in others.items() if verdicts[key] is not False]
        candidates = open_branches + ([] if True in verdicts.values() else default)
        if not candidates and branches and all(isinstance(each, list) for each in branches.values()):
            return [Unmatched(list(branches), advice if isinstance(advice, str) else "")]
        keys = filter(self._is_placed, others)
        if len(candidates) == 1:
            return Selected(candidates[0], keys) if isinstance(candidates[0], list) else candidates[0]
        if candidates and all(isinstance(each, list) for each in candidates):
            self.budget.spend(sum(map(len, candidates)))
            return Selected([item for each in candidates for item in possibly(each)], keys)
        return UNKNOWN

    def _is_placed(self, key: str) -> bool:
        """A relative key starts at the package that uses the select(), which a .bzl file does not know."""
        return faults.kind_of_file(self._file) != "bzl" or key.startswith(("@", "//"))

    def _holds(self, key: str) -> bool | None:
        return self._files.holds(self._files.label(key, self._file)) if self._is_placed(key) else None

    def _if_cuda(self, name: str, arguments: list[Any], keywords: dict[Any, Any]) -> Any:
        """The helpers that the TensorFlow family's cuda_configure generates."""
        if name not in ("if_cuda", "if_cuda_is_configured"):
            return UNKNOWN
        given: list[Any] = [*arguments, *keywords.values(), [], []]
        with_cuda, without = given[:2]
        if "if_false" in keywords or "no_cuda" in keywords:
            without = keywords.get("if_false", keywords.get("no_cuda"))
        return with_cuda if self._files.cuda_enabled else either(without, with_cuda)
