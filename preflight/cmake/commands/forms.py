"""Forms of old commands that only a later CMake takes. An earlier one stops at them."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import NamedTuple

from preflight.cmake.records import Declared
from preflight.cmake.run import Command, Run
from preflight.cmake.values import all_known
from preflight.version import Version


class _Form(NamedTuple):
    release: str
    title: str
    pattern: str  # for the start of the arguments, with a blank after each
    target: Callable[[Run, Declared], bool] | None = None  # what must hold of the one that the pattern's group names


def _is_interface(run: Run, target: Declared) -> bool:
    return target.type == "INTERFACE_LIBRARY" and target.is_as_cmake_has_it


def _is_local_import(run: Run, target: Declared) -> bool:
    return target.is_surely_imported and target.name not in run.targets and not run.unread_code


# Any other property that begins with a capital is refused.
_OF_A_BUILT_TARGET = (
    r"(?!(?:(?:COMPATIBLE_)?INTERFACE_\S*|MAP_IMPORTED_CONFIG_\S*|IMPORTED(?:_CONFIGURATIONS|_GLOBAL|_LIBNAME\S*)?|NAME"
    r"|EXPORT_(?:NAME|PROPERTIES)|MANUALLY_ADDED_DEPENDENCIES|NO_SYSTEM_FROM_IMPORTED|(?:PRIVATE|PUBLIC)_HEADER|TYPE"
    r"|ALIASED_TARGET|ALIAS_GLOBAL|DEPRECATION) )[A-Z]\S* "
)
_THAT_PROPERTY = "that property of an INTERFACE library"
# After COMMAND, an unknown keyword is only one more argument of the program.
_AFTER_AN_OPTION = r".* (?:(?:[A-Z]+_VARIABLE|WORKING_DIRECTORY) \S+|\w+_QUIET|\w+_TRAILING_WHITESPACE) "
_TARGETS = r"TARGETS (?:(?!INCLUDES |CONFIGURATIONS |PERMISSIONS )\S+ )+?"  # those take any words
_FORMS = {
    "add_library": (
        _Form("3.19", "an INTERFACE library with sources", r"\S+ INTERFACE (?!IMPORTED |GLOBAL |EXCLUDE_FROM_ALL )\S"),
        _Form("3.18", "an ALIAS of an imported target that is not GLOBAL", r"\S+ ALIAS (\S+) $", _is_local_import),
    ),
    "set_target_properties": (
        _Form("3.19", _THAT_PROPERTY, rf"(\S+) PROPERTIES (?:\S+ \S+ )*?{_OF_A_BUILT_TARGET}", _is_interface),
    ),
    "set_property": (
        _Form("3.19", _THAT_PROPERTY, rf"TARGET (\S+) (?:APPEND )?PROPERTY {_OF_A_BUILT_TARGET}", _is_interface),
    ),
    "get_target_property": (_Form("3.19", _THAT_PROPERTY, rf"\S+ (\S+) {_OF_A_BUILT_TARGET}", _is_interface),),
    "target_sources": (
        _Form("3.19", "an INTERFACE library with sources", r"(\S+) (?:PRIVATE|PUBLIC) \S", _is_interface),
    ),
    "find_package": (_Form("3.24", "find_package(GLOBAL)", r"\S+ (?:(?:[\d.]+|CONFIG|QUIET) )*GLOBAL "),),
    "execute_process": (
        _Form("3.19", "COMMAND_ERROR_IS_FATAL", f"{_AFTER_AN_OPTION}COMMAND_ERROR_IS_FATAL "),
        _Form("3.18", "ECHO_OUTPUT_VARIABLE", f"{_AFTER_AN_OPTION}ECHO_(?:OUTPUT|ERROR)_VARIABLE "),
    ),
    "install": (
        _Form("3.21", "installing runtime dependencies", "IMPORTED_RUNTIME_ARTIFACTS |RUNTIME_DEPENDENCY_SET "),
        _Form("3.21", "installing runtime dependencies", f"{_TARGETS}RUNTIME_DEPENDENC(?:IES|Y_SET) "),
        _Form("3.23", "FILE_SET", f"{_TARGETS}FILE_SET "),
    ),
    "cmake_host_system_information": (_Form("3.22", "the query DISTRIB_", r"RESULT \S+ QUERY (?:\S+ )*?DISTRIB_"),),
    "add_subdirectory": (_Form("3.25", "add_subdirectory(SYSTEM)", r"\S+ (?!EXCLUDE_FROM_ALL )\S+ SYSTEM "),),
    "file": (
        _Form("3.19", "file(GENERATE TARGET)", r"GENERATE OUTPUT \S+ (?:CONTENT|INPUT) \S+ TARGET "),
        _Form("3.20", "file(GENERATE NEWLINE_STYLE)", r"GENERATE OUTPUT \S+ (?:CONTENT|INPUT) \S+ NEWLINE_STYLE "),
    ),
    "list": (_Form("3.18", "list(SORT COMPARE NATURAL)", r"SORT (?:\S+ )+?COMPARE NATURAL "),),
    "try_compile": (_Form("3.25", "try_compile() without a folder", r"\S+ (?:SOURCES|SOURCE_FROM_\w+|PROJECT) "),),
    "add_custom_command": (_Form("3.20", "a generator expression in OUTPUT", r"OUTPUT (?:[^A-Z]\S* )*?\S*\$<"),),
    "define_property": (_Form("3.23", "define_property() without BRIEF_DOCS", r"(?!.* BRIEF_DOCS ).* PROPERTY "),),
}  # fmt: skip


def as_of(version: Version, name: str, model: Command) -> Command:
    """The model, which first looks for the forms that this release lacks."""
    lacking = [form for form in _FORMS.get(name, ()) if version < form.release]

    def checked(run: Run, arguments: list[str]) -> int | None:
        # An installed package's files were accepted once, or we have missed their test of the version.
        if not run.doubt and run.is_in_own_file and all_known(arguments):
            line = "".join(f"{'_'.join(each.split()) or '_'} " for each in arguments)
            if form := next((each for each in lacking if _is_used(run, each, line)), None):
                message = f"{form.title} needs CMake {form.release} or newer, and this is {version}"
                run.reject("cmake-too-old", message, form.release, str(version))
        return model(run, arguments)

    return checked if lacking else model


def _is_used(run: Run, form: _Form, line: str) -> bool:
    found = re.match(form.pattern, line)
    target = run.find_target(found[1]) if found and form.target else None
    return bool(found) and (form.target is None or (target is not None and form.target(run, target)))
