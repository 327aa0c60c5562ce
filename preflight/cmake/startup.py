"""What CMake does before it reads the first file: the cache, the generator and its own variables."""

from __future__ import annotations

import contextlib
import fnmatch
import os

from preflight.cmake import cache, interpreter, stale
from preflight.cmake.history import Note
from preflight.cmake.records import Ignored, Search
from preflight.cmake.run import Run
from preflight.cmake.search.files import find_program
from preflight.cmake.values import known
from preflight.errors import Unknown
from preflight.invocation.cmake import InitialCache, Removal
from preflight.invocation.cmake_cache import Definition, read_cache
from preflight.model import OPAQUE, Origin, Setting, Word
from preflight.probes import cmake

# The first CMake that reads each format of the presets file.
_PRESET_FORMATS = ("3.19", "3.20", "3.21", "3.23", "3.24", "3.25", "3.27", "3.28", "3.30", "3.31", "4.3", "4.4")
_USUAL_OPTIONS = ("-W", "-L", "--trace", "--debug", "--log", "--no-warn", "--warn", "--check", "--graphviz", "--prof")
_MEANT = {
    "--prefix": "-DCMAKE_INSTALL_PREFIX={}",
    "--config": "-DCMAKE_BUILD_TYPE sets the configuration here; --config belongs to cmake --build",
    **dict.fromkeys(("-j", "--parallel", "--target", "--verbose"), "give it to cmake --build instead"),
}
_BUILD_TOOLS = {"Unix Makefiles": ["gmake", "make", "smake"], "Ninja": ["ninja-build", "ninja", "samu"]}
_FROM_ENVIRONMENT = {
    "CMAKE_TOOLCHAIN_FILE": "3.21", "CMAKE_POLICY_VERSION_MINIMUM": "4.0", "CMAKE_C_COMPILER_LAUNCHER": "3.17",
    "CMAKE_CXX_COMPILER_LAUNCHER": "3.17", "CMAKE_CUDA_COMPILER_LAUNCHER": "3.17",
    "CMAKE_C_LINKER_LAUNCHER": "3.21", "CMAKE_CXX_LINKER_LAUNCHER": "3.21",
}  # fmt: skip


def start(run: Run, tool: cmake.Identity) -> None:
    command = run.command
    _set_builtins(run, tool)
    for name, word in command.environment.items():
        if word:
            run.store(run.environment, name, (word.text, Note(name, word.text, word.origin)))
    for number, origin in command.preset_formats:
        needed = _PRESET_FORMATS[number - 1] if 0 < number <= len(_PRESET_FORMATS) else None
        if needed and run.version < needed:
            message = f"a presets file of version {number} needs CMake {needed} or newer, and this is {run.version}"
            run.reject("cmake-too-old", message, needed, str(run.version), origin)
    _follow_backend(run)
    _check_options(run, tool)
    earlier = {} if command.fresh else dict(command.real_cache) or read_cache(run.host, command.folder)
    if command.action == "build":
        run.reconfigures = stale.must_configure(run)
        stale.check_folder(run, earlier)
    elif run.host.is_file(command.folder):
        message = f"the build folder {command.folder} is a file"
        run.reject("argument", message, command.folder, "give -B another folder", Origin("argument", name="-B"))
    _check_cache_fits(run, earlier)
    steps = _steps_that_count(run, earlier)
    for definition in earlier.values():
        cache.define(run, definition)
    for folder in (command.source, command.folder):
        if run.host.is_file(f"{folder}/PreLoad.cmake"):
            _apply(run, InitialCache(f"{folder}/PreLoad.cmake"))
    for step in steps:
        _apply(run, step)
    for name, since in _FROM_ENVIRONMENT.items():
        if not earlier and run.version >= since and name not in run.cache and (value := run.getenv(name)):
            cache.define(run, Definition(name, "STRING", value, Origin("environment", name=name)))
    _choose_generator(run, tool)


def _check_options(run: Run, tool: cmake.Identity) -> None:
    is_plain = tool.program and run.command.fetched_versions is None and not run.command.real_cache
    for word in run.command.other_options if is_plain else ():
        name, equals, value = word.partition("=")
        with contextlib.suppress(Unknown):
            if not name.startswith(_USUAL_OPTIONS) and cmake.refuses_option(
                run.host, tool.program, name + "=x" * bool(equals)
            ):
                advice = _MEANT.get(name.rstrip("0123456789"), "remove it; `cmake --help` lists the options")
                message = f"CMake {run.version} has no option {name}"
                run.reject("argument", message, word, advice.format(value), Origin("argument", name=word))


def _follow_backend(run: Run) -> None:
    """What a Python build backend does before it starts CMake."""
    command, environment = run.command, run.command.python_environment
    run.packages_may_appear = environment is not None and environment.may_hold_anything
    for path in command.generated:
        run.disk.write(path, OPAQUE)
    for folder in command.made_folders:
        run.disk.make_folder(folder)
    if command.fetched_versions is not None:
        for part in ("", "MAJOR_", "MINOR_", "PATCH_"):
            run.builtin(f"CMAKE_{part}VERSION", OPAQUE)
    elif not run.version.satisfies(command.accepted_versions, exactly=True):
        message = f"the backend needs CMake {command.accepted_versions}, and this is {run.version}"
        run.reject("cmake-too-old", message, command.accepted_versions, str(run.version))


def _set_builtins(run: Run, tool: cmake.Identity) -> None:
    command, system = run.command, run.host.platform.system
    parts = dict(zip(("MAJOR", "MINOR", "PATCH", "TWEAK"), map(str, (*tool.version.parts, 0, 0)), strict=False))
    folder = os.path.dirname(tool.program) or OPAQUE
    values = {
        "VERSION": str(tool.version),
        **{f"{key}_VERSION": value for key, value in parts.items()},
        **{
            f"{key}COMMAND": f"{folder}/{name}"
            for key, name in (("", "cmake"), ("CTEST_", "ctest"), ("CPACK_", "cpack"))
        },
        "ROOT": tool.root or OPAQUE,
        **dict.fromkeys(("SOURCE_DIR", "CURRENT_SOURCE_DIR", "HOME_DIRECTORY"), command.source),
        **dict.fromkeys(("BINARY_DIR", "CURRENT_BINARY_DIR"), command.folder),
        "FILES_DIRECTORY": "/CMakeFiles",
        "HOST_SYSTEM_NAME": system,
    }
    switches = {
        "Linux": ["UNIX", *["LINUX"] * (tool.version >= "3.25")],
        "Darwin": ["UNIX", "APPLE"],
        "Windows": ["WIN32"],
    }
    for switch in switches.get(system, ["UNIX"]):
        values[f"HOST_{switch}"] = "1"
        run.builtin(switch, "1")
    if tool.version >= "3.24":
        values["FIND_PACKAGE_REDIRECTS_DIR"] = f"{command.folder}/CMakeFiles/pkgRedirects"
    for name, value in values.items():
        run.builtin(f"CMAKE_{name}", value)
    run.disk.make_folder(f"{command.folder}/CMakeFiles")
    for name, value in {"CMAKE_ROLE": "PROJECT", "IN_TRY_COMPILE": "0"}.items():
        run.assign(run.properties, name, value)


def _check_cache_fits(run: Run, earlier: dict[str, Definition]) -> None:
    command, real = run.command, run.host.real
    if command.action == "build" and not earlier:
        message = f"{command.folder} has no CMakeCache.txt: it was never configured"
        run.reject("not-configured", message, command.folder, at=Origin("argument", name="--build"))
    for name, folder in (("CMAKE_HOME_DIRECTORY", command.source), ("CMAKE_CACHEFILE_DIR", command.folder)):
        entry = earlier.get(name)
        if entry and real(entry.value) != real(folder) and command.action == "configure":
            run.reject(
                "cache-mismatch", f"CMakeCache.txt was made for {entry.value}, not for {folder}", at=entry.origin
            )
            earlier.clear()
    entry = earlier.get("CMAKE_GENERATOR")
    if entry and command.generator and command.generator.text.rpartition(" - ")[2] != entry.value:
        message = f"CMakeCache.txt was made for the generator {entry.value}, not for {command.generator.text}"
        run.reject("cache-mismatch", message, at=entry.origin)
        earlier.clear()


def _steps_that_count(run: Run, earlier: dict[str, Definition]) -> list[Definition | Removal | InitialCache]:
    """Naming another compiler makes CMake drop the cache, and with it every other -D of this command."""
    given = run.command.definitions
    compilers = [each for each in given if fnmatch.fnmatch(each.name, "CMAKE_*_COMPILER") and "HOST" not in each.name]
    changed = [
        each for each in compilers
        if each.name in earlier and "CMAKE_PLATFORM_INFO_INITIALIZED" in earlier
        and earlier[each.name].value not in (each.value, run.host.which(each.value.partition(";")[0]))
    ]  # fmt: skip
    if not changed:
        return run.command.steps
    if lost := [each for each in given if each not in compilers]:
        names = Setting(
            ", ".join(each.name for each in lost), earlier[changed[0].name].value, earlier[changed[0].name].origin
        )
        run.ignored.append(
            Ignored("cache-is-dropped", Setting(changed[0].name, changed[0].value, changed[0].origin), names)
        )
    generator = earlier.get("CMAKE_GENERATOR")
    earlier.clear()
    return [*filter(None, [generator]), *changed]


def _apply(run: Run, step: Definition | Removal | InitialCache) -> None:
    if isinstance(step, Definition):
        cache.define(run, step)
    elif isinstance(step, Removal):
        for name in [name for name in run.cache if fnmatch.fnmatchcase(name, step.pattern)]:
            del run.cache[name]
    elif run.host.kind(step.path) in (None, "folder"):
        run.reject(
            "missing-file",
            f"-C needs {step.path}, which does not exist",
            step.path,
            "-C",
            Origin("argument", name="-C"),
        )
    else:
        outer, run.scope = run.scope, run.new_scope(run.scope)
        try:
            interpreter.run_file(run, step.path)
        finally:
            run.scope = outer
        run.options.clear()


def _choose_generator(run: Run, tool: cmake.Identity) -> None:
    command = run.command
    named = command.generator or (
        None if run.cache.get("CMAKE_GENERATOR") else _from_environment(run, "CMAKE_GENERATOR")
    )
    usual = OPAQUE if run.host.platform.system == "Windows" else "Unix Makefiles"
    name = named.text.rpartition(" - ")[2] if named else run.cache.value("CMAKE_GENERATOR") or usual
    if named and name not in _BUILD_TOOLS and tool.program:
        try:
            if name not in (offered := cmake.generators(run.host, tool.program)):
                run.reject("generator", f"this CMake has no generator {name}", name, ", ".join(offered), named.origin)
        except Unknown:
            pass
    for kind, word in (("platform", command.platform), ("toolset", command.toolset)):
        if word and word.text and name.removesuffix(" Multi-Config") in _BUILD_TOOLS:
            run.reject(
                "platform", f"the generator {name} takes no {kind}, and gets {word.text}", word.text, at=word.origin
            )
    run.multi_configuration = name.startswith(("Visual Studio", "Xcode", "Ninja Multi-Config", OPAQUE))
    run.builtin("CMAKE_GENERATOR", name)
    run.builtin(
        "CMAKE_GENERATOR_PLATFORM", command.platform.text if command.platform else run.text("CMAKE_GENERATOR_PLATFORM")
    )
    for key in ("GENERATOR_TOOLSET", "GENERATOR_INSTANCE", "EXTRA_GENERATOR"):
        run.cache_default(f"CMAKE_{key}", OPAQUE if run.multi_configuration else "", "INTERNAL")
    run.builtin("CMAKE_CFG_INTDIR", OPAQUE if run.multi_configuration else ".")
    run.assign(
        run.properties, "GENERATOR_IS_MULTI_CONFIG", str(int(run.multi_configuration)) if known(name) else OPAQUE
    )
    if run.multi_configuration:
        usual_types = (
            "Debug;Release;RelWithDebInfo" if name.startswith("Ninja") else "Debug;Release;MinSizeRel;RelWithDebInfo"
        )
        run.cache_default(
            "CMAKE_CONFIGURATION_TYPES", run.text_of_environment("CMAKE_CONFIGURATION_TYPES") or usual_types
        )


def _from_environment(run: Run, name: str) -> Word | None:
    value = run.getenv(name)
    return Word(value, Origin("environment", name=name)) if value and known(value) else None


def check_build_tool(run: Run) -> None:
    """It is looked for once the toolchain file has been read."""
    names = _BUILD_TOOLS.get(run.text("CMAKE_GENERATOR").removesuffix(" Multi-Config"))
    given = run.setting("CMAKE_MAKE_PROGRAM")
    if given and given.value and not given.value.endswith("NOTFOUND"):
        if names and not run.tools().which(given.value):
            reason = f"CMAKE_MAKE_PROGRAM is {given.value}, which is no program"
            run.note_failure(Search("program", names[1], given.origin, True, given.name, reason=reason))
    elif names and not given:
        found = find_program(run, names) or run.tools().which(names[1])
        run.set_cache("CMAKE_MAKE_PROGRAM", found or OPAQUE, "FILEPATH")
        if not found:
            origin = run.command.generator.origin if run.command.generator else Origin("default")
            run.note_failure(Search("program", names[1], origin, True, "CMAKE_MAKE_PROGRAM", looked_in=["PATH"]))
