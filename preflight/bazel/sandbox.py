"""Which files a compile has in its sandbox: those that its rule and the rule's dependencies declare."""

from __future__ import annotations

import os
import re

from preflight.bazel.graph import LINKED, Graph, is_cxx, kind_of
from preflight.bazel.options import Options
from preflight.bazel.packages import Rule

_DECLARING = ("srcs", "hdrs", "textual_hdrs", "actual", *LINKED)
_OTHER_INPUTS = ("additional_compiler_inputs", "malloc", "link_extra_lib", "dynamic_deps", "module_interfaces")
_STEPS = 200_000  # for all rules together


class Sandbox:
    def __init__(self, graph: Graph, options: Options) -> None:
        self._graph, self._steps = graph, _STEPS
        self._features = [(str(flag.value), True) for flag in options.every("features")]
        self._is_usual = not any(
            word in flag.name
            for flag in options.flags
            for word in ("strategy", "execution_info", "custom_malloc", "spawn_scheduler", "deleted_packages")
        )

    def lacks(self, top: Rule, paths: set[str]) -> set[str]:
        """The names of those of these files that certainly no input has, in whatever folder."""
        if not self._is_usual or any(top.mentions(("tags",), tag) for tag in ("local", "sandbox")):
            return set()
        files, names = self._graph.packages.files, set(map(os.path.basename, paths))
        rules, seen, plain = [top], {top}, []
        for rule in rules:
            edges = [edge for edge in self._graph.edges(rule) if edge.attribute in _DECLARING]
            self._steps -= 1 + len(edges)
            is_known = is_cxx(rule) or kind_of(rule) in ("alias", "cc_import", "filegroup")
            if not names or not is_known or self._steps < 0 or any(rule.call.get(each) for each in _OTHER_INPUTS):
                return set()
            for edge in edges:
                if edge.label is None or not (edge.rule or files.has(edge.label)):
                    return set()
                names.discard(os.path.basename(edge.label.name))
                if edge.rule is None:
                    plain.append(files.path_of(edge.label) or "")
                elif edge.rule.label == edge.label and edge.rule not in seen:  # else it is one output of that rule
                    seen.add(edge.rule)
                    rules.append(edge.rule)
        # Where only a namesake is declared, the compiler reads that in its place, and may include other files.
        undeclared = set(map(os.path.normpath, paths)) - set(map(os.path.normpath, plain))
        is_misread = any(os.path.basename(path) not in names for path in undeclared)
        return set() if not names or is_misread or any(map(files.host.is_folder, plain)) else names

    def directly_declared(self, rule: Rule) -> set[str] | None:
        """Under `layering_check`, the names of the only files that the rule's sources may include."""
        if not self._checks_layers(rule):
            return None
        edges = [edge for edge in self._graph.edges(rule) if edge.attribute in _DECLARING]
        for library in [edge.rule for edge in edges if edge.attribute in LINKED]:
            if library is None or kind_of(library) != "cc_library":
                return None
            edges += (edge for edge in self._graph.edges(library) if edge.attribute in ("hdrs", "textual_hdrs", "srcs"))
        files = [edge for edge in edges if edge.attribute not in LINKED]
        if any(edge.rule or not edge.label for edge in files) or any(map(rule.call.get, _OTHER_INPUTS)):
            return None
        disk = self._graph.packages.files
        paths = [disk.path_of(edge.label) or edge.label.name for edge in files if edge.label]
        return set(map(os.path.basename, (*paths, *map(disk.host.real, paths))))

    def _checks_layers(self, rule: Rule) -> bool:
        own = self._graph.packages.features_of(rule) if self._is_usual else None
        if own is None:
            return False
        features = [*own, *self._features]
        may_be_off = any(re.match("-.*(?:layering|module)", name) for name, _ in features)
        return ("layering_check", True) in features and not may_be_off
