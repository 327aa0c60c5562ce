"""Custom commands that run nvcc themselves, as for PTX or a cubin. Each is checked like a target's sources."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator

from preflight.cmake import cuda
from preflight.cmake.records import Toolchain
from preflight.cmake.run import Run
from preflight.model import CompileGroup, Step, Target, Word
from preflight.probes import nvcc, nvcc_options

_MOST_STEPS = 40
_COMPILES = r"--?(?:c|compile|ptx|cubin|fatbin|optix-ir|dc|device-c)"
_SAY_WHERE_TO_WRITE = ("-o", "--output-file", "-odir", "--output-directory", "-MF", "-MT")
_OF_THE_SHELL = r"[|;&<>$`*\"'\\\s]"


def targets_of(run: Run, owners: list[Target]) -> Iterator[Target]:
    steps = [(owner, step) for owner in owners if owner.built for step in owner.steps if step.runs and step.commands]
    compiling = ((owner, step, group) for owner, step in steps if (group := _group(run, step)))
    for (owner, step, group), _ in zip(compiling, range(_MOST_STEPS), strict=False):
        name = f"the nvcc command of {owner.name}"
        yield Target(name, "custom", step.origin, True, groups=[group], needs=[owner])


def _group(run: Run, step: Step) -> CompileGroup | None:
    """An earlier command of the step may change its folder or its environment, unless CMake runs it."""
    for toolchain, kernel in filter(None, (run.device_modules.get(each.text) for each in step.outputs)):
        host, flags = cuda.real_host(run, toolchain, toolchain.arguments)
        return CompileGroup("CUDA", toolchain.compiler, flags, [kernel], host)
    lines = [line for line in step.commands if line and [word.text for word in line[1:2]] != ["-E"]]
    if not lines or not re.fullmatch(nvcc.NAMES, os.path.basename(lines[0][0].text)):
        return None
    program, *words = lines[0]
    if not all(word.certain and not re.search(_OF_THE_SHELL, word.text) for word in lines[0]):
        return None
    path = run.host.which(program.text) if os.path.isabs(program.text) or "/" not in program.text else None
    if not path or not any(re.fullmatch(_COMPILES, word.text) for word in words):
        return None
    flags, sources = _parted(run, words, step.folder)
    if not sources or not all(each.text.endswith(".cu") for each in sources):
        return None
    toolchain = Toolchain("CUDA", program.derive(path), [], "NVIDIA")
    host, flags = cuda.real_host(run, toolchain, flags)
    return CompileGroup("CUDA", toolchain.compiler, flags, sources, host)


def _parted(run: Run, words: list[Word], folder: str) -> tuple[list[Word], list[Word]]:
    flags: list[Word] = []
    sources: list[Word] = []
    pending = words[::-1]
    while pending:
        word = pending.pop()
        value = [pending.pop()] if pending and _takes_value(word.text, pending[-1].text) else []
        if word.text.startswith("-I") and "," not in (named := value[0].text if value else word.text[2:]):
            flags.append(word.derive("-I" + run.disk.resolve(named, folder)))
        elif re.fullmatch("-ccbin|--compiler-bindir", (given := word.text.partition("="))[0]):
            host = value[0].text if value else given[2]
            flags.append(
                word.derive("-ccbin=" + (run.disk.resolve(host, folder) if "/" in host or host[:1] == "." else host))
            )
        elif not word.text.startswith("-"):
            sources.append(word.derive(run.disk.resolve(word.text, folder)))
        elif word.text.partition("=")[0] not in (*_SAY_WHERE_TO_WRITE, "-c", "--compile"):
            flags += [word, *value]
    return flags, sources


def _takes_value(option: str, following: str) -> bool:
    is_named = option in (*_SAY_WHERE_TO_WRITE, "-I", "-ccbin", "--compiler-bindir")
    return is_named or nvcc_options.takes_value(option, following)
