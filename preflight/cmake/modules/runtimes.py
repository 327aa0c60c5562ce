"""FindThreads and FindOpenMP. A witness answers both."""

from __future__ import annotations

from preflight.cmake import interpreter
from preflight.cmake.commands.targets import add_imported
from preflight.cmake.modules.checks import attempt
from preflight.cmake.modules.standard_args import conclude
from preflight.cmake.records import Search, Toolchain
from preflight.cmake.run import Run
from preflight.cmake.values import known, possibly, split
from preflight.errors import Unknown
from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern

_THREADS = "#include <pthread.h>\nint main(void) { pthread_t t = pthread_self(); return pthread_join(t, 0); }\n"
_OPENMP = "#include <omp.h>\nint main(void) { return omp_get_max_threads() < 0; }\n"
_OPENMP_FLAGS = {"GNU": ("-fopenmp",), "Clang": ("-fopenmp=libomp", "-fopenmp=libiomp5", "-fopenmp")}
_OPENMP_FILE = lazy_pattern(r"lib[gi]?omp|omp\.h|.*-linux-")  # or the folder of one architecture


def load(run: Run, name: str) -> None:
    for included in ("FindPackageHandleStandardArgs", "CheckIncludeFile"):
        interpreter.invoke(run, "include", [included])
    (_find_threads if name == "FindThreads" else _find_openmp)(run)


def _find_threads(run: Run) -> None:
    may_compile = run.toolchains.keys() & {"C", "CXX"} or run.unread_code or run.get("CMAKE_C_COMPILER_LOADED")
    if not (may_compile or run.doubt or run.failed) and run.is_true("Threads_FIND_REQUIRED"):
        run.reject("language-not-enabled", "the search for Threads compiles C", "C")
    is_linux = run.text("CMAKE_SYSTEM_NAME") == "Linux"
    try:
        in_libc = attempt(run, "C" if "C" in run.toolchains else "CXX", _THREADS, [], link=True).passed
    except Unknown:
        in_libc = False
    # Where the C library does not hold the threads, one of two spellings does.
    libraries = "" if in_libc else possibly("-pthread;-lpthread")
    run.set("CMAKE_THREAD_LIBS_INIT", libraries)
    run.set("CMAKE_USE_PTHREADS_INIT", "1" if is_linux else OPAQUE)
    run.set("CMAKE_USE_WIN32_THREADS_INIT", None if is_linux else OPAQUE)
    run.blur("CMAKE_HAVE_(?:LIBC_PTHREAD|THREADS_LIBRARY|PTHREADS?_\\w+)|THREADS_HAVE_PTHREAD_ARG", existing=False)
    conclude(run, "Threads", None, certain=is_linux or in_libc)
    options = "" if in_libc else possibly("$<$<NOT:$<COMPILE_LANGUAGE:CUDA>>:-pthread>")
    add_imported(run, "Threads::Threads", INTERFACE_LINK_LIBRARIES=libraries, INTERFACE_COMPILE_OPTIONS=options)
    _confirm(run, "Threads::Threads", is_linux or in_libc)


def _confirm(run: Run, name: str, is_found: bool) -> None:
    """The real module makes this target too, so the project cannot make it again."""
    if is_found and run.version >= "3.9" and (target := run.find_target(name)):
        target.is_confirmed = True


def _find_openmp(run: Run) -> None:
    run.blur("OpenMP_(?!FIND)(?:\\w+_)?(?:VERSION\\w*|SPEC_DATE|LIBRARY|CUDA_\\w+|Fortran_\\w+)", existing=False)
    asked = split(run.text("OpenMP_FIND_COMPONENTS"))
    languages = [each for each in ("C", "CXX") if each in run.toolchains and (each in asked or not asked)]
    failures, certain = [], bool(languages)
    for language in languages:
        try:
            flag, libraries = _openmp_flag(run, language)
        except Unknown:
            flag, libraries = OPAQUE, f"/{OPAQUE}"
            certain = False
        prefix = f"OpenMP_{language}"
        if flag is None:
            failures.append(run.toolchains[language].compiler.text)
            run.set_all({f"{prefix}_FOUND": "FALSE", f"{prefix}_FLAGS": "NOTFOUND", f"{prefix}_LIB_NAMES": "NOTFOUND"})
            continue
        run.cache_default(f"{prefix}_FLAGS", flag)
        run.cache_default(f"{prefix}_LIB_NAMES", OPAQUE)
        run.set_all({f"{prefix}_FOUND": OPAQUE if flag == OPAQUE else "TRUE", f"{prefix}_LIBRARIES": libraries})
        options = f"$<$<COMPILE_LANGUAGE:{language}>:{flag.replace(OPAQUE, '-fopenmp' + OPAQUE)}>"
        add_imported(run, f"OpenMP::{prefix}")
        # Each search sets these anew, also on a target that is there already.
        if target := run.find_target(f"OpenMP::{prefix}"):
            run.assign(target.properties, "INTERFACE_COMPILE_OPTIONS", options)
            run.assign(target.properties, "INTERFACE_LINK_LIBRARIES", libraries or None)
        _confirm(run, f"OpenMP::{prefix}", flag != OPAQUE)
    run.hidden_targets.append("OpenMP::OpenMP_(?:CUDA|Fortran)" if certain else "OpenMP::.*")
    reason = f"{failures[0]} cannot build a program with -fopenmp: its omp.h or libomp is absent" if failures else ""
    conclude(run, "OpenMP", Search("package", "OpenMP", run.place, False, reason=reason) if failures else None, certain)


def _openmp_flag(run: Run, language: str) -> tuple[str | None, str]:
    toolchain = run.toolchains[language]
    if run.get(f"OpenMP_{language}_FLAGS") not in (None, "NOTFOUND", *_OPENMP_FLAGS.get(toolchain.id, ())):
        raise Unknown("the user names the flags")
    for flag in _OPENMP_FLAGS.get(toolchain.id, (OPAQUE,)):
        if attempt(run, language, _OPENMP, [flag], link=True, required=()).passed:
            names = ("gomp" if toolchain.id == "GNU" else "omp", "pthread")
            return flag, ";".join(_own_library(run, toolchain, name) for name in names)
    if run.get(f"OpenMP_{language}_LIB_NAMES") not in (None, "NOTFOUND"):
        raise Unknown("CMake tries nothing once the libraries are named")
    if run.get(f"OpenMP_{language}_INCLUDE_DIR") or _prefix_may_hold_openmp(run):
        raise Unknown("CMake may find the runtime under a prefix")
    return None, ""


def _own_library(run: Run, toolchain: Toolchain, name: str) -> str:
    paths = (f"{folder}/lib{name}{suffix}" for folder in toolchain.library_folders() for suffix in (".so", ".a"))
    return next(filter(run.host.is_file, paths), f"/{OPAQUE}")


def _prefix_may_hold_openmp(run: Run) -> bool:
    prefixes = split(f"{run.text('OpenMP_ROOT')};{run.text('CMAKE_PREFIX_PATH')}")
    prefixes += run.text_of_environment("CMAKE_PREFIX_PATH").split(":")
    folders = (f"{run.in_source(each)}/{sub}" for each in prefixes if each for sub in ("", "lib", "lib64", "include"))
    return any(
        not known(folder) or run.disk.may_be_supplied(folder) or any(map(_OPENMP_FILE.match, run.host.entries(folder)))
        for folder in folders
    )
