"""A target that the command names, and that is not for the platform. A wildcard would pass over it."""

from __future__ import annotations

from collections.abc import Iterator

from preflight.bazel.graph import Graph, is_cxx, kind_of
from preflight.bazel.labels import Label
from preflight.bazel.options import Options
from preflight.bazel.packages import Pattern, Rule
from preflight.bazel.starlark.values import members
from preflight.model import Rejection

_NEVER = Label("platforms", "", "incompatible")
_PASS_IT_ON = ("alias", "cc_import", "filegroup", "genrule")


def refusals(graph: Graph, patterns: list[Pattern], options: Options) -> Iterator[Rejection]:
    may_drop = options.is_on("skip_incompatible_explicit_targets") or options.is_on("build_tests_only")
    may_drop |= any(each.negative for each in patterns) or bool(options.value("build_tag_filters"))
    if may_drop or options.command not in ("build", "run") or not options.is_on("analyze", True):
        return
    for pattern in (each for each in patterns if not each.is_wildcard):
        rule = graph.packages.rule(pattern.label)
        if rule and rule.call.certain and (found := _first_unmet(graph, rule)):
            culprit, constraint = found
            through = "" if culprit is rule else f" depends on {culprit.label}, which"
            lack = "is marked as incompatible here" if constraint == _NEVER else f"is only for {constraint}"
            message = f"the command names {rule.label}. That{through} {lack}"
            yield Rejection(
                "incompatible", message, culprit.call.origin, "" if constraint == _NEVER else str(constraint)
            )


def _first_unmet(graph: Graph, top: Rule) -> tuple[Rule, Label] | None:
    files, rules, seen = graph.packages.files, [top], {top}
    for rule in (each for each in rules if is_cxx(each) or kind_of(each) in _PASS_IT_ON):  # grows as it goes
        for text, certain in members(rule.call.get("target_compatible_with")):
            constraint = files.label(text, rule.label) if certain and isinstance(text, str) else None
            if constraint and (constraint == _NEVER or files.holds(constraint) is False):
                return rule, constraint
        for edge in graph.edges(rule):
            if edge.certain and edge.rule and not edge.for_tools and edge.rule not in seen:
                seen.add(edge.rule)
                rules.append(edge.rule)
    return None
