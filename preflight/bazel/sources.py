"""The files and the flags that a rule's attributes name."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator

from preflight.bazel.graph import Graph, kind_of
from preflight.bazel.labels import Label
from preflight.bazel.packages import Rule
from preflight.bazel.starlark.values import Text, members
from preflight.model import OPAQUE, Language, Origin, Word
from preflight.patterns import lazy_pattern

_LANGUAGES: dict[str, Language] = {".c": "C", **dict.fromkeys((".cc", ".cpp", ".cxx", ".c++", ".C"), "CXX")}
_FOLDER_FLAG = lazy_pattern(r"(-I|-isystem|-iquote|-L)([^/].*)")
_IMPORTED = ("static_library", "pic_static_library", "shared_library")
_MOVE_HEADERS = ("strip_include_prefix", "include_prefix", "additional_compiler_inputs", "malloc")
_FILEGROUP_DEPTH = 20


def language_of(path: str) -> Language | None:
    return _LANGUAGES.get(os.path.splitext(path)[1])


def may_compile_cxx(graph: Graph, rule: Rule) -> bool:
    """Whether it looks like a C++ rule, as another repository's macro around one does."""
    sources = (edge.label for edge in graph.edges(rule) if edge.attribute == "srcs")
    return "cc_" in rule.call.kind and any(label is None or language_of(label.name) == "CXX" for label in sources)


def options_of(rule: Rule, attribute: str) -> list[Word]:
    """The words of an attribute whose items are split as by a shell, once Make variables are put in."""
    words = []
    for value, certain in members(rule.call.get(attribute)):
        origin = (value.origin if isinstance(value, Text) else rule.call.origin)._replace(name=attribute)
        text = re.sub(r"\$\([^()]*\)|\$.", OPAQUE, value) if isinstance(value, str) else OPAQUE
        try:
            parts = shlex.split(text) if re.search(r"""[\s'"\\]""", text) else [text]
        except ValueError:
            parts = [OPAQUE]
        words += [Word(part, origin, certain) for part in parts if part]
    return words


class Sources:
    """A file that the build makes is given the path that it would have as a source, and is listed in `generated`."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._files = graph, graph.packages.files
        self.generated: dict[str, None] = {}

    def of(self, rule: Rule, certain: bool = True, depth: int = 0) -> Iterator[Word]:
        """A rule's `srcs`, through filegroups."""
        for edge in self._graph.edges(rule):
            if edge.attribute == "srcs" and edge.label:
                self._files.budget.spend()
                if edge.rule and kind_of(edge.rule) == "filegroup" and depth < _FILEGROUP_DEPTH:
                    yield from self.of(edge.rule, certain and edge.certain, depth + 1)
                else:
                    yield self._file(edge.label, edge.origin, certain and edge.certain)

    def imported(self, rule: Rule, certain: bool) -> list[Word]:
        """The library of a cc_import. A program takes the static one if there are several."""
        names = (rule.call.get(attribute) for attribute in _IMPORTED if kind_of(rule) == "cc_import")
        name = next((name for name in names if name is not None), None)
        if not isinstance(name, Text):
            return [] if name is None else [Word(OPAQUE)]
        return [self._file(self._files.label(name, rule.label), name.origin, certain)]

    def _file(self, label: Label, origin: Origin, certain: bool) -> Word:
        path = self._files.path_of(label)
        if path and not self._files.has(label) and not self._graph.packages.lacks(label):
            self.generated[path] = None
        return Word(path or os.path.join(OPAQUE, label.path), origin, certain)

    def has_plain_headers(self, rule: Rule) -> bool:
        """Whether its headers are all source files, included by the paths at which they lie."""
        edges = (edge for edge in self._graph.edges(rule) if edge.attribute in ("srcs", "hdrs", "textual_hdrs"))
        return all(rule.call.get(name) is None for name in _MOVE_HEADERS) and all(
            edge.label and not edge.rule and self._files.has(edge.label) for edge in edges
        )

    def anchored(self, words: list[Word]) -> list[Word]:
        """A relative folder is below the execution root, where the workspace, other repositories and outputs meet."""
        joined: list[Word] = []
        for word in words:
            if joined and joined[-1].text in ("-I", "-isystem", "-iquote", "-L", "-D"):
                word = word.derive(joined[-1].text + word.text, joined.pop().certain)
            joined.append(word)
        for index, word in enumerate(joined):
            if found := _FOLDER_FLAG.fullmatch(word.text):
                path = os.path.normpath(os.path.join(self._files.root, found[2]))
                present = not word.opaque and self._files.host.is_folder(path)
                joined[index] = word.derive(found[1] + (path if present else OPAQUE))
        return joined
