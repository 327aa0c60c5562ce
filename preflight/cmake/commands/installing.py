"""install. Nothing is installed by a build, but CMake checks the rules while it configures."""

from __future__ import annotations

from itertools import pairwise, takewhile

from preflight.cmake.arguments import first, keywords
from preflight.cmake.commands.registry import command
from preflight.cmake.records import Export, Install
from preflight.cmake.run import Run
from preflight.cmake.signals import Refused
from preflight.cmake.values import all_known, bare, items_of, known
from preflight.model import OPAQUE

_MAKES_SETS_UNSEEN = r"(?i)export\s*\(\s*SETUP|cmake_language|variable_watch"
_OF_EXPORT = (
    "EXPORT", "TARGETS", "FILE", "NAMESPACE", "APPEND", "ANDROID_MK", "EXPORT_LINK_INTERFACE_LIBRARIES",
    "CXX_MODULES_DIRECTORY", "EXPORT_PACKAGE_DEPENDENCIES",
)  # fmt: skip


@command("install")
def install(run: Run, arguments: list[str]) -> None:
    form = arguments[0]
    run.installs.append(Install(arguments, run.directory, run.text("CMAKE_INSTALL_LIBDIR") or "lib"))
    if form == "TARGETS":
        _install_targets(run, arguments[1:])
    elif form == "EXPORT" and not run.doubt and known(arguments[1]):
        run.installed_exports[arguments[1]] = run.place
    if form in ("FILES", "PROGRAMS") and arguments[2:] and arguments[-1] == "DESTINATION" not in arguments[:-1]:
        advice = "set the variable that is empty here; include(GNUInstallDirs) sets CMAKE_INSTALL_<dir>"
        raise Refused(f"install({form}) has nothing after DESTINATION", detail=advice)


def _install_targets(run: Run, rest: list[str]) -> None:
    names = list(takewhile(lambda each: each not in AFTER_TARGETS, items_of(rest)))
    export = next((name for word, name in reversed([*pairwise(rest)]) if word == "EXPORT"), None)
    for name in takewhile(lambda each: known(each) and not each.isupper(), names):
        if run.lacks_target(name):
            run.reject("missing-target", f'install() names the target "{name}", which is not there yet', name)
        elif not (run.doubt or run.failed or run.unread_code):
            _check_installable(run, name)
    if export or not all_known(rest):
        for name in names:
            target = run.find_target(bare(name))
            run.extend(run.exports, target.name if target else OPAQUE, export if export and known(name) else OPAQUE)


def _check_installable(run: Run, name: str) -> None:
    target, own = run.find_target(name), run.targets.get(name)
    is_alias = own is not None and known(own.properties.value("ALIASED_TARGET") or OPAQUE)
    if target and (is_alias or (target.is_surely_imported and own in (None, target))):
        advice = "install its file with install(FILES)" if target.imported else f"name {target.name} here"
        run.reject("command", f"install() cannot take {name}, which is imported or an alias", name, advice)


AFTER_TARGETS = frozenset(
    ("EXPORT", "ARCHIVE", "LIBRARY", "RUNTIME", "OBJECTS", "FRAMEWORK", "BUNDLE", "PRIVATE_HEADER", "PUBLIC_HEADER",
     "RESOURCE", "FILE_SET", "DESTINATION", "COMPONENT", "INCLUDES", "CONFIGURATIONS", "PERMISSIONS", "OPTIONAL")
)  # fmt: skip


@command("export")
def export(run: Run, arguments: list[str]) -> None:
    if arguments[:1] == ["EXPORT"] and all_known(arguments[:2]) and _lacks_export_set(run, arguments[1]):
        advice = f"put it under the same condition as the install(TARGETS ... EXPORT {arguments[1]}), and after that"
        run.reject("command", f"export() names the set {arguments[1]}, which nothing has made", arguments[1], advice)
    groups = keywords(arguments, _OF_EXPORT)
    if name := first(groups, "FILE"):
        run.disk.supply(run.in_binary(name))
    if arguments[:1] not in (["PACKAGE"], ["SETUP"]):
        chosen = first(groups, "EXPORT") if "EXPORT" in groups else None
        targets = list(items_of(groups.get("TARGETS", [OPAQUE])))
        is_checked = not run.doubt and all_known(arguments) and groups.keys().isdisjoint(("APPEND", "ANDROID_MK"))
        file = run.in_binary(name or f"{chosen}.cmake")
        run.build_exports.append(Export(chosen, targets, file, run.directory, is_checked))


def _lacks_export_set(run: Run, name: str) -> bool:
    """Any install() that names a set makes it, even one that only may be reached."""
    if run.doubt or run.failed or run.unread_code or run.project_mentions(_MAKES_SETS_UNSEEN):
        return False
    return not any(name in bare(word) or OPAQUE in word for each in run.installs for word in each.arguments)
