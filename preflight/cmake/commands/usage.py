"""Commands that add sources, flags, folders and libraries to a target or to a directory."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from itertools import takewhile

from preflight.cmake.arguments import keywords
from preflight.cmake.commands.registry import command
from preflight.cmake.commands.targets import change_targets
from preflight.cmake.commands.versions import require
from preflight.cmake.records import MODULES, SIGNATURE, Declared
from preflight.cmake.run import Command, Run
from preflight.cmake.signals import Refused
from preflight.cmake.values import POSSIBLE, all_known, bare, is_on, known, possibly, split, split_around_expressions
from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern

_SCOPES = {
    "PRIVATE": (True, False), "PUBLIC": (True, True), "INTERFACE": (False, True),
    "LINK_PRIVATE": (True, False), "LINK_PUBLIC": (True, True), "LINK_INTERFACE_LIBRARIES": (False, True),
}  # fmt: skip
_DEFINITION = lazy_pattern(r"[-/]D[A-Za-z_]\w*(?:=.*)?", re.DOTALL)

Convert = Callable[[Run, list[str]], list[str]]


def _sections(arguments: list[str]) -> Iterator[tuple[bool, bool, list[str]]]:
    """Runs of items, each with whether it is for the target itself and whether for its users."""
    own, shared, certain = True, True, True
    items: list[str] = []
    for item in split_around_expressions(";".join(arguments)):
        if bare(item) in _SCOPES:
            yield own, shared, items
            certain, items = known(item), []
            own, shared = _SCOPES[item] if certain else (True, True)
        elif item:
            items.append(item if certain else possibly(item))
    yield own, shared, items


def _as_given(run: Run, items: list[str]) -> list[str]:
    return items


def _folders(run: Run, items: list[str]) -> list[str]:
    return [
        item if item.lstrip(POSSIBLE).startswith("$<") or item.endswith("-NOTFOUND") else run.in_source(item.strip())
        for item in items
    ]


def _include_folders(run: Run, items: list[str]) -> list[str]:
    """The compiler gets `..` as it is, and takes it from where a symbolic link leads."""
    tidied = zip(items, _folders(run, items), strict=True)
    return [
        run.host.real(item)
        if item.startswith("/") and "/../" in item and known(item) and run.host.real(item) != run.host.real(folder)
        else folder
        for item, folder in tidied
    ]


def _definitions(run: Run, items: list[str]) -> list[str]:
    return [re.sub(f"^({POSSIBLE}?)-D", r"\1", item) for item in items]


def _target_command(name: str, convert: Convert) -> Command:
    def model(run: Run, arguments: list[str]) -> None:
        options = list(takewhile(("SYSTEM", "BEFORE", "AFTER").__contains__, arguments[1:]))
        rest = arguments[1 + len(options) :]
        if name == "SOURCES" and rest[1:2] == ["FILE_SET"]:
            require(run, "3.23", "FILE_SET")
        if run.find_target(arguments[0]) and "".join(rest[:1]) not in (*_SCOPES, "REUSE_FROM"):
            advice = "write PRIVATE, PUBLIC or INTERFACE after the target's name"
            if all_known(arguments):
                raise Refused(f"target_{name.lower()}({arguments[0]}) names no scope", detail=advice)

        def change(target: Declared) -> None:
            for own, shared, items in _sections(rest):
                if own and items and name != "SOURCES" and all_known(rest):
                    _check_has_own_build(target)
                if name == "SOURCES" and items[:1] == ["FILE_SET"]:
                    _add_file_set(run, target, own, shared, items)
                    continue
                if own and name == "COMPILE_FEATURES":  # an INTERFACE one is judged only where it is used
                    _check_features(items)
                added = ";".join(convert(run, items))
                for prefix in [""] * own + ["INTERFACE_"] * shared:
                    # A source given in the target's own directory stays relative, so a generated one is found.
                    stays = prefix + name == "SOURCES" and target.directory is run.directory
                    front = "BEFORE" in options and (prefix + name != "COMPILE_OPTIONS" or run.policy(101))
                    run.extend(target.properties, prefix + name, ";".join(items) if stays else added, front)
                    if "SYSTEM" in options:
                        run.extend(target.properties, f"{prefix}SYSTEM_{name}", added)

        change_targets(run, arguments[:1], change)

    return model


def _check_has_own_build(target: Declared) -> None:
    if target.type == "INTERFACE_LIBRARY" or target.is_surely_imported:
        kind = "imported" if target.imported else "an interface library"
        message = f"{target.name} is {kind}, so it can only be given INTERFACE requirements"
        raise Refused(message, detail="write INTERFACE as the scope")


def _add_file_set(run: Run, target: Declared, own: bool, shared: bool, items: list[str]) -> None:
    groups = keywords(items, ("FILE_SET", "TYPE", "BASE_DIRS", "FILES"))
    run.extend(target.properties, "SOURCES", possibly(";".join(_folders(run, groups.get("FILES", [])))))
    if "CXX_MODULES" in items[:4]:
        if (
            not any(name.startswith("CMAKE_EXPERIMENTAL_CXX_MODULE") for name, _ in run.visible())
            and not run.unread_files
        ):
            require(run, "3.28", "a file set of CXX_MODULES")
        if own and items.count("FILE_SET") == 1:
            run.extend(target.properties, MODULES, ";".join(groups.get("FILES", [])))
    else:
        folders = ";".join(f"$<BUILD_INTERFACE:{each}>" for each in _folders(run, groups.get("BASE_DIRS", ["."])))
        for prefix in [""] * own + ["INTERFACE_"] * shared:
            run.extend(target.properties, f"{prefix}INCLUDE_DIRECTORIES", folders)


def _sources(run: Run, items: list[str]) -> list[str]:
    return _folders(run, items) if run.policy(76) else items


def _check_features(items: list[str]) -> None:
    for item in items if all_known(items) else ():
        if level := re.fullmatch(r"(?:-?std=)?(?:c|gnu)(\+\+|xx|pp)?_?(\d\d)", item):
            meant = f"{'cxx' if level[1] else 'c'}_std_{level[2]}"
            raise Refused(f"{item} is not the name of a compile feature", detail=f"write {meant}")


def _headers(run: Run, items: list[str]) -> list[str]:
    """A plain name is a path from the current source folder."""
    is_list = all_known(items) and "REUSE_FROM" not in items
    return [run.in_source(item) if is_list and item[0] not in '<"$' else item for item in items]


command("target_sources")(_target_command("SOURCES", _sources))
command("target_compile_definitions")(_target_command("COMPILE_DEFINITIONS", _definitions))
command("target_compile_options")(_target_command("COMPILE_OPTIONS", _as_given))
command("target_compile_features")(_target_command("COMPILE_FEATURES", _as_given))
command("target_include_directories")(_target_command("INCLUDE_DIRECTORIES", _include_folders))
command("target_link_options", since="3.13")(_target_command("LINK_OPTIONS", _as_given))
command("target_link_directories", since="3.13")(_target_command("LINK_DIRECTORIES", _folders))
command("target_precompile_headers", since="3.16")(_target_command("PRECOMPILE_HEADERS", _headers))


def _libraries(items: list[str]) -> list[str]:
    """Turns `debug x` and `optimized x` into generator expressions."""
    result, condition, certain = [], "", True
    for item in items:
        if bare(item) in ("debug", "optimized", "general"):
            condition = {"debug": "$<CONFIG:DEBUG>", "optimized": "$<NOT:$<CONFIG:DEBUG>>"}.get(bare(item), "")
            certain = known(item)
            continue
        if not certain:
            item = possibly(item)
        elif condition:
            item = f"$<{condition}:{item}>"
        result.append(item)
        condition, certain = "", True
    return result


def _note_linked_variables(run: Run, target: str | None = None) -> None:
    if run.failed_queries and not run.doubt:
        run.linked_variables.update((note.name, target) for note in run.reads if note.name)


def _for_all_targets(run: Run, items: list[str]) -> list[str]:
    _note_linked_variables(run)
    return _libraries(items)


@command("target_link_libraries")
def target_link_libraries(run: Run, arguments: list[str]) -> None:
    def change(target: Declared) -> None:
        _note_linked_variables(run, target.name)
        _check_signature(run, target, arguments[1:])
        target.is_linked_from_elsewhere |= target.directory is not run.directory
        for own, shared, items in _sections(arguments[1:]):
            libraries = _libraries(items)
            if own:
                is_scoped = arguments[1:2] in (["PUBLIC"], ["PRIVATE"])
                if libraries and all_known(arguments) and (is_scoped or not target.imported):
                    _check_has_own_build(target)
                _check_directory(run, target, libraries)
                _check_linkable(run, target, libraries)
                run.extend(target.properties, "LINK_LIBRARIES", ";".join(libraries))
            if not shared and re.search("STATIC|OBJECT", target.type):  # whoever links an archive links these too
                libraries = [_link_only(each, known(target.type)) for each in libraries]
            elif not shared:
                continue
            run.extend(target.properties, "INTERFACE_LINK_LIBRARIES", ";".join(libraries))

    change_targets(run, arguments[:1], change)


def _check_signature(run: Run, target: Declared, items: list[str]) -> None:
    """All the calls for one target must name a scope, or none of them."""
    if not any(known(each) and each not in _SCOPES for each in items) or not known(items[0]) or "LINK_" in items[0]:
        return
    signature = "keyword" if items[0] in _SCOPES else "plain"
    earlier = target.properties.value(SIGNATURE)
    if earlier and known(earlier) and earlier != signature and run.policy(23) and not run.doubt and not run.failed:
        message = f"target_link_libraries({target.name}) is called both with and without a keyword, such as PRIVATE"
        run.reject("link-signatures", message, target.name)
    run.assign(target.properties, SIGNATURE, signature)


def _check_directory(run: Run, target: Declared, libraries: list[str]) -> None:
    is_foreign = target.directory is not run.directory and not target.imported and known(target.type)
    if is_foreign and any(map(known, libraries)) and not run.failed and run.policy_is_old(79):
        message = f"{target.name} is made in another directory, and under this policy version is linked only there"
        raise Refused(message, "policy-unset", "CMP0079", "3.13")


def _check_linkable(run: Run, target: Declared, libraries: list[str]) -> None:
    for name in filter(known, libraries) if not (run.doubt or run.failed or run.unread_code) else ():
        other = run.find_target(name)
        is_program = other and other.type == "EXECUTABLE" and not other.properties.find("ENABLE_EXPORTS")
        if other and other.type == "UTILITY":
            message = f"{target.name} links to {name}, which is a custom target or an external project"
            advice = f"link the library file that it makes, and write add_dependencies({target.name} {name})"
            run.reject("command", message, name, advice)
        elif other and not other.imported and (is_program or other.type == "MODULE_LIBRARY"):
            kind = "program" if is_program else "module"
            run.reject("not-linkable", f"{target.name} links to {name}, which is a {kind}", name, kind)


def _link_only(item: str, certain: bool) -> str:
    wrapped = f"$<LINK_ONLY:{item.lstrip(POSSIBLE)}>"
    return wrapped if certain and not item.startswith(POSSIBLE) else POSSIBLE + wrapped


def _directory_command(name: str, convert: Convert) -> Command:
    def model(run: Run, arguments: list[str]) -> None:
        options = {each for each in arguments if each in ("SYSTEM", "BEFORE", "AFTER")}
        items = split_around_expressions(";".join(each for each in arguments if each not in options))
        front = "BEFORE" in options or (
            name.endswith("DIRECTORIES") and "AFTER" not in options and is_on(run.get(f"CMAKE_{name}_BEFORE"))
        )
        converted = list(convert(run, [item for item in items if item]))
        added = ";".join(converted[::-1] if front and name == "INCLUDE_DIRECTORIES" else converted)
        tables = [run.directory.properties]
        if name == "INCLUDE_DIRECTORIES":  # the only one that also reaches the targets made before it
            tables += [target.properties for target in run.directory.targets if target.type]
        for table in tables:
            run.extend(table, name, added, front)
            if "SYSTEM" in options:
                run.extend(table, f"SYSTEM_{name}", added)

    return model


command("include_directories")(_directory_command("INCLUDE_DIRECTORIES", _include_folders))
command("link_directories")(_directory_command("LINK_DIRECTORIES", _folders))
command("link_libraries")(_directory_command("LINK_LIBRARIES", _for_all_targets))
command("add_compile_options")(_directory_command("COMPILE_OPTIONS", _as_given))
command("add_compile_definitions", since="3.12")(_directory_command("COMPILE_DEFINITIONS", _definitions))
command("add_link_options", since="3.13")(_directory_command("LINK_OPTIONS", _as_given))


@command("add_definitions")
def add_definitions(run: Run, arguments: list[str]) -> None:
    for argument in arguments:
        for item in [argument] if known(argument) else split(argument):
            if _DEFINITION.fullmatch(item.lstrip(POSSIBLE)):
                run.extend(run.directory.properties, "COMPILE_DEFINITIONS", re.sub("[-/]D", "", item, count=1))
            else:
                run.extend(run.directory.properties, "DEFINITIONS", item)


@command("remove_definitions")
def remove_definitions(run: Run, arguments: list[str]) -> None:
    properties = run.directory.properties
    for name, prefix in (("COMPILE_DEFINITIONS", "-D"), ("DEFINITIONS", "")):
        kept = [each for each in split(run.read(properties, name) or "") if prefix + bare(each) not in arguments]
        run.assign(properties, name, possibly(";".join(kept)) if OPAQUE in "".join(arguments) else ";".join(kept))
