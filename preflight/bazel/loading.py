"""What Bazel will refuse while it evaluates the files that a command certainly reads."""

from __future__ import annotations

import csv
from collections.abc import Iterator
from functools import cache
from pkgutil import get_data

from preflight.bazel import registered
from preflight.bazel.graph import Graph, kind_of
from preflight.bazel.labels import TOP, Label
from preflight.bazel.options import Options
from preflight.bazel.packages import Package, Packages, Rule
from preflight.bazel.starlark.values import UNKNOWN, Foreign
from preflight.bazel.workspace import Workspace
from preflight.model import Rejection

_PLAIN_KINDS = ("cc_binary", "cc_library", "cc_test", "genrule", "filegroup", "alias")
# What people write, with the attribute that they mean. No release of the C++ rules has these.
_MISTAKEN = {name[:-1]: name for name in ("srcs", "hdrs", "deps", "copts", "linkopts", "includes", "defines")}
_MISTAKEN |= {"sources": "srcs", "headers": "hdrs", "dependencies": "deps", "cflags": "copts", "ldflags": "linkopts"}
_OF_PROGRAMS = _MISTAKEN | {"hdrs": "srcs"}
_NO_ATTRIBUTES = {"cc_library": _MISTAKEN, "cc_binary": _OF_PROGRAMS, "cc_test": _OF_PROGRAMS}


def refusals(graph: Graph, workspace: Workspace, options: Options, major: int) -> Iterator[Rejection]:
    """One fault spoils the whole file, whichever of its targets is asked for."""
    files = graph.packages.files
    packages = _certainly_read(graph, registered.labels(graph, workspace, options, major))
    # Else a folder with a BUILD file may be no package.
    are_all_packages = not files.deleted_packages and not any(
        files.has(Label(name, "", ".bazelignore")) or files.may_ignore_more(name)
        for name in {"", *(rule.label.repository for rule in graph.certain_rules())}
    )
    needs_matches = are_all_packages and options.is_on("incompatible_disallow_empty_glob", major >= 8)
    for module in files.with_loaded([*workspace.files_read, *(package.module for package in packages)]):
        yield from (fault for fault in module.faults if fault.kind != "glob-empty" or needs_matches)
    for package in packages:
        yield from _of_declarations(package)
        yield from _of_attributes(package, major)
    yield from registered.of_suite(graph, options, major)
    if are_all_packages:
        for rule in graph.certain_rules():
            yield from _of_boundaries(graph, rule)


def _certainly_read(graph: Graph, toolchains: list[Label]) -> list[Package]:
    rules = graph.certain_rules()
    labels = [*graph.packages.asked_for, *toolchains, *(rule.label for rule in rules)]
    labels += (edge.label for rule in rules for edge in graph.edges(rule) if edge.certain and edge.label)
    return list(dict.fromkeys(filter(None, map(graph.packages.get, labels))))


def _of_declarations(package: Package) -> Iterator[Rejection]:
    lines: dict[str, int | None] = {}
    for call in package.module.calls:
        name = call.get("name")
        if (
            not call.certain
            or not isinstance(name, str)
            or kind_of(Rule(Label("", "", name), call)) not in _PLAIN_KINDS
        ):
            continue
        if name in lines:
            message = f"the target {name} is declared twice, first in line {lines[name]}"
            yield Rejection("file-invalid", message, call.origin, name, "give one of them another name")
        lines[name] = call.origin.line


@cache
def _attributes() -> dict[str, list[str]]:
    """Of each built-in rule, in Bazel 6 or 7. lab/bazel_names.py regenerates the table."""
    rows = csv.reader((get_data(__package__, "attributes.csv") or b"").decode().splitlines()[1:])
    return {kind: names.split() for kind, names in rows}


def _of_attributes(package: Package, major: int) -> Iterator[Rejection]:
    for call in (each for each in package.module.calls if each.certain and isinstance(each.get("name"), str)):
        if not kind_of(Rule(TOP, call)):
            continue
        meant = _NO_ATTRIBUTES.get(call.kind, {})
        # Later releases still gain attributes, and their C++ rules are those of whichever rules_cc is in use.
        known = _attributes().get(call.kind) if call.is_native and major < 8 else None
        for name, value in call.arguments.items():
            is_given = isinstance(name, str) and value not in (None, UNKNOWN) and not isinstance(value, Foreign)
            if is_given and (name in meant or (known and name not in known)):
                message = f"{call.get('name')} sets `{name}`, which {call.kind} does not have"
                yield Rejection("file-invalid", message, call.origin, name, _advice(name, meant, known or []))


def _advice(name: str, meant: dict[str, str], known: list[str]) -> str:
    from difflib import get_close_matches

    close = [meant[name]] if name in meant else get_close_matches(name[:200], known, 1, 0.8)
    return f"move its items to `{close[0]}`" if close else f"remove `{name}`, or use the Bazel that it was written for"


def _of_boundaries(graph: Graph, rule: Rule) -> Iterator[Rejection]:
    for edge in graph.edges(rule):
        label = edge.label
        if edge.certain and label and label[:2] == rule.label[:2] and (inner := _in_subpackage(graph.packages, label)):
            message = f"{rule.label} names {label.name}, which lies in the package {inner.package}"
            yield Rejection("file-invalid", message, edge.origin, label.name, f"write {inner}, and export it there")


def _in_subpackage(packages: Packages, label: Label) -> Label | None:
    folder, top = label.name, packages.files.folder_of(label)
    while top is not None and (folder := folder.rpartition("/")[0]):
        inner = label._replace(package=f"{label.package}/{folder}".lstrip("/"), name=label.name[len(folder) + 1 :])
        if "." not in folder.split("/") and packages.files.folders.build_file(packages.files.folder_of(inner) or ""):
            return inner
    return None
