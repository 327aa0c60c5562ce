"""Turns the C++ rules that a command builds into the targets of the build model."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any

from preflight.bazel.cuda import ANY_HOST
from preflight.bazel.graph import LIBRARIES, Edge, Graph, Node, is_cxx, kind_of
from preflight.bazel.labels import Label
from preflight.bazel.packages import Rule
from preflight.bazel.sources import Sources, language_of, options_of
from preflight.bazel.starlark.values import UNKNOWN, members, truth
from preflight.bazel.toolchain import Toolchain
from preflight.model import OPAQUE, CompileGroup, Language, Link, LinkItem, Target, TargetKind, Word
from preflight.patterns import lazy_pattern

_PREBUILT = lazy_pattern(r"\.(?:a|lo|o|so(?:\.\d+)*)$")
_HEADER = lazy_pattern(r"\.(?:h|hh|hpp|hxx|inc|inl)$")
_PASS_THROUGH = ("cc_import", "alias")
_LINK_MORE = ("malloc", "link_extra_lib", "dynamic_deps", "linkstamp", "interface_library", "objects", "pic_objects")
_ANY_FOLDER = Word(f"-I{OPAQUE}")
_ANYTHING = (Word(f"-D{OPAQUE}"), _ANY_FOLDER)
_MOST_INHERITED = 100  # defines and include folders of one target
_LINK_STEPS = 100_000  # of all targets together; past them, what a target links is unknown


class Targets:
    """Without a toolchain the targets have no C or C++ groups and no link step: nothing is known of those."""

    def __init__(self, graph: Graph, toolchain: Toolchain | None, nvcc: CompileGroup | None) -> None:
        self._graph, self._toolchain, self._nvcc = graph, toolchain, nvcc
        self._files = graph.packages.files
        self.sources = Sources(graph)
        self._inherited: dict[Rule, dict[str, Word]] = {}
        self._link_steps = 0
        self._by_node = {
            node: Target(str(node.rule.label), _kind(node.rule), node.rule.call.origin, certain or None)
            for node, certain in graph.built.items()
            if is_cxx(node.rule)
        }
        for node, target in self._by_node.items():
            target.for_tools = node.for_tools
            linked = (Node(edge.rule, node.for_tools) for edge in graph.linked(node.rule) if edge.rule)
            target.needs = [self._by_node[each] for each in linked if each in self._by_node]
            if target.built:
                target.groups = self._groups(node)
                target.all_objects_known = self._compiles_all(node.rule, target)
            if target.built and toolchain and target.kind != "static" and toolchain.serves("CXX", node.for_tools):
                target.link = self._link(node, toolchain)

    @property
    def all(self) -> list[Target]:
        return list(self._by_node.values())

    def _defines(self, node: Node) -> dict[str, str] | None:
        """Releases differ in whether --define reaches tools."""
        return self._files.conditions.defines if self._files.conditions and not node.for_tools else None

    def _compiles_all(self, rule: Rule, target: Target) -> bool:
        """False if its `srcs` have assembly, what another rule makes, or anything else that is in no group."""
        compiled = {word.text for group in target.groups for word in group.sources}
        unnamed = any(edge.attribute == "srcs" and not edge.label for edge in self._graph.edges(rule))
        others = (word.text for word in self.sources.of(rule) if word.text not in compiled)
        return not unnamed and all(_HEADER.search(each) or _PREBUILT.search(each) for each in others)

    def _groups(self, node: Node) -> list[CompileGroup]:
        rule, toolchain = node.rule, self._toolchain
        copts = options_of(rule, "copts", self._defines(node))
        is_cuda = kind_of(rule) == "cuda_library" or any(word.certain and word.text == "cuda" for word in copts)
        groups: dict[tuple[object, ...], CompileGroup] = {}
        for source in self.sources.of(rule):
            language = language_of(source.text)
            if self._nvcc and (source.text.endswith((".cu", ".cu.cc")) or (is_cuda and language == "CXX")):
                key: tuple[object, ...] = ("CUDA",)
                groups[key] = groups.get(key) or self._cuda_group(rule, self._nvcc, copts)
            elif language and toolchain and not is_cuda and toolchain.serves(language, node.for_tools):
                path = OPAQUE if rule.label.repository else source.text.removeprefix(self._files.root + "/")
                per_file = toolchain.per_file_flags(str(rule.label), path, node.for_tools, self._files.budget)
                key = (language, *((word.text, word.certain) for word in per_file))
                groups[key] = groups.get(key) or self._group(node, toolchain, language, copts, per_file)
            else:
                continue
            groups[key].sources.append(source)
        return [group for group in groups.values() if any(source.certain for source in group.sources)]

    def _group(
        self, node: Node, toolchain: Toolchain, language: Language, copts: list[Word], per_file: list[Word]
    ) -> CompileGroup:
        before, given = toolchain.compile_flags(language, node.for_tools)
        own = [*copts, *options_of(node.rule, "conlyopts" if language == "C" else "cxxopts")]
        features = toolchain.feature_flags(options_of(node.rule, "features"), node.for_tools)
        flags = [*before, *features, *self._search_flags(node.rule), *self.sources.anchored([*given, *own, *per_file])]
        flags += _ANYTHING * toolchain.links_unseen_libraries
        self._files.budget.spend(len(flags) // 8)
        if self._may_lose_flags(node, toolchain):
            flags = [word.derive(word.text, False) for word in flags]
        return CompileGroup(language, toolchain.compiler, flags, [])

    def _features(self, node: Node, toolchain: Toolchain) -> list[Any]:
        call, package = node.rule.call, self._graph.packages.get(node.rule.label)
        lists = (call.get("features"), package and package.defaults.get("features"))
        features = [name for each in lists for name, _ in members(each)]
        features += (word.text for word in toolchain.given("features", "host_features"))
        return features + [UNKNOWN] * self._files.has(Label(node.rule.label.repository, "", "REPO.bazel"))

    def _keeps_all_features(self, node: Node, toolchain: Toolchain) -> bool:
        return all(isinstance(each, str) and not each.startswith("-") for each in self._features(node, toolchain))

    def _may_lose_flags(self, node: Node, toolchain: Toolchain) -> bool:
        """Whether `nocopts` or a feature takes some of them away, or has them read in another way."""
        is_changed = any(map(toolchain.loses_flags_by, self._features(node, toolchain)))
        return is_changed or bool(node.rule.call.arguments.get("nocopts")) or toolchain.rewrites_commands

    def _cuda_group(self, rule: Rule, nvcc: CompileGroup, copts: list[Word]) -> CompileGroup:
        own = [word for word in copts if word.text.startswith("-D")]
        own += (ANY_HOST for word in copts if ANY_HOST.text.lstrip("-") in word.text)
        return CompileGroup(
            "CUDA", nvcc.compiler, [*self._search_flags(rule), _ANY_FOLDER, *nvcc.flags, *own], [], nvcc.host
        )

    def _search_flags(self, rule: Rule) -> list[Word]:
        local = [word.derive("-D" + word.text) for word in options_of(rule, "local_defines")]
        local += self.sources.include_flags(rule, local=True)
        return [Word(f"-iquote{self._files.root}"), *self._inheritance(rule).values(), *local]

    def _inheritance(self, top: Rule) -> dict[str, Word]:
        """The defines and include folders of a rule and of all that it depends on."""
        pending, opened = [top], set()
        while pending:
            rule = pending[-1]
            if rule not in opened and rule not in self._inherited:
                opened.add(rule)
                pending += (edge.rule for edge in self._graph.linked(rule) if edge.rule and edge.rule not in opened)
                continue
            pending.pop()
            if rule not in self._inherited:
                self._inherited[rule] = self._inherit(rule)
        return self._inherited[top]

    def _inherit(self, rule: Rule) -> dict[str, Word]:
        words = [] if self.sources.has_plain_headers(rule) else [_ANY_FOLDER]
        if words:
            self.sources.note_generated_headers(rule)
        for edge in self._graph.linked(rule):
            theirs = self._inherited.get(edge.rule, {}).values() if edge.rule and _is_known(edge.rule) else _ANYTHING
            sure = edge.certain and edge.attribute != "implementation_deps"
            words += theirs if sure else [word.derive(word.text, False) for word in theirs]
        words += [word.derive("-D" + word.text) for word in options_of(rule, "defines")]
        if rule.label.repository:
            words.append(Word(f"-iquote{self._files.path_of(Label(rule.label.repository, '', ''))}"))
        words += self.sources.include_flags(rule)
        found = {word.text: word for word in sorted(words, key=lambda word: word.certain)}
        return found if len(found) <= _MOST_INHERITED else {word.text: word for word in _ANYTHING}

    def _link(self, top: Node, toolchain: Toolchain) -> Link:
        items: list[LinkItem] = []
        options: list[Word] = []
        stated = top.rule.call.get("linkstatic")
        dynamic = toolchain.links_dynamically(kind_of(top.rule) != "cc_test" if stated is None else truth(stated))
        for rule, certain, edge in self._closure(top.rule):
            if rule is None or not _is_known(rule):
                items.append(LinkItem(Word(OPAQUE)))
                continue
            if edge and (target := self._by_node.get(Node(rule, top.for_tools))):
                items.append(LinkItem(Word(target.name, edge.origin, certain), target))
            items += (LinkItem(word, None, str(rule.label)) for word in self._prebuilt(rule, certain, dynamic))
            items += (LinkItem(Word(OPAQUE)) for name in _LINK_MORE if rule.call.get(name))
            options += (word.derive(word.text, certain) for word in options_of(rule, "linkopts", self._defines(top)))
        target = self._by_node[top]
        lto = any(word.text.startswith("-flto") for group in target.groups for word in group.flags)
        words = self.sources.anchored(toolchain.link_flags(top.for_tools, options))
        words += toolchain.feature_flags(options_of(top.rule, "features"), top.for_tools)
        if type(toolchain) is Toolchain and not top.for_tools and self._keeps_all_features(top, toolchain):
            words[:0] = toolchain.instrumenting_link_flags()
        # Finding Bazel's linker and libraries takes probes, and they matter only beside the project's own.
        if words or lto or not toolchain.has_usual_libraries or any(item.imported_as for item in items):
            before, after = map(self.sources.anchored, toolchain.around_link(target.kind))
            words = [*before, *words, *after]
        if not toolchain.has_usual_libraries and self._may_lose_flags(top, toolchain):
            words = [word.derive(word.text, False) for word in words]
        items += (LinkItem(word) for word in words if word.text.startswith("-l"))
        items += [LinkItem(Word(OPAQUE))] * toolchain.links_unseen_libraries
        flags = [word for word in words if not word.text.startswith("-l")]
        flags += [Word("-shared")] * (target.kind == "shared")
        implied = toolchain.implied_link_options(top.for_tools)
        split = toolchain.may_split_link_options or top.rule.mentions(("features",), "gcc_quoting")
        return Link("CXX", toolchain.compiler, flags, items, implied=implied, through_shell=split, dynamic=dynamic)

    def _prebuilt(self, rule: Rule, certain: bool, dynamic: bool) -> list[Word]:
        """Of a library that is there in both forms, a dynamic link may take the shared one."""
        words = [word for word in self.sources.of(rule, certain) if _PREBUILT.search(word.text)]
        words += self.sources.imported(rule, certain)
        shared = {word.text.rpartition(".so")[0] for word in words}
        has_both = rule.call.get("static_library") or rule.call.get("pic_static_library")
        has_both = has_both and (rule.call.get("shared_library") or rule.call.get("interface_library"))
        if dynamic and (has_both or any(re.sub(r"(?:\.pic)?\.a$", "", word.text) in shared for word in words)):
            return [Word(OPAQUE)]
        return words

    def _closure(self, top: Rule) -> Iterator[tuple[Rule | None, bool, Edge | None]]:
        """What is linked, each before what it depends on, with whether it certainly is and the edge that led to it.

        None stands for whatever is not at hand.
        """
        found: dict[Rule | None, tuple[bool, Edge | None]] = {}
        order: list[Rule | None] = []
        pending: list[tuple[Rule | None, bool, Edge | None, bool]] = [(top, True, None, False)]
        while pending:
            self._link_steps += 1
            if self._link_steps > _LINK_STEPS:
                return iter([(top, True, None), (None, False, None)])
            rule, certain, edge, finished = pending.pop()
            if finished:
                order.append(rule)
            elif rule not in found or certain > found[rule][0]:
                pending += [] if rule in found else [(rule, certain, edge, True)]
                found[rule] = (certain, edge)
                # A cc_binary among the deps is built, and hands nothing on to a link.
                linked = self._graph.linked(rule) if rule else ()
                for each in (each for each in linked if not each.rule or kind_of(each.rule) != "cc_binary"):
                    pending.append((each.rule, certain and each.certain, each, False))
        return ((rule, *found[rule]) for rule in reversed(order))


def _is_known(rule: Rule) -> bool:
    """Whether what it hands to those that depend on it can be read from its attributes."""
    return is_cxx(rule) or kind_of(rule) in _PASS_THROUGH


def _kind(rule: Rule) -> TargetKind:
    if kind_of(rule) in LIBRARIES:
        return "static"
    shared = kind_of(rule) == "cc_shared_library" or truth(rule.call.get("linkshared")) is not False
    return "shared" if shared else "executable"
