"""`cmake --build` in a folder that was configured earlier: what still stands, and what has gone since."""

from __future__ import annotations

import math
import os
import re
from collections.abc import Callable
from functools import cache, partial

from preflight.cmake.generated import Generated, text_of
from preflight.cmake.run import Run
from preflight.cmake.values import known
from preflight.host.files import is_within
from preflight.invocation.cmake_cache import Definition
from preflight.model import HEADER_SUFFIXES, Build, Rejection, Target

_BUILD_FILES = ("Makefile", "build.ninja")
_HEADER_DEPTH = 2


def must_configure(run: Run) -> bool:
    """Whether the last configure failed, or read a package's file that is gone."""
    if not any(run.host.exists(f"{run.top.binary}/{name}") for name in _BUILD_FILES):
        return True
    entries = text_of(run, "CMakeCache.txt")
    folders = re.findall(r"(?m)^//The directory containing a CMake configuration file.*\n\S+:PATH=(/.*)$", entries)
    return any(not run.host.exists(each) and each + "/" in _read_last_time(run) for each in folders)


def _read_last_time(run: Run) -> str:
    return text_of(run, "CMakeFiles/Makefile.cmake") or text_of(run, "build.ninja")


def check_folder(run: Run, earlier: dict[str, Definition]) -> None:
    """A Makefile calls the CMake that wrote it, for the folders that it was written for."""
    has_makefile = run.host.exists(f"{run.top.binary}/Makefile")
    for name in ("CMAKE_HOME_DIRECTORY", *(("CMAKE_CACHEFILE_DIR", "CMAKE_COMMAND") if has_makefile else ())):
        entry = earlier.get(name)
        if entry and entry.value.startswith("/") and not run.host.exists(entry.value) and not run.reconfigures:
            message = (
                f"CMakeCache.txt was made {'by' if name == 'CMAKE_COMMAND' else 'for'} {entry.value}, which is gone"
            )
            run.lasting.append(Rejection("cache-mismatch", message, entry.origin, detail="build"))
            return


def follow_build_files(run: Run, build: Build) -> None:
    """Unless it configures again, a target is certainly built only as the build files have it, and if it is due."""
    if run.reconfigures or has_changed_input(run):
        return
    files = Generated(run)
    targets = [each for each in build.targets if each.built and each.name in run.targets]
    # A glob with CONFIGURE_DEPENDS is run again in any case.
    for target in targets if not run.host.exists(f"{run.top.binary}/CMakeFiles/VerifyGlobs.cmake") else ():
        _check_sources(run, build, target, files.sources(target))
    differing = {each for each in targets if files.is_readable and not files.agrees(each)}
    while more := {each for each in targets if not differing.isdisjoint(each.needs)} - differing:
        differing |= more
    newest_header = cache(partial(_newest_header, run))
    for target in (each for each in targets if each in differing or _is_up_to_date(run, each, newest_header)):
        target.built = None
        for step in target.steps:
            step.runs = None
    still_run = {step.origin for target in build.targets for step in target.steps if step.runs}
    doubted = {step.origin for target in targets for step in target.steps} - still_run
    build.rejections[:] = [each for each in build.rejections if each.origin not in doubted]


def _check_sources(run: Run, build: Build, target: Target, listed: list[str]) -> None:
    """The build files keep the sources of the last configure, also those that a glob found."""
    for path in listed:
        is_made = path in run.made_files or is_within(path, run.top.binary) or not is_within(path, run.top.source)
        if not (is_made or run.host.exists(path) or any(is_within(path, each.path) for each in build.suppliers)):
            message = f"the source {os.path.basename(path)} of {target.name} is gone since the last configure"
            run.lasting.append(Rejection("missing-file", message, target.origin, path, "stale"))
            return


def _is_up_to_date(run: Run, target: Target, newest_header: Callable[[str], float]) -> bool:
    """It was made, in whatever shell, since the last configure and since its files last changed."""
    made = run.host.modified(target.output) if target.output else None
    if not made or made < _last_configured(run):
        return False
    words = [word for group in target.groups for word in group.sources]
    words += [item.word for item in target.link.items if not item.target] if target.link else []
    files = (word.text for word in words if word.certain and word.text.startswith("/"))
    folders = {os.path.dirname(word.text) for group in target.groups for word in group.sources}
    folders |= {word.text[2:] for group in target.groups for word in group.flags if word.text.startswith("-I")}
    own = (each for each in folders if known(each) and is_within(each, run.top.source))
    return all((run.host.modified(each) or math.inf) <= made for each in files) and all(
        newest_header(each) <= made for each in own
    )


def _newest_header(run: Run, folder: str, depth: int = _HEADER_DEPTH) -> float:
    host = run.host
    times = [host.modified(f"{folder}/{name}") or 0 for name in host.entries(folder) if name.endswith(HEADER_SUFFIXES)]
    below = (f"{folder}/{name}" for name in host.subfolders(folder) if depth and not name.startswith("."))
    return max([0, *times, *(_newest_header(run, each, depth - 1) for each in below if each != run.top.binary)])


def has_changed_input(run: Run) -> bool:
    """By the inputs that the build files list."""
    listed = re.search(r"(?s)set\(CMAKE_MAKEFILE_DEPENDS\n(.*?)\n  \)|: RERUN_CMAKE ([^\n]*)", _read_last_time(run))
    if not listed:
        return True
    names = re.findall(r'[^\s"|]+', listed[1] or listed[2])
    paths = (run.disk.resolve(each, run.top.binary) for each in names if not each.startswith(run.text("CMAKE_ROOT")))
    stamp = _last_configured(run)
    return any((run.host.modified(each) or math.inf) > stamp for each in paths if "VerifyGlobs" not in each)


def _last_configured(run: Run) -> float:
    names = (*_BUILD_FILES, "CMakeFiles/cmake.check_cache")
    return max(run.host.modified(f"{run.top.binary}/{name}") or 0 for name in names)


def forget_what_configured(run: Run) -> None:
    """It configures again only if a file has changed. Otherwise the last configure passed, and stands."""
    if not run.reconfigures:
        stamp, own = _last_configured(run), (path for path, _ in run.parsed if run.host.in_project(path))
        # A new file that the last configure did not read starts none.
        may_configure = has_changed_input(run) or run.host.exists(f"{run.top.binary}/CMakeFiles/VerifyGlobs.cmake")
        changed = {path for path in own if may_configure and (run.host.modified(path) or 0) > stamp}
        run.rejections[:] = [*(each for each in run.rejections if each.origin.file in changed), *run.lasting]
        run.processes[:] = [each for each in run.processes if each.origin.file in changed]
        run.searches[:] = [
            each for each in run.searches if each.origin.file in changed or each.variable == "CMAKE_MAKE_PROGRAM"
        ]
