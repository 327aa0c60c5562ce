"""Turns the C++ rules that a command builds into the targets of the build model."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterator
from typing import Any

from preflight.bazel.graph import LIBRARIES, LINKED, LINKERS, Edge, Graph, Node, kind_of
from preflight.bazel.packages import Rule
from preflight.bazel.starlark.values import Text, members, truth
from preflight.bazel.toolchain import Toolchain
from preflight.model import OPAQUE, CompileGroup, Language, Link, LinkItem, Target, TargetKind, Word

_LANGUAGES: dict[str, Language] = {".c": "C", **dict.fromkeys((".cc", ".cpp", ".cxx", ".c++", ".C"), "CXX")}
_PREBUILT = re.compile(r"\.(?:a|lo|o|so(?:\.\d+)*)$")
_FOLDER_FLAG = re.compile(r"(-I|-isystem|-iquote|-L)([^/].*)")
_MOST_INHERITED = 100  # defines and include folders of one target
_MOST_LINK_ITEMS = 300_000  # of all targets together


def is_cxx(rule: Rule) -> bool:
    return kind_of(rule) in (*LINKERS, *LIBRARIES)


class Targets:
    """Without a toolchain the targets have no C or C++ groups and no link step: nothing is known of those."""

    def __init__(self, graph: Graph, toolchain: Toolchain | None, nvcc: CompileGroup | None) -> None:
        self._graph, self._toolchain, self._nvcc = graph, toolchain, nvcc
        self._root = graph.packages.files.root
        self._inherited: dict[Rule, dict[str, Word]] = {}
        self._link_items = 0
        self._by_node = {
            node: Target(str(node.rule.label), _kind(node.rule), node.rule.call.origin, certain or None)
            for node, certain in graph.built.items()
            if is_cxx(node.rule)
        }
        for node, target in self._by_node.items():
            target.for_tools = node.for_tools
            linked = (Node(edge.rule, node.for_tools) for edge in self._linked(node.rule) if edge.rule)
            target.needs = [self._by_node[each] for each in linked if each in self._by_node]
            if target.built:
                target.groups = self._groups(node)
        for node, target in self._by_node.items():
            if target.built and toolchain and target.kind != "static":
                target.link = self._link(node, toolchain)

    @property
    def all(self) -> list[Target]:
        return list(self._by_node.values())

    def _linked(self, rule: Rule) -> Iterator[Edge]:
        return (edge for edge in self._graph.edges(rule) if edge.attribute in (*LINKED, "actual"))

    def _files(self, rule: Rule, certain: bool = True, seen: frozenset[Rule] = frozenset()) -> Iterator[Word]:
        """A rule's `srcs`, through filegroups. Where the build puts a file that it makes is not known."""
        for edge in self._graph.edges(rule):
            if edge.attribute != "srcs" or edge.label is None:
                continue
            self._graph.packages.files.budget.spend()
            sure = certain and edge.certain
            if edge.rule is None:
                present = not edge.label.repository and self._graph.packages.files.folders.exists(edge.label.path)
                yield Word(os.path.join(self._root if present else OPAQUE, edge.label.path), edge.origin, sure)
            elif kind_of(edge.rule) == "filegroup" and edge.rule not in seen and len(seen) < 20:
                yield from self._files(edge.rule, sure, seen | {edge.rule})
            else:
                yield Word(os.path.join(OPAQUE, edge.label.path), edge.origin)

    def _groups(self, node: Node) -> list[CompileGroup]:
        rule, toolchain = node.rule, self._toolchain
        own = self._options(rule, "copts")
        is_cuda = kind_of(rule) == "cuda_library" or any(word.certain and word.text == "cuda" for word in own)
        groups: dict[tuple[Any, ...], CompileGroup] = {}
        for source in self._files(rule):
            language = _LANGUAGES.get(os.path.splitext(source.text)[1])
            if self._nvcc and (source.text.endswith((".cu", ".cu.cc")) or (is_cuda and language == "CXX")):
                defines = [word for word in own if word.text.startswith("-D")]
                flags = [*self._search_flags(rule), *defines, *self._nvcc.flags]
                made = CompileGroup("CUDA", self._nvcc.compiler, flags, [], self._nvcc.host)
                groups.setdefault(("CUDA",), made).sources.append(source)
            elif language and toolchain and not is_cuda:
                path = source.text.removeprefix(self._root + "/")
                per_file = toolchain.per_file_flags(str(rule.label), path, node.for_tools)
                key = (language, *((word.text, word.certain) for word in per_file))
                if key not in groups:
                    before, given = toolchain.compile_flags(language, node.for_tools)
                    specific = self._options(rule, "conlyopts" if language == "C" else "cxxopts")
                    flags = [*before, *self._search_flags(rule), *self._anchored([*given, *own, *specific, *per_file])]
                    groups[key] = CompileGroup(language, toolchain.compiler, flags, [])
                groups[key].sources.append(source)
        # A generated source is opaque, but that it is compiled is as certain as its rule.
        generated = {edge.origin for edge in self._graph.edges(rule) if edge.rule and edge.certain}
        return [
            group
            for group in groups.values()
            if any(word.certain or (word.opaque and word.origin in generated) for word in group.sources)
        ]

    def _search_flags(self, rule: Rule) -> list[Word]:
        """Headers also come from the build's outputs and from other repositories, whose folders are not known."""
        local = [word.derive("-D" + word.text) for word in self._options(rule, "local_defines")]
        return [*self._inheritance(rule).values(), *local, Word(f"-iquote{self._root}"), Word(f"-I{OPAQUE}")]

    def _inheritance(self, top: Rule) -> dict[str, Word]:
        """The `defines` and `includes` of a rule and of all that it depends on."""
        pending, opened = [top], set()
        while pending:
            rule = pending[-1]
            if rule not in opened and rule not in self._inherited:
                opened.add(rule)
                pending += (edge.rule for edge in self._linked(rule) if edge.rule and edge.rule not in opened)
                continue
            pending.pop()
            if rule not in self._inherited:
                self._inherited[rule] = self._inherit(rule)
        return self._inherited[top]

    def _inherit(self, rule: Rule) -> dict[str, Word]:
        unknown = Word(f"-D{OPAQUE}")
        words: list[Word] = []
        for edge in self._linked(rule):
            known = edge.rule and (is_cxx(edge.rule) or kind_of(edge.rule) in ("cc_import", "alias"))
            theirs = self._inherited.get(edge.rule, {}).values() if edge.rule and known else [unknown]
            sure = edge.certain and edge.attribute != "implementation_deps"
            words += theirs if sure else [word.derive(word.text, False) for word in theirs]
        words += [word.derive("-D" + word.text) for word in self._options(rule, "defines")]
        folder = os.path.join(self._root, rule.label.package)
        for word in self._options(rule, "includes"):
            path = os.path.normpath(os.path.join(folder, word.text))
            if self._graph.packages.files.host.is_folder(path):  # else it is a folder of the outputs
                words.append(word.derive(f"-isystem{path}"))
        found = {word.text: word for word in sorted(words, key=lambda word: word.certain)}
        return found if len(found) <= _MOST_INHERITED else {unknown.text: unknown}

    def _options(self, rule: Rule, attribute: str) -> list[Word]:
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

    def _anchored(self, words: list[Word]) -> list[Word]:
        """A relative folder is below the execution root, where the workspace, other repositories and outputs meet."""
        joined: list[Word] = []
        for word in words:
            if joined and joined[-1].text in ("-I", "-isystem", "-iquote", "-L", "-D"):
                word = word.derive(joined[-1].text + word.text, joined.pop().certain)
            joined.append(word)
        for index, word in enumerate(joined):
            if found := _FOLDER_FLAG.fullmatch(word.text):
                path = os.path.normpath(os.path.join(self._root, found[2]))
                present = not word.opaque and self._graph.packages.files.host.is_folder(path)
                joined[index] = word.derive(found[1] + (path if present else OPAQUE))
        return joined

    def _link(self, top: Node, toolchain: Toolchain) -> Link:
        items: list[LinkItem] = []
        options: list[Word] = []
        for rule, certain, origin_edge in self._closure(top.rule):
            target = self._by_node.get(Node(rule, top.for_tools)) if rule else None
            if rule is None or not (target or kind_of(rule) in ("cc_import", "alias")):
                items.append(LinkItem(Word(OPAQUE)))
                continue
            if target and origin_edge:
                items.append(LinkItem(Word(target.name, origin_edge.origin, certain), target))
            prebuilt = [word for word in self._files(rule, certain) if _PREBUILT.search(word.text)]
            items += (LinkItem(word, None, str(rule.label)) for word in prebuilt + self._imported(rule, certain))
            options += (word.derive(word.text, certain) for word in self._options(rule, "linkopts"))
        lto = any(word.text.startswith("-flto") for group in self._by_node[top].groups for word in group.flags)
        flags = self._anchored(toolchain.link_flags(top.for_tools, options, lto))
        flags += [Word("-shared")] if self._by_node[top].kind == "shared" else []
        items += (LinkItem(word) for word in (*(w for w in flags if w.text.startswith("-l")), *toolchain.libraries))
        return Link("CXX", toolchain.compiler, [word for word in flags if not word.text.startswith("-l")], items)

    def _closure(self, top: Rule) -> Iterator[tuple[Rule | None, bool, Edge | None]]:
        """What is linked, each before what it depends on, with whether it certainly is and the edge that led to it."""
        found: dict[Rule | None, tuple[bool, Edge | None]] = {}
        order: list[Rule | None] = []
        pending: list[tuple[Rule | None, bool, Edge | None, bool]] = [(top, True, None, False)]
        while pending and self._link_items < _MOST_LINK_ITEMS:
            rule, certain, edge, finished = pending.pop()
            self._link_items += 1
            if finished:
                order.append(rule)
            elif rule not in found or certain > found[rule][0]:
                pending += [] if rule in found else [(rule, certain, edge, True)]
                found[rule] = (certain, edge)
                for each in self._linked(rule) if rule else ():
                    never = each.rule is not None and truth(each.rule.call.get("neverlink")) is not False
                    pending.append((each.rule, certain and each.certain and not never, each, False))
        if pending:
            order, found[None] = [None, top], (False, None)
            found[top] = (True, None)
        return ((rule, *found[rule]) for rule in reversed(order))

    def _imported(self, rule: Rule, certain: bool) -> list[Word]:
        """The file of a cc_import. Which of several is linked depends on the mode."""
        if kind_of(rule) != "cc_import":
            return []
        words = []
        names = [rule.call.get(name) for name in ("static_library", "pic_static_library", "shared_library")]
        for name in (name for name in names if name is not None):
            label = self._graph.packages.files.label(name, rule.label.package) if isinstance(name, str) else None
            present = label and not label.repository and self._graph.packages.files.folders.exists(label.path)
            path = os.path.join(self._root, label.path) if label and present else OPAQUE
            words.append(Word(path, name.origin if isinstance(name, Text) else rule.call.origin, certain))
        return words[:1]


def _kind(rule: Rule) -> TargetKind:
    if kind_of(rule) in LIBRARIES:
        return "static"
    shared = kind_of(rule) == "cc_shared_library" or truth(rule.call.get("linkshared")) is not False
    return "shared" if shared else "executable"
