"""`cmake --build` in a folder that was configured earlier: what still stands, and what has gone since."""

from __future__ import annotations

import contextlib
import math
import os
import re

from preflight.cmake.run import Run
from preflight.errors import Unknown
from preflight.host.files import is_within
from preflight.invocation.cmake_cache import Definition
from preflight.model import Build, Rejection

_BUILD_FILES = ("Makefile", "build.ninja")


def _generated(run: Run, name: str) -> str:
    with contextlib.suppress(Unknown):  # too large
        return run.host.text(f"{run.top.binary}/{name}") or ""
    return ""


def must_configure(run: Run) -> bool:
    """Whether the last configure failed, or read a package's file that is gone."""
    if not any(run.host.exists(f"{run.top.binary}/{name}") for name in _BUILD_FILES):
        return True
    cache = _generated(run, "CMakeCache.txt")
    folders = re.findall(r"(?m)^//The directory containing a CMake configuration file.*\n\S+:PATH=(/.*)$", cache)
    return any(not run.host.exists(each) and each + "/" in _read_last_time(run) for each in folders)


def _read_last_time(run: Run) -> str:
    return _generated(run, "CMakeFiles/Makefile.cmake") or _generated(run, "build.ninja")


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


def check_sources(run: Run, build: Build) -> None:
    """The build files keep the sources of the last configure, also those that a glob found."""
    if run.reconfigures:
        return
    ninja = _generated(run, "build.ninja")
    for model in (each for each in build.targets if each.built and each.name in run.targets):
        folder = os.path.relpath(run.targets[model.name].directory.binary, run.top.binary)
        rules = ninja or _generated(run, f"{folder}/CMakeFiles/{model.name}.dir/build.make")
        for path in re.findall(
            rf"/{re.escape(model.name)}\.dir/\S+\.o: (?:\w+_COMPILER_\S+ )?(/[\w/.+-]+)(?=\s)", rules
        ):
            is_made = path in run.made_files or is_within(path, run.top.binary) or not is_within(path, run.top.source)
            if not (is_made or run.host.exists(path) or any(is_within(path, each.path) for each in build.suppliers)):
                if _may_configure(run):
                    return
                message = f"the source {os.path.basename(path)} of {model.name} is gone since the last configure"
                run.lasting.append(Rejection("missing-file", message, model.origin, path, "stale"))
                break


def _may_configure(run: Run) -> bool:
    """By the inputs that the build files list. A glob with CONFIGURE_DEPENDS is run again in any case."""
    listed = re.search(r"(?s)set\(CMAKE_MAKEFILE_DEPENDS\n(.*?)\n  \)|: RERUN_CMAKE ([^\n]*)", _read_last_time(run))
    if not listed or run.host.exists(f"{run.top.binary}/CMakeFiles/VerifyGlobs.cmake"):
        return True
    names = re.findall(r'[^\s"|]+', listed[1] or listed[2])
    paths = (run.disk.resolve(each, run.top.binary) for each in names if not each.startswith(run.text("CMAKE_ROOT")))
    stamp = _last_configured(run)
    return any((run.host.modified(each) or math.inf) > stamp for each in paths)


def _last_configured(run: Run) -> float:
    names = (*_BUILD_FILES, "CMakeFiles/cmake.check_cache")
    return max(run.host.modified(f"{run.top.binary}/{name}") or 0 for name in names)


def forget_what_configured(run: Run) -> None:
    """It configures again only if a file has changed. Otherwise the last configure passed, and stands."""
    if not run.reconfigures:
        stamp, own = _last_configured(run), (path for path, _ in run.parsed if run.host.in_project(path))
        changed = {path for path in own if (run.host.modified(path) or 0) > stamp}
        run.rejections[:] = [*(each for each in run.rejections if each.origin.file in changed), *run.lasting]
        run.processes[:] = [each for each in run.processes if each.origin.file in changed]
        run.searches[:] = [
            each for each in run.searches if each.origin.file in changed or each.variable == "CMAKE_MAKE_PROGRAM"
        ]
