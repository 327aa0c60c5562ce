"""The files and the flags that a rule's attributes name."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterable, Iterator, Mapping
from itertools import starmap
from typing import Any

from preflight.bazel.graph import Graph, kind_of
from preflight.bazel.labels import Label
from preflight.bazel.make_variables import filled_in
from preflight.bazel.packages import Rule
from preflight.bazel.starlark.values import Text, members
from preflight.model import OPAQUE, Language, Origin, Word
from preflight.patterns import lazy_pattern

_LANGUAGES: dict[str, Language] = {".c": "C", **dict.fromkeys((".cc", ".cpp", ".cxx", ".c++", ".C"), "CXX")}
_FOLDER_FLAG = lazy_pattern(r"(-I|-isystem|-iquote|-L)([^/].*)")
_IMPORTED = ("static_library", "pic_static_library", "shared_library")
_MOVE_HEADERS = ("include_prefix", "additional_compiler_inputs", "malloc", "link_extra_lib")
# A relative folder that may lead to other repositories, to outputs or to a sysroot.
_ELSEWHERE = lazy_pattern(r"(?:^|/)(?:external|bazel-\w+|\.\.)(?:/|$)|^[=$%]")
_INHERITED_FOLDERS = (("strip_include_prefix", "-I"), ("includes", "-isystem"))
_LOCAL_FOLDERS = (("local_includes", "-I"),)
_FILEGROUP_DEPTH = 20


def language_of(path: str) -> Language | None:
    return _LANGUAGES.get(os.path.splitext(path)[1])


def may_compile_cxx(graph: Graph, rule: Rule) -> bool:
    """Whether it looks like a C++ rule, as another repository's macro around one does."""
    sources = (edge.label for edge in graph.edges(rule) if edge.attribute == "srcs")
    return "cc_" in rule.call.kind and any(label is None or language_of(label.name) == "CXX" for label in sources)


def options_of(rule: Rule, attribute: str, defines: Mapping[str, str] | None = None) -> list[Word]:
    """The words of an attribute whose items are split as by a shell, once Make variables are put in."""
    words = []
    defines = defines if rule.call.get("toolchains") is None else None  # their variables come first
    for text, origin, certain in _items(rule.call.get(attribute), rule, attribute, defines):
        try:
            parts = shlex.split(text) if re.search(r"""[\s'"\\]""", text) else [text]
        except ValueError:
            parts = [OPAQUE]
        words += [Word(part, origin, certain) for part in parts if part]
    return words


def _items(
    values: Any, rule: Rule, attribute: str, defines: Mapping[str, str] | None = None
) -> Iterator[tuple[str, Origin, bool]]:
    for value, certain in members([values] if isinstance(values, str) else values):
        origin = (value.origin if isinstance(value, Text) else rule.call.origin)._replace(name=attribute)
        text = value if isinstance(value, str) else OPAQUE
        text = filled_in(text, defines) if defines and "$" in text else text
        yield re.sub(r"\$\([^()]*\)|\$.", OPAQUE, text), origin, certain


def _outputs(rule: Rule) -> list[Label]:
    """Those of a genrule, if they are all known."""
    outs = list(members(rule.call.get("outs"))) if kind_of(rule) == "genrule" else []
    names = [name.removeprefix(":") for name, certain in outs if certain and isinstance(name, str)]
    return [rule.label._replace(name=name) for name in names] if len(names) == len(outs) else []


class Sources:
    """A file that the build makes is given the path that it would have as a source, and is listed in `generated`."""

    def __init__(self, graph: Graph) -> None:
        self._graph, self._files = graph, graph.packages.files
        self.generated: dict[str, None] = {}
        for place in dict.fromkeys(node.rule.label._replace(name="") for node in graph.analysed):
            package = graph.packages.get(place)
            hidden = (place._replace(name=name) for name in sorted(package.named_outputs if package else ()))
            self._note(label for label in hidden if self._files.has(label) and not self._is_folder(label))

    def _is_folder(self, label: Label) -> bool:
        return self._files.host.is_folder(self._files.path_of(label) or "")

    def _note(self, labels: Iterable[Label]) -> None:
        self.generated.update(dict.fromkeys(filter(None, map(self._files.path_of, labels))))

    def of(self, rule: Rule, certain: bool = True, depth: int = 0, attribute: str = "srcs") -> Iterator[Word]:
        """The files in an attribute, through filegroups."""
        for edge in self._graph.edges(rule):
            if edge.attribute == attribute and edge.label:
                self._files.budget.spend()
                if edge.rule and kind_of(edge.rule) == "filegroup" and depth < _FILEGROUP_DEPTH:
                    yield from self.of(edge.rule, certain and edge.certain, depth + 1)
                else:
                    labels = _outputs(edge.rule) if edge.rule and edge.rule.label == edge.label else []
                    yield from (
                        self._file(each, edge.origin, certain and edge.certain) for each in labels or [edge.label]
                    )

    def imported(self, rule: Rule, certain: bool) -> list[Word]:
        """The library of a cc_import. A program takes the static one if there are several."""
        names = (rule.call.get(attribute) for attribute in _IMPORTED if kind_of(rule) == "cc_import")
        name = next((name for name in names if name is not None), None)
        if not isinstance(name, Text):
            return [] if name is None else [Word(OPAQUE)]
        return [self._file(self._files.label(name, rule.label), name.origin, certain)]

    def _file(self, label: Label, origin: Origin, certain: bool) -> Word:
        path = self._files.path_of(label)
        if maker := self._graph.packages.rule(label):
            self._note(label._replace(name=name) for name in maker.named_outputs())
        if not self._files.has(label):
            self._note([] if self._graph.packages.lacks(label) else [label])
        elif not self._is_source(label):
            self._note([label])
            path = None  # so that nothing reads the file that it hides
        return Word(path or os.path.join(OPAQUE, label.path), origin, certain)

    def _is_source(self, label: Label) -> bool:
        package = self._graph.packages.get(label)
        return self._files.has(label) and not (package and label.name in package.named_outputs)

    def note_generated_headers(self, rule: Rule) -> None:
        for attribute in ("hdrs", "textual_hdrs"):
            list(self.of(rule, attribute=attribute))

    def has_plain_headers(self, rule: Rule) -> bool:
        """Whether its headers are all source files, included by the ends of the paths at which they lie."""
        edges = (edge for edge in self._graph.edges(rule) if edge.attribute in ("srcs", "hdrs", "textual_hdrs"))
        return all(rule.call.get(name) is None for name in _MOVE_HEADERS) and all(
            edge.label and self._is_source(edge.label) for edge in edges
        )

    def include_flags(self, rule: Rule, local: bool = False) -> Iterator[Word]:
        """The folders that a rule hands to those that depend on it, or those that it keeps to itself."""
        for attribute, option in _LOCAL_FOLDERS if local else _INHERITED_FOLDERS:
            for word in starmap(Word, _items(rule.call.get(attribute), rule, attribute)):
                inside = os.path.normpath(os.path.join(rule.label.package, word.text)).lstrip("/")
                path = self._files.path_of(Label(rule.label.repository, "", inside))
                is_known = path and not word.opaque and not _ELSEWHERE.search(inside)
                yield word.derive(option + (os.path.normpath(path or "") if is_known else OPAQUE))

    def anchored(self, words: list[Word]) -> list[Word]:
        """A relative folder is below the execution root, where the workspace, other repositories and outputs meet."""
        joined: list[Word] = []
        for word in words:
            if joined and joined[-1].text in ("-I", "-isystem", "-iquote", "-L", "-l", "-D"):
                text = OPAQUE if word.text == "-Xlinker" else joined[-1].text + word.text
                word = word.derive(text, joined.pop().certain)
            joined.append(word)
        for index, word in enumerate(joined):
            if found := _FOLDER_FLAG.fullmatch(word.text):
                path = os.path.normpath(os.path.join(self._files.root, found[2]))
                is_source = found[1] != "-L" and not _ELSEWHERE.search(found[2])
                is_known = not word.opaque and (is_source or self._files.host.is_folder(path))
                joined[index] = word.derive(found[1] + (path if is_known else OPAQUE))
        return joined
