"""find_program, find_library, find_path, find_file and find_package."""

from __future__ import annotations

from preflight.cmake import cache, interpreter
from preflight.cmake.arguments import first
from preflight.cmake.commands.registry import command
from preflight.cmake.records import Ignored, Search
from preflight.cmake.reserved import is_binary_tool
from preflight.cmake.run import Command, Run
from preflight.cmake.search import packages
from preflight.cmake.search.files import Accept, search
from preflight.cmake.search.places import Scope, folders, grouped, scope_of
from preflight.cmake.values import SOME_FILES, bare, is_off, items_of, known, printable, split, truth
from preflight.errors import Unknown
from preflight.invocation.cmake_cache import UNTYPED
from preflight.model import OPAQUE, Setting

_OWN_KEYWORDS = frozenset(("DOC", "NAMES_PER_DIR", "NO_CACHE", "VALIDATOR"))
_NOUNS = {"PROGRAM": "program", "LIBRARY": "library", "INCLUDE": "header"}


def _finder(kind: str, gives_folder: bool = False) -> Command:
    entry_type = "PATH" if gives_folder else "FILEPATH"
    unknown = SOME_FILES if kind == "LIBRARY" else OPAQUE

    def model(run: Run, arguments: list[str]) -> None:
        variable, groups = arguments[0], grouped(arguments[1:], _OWN_KEYWORDS)
        names = items_of([*groups[""], *groups.get("NAMES", [])])
        # Words that follow a keyword without values are names too, and in the short form all but one are folders.
        names += [
            each for key, words in groups.items() if key in ("NAMES_PER_DIR", "DOC") for each in words[key == "DOC" :]
        ]
        if not groups.keys() & {
            "NAMES",
            "HINTS",
            "PATHS",
            "PATH_SUFFIXES",
            "NAMES_PER_DIR",
            "NO_SYSTEM_PATH",
        } or not known(variable):
            names, groups["PATHS"] = names[:1], names[1:]
        preset = run.search_result(variable)
        if preset is not None and not (known(preset) and preset.endswith("NOTFOUND")):
            if known(preset):
                _keep_preset(run, variable, entry_type)
            elif truth(preset) is not True:
                are_files = all(bare(each).startswith("/") or is_off(bare(each)) for each in split(preset))
                run.set(variable, unknown if are_files else OPAQUE, None if run.scope.find(variable) else run.cache)
            return
        scope = scope_of(run, kind, groups)
        validator = first(groups, "VALIDATOR")
        found, name = search(
            run, scope, names, "NAMES_PER_DIR" in groups, _validator(run, validator) if validator else None
        )
        if found and known(found) and gives_folder:
            found = (
                found.removesuffix(name.rstrip("/")).rstrip("/") or "/" if found.endswith(name.rstrip("/")) else OPAQUE
            )
        required = ("REQUIRED" in groups and groups.get("DOC") != [] and run.version >= "3.18") or (
            run.is_true("CMAKE_FIND_REQUIRED") and run.version >= "4.1" and "OPTIONAL" not in groups
        )
        if found is None:
            _report(run, scope, names, variable, bool(required))
        else:
            run.found_names.update(names)
        found = unknown if found == OPAQUE else found
        value = found or (OPAQUE if required or is_binary_tool(variable) else f"{variable}-NOTFOUND")
        if "NO_CACHE" in groups and run.version >= "3.21":
            run.set(variable, value)
            return
        run.set_cache(variable, value, entry_type)
        if run.scope.find(variable):
            run.set(variable, value if run.policy(126) else None)

    return model


def _validator(run: Run, function: str) -> Accept:
    def accept(path: str) -> bool:
        run.set("\0valid", "TRUE")
        interpreter.invoke(run, function.lower(), ["\0valid", path])
        verdict = run.is_true("\0valid")
        if verdict is None:
            raise Unknown("the validator's answer")
        return verdict

    return accept


def _report(run: Run, scope: Scope, names: list[str], variable: str, required: bool) -> None:
    places = (
        [printable(each) for each in folders(run, scope) if run.host.is_folder(bare(each))] if not run.doubt else []
    )
    # CMake takes a misspelt NAMES for one more name to try, and the search works all the same.
    name = next((each for each in names if each.upper() not in ("NAME", "NAMES")), names[0] if names else "")
    run.note_failure(Search(_NOUNS[scope.kind], printable(name), run.place, required, variable, looked_in=places))


def _keep_preset(run: Run, variable: str, entry_type: str) -> None:
    """A value that is already set is kept, and never checked."""
    entry, normal = run.cache.get(variable), run.scope.find(variable)
    if entry is None:
        return
    if run.cache_types.get(variable) != UNTYPED:
        if normal and normal[0] != entry[0] and not run.reconfigures and not run.policy(125):
            run.set(variable, OPAQUE)  # the last configure may have been given the entry by an untyped -D
        return
    if run.policy(125):
        run.cache_types[variable] = entry_type
        path = run.host.absolute(entry[0])
        if not normal and known(entry[0]) and entry[0] and run.host.exists(path):
            run.store(run.cache, variable, (path, entry[1]))
        return
    cache.give_type(run, variable, entry_type)
    if normal and not run.policy(126):
        run.set(variable, None)
        if normal[0] != entry[0] and known(normal[0]) and not run.doubt:
            given, later = Setting(variable, entry[0], entry[1].origin), Setting(variable, normal[0], normal[1].origin)
            run.ignored.append(Ignored("wins-once", given, later))


command("find_program")(_finder("PROGRAM"))
command("find_library")(_finder("LIBRARY"))
command("find_file")(_finder("INCLUDE"))
command("find_path")(_finder("INCLUDE", gives_folder=True))
command("find_package")(packages.find_package)
