"""Further errors of the generate step: what a target refers to is not there, or cannot be used."""

from __future__ import annotations

import contextlib
import os
import re

from preflight.cmake.generate.expressions import Context
from preflight.cmake.generate.requirements import Entry, Requirements
from preflight.cmake.values import bare, known, split
from preflight.errors import Unknown
from preflight.host.files import is_within
from preflight.model import OPAQUE, CompileGroup

_LANGUAGES = {".c": "C", ".cc": "CXX", ".cpp": "CXX", ".cxx": "CXX", ".cu": "CUDA"}
_HEADERS = (".h", ".hh", ".hpp", ".cuh")
_RESERVED = ("all", "clean", "help", "install")
_FILE_OF_TARGET = re.compile(r"\$<TARGET_FILE(?:_DIR|_NAME)?:([\w.:+-]+)>")
# By CTest, and for another target by Qt's support or as a step of an external project.
_MADE_BY_CMAKE = re.compile(r"(?:Experimental|Nightly|Continuous)\w*|(.+)(?:_autogen\w*|-\w+)")


def check_references(
    requirements: Requirements, context: Context, sources: list[Entry], groups: list[CompileGroup]
) -> None:
    run, target = context.run, context.head
    if run.failed or not known(target.type):  # after a failure, much that would have been defined is absent
        return
    _check_dependencies(context)
    _check_name(context)
    _check_named_files(context)
    if any(source.certain for group in groups for source in group.sources):
        _check_imported_folders(requirements, context)
        _check_blanks(context)
    elif not groups and target.type not in ("UTILITY", "INTERFACE_LIBRARY"):
        _check_language(requirements, context, sources)


def _check_dependencies(context: Context) -> None:
    run, target = context.run, context.head
    binding = target.properties.find("MANUALLY_ADDED_DEPENDENCIES")
    if not binding or not (run.version >= "4" or target.policies.setting(46)):
        return
    for name in filter(known, split(binding[0])):
        made_for = _MADE_BY_CMAKE.fullmatch(name)
        if made_for and (made_for[1] is None or made_for[1] in run.targets):
            continue
        if "$<" not in name and name not in run.targets and run.lacks_target(name):
            origin = run.word(name, binding[1]).origin
            run.reject(
                "missing-target", f"{target.name} depends on {name}, and there is no such target", name, at=origin
            )


def _check_name(context: Context) -> None:
    run, target = context.run, context.head
    has_tests = target.name == "test" and run.top.scope.value("CMAKE_TESTING_ENABLED") == "1" and run.version >= "3.11"
    if (has_tests or target.name in _RESERVED) and (run.version >= "4" or target.policies.setting(37)):
        run.reject("reserved-name", f"the target name {target.name} is CMake's own", target.name, at=target.origin)


def _check_named_files(context: Context) -> None:
    run, target = context.run, context.head
    for step in (each for each in target.steps if known(each.presence.value("exists") or OPAQUE)):
        words = (word for words in step.commands for word in words if known(word))
        for name in (match[1] for word in words if (match := _FILE_OF_TARGET.match(word))):
            if run.lacks_target(name):
                message = f"a command of {target.name} uses the file of {name}, and there is no such target"
                run.reject("missing-target", message, name, at=step.note.origin)


def _check_imported_folders(requirements: Requirements, context: Context) -> None:
    run = context.run
    for other, certain in requirements.closure(context).items():
        binding = other.properties.find("INTERFACE_INCLUDE_DIRECTORIES") if other and other.imported else None
        if not (other and binding and certain) or "$<" in binding[0]:
            continue
        for folder in filter(known, split(binding[0])):
            with contextlib.suppress(Unknown):
                if folder.startswith("/") and not is_within(folder, run.top.binary) and not run.disk.kind(folder):
                    message = f"the imported target {other.name} has the include folder {folder}, which does not exist"
                    run.reject("missing-file", message, folder, "folder", other.origin)


def _check_blanks(context: Context) -> None:
    run, target = context.run, context.head
    binding = target.properties.find("LINK_LIBRARIES")
    if binding and known(binding[0]) and "$<" not in binding[0] and (run.version >= "4" or target.policies.setting(4)):
        for item in split(binding[0]):
            if item != item.strip():
                message = f"{target.name} links to {item!r}, which begins or ends with white space"
                run.reject("link-item-blanks", message, item.strip(), at=run.word(item, binding[1]).origin)


def _check_language(requirements: Requirements, context: Context, sources: list[Entry]) -> None:
    run, target = context.run, context.head
    code = [each.text for each in sources if not each.text.endswith(_HEADERS)]
    languages = {_LANGUAGES.get(os.path.splitext(path)[1], "") if known(path) else "" for path in code}
    enabled = set(split(bare(run.properties.value("ENABLED_LANGUAGES") or "")))
    linked = requirements.libraries(target, context._replace(linking=True), interface=False)
    may_get_one = (
        run.unread_code
        or target.properties.find("LINKER_LANGUAGE")
        or any(each.hidden or each.target for each in linked)
        or any(path in target.directory.source_properties for path in code)
        or not enabled <= {"C", "CXX", "CUDA"}
    )
    if languages and "" not in languages and languages.isdisjoint(enabled) and not may_get_one:
        language = min(languages)
        run.reject("language-not-enabled", f"the sources of {target.name} are {language}", language, at=target.origin)
