"""Further errors of the generate step: what a target refers to is not there, or cannot be used."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator, Mapping

from preflight.cmake.arguments import first
from preflight.cmake.generate.expressions import FILE_OF_TARGET, SINCE, Context, evaluate, fault_in
from preflight.cmake.generate.requirements import Entry, Requirements
from preflight.cmake.policies import NEWEST_KNOWN
from preflight.cmake.records import CustomCommand, Declared
from preflight.cmake.run import Run
from preflight.cmake.values import POSSIBLE, bare, known, split, split_around_expressions
from preflight.errors import Unknown
from preflight.host.files import is_within
from preflight.model import HEADER_SUFFIXES, OPAQUE, Build, CompileGroup, Origin, Rejection
from preflight.patterns import lazy_pattern

_LANGUAGES = {".c": "C", ".cc": "CXX", ".cpp": "CXX", ".cxx": "CXX", ".cu": "CUDA"}
_EVALUATED = ("SOURCES", "COMPILE_DEFINITIONS", "COMPILE_OPTIONS", "INCLUDE_DIRECTORIES", "LINK_LIBRARIES")
_RESERVED = ("all", "clean", "help", "install")
_FILE_OF_TARGET = lazy_pattern(rf"\$<{FILE_OF_TARGET}:([\w.:+-]+)>")
# By CTest, and for another target by Qt's support or as a step of an external project.
_MADE_BY_CMAKE = lazy_pattern(r"(?:Experimental|Nightly|Continuous)\w*|(.+)(?:_autogen\w*|-\w+)")


def check_references(
    requirements: Requirements, context: Context, sources: list[Entry], groups: list[CompileGroup]
) -> None:
    run, target = context.run, context.head
    if run.failed or not known(target.type):  # after a failure, much that would have been defined is absent
        return
    _check_dependencies(context)
    _check_name(context)
    if any(source.certain for group in groups for source in group.sources):
        _check_imported_folders(requirements, context)
        _check_blanks(context)
        _check_expressions(context)
    elif not groups and target.type not in ("UTILITY", "INTERFACE_LIBRARY", "OBJECT_LIBRARY"):
        _check_language(requirements, context, sources)


def _check_dependencies(context: Context) -> None:
    run, target = context.run, context.head
    binding = target.properties.find("MANUALLY_ADDED_DEPENDENCIES")
    if not binding or not run.was_new_for(target, 46) or target.type == "INTERFACE_LIBRARY":  # only its users look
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
    if (has_tests or target.name in _RESERVED) and run.was_new_for(target, 37):
        run.reject("reserved-name", f"the target name {target.name} is CMake's own", target.name, at=target.origin)
    elif (sign := re.search(r"[^\w.+-]", target.name)) and run.was_new_for(target, 37):
        message = f'the name of the target "{target.name}" may not hold "{sign[0]}"'
        run.reject("command", message, target.name, "rename it; only an ALIAS may have :: in its name", target.origin)


def check_named_files(context: Context, commands: Mapping[CustomCommand, bool]) -> None:
    run, target = context.run, context.head
    # A byproduct does not bring its command into a target.
    steps = (*target.steps, *(each for each, certain in commands.items() if certain and not each.has_byproducts))
    for step in dict.fromkeys(steps) if known(target.type) and not run.failed else ():
        if not known(step.presence.value("exists") or OPAQUE):
            continue
        words = (word for words in step.commands for word in words if known(word))
        for name in (match[1] for word in words if (match := _FILE_OF_TARGET.match(word))):
            if run.lacks_target(name):
                message = f"a command of {target.name} uses the file of {name}, and there is no such target"
                run.reject("missing-target", message, name, at=step.note.origin)


def check_tests(run: Run) -> None:
    for directory in (each for each in run.directories if each.scope.value("CMAKE_TESTING_ENABLED") == "1"):
        for words, origin in directory.tests:
            plain = (word for word in words if known(word) and word.count("$<") == 1)
            for name in (match[1] for word in plain if (match := _FILE_OF_TARGET.search(word))):
                if run.lacks_target(name):
                    message = f"the test {words[1]} uses the file of {name}, and there is no such target"
                    run.reject("missing-target", message, name, at=origin)


def _check_imported_folders(requirements: Requirements, context: Context) -> None:
    run, linked = context.run, context.head.properties.value("LINK_LIBRARIES") or ""
    if "$<" in linked and not run.was_new_for(context.head, 27):  # what an expression links was only warned of
        return
    for other, certain in requirements.closure(context).items():
        binding = other.properties.find("INTERFACE_INCLUDE_DIRECTORIES") if other and other.imported else None
        if not (other and binding and certain) or "$<" in binding[0]:
            continue
        for folder in filter(known, split(binding[0])):
            with contextlib.suppress(Unknown):
                if not folder.startswith("/") or run.disk.kind(folder):
                    continue
                message = f"the imported target {other.name} has the include folder {folder}, which does not exist"
                if is_within(folder, run.top.binary):
                    _check_made_by_build(run, other, folder, message)
                else:
                    packages = [name for name, each in run.packages.items() if each.origin == other.origin]
                    run.reject("missing-file", message, folder, ";".join(packages), other.origin)


def _check_made_by_build(run: Run, owner: Declared, folder: str, message: str) -> None:
    """CMake makes some of the build folder by itself, so only an external project's part counts."""
    is_external = OPAQUE not in run.external_paths and any(is_within(folder, each) for each in run.external_paths)
    if is_external and not run.unread_code and not any(is_within(each, folder) for each in run.made_files):
        path = "${CMAKE_BINARY_DIR}" + folder.removeprefix(run.top.binary)
        run.reject("folder-made-later", f"{message} until the build makes it", path, at=owner.origin)


def _check_blanks(context: Context) -> None:
    run, target = context.run, context.head
    binding = target.properties.find("LINK_LIBRARIES")
    if binding and known(binding[0]) and "$<" not in binding[0] and run.was_new_for(target, 4):
        for item in split(binding[0]):
            if item != item.strip():
                message = f"{target.name} links to {item!r}, which begins or ends with white space"
                run.reject("link-item-blanks", message, item.strip(), at=run.word(item, binding[1]).origin)


def _check_expressions(context: Context) -> None:
    run, target = context.run, context.head
    for key in _EVALUATED if run.version <= NEWEST_KNOWN else ():
        binding = target.properties.find(key)
        for item in split_around_expressions(binding[0]) if binding and "$<" in binding[0] else ():
            if binding and known(item) and (fault := fault_in(item, context)):
                _refuse_expression(run, item, *fault, run.word(item, binding[1]).origin)


def _refuse_expression(run: Run, holder: str, kind: str, subject: str, origin: Origin) -> None:
    if kind == "target":
        run.reject("missing-target", f"{holder} names {subject}, and there is no such target", subject, at=origin)
    elif kind == "release":
        message = f"the expression {subject} needs CMake {SINCE[subject]} or newer, and this is {run.version}"
        run.reject("cmake-too-old", message, SINCE[subject], str(run.version), origin)
    else:
        advice = "correct the name; a condition must be 0 or 1, so put a variable in $<BOOL:...>"
        run.reject("command", f'{holder} has "{subject}" where an expression is due', subject, advice, origin)


def check_generated_files(run: Run, configuration: str) -> None:
    for directory in run.directories if run.version <= NEWEST_KNOWN else ():
        for options, origin in directory.generated:
            nobody = Declared("", directory, origin, directory.policies)
            context = Context(run, nobody, configuration)
            if run.failed or evaluate(first(options, "CONDITION", "1"), context) != "1":
                continue
            for holder, text in _texts_of_generated_file(run, options):
                if POSSIBLE not in text and (fault := fault_in(text, context)) and fault[0] != "name":
                    _refuse_expression(run, f"{holder} of file(GENERATE)", *fault, origin)


def _texts_of_generated_file(run: Run, options: dict[str, list[str]]) -> Iterator[tuple[str, str]]:
    yield from ((f"the {key.lower()}", first(options, key)) for key in ("OUTPUT", "CONTENT"))
    path = first(options, "INPUT")
    with contextlib.suppress(Unknown):
        if path.startswith("/") and known(path) and not run.disk.may_be_supplied(path):
            yield f"the input {os.path.basename(path)}", run.disk.text(path) or ""


def check_asked_targets(run: Run, build: Build) -> None:
    """The generator has rules of its own, so its file is asked too."""
    for name in filter(run.lacks_target, run.command.targets):
        with contextlib.suppress(Unknown):
            rules = [run.host.text(f"{run.top.binary}/{file}") for file in ("Makefile", "build.ninja")]
            is_listed = any(re.search(rf"(?<![\w-]){re.escape(name)}(?![\w-])", each or "") for each in rules)
            is_plain = re.fullmatch(r"[\w-]+", name) and not run.multi_configuration and "--" not in run.command.words
            if any(rules) and is_plain and not is_listed and not run.host.exists(f"{run.top.binary}/{name}"):
                message = f"this configuration has no target {name}"
                build.rejections.append(
                    Rejection("missing-target", message, Origin("argument", name="--target"), name, "asked")
                )


def _check_language(requirements: Requirements, context: Context, sources: list[Entry]) -> None:
    run, target = context.run, context.head
    code = [each.text for each in sources if not each.text.endswith(HEADER_SUFFIXES) or OPAQUE in each.text]
    languages = {_LANGUAGES.get(os.path.splitext(path)[1], "") if known(path) else "" for path in code}
    enabled = set(split(bare(run.properties.value("ENABLED_LANGUAGES") or "")))
    linked = requirements.closure(context._replace(linking=True))
    may_get_one = (
        run.unread_code
        or any(map(target.properties.find, ("LINKER_LANGUAGE", "HAS_CXX")))
        or any(
            not each or each.type != "INTERFACE_LIBRARY" or each.properties.find("INTERFACE_SOURCES") for each in linked
        )
        or any(bare(each.text) in target.directory.source_properties for each in sources)
        or not enabled <= {"C", "CXX", "CUDA"}
    )
    makes_sources = any(map(target.properties.find, ("AUTOMOC", "AUTOUIC", "AUTORCC", "PRECOMPILE_HEADERS")))
    is_plain = not (may_get_one or makes_sources) and re.search("Makefiles|Ninja", run.text("CMAKE_GENERATOR"))
    if sources and not code and is_plain:
        advice = "give it a source file, or make it an INTERFACE library"
        run.reject("command", f"{target.name} has only headers, so there is nothing to link", "", advice, target.origin)
    elif languages and "" not in languages and languages.isdisjoint(enabled) and not may_get_one:
        language = min(languages)
        run.reject("language-not-enabled", f"the sources of {target.name} are {language}", language, at=target.origin)
