"""project and enable_language."""

from __future__ import annotations

import re
from functools import partial
from itertools import groupby

from preflight.cmake import interpreter, system, toolchains
from preflight.cmake.arguments import first, keywords
from preflight.cmake.commands.directories import INHERITED
from preflight.cmake.commands.registry import command
from preflight.cmake.run import Run
from preflight.cmake.signals import NEXT
from preflight.cmake.values import bare, items_of, known, split
from preflight.model import OPAQUE

_PARTS = ("MAJOR", "MINOR", "PATCH", "TWEAK")
_KEYWORDS = ("VERSION", "DESCRIPTION", "HOMEPAGE_URL", "LANGUAGES", "COMPAT_VERSION", "SPDX_LICENSE")


@command("project")
def project(run: Run, arguments: list[str]) -> None:
    name, groups = arguments[0], keywords(arguments[1:], _KEYWORDS)
    is_top = run.directory is run.top
    _include_all(run, "CMAKE_PROJECT_INCLUDE_BEFORE", f"CMAKE_PROJECT_{name}_INCLUDE_BEFORE")
    places = {"SOURCE_DIR": run.directory.source, "BINARY_DIR": run.directory.binary}
    if run.version >= "3.21":
        places["IS_TOP_LEVEL"] = "ON" if is_top else "OFF"
    for key, value in places.items():
        run.builtin(f"PROJECT_{key}", value)
        run.set_cache(f"{name}_{key}", value, "STATIC")
        if known(name) and (run.policy(180) or not run.scope.find(f"{name}_{key}") or not run.policy(126)):
            run.builtin(f"{name}_{key}", value)
    details: dict[str, str | None] = {key: first(groups, key) for key in ("DESCRIPTION", "HOMEPAGE_URL")}
    details |= _version_parts(run, first(groups, "VERSION"), name)
    run.set("PROJECT_NAME", name)
    for key, detail in details.items():
        run.set(f"PROJECT_{key}", detail)
        run.set(f"{name}_{key}", detail)
    for key, detail in {**details, "NAME": name}.items():
        if is_top or run.get(f"CMAKE_PROJECT_{key}") is None:
            run.set(f"CMAKE_PROJECT_{key}", None)
            run.set_cache(f"CMAKE_PROJECT_{key}", detail, "STATIC")
    languages = [*groups[""], *groups.get("LANGUAGES", [])]
    languages += [each for key in _KEYWORDS[:3] for each in groups.get(key, [])[1:]]
    enable_language(run, languages or (["NONE"] if "LANGUAGES" in groups else ["C", "CXX"]))
    _include_all(run, "CMAKE_PROJECT_INCLUDE", f"CMAKE_PROJECT_{name}_INCLUDE")


def _version_parts(run: Run, version: str, name: str) -> dict[str, str | None]:
    keys = ["VERSION", *(f"VERSION_{part}" for part in _PARTS)]
    if not version:
        return {key: "" for key in keys if run.policy(48) and run.get(f"PROJECT_{key}")}
    if not known(version):
        return dict.fromkeys(keys, OPAQUE)
    if run.policy_is_old(48) and not run.doubt:
        message = "project(VERSION) needs policy CMP0048, and cmake_minimum_required is below 3.0"
        run.reject("policy-unset", message, "CMP0048", "3.0")
    if not re.fullmatch(r"\d+(?:\.\d+){0,3}", version) and not (run.doubt or run.failed):
        message = f'project() takes a version of up to four numbers, and gets "{version}"'
        run.reject("command", message, detail="give it the numbers alone, as in 1.2.0")
    parts = [part if run.policy(96) or not part.isdigit() else str(int(part)) for part in version.split(".")]
    return dict(zip(keys, [".".join(parts), *parts, "", "", ""], strict=False))


def _include_all(run: Run, *variables: str) -> None:
    for name in filter(known, variables):
        for path in split(run.text(name)):
            interpreter.include_if_named(run, path)


@command("enable_language")
def enable_language(run: Run, arguments: list[str]) -> None:
    is_first = run.scope.find("CMAKE_SYSTEM_LOADED") is None
    before = _folder_settings(run)
    if is_first:
        system.determine(run)
        _include_all(run, "CMAKE_PROJECT_TOP_LEVEL_INCLUDES")
        system.describe(run)
    run.is_starting = is_first
    languages = [each for each in items_of(arguments) if bare(each) not in ("NONE", "OPTIONAL")]
    for are_certain, group in groupby(languages, lambda each: known(each) and "OPTIONAL" not in arguments):
        if are_certain:
            toolchains.enable(run, *group)
        else:
            _perhaps_enable(run, list(group))
    run.trials_inherit |= _folder_settings(run) != before
    run.is_starting = False
    if is_first:
        system.search_compilers_sysroot(run)


def _perhaps_enable(run: Run, languages: list[str]) -> None:
    for language in languages:
        if OPAQUE in language:
            toolchains.enable_unknown(run)
        else:
            run.fork(partial(toolchains.enable, run, bare(language)), lambda: NEXT)


def _folder_settings(run: Run) -> list[str | None]:
    return [run.directory.properties.value(name) for name in INHERITED]
