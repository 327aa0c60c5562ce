"""The dependencies that Bazel forbids: on what is private or for tests only, twice over, or in a circle."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from typing import Any

from preflight.bazel.graph import Edge, Graph, is_cxx, kind_of
from preflight.bazel.labels import Label
from preflight.bazel.options import Options
from preflight.bazel.packages import Packages, Rule
from preflight.bazel.sources import language_of
from preflight.bazel.starlark.values import UNKNOWN, members, truth
from preflight.bazel.toolchain import why_another_may_compile
from preflight.bazel.workspace import Workspace
from preflight.model import Rejection

_PLAIN = ("alias", "cc_import", "config_setting", "filegroup", "genrule")
_CHANGE_OUTPUTS = ("features", "platforms", "cpu", "crosstool_top", "extra_toolchains", "dynamic_mode")


def refusals(graph: Graph, workspace: Workspace, options: Options, major: int) -> Iterator[Rejection]:
    packages = graph.packages
    # A test_suite on the command line is replaced by its tests before anything is analysed.
    rules = (rule for rule in graph.certain_rules() if kind_of(rule) != "test_suite")
    edges = {rule: [edge for edge in graph.edges(rule) if edge.certain] for rule in rules}
    # What a symbolic macro declares is seen from where the macro is defined.
    checks_visibility = options.is_on("check_visibility", True) and not (
        options.value("default_visibility") or packages.files.has_symbolic_macros
    )
    for user, own in edges.items():
        for edge in own:
            if checks_visibility and edge.rule and _is_hidden(packages, edge.rule, user.label):
                yield _not_visible(user, edge.rule)
            elif edge.rule and is_cxx(user) and is_cxx(edge.rule) and _misuses_test_code(packages, user, edge.rule):
                message = f"{user.label} depends on {edge.rule.label}, which is only for tests"
                yield Rejection("dependency", message, edge.origin, str(edge.rule.label), "set testonly = True on it")
        if checks_visibility and options.is_on("incompatible_enforce_config_setting_visibility", major >= 7):
            yield from (_not_visible(user, setting) for setting in _hidden_settings(packages, user, options))
        if major < 8:
            yield from _repeats(user, own)
    yield from _cycles(edges)
    is_usual = not (any(map(options.value, _CHANGE_OUTPUTS)) or why_another_may_compile(options, workspace))
    if major == 7 and is_usual and options.command != "cquery":  # the release that was measured
        yield from _same_outputs(packages, edges)


def _same_outputs(packages: Packages, edges: dict[Rule, list[Edge]]) -> Iterator[Rejection]:
    """A cc_library with sources declares a libNAME.so of its own."""
    libraries = {rule.label: rule for rule in edges if kind_of(rule) == "cc_library"}
    for rule in (each for each in edges if kind_of(each) == "cc_binary" and truth(each.call.get("linkshared"))):
        named = re.fullmatch(r"lib([\w-]+)\.so", rule.label.name)
        twin = libraries.get(rule.label._replace(name=named[1])) if named else None
        if not twin or not any(edge.rule is twin and edge.attribute == "deps" for edge in edges[rule]):
            continue
        sources = (edge.label for edge in edges[twin] if edge.attribute == "srcs" and not edge.rule)
        is_plain = all(truth(twin.call.get(each)) is False for each in ("linkstatic", "alwayslink"))
        is_plain &= packages.features_of(twin) == []
        if is_plain and any(label and language_of(label.name) for label in sources):
            message = f"{rule.label} and {twin.label} both make the file {rule.label.name}"
            advice = f"rename one of them, or set linkstatic = True on {twin.label}"
            yield Rejection("dependency", message, rule.call.origin, str(twin.label), advice)


def _not_visible(user: Rule, used: Rule) -> Rejection:
    grant = f"{'@' * bool(used.label.repository)}//{user.label.package}:__pkg__"
    grant = "//visibility:public" if user.label.repository != used.label.repository else grant
    message = f"{user.label} depends on {used.label}, which is not visible to it"
    return Rejection("not-visible", message, used.call.origin, str(used.label), grant)


def _hidden_settings(packages: Packages, user: Rule, options: Options) -> Iterator[Rule]:
    """A config_setting is public unless it has a `visibility` of its own, or a flag makes it like any other rule."""
    is_like_others = options.is_on("incompatible_config_setting_private_default_visibility")
    for key in dict.fromkeys(user.call.conditions if kind_of(user) else ()):
        setting = packages.rule(packages.files.label(key, user.label))
        if not (setting and setting.call.certain and kind_of(setting) == "config_setting"):
            continue
        if (is_like_others or setting.call.get("visibility")) and _is_hidden(packages, setting, user.label):
            yield setting


def _setting(packages: Packages, rule: Rule, name: str) -> Any:
    """An attribute of one of Bazel's own rules, or else the default that package() gives it."""
    package = packages.get(rule.label)
    if package is None or not (is_cxx(rule) or kind_of(rule) in _PLAIN):
        return UNKNOWN
    if (own := rule.call.get(name)) is not None:
        return own
    if packages.files.has(Label(rule.label.repository, "", "REPO.bazel")):
        return UNKNOWN
    return package.defaults.get(f"default_{name}", package.defaults.get(UNKNOWN))


def _is_hidden(packages: Packages, rule: Rule, user: Label) -> bool:
    if rule.label[:2] == user[:2] or "javatests" in user.package:  # that sees its twin below java/
        return False
    return not _may_grant(packages, _setting(packages, rule, "visibility"), rule.label, user, set())


def _may_grant(packages: Packages, visibility: Any, base: Label, user: Label, seen: set[Label]) -> bool:
    """Repositories are left aside, which can only grant more."""
    for text, _ in members(visibility):
        if not isinstance(text, str):
            return True
        label = packages.files.label(text, base)
        if label.name in ("__pkg__", "__subpackages__"):
            grants = _covers(label.package + "/..." * (label.name != "__pkg__"), user.package)
        elif label.package == "visibility":
            grants = label.name != "private"
        else:
            grants = label not in seen and _group_may_grant(packages, label, user, seen)
        if grants:
            return True
    return False


def _group_may_grant(packages: Packages, label: Label, user: Label, seen: set[Label]) -> bool:
    seen.add(label)
    group = packages.rule(label)
    if group is None or not group.call.is_native or not group.call.certain or len(seen) > 100:
        return True
    specs = list(members(group.call.get("packages")))
    excluded = (spec[3:] for spec, certain in specs if certain and isinstance(spec, str) and spec.startswith("-//"))
    is_excluded = user.repository == label.repository and any(_covers(each, user.package) for each in excluded)
    is_listed = any(
        not isinstance(spec, str)
        or spec == "public"
        or (spec[:1] != "-" and _covers(spec.partition("//")[2], user.package))
        for spec, _ in specs
    )
    return (is_listed and not is_excluded) or _may_grant(packages, group.call.get("includes"), label, user, seen)


def _covers(spec: str, package: str) -> bool:
    return f"{package}/".startswith(spec.removesuffix("...").lstrip("/")) if spec.endswith("...") else spec == package


def _misuses_test_code(packages: Packages, user: Rule, used: Rule) -> bool:
    return (
        truth(_setting(packages, used, "testonly")) is True
        and kind_of(user) != "cc_test"
        and truth(_setting(packages, user, "testonly")) is False
        and not packages.files.has_symbolic_macros
    )


def _repeats(rule: Rule, edges: list[Edge]) -> Iterator[Rejection]:
    counts = Counter((edge.attribute, edge.label) for edge in edges if rule.call.is_native)
    for (attribute, label), count in counts.items():
        if count > 1:
            message = f"{rule.label} has {label} twice in `{attribute}`"
            yield Rejection("dependency", message, rule.call.origin, str(label), "name it once; a glob() may have it")


def _cycles(edges: dict[Rule, list[Edge]]) -> Iterator[Rejection]:
    """A tool is built in another configuration, where a select() may end the circle."""
    used = {rule: [edge.rule for edge in own if edge.rule and not edge.for_tools] for rule, own in edges.items()}
    try:
        TopologicalSorter(used).prepare()
    except CycleError as error:
        circle: list[Rule] = error.args[1][::-1]
        message = f"the dependencies go round in a circle: {' -> '.join(str(rule.label) for rule in circle[:12])}"
        advice = "drop one of them, or move what they share into a library of its own"
        yield Rejection("dependency", message, circle[0].call.origin, str(circle[0].label), advice)
