"""CMake's own modules. Most are read from the CMake that will run; those that compile or run things are modelled."""

from __future__ import annotations

import importlib

from preflight.cmake import interpreter
from preflight.cmake.modules import linear_algebra
from preflight.cmake.run import Run
from preflight.cmake.values import bare, known, split
from preflight.errors import Unknown

# Each of these files has a function `load(run, name)`.
_MODELS = {
    name: file
    for file, names in {
        "checks": "CheckCCompilerFlag CheckCXXCompilerFlag CheckCompilerFlag CheckIncludeFile CheckIncludeFileCXX "
        "CheckIncludeFiles CheckSymbolExists CheckCXXSymbolExists CheckFunctionExists CheckLibraryExists "
        "CheckCSourceCompiles CheckCXXSourceCompiles CheckSourceCompiles CheckLinkerFlag",
        "untried": "CheckCSourceRuns CheckCXXSourceRuns CheckTypeSize "
        "CheckSourceRuns CheckStructHasMember CheckVariableExists "
        "CheckPrototypeDefinition CheckPIESupported TestBigEndian ProcessorCount CPack CTest "
        "CPackComponent CMakePackageConfigHelpers GenerateExportHeader GoogleTest "
        "InstallRequiredSystemLibraries FindPackageMessage",
        "ipo": "CheckIPOSupported",
        "standard_args": "FindPackageHandleStandardArgs",
        "external": "FetchContent ExternalProject",
        "pkg_config": "FindPkgConfig",
        "python": "FindPython FindPython2 FindPython3 FindPythonInterp",
        "unread": "FindMPI FindHDF5 FindMatlab FindDoxygen",
        "summary": "FeatureSummary",
        "runtimes": "FindThreads FindOpenMP",
        "cuda_toolkit": "FindCUDAToolkit FindCUDA CheckLanguage",
    }.items()
    for name in names.split()
}
# The policies under which a module is gone.
_REMOVED = {"FindCUDA": 146, "FindPythonInterp": 148, "FindPythonLibs": 148, "FindBoost": 167}
_ADDED = {"FindCUDAToolkit": "3.17", "CheckLinkerFlag": "3.18", "CheckCompilerFlag": "3.19",
          "CheckSourceCompiles": "3.19", "CheckSourceRuns": "3.19"}  # fmt: skip


def in_module_path(run: Run, file: str) -> str | None:
    for folder in split(run.text("CMAKE_MODULE_PATH")):
        path = run.in_source(f"{bare(folder)}/{file}")
        try:
            if run.disk.is_file(path):
                return path
        except Unknown:
            # An unknown folder is taken not to hide one of CMake's own modules.
            if not (file.removesuffix(".cmake") in _MODELS or _standard_path(run, file)):
                later = [bare(each) for each in split(run.text("CMAKE_MODULE_PATH")) if known(each)]
                if not any(run.host.is_file(run.in_source(f"{each}/{file}")) for each in later):
                    raise
    return None


def _standard_path(run: Run, file: str) -> str | None:
    root = run.text("CMAKE_ROOT")
    if not known(root):
        raise Unknown("CMake's modules are out of reach")
    return f"{root}/Modules/{file}" if run.host.is_file(f"{root}/Modules/{file}") else None


def exists(run: Run, file: str) -> bool:
    return bool(in_module_path(run, file) or _standard_path(run, file))


def standard_name(run: Run, path: str) -> str | None:
    """The modelled module that a full path names, as CMake's own modules include one another."""
    name = path.removeprefix(f"{run.text('CMAKE_ROOT')}/Modules/").removesuffix(".cmake")
    return name if name in _MODELS else None


def include_standard(run: Run, name: str, optional: bool = False) -> bool:
    """False if CMake has no such module."""
    if name in _REMOVED and run.policy(_REMOVED[name]):
        return False
    is_too_new = name in _ADDED and run.version < _ADDED[name]
    if is_too_new and (optional or name.startswith("Find")):
        return False
    if is_too_new and not run.doubt:
        message = f"the module {name} needs CMake {_ADDED[name]} or newer, and this is {run.version}"
        run.reject("cmake-too-old", message, _ADDED[name], str(run.version))
    if name in ("FindCUDAToolkit", "FindCUDA"):  # the real ones find Threads, and projects rely on that
        include_standard(run, "CheckIncludeFile")
        run.hidden_targets.append("Threads::Threads")
        run.blur("Threads_FOUND|CMAKE_THREAD_LIBS_INIT|CMAKE_USE_PTHREADS_INIT", existing=False)
    if name in _MODELS:
        if known(root := run.text("CMAKE_ROOT")):
            run.modelled.add((root, name))
        importlib.import_module(f"{__name__}.{_MODELS[name]}").load(run, name)
    elif name.startswith(("Platform/", "Compiler/", "CMakeDetermine", "CMakeTest")):
        run.skip_code(None, None)  # what they set is modelled, or is reserved as unknown
    elif path := _standard_path(run, f"{name}.cmake"):
        if name in ("FindBLAS", "FindLAPACK"):
            linear_algebra.find(run, name.removeprefix("Find"), path)
        else:
            interpreter.run_file(run, path)
    else:
        return False
    return True
