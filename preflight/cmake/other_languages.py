"""Languages whose compiles are not modelled. All that is checked is that CMake has them, and finds a compiler."""

from __future__ import annotations

import contextlib

from preflight.cmake import modules
from preflight.cmake.records import Search
from preflight.cmake.run import Run
from preflight.cmake.search.files import find_program
from preflight.cmake.values import known
from preflight.errors import Unknown

# The environment variable, and the names that any release tries. The first is the one to install.
_COMPILERS = {
    "Fortran": ("FC", "gfortran ifx ifort ifc efc flang flang-new lfortran nvfortran pgfortran nagfor ftn f95 g95 "
                "pgf95 lf95 xlf95 fort gfortran-4 f90 pgf90 xlf90 epcf90 pathf95 pathf2003 pathf90 f77 g77 fort77 frt "
                "pgf77 xlf fl32 af77"),
    "ASM_NASM": ("ASM_NASM", "nasm yasm"),
    "ISPC": ("ISPC", "ispc"),
}  # fmt: skip
_MEANT = {"C++": "CXX", "CPP": "CXX", "FORTRAN": "Fortran", "NASM": "ASM_NASM"}


def check(run: Run, language: str) -> None:
    if run.doubt or run.failed or language in ("ASM", "RC"):
        return
    with contextlib.suppress(Unknown):
        if not modules.exists(run, f"CMakeDetermine{language}Compiler.cmake"):
            _refuse(run, language)
        elif language in _COMPILERS and run.is_true("CMAKE_CROSSCOMPILING") is False and not run.multi_configuration:
            _find_compiler(run, language)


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
    beside = [each.compiler.text.rpartition("/")[0] for each in run.toolchains.values()]
    if not find_program(run, tried, hints=[each for each in beside if each]) and not run.tools().which(tried[-1]):
        reason = f"the project enables {language}"
        run.note_failure(Search("program", tried[0], run.place, True, variable, looked_in=["PATH"], reason=reason))
