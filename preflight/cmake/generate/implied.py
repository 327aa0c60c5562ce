"""What CMake may add to a link unasked, for the languages in it."""

from __future__ import annotations

import re
from collections.abc import Iterator

from preflight.cmake import cuda
from preflight.cmake.generate import flags
from preflight.cmake.generate.expressions import Context
from preflight.cmake.records import Declared, Toolchain
from preflight.cmake.run import Run
from preflight.cmake.values import known
from preflight.model import OPAQUE, Word

_LINKS_A_RUNTIME = r"-fopenmp.*|-fsanitize=.*|--coverage|-fprofile-(?:arcs|generate|instr-generate).*"


def runtimes(context: Context, driver: Toolchain, languages: set[str]) -> Iterator[Word]:
    """CMake adds what the drivers of the other languages would."""
    run, target = context.run, context.head
    if target.properties.value("LINKER_LANGUAGE") == "C" and languages & {"CXX", "CUDA"}:
        yield from (Word(each, certain=False) for each in ("-lstdc++", "-lm"))
    if "CUDA" in languages and "CUDA" in run.toolchains:
        yield from _for_cuda(run, target, driver, "CXX" in languages)


def by_other_flags(context: Context, others: set[str]) -> list[Word]:
    """What the flags of the other languages may add to the link."""
    run, words = context.run, _by_initial_flags(context.run, others)
    for name in ("STANDARD_LIBRARIES", "LINK_FLAGS") if context.language == "CUDA" else ():
        own = flags.words(run, flags.variable(run, context.head.directory.scope, f"CMAKE_CUDA_{name}"))
        words += (each.derive(each.text, certain=False) for each in own)
    return words


def _by_initial_flags(run: Run, languages: set[str]) -> list[Word]:
    """CMake notes what a language links with the flags that it was enabled with, and repeats that for other drivers."""
    texts: list[str] = []
    for language in sorted(languages & run.initial_flags.keys()):
        given = run.initial_flags[language]
        texts += re.findall(r"(?<![^\s=,])-[lL][^\s,]+", given) if known(given) else [OPAQUE]
        texts += (each for each in given.split() if language != "CUDA" and re.fullmatch(_LINKS_A_RUNTIME, each))
    return [Word(each, certain=False) for each in texts]


def _for_cuda(run: Run, target: Declared, driver: Toolchain, has_cxx: bool) -> Iterator[Word]:
    added = [run.text_of_environment(f"NVCC_{each}_FLAGS") for each in ("PREPEND", "APPEND")]
    yield from (Word(f"-L{each}") for each in run.toolchains["CUDA"].library_folders() or (OPAQUE,))
    yield from cuda.folders_of_another_host(run, driver) if has_cxx else ()
    yield from (Word(f"-l{each}", certain=False) for each in _cuda_runtimes(run, target, is_steered=any(added)))
    lists = (target.directory.scope.find(f"CMAKE_CUDA_{each}IMPLICIT_LINK_LIBRARIES") for each in ("", "HOST_"))
    if any(lists) or any(re.search(r"(?:^|[ =,])(?:-l|--library)", each) for each in added):
        yield Word(f"-l{OPAQUE}", certain=False)


def _cuda_runtimes(run: Run, target: Declared, *, is_steered: bool) -> tuple[str, ...]:
    chosen = target.properties.value("CUDA_RUNTIME_LIBRARY") or "static"
    given = f"{target.directory.scope.value('CMAKE_CUDA_FLAGS') or ''} {run.cache.value('CMAKE_CUDA_FLAGS') or ''}"
    is_static = chosen.lower() == "static" and known(given) and "cudart" not in given
    is_static &= run.toolchains["CUDA"].id == "NVIDIA" and not is_steered
    return ("cudadevrt", "cudart_static", *(() if is_static else ("cudart",)), "rt", "pthread", "dl")
