"""Replaces the end state of an evaluation by the real one."""

from __future__ import annotations

from preflight.cmake import toolchains
from preflight.cmake.handover.document import Handover, RealDirectory
from preflight.cmake.handover.targets import settle_targets
from preflight.cmake.handover.values import replace
from preflight.cmake.records import Directory, Search
from preflight.cmake.run import Run
from preflight.cmake.state import Table
from preflight.cmake.syntax import Call
from preflight.cmake.values import SOME_FILES, is_off, is_on, known, split
from preflight.host import files
from preflight.model import DEFAULT, OPAQUE, Origin, Setting
from preflight.patterns import lazy_pattern

_NOT_HANDED_OVER = lazy_pattern(r"_.*|ARG[CNV]\d*|CMAKE_CURRENT_(FUNCTION|LIST)\w*|CMAKE_\w+_DEPRECATED")


def outcomes(run: Run, real: Handover) -> dict[tuple[Call, str], str]:
    """What commands such as execute_process really gave, where their one assignment still stands at the end."""
    return {
        (note.site, name): value
        for name, (_, note) in run.visible()
        if isinstance(note.site, Call) and note.text in (OPAQUE, SOME_FILES)
        if run.unknown_results[note.site, name] == 1
        if (value := real.variables.get(name)) is not None and not _NOT_HANDED_OVER.fullmatch(name)
    }


def settle(run: Run, real: Handover) -> None:
    with run.at(DEFAULT):
        _settle_compilers(run, real)
        _settle_variables(run, real)
        directories = _settle_directories(run, real)
        saw_every_target = settle_targets(run, real, directories)
    _settle_supplies(run, saw_every_step=saw_every_target and not run.unread_code)
    _settle_packages(run, real)
    # The configure came through its own checks, and what was typed is not known.
    run.trials.clear()
    run.searches[:] = [each for each in run.searches if not (each.required or each.guarded) and _failed(each, real)]
    run.ignored[:] = [each for each in run.ignored if each.kind in ("misread", "package-folder")]


def _settle_compilers(run: Run, real: Handover) -> None:
    languages = split(real.properties.get("ENABLED_LANGUAGES") or "")
    for language in ("C", "CXX", "CUDA"):
        name = f"CMAKE_{language}_COMPILER"
        program = next(filter(None, (each.variables.get(name) for each in real.directories)), None)
        toolchain = run.toolchains.pop(language, None)
        if language not in languages or not program:
            continue
        if toolchain and toolchain.compiler.text == program and (not toolchain.host or toolchain.host.certain):
            run.toolchains[language] = toolchain
            continue
        for each in (name, f"{name}_ARG1", f"CMAKE_{language}_FLAGS"):
            replace(run.scope, each, program if each == name else real.variables.get(each), DEFAULT, run.cache)
        run.scope[f"{name}_LOADED"] = None
        run.builtin("CMAKE_PLATFORM_INFO_INITIALIZED", "1")
        toolchains.enable(run, language)
    run.assign(run.properties, "ENABLED_LANGUAGES", ";".join(languages))


def _settle_variables(run: Run, real: Handover) -> None:
    place = Origin("file", f"{run.top.source}/CMakeLists.txt")
    for name in {*run.scope, *run.cache, *real.variables}:
        if not _NOT_HANDED_OVER.fullmatch(name):
            replace(run.scope, name, real.variables.get(name), place, run.cache)
            if name not in real.variables:
                run.cache.pop(name, None)
    run.blurred, run.is_blurred = [], lambda name: False
    run.skipped_a_project = run.skipped_a_package = False


def _settle_directories(run: Run, real: Handover) -> dict[str, Directory]:
    evaluated = {(each.source, each.binary): each for each in run.directories}
    settled: dict[str, Directory] = {}
    for each in real.directories:
        binary, parent = each.properties["BINARY_DIR"] or "", settled.get(each.properties["PARENT_DIRECTORY"] or "")
        directory = evaluated.get((each.source, binary)) if parent else run.top
        if directory is None:
            assert parent
            directory = Directory(each.source, binary, Table(), parent, policies=parent.policies)
            directory.scope.update(parent.scope)
            run.directories.append(directory)
        _settle_directory(run, directory, each, unread=bool(run.unread_files) or directory not in evaluated.values())
        settled[each.source] = directory
    return settled


def _settle_directory(run: Run, directory: Directory, real: RealDirectory, unread: bool) -> None:
    place, properties = Origin("file", f"{directory.source}/CMakeLists.txt"), directory.properties
    for name, value in real.variables.items():
        if value or directory.scope.find(name) or run.cache.get(name):
            replace(directory.scope, name, value, place, run.cache)
    replace(properties, "COMPILE_DEFINITIONS", real.properties["COMPILE_DEFINITIONS"], place)
    is_left_out = directory.parent is not None and is_on(directory.parent.properties.value("EXCLUDE_FROM_ALL"))
    replace(properties, "EXCLUDE_FROM_ALL", "TRUE" if is_left_out else real.properties["EXCLUDE_FROM_ALL"], place)
    if unread:  # CMake does not show the flags that add_definitions() gave
        run.extend(properties, "DEFINITIONS", OPAQUE)


def _settle_supplies(run: Run, saw_every_step: bool) -> None:
    """What configuring makes is there now. Generating and the steps of the build are still to come."""
    if saw_every_step:
        for path in list(run.disk.supplied):
            if run.host.exists(path) and not files.is_within(path, run.top.binary):
                del run.disk.supplied[path]
    else:
        run.disk.supply(run.top.binary)
    for command in run.custom_commands:
        for output in command.outputs:
            if not known(output):  # it no longer matches the source that it makes
                run.disk.supply(output)
                run.disk.supply(command.directory.binary)


def _settle_packages(run: Run, real: Handover) -> None:
    for name in split(real.properties.get("PACKAGES_FOUND") or ""):
        spellings = (f"{each}_VERSION{end}" for end in ("", "_STRING") for each in (name, name.upper()))
        version = next(filter(None, map(real.variables.get, spellings)), None)
        found = run.packages.setdefault(name, Setting(name, version, DEFAULT))
        run.packages[name] = found._replace(value=version or found.value)


def _failed(search: Search, real: Handover) -> bool:
    found = search.name in split(real.properties.get("PACKAGES_FOUND") or "")
    return not found and (search.kind == "package" or is_off(real.variables.get(search.variable or "") or ""))
