"""Languages whose compiles are not modelled. All that is checked is that CMake has them, and finds a compiler."""

from __future__ import annotations

import contextlib
import re

from preflight.cmake import modules
from preflight.cmake.records import Search
from preflight.cmake.run import Run
from preflight.cmake.search.files import find_program, search
from preflight.cmake.search.places import Scope
from preflight.cmake.values import known
from preflight.errors import Unknown
from preflight.probes import queries

# The environment variable, and the names that any release tries. The first is the one to install.
_COMPILERS = {
    "Fortran": ("FC", "gfortran ifx ifort ifc efc flang flang-new lfortran nvfortran pgfortran nagfor ftn f95 g95 "
                "pgf95 lf95 xlf95 fort gfortran-4 f90 pgf90 xlf90 epcf90 pathf95 pathf2003 pathf90 f77 g77 fort77 frt "
                "pgf77 xlf fl32 af77"),
    "ASM_NASM": ("ASM_NASM", "nasm yasm"),
    "ISPC": ("ISPC", "ispc"),
}  # fmt: skip
# The environment variable that CMake falls back on, the names that it tries, and gcc's own part.
_OBJECTIVE = {"OBJC": ("CC", "clang cc gcc", "cc1obj"), "OBJCXX": ("CXX", "clang++ c++ g++", "cc1objplus")}
_MEANT = {"C++": "CXX", "CPP": "CXX", "FORTRAN": "Fortran", "NASM": "ASM_NASM"}


def check(run: Run, language: str) -> None:
    if run.doubt or run.failed or language in ("ASM", "RC"):
        return
    with contextlib.suppress(Unknown):
        if not modules.exists(run, f"CMakeDetermine{language}Compiler.cmake"):
            _refuse(run, language)
        elif language in _COMPILERS and run.is_true("CMAKE_CROSSCOMPILING") is False and not run.multi_configuration:
            _find_compiler(run, language)
        elif language == "HIP":
            _find_rocm(run)
        elif language in _OBJECTIVE:
            _find_objective_compiler(run, language)


def _refuse(run: Run, language: str) -> None:
    if run.command.fetched_versions is None and not run.get(f"CMAKE_{language}_COMPILER_LOADED"):
        meant = _MEANT.get(language.upper(), language.upper() if language.upper() in ("C", "CXX", "CUDA") else "")
        advice = f"write {meant}" if meant else "correct the name, or put VERSION or DESCRIPTION before it"
        run.reject("command", f"CMake {run.version} has no language {language}", detail=advice)


def _find_compiler(run: Run, language: str) -> None:
    variable, (from_environment, names) = f"CMAKE_{language}_COMPILER", _COMPILERS[language]
    given = run.text(variable) or run.getenv(from_environment) or ""
    if not known(given) or run.binding(f"{variable}_INIT") or run.binding(f"{variable}_LIST"):
        return
    is_chosen = bool(given) and not given.endswith("NOTFOUND")
    tried = [given, given.replace(";", " ").split()[0]] if is_chosen else names.split()
    if not find_program(run, tried, hints=_beside_compilers(run)) and not run.tools().which(tried[-1]):
        reason = f"the project enables {language}"
        run.note_failure(Search("program", tried[0], run.place, True, variable, looked_in=["PATH"], reason=reason))


def _is_steered(run: Run, prefix: str, *environment: str) -> bool:
    """Whether anything may choose the language's compiler, or change what it finds."""
    names = (name for name, _ in run.visible() if name.startswith(prefix))
    is_set = any(re.search("COMPILER|FLAGS|PLATFORM", name) for name in names) or any(map(run.getenv, environment))
    is_plain = run.text("CMAKE_SYSTEM_NAME") == "Linux" and run.is_true("CMAKE_CROSSCOMPILING") is False
    return is_set or not is_plain or bool(run.unread_files) or run.command.python_environment is not None


def _find_rocm(run: Run) -> None:
    given = run.text("CMAKE_HIP_COMPILER") or run.getenv("HIPCXX") or ""
    if known(given) and "hipcc" in given and not run.is_true("CMAKE_PLATFORM_INFO_INITIALIZED"):
        message = f"CMake does not take the wrapper {given} as the HIP compiler"
        run.reject("command", message, detail="name ROCm's clang++ instead, or leave the choice to CMake")
    if _is_steered(run, "CMAKE_HIP_", "HIPCXX", "ROCM_PATH", "HIP_PATH") or run.host.entries_starting("/opt", "rocm"):
        return
    # A clang++ that is not the system's may be ROCm's own.
    clang = find_program(run, ["clang++"], hints=_beside_compilers(run)) or "/usr/bin/clang++"
    if not known(clang) or not run.host.real(clang).startswith(("/usr/bin/", "/usr/lib/llvm")):
        return
    if not run.tools().which("hipconfig") and not search(run, Scope("INCLUDE"), ["hip/hip_runtime.h"])[0]:
        reason = "the project enables HIP, and there is no hipconfig and no /opt/rocm"
        run.note_failure(Search("package", "ROCm", run.place, True, reason=reason))


def _find_objective_compiler(run: Run, language: str) -> None:
    """gcc compiles these only with a part that is packaged apart."""
    fallback, names, part = _OBJECTIVE[language]
    if _is_steered(run, f"CMAKE_{language}_", language, f"{language}FLAGS", "COMPILER_PATH", "GCC_EXEC_PREFIX"):
        return
    tried = [given] if (given := run.getenv(fallback)) else names.split()
    is_gnu = all(each.id == "GNU" for each in run.toolchains.values())
    driver = find_program(run, tried, only=_beside_compilers(run)) or find_program(run, tried)
    if not (is_gnu and driver and known(driver)) or run.is_true("CMAKE_PLATFORM_INFO_INITIALIZED"):
        return
    is_gcc = "Free Software Foundation" in queries.query(run.tools(), driver, ("--version",)).stdout
    if is_gcc and not run.tools().which(
        queries.query(run.tools(), driver, (f"-print-prog-name={part}",)).stdout.strip()
    ):
        message = f"the project enables {language}, and {driver} has no {part} to compile it with"
        package = "gobjc" if language == "OBJC" else "gobjc++"
        run.reject("command", message, detail=f"install {package}, or enable {language} only if(APPLE)")


def _beside_compilers(run: Run) -> list[str]:
    return [folder for each in run.toolchains.values() if (folder := each.compiler.text.rpartition("/")[0])]
