"""The links in which Bazel writes --start-lib for the linker that it chose, while a flag chooses GNU ld."""

from __future__ import annotations

from collections.abc import Iterator

from preflight.bazel.graph import Graph
from preflight.bazel.packages import Packages, Rule
from preflight.bazel.starlark.values import truth
from preflight.bazel.toolchain import Toolchain
from preflight.model import OPAQUE, Build, Link, Word

_GNU_LD = "-fuse-ld=bfd"
_CHOOSE_A_LINKER = ("-fuse-ld", "--ld-path", "-B", "@", OPAQUE)


def refusing_linkers(build: Build, graph: Graph, toolchain: Toolchain) -> Iterator[Word]:
    rules = {str(node.rule.label): node.rule for node in graph.built}
    for target in build.targets:
        link, rule = target.link, rules.get(target.name)
        if not (rule and link and target.kind == "executable" and (flag := _gnu_ld(link, toolchain))):
            continue
        if link.dynamic or rule.call.get("dynamic_deps") or _may_opt_out(graph.packages, rule):
            continue
        libraries = (rules[it.target.name] for it in link.items if it.word.certain and it.target and it.target.groups)
        grouped = (each for each in libraries if truth(each.call.get("alwayslink")) is False)
        if any(not _may_opt_out(graph.packages, each) for each in grouped) and toolchain.refuses_start_lib(flag.text):
            yield flag


def _gnu_ld(link: Link, toolchain: Toolchain) -> Word | None:
    """The flag that names it, unless another may overrule that."""
    flag = next((word for word in link.flags if word.text == _GNU_LD and word.certain), None)
    others = (word for word in link.flags if word.text != _GNU_LD and not any(word is own for own in toolchain.linker))
    return flag if flag and not any(word.text.startswith(_CHOOSE_A_LINKER) for word in others) else None


def _may_opt_out(packages: Packages, rule: Rule) -> bool:
    features = packages.features_of(rule)
    return features is None or any(name == "-supports_start_end_lib" for name, _ in features)
