"""`make` and `ninja` in a CMake build folder, as the `cmake --build` that does the same."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Sequence

from preflight.host import Host
from preflight.invocation.cmake_cache import read_cache
from preflight.patterns import lazy_pattern

PROGRAMS = lazy_pattern(r"g?make|ninja(-build)?|samu")

_OVERRIDE = lazy_pattern(r"(\w*PATH|(?:C|CXX|CUDA)_(?:FLAGS|DEFINES|INCLUDES)|NVCC_\w+)[:+]?=")
_LONG = {
    "--directory": "C", "--file": "f", "--makefile": "f", "--jobs": "j", "--load-average": "l", "--max-load": "l",
    "--include-dir": "I", "--old-file": "o", "--assume-old": "o", "--new-file": "W", "--assume-new": "W",
    "--what-if": "W", "--eval": "E", "--help": "h", "--version": "h", "--dry-run": "n", "--just-print": "n",
    "--recon": "n", "--question": "q", "--touch": "t", "--always-make": "B",
}  # fmt: skip
# The letters of the options that take a value, of those that may take a number, and of those that build nothing.
_MAKE, _NINJA = ("CfIoWE", "jl", "hnqtv"), ("Cfjkldtw", "", "hnt")


def as_cmake(host: Host, words: Sequence[str]) -> tuple[str, ...] | None:
    """None if the files that it would read are not CMake's."""
    is_make = "make" in os.path.basename(words[0])
    valued, numbered, idle = _MAKE if is_make else _NINJA
    folder, targets, rest = host.cwd, [], []
    file, builds = "Makefile" if is_make else "build.ninja", True
    for letter, value in _options(words[1:], valued, numbered):
        if letter == "C":
            folder = host.absolute(value, folder)
        elif letter == "f":
            file = value
        elif letter == "j" and value != "0":
            rest += ["--parallel", *filter(None, [value])]
        elif letter == "B" and is_make:
            rest.append("--clean-first")  # which makes everything again too
        elif not letter and "=" not in value:
            targets.append(value)
        builds = builds and not (letter and letter in idle)
    cache = read_cache(host, folder)
    generator = cache["CMAKE_GENERATOR"].value if "CMAKE_GENERATOR" in cache else ""
    usual = re.fullmatch(r"Makefile|build(?:-(\w+))?\.ninja", file)
    is_shadowed = is_make and any(name in host.entries(folder) for name in ("GNUmakefile", "makefile"))
    if not usual or is_shadowed or ("Makefiles" if is_make else "Ninja") not in generator:
        return None
    cached = cache["CMAKE_COMMAND"].value if "CMAKE_COMMAND" in cache else ""
    program = cached if cached and host.which(cached) else "cmake"
    if not builds:
        return program, "--version"
    rest += ["--config", usual[1]] if usual[1] else []
    return (program, "--build", folder, *rest, *(["--target", *targets] if targets else []))


def override(words: Sequence[str]) -> str | None:
    """Why the commands may not be those that CMake wrote, or may run with other search paths."""
    given = next((found[1] for each in words if (found := _OVERRIDE.match(each))), None)
    return given and f"make is given its own {given}"


def _options(words: Sequence[str], valued: str, numbered: str) -> Iterator[tuple[str, str]]:
    """Each option's letter with its value. A word that is no option comes with no letter."""
    pending = list(words)
    while pending:
        word = pending.pop(0)
        if word.startswith("--"):
            name, _, value = word.partition("=")
            word = f"-{_LONG[name]}{value}" if name in _LONG else "-"
        if not word.startswith("-"):
            yield "", word
            continue
        for index, letter in enumerate(word[1:], 2):
            if letter not in valued + numbered + "O":
                yield letter, ""
                continue
            follows = pending and (letter in valued or (letter in numbered and re.fullmatch(r"[\d.]+", pending[0])))
            yield letter, word[index:] or (pending.pop(0) if follows else "")
            break
