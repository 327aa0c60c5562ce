"""Reading and writing the properties of targets, directories, sources and the cache."""

from __future__ import annotations

import re
from functools import partial

from preflight.cmake.arguments import first, keywords
from preflight.cmake.commands.registry import command
from preflight.cmake.commands.targets import change_targets
from preflight.cmake.generate.imported import imported_location
from preflight.cmake.records import Declared, Directory
from preflight.cmake.run import Run
from preflight.cmake.signals import NEXT, Refused
from preflight.cmake.state import Table
from preflight.cmake.values import all_known, bare, concatenate, items_of, known, split
from preflight.errors import Unknown
from preflight.model import OPAQUE

_COMPUTED = frozenset(
    ("VARIABLES", "CACHE_VARIABLES", "COMMANDS", "MACROS", "COMPONENTS", "TESTS", "LISTFILE_STACK", "LOCATION",
     "IMPORTED_TARGETS", "ENABLED_FEATURES", "DISABLED_FEATURES", "PACKAGES_FOUND", "PACKAGES_NOT_FOUND", "HELPSTRING",
     "ADVANCED", "STRINGS", "MANUALLY_ADDED_DEPENDENCIES", "CMAKE_CXX_KNOWN_FEATURES", "CMAKE_C_KNOWN_FEATURES",
     "LANGUAGE", "GENERATED", "CMAKE_CONFIGURE_DEPENDS")
)  # fmt: skip


def _directory(run: Run, name: str) -> Directory:
    path = run.in_source(name)
    for directory in reversed(run.directories):
        if path in (directory.source, directory.binary):
            return directory
    raise Unknown("the directory was not read")


def source_table(run: Run, name: str, directory: Directory | None = None) -> Table:
    return (directory or run.directory).source_properties.setdefault(run.in_source(name), Table())


def _write(run: Run, table: Table, name: str, value: str | None, mode: str = "") -> None:
    if mode == "APPEND":
        run.extend(table, name, value or "")
    elif mode == "APPEND_STRING":
        run.assign(table, name, concatenate([run.read(table, name) or "", value or ""]))
    else:
        run.assign(table, name, value)


def _pairs(words: list[str]) -> list[tuple[str, str]]:
    return list(zip(words[::2], words[1::2], strict=False))


def _check_pairs(command: str, words: list[str]) -> None:
    if len(words) % 2 and all_known(words):
        raise Refused(f"{command}() has an odd number of PROPERTIES; a variable in it may be empty, or a list")


def _write_sources(run: Run, words: list[str], changes: list[tuple[str, str | None]], mode: str = "") -> None:
    groups = keywords(words, ("DIRECTORY", "TARGET_DIRECTORY"))
    directories = [_directory(run, name) for name in groups.get("DIRECTORY", [])]
    directories += [each.directory for each in map(run.find_target, groups.get("TARGET_DIRECTORY", [])) if each]

    def apply(name: str) -> int:
        for directory in directories or [run.directory]:
            for key, value in changes:
                _write(run, source_table(run, bare(name), directory), key, value, mode)
        return NEXT

    for name in items_of(groups[""]):
        apply(name) if known(name) else run.fork(partial(apply, name), lambda: NEXT)


def _write_target(run: Run, target: Declared, name: str, value: str | None, mode: str = "") -> None:
    if name == "IMPORTED_GLOBAL":
        run.targets.setdefault(target.name, target)
    elif name.startswith("COMPATIBLE_INTERFACE_"):
        run.handed_properties.update(split(bare(value or "")))
    _write(run, target.properties, name, value, mode)


@command("set_property")
def set_property(run: Run, arguments: list[str]) -> None:
    at = arguments.index("PROPERTY")
    scope, name = arguments[0], arguments[at + 1]
    mode = next((each for each in arguments[1:at] if each in ("APPEND", "APPEND_STRING")), "")
    subjects = [each for each in arguments[1:at] if each != mode]
    value = ";".join(arguments[at + 2 :]) if arguments[at + 2 :] else None
    if scope == "GLOBAL":
        _write(run, run.properties, name, value, mode)
    elif scope == "DIRECTORY":
        _write(run, (_directory(run, subjects[0]) if subjects else run.directory).properties, name, value, mode)
    elif scope == "TARGET":
        change_targets(run, subjects, partial(_write_target, run, name=name, value=value, mode=mode))
    elif scope == "SOURCE":
        _write_sources(run, subjects, [(name, value)], mode)
    elif scope == "CACHE":
        for subject in subjects:
            if name == "VALUE":
                _write(run, run.cache, subject, value or "", mode)
            elif name == "TYPE":
                run.cache_types[subject] = value or ""
            elif name == "STRINGS" and not mode:
                run.assign(run.choices, subject, value)


@command("set_target_properties")
def set_target_properties(run: Run, arguments: list[str]) -> None:
    at = arguments.index("PROPERTIES")
    _check_pairs("set_target_properties", arguments[at + 1 :])
    for name, value in _pairs([*arguments[at + 1 :], OPAQUE]):  # an unknown word at the end may hold more
        change_targets(run, arguments[:at], partial(_write_target, run, name=name, value=value))


@command("set_directory_properties")
def set_directory_properties(run: Run, arguments: list[str]) -> None:
    for name, value in _pairs(arguments[1:]):
        run.assign(run.directory.properties, name, value)


@command("set_source_files_properties")
def set_source_files_properties(run: Run, arguments: list[str]) -> None:
    if "GENERATED" in arguments[: [*arguments, "PROPERTIES"].index("PROPERTIES")]:  # the old form, a bare word
        at = arguments.index("GENERATED")
        _write_sources(run, arguments[:at], [("GENERATED", "1")])
        arguments = arguments[:at] + arguments[at + 1 :]
    at = arguments.index("PROPERTIES")
    _check_pairs("set_source_files_properties", arguments[at + 1 :])
    _write_sources(run, arguments[:at], list(_pairs(arguments[at + 1 :])))


@command("define_property")
def define_property(run: Run, arguments: list[str]) -> None:
    name = first(keywords(arguments, ("PROPERTY", "INHERITED", "BRIEF_DOCS", "FULL_DOCS")), "PROPERTY")
    if "INHERITED" in arguments or "INITIALIZE_FROM_VARIABLE" in arguments:
        run.derived_properties.add(name)


def _stored(run: Run, table: Table, name: str) -> str | None:
    value = run.read(table, name)
    return (
        OPAQUE if value is None and (name in _COMPUTED or name in run.derived_properties or not known(name)) else value
    )


def _of_target(run: Run, subject: str, name: str) -> str | None:
    target = run.find_target(subject)
    if target is None:
        return OPAQUE
    if name == "ALIASED_TARGET":
        return target.name if target.name != subject else None
    if target.is_modelled and "INTERFACE" in target.type and re.match("TYPE$|IMPORTED_|.*LOCATION", name):
        return OPAQUE  # the real one may stand for a file
    if target.imported and name.startswith("LOCATION"):
        return imported_location(target, name[9:] or run.text("CMAKE_BUILD_TYPE"))[0]
    if name.endswith("_LOCATION") and not name.startswith(("IMPORTED_", "XCODE_")):  # it starts with a configuration
        return imported_location(target, name[:-9])[0] if target.imported else OPAQUE
    value = _stored(run, target.properties, name)
    return OPAQUE if value is None and run.get(f"CMAKE_{name}") is not None else value


def _of_directory(run: Run, directory: Directory, name: str) -> str | None:
    places = {"SOURCE_DIR": directory.source, "BINARY_DIR": directory.binary}
    if name == "PARENT_DIRECTORY":
        return directory.parent.source if directory.parent else ""
    value = places.get(name) or _stored(run, directory.properties, name)
    lists = ("SUBDIRECTORIES", "BUILDSYSTEM_TARGETS", "COMPILE_OPTIONS", "INCLUDE_DIRECTORIES", "COMPILE_DEFINITIONS")
    return "" if value is None and name in lists else value


def _global(run: Run, name: str) -> str | None:
    if name in ("VARIABLES", "CACHE_VARIABLES"):
        run.lists_variables = run.lists_variables or run.host.in_project(getattr(run.site, "file", None) or "/")
        table = dict(run.visible()) if name == "VARIABLES" else {k: v for k, v in run.cache.items() if v}
        return ";".join([*sorted(each for each in table if each[0] != "\0"), f"CMAKE_{OPAQUE}"])
    return _stored(run, run.properties, name)


@command("get_property")
def get_property(run: Run, arguments: list[str]) -> None:
    at = arguments.index("PROPERTY")
    output, scope, subjects, name = arguments[0], arguments[1], arguments[2:at], arguments[at + 1]
    value: str | None = OPAQUE
    if scope == "GLOBAL":
        value = _global(run, name)
    elif scope == "DIRECTORY" and known("".join(subjects)):
        value = _of_directory(run, _directory(run, subjects[0]) if subjects else run.directory, name)
    elif scope == "TARGET":
        value = _of_target(run, subjects[0], name)
    elif scope == "SOURCE" and len(subjects) == 1 and known(subjects[0]):
        value = _stored(run, source_table(run, subjects[0]), name)
    elif scope == "VARIABLE":
        value = run.get(name)
    elif scope == "CACHE" and known(subjects[0]):
        entry = run.get_cached(subjects[0])
        details = {"VALUE": entry, "TYPE": run.cache_types.get(subjects[0]), "STRINGS": run.choices.value(subjects[0])}
        value = None if entry is None else details.get(name, OPAQUE) if known(entry) else OPAQUE
    question = arguments[at + 2 :]
    if question == ["SET"]:
        value = "0" if value is None else "1" if any(map(known, split(value) or [value])) else OPAQUE
    run.set(output, OPAQUE if question and question != ["SET"] else value)


@command("get_target_property")
def get_target_property(run: Run, arguments: list[str]) -> None:
    output, subject, name = arguments
    if run.policy(45) and not run.package_stack and run.lacks_target(subject):
        raise Refused(f'there is no target "{subject}" at this point', "missing-target", subject)
    target = run.find_target(subject) if name == "LOCATION" and known(subject) else None
    if target and not target.imported and target.type.startswith(("EXE", "SHARED", "STATIC")) and run.policy(26):
        run.reject("location-read", f"the LOCATION of {subject} may not be read, since the project builds it", subject)
    _set_or(run, output, _of_target(run, subject, name), f"{output}-NOTFOUND")


@command("get_source_file_property")
def get_source_file_property(run: Run, arguments: list[str]) -> None:
    output, subject, name = arguments
    _set_or(run, output, _stored(run, source_table(run, subject), name) if known(subject) else OPAQUE, "NOTFOUND")


@command("get_cmake_property")
def get_cmake_property(run: Run, arguments: list[str]) -> None:
    _set_or(run, arguments[0], _global(run, arguments[1]), "NOTFOUND")


@command("get_directory_property")
def get_directory_property(run: Run, arguments: list[str]) -> None:
    output, rest, directory = arguments[0], arguments[1:], run.directory
    if rest[0] == "DIRECTORY":
        directory, rest = _directory(run, rest[1]), rest[2:]
    if rest[0] == "DEFINITION":
        _set_or(run, output, run.read(directory.scope, rest[1]) or run.get_cached(rest[1]), "")
    else:
        _set_or(
            run, output, _global(run, rest[0]) if "VARIABLES" in rest[0] else _of_directory(run, directory, rest[0]), ""
        )


def _set_or(run: Run, output: str, value: str | None, default: str) -> None:
    run.set(output, default if value is None else value)
