"""FetchContent and ExternalProject. Nothing is downloaded, so what they bring is unknown unless it is on disk."""

from __future__ import annotations

import contextlib
import re

from preflight.cmake import interpreter
from preflight.cmake.arguments import first, keywords
from preflight.cmake.commands.custom import record
from preflight.cmake.commands.directories import enter, skip_project
from preflight.cmake.commands.files import require_file
from preflight.cmake.commands.targets import declare
from preflight.cmake.run import Run
from preflight.cmake.values import all_known, bare, items_of, known, split
from preflight.errors import Unknown
from preflight.model import OPAQUE, Origin, Rejection
from preflight.version import Version

_DOWNLOADS = (
    "URL",
    "GIT_REPOSITORY",
    "SVN_REPOSITORY",
    "HG_REPOSITORY",
    "CVS_REPOSITORY",
    "DOWNLOAD_COMMAND",
    "PATCH_COMMAND",
)
_KEYWORDS = frozenset(
    (*_DOWNLOADS, "SOURCE_DIR", "BINARY_DIR", "SOURCE_SUBDIR", "FIND_PACKAGE_ARGS", "OVERRIDE_FIND_PACKAGE", "DEPENDS",
     "EXCLUDE_FROM_ALL", "SYSTEM", "CONFIGURE_COMMAND", "CMAKE_COMMAND", "GIT_TAG", "BUILD_BYPRODUCTS", "PREFIX",
     "CMAKE_ARGS", "CMAKE_CACHE_ARGS", "BUILD_COMMAND", "INSTALL_COMMAND", "INSTALL_DIR", "UPDATE_COMMAND")
)  # fmt: skip
_BYPRODUCTS = ("BUILD_BYPRODUCTS", "INSTALL_BYPRODUCTS", "BYPRODUCTS")


def load(run: Run, name: str) -> None:
    commands = {
        "fetchcontent_declare": _declare,
        "fetchcontent_makeavailable": _make_available,
        "fetchcontent_populate": lambda run, arguments: _populate(run, arguments[0], arguments[1:]) and None,
        "fetchcontent_getproperties": _get_properties,
        "fetchcontent_setpopulated": interpreter.skip_command,
        "externalproject_add": _add_project,
        "externalproject_add_step": _add_step,
        "externalproject_add_steptargets": lambda run, arguments: run.hidden_targets.append(
            re.escape(arguments[0]) + "-.*"
        ),
        "externalproject_add_stepdependencies": lambda run, given: interpreter.invoke(
            run, "add_dependencies", [given[0], *given[2:]]
        ),
        "externalproject_get_property": _get_project_property,
    }
    for command, model in commands.items():
        if not known(run.commands.value(command) or OPAQUE):
            run.define(command, model)
    if name == "FetchContent":
        run.cache_default("FETCHCONTENT_BASE_DIR", f"{run.top.binary}/_deps", "PATH")
        run.blur("FETCHCONTENT_(?:QUIET|FULLY_DISCONNECTED|UPDATES_DISCONNECTED\\w*)", existing=False)


def _declare(run: Run, arguments: list[str]) -> None:
    key = f"\0declared {arguments[0].lower()}"
    if not known(run.properties.value(key) or OPAQUE):
        run.assign(run.properties, key, ";".join(arguments))


def _populate(run: Run, name: str, details: list[str]) -> tuple[str, str, bool]:
    """The source and binary folders, and whether the sources are there to be read."""
    lower = name.lower()
    is_declared = not details
    details = details or split(run.properties.value(f"\0declared {lower}") or OPAQUE)
    groups, base = keywords(details, _KEYWORDS), run.text("FETCHCONTENT_BASE_DIR")
    local = run.text(f"FETCHCONTENT_SOURCE_DIR_{name.upper()}")
    usual = f"{base}/{lower}" if all_known(details) else f"{base}/{OPAQUE}"
    source = run.in_binary(local or first(groups, "SOURCE_DIR", f"{usual}-src"))
    binary = run.in_binary(first(groups, "BINARY_DIR", f"{usual}-build"))
    if local.startswith("/") and run.version >= "3.19":
        require_file(run, local, f"FETCHCONTENT_SOURCE_DIR_{name.upper()}")
    elif not local and run.is_true("FETCHCONTENT_FULLY_DISCONNECTED") and is_declared:
        local = source  # what is there now is all that there will be
    is_here = known(source) and (bool(local) or (all_known(details) and not groups.keys() & {*_DOWNLOADS}))
    if (
        not local
        and len(groups.get("URL", ())) == 1
        and groups["URL"][0].startswith("/")
        and not run.host.exists(source)
    ):
        require_file(run, groups["URL"][0], f"the download of {name}")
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
        groups = keywords(split(run.properties.value(f"\0declared {lower}") or ""), _KEYWORDS)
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
        source, binary, is_here = _populate(run, name, [])
        source = run.in_source(f"{source}/{first(groups, 'SOURCE_SUBDIR', '.')}")
        is_read = is_here and is_found is False and known(name) and not run.packages_may_appear
        if not is_read:
            skip_project(run, name)
        elif run.disk.is_file(f"{source}/CMakeLists.txt"):
            enter(run, source, binary, {flag: "TRUE" for flag in ("EXCLUDE_FROM_ALL", "SYSTEM") if flag in groups})
        if groups.keys() & {"FIND_PACKAGE_ARGS", "OVERRIDE_FIND_PACKAGE"} or not is_read:
            run.provided[bare(lower)] = is_read


def _add_project(run: Run, arguments: list[str]) -> None:
    groups = keywords(arguments[1:], _KEYWORDS)
    target = declare(run, arguments[0], "UTILITY")
    if target is None:
        run.disk.supply(run.top.binary)
        return
    run.assign(target.properties, "EXCLUDE_FROM_ALL", first(groups, "EXCLUDE_FROM_ALL", "FALSE"))
    run.extend(target.properties, "MANUALLY_ADDED_DEPENDENCIES", ";".join(groups.get("DEPENDS", [])))
    for key in ("SOURCE_DIR", "BINARY_DIR", "INSTALL_DIR", "PREFIX"):
        folder = run.in_binary(first(groups, key, OPAQUE if "PREFIX" in groups else f"{run.directory.binary}/{OPAQUE}"))
        run.assign(target.properties, f"_EP_{key}", folder)
    if not run.doubt and "SOURCE_DIR" in groups and all_known(arguments) and not groups.keys() & {*_DOWNLOADS}:
        _require_sources(run, target.name, first(groups, "SOURCE_DIR"))
    _add_step(run, arguments)
    if not run.doubt and (refusal := _old_policy_version(run, groups)):
        target.refusals.append(refusal)


def _require_sources(run: Run, name: str, folder: str) -> None:
    with contextlib.suppress(Unknown):
        path = f"{run.in_binary(folder)}/CMakeLists.txt"
        if folder.startswith("/") and not run.disk.kind(path) and not run.disk.entries(folder):
            message = f"the external project {name} has nothing to download, and {folder} is empty or absent"
            run.reject("missing-file", message, path, "ExternalProject_Add")


def _add_step(run: Run, arguments: list[str]) -> None:
    """Its commands are not modelled, but every path among its arguments may be written to."""
    if target := run.find_target(arguments[0]):
        paths = [path for each in items_of(arguments[1:]) if (path := bare(each).rpartition("=")[2]).startswith("/")]
        groups = keywords(arguments, (*_KEYWORDS, *_BYPRODUCTS))
        made = [path for key in _BYPRODUCTS for path in groups.get(key, [])]
        target.steps.append(record(run, ["COMMAND", OPAQUE, run.top.binary, *paths, "BYPRODUCTS", *made]))
        run.hidden_targets.append(f"{re.escape(target.name)}-\\w+")  # a target for one of its steps


def _get_project_property(run: Run, arguments: list[str]) -> None:
    target = run.find_target(arguments[0])
    for name in arguments[1:]:
        run.set(name, (target and target.properties.value(f"_EP_{name.upper()}")) or OPAQUE)


def _old_policy_version(run: Run, groups: dict[str, list[str]]) -> Rejection | None:
    """An external project is configured by a second CMake, which the first one's -D does not reach."""
    given = [each for words in groups.values() for each in words]
    is_plain = "SOURCE_DIR" in groups and not groups.keys() & {*_DOWNLOADS, "CONFIGURE_COMMAND", "CMAKE_COMMAND"}
    if run.version < "4" or not is_plain or not all_known(given) or "POLICY_VERSION_MINIMUM" in "".join(given):
        return None
    path = run.in_source(f"{first(groups, 'SOURCE_DIR')}/{first(groups, 'SOURCE_SUBDIR', '.')}/CMakeLists.txt")
    text = (run.host.text(path) or "").removeprefix("\ufeff")
    found = re.match(
        r"(?i)(?:\s|#[^\n]*\n)*(cmake_minimum_required)\s*\(\s*VERSION\s+(?:[\d.]+\.\.\.)?(\d[\d.]*)[\s)]", text
    )
    if not found or Version(found[2]) >= "3.5" or run.host.getenv("CMAKE_POLICY_VERSION_MINIMUM"):
        return None
    message = f"CMake {run.version} no longer supports projects written for {found[2]}"
    return Rejection(
        "policy-version", message, Origin("file", path, text.count("\n", 0, found.start(1)) + 1), found[2], "external"
    )
