"""include, include_guard and add_subdirectory."""

from __future__ import annotations

import os
from functools import partial

from preflight.cmake import interpreter, modules
from preflight.cmake.arguments import first, keywords
from preflight.cmake.commands.registry import command
from preflight.cmake.records import Directory
from preflight.cmake.run import Run
from preflight.cmake.signals import NEXT, RETURN, Refused
from preflight.cmake.syntax import Call
from preflight.cmake.values import bare, known, split
from preflight.errors import Unknown
from preflight.host.files import is_within
from preflight.model import OPAQUE

INHERITED = (
    "COMPILE_DEFINITIONS", "COMPILE_OPTIONS", "DEFINITIONS", "INCLUDE_DIRECTORIES", "LINK_DIRECTORIES",
    "LINK_LIBRARIES", "LINK_OPTIONS", "SYSTEM_INCLUDE_DIRECTORIES", "EXCLUDE_FROM_ALL", "SYSTEM",
)  # fmt: skip


def _include(run: Run, arguments: list[str]) -> int:
    name, groups = arguments[0], keywords(arguments[1:], ("OPTIONAL", "RESULT_VARIABLE", "NO_POLICY_SCOPE"))
    if not known(name) and OPAQUE not in name:
        return run.fork(*(partial(_include, run, [bare(each), "OPTIONAL", *arguments[1:]]) for each in split(name)))
    result = OPAQUE
    try:
        name = modules.standard_name(run, name) or name
        is_file_name = name != arguments[0] or run.disk.is_absolute(name) or name.endswith((".cmake", ".txt"))
        path = None if is_file_name else modules.in_module_path(run, f"{name}.cmake")
        if path or run.disk.is_absolute(name) or not modules.include_standard(run, name, "OPTIONAL" in groups):
            path = path or run.in_source(name)
            result = path if run.disk.is_readable(path) else _as_module(run, name)
    except Unknown:
        interpreter.skip_file(run, name)
    if result == "NOTFOUND" and name and "OPTIONAL" not in groups:
        _reject_absent(run, "include", f"include() cannot find {name}", _likeliest_place(run, name))
        interpreter.skip_file(run, name)
    elif result not in ("NOTFOUND", OPAQUE):
        interpreter.run_file(run, result, "NO_POLICY_SCOPE" not in groups)
    if "RESULT_VARIABLE" in groups:
        run.set(first(groups, "RESULT_VARIABLE"), result)
    return NEXT


command("include")(_include)


def _as_module(run: Run, name: str) -> str:
    """The last chance of a name that is no file. A subproject that was not read may have added to the module path."""
    if not name or run.disk.is_absolute(name):
        return "NOTFOUND"
    if run.skipped_a_project and not run.failed and not name.endswith(".cmake"):
        raise Unknown("a subproject may bring it")
    return modules.in_module_path(run, f"{name}.cmake") or "NOTFOUND"


def _likeliest_place(run: Run, name: str) -> str:
    """A module was probably meant to be in a folder of the module path that is empty, as a submodule's is."""
    folders = (run.in_source(each) for each in split(run.text("CMAKE_MODULE_PATH")) if known(each))
    empty = next((each for each in folders if not run.host.entries(each)), None)
    return f"{empty}/{name}.cmake" if empty and not name.endswith(".cmake") and "/" not in name else run.in_source(name)


def _reject_absent(run: Run, what: str, message: str, path: str) -> None:
    if not run.doubt:
        run.reject("missing-file", message, path, what)


@command("include_guard", since="3.10")
def include_guard(run: Run, arguments: list[str]) -> int:
    key = f"\0guard {run.text('CMAKE_CURRENT_LIST_FILE')}"
    tables = {"GLOBAL": run.properties, "DIRECTORY": run.directory.properties}
    table = tables.get("".join(arguments), run.scope)
    directory: Directory | None = run.directory
    seen = table.value(key)
    while arguments == ["DIRECTORY"] and seen is None and directory:
        seen, directory = directory.properties.value(key), directory.parent
    run.assign(table, key, "1")
    return NEXT if seen is None else RETURN if known(seen) else NEXT | RETURN


@command("add_subdirectory")
def add_subdirectory(run: Run, arguments: list[str]) -> None:
    paths = [each for each in arguments if each not in ("EXCLUDE_FROM_ALL", "SYSTEM")]
    source = run.in_source(paths[0])
    inside = os.path.relpath(source, run.directory.source) if known(source) else OPAQUE
    binary = run.in_binary(paths[1] if len(paths) > 1 else inside)
    try:
        if run.doubt and run.blurs_everything:
            raise Unknown("every condition in it would be unknown, which is slow and tells nothing")
        if run.disk.is_readable(f"{source}/CMakeLists.txt"):
            _check_binary_folder(run, paths, source, binary)
            enter(run, source, binary, {flag: "TRUE" for flag in ("EXCLUDE_FROM_ALL", "SYSTEM") if flag in arguments})
            return
        if run.disk.kind(source) == "folder" and not run.policy(14):  # it was only a warning once
            return
        message = f"add_subdirectory() needs {paths[0]}/CMakeLists.txt, which does not exist"
        _reject_absent(run, "add_subdirectory", message, f"{source}/CMakeLists.txt")
    except Refused as error:
        if not (run.doubt or run.failed):
            run.reject(error.kind, str(error), detail=error.detail)
    except Unknown:
        pass
    skip_project(run, os.path.basename(source))
    run.disk.supply(binary)


def _check_binary_folder(run: Run, paths: list[str], source: str, binary: str) -> None:
    own, real = run.directory.source, run.host.real
    if len(paths) == 1 and not is_within(source, own) and not is_within(real(source), real(own)):
        message = f"{paths[0]} is outside the current source folder, so add_subdirectory() needs a binary folder"
        raise Refused(message, detail=f"write add_subdirectory({paths[0]} {os.path.basename(source)})")
    if run.properties.value(f"\0built in {binary}") == "1" and run.policy(13):
        raise Refused(f"{paths[0]} is added a second time", detail="add it once, or give it another binary folder")
    if known(binary):
        run.assign(run.properties, f"\0built in {binary}", "1")


@command("subdirs")
def subdirs(run: Run, arguments: list[str]) -> None:
    for name in arguments:
        run.directory.deferred.append(("add_subdirectory", [name], False))


def skip_project(run: Run, name: str, targets: str = ".*") -> None:
    """A subproject that cannot be read may make targets, and cache entries under its own name or a usual one."""
    run.skipped_a_project = True
    stem = "".join(letter if letter.isalnum() else "." for letter in name.rpartition(OPAQUE)[2])
    run.skip_code(f"(?i:{stem}).*" if stem else None, targets, existing=False)


def enter(run: Run, source: str, binary: str, properties: dict[str, str]) -> None:
    parent = run.directory
    directory = Directory(source, binary, run.new_scope(None), parent, run.new_scope(None))
    directory.scope.update(run.scope.flattened())
    directory.properties.update({name: parent.properties[name] for name in INHERITED if name in parent.properties})
    for name, value in properties.items():
        run.assign(directory.properties, name, value)
    run.extend(parent.properties, "SUBDIRECTORIES", source)
    run.directories.append(directory)
    saved = run.scope, run.parent_scope, run.policies
    run.directory, run.parent_scope, run.scope = directory, run.scope, directory.scope
    try:
        read_directory(run)
    finally:
        run.directory = parent
        run.scope, run.parent_scope, run.policies = saved


def read_directory(run: Run) -> None:
    """Runs the current directory's CMakeLists.txt, and then the calls that were deferred to its end."""
    directory = run.directory
    path = f"{directory.source}/CMakeLists.txt"
    run.disk.make_folder(directory.binary)
    run.builtin("CMAKE_CURRENT_SOURCE_DIR", directory.source)
    run.builtin("CMAKE_CURRENT_BINARY_DIR", directory.binary)
    run.builtin("CMAKE_CURRENT_LIST_DIR", directory.source)
    run.builtin("CMAKE_CURRENT_LIST_FILE", path)
    interpreter.run_file(run, path, own_policies=False)
    while directory.deferred:
        name, arguments, certain = directory.deferred.pop(0)
        # The arguments of a deferred call are expanded once more when it runs.
        call = Call(name, " ".join(f'"{each}"' if " " in each or not each else each for each in arguments), path, 1, 1)
        deferred = partial(interpreter.run_block, run, [call])
        deferred() if certain else run.fork(deferred, lambda: NEXT)
    directory.policies = run.policies
