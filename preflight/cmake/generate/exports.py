"""The errors of the generate step in what is exported, for an installation or from the build folder."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator

from preflight.cmake.records import Declared, Export
from preflight.cmake.run import Run
from preflight.cmake.values import all_known, bare, is_on, known, possibly, split, split_around_expressions, truth
from preflight.host.files import is_within
from preflight.model import OPAQUE, Origin


def check_exports(run: Run, models: Collection[Declared]) -> None:
    _check_build_folder(run, models)
    if not run.installed_exports or run.is_true("CMAKE_SKIP_INSTALL_RULES") is not False:
        return
    if any(truth(each.scope.value("CMAKE_SKIP_INSTALL_RULES")) is not False for each in run.directories):
        return
    _check_export_sets(run)
    for target in models:
        if run.installed_exports.keys() & split(run.exports.value(target.name) or ""):
            _check_exported_folders(run, target)
            _check_exported_libraries(run, target)


def _check_build_folder(run: Run, models: Collection[Declared]) -> None:
    """What `export()` writes may name only targets that it or another `export()` has. APPEND takes that on trust."""
    named = {each: _members(run, each) for each in run.build_exports}
    files = [each.file for each in named]
    if run.unread_code or not all_known(files) or any(OPAQUE in name for names in named.values() for name in names):
        return
    exported = {run.find_target(name, each.directory) for each, names in named.items() for name in map(bare, names)}
    for export, names in named.items():
        if not export.is_checked or files.count(export.file) > 1:
            continue
        targets = (run.find_target(name, export.directory) for name in names if known(name))
        for target in (each for each in targets if each and each in models):
            for other, origin in _needed(run, target, "LINK_ONLY|BUILD_INTERFACE"):
                if other not in exported:
                    message = f"export() has {target.name}, which needs {other.name}, and no export() has that"
                    advice = f"add export(TARGETS {other.name} FILE {other.name}-targets.cmake)"
                    run.reject("command", message, other.name, advice, origin)


def _members(run: Run, export: Export) -> list[str]:
    """A name is only possible if the target only may be in the set."""
    if export.set_name is None:
        return export.targets
    sets = ((name, split(run.exports.value(name) or "")) for name in run.exports)
    return [
        name if export.set_name in its else possibly(name)
        for name, its in sets
        if any(bare(each) == export.set_name or OPAQUE in each + export.set_name for each in its)
    ]


def _needed(run: Run, target: Declared, wrappers: str) -> Iterator[tuple[Declared, Origin]]:
    """The targets of the build that an exported target certainly names, also inside these generator expressions."""
    binding = target.properties.find("INTERFACE_LINK_LIBRARIES")
    if not binding or not run.was_new_for(target, 22):
        return
    if target.type == "EXECUTABLE" and not is_on(target.properties.value("ENABLE_EXPORTS") or ""):
        return  # nothing can link to it, so its libraries are not exported
    for item in filter(known, split_around_expressions(binding[0])):
        other = run.find_target(re.sub(rf"^(?:\$<(?:{wrappers}):)+([^<>]*)>+$", r"\1", item), target.directory)
        if other and not other.imported and known(other.type):
            yield other, run.word(item, binding[1]).origin


def _check_export_sets(run: Run) -> None:
    filled = ";".join(bare(run.exports.value(each) or "") for each in run.exports)
    for name, origin in run.installed_exports.items() if not (run.unread_code or OPAQUE in filled) else ():
        if name not in split(filled):
            advice = f"add EXPORT {name} to the install(TARGETS), or correct the name"
            run.reject("command", f"install(EXPORT) names the set {name}, which has no targets", name, advice, origin)


def _check_exported_folders(run: Run, target: Declared) -> None:
    binding = target.properties.find("INTERFACE_INCLUDE_DIRECTORIES")
    prefix = target.directory.scope.value("CMAKE_INSTALL_PREFIX") or run.text("CMAKE_INSTALL_PREFIX")
    if not binding or not known(prefix) or not run.was_new_for(target, 52):
        return
    for folder in filter(known, split_around_expressions(binding[0])):
        is_inside = is_within(folder, run.top.source) or is_within(folder, run.top.binary)
        if is_inside and "$<" not in folder and not is_within(folder, run.host.absolute(prefix or "/")):
            message = f"{target.name} is exported with the include folder {folder}, which is not installed"
            run.reject(
                "command",
                message,
                target.name,
                f"write $<BUILD_INTERFACE:{folder}>",
                run.word(folder, binding[1]).origin,
            )
            return


def _check_exported_libraries(run: Run, target: Declared) -> None:
    if run.unread_code or run.exports.value(OPAQUE):
        return
    ours = run.installed_exports.keys() & split(run.exports.value(target.name) or "")
    for other, origin in _needed(run, target, "LINK_ONLY"):
        theirs = run.exports.value(other.name) or ""
        sets = run.installed_exports.keys() & split(theirs) if known(theirs) else set()
        if not theirs:
            message = f"{target.name} is exported and needs {other.name}, which is in no export set"
            advice = f"add {other.name} to the install(TARGETS ... EXPORT), or link $<BUILD_INTERFACE:{other.name}>"
        elif len(sets) > 1 and not ours <= sets:
            message = f"{target.name} is exported and needs {other.name}, which is in several other export sets"
            advice = f"keep it in only one of {', '.join(sorted(sets))}"
        else:
            continue
        run.reject("command", message, other.name, advice, origin)
