"""Follows the workspace's own repository rules and module extensions, to see whether one must reach its `fail()`."""

from __future__ import annotations

import ast
import contextlib
import re
from collections.abc import Iterator
from typing import Any

from preflight.bazel import generated_packages
from preflight.bazel.graph import Graph
from preflight.bazel.labels import TOP
from preflight.bazel.options import Options
from preflight.bazel.outcome import LimitReached
from preflight.bazel.repository_context import Machine
from preflight.bazel.starlark.evaluator import Frame
from preflight.bazel.starlark.extensions import Evaluation
from preflight.bazel.starlark.files import Files, Module
from preflight.bazel.starlark.values import UNKNOWN, Call, Definition, Foreign, Function, Struct
from preflight.bazel.variables import Variables
from preflight.bazel.workspace import Workspace
from preflight.errors import Unknown
from preflight.model import Origin, Rejection

# With these a repository may come from elsewhere, or an earlier build may have left no link behind.
_MAY_BE_AT_HAND = (
    "vendor_dir", "package_path", "experimental_resolved_file_instead_of_workspace", "inject_repository",
    "symlink_prefix", "experimental_convenience_symlinks",
)  # fmt: skip
_COLOUR = r"\x1b\[[\d;]*m"
_LONGEST_MESSAGE = 300


class _Failed(Exception):
    """It holds what `fail()` was given."""


class _Fetch(Evaluation):
    def call(
        self, callee: Any, arguments: list[Any], keywords: dict[Any, Any], origin: Origin, sure: bool, node: ast.Call
    ) -> Any:
        if callee == Foreign("fail") and sure:
            words = (each if isinstance(each, str) else "..." for each in (*arguments, keywords.get("msg", "")))
            raise _Failed(" ".join(re.sub(_COLOUR, "", " ".join(words)).split()))
        if isinstance(callee, Foreign) and callee.repository == "ctx":
            self._module.calls.append(
                Call(
                    callee, {key: _kept(each) for key, each in keywords.items()}, origin, sure, [*map(_kept, arguments)]
                )
            )
            return None
        return super().call(callee, arguments, keywords, origin, sure, node)


def _kept(value: Any) -> Any:
    return dict(value) if isinstance(value, dict) else value


def refusals(graph: Graph, workspace: Workspace, options: Options, variables: Variables) -> Iterator[Rejection]:
    """Bazel keeps what it has fetched, so only a workspace that was never built is judged."""
    files = graph.packages.files
    if None in (workspace.uses_module, workspace.uses_workspace) or any(map(options.every, _MAY_BE_AT_HAND)):
        return
    if not graph.certain_rules() or any(files.folders.exists(name) for name in ("bazel-out", "bazel-bin")):
        return
    loaded = (label.repository for module in workspace.files_read for label in module.loads)
    for name in dict.fromkeys(filter(None, (*loaded, *graph.external_uses()))):
        if (call := _declaration(workspace, name)) and not _may_be_overridden(options, call, name):
            machine = Machine(files.host, variables)
            try:
                with contextlib.suppress(Unknown, LimitReached, RecursionError):
                    effects = _fetch(files, machine, call, name)
                    if not machine.has_run_something:
                        yield from generated_packages.absent_targets(graph, name, effects, machine.advice)
            except _Failed as failure:
                said = str(failure)[:_LONGEST_MESSAGE] if str(failure).strip(". ") else ""
                message = f"the rule that makes @{name} will fail" + f": {said}" * bool(said)
                yield Rejection("repository-fails", message, call.origin, name, machine.advice)


def _declaration(workspace: Workspace, name: str) -> Call | None:
    """The one call that makes the repository, or that takes it from an extension."""
    calls = [call for call in workspace.calls if name in _names_declared(call)]
    if len(calls) != 1 or not calls[0].certain or not all(each.complete for each in workspace.files_read):
        return None
    if calls[0] in workspace.legacy_calls:  # there a later declaration wins
        later = workspace.legacy_calls[workspace.legacy_calls.index(calls[0]) + 1 :]
        return None if any(each.is_unread or each.get("name") is UNKNOWN for each in later) else calls[0]
    return None if any(each.kind == "override_repo" for each in workspace.calls) else calls[0]


def _may_be_overridden(options: Options, call: Call, name: str) -> bool:
    """Under Bzlmod the flag takes a longer name, which ends in the extension's own name for the repository."""
    ends = (re.split("[@+~]", str(flag.value).partition("=")[0])[-1] for flag in options.every("override_repository"))
    return not {name, str(call.arguments.get(name, name))}.isdisjoint(ends)


def _names_declared(call: Call) -> tuple[Any, ...]:
    return (*call.positional[1:], *call.arguments) if call.kind == "use_repo" else (call.get("name"),)


def _fetch(files: Files, machine: Machine, call: Call, name: str) -> list[Call]:
    """Gives what the repository's rule does."""
    if call.kind == "use_repo":
        extension, name = _defined(files, call.positional[0]), call.arguments.get(name, name)
        made = _run(files, extension, "module_extension", machine.context({}), call.origin)
        named = [each for each in made if each.get("name") == name]
        if len(named) != 1 or not named[0].certain:
            return []
        call = named[0]
    if not isinstance(rule := _defined(files, call.callee), Definition):
        return []
    attributes = rule.attribute_values(call) | {"name": UNKNOWN}  # Bzlmod makes up a longer one
    return _run(files, rule, "repository_rule", machine.context({"attr": Struct(attributes)}), call.origin)


def _defined(files: Files, value: Any) -> Any:
    """MODULE.bazel names a rule or an extension by its file, where other files would load it."""
    if not isinstance(value, Definition) or value.maker not in ("use_repo_rule", "use_extension"):
        return value
    file, name = (*value.positional, None, None)[:2]
    label = files.label(file, TOP) if isinstance(file, str) else None
    return files.module(label).names.get(name) if label and not label.repository and isinstance(name, str) else None


def _run(files: Files, definition: Any, maker: str, context: Struct, origin: Origin) -> list[Call]:
    """Gives what the implementation declares."""
    function = definition.implementation if isinstance(definition, Definition) and definition.maker == maker else None
    module = Module()
    if isinstance(function, Function) and function.file in files.labels:
        frame = Frame(_Fetch(files, module, files.labels[function.file], function.file), function.file, ({},))
        with files.budget.one_file():
            frame.enter(function, [context], {}, origin)
    return module.calls
