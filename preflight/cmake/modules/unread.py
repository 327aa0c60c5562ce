"""Find modules whose results come from running things. They are not read: only a plain absence is worked out."""

from __future__ import annotations

from typing import NamedTuple

from preflight.cmake import interpreter
from preflight.cmake.modules.checks import attempt
from preflight.cmake.modules.standard_args import conclude
from preflight.cmake.records import Search
from preflight.cmake.run import Run
from preflight.cmake.search import configs
from preflight.cmake.search.files import search
from preflight.cmake.search.places import Scope
from preflight.errors import Unknown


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


def load(run: Run, name: str) -> None:
    package = name.removeprefix("Find")
    try:
        is_absent = package in _TRACES and _is_absent(run, package, _TRACES[package])
    except Unknown:
        is_absent = False
    run.blur(f"(?i:{package})(?!_FIND_).*")
    run.hidden_targets.append(f"(?i:{package}).*")
    interpreter.invoke(run, "include", ["FindPackageHandleStandardArgs"])
    if package == "Doxygen":
        run.define("doxygen_add_docs", interpreter.skip_command)
    else:
        run.skip_code(None, None)  # they include other modules
    if is_absent:
        programs, header = _TRACES[package][:2]
        reason = f"there is no {programs[0]}" + (f" and no {header}" if header else "")
        failure = Search("package", package, run.place, False, f"{package}_ROOT", reason=reason)
        failure.lacks = [Search("program", programs[0], run.place, False)]
        conclude(run, package, failure)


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
