"""FetchContent. Nothing is downloaded, so what it brings is unknown unless it is on disk."""

from __future__ import annotations

import contextlib
import os

from preflight.cmake import interpreter, subprojects
from preflight.cmake.arguments import first, keywords
from preflight.cmake.commands.directories import enter, skip_project
from preflight.cmake.commands.files import require_file
from preflight.cmake.modules import external_project
from preflight.cmake.modules.external_project import DOWNLOADS
from preflight.cmake.run import Run
from preflight.cmake.values import all_known, bare, items_of, known, split
from preflight.errors import Unknown
from preflight.invocation.cmake_cache import misfit
from preflight.model import OPAQUE

_BASE = "FETCHCONTENT_BASE_DIR"
_KEYWORDS = frozenset(
    (*DOWNLOADS, "SOURCE_DIR", "BINARY_DIR", "SOURCE_SUBDIR", "FIND_PACKAGE_ARGS", "OVERRIDE_FIND_PACKAGE", "DEPENDS",
     "EXCLUDE_FROM_ALL", "SYSTEM", "CONFIGURE_COMMAND", "CMAKE_COMMAND", "GIT_TAG", "BUILD_BYPRODUCTS", "PREFIX",
     "CMAKE_ARGS", "CMAKE_CACHE_ARGS", "BUILD_COMMAND", "INSTALL_COMMAND", "INSTALL_DIR", "UPDATE_COMMAND")
)  # fmt: skip


def load(run: Run, name: str) -> None:
    commands = {
        "fetchcontent_declare": _declare,
        "fetchcontent_makeavailable": _make_available,
        "fetchcontent_populate": _populate_alone,
        "fetchcontent_getproperties": _get_properties,
        "fetchcontent_setpopulated": interpreter.skip_command,
        **external_project.COMMANDS,
    }
    for command, model in commands.items():
        if not known(run.commands.value(command) or OPAQUE):
            run.define(command, model)
    if name == "FetchContent":
        # Making the cache entry drops a plain variable, until the module sets policies of its own.
        is_dropped = _BASE not in run.cache and run.scope.find(_BASE) and not run.policy(126) and run.version < "4"
        if is_dropped:
            run.set(_BASE, OPAQUE)
        run.cache_default(_BASE, f"{run.top.binary}/_deps", "PATH")
        run.cache_default("FETCHCONTENT_FULLY_DISCONNECTED", "OFF", "BOOL")
        run.blur("FETCHCONTENT_(?:QUIET|UPDATES_DISCONNECTED\\w*)", existing=False)


def _declare(run: Run, arguments: list[str]) -> None:
    key = f"\0declared {arguments[0].lower()}"
    if not known(run.properties.value(key) or OPAQUE):
        run.assign(run.properties, key, ";".join(arguments))
        if (run.version < "3.30" or run.policy_is_old(168)) and not run.skipped_a_project and not run.unread_files:
            run.assign(run.properties, f"\0subbuild {arguments[0].lower()}", "TRUE")


def _populate_alone(run: Run, arguments: list[str]) -> None:
    if len(arguments) == 1 and known(arguments[0]) and run.policy(169) and not run.doubt and not run.unread_files:
        message = f"FetchContent_Populate({arguments[0]}) is refused under policy CMP0169"
        run.reject("command", message, detail="call FetchContent_MakeAvailable, or cmake_policy(SET CMP0169 OLD) first")
    if len(arguments) == 1:
        _check_subbuild(run, arguments[0])
    _populate(run, arguments[0], arguments[1:])


def _check_subbuild(run: Run, name: str) -> None:
    """Unless CMP0168 is NEW, a build of its own fetches the content. Its cache outlasts --fresh and the outer cache."""
    lower, generator = name.lower(), run.text("CMAKE_GENERATOR")
    folder = f"{run.text(_BASE)}/{lower}-subbuild"
    details = run.properties.value(f"\0declared {lower}") or ""
    is_used = run.properties.value(f"\0subbuild {lower}") == "TRUE" and "SUBBUILD_DIR" not in details
    if not is_used or run.doubt or run.packages_may_appear or not all_known([folder, generator]) or folder[0] != "/":
        return
    is_skipped = run.text(f"FETCHCONTENT_SOURCE_DIR_{name.upper()}") or run.is_true("FETCHCONTENT_FULLY_DISCONNECTED")
    with contextlib.suppress(Unknown):
        is_there = run.disk.is_file(cache := f"{folder}/CMakeCache.txt") and not run.disk.may_have_changed(cache)
        if is_there and is_skipped is False and (entry := misfit(run.host, folder, generator)):
            if run.host.modified(f"{entry.value}/CMakeCache.txt") == run.host.modified(cache):
                return  # it may be a hard link to the first, which CMake accepts
            wanted = generator if entry.name == "CMAKE_GENERATOR" else folder
            message = f"the cache with which FetchContent fetches {name} was made for {entry.value}, not for {wanted}"
            run.reject("cache-mismatch", message, os.path.dirname(folder), "subbuild", entry.origin)


def _populate(run: Run, name: str, details: list[str]) -> tuple[str, str, bool]:
    """The source and binary folders, and whether the sources are there to be read."""
    lower = name.lower()
    is_declared = not details
    details = details or split(run.properties.value(f"\0declared {lower}") or OPAQUE)
    groups, base = keywords(details, _KEYWORDS), run.text(_BASE)
    local = run.text(f"FETCHCONTENT_SOURCE_DIR_{name.upper()}")
    usual = f"{base}/{lower}" if all_known(details) else f"{base}/{OPAQUE}"
    source = run.in_binary(local or first(groups, "SOURCE_DIR", f"{usual}-src"))
    binary = run.in_binary(first(groups, "BINARY_DIR", f"{usual}-build"))
    if local.startswith("/") and run.version >= "3.19":
        require_file(run, local, f"FETCHCONTENT_SOURCE_DIR_{name.upper()}")
    elif not local and run.is_true("FETCHCONTENT_FULLY_DISCONNECTED") and is_declared:
        local = source  # what is there now is all that there will be
    is_here = known(source) and (bool(local) or (all_known(details) and DOWNLOADS.isdisjoint(groups)))
    if (
        not local
        and len(groups.get("URL", ())) == 1
        and groups["URL"][0].startswith("/")
        and not run.host.exists(source)
    ):
        require_file(run, groups["URL"][0], f"the download of {name}")
    if not is_here and is_declared and not run.skipped_a_project and not run.packages_may_appear:
        external_project.check_download_options(run, details)
    if not is_here:
        run.disk.supply(source)
    run.disk.supply(binary)
    run.assign(run.properties, f"\0populated {lower}", f"{source};{binary}")
    _get_properties(run, [name])
    return source, binary, is_here


def _get_properties(run: Run, arguments: list[str]) -> None:
    lower = arguments[0].lower()
    folders = run.properties.value(f"\0populated {lower}")
    values = dict.fromkeys(("SOURCE_DIR", "BINARY_DIR", "POPULATED"), OPAQUE)
    if folders is None and not run.may_hide("\0"):
        values = {"POPULATED": ""}
    elif folders and known(folders):
        values = dict(zip(values, [*split(folders), "TRUE"], strict=False))
    named = keywords(arguments[1:], ("SOURCE_DIR", "BINARY_DIR", "POPULATED"))
    for key, value in values.items():
        if len(named) == 1 or key in named:
            run.set(first(named, key, f"{lower}_{key}"), value or None)


def _make_available(run: Run, arguments: list[str]) -> None:
    for name in items_of(arguments):
        lower = name.lower()
        if known(run.properties.value(f"\0populated {lower}") or OPAQUE):
            _get_properties(run, [name])
            continue
        details = split(run.properties.value(f"\0declared {lower}") or "")
        groups = keywords(details, _KEYWORDS)
        is_found: bool | None = False
        mode = run.text("FETCHCONTENT_TRY_FIND_PACKAGE_MODE")
        if mode == "ALWAYS" and "OVERRIDE_FIND_PACKAGE" not in groups:
            groups.setdefault("FIND_PACKAGE_ARGS", [])
        if "FIND_PACKAGE_ARGS" in groups and mode != "NEVER":
            interpreter.invoke(
                run, "find_package", [name, *(each for each in groups["FIND_PACKAGE_ARGS"] if each != "REQUIRED")]
            )
            is_found = run.is_true(f"{name}_FOUND")
            run.searches[:] = [each for each in run.searches if each.name != name]
        if is_found:
            continue
        if is_found is False:
            _check_subbuild(run, name)
        source, binary, is_here = _populate(run, name, [])
        source = run.in_source(f"{source}/{first(groups, 'SOURCE_SUBDIR', '.')}")
        is_read = is_here and is_found is False and known(name) and not run.packages_may_appear
        if not is_read:
            is_as_published = not is_here and all_known(details) and "PATCH_COMMAND" not in details
            is_as_published &= run.is_true("CMAKE_FIND_PACKAGE_TARGETS_GLOBAL") is False
            skip_project(run, name, subprojects.targets_of(name, details if is_as_published else []))
        elif run.disk.is_file(f"{source}/CMakeLists.txt"):
            enter(run, source, binary, {flag: "TRUE" for flag in ("EXCLUDE_FROM_ALL", "SYSTEM") if flag in groups})
        if groups.keys() & {"FIND_PACKAGE_ARGS", "OVERRIDE_FIND_PACKAGE"} or not is_read:
            run.provided[bare(lower)] = is_read
