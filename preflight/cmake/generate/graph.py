"""The errors of the generate step that lie between targets: cycles, export sets and files that two would make."""

from __future__ import annotations

import graphlib

from preflight.cmake.generate.exports import check_exports
from preflight.cmake.generate.expressions import Context
from preflight.cmake.generate.requirements import Requirements
from preflight.cmake.records import Declared
from preflight.cmake.run import Run
from preflight.cmake.values import known
from preflight.model import Target

_LIBRARIES = ("STATIC_LIBRARY", "SHARED_LIBRARY")


def check_graph(requirements: Requirements, models: dict[Declared, Target], configuration: str) -> None:
    run = requirements.run
    if run.failed:  # much that would have been defined is absent
        return
    models = {target: model for target, model in models.items() if known(target.type)}
    _check_cycles(requirements, [each for each in models if each.type in _LIBRARIES], configuration)
    _check_outputs(run, models)
    check_exports(run, models)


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
