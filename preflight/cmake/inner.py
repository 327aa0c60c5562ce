"""The configure that an external project starts during the build, where nothing can change its outcome before."""

from __future__ import annotations

import os
import re

from preflight.cmake.arguments import first
from preflight.cmake.run import Run
from preflight.cmake.values import all_known, items_of, known
from preflight.host.files import is_within
from preflight.model import Build, InnerBuild, Supplier, Target

_PLAIN = (
    r"(?:SOURCE|BINARY|INSTALL)_DIR|SOURCE_SUBDIR|PREFIX|CMAKE_(?:CACHE_)?ARGS|(?:BUILD|INSTALL)_BYPRODUCTS|BUILD_ALWAYS"
    r"|(?:INSTALL|TEST)_COMMAND|(?:LOG|USES_TERMINAL)_\w+|EXCLUDE_FROM_ALL|"
)
# Only where the results go. Any other path in the build folder may be for something that is made first.
_OUTPUT = r"-DCMAKE_(?:INSTALL_PREFIX|\w+_OUTPUT_DIRECTORY)(?::\w+)?="


def planned(run: Run, name: str, groups: dict[str, list[str]], folders: dict[str, str]) -> InnerBuild | None:
    if not all(re.fullmatch(_PLAIN, key) for key in groups) or run.multi_configuration or "SOURCE_DIR" not in groups:
        return None
    given = items_of([*groups.get("CMAKE_CACHE_ARGS", []), *groups.get("CMAKE_ARGS", [])])
    given = [each.replace("<INSTALL_DIR>", folders["INSTALL_DIR"]) for each in given]
    source = run.in_source(f"{folders['SOURCE_DIR']}/{first(groups, 'SOURCE_SUBDIR', '.')}")
    generator, binary = run.text("CMAKE_GENERATOR"), folders["BINARY_DIR"]
    if not all_known([*given, source, binary, generator]) or not known(stamps := folders["STAMP_DIR"]):
        return None
    is_odd = (
        not each.startswith("-D") or "<" in each or (run.top.binary in each and not re.match(_OUTPUT, each))
        for each in given
    )
    if any(is_odd) or run.host.exists(f"{stamps}/{name}-configure") or not run.host.is_file(f"{source}/CMakeLists.txt"):
        return None
    command = (run.command.program, "-S", source, "-B", binary, "-G", generator, *given)
    has_own_commands = any(groups.get("INSTALL_COMMAND", []) + groups.get("TEST_COMMAND", []))
    return InnerBuild(name, command, source, binary, run.place, has_own_commands=has_own_commands)


def certain(run: Run, build: Build) -> list[InnerBuild]:
    """Those that are built, wait for nothing, and whose sources nothing else writes."""
    built = {each.name: each for each in build.targets if each.built is not False}
    plans = (each.inner for each in run.targets.values() if each.inner and len(each.steps) == 1)
    plans = (each for each in plans if each.name in built and _is_undisturbed(run, build, each, built[each.name]))
    return [_surrounded(run, build, each, built[each.name]) for each in plans]


def _surrounded(run: Run, build: Build, inner: InnerBuild, target: Target) -> InnerBuild:
    supplied = _made_around(run, build, target)
    items = (item for each in build.targets if each.built and each.link for item in each.link.items)
    # A step that names no file may write anywhere, and is taken for one that writes in the build folder.
    own = [each.path for each in build.suppliers if each.target is target and run.top.binary not in supplied]
    linked = [
        word
        for word in (each.word for each in items if each.word.certain and not each.target)
        if word.text.endswith((".a", ".so")) and any(is_within(word.text, each) for each in own)
        if not any(_may_lead_to(os.path.normpath(word.text), each) for each in supplied)
        and not run.host.exists(word.text)
    ]
    return inner._replace(supplied=supplied, linked=() if inner.has_own_commands else tuple(linked))


def _may_lead_to(library: str, supplied: str) -> bool:
    """What is made beside the library's folder may be a link to that, as lib64 often is."""
    is_beside = os.path.dirname(supplied) == os.path.dirname(os.path.dirname(library))
    return is_within(library, supplied) or (is_beside and os.path.basename(supplied).startswith("lib"))


def _made_around(run: Run, build: Build, target: Target) -> tuple[str, ...]:
    """What the outer configure and the other targets may have made when it starts."""
    others = [each for each in build.targets if each is not target]
    made = [each.path for each in build.suppliers if each.target is not target]
    made += filter(None, (each.output for each in others))
    writes_undeclared = run.unread_code or run.custom_commands or any(each.steps for each in others)
    return (*made, *build.configured, run.top.binary if writes_undeclared else f"{run.top.binary}/CMakeCache.txt")


def _is_undisturbed(run: Run, build: Build, inner: InnerBuild, target: Target) -> bool:
    if not target.built or target.needs or build.environment or run.unread_files or run.command.python_environment:
        return False
    others = [each for each in (*build.suppliers, *map(Supplier, build.configured)) if each.target is not target]
    # Another step may install a package into the same prefix, which CMake searches.
    prefixes = [each.partition("=")[2] for each in inner.command if each.startswith("-DCMAKE_INSTALL_PREFIX")]
    if prefixes and any(each.target for each in others):
        return False
    inside = (is_within(each.path, inner.source) and not is_within(each.path, run.top.binary) for each in others)
    is_prepared = any(is_within(each.path, inner.folder) for each in others)
    return not (any(inside) or is_prepared or any(is_within(inner.source, each.path) for each in others))
