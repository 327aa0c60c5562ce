"""The BUILD file that a repository rule writes, where it does nothing else that could declare a target."""

from __future__ import annotations

import os
from collections.abc import Iterator
from typing import Any

from preflight.bazel.graph import LINKED, Graph, is_cxx
from preflight.bazel.labels import TOP, Label
from preflight.bazel.packages import Package
from preflight.bazel.repository_context import WRITERS
from preflight.bazel.starlark.files import Files
from preflight.bazel.starlark.folders import BUILD_FILES
from preflight.bazel.starlark.values import UNKNOWN, Call
from preflight.model import Origin, Rejection


def absent_targets(graph: Graph, repository: str, effects: list[Call], advice: str) -> Iterator[Rejection]:
    """The libraries of its top package that C++ rules certainly depend on, and that the file does not declare."""
    files, top = graph.packages.files, Label(repository, "", "BUILD")
    edges = (edge for rule in graph.certain_rules() if is_cxx(rule) for edge in graph.edges(rule) if edge.certain)
    wanted: dict[Label, Origin] = {
        edge.label: edge.origin
        for edge in edges
        if edge.attribute in LINKED and edge.label and edge.label[:2] == top[:2]
    }
    if wanted and (text := _build_file(files, effects)) is not None:
        package = Package(top, files.generated_module(top, text, str(effects[0].origin.file)))
        written = {os.path.normpath(_named(call)["path"]) for call in effects}
        for label, origin in wanted.items():
            if not package.may_make(label.name) and label.name not in written:
                message = f"the rule that makes @{repository} does not declare the target {label.name} here"
                yield Rejection("repository-fails", message, origin, repository, advice)


def _named(call: Call) -> dict[Any, Any]:
    return dict(zip(WRITERS[call.kind], call.positional, strict=False)) | call.arguments


def _build_file(files: Files, effects: list[Call]) -> str | None:
    if not all(call.kind in WRITERS and isinstance(_named(call).get("path"), str) for call in effects):
        return None
    writes = [call for call in effects if os.path.normpath(_named(call)["path"]) in BUILD_FILES]
    if len(writes) != 1 or not writes[0].certain or UNKNOWN in writes[0].arguments:
        return None
    given = _named(writes[0])
    text = given.get("content", "") if writes[0].kind == "file" else _filled_in(files, given)
    return text if isinstance(text, str) else None


def _filled_in(files: Files, given: dict[Any, Any]) -> str | None:
    template, changes = given.get("template"), given.get("substitutions", {})
    is_label = isinstance(template, str) and template.startswith(("@", "//"))
    path = files.path_of(files.label(str(template), TOP)) if is_label else None
    if (
        not path
        or not isinstance(changes, dict)
        or not all(isinstance(each, str) for each in (*changes, *changes.values()))
    ):
        return None
    text = files.host.text(path) if files.host.in_project(path) else None
    for old, new in changes.items():
        text = text and text.replace(old, new)
    return text
