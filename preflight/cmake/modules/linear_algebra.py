"""FindBLAS and FindLAPACK. They are read as they are, and only what they need and leave behind is modelled."""

from __future__ import annotations

import contextlib

from preflight.cmake import interpreter
from preflight.cmake.run import Run
from preflight.cmake.values import SOME_FILES, bare, possibly, split
from preflight.errors import Unknown
from preflight.model import OPAQUE


def find(run: Run, package: str, module: str) -> None:
    _publish_link_folders(run)
    is_given = bool(run.get(f"{package}_LIBRARIES")) and OPAQUE in run.text(f"{package}_LIBRARIES")
    interpreter.run_file(run, module)
    if not is_given and OPAQUE in (found := run.text(f"{package}_LIBRARIES")):
        run.set(f"{package}_LIBRARIES", _as_files(found))
        target = run.find_target(f"{package}::{package}")
        if target and (linked := target.properties.value("INTERFACE_LINK_LIBRARIES")):
            run.assign(target.properties, "INTERFACE_LINK_LIBRARIES", _as_files(linked))


def _as_files(libraries: str) -> str:
    """The module finds no targets, which could bring flags and headers."""
    return ";".join(SOME_FILES if bare(each) == OPAQUE else each for each in split(libraries))


def _publish_link_folders(run: Run) -> None:
    """Asked only for the modules that search them. CMake's own list may be shorter, so each only may be in it."""
    if toolchain := run.toolchains.get("C"):
        with contextlib.suppress(Unknown):
            if folders := toolchain.library_folders():
                run.builtin("CMAKE_C_IMPLICIT_LINK_DIRECTORIES", possibly(";".join(folders)))
    elif run.scope.find("CMAKE_C_COMPILER_LOADED") is None:
        run.builtin("CMAKE_C_IMPLICIT_LINK_DIRECTORIES", "")
