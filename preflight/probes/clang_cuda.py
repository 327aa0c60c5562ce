"""Tries clang as the CUDA compiler."""

from __future__ import annotations

import re

from preflight.host import Host, probe
from preflight.probes.compiler import run_compiler
from preflight.probes.witness import outcome


@probe("clang.unknown_architecture")
def unknown_architecture(host: Host, clang: str, numbers: tuple[str, ...]) -> str | None:
    """The first that its driver does not know, whatever the toolkit."""
    named = [f"--cuda-gpu-arch=sm_{each}" for each in numbers if re.fullmatch(r"\d+[af]?", each)]
    log = run_compiler(host, clang, (), ["-###", "-c", "-nocudainc", "-nocudalib", *named, "a.cu"], **{"a.cu": ""})
    found = re.search(r"(?i)unsupported CUDA gpu architecture: sm_(\w+)", log.stderr)
    return found[1] if found else None


@probe("clang.toolkit_error", slow=True)
def toolkit_error(host: Host, clang: str, root: str) -> str | None:
    """What it says of an empty source, if the toolkit is newer than it knows and its own headers do not fit."""
    if host.in_project(root):
        return None
    own = [f"--cuda-path={root}", "--cuda-host-only", "-fsyntax-only", "a.cu"]
    if "CUDA version" not in run_compiler(host, clang, (), ["-###", *own], **{"a.cu": ""}).stderr:
        return None
    tried = outcome(run_compiler(host, clang, (), ["-w", *own], **{"a.cu": ""}))
    return tried.reason if re.search(r"__clang_cuda_\w+\.h:\d+:\d+: .*error: .*texture", tried.log) else None
