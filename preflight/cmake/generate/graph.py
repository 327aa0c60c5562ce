"""The errors of the generate step that lie between targets: cycles, export sets and files that two would make."""

from __future__ import annotations

import graphlib
import re

from preflight.cmake.generate.expressions import Context
from preflight.cmake.generate.requirements import Requirements
from preflight.cmake.records import Declared
from preflight.cmake.run import Run
from preflight.cmake.values import bare, is_on, known, split, split_around_expressions, truth
from preflight.host.files import is_within
from preflight.model import OPAQUE, Target

_LIBRARIES = ("STATIC_LIBRARY", "SHARED_LIBRARY")


def check_graph(requirements: Requirements, models: dict[Declared, Target], configuration: str) -> None:
    run = requirements.run
    if run.failed:  # much that would have been defined is absent
        return
    models = {target: model for target, model in models.items() if known(target.type)}
    _check_cycles(requirements, [each for each in models if each.type in _LIBRARIES], configuration)
    _check_outputs(run, models)
    if not run.installed_exports or run.is_true("CMAKE_SKIP_INSTALL_RULES") is not False:
        return
    if any(truth(each.scope.value("CMAKE_SKIP_INSTALL_RULES")) is not False for each in run.directories):
        return
    _check_export_sets(run)
    for target in models:
        if run.installed_exports.keys() & split(run.exports.value(target.name) or ""):
            _check_exported_folders(run, target)
            _check_exported_libraries(run, target)


def _check_cycles(requirements: Requirements, libraries: list[Declared], configuration: str) -> None:
    def linked(target: Declared) -> list[Declared]:
        found = requirements.libraries(target, Context(requirements.run, target, configuration, linking=True), False)
        return [each.target for each in found if each.target and each.certain and each.target is not target]

    try:
        graphlib.TopologicalSorter({each: linked(each) for each in libraries}).prepare()
    except graphlib.CycleError as error:
        cycle: list[Declared] = error.args[1][:0:-1]
        if shared := next((each for each in cycle if each.type == "SHARED_LIBRARY"), None):
            names = " and ".join(each.name for each in cycle)
            message = f"{names} link to each other in a cycle, which only static libraries may"
            advice = "make them STATIC, or move what they share into another library"
            requirements.run.reject("command", message, shared.name, advice, shared.origin)


def _check_outputs(run: Run, models: dict[Declared, Target]) -> None:
    """Ninja refuses two rules for one file. With make the last one wins."""
    is_ninja = run.text("CMAKE_GENERATOR") == "Ninja"
    folders = {each.binary for each in run.directories if run.properties.value(f"\0built in {each.binary}") == "1"}
    makers: dict[str, str] = {}
    advice = "give it another OUTPUT_NAME or output directory"
    for target, model in models.items():
        if model.output is None or target.properties.find("VERSION") or target.properties.find("MACOSX_BUNDLE"):
            continue
        if model.output in folders and model.built:
            message = f"the file of {target.name} would be {model.output}, which is a subdirectory's build folder"
            run.reject("command", message, target.name, advice, target.origin)
        elif is_ninja and makers.setdefault(model.output, target.name) != target.name:
            message = f"{makers[model.output]} and {target.name} both make {model.output}"
            run.reject("command", message, target.name, advice, target.origin)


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
    binding = target.properties.find("INTERFACE_LINK_LIBRARIES")
    if not binding or run.unread_code or run.exports.value(OPAQUE) or not run.was_new_for(target, 22):
        return
    if target.type == "EXECUTABLE" and not is_on(target.properties.value("ENABLE_EXPORTS") or ""):
        return  # nothing can link to it, so its libraries are not exported
    ours = run.installed_exports.keys() & split(run.exports.value(target.name) or "")
    for item in filter(known, split_around_expressions(binding[0])):
        other = run.find_target(re.sub(r"^\$<LINK_ONLY:(.*)>$", r"\1", item), target.directory)
        if not other or other.imported or not known(other.type):
            continue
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
        run.reject("command", message, other.name, advice, run.word(item, binding[1]).origin)
