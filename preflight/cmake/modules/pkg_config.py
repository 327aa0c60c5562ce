"""FindPkgConfig. The real pkg-config answers."""

from __future__ import annotations

import os
import re
from functools import partial

from preflight.cmake import interpreter
from preflight.cmake.commands.targets import add_imported
from preflight.cmake.disk import tidy
from preflight.cmake.modules.standard_args import conclude
from preflight.cmake.records import Search
from preflight.cmake.run import Run
from preflight.cmake.search.files import find_library, find_program
from preflight.cmake.values import UNKNOWN_BUT_TRUE, all_known, is_off, items_of, known, shell_words, split
from preflight.errors import Unknown
from preflight.host import Output
from preflight.model import OPAQUE, Setting
from preflight.probes.queries import query

_OPTIONS = ("REQUIRED", "QUIET", "NO_CMAKE_PATH", "NO_CMAKE_ENVIRONMENT_PATH", "IMPORTED_TARGET", "GLOBAL")


def load(run: Run, name: str) -> None:
    interpreter.invoke(run, "include", ["FindPackageHandleStandardArgs"])
    program = run.get("PKG_CONFIG_EXECUTABLE") or run.getenv("PKG_CONFIG")
    if not program or program.endswith("NOTFOUND"):
        program = find_program(run, ["pkg-config", *["pkgconf"] * (run.version >= "3.29")])
    run.set_cache("PKG_CONFIG_EXECUTABLE", program or "PKG_CONFIG_EXECUTABLE-NOTFOUND", "FILEPATH")
    run.set("PKG_CONFIG_VERSION_STRING", OPAQUE)
    failure = None if program else Search("program", "pkg-config", run.place, False, "PKG_CONFIG_EXECUTABLE")
    conclude(run, "PkgConfig", failure, certain=known(program or ""))
    run.set("PKG_CONFIG_FOUND", run.get("PkgConfig_FOUND"))
    run.define("pkg_check_modules", partial(_check, any_one=False))
    run.define("pkg_search_module", partial(_check, any_one=True))
    run.define("pkg_get_variable", _get_variable)


def _get_variable(run: Run, arguments: list[str]) -> None:
    if len(arguments) != 3:
        raise Unknown("it defines variables of its own")
    try:
        value = ";".join(shell_words(_ask(run, [], f"--variable={arguments[2]}", arguments[1]).stdout))
    except Unknown:
        value = OPAQUE
    run.set(arguments[0], value)


def _ask(run: Run, options: list[str], *arguments: str) -> Output:
    program = run.text("PKG_CONFIG_EXECUTABLE")
    prefixes = []
    switch = run.get("PKG_CONFIG_USE_CMAKE_PREFIX_PATH")
    if run.policy(51) if switch is None else not is_off(switch):
        for name in ("CMAKE_PREFIX_PATH", "CMAKE_FRAMEWORK_PATH", "CMAKE_APPBUNDLE_PATH"):
            prefixes += split(run.text(name)) * ("NO_CMAKE_PATH" not in options)
            prefixes += run.text_of_environment(name).split(":") * ("NO_CMAKE_ENVIRONMENT_PATH" not in options)
    given = run.text_of_environment("PKG_CONFIG_PATH")
    inputs = [program, given, *arguments, *prefixes, switch if switch and any(prefixes) else ""]
    if not all_known(inputs) or run.get("PKG_CONFIG_ARGN") or run.packages_may_appear:
        raise Unknown("pkg-config's path is not known")
    below = (f"lib/{run.text('CMAKE_LIBRARY_ARCHITECTURE')}", "lib64", "lib", "share")
    added = [
        path
        for prefix in filter(None, prefixes)
        for each in below
        if run.disk.kind(path := run.in_source(f"{prefix}/{each}/pkgconfig"))
    ]
    folders = [each for each in f"{given}:{run.text_of_environment('PKG_CONFIG_LIBDIR')}".split(":") if each]
    if not all(each.startswith("/") for each in folders):
        raise Unknown("a folder of pkg-config's path is relative")
    made = (os.path.dirname(each) for each in run.disk.written if each.endswith(".pc"))
    if any(map(run.disk.may_be_supplied, (*folders, *added))) or not {*map(tidy, folders), *added}.isdisjoint(made):
        raise Unknown("configuring may write the module")
    host = run.tools().with_environment({"PKG_CONFIG_PATH": ":".join(filter(None, [given, *added]))} if added else {})
    if run.version >= "3.22":
        host = host.with_environment({"PKG_CONFIG_ALLOW_SYSTEM_LIBS": "1"})
    if _keeps_system_includes(run):
        host = host.with_environment({"PKG_CONFIG_ALLOW_SYSTEM_CFLAGS": "1"})
    return query(host, host.which(program) or program, arguments)


def _keeps_system_includes(run: Run) -> bool:
    module = f"{run.text('CMAKE_ROOT')}/Modules/FindPkgConfig.cmake"
    return run.version >= "3.26" and "PKG_CONFIG_ALLOW_SYSTEM_CFLAGS" in (run.disk.text(module) or "")


def _set(run: Run, name: str, value: str) -> None:
    """A result is a cache entry, and the module drops a plain variable that would hide it."""
    run.set_cache(name, value)
    if run.scope.find(name):
        run.set(name, None)


def _check(run: Run, arguments: list[str], any_one: bool) -> None:
    prefix, words = arguments[0], items_of(arguments[1:])
    options = [each for each in words if each in _OPTIONS]
    wanted = [re.sub(r"\s*([<>]=?|=)\s*", r" \1 ", each).strip() for each in words if each not in _OPTIONS]
    checked, asked = f"__pkg_config_checked_{prefix}", f"__pkg_config_arguments_{prefix}"
    is_as_before = any_one or split(run.cache.value(asked) or "") == words
    if run.get(f"{prefix}_FOUND") == "1" and run.cache.get(checked) and is_as_before:
        _add_target(run, prefix, options)
        return
    run.set_cache(checked, "1")
    try:
        present = [each for each in wanted if _ask(run, options, "--exists", each).status == 0]
        absent = [] if any_one and present else [each for each in wanted if each not in present]
        if not absent:
            with run.at(run.site):  # a library is often named like its module, and still comes from pkg-config
                _publish(run, prefix, options, [each.split()[0] for each in (present[:1] if any_one else present)])
            if not any_one:
                run.set_cache(asked, ";".join(words))
            return
        if "REQUIRED" in options and not any_one and (loose := _loose_bound(wanted, absent)):
            message = f"pkg_check_modules() takes each word of `{' '.join(loose)}` for a module"
            run.reject("command", message, detail=f"write it without blanks, as {''.join(loose)}")
            absent = [each for each in absent if each not in loose[1:]]
        for module in absent[: 1 if any_one else None]:
            name, _, bound = module.partition(" ")
            failure = Search("module", name, run.place, "REQUIRED" in options, f"{prefix}_FOUND", bound)
            complaint = _ask(run, options, "--exists", "--print-errors", name).stderr if failure.required else ""
            if old := re.search(
                r"Package dependency requirement '([^']+)' could|'[^']+' requires '([^']+)' but", complaint
            ):
                failure.reason = f"{name}.pc requires {old[1] or old[2]}, and the installed one is of another version"
            elif bound and (version := _ask(run, options, "--modversion", name).stdout.strip()):
                failure.refused = [(_ask(run, options, "--variable=pcfiledir", name).stdout.strip(), version)]
            elif lacked := re.search(r"Package '([^']+)', required by '([^']+)', not found", complaint):
                failure.reason = f"{lacked[2]}.pc requires {lacked[1]}, which is absent" if lacked[1] != name else ""
                failure.lacks = [Search("module", lacked[1], run.place, False)]
            run.note_failure(failure)
        if "REQUIRED" not in options:
            for key in ("FOUND", "VERSION", "PREFIX", "INCLUDEDIR", "LIBDIR", "MODULE_NAME", "CFLAGS", "CFLAGS_OTHER"):
                _set(run, f"{prefix}_{key}", "")
            run.blur(
                re.escape(prefix) + r"_(?:[\w.+-]+_(?:VERSION|PREFIX|INCLUDEDIR|LIBDIR)|STATIC_\w+|LIBS\w*)",
                existing=False,
            )
            return
    except Unknown:
        pass
    run.blur(re.escape(prefix) + r"_(?:\w+_)?(?:FOUND|VERSION|PREFIX|\w*(?:DIRS?|LIBRARIES|FLAGS\w*|MODULE_NAME))")
    _set(run, f"{prefix}_FOUND", UNKNOWN_BUT_TRUE if "REQUIRED" in options else OPAQUE)
    run.hidden_targets.append(re.escape(f"PkgConfig::{prefix}"))


def _loose_bound(wanted: list[str], absent: list[str]) -> tuple[str, ...] | None:
    """A module, an operator and a version that were given as three arguments."""
    triples = zip(wanted, wanted[1:], wanted[2:], strict=False)
    return next((each for each in triples if re.fullmatch("[<>]=?|=", each[1]) and each[2] in absent), None)


def _lists(run: Run, options: list[str], asked: list[str]) -> dict[str, list[str]]:
    compile_flags, link_flags = (shell_words(_ask(run, options, x, *asked).stdout) for x in ("--cflags", "--libs"))

    def having(flags: list[str], start: str) -> list[str]:
        return [each[2:] for each in flags if each.startswith(start)]

    as_folders = compile_flags
    if run.version >= "3.18":  # it takes -isystem for -I
        as_folders = split(re.sub("(?<![^;])-isystem;?", "-I", ";".join(compile_flags)))
    return {
        "CFLAGS": compile_flags,
        "INCLUDE_DIRS": having(as_folders, "-I"),
        "CFLAGS_OTHER": [each for each in as_folders if not each.startswith("-I")],
        "LDFLAGS": link_flags,
        "LIBRARIES": having(link_flags, "-l"),
        "LIBRARY_DIRS": having(link_flags, "-L"),
        "LDFLAGS_OTHER": [each for each in link_flags if not each.startswith(("-l", "-L"))],
    }


def _publish(run: Run, prefix: str, options: list[str], names: list[str]) -> None:
    lists = _lists(run, options, names)
    if any(f"{prefix}_STATIC_" in text for _, text in run.parsed):  # these cost two more processes
        lists |= {f"STATIC_{key}": items for key, items in _lists(run, options, ["--static", *names]).items()}
    for key in ("PREFIX", "INCLUDEDIR", "LIBDIR", "MODULE_NAME"):  # a failed search has left these empty
        if run.cache.get(f"{prefix}_{key}"):
            _set(run, f"{prefix}_{key}", OPAQUE)
    run.blur(
        re.escape(prefix) + r"_(?:STATIC_\w+|[\w.+-]*(?:PREFIX|INCLUDEDIR|LIBDIR|VERSION|MODULE_NAME))", existing=False
    )
    run.blur(re.escape(f"pkgcfg_lib_{prefix}_") + ".*", existing=False)
    for key, items in lists.items():
        _set(run, f"{prefix}_{key}", ";".join(items))
    _set(run, f"{prefix}_FOUND", "1")
    if len(names) == 1:
        version = _ask(run, options, "--modversion", names[0]).stdout.strip()
        _set(run, f"{prefix}_VERSION", version)
        for key in ("PREFIX", "INCLUDEDIR", "LIBDIR"):  # each costs a process, and find modules take them as hints
            if any(f"{prefix}_{key}}}" in text for _, text in run.parsed):
                _set(run, f"{prefix}_{key}", _ask(run, options, f"--variable={key.lower()}", *names).stdout.strip())
        if not run.doubt:
            run.packages[names[0]] = Setting(names[0], version, run.place)
    _add_target(run, prefix, options)


def _add_target(run: Run, prefix: str, options: list[str]) -> None:
    folders = [each for each in split(run.text(f"{prefix}_LIBRARY_DIRS")) if known(each)]
    libraries = ";".join(find_library(run, [name], folders) or name for name in split(run.text(f"{prefix}_LIBRARIES")))
    run.set(f"{prefix}_LINK_LIBRARIES", libraries or None)
    if "IMPORTED_TARGET" in options:
        add_imported(
            run,
            f"PkgConfig::{prefix}",
            everywhere="GLOBAL" in options,
            INTERFACE_INCLUDE_DIRECTORIES=run.text(f"{prefix}_INCLUDE_DIRS"),
            INTERFACE_LINK_LIBRARIES=libraries,
            INTERFACE_LINK_OPTIONS=run.text(f"{prefix}_LDFLAGS_OTHER"),
            INTERFACE_COMPILE_OPTIONS=run.text(f"{prefix}_CFLAGS_OTHER"),
        )
