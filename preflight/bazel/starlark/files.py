"""Evaluates the Starlark files of a workspace, and gives meaning to what Bazel adds to the language."""

from __future__ import annotations

import ast
import os
import warnings
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from preflight.bazel.labels import Label, parse_label
from preflight.bazel.outcome import LimitReached
from preflight.bazel.starlark import operations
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
    either,
    possibly,
)
from preflight.errors import Unknown
from preflight.host import Host
from preflight.model import Origin

_FILE_LIMIT = 2 << 20
_DEFINERS = ("rule", "repository_rule", "module_extension", "use_extension", "use_repo_rule", "tag_class")


@dataclass(eq=False)
class Module:
    """An evaluated file. One that is not `complete` may declare more than `calls`."""

    names: dict[str, Any] = field(default_factory=dict)
    calls: list[Call] = field(default_factory=list)
    loads: dict[Label, Origin] = field(default_factory=dict)
    settings: dict[str, Call] = field(default_factory=dict)  # the config_setting calls, by name
    complete: bool = True


class Files:
    def __init__(self, host: Host, root: str) -> None:
        self.host, self.root = host, root
        self.budget = Budget()
        self.folders = Folders(host, root, self.budget)
        self.own_names = {""}  # what the workspace calls itself in labels
        self.conditions: Conditions | None = None  # MODULE.bazel is read before the options are known
        self.cuda_enabled = False
        self.incomplete: str | None = None
        self._modules: dict[str, Module] = {}

    def label(self, text: str, package: str) -> Label:
        label = parse_label(text, package)
        return label._replace(repository="") if label.repository in self.own_names else label

    def module(self, label: Label) -> Module:
        """The BUILD, WORKSPACE or .bzl file with this label."""
        path = os.path.normpath(os.path.join(self.root, label.package, label.name))
        if path not in self._modules:
            module = self._modules[path] = Module()
            try:
                with self.budget.one_file():
                    Frame(_Evaluation(self, module, label.package), path, (module.names,)).run(self._parse(path))
            except LimitReached:
                module.complete = False
                self.incomplete = f"{label.path} takes too many steps to read"
            except (Unknown, SyntaxError, ValueError, RecursionError, MemoryError):
                module.complete = False
        return self._modules[path]

    def loads_of(self, top: Module) -> Iterator[tuple[Label, Origin]]:
        """What a file loads, also through those of its modules that had to be read."""
        modules = {top: None}
        pending = [top]
        while pending:
            for label, origin in pending.pop().loads.items():
                yield label, origin
                module = None if label.repository else self._modules.get(os.path.join(self.root, label.path))
                if module and module not in modules:
                    modules[module] = None
                    pending.append(module)

    def _parse(self, path: str) -> list[ast.stmt]:
        text = self.host.text(path) if self.host.in_project(path) else None
        if text is None:
            raise Unknown(f"{path} does not exist")
        if len(text) > _FILE_LIMIT:
            raise LimitReached(f"{path} is too large")
        self.budget.spend(len(text) // 40)
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Python frowns on escapes that Starlark has
            return ast.parse(text.removeprefix("\ufeff").encode(errors="replace").decode()).body

    def holds(self, condition: Label) -> bool | None:
        """Whether a key of a `select()`, or a constraint, holds."""
        if self.conditions is None:
            return None
        if condition.repository:
            return self.conditions.system_is(condition)
        file = self.folders.build_file(condition.package)
        setting = self.module(condition._replace(name=file)).settings.get(condition.name) if file else None
        if setting is None:
            return None
        return self.conditions.setting_holds(setting, lambda text: self.label(text, condition.package))


class _Evaluation:
    """The surroundings of one file."""

    def __init__(self, files: Files, module: Module, package: str) -> None:
        self._files, self._module, self._package = files, module, package
        self.budget = files.budget

    def load(self, label: str, name: str, origin: Origin) -> Any:
        source = self._files.label(label, self._package)
        self._module.loads.setdefault(source, origin)
        if source.repository:
            return Foreign(name, source.repository)

        def get() -> Any:
            value = self._files.module(source).names.get(name, UNKNOWN)
            return UNKNOWN if isinstance(value, Deferred) else value  # a loaded name is not exported

        return Deferred(get)

    def call(self, callee: Any, arguments: list[Any], keywords: dict[Any, Any], origin: Origin, sure: bool) -> Any:
        if isinstance(callee, Foreign):
            name, first = callee.name, arguments[0] if arguments else UNKNOWN
            if callee.repository == "local_config_cuda" and name.startswith("if_cuda"):
                return self._if_cuda(name, arguments, keywords)
            if name == "maybe" and callee.repository == "bazel_tools" and not isinstance(first, Function):
                return self.call(first, arguments[1:], keywords, origin, sure)
            if not callee.repository and (value := self._builtin(name, arguments, keywords)) is not NotImplemented:
                return value
        if callee is UNKNOWN or isinstance(callee, Foreign | Definition | Function):
            known = callee if isinstance(callee, Foreign | Definition) else None
            frozen = {key: list(value) if isinstance(value, list) else value for key, value in keywords.items()}
            self._module.calls.append(call := Call(known, frozen, origin, sure, arguments))
            if sure and call.kind == "config_setting" and isinstance(call.get("name"), str):
                self._module.settings[call.get("name")] = call
        return UNKNOWN

    def _builtin(self, name: str, arguments: list[Any], keywords: dict[Any, Any]) -> Any:
        if name in operations.FUNCTIONS:
            return operations.call_function(name, arguments, keywords)
        if name in _DEFINERS or name.startswith("attr."):
            return Definition(name, keywords)
        if name == "macro":
            return keywords.get("implementation", UNKNOWN)
        if name == "package_name":
            return self._package
        if name == "select":
            return self._select(arguments[0] if arguments else UNKNOWN)
        if name == "glob":
            patterns = dict(zip(("include", "exclude"), arguments, strict=False)) | keywords
            return self._files.folders.glob(self._package, patterns.get("include", []), patterns.get("exclude", []))
        return NotImplemented

    def _select(self, branches: Any) -> Any:
        if not isinstance(branches, dict) or not all(isinstance(key, str) for key in branches):
            return UNKNOWN
        default = [value for key, value in branches.items() if key.endswith("//conditions:default")]
        others = {key: value for key, value in branches.items() if not key.endswith("//conditions:default")}
        verdicts = {key: self._files.holds(self._files.label(key, self._package)) for key in others}
        open_branches = [value for key, value in others.items() if verdicts[key] is not False]
        candidates = open_branches + ([] if True in verdicts.values() else default)
        if len(candidates) == 1:
            return candidates[0]
        if candidates and all(isinstance(each, list) for each in candidates):
            self.budget.spend(sum(map(len, candidates)))
            return [item for each in candidates for item in possibly(each)]
        return UNKNOWN

    def _if_cuda(self, name: str, arguments: list[Any], keywords: dict[Any, Any]) -> Any:
        """The helpers that the TensorFlow family's cuda_configure generates."""
        if name not in ("if_cuda", "if_cuda_is_configured"):
            return UNKNOWN
        given: list[Any] = [*arguments, *keywords.values(), [], []]
        with_cuda, without = given[:2]
        if "if_false" in keywords or "no_cuda" in keywords:
            without = keywords.get("if_false", keywords.get("no_cuda"))
        return with_cuda if self._files.cuda_enabled else either(without, with_cuda)
