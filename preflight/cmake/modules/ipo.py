"""CheckIPOSupported, which builds a static library and a program with link-time optimisation."""

from __future__ import annotations

import os
import re
from functools import partial

from preflight.cmake.arguments import first, keywords
from preflight.cmake.records import Toolchain
from preflight.cmake.run import Run
from preflight.cmake.values import all_known, split
from preflight.errors import Unknown
from preflight.model import OPAQUE
from preflight.probes import witness

# For each compiler its flag, and the start of the names of its ar and ranlib.
_TOOLS = {"GNU": ("-flto", "gcc"), "Clang": ("-flto=thin", "llvm")}
# Which of these reach the test project depends on the release, on a policy, and on where they were set.
_STEERING = r"-fuse-l|--ld-path|-B|-static|-stdlib|-nostd|-f(?:no-)?lto=|-Werror|-m32|--?target|-specs"
_SETTINGS = ("TOOLCHAIN_FILE", "SYSROOT", "LINKER_TYPE", "TRY_COMPILE_TARGET_TYPE", "USER_MAKE_RULES_OVERRIDE")


def load(run: Run, name: str) -> None:
    # A function keeps the policies under which it was defined.
    run.define("check_ipo_supported", partial(_check, run.policy_is_old(69)))


def _check(lacks_policy: bool, run: Run, arguments: list[str]) -> None:
    groups = keywords(arguments, ("RESULT", "OUTPUT", "LANGUAGES"))
    if lacks_policy:
        advice = "call cmake_policy(SET CMP0069 NEW) before the module is included, or ask for CMake 3.9"
        run.reject("command", "check_ipo_supported() needs the policy CMP0069", detail=advice)
    try:
        languages = groups.get("LANGUAGES") or split(run.properties.value("ENABLED_LANGUAGES") or OPAQUE)
        if not all_known(arguments) or not set(languages) <= run.toolchains.keys() & {"C", "CXX"}:
            raise Unknown("only C and C++ are tried")
        failure = next(filter(None, (_failure(run, run.toolchains[each]) for each in languages)), None)
        result = "NO" if failure else "YES"
    except Unknown:
        failure, result = None, OPAQUE
    if name := first(groups, "OUTPUT"):
        run.set(name, OPAQUE)
    if name := first(groups, "RESULT"):
        run.set(name, result)
    elif failure:
        advice = "turn link-time optimisation off, or give check_ipo_supported() a RESULT"
        run.reject("command", f"check_ipo_supported() stops, since LTO does not link here: {failure}", detail=advice)


def _failure(run: Run, toolchain: Toolchain) -> str | None:
    language, compiler = toolchain.language, toolchain.compiler.text
    flags = [run.text(f"CMAKE_{each}_FLAGS") for each in (language, "EXE_LINKER")]
    flags += map(run.text_of_environment, (f"{language}FLAGS", "LDFLAGS", "CMAKE_TOOLCHAIN_FILE"))
    is_steered = re.search(f"{_STEERING}|{OPAQUE}", " ".join(flags)) or any(run.text(f"CMAKE_{x}") for x in _SETTINGS)
    if is_steered or toolchain.id not in _TOOLS or toolchain.arguments or run.text("CMAKE_SYSTEM_NAME") != "Linux":
        raise Unknown("the test project may get flags that matter")
    flag, family = _TOOLS[toolchain.id]
    outcome = witness.links(run.tools(), compiler, language, (flag,), witness.PROGRAM)
    if not outcome.passed:
        return outcome.reason
    if not all(_has_own(run, toolchain, f"{family}-{tool}") for tool in ("ar", "ranlib")):
        raise Unknown("the archiver may be another release's")
    return None


def _has_own(run: Run, toolchain: Toolchain, tool: str) -> bool:
    """Whether the one that CMake looks for first is there, by the compiler's release or in clang's own folder."""
    path, major = toolchain.compiler.text, toolchain.version and toolchain.version.major
    beside = [f"{os.path.dirname(path)}/{tool}-{major}"]
    beside += [f"{os.path.dirname(run.host.real(path))}/{tool}"] * (toolchain.id == "Clang")
    return "-linux" not in os.path.basename(path) and any(map(run.host.is_file, beside))
