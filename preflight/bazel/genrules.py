"""The program with which a genrule's command starts."""

from __future__ import annotations

import re
from collections.abc import Iterator

from preflight.bazel.graph import Graph, kind_of
from preflight.bazel.options import Options
from preflight.bazel.starlark.values import Text
from preflight.bazel.toolchain import ACTION_PATH
from preflight.host import Host
from preflight.model import Step, Target, Word

# A plain first command: the script ends when it fails, since nothing on its line tests its status.
_FIRST_COMMAND = r"\s*([A-Za-z][\w.+-]*)(?:[ \t][^|&\\\n]*)?(?:\n|\Z)"
# What bash has beyond any shell.
_BUILT_IN = frozenset(
    ("builtin", "coproc", "declare", "dirs", "enable", "function", "let", "mapfile", "popd", "pushd", "readarray",
     "select", "shopt", "typeset")
)  # fmt: skip


def genrule_targets(host: Host, graph: Graph, options: Options) -> Iterator[Target]:
    """One for each genrule that certainly runs on this machine, with a program that only PATH can supply."""
    elsewhere = any(map(options.value, ("remote_executor", "experimental_docker_image", "shell_executable")))
    if elsewhere or options.every("host_action_env") or host.platform.system != "Linux":
        return
    for (rule, _), certain in graph.built.items():
        command = rule.call.get("cmd_bash") or rule.call.get("cmd")
        if not certain or kind_of(rule) != "genrule" or not isinstance(command, str):
            continue
        found = re.match(_FIRST_COMMAND, command)
        if found and found[1] not in _BUILT_IN and "(" not in found[0].replace("$(", ""):
            origin = command.origin if isinstance(command, Text) else rule.call.origin
            if not any(host.exists(f"{folder}/{found[1]}") for folder in ACTION_PATH):
                step = Step([[Word(found[1], origin)]], [], [], graph.packages.files.root, origin, runs=True)
                yield Target(str(rule.label), "custom", rule.call.origin, True, steps=[step])
