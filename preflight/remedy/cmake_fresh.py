"""Starts a new cache without losing what the user put into the old one."""

from __future__ import annotations

import fnmatch
import os
from collections.abc import Iterator
from itertools import pairwise

from preflight import cmake
from preflight.cmake.run import Run
from preflight.cmake.values import known
from preflight.host import Host
from preflight.invocation import Invocation
from preflight.invocation.cmake_cache import UNTYPED, Definition, misfit, read_cache
from preflight.patterns import lazy_pattern
from preflight.remedy import cmake_words
from preflight.remedy.draft import Draft

# CMake fills in its other variables by itself, and some of them belong to the old compiler.
_CHOSEN = lazy_pattern(
    r"(?!CMAKE_).*|CMAKE_(?:[A-Za-z]+_(?:COMPILER|FLAGS\w*|STANDARD)|\w+_LINKER_FLAGS\w*|CUDA_ARCHITECTURES|BUILD_TYPE"
    r"|CONFIGURATION_TYPES|TOOLCHAIN_FILE|PREFIX_PATH|INSTALL_PREFIX|OSX_\w+|EXPORT_COMPILE_COMMANDS)"
)
# The comments with which the cache marks what a -D gave, and where a package was found.
_WORTH_KEEPING = (
    "//No help, variable specified on the command line",
    "//The directory containing a CMake configuration",
)
# Where FetchContent and ExternalProject configure builds of their own.
_INNER_BUILDS = (("_deps", "*-subbuild"), ("*-prefix", "src", "*-build"))


def afresh(host: Host, run: Run, draft: Draft) -> Draft:
    command, path = run.command, os.path.join(run.command.folder, "CMakeCache.txt")
    old = read_cache(draft.on(host), command.folder)
    if not old or "--fresh" in draft.command:
        return _without_inner_caches(host, run, draft)
    if run.version >= "3.24":
        draft = draft._replace(command=(*draft.command, "--fresh"))
    else:
        draft = draft._replace(files={**draft.files, path: None})
    generator = old.get("CMAKE_GENERATOR")
    if generator and not command.generator and generator.value != "Unix Makefiles":
        draft = draft._replace(command=cmake_words.with_generator(draft.command, generator.value))
    anew = cmake.read(draft.on(host), Invocation("cmake", draft.command, command.source, command.folder)).run
    for entry in _choices(host, old, anew):
        if cmake_words.definition(draft.command, entry.name) is None:
            # Without its type, a relative path would be made absolute.
            kind = entry.type if entry.type.endswith("PATH") and not os.path.isabs(entry.value) else ""
            draft = draft._replace(command=cmake_words.with_definition(draft.command, entry.name, entry.value, kind))
    return _without_inner_caches(host, anew, draft)


def _without_inner_caches(host: Host, anew: Run, draft: Draft) -> Draft:
    return draft._replace(files={**draft.files, **dict.fromkeys(_unfit_inner_caches(host, anew))})


def _unfit_inner_caches(host: Host, anew: Run) -> Iterator[str]:
    """Those that were made for another generator or folder. --fresh leaves them, and CMake then refuses them."""
    for patterns in _INNER_BUILDS:
        folders = [anew.command.folder]
        for pattern in patterns:
            folders = [f"{each}/{name}" for each in folders for name in fnmatch.filter(host.entries(each), pattern)]
        for folder in folders:
            if misfit(host, folder, anew.text("CMAKE_GENERATOR")):
                yield f"{folder}/CMakeCache.txt"


def _choices(host: Host, old: dict[str, Definition], anew: Run) -> Iterator[Definition]:
    """The entries that a new cache would not get by itself."""
    homes = {"CMAKE_HOME_DIRECTORY": anew.command.source, "CMAKE_CACHEFILE_DIR": anew.command.folder}
    left = tuple(old[name].value + "/" for name, folder in homes.items() if name in old and old[name].value != folder)
    given = {each.name for each in anew.command.definitions}
    lines = (host.text(os.path.join(anew.command.folder, "CMakeCache.txt")) or "").split("\n")
    marked = {below.partition(":")[0] for above, below in pairwise(lines) if above.startswith(_WORTH_KEEPING)}
    for name, entry in old.items():
        value, default = entry.value, anew.cache.value(name)
        if entry.type in ("INTERNAL", "STATIC") or name in given or value.endswith("NOTFOUND") or value == default:
            continue
        # A folder that the user chose may be one that the build makes.
        is_chosen = default == "" or (entry.type == "PATH" and name in marked and not name.endswith("_DIR"))
        is_tool = (entry.type in ("PATH", "FILEPATH") and not is_chosen) or name.endswith("_COMPILER")
        if value.startswith(left) or (is_tool and value and name != "CMAKE_INSTALL_PREFIX" and not host.exists(value)):
            continue
        # Without a default to compare with, a switch may be the user's, while a path is most likely a search's result.
        differs = (default is not None and known(default)) or (entry.type == "BOOL" and bool(value))
        is_given = name in marked or entry.type == UNTYPED or name == "CMAKE_TOOLCHAIN_FILE"
        if is_given or (_CHOSEN.fullmatch(name) and differs):
            yield entry
