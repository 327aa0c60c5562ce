"""The toolchains that the workspace or the command names. Bazel loads them as soon as it analyses a C++ rule."""

from __future__ import annotations

from collections.abc import Iterator

from preflight.bazel.graph import Graph, is_cxx
from preflight.bazel.labels import TOP, Label
from preflight.bazel.options import Options
from preflight.bazel.toolchain import NATIVE_CPUS, maps_platforms, suite_key, uses_crosstool
from preflight.bazel.workspace import Workspace
from preflight.model import Rejection


def labels(graph: Graph, workspace: Workspace, options: Options, major: int) -> list[Label]:
    if not any(map(is_cxx, graph.certain_rules())):
        return []
    calls = (call for module in workspace.files_read for call in module.calls if call.certain and call.is_native)
    # A dev_dependency can be turned off by an option.
    texts = [
        each for call in calls if call.kind == "register_toolchains" and not call.arguments for each in call.positional
    ]
    texts += options.value("extra_toolchains").split(",")
    texts += [options.value("crosstool_top")] if _needs_crosstool(graph, options, major) else []
    plain = (each for each in texts if isinstance(each, str) and each.startswith(("@", "//")) and "..." not in each)
    return [graph.packages.files.label(each, TOP) for each in plain]


def _needs_crosstool(graph: Graph, options: Options, major: int) -> bool:
    """Tools have --host_crosstool_top and --host_cpu."""
    rules = (node.rule for node, certain in graph.analysed.items() if certain and not node.for_tools)
    return uses_crosstool(options, major) and any(map(is_cxx, rules))


def of_suite(graph: Graph, options: Options, major: int) -> Iterator[Rejection]:
    """Without toolchain resolution, the compiler is looked up in a table by the values of --cpu and --compiler."""
    top = options.last("crosstool_top")
    if not (top and _needs_crosstool(graph, options, major)):
        return
    files = graph.packages.files
    platform = files.host.platform
    cpu = options.value("cpu") or (NATIVE_CPUS.get(platform.machine) if platform.system == "Linux" else None)
    suite = graph.packages.rule(files.label(str(top.value), TOP))
    if not (cpu and suite and suite.call.certain and suite.call.is_native and suite.call.kind == "cc_toolchain_suite"):
        return
    table = suite.call.get("toolchains")
    key = suite_key(options, cpu)
    is_steered = options.value("platforms") or maps_platforms(options, files)
    if isinstance(table, dict) and all(isinstance(each, str) for each in table) and key not in table and not is_steered:
        message = f"--crosstool_top names {suite.label}, which has no toolchain for `{key}`"
        advice = f"add that key to its `toolchains`, or set --cpu and --compiler for one of: {', '.join(table)}"
        yield Rejection("no-toolchain", message, top.origin, key, advice)
