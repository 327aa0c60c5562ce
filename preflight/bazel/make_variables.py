"""The `$(NAME)` in a C++ rule's flags. Bazel takes them from --define, and never from the environment."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from preflight.bazel.graph import LINKERS, Graph, Node, is_cxx, kind_of
from preflight.bazel.starlark.values import Text, members
from preflight.model import Rejection
from preflight.patterns import lazy_pattern

_ATTRIBUTES = ("copts", "linkopts", "defines", "local_defines", "includes")
_USE = lazy_pattern(r"\$\$|\$\(([A-Za-z][\w-]*)( [^()$]*)?\)")
_BAZELS_OWN = lazy_pattern(
    r"(?:location|execpath|rootpath|rlocationpath)s?|(?:BIN|GEN|RULE)DIR|TARGET_CPU|COMPILATION_MODE|CC|CC_FLAGS|AR|NM|LD"
    r"|OBJCOPY|STRIP|GCOVTOOL|ABI|(?:ABI_)?GLIBC_VERSION|C_COMPILER|CROSSTOOLTOP|STACK_FRAME_UNLIMITED|JAVA(?:BASE)?"
)


def filled_in(text: str, defines: Mapping[str, str]) -> str:
    """The variables that --define gives are replaced, and the others stay."""

    def value(use: re.Match[str]) -> str:
        return use[0] if not use[1] or use[2] or _BAZELS_OWN.fullmatch(use[1]) else defines.get(use[1], use[0])

    return _USE.sub(value, text)


def undefined(graph: Graph, defines: Mapping[str, str]) -> Iterator[Rejection]:
    """Only for the toolchain that Bazel detects, since another may supply any variable."""
    nodes = (node for node, certain in graph.analysed.items() if certain and not node.for_tools and is_cxx(node.rule))
    for node in nodes:
        if node.rule.call.kind != "cuda_library" and node.rule.call.get("toolchains") is None:
            yield from _undefined_in(graph, node, defines)


def _undefined_in(graph: Graph, node: Node, defines: Mapping[str, str]) -> Iterator[Rejection]:
    rule = node.rule
    for attribute in _ATTRIBUTES:
        for text, certain in members(rule.call.get(attribute)):
            for use in _USE.finditer(text) if certain and isinstance(text, str) else ():
                if not use[1] or use[1] in defines or _BAZELS_OWN.fullmatch(use[1]):
                    continue
                origin = text.origin if isinstance(text, Text) else rule.call.origin
                message = f"`{attribute}` of {rule.label} uses {use[0]}, which "
                if not use[2]:
                    yield Rejection("make-variable", message + "is not defined", origin, use[1])
                elif not re.search(r"""["'\\]""", text) and _reaches_a_tool(graph, node, attribute):
                    # Bazel splits it at its blanks, and passes the pieces on.
                    yield Rejection("make-variable", message + "no shell will run", origin, use[1], "command")


def _reaches_a_tool(graph: Graph, node: Node, attribute: str) -> bool:
    sources = (edge.label for edge in graph.edges(node.rule) if edge.certain and edge.attribute == "srcs")
    compiles = attribute == "copts" and any(each and each.name.endswith((".c", ".cc", ".cpp")) for each in sources)
    return bool(graph.built.get(node)) and (compiles or (attribute == "linkopts" and kind_of(node.rule) in LINKERS))
