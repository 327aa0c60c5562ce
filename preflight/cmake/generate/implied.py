"""What CMake may add to a link unasked, for the languages in it."""

from __future__ import annotations

import re

from preflight.cmake import cuda
from preflight.cmake.records import Declared, Toolchain
from preflight.cmake.run import Run
from preflight.cmake.values import known
from preflight.model import OPAQUE, Word

_LINKS_A_RUNTIME = r"-fopenmp.*|-fsanitize=.*|--coverage|-fprofile-(?:arcs|generate|instr-generate).*"


def by_initial_flags(run: Run, languages: set[str]) -> list[Word]:
    """CMake notes what a language links with the flags that it was enabled with, and repeats that for other drivers."""
    texts: list[str] = []
    for language in sorted(languages & run.initial_flags.keys()):
        flags = run.initial_flags[language]
        texts += re.findall(r"(?<![^\s=,])-[lL][^\s,]+", flags) if known(flags) else [OPAQUE]
        texts += (each for each in flags.split() if language != "CUDA" and re.fullmatch(_LINKS_A_RUNTIME, each))
    return [Word(each, certain=False) for each in texts]


def for_cuda(run: Run, target: Declared, driver: Toolchain, has_cxx: bool) -> list[Word]:
    words = [Word(f"-L{each}") for each in run.toolchains["CUDA"].library_folders() or (OPAQUE,)]
    words += cuda.folders_of_another_host(run, driver) if has_cxx else ()
    return words + [Word(f"-l{each}", certain=False) for each in _cuda_runtimes(run, target)]


def _cuda_runtimes(run: Run, target: Declared) -> tuple[str, ...]:
    chosen = target.properties.value("CUDA_RUNTIME_LIBRARY") or "static"
    flags = f"{target.directory.scope.value('CMAKE_CUDA_FLAGS') or ''} {run.cache.value('CMAKE_CUDA_FLAGS') or ''}"
    is_static = chosen.lower() == "static" and known(flags) and "cudart" not in flags
    is_steered = any(run.text_of_environment(f"NVCC_{each}_FLAGS") for each in ("PREPEND", "APPEND"))
    is_static &= run.toolchains["CUDA"].id == "NVIDIA" and not is_steered
    return ("cudadevrt", "cudart_static", *(() if is_static else ("cudart",)), "rt", "pthread", "dl")
