"""Finds a package's config file, and asks its version file whether it will do."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from preflight.cmake import interpreter
from preflight.cmake.disk import tidy
from preflight.cmake.run import Run
from preflight.cmake.search.places import Scope, folders
from preflight.cmake.values import bare, is_off, is_on, items_of, known
from preflight.errors import Unknown
from preflight.model import OPAQUE

# Under each prefix: n is a folder that starts with the package's name, l a library folder, and c is cmake.
_LAYOUTS = ("", "c", "n", "nc", "ncn", "lcn", "ln", "lnc", "nlcn", "nln", "nlnc")


@dataclass
class Result:
    given: str | None = None  # <name>_DIR
    file: str | None = None
    version: str = ""
    looked_in: list[str] = field(default_factory=list)
    refused: list[tuple[str, str]] = field(default_factory=list)

    @property
    def folder(self) -> str | None:
        return self.file and os.path.dirname(self.file)


def version_parts(key: str, version: str) -> dict[str, str]:
    numbers = [str(int(each)) for each in re.split(r"[^\d.]", version)[0].split(".")[:4] if each]
    parts = dict(zip(("MAJOR", "MINOR", "PATCH", "TWEAK"), [*numbers, *"0000"], strict=False))
    parts["COUNT"] = str(len(numbers))
    return {key: version, **{f"{key}_{part}": value if known(version) else OPAQUE for part, value in parts.items()}}


def version_variables(wanted: str) -> dict[str, str]:
    lowest, _, highest = wanted.partition("...")
    values = {**version_parts("VERSION", lowest), "VERSION_COMPLETE": wanted}
    if highest:
        values |= version_parts("VERSION_MIN", lowest) | version_parts("VERSION_MAX", highest.lstrip("<"))
        values |= {"VERSION_RANGE": wanted, "VERSION_RANGE_MIN": "INCLUDE"}
        values["VERSION_RANGE_MAX"] = "EXCLUDE" if highest.startswith("<") else "INCLUDE"
    return values


def find(run: Run, scope: Scope, groups: dict[str, list[str]], wanted: str) -> Result:
    names = items_of(groups.get("NAMES", [scope.package]))
    files = groups.get("CONFIGS") or [
        each for name in names for each in (f"{name}Config.cmake", f"{name.lower()}-config.cmake")
    ]
    given = run.text(f"{scope.package}_DIR")
    if not known("".join([given, *names, *files])):
        raise Unknown("the package's folder is not known")
    result = Result(None if is_off(given) else run.in_source(given))
    for folder, certain in _candidates(run, scope, names, result):
        for path in (tidy(f"{folder}/{name}") for name in files):
            if run.disk.is_file(path):
                fits, version = _check_version(run, path, scope.package, wanted, "EXACT" in groups)
                if fits and not certain:
                    raise Unknown("the folder only may be searched")
                if fits:
                    result.file, result.version = path, version
                    return result
                if (path, version) not in result.refused:
                    result.refused.append((path, version))
    registry = f"{run.text_of_environment('HOME')}/.cmake/packages/{scope.package}"
    if run.host.entries(registry) and not scope.switches & {"NO_DEFAULT_PATH", "NO_CMAKE_PACKAGE_REGISTRY"}:
        raise Unknown("the package registry may supply it")
    return result


def _candidates(run: Run, scope: Scope, names: list[str], result: Result) -> Iterator[tuple[str, bool]]:
    if result.given:
        yield result.given, True
    architecture = run.text("CMAKE_LIBRARY_ARCHITECTURE")
    lib64 = ["lib64"] * is_on(run.properties.value("FIND_LIBRARY_USE_LIB64_PATHS"))
    fixed = {"l": [f"lib/{architecture}"] * bool(architecture) + [*lib64, "lib", "share"], "c": ["cmake", "CMake"]}
    for prefix in folders(run, Scope("PACKAGE", scope.hints, scope.paths, [], scope.switches, scope.package)):
        if not run.disk.kind(bare(prefix)):
            continue
        result.looked_in.append(bare(prefix))
        reached = {"": [bare(prefix).rstrip("/")]}
        for layout in _LAYOUTS:
            for end in range(1, len(layout) + 1):
                if layout[:end] not in reached:
                    step = fixed.get(layout[end - 1])
                    reached[layout[:end]] = [
                        each for place in reached[layout[: end - 1]] for each in _step(run, place, step, names)
                    ]
            for folder in reached[layout] if layout != "ncn" or run.version >= "3.25" else []:
                for suffix in ("", *scope.suffixes):
                    yield f"{folder}/{suffix}", known(prefix)
        if run.disk.may_be_supplied(bare(prefix)) and run.host.in_project(bare(prefix)):
            raise Unknown("configuring may put the package there")


def _step(run: Run, folder: str, fixed: list[str] | None, names: list[str]) -> list[str]:
    if fixed is None:
        fixed = [each for name in names for each in run.disk.entries_starting(folder or "/", name)]
        order = run.get("CMAKE_FIND_PACKAGE_SORT_ORDER") or ("NATURAL" if run.version >= "4.2" else "NONE")
        if order != "NONE":
            descending = run.text("CMAKE_FIND_PACKAGE_SORT_DIRECTION") != "ASC"
            fixed.sort(
                key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(12 * (order == "NATURAL")), name),
                reverse=descending,
            )
    return [f"{folder}/{name}" for name in fixed if run.disk.kind(f"{folder}/{name}") == "folder"]


def _check_version(run: Run, config: str, name: str, wanted: str, exact: bool) -> tuple[bool, str]:
    stem = config.removesuffix(".cmake")
    path = next(filter(run.disk.is_file, (f"{stem}-version.cmake", f"{stem}Version.cmake")), None)
    if path is None:
        return not wanted, ""
    saved = run.scope, run.parent_scope
    run.parent_scope, run.scope = None, run.new_scope(run.scope)
    try:
        run.set_all(dict.fromkeys(f"PACKAGE_VERSION{each}" for each in ("", "_UNSUITABLE", "_COMPATIBLE", "_EXACT")))
        run.set_all(
            {"PACKAGE_FIND_NAME": name, **{f"PACKAGE_FIND_{k}": v for k, v in version_variables(wanted).items()}}
        )
        interpreter.run_file(run, path)
        version, unsuitable = run.text("PACKAGE_VERSION"), run.is_true("PACKAGE_VERSION_UNSUITABLE")
        answers = [run.is_true(f"PACKAGE_VERSION_{each}") for each in ("EXACT", "COMPATIBLE")[: 2 - exact]]
    finally:
        run.scope, run.parent_scope = saved
    fits = not wanted or True in answers
    if unsuitable is None or (not fits and None in answers):
        raise Unknown("the version file's answer")
    return fits and not unsuitable, version
