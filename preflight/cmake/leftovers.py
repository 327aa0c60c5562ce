"""Objects that another release of GCC, at the same path, has left in the build folder, and that nothing remakes."""

from __future__ import annotations

import contextlib
import math
import os
import re
from collections.abc import Iterator

from preflight.cmake.generated import Generated, text_of
from preflight.cmake.run import Run
from preflight.cmake.stale import has_changed_input
from preflight.errors import Unknown
from preflight.invocation.cmake_cache import Definition, read_cache
from preflight.model import Build, Origin, Rejection, Target
from preflight.probes import dependencies, objects

_MOST_OBJECTS = 40


def unreadable(run: Run, build: Build) -> Iterator[Rejection]:
    """Only LTO's bytecode is bound to its release."""
    if not _compiler_was_replaced(run) or not _writes_the_same_files(run) or _may_remake_more(run, build):
        return
    files = Generated(run)
    for target in (each for each in build.targets if each.built and each.link and each.name in run.targets):
        with contextlib.suppress(Unknown):
            if files.is_readable and _is_plain(target) and files.agrees(target) and _is_linked_again(run, target):
                yield from _of_another_release(run, target, files.objects(target)[:_MOST_OBJECTS])


def _compiler_was_replaced(run: Run) -> bool:
    for language, toolchain in run.toolchains.items() if run.is_true("CMAKE_PLATFORM_INFO_INITIALIZED") else ():
        record = text_of(run, f"CMakeFiles/{run.version}/CMake{language}Compiler.cmake")
        found = re.search(rf'(?s){language}_COMPILER "(.*?)".*?{language}_COMPILER_VERSION "(\d{{1,3}})', record)
        is_gcc = toolchain.id == "GNU" and found is not None and found[1] == toolchain.compiler.text
        if is_gcc and found and toolchain.version and toolchain.version.major != int(found[2]):
            return True
    return False


def _writes_the_same_files(run: Run) -> bool:
    """If a flag changes, everything is compiled again."""
    command = run.command
    may_differ = command.real_cache or (command.action == "configure" and run.project_mentions(r"ENV\{"))
    if may_differ or command.fresh:
        return False
    old = read_cache(run.host, run.top.binary)
    is_repeated = (
        isinstance(each, Definition) and each.name in old and old[each.name].value == each.value
        for each in command.steps
    )
    return all(is_repeated) and not has_changed_input(run)


def _may_remake_more(run: Run, build: Build) -> bool:
    """Than an object's own inputs call for."""
    command = run.command
    is_told = (
        {"--clean-first", "--", "clean"} & {*command.words} or command.configure_preset or run.host.getenv("MAKEFLAGS")
    )
    has_steps = any(each.steps for each in build.targets)
    return bool(is_told or has_steps or run.project_mentions(r"(?i)OBJECT_DEPENDS|PRECOMPILE"))


def _is_plain(target: Target) -> bool:
    return all(word.certain for group in target.groups for word in group.flags)


def _is_linked_again(run: Run, target: Target) -> bool:
    made = run.host.modified(target.output) if target.output else math.inf
    sources = (word.text for group in target.groups for word in group.sources if word.certain)
    return made is None or any((run.host.modified(each) or 0) > made for each in sources)


def _of_another_release(run: Run, target: Target, names: list[str]) -> Iterator[Rejection]:
    driver = run.toolchains.get(target.link.language) if target.link else None
    for name in (each for each in names if _is_kept(run, each)):
        code = objects.sample(run.host, f"{run.top.binary}/{name}")
        if not (code.only_bytecode and code.gcc_bytecode and driver and driver.id == "GNU" and driver.version):
            return
        if code.gcc_bytecode.major != driver.version.major:
            message = (
                f"{name} holds the LTO bytecode of GCC {code.gcc_bytecode.major} from an earlier build, "
                f"and {driver.compiler.text} is now GCC {driver.version.major}"
            )
            yield Rejection("stale-objects", message, Origin("cache", f"{run.top.binary}/CMakeCache.txt"), name)
            return


def _is_kept(run: Run, name: str) -> bool:
    folder, made = run.top.binary, run.host.modified(f"{run.top.binary}/{name}")
    if run.host.exists(f"{folder}/build.ninja"):
        inputs, rules = list(dependencies.ninja_inputs(run.host, folder, name)), ["build.ninja"]
        made = made if f"\t{name}\t" in text_of(run, ".ninja_log") else None
    else:
        inputs = text_of(run, f"{name}.d").replace("\\\n", " ").split()[1:]
        rules = [f"{name.partition('.dir/')[0]}.dir/{each}" for each in ("flags.make", "compiler_depend.ts")]
    paths = [os.path.normpath(os.path.join(folder, each)) for each in (*inputs, *rules)]
    touched = (f"{folder}/{name}", *paths[: len(inputs)])
    if not (made and inputs and run.disk.is_file(touched[0])) or any(map(run.disk.may_have_changed, touched)):
        return False
    return all((run.host.modified(each) or math.inf) < made for each in paths)
