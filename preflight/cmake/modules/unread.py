"""Find modules whose results come from running things. Only a plain absence, or the kinds of result, are worked out."""

from __future__ import annotations

import re
from typing import NamedTuple

from preflight.cmake import interpreter
from preflight.cmake.commands.targets import add_possible
from preflight.cmake.modules.checks import attempt
from preflight.cmake.modules.standard_args import conclude
from preflight.cmake.records import Search
from preflight.cmake.run import Run
from preflight.cmake.search import configs
from preflight.cmake.search.files import search
from preflight.cmake.search.places import Scope
from preflight.cmake.values import SOME_FILES, known, possibly, shell_words, split
from preflight.errors import Unknown
from preflight.model import OPAQUE


class _Traces(NamedTuple):
    """An install has at least one of these, or the module cannot find it."""

    programs: tuple[str, ...]
    header: str = ""
    subfolders: tuple[str, ...] = ()  # of an include folder
    hints: tuple[str, ...] = ()  # environment variables


_TRACES = {
    "MPI": _Traces(
        ("mpicc", "mpicxx", "mpic++", "mpiCC", "mpif90", "mpifort", "mpiexec", "mpirun", "mpiicc", "mpiicx", "mpigcc",
         "mpcc", "lamexec", "srun", "mpiexec.hydra"),
        "mpi.h", ("mpi", "openmpi", "mpich"),
        ("MPI_HOME", "I_MPI_ROOT", "MPI_ROOT", "PKG_CONFIG_PATH", "CRAYPE_VERSION"),
    ),
    "HDF5": _Traces(
        ("h5cc", "h5pcc", "h5c++", "h5pc++", "h5fc", "h5pfc"),
        "hdf5.h", ("hdf5/serial", "hdf5/openmpi", "hdf5/mpich"), ("HDF5_ROOT", "HDF5_DIR"),
    ),
    "Doxygen": _Traces(("doxygen",)),
}  # fmt: skip
_RESULTS = "LIBRARY|LIBRARIES|FLAGS|OPTIONS"
_LANGUAGES = ("", "C_", "CXX_")
_MPI_FLAGS = possibly(f"-f{OPAQUE} -pthread -D{OPAQUE} -I{OPAQUE}")
_MPI_LINK_FLAGS = possibly(f"-Wl,{OPAQUE} -L{OPAQUE} -f{OPAQUE} -pthread")


def load(run: Run, name: str) -> None:
    package = name.removeprefix("Find")
    try:
        is_absent = package in _TRACES and _is_absent(run, package, _TRACES[package])
    except Unknown:
        is_absent = False
    has_config = package == "HDF5" and not is_absent and _takes_hdf5s_config(run)
    if has_config and known(root := run.text("CMAKE_ROOT")):
        interpreter.run_file(run, f"{root}/Modules/{name}.cmake")
        return
    is_plain = package in _OUTLINES and has_config is False and _is_plain(run, package)
    run.blur(f"(?i:{package})(?!_FIND_).*")
    run.hidden_targets.append(f"(?i:{package}).*")
    interpreter.invoke(run, "include", ["FindPackageHandleStandardArgs"])
    if package == "Doxygen":
        run.define("doxygen_add_docs", interpreter.skip_command)
    elif is_plain:
        _OUTLINES[package](run)
    else:
        run.skip_code(None, None)  # they include other modules
    if is_absent:
        programs, header = _TRACES[package][:2]
        reason = f"there is no {programs[0]}" + (f" and no {header}" if header else "")
        failure = Search("package", package, run.place, False, f"{package}_ROOT", reason=reason)
        failure.lacks = [Search("program", programs[0], run.place, False)]
        conclude(run, package, failure)


def _is_plain(run: Run, package: str) -> bool:
    """Whether its results come from a compiler wrapper or a search, and none from the project."""
    named = (name for name in run.scope.flattened() if re.fullmatch(rf"{package}_\w*(?:{_RESULTS})", name))
    given = [*map(run.text, named), *(run.cache.value(f"{package}_{each}COMPILE_FLAGS") for each in _LANGUAGES)]
    is_given = not set(given) <= {None, "", OPAQUE, SOME_FILES, _MPI_FLAGS, _MPI_LINK_FLAGS}  # or of an earlier search
    is_open = run.packages_may_appear or run.blurs_everything
    return run.text("CMAKE_SYSTEM_NAME") == "Linux" and not (is_given or is_open)


def _takes_hdf5s_config(run: Run) -> bool | None:
    """The module then runs nothing, and can be read."""
    if run.is_true("HDF5_NO_FIND_PACKAGE_CONFIG_FILE"):
        return False
    root = run.text("HDF5_ROOT") or run.text_of_environment("HDF5_ROOT")
    scope = Scope("PACKAGE", split(root), package="HDF5", switches=frozenset(["NO_DEFAULT_PATH"] * bool(root)))
    try:
        return bool(configs.find(run, scope, {}, "").file)
    except Unknown:
        return None


def _outline_mpi(run: Run) -> None:
    """Of a wrapper's compile flags, the module keeps the folders, the macros, `-pthread` and those with `-f`."""
    if "find_package(PkgConfig" in (run.host.text(f"{run.text('CMAKE_ROOT')}/Modules/FindMPI.cmake") or ""):
        interpreter.invoke(run, "find_package", ["PkgConfig", "QUIET"])
    for key, value in (("LIBRARIES", SOME_FILES), ("COMPILE_FLAGS", _MPI_FLAGS), ("LINK_FLAGS", _MPI_LINK_FLAGS)):
        _set_unless_cached(run, value, *(f"MPI_{each}{key}" for each in _LANGUAGES))
    for name in ("MPI_C", "MPI_CXX"):
        options, link_flags = (run.cache.value(f"{name}_{each}") or "" for each in ("COMPILE_OPTIONS", "LINK_FLAGS"))
        for_the_link = shell_words(f"{_MPI_LINK_FLAGS} {link_flags}")
        add_possible(
            run,
            f"MPI::{name}",
            INTERFACE_INCLUDE_DIRECTORIES=OPAQUE,
            INTERFACE_COMPILE_DEFINITIONS=OPAQUE,
            INTERFACE_COMPILE_OPTIONS=f"-f{OPAQUE};-pthread;{options}",
            INTERFACE_LINK_OPTIONS=";".join(for_the_link),
            INTERFACE_LINK_LIBRARIES=SOME_FILES,
        )


def _outline_hdf5(run: Run) -> None:
    interpreter.invoke(run, "include", ["SelectLibraryConfigurations"])
    _set_unless_cached(
        run, SOME_FILES, *(f"HDF5_{each}LIBRARIES" for each in ("", "C_", "CXX_", "HL_", "C_HL_", "CXX_HL_"))
    )
    for name in ("HDF5::HDF5", *(f"hdf5::hdf5{each}" for each in ("", "_cpp", "_hl", "_hl_cpp"))):
        add_possible(
            run,
            name,
            INTERFACE_INCLUDE_DIRECTORIES=OPAQUE,
            INTERFACE_COMPILE_DEFINITIONS=OPAQUE,
            INTERFACE_LINK_LIBRARIES=SOME_FILES,
        )


def _set_unless_cached(run: Run, value: str, *names: str) -> None:
    run.set_all({name: value for name in names if name not in run.cache})


_OUTLINES = {"MPI": _outline_mpi, "HDF5": _outline_hdf5}


def _is_absent(run: Run, package: str, traces: _Traces) -> bool:
    prefix = f"{package.upper()}_"
    settings = [name for name, _ in run.visible() if name.upper().startswith(prefix) and "_FIND_" not in name]
    is_steered = any(name.endswith(_STEERING) for name in settings) or any(map(run.getenv, traces.hints))
    if is_steered or run.is_blurred(f"{prefix}ROOT") or run.packages_may_appear or run.may_fetch(package.lower()):
        return False
    if run.text("CMAKE_SYSTEM_NAME") != "Linux" or search(run, Scope("PROGRAM"), traces.programs)[0]:
        return False
    if not traces.header:
        return True
    if search(run, Scope("INCLUDE", suffixes=list(traces.subfolders)), [traces.header])[0]:
        return False
    if (
        run.host.entries_starting("/usr/lib64", "mpi")
        or configs.find(run, Scope("PACKAGE", package=package), {}, "").file
    ):
        return False
    language = "C" if "C" in run.toolchains else "CXX"  # the compiler may be a wrapper that brings it
    return not attempt(run, language, f"#include <{traces.header}>\n", [], required=()).passed


_STEERING = ("HOME", "DIR", "DIRS", "ROOT", "PATH", "COMPILER", "EXECUTABLE", "SUFFIX", "LIBRARY", "LIBRARIES", "NAMES",
             "FLAGS", "WORKS", "FOUND", "MPI")  # fmt: skip
