"""An external project is configured by a second CMake, which the first one's -D does not reach."""

from __future__ import annotations

import contextlib
import os
import re

from preflight.cmake.arguments import first
from preflight.cmake.run import Run
from preflight.cmake.values import all_known, items_of
from preflight.errors import Unknown
from preflight.model import Origin, Rejection
from preflight.probes import archives
from preflight.version import Version

_SETTING = "POLICY_VERSION_MINIMUM"
_MAY_CHANGE_IT = r"\w+_REPOSITORY|(?:DOWNLOAD|UPDATE|PATCH|CONFIGURE|CMAKE)_COMMAND|DOWNLOAD_NO_EXTRACT"
_MINIMUM = r"(?i)(?:\s|#[^\n]*\n)*(cmake_minimum_required)\s*\(\s*VERSION\s+(?:[\d.]+\.\.\.)?(\d[\d.]*)[\s)]"


def too_old(run: Run, groups: dict[str, list[str]], stamp: str) -> Rejection | None:
    """`stamp` is the file that shows that it has been configured."""
    given = items_of([each for words in groups.values() for each in words])
    if run.version < "4" or any(re.fullmatch(_MAY_CHANGE_IT, key) for key in groups) or not all_known(given):
        return None
    if any(_SETTING in each or each.startswith("-C") for each in given) or run.host.exists(stamp):
        return None
    path, text = _top_file(run, groups)
    found = re.match(_MINIMUM, text.removeprefix("\ufeff"))
    if not found or Version(found[2]) >= "3.5" or _may_be_spared(run):
        return None
    message = f"CMake {run.version} no longer supports projects written for {found[2]}"
    origin = Origin("file", path, found.string.count("\n", 0, found.start(1)) + 1) if path else run.place
    return Rejection("policy-version", message, origin, found[2], "external")


def _may_be_spared(run: Run) -> bool:
    """By the environment of the build, which a preset may set, or by another CMake."""
    presets = (run.host.text(f"{run.top.source}/CMake{each}Presets.json") or "" for each in ("", "User"))
    return bool(
        run.host.getenv(f"CMAKE_{_SETTING}")
        or f"CMAKE_{_SETTING}" in run.command.environment
        or any(re.search(rf'"environment"\s*:\s*\{{(?:[^{{}}]|\{{\w+\}})*{_SETTING}', text) for text in presets)
        or run.project_mentions(r"(?i)\bset\s*\(\s*CMAKE_COMMAND\b")
    )


def _top_file(run: Run, groups: dict[str, list[str]]) -> tuple[str | None, str]:
    """The path and the text of its CMakeLists.txt, if the sources are on disk. In an archive it has no path."""
    name = os.path.normpath(f"{first(groups, 'SOURCE_SUBDIR', '.')}/CMakeLists.txt")
    archive = first(groups, "URL").removeprefix("file://")
    with contextlib.suppress(Unknown):
        if "SOURCE_DIR" in groups and not archive:
            path = run.in_source(f"{first(groups, 'SOURCE_DIR')}/{name}")
            return path, run.host.text(path) or ""
        if archive.startswith("/") and not run.disk.may_have_changed(archive):
            return None, archives.opening(run.host, archive, name) or ""
    return None, ""
