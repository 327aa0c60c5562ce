"""Which files a compile has in its sandbox: those that its rule and the rule's dependencies declare."""

from __future__ import annotations

import os

from preflight.bazel.graph import LINKED, Graph, is_cxx, kind_of
from preflight.bazel.options import Options
from preflight.bazel.packages import Rule

_DECLARING = ("srcs", "hdrs", "textual_hdrs", "actual", *LINKED)
_OTHER_INPUTS = ("additional_compiler_inputs", "malloc", "link_extra_lib", "dynamic_deps", "module_interfaces")
_STEPS = 200_000  # for all rules together


class Sandbox:
    def __init__(self, graph: Graph, options: Options) -> None:
        self._graph, self._steps = graph, _STEPS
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
