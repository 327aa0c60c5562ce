"""What Bazel will refuse while it loads and analyses the targets, above all labels that lead nowhere."""

from __future__ import annotations

import os
from collections.abc import Iterable, Iterator

from preflight.bazel import dependencies, loading, registered
from preflight.bazel.graph import LINKED, Edge, Graph, Node, is_cxx, kind_of
from preflight.bazel.labels import TOP, Label
from preflight.bazel.options import Options
from preflight.bazel.packages import Packages, Rule
from preflight.bazel.sources import language_of
from preflight.bazel.starlark.values import Call, Text, Unmatched, members
from preflight.bazel.workspace import Workspace
from preflight.model import Origin, Rejection
from preflight.version import Version

_RELEASES = range(6, 10)  # whose names and checks are known
_SYSTEMS = ("android", "freebsd", "ios", "linux", "openbsd", "osx", "windows")
_HOLD_CONSTRAINTS = ("constraint_values", "exec_compatible_with", "target_compatible_with")
_CHANGE_NAMES = (
    "incompatible_autoload_externally",
    "experimental_builtins_bzl_path",
    "experimental_builtins_injection_override",
)


def refusals(
    graph: Graph, workspace: Workspace, options: Options, major: int | None, version: Version | None
) -> Iterator[Rejection]:
    if options.value("package_path") or not options.is_on("analyze", True):
        return
    packages, rules = graph.packages, graph.certain_rules()
    for label, origin in _named_by_flags(packages, options) if rules else ():
        if packages.lacks(label):
            yield _no_target(packages, label, origin)
    for label, origin in graph.loads():
        if _lacks_package(packages, label):
            yield _no_package(packages, label, origin)
        elif packages.files.lacks(label):
            whole = label._replace(name=f"{label.name}.bzl")  # early releases added the suffix themselves
            yield _no_file(packages, label, origin)._replace(detail="" if packages.files.lacks(whole) else str(whole))
    yield from _absent_headers(graph)
    if major and major >= 6 and options.is_on("incompatible_use_platforms_repo_for_constraints", True):
        yield from _removed_constraints(_constraints_in_use(graph, workspace, options, major))
    for rule in rules:
        yield from _of_dependencies(graph, rule)
        if graph.analysed.get(Node(rule, False)) and kind_of(rule):
            yield from _of_selects(rule)
    # A prelude may define any name in a BUILD file, those of Bazel's own rules too.
    preludes = (Label(name, "tools/build_rules", "prelude_bazel") for name in ("", *packages.files.repositories))
    has_own_names = any(map(packages.files.has, preludes)) or any(map(options.value, _CHANGE_NAMES))
    if major and major in _RELEASES and not has_own_names:
        yield from loading.refusals(graph, workspace, options, major, version)
        yield from dependencies.refusals(graph, workspace, options, major)


def _named_by_flags(packages: Packages, options: Options) -> list[tuple[Label, Origin]]:
    named = [(flag.name, flag.origin) for flag in options.flags if flag.name.startswith("//")]
    if (platform := options.last("platforms")) and str(platform.value).startswith("//"):
        named.append((str(platform.value).partition(",")[0], platform.origin))
    return [(packages.files.label(text, TOP), origin) for text, origin in named]


def _of_dependencies(graph: Graph, rule: Rule) -> Iterator[Rejection]:
    """A label of a file needs no file until an action reads it."""
    packages = graph.packages
    is_built = graph.built.get(Node(rule, False)) or graph.built.get(Node(rule, True))
    for edge in graph.edges(rule):
        if not edge.certain or edge.rule or not (label := edge.label):
            continue
        is_read = kind_of(rule) == "genrule" or (is_cxx(rule) and edge.attribute == "srcs" and language_of(label.name))
        if _lacks_package(packages, label):
            yield _no_package(packages, label, edge.origin)
        elif is_cxx(rule) and edge.attribute in LINKED and packages.lacks(label):
            yield _no_target(packages, label, edge.origin)
        elif is_built and is_read and packages.lacks(label):
            yield _no_file(packages, label, edge.origin)


def _absent_headers(graph: Graph) -> Iterator[Rejection]:
    """A compile needs every header that its rule and that rule's dependencies declare, included or not."""
    built = (node.rule for node, certain in graph.built.items() if certain and is_cxx(node.rule))
    rules = [rule for rule in dict.fromkeys(built) if any(map(_is_compiled, graph.edges(rule)))]
    compiling, seen = set(rules), set(rules)
    for rule in rules:
        for edge in (each for each in graph.edges(rule) if each.certain):
            if edge.rule:
                passes_on = kind_of(edge.rule) in ("cc_library", "cc_import", "alias")
                if passes_on and edge.attribute in ("deps", "actual") and edge.rule not in seen:
                    seen.add(edge.rule)
                    rules.append(edge.rule)
            elif edge.label and edge.label.name.endswith((".h", ".hh", ".hpp", ".hxx")):
                is_input = edge.attribute == "hdrs" or (edge.attribute == "srcs" and rule in compiling)
                if is_input and graph.packages.lacks(edge.label):
                    yield _no_file(graph.packages, edge.label, edge.origin)


def _is_compiled(edge: Edge) -> bool:
    return bool(
        edge.certain and edge.attribute == "srcs" and edge.label and not edge.rule and language_of(edge.label.name)
    )


def _of_selects(rule: Rule) -> Iterator[Rejection]:
    for attribute, value in rule.call.arguments.items():
        for item, certain in members(value if isinstance(value, list) else None):
            if certain and isinstance(item, Unmatched) and item.is_ambiguous:
                message = f"several conditions of the select() in `{attribute}` of {rule.label} hold"
                yield Rejection("select-ambiguous", message, rule.call.origin, ", ".join(item.keys))
            elif certain and isinstance(item, Unmatched):
                message = f"no condition of the select() in `{attribute}` of {rule.label} holds, and it has no default"
                yield Rejection("select-unmatched", message, rule.call.origin, ", ".join(item.keys), item.advice)


def _constraints_in_use(
    graph: Graph, workspace: Workspace, options: Options, major: int
) -> Iterator[tuple[object, Call]]:
    """Every key of a select() is analysed, chosen or not, and so is every registered toolchain."""
    files = graph.packages.files
    holders: list[Call | None] = []
    for rule in filter(kind_of, graph.certain_rules()):
        yield from ((key, rule.call) for key in rule.call.conditions)
        holders += (files.declared(files.label(key, rule.label)) for key in rule.call.conditions)
    holders += registered.toolchains(graph, registered.labels(graph, workspace, options, major))
    for call in filter(None, holders):
        listed = (each for name in _HOLD_CONSTRAINTS for each in members(call.get(name)))
        yield from ((text, call) for text, certain in listed if certain)


def _removed_constraints(used: Iterable[tuple[object, Call]]) -> Iterator[Rejection]:
    """Those of @bazel_tools//platforms went to @platforms."""
    for text, call in used:
        if isinstance(text, str) and text.startswith("@bazel_tools//platforms:"):
            name = text.rpartition(":")[2]
            successor = f"@platforms//{'os' if name in _SYSTEMS else 'cpu'}:{name}"
            origin = text.origin if isinstance(text, Text) else call.origin
            yield Rejection("no-target", f"there is no target {text} from Bazel 6 on", origin, text, successor)


def _lacks_package(packages: Packages, label: Label) -> bool:
    is_virtual = label.package == "external"  # it holds what bind() declares
    return not is_virtual and all(packages.files.lacks(label._replace(name=name)) for name in ("BUILD", "BUILD.bazel"))


def _place(packages: Packages, label: Label) -> str:
    return os.path.normpath(packages.files.path_of(label) or "").removeprefix(packages.files.root + "/")


def _no_package(packages: Packages, label: Label, origin: Origin) -> Rejection:
    folder = _place(packages, label._replace(name=""))
    return Rejection("no-package", f"{label} needs a BUILD file in {folder}, and there is none", origin, folder)


def _no_file(packages: Packages, label: Label, origin: Origin) -> Rejection:
    path = _place(packages, label)
    return Rejection("no-file", f"the file {path} does not exist, and no rule makes it", origin, path)


def _no_target(packages: Packages, label: Label, origin: Origin) -> Rejection:
    from difflib import get_close_matches

    package = packages.get(label)
    close = get_close_matches(label.name[:200], list(package.rules)[:2000] if package else [], 1, 0.75)
    nearest = str(label._replace(name=close[0])) if close else ""
    return Rejection("no-target", f"there is no target {label}", origin, str(label), nearest)
