"""The variables that describe the system that is built for, as the first project() sets them."""

from __future__ import annotations

import os
import re

from preflight.cmake import cache, interpreter
from preflight.cmake.records import Ignored
from preflight.cmake.run import Run
from preflight.cmake.values import is_on, known
from preflight.errors import Unknown
from preflight.model import OPAQUE, Origin, Setting
from preflight.probes.queries import query

CONFIGURATIONS = ("DEBUG", "RELEASE", "RELWITHDEBINFO", "MINSIZEREL")
_SYSROOT = "CMAKE_COMPILER_SYSROOT"
_PER_CONFIGURATION = "cmake_initialize_per_config_variable"
# project() reads these, so their functions need no include().
_LEAVE_COMMANDS = (
    "CMakeGenericSystem", "CMakeDetermineCompiler", "CMakeDetermineCompilerId", "CMakeDetermineCompilerABI",
    "CMakeTestCompilerCommon", "CMakeDetermineCompileFeatures", "CMakeDetermineCompilerSupport",
    "CMakeLanguageInformation", "Compiler/CMakeCommonCompilerMacros", "CMakeDetermineCUDACompiler",
)  # fmt: skip

_UNIX = {
    "UNIX": "1", "CMAKE_EXECUTABLE_SUFFIX": "", "CMAKE_STATIC_LIBRARY_PREFIX": "lib",
    "CMAKE_STATIC_LIBRARY_SUFFIX": ".a", "CMAKE_SHARED_LIBRARY_PREFIX": "lib", "CMAKE_SHARED_LIBRARY_SUFFIX": ".so",
    "CMAKE_SHARED_MODULE_PREFIX": "lib", "CMAKE_SHARED_MODULE_SUFFIX": ".so", "CMAKE_FIND_LIBRARY_PREFIXES": "lib",
    "CMAKE_FIND_LIBRARY_SUFFIXES": ".so;.a", "CMAKE_DL_LIBS": "dl", "CMAKE_LINK_LIBRARY_FLAG": "-l",
    "CMAKE_LINK_LIBRARY_SUFFIX": "", "CMAKE_SYSTEM_INCLUDE_PATH": "/usr/include/X11",
    "CMAKE_SYSTEM_LIBRARY_PATH": "/usr/lib/X11",
}  # fmt: skip
_SYSTEMS = {
    "Linux": _UNIX,
    "Darwin": {
        **_UNIX, "APPLE": "1", "CMAKE_SHARED_LIBRARY_SUFFIX": ".dylib", "CMAKE_DL_LIBS": "",
        "CMAKE_FIND_LIBRARY_SUFFIXES": ".tbd;.dylib;.so;.a", "CMAKE_SYSTEM_FRAMEWORK_PATH": OPAQUE,
        "CMAKE_INSTALL_NAME_TOOL": OPAQUE, "XCODE": OPAQUE, "XCODE_VERSION": OPAQUE,
    },
    "Windows": {
        **dict.fromkeys(_UNIX.keys() - {"UNIX"}, OPAQUE), "WIN32": "1", "CMAKE_EXECUTABLE_SUFFIX": ".exe",
        "CMAKE_SHARED_LIBRARY_SUFFIX": ".dll", "CMAKE_DL_LIBS": "", "MINGW": OPAQUE, "MSVC": OPAQUE,
        "MSVC_VERSION": OPAQUE, "MSVC_IDE": OPAQUE, "MSVC_TOOLSET_VERSION": OPAQUE, "CMAKE_CL_64": OPAQUE,
        "CMAKE_IMPORT_LIBRARY_PREFIX": OPAQUE, "CMAKE_IMPORT_LIBRARY_SUFFIX": OPAQUE,
    },
}  # fmt: skip
_SWITCHES = ("UNIX", "LINUX", "APPLE", "WIN32", "ANDROID", "IOS", "MINGW", "MSVC", "CYGWIN", "BSD", "EMSCRIPTEN")


def determine(run: Run) -> None:
    """Reads the toolchain file, which may name another system."""
    platform = run.host.platform
    run.builtin("CMAKE_HOST_SYSTEM_PROCESSOR", platform.machine)
    run.builtin("CMAKE_HOST_SYSTEM_VERSION", platform.release or OPAQUE)
    run.builtin("CMAKE_HOST_SYSTEM", f"{platform.system}-{platform.release or OPAQUE}")
    if toolchain := _toolchain_file(run):
        _read_toolchain_file(run, toolchain)
    named = run.get("CMAKE_SYSTEM_NAME")
    if named is None:
        for key in ("NAME", "PROCESSOR", "VERSION"):
            run.builtin(f"CMAKE_SYSTEM_{key}", run.text(f"CMAKE_HOST_SYSTEM_{key}"))
    for key in ("PROCESSOR", "VERSION"):
        if run.get(f"CMAKE_SYSTEM_{key}") is None:
            run.builtin(f"CMAKE_SYSTEM_{key}", "")
    if run.get("CMAKE_CROSSCOMPILING") is None:
        run.builtin("CMAKE_CROSSCOMPILING", "FALSE" if named is None else "TRUE" if known(named) else OPAQUE)
    version = run.text("CMAKE_SYSTEM_VERSION")
    run.builtin("CMAKE_SYSTEM", run.text("CMAKE_SYSTEM_NAME") + (f"-{version}" if version else ""))
    run.builtin("CMAKE_SYSTEM_LOADED", "1")


def _toolchain_file(run: Run) -> str:
    """A folder keeps the one of its first configure, or the lack of one."""
    name, given = run.text("CMAKE_TOOLCHAIN_FILE"), run.setting("CMAKE_TOOLCHAIN_FILE")
    if not (name and given) or given.origin.kind == "default" or not run.is_true("CMAKE_PLATFORM_INFO_INITIALIZED"):
        return name
    path = f"{run.top.binary}/CMakeFiles/{run.version}/CMakeSystem.cmake"
    settled = None if run.command.real_cache else run.host.text(path)
    if not settled:
        return name
    first = "".join(re.findall(r'(?m)^include\("(.*)"\)', settled))
    is_another = known(name) and run.host.real(first) not in map(
        run.host.real, (run.in_binary(name), run.in_source(name))
    )
    if (is_another or not first) and given.origin.kind != "cache" and not run.doubt:
        kept = Setting("", "the toolchain of its first configure", Origin("cache", f"{run.top.binary}/CMakeCache.txt"))
        run.ignored.append(Ignored("compiler-is-cached", given, kept))
    return first if is_another or not first else name


def _read_toolchain_file(run: Run, name: str) -> None:
    if os.path.basename(name).startswith("vcpkg"):
        run.packages_may_appear = True
    try:
        path = next(filter(run.disk.is_readable, (run.in_binary(name), run.in_source(name))), None)
    except Unknown:
        path = None
    else:
        if path is None and not run.doubt:
            run.reject("missing-file", f"the toolchain file {name} does not exist", run.in_source(name), "toolchain")
    if path is None:
        interpreter.skip_file(run, name)
        for each in ("CMAKE_SYSTEM_NAME", "CMAKE_C_COMPILER", "CMAKE_CXX_COMPILER", "CMAKE_CUDA_COMPILER"):
            run.set(each, OPAQUE)
        return
    entry = run.cache.get("CMAKE_TOOLCHAIN_FILE")
    run.store(run.cache, "CMAKE_TOOLCHAIN_FILE", (path, entry[1]) if entry else None)
    if os.path.basename(path) == "vcpkg.cmake":  # it installs packages and redefines commands, out of our sight
        interpreter.invoke(run, "include", [run.text("VCPKG_CHAINLOAD_TOOLCHAIN_FILE"), "OPTIONAL"])
        run.skip_code("_?(?:Z_)?VCPKG_.*", None, existing=False)
        run.set("CMAKE_PREFIX_PATH", f"{OPAQUE};{run.text('CMAKE_PREFIX_PATH')}")
    else:
        interpreter.run_file(run, path)


def describe(run: Run) -> None:
    name = run.text("CMAKE_SYSTEM_NAME")
    for switch in _SWITCHES:
        if name not in _SYSTEMS and run.scope.find(switch) is None:
            run.builtin(switch, OPAQUE)
        elif switch in ("UNIX", "LINUX", "APPLE", "WIN32"):
            run.set(switch, None if name in _SYSTEMS else OPAQUE)
    for key, value in _SYSTEMS.get(name, dict.fromkeys(_UNIX, OPAQUE)).items():
        run.builtin(key, value)
    if name == "Linux" and run.version >= "3.25":
        run.builtin("LINUX", "1")
    if name != "Linux":
        run.blur("CMAKE_(?:OSX_SYSROOT|OSX_DEPLOYMENT_TARGET|VS_.*|RC_.*|ANDROID_.*)|ANDROID_.*", existing=False)
    _install_prefix(run, name)
    for key, value in {"SKIP_RPATH": "NO", "SKIP_INSTALL_RPATH": "NO", "VERBOSE_MAKEFILE": "FALSE"}.items():
        cache.declare(run, f"CMAKE_{key}", value, "BOOL", False, hides=None if key.startswith("SKIP") else False)
    lib64 = name == "Linux" and (is_on(run.get("CMAKE_CROSSCOMPILING")) or not _has_plain_lib(run))
    run.assign(run.properties, "FIND_LIBRARY_USE_LIB64_PATHS", "TRUE" if lib64 else "FALSE")
    run.assign(run.properties, "TARGET_SUPPORTS_SHARED_LIBS", "TRUE" if name in _SYSTEMS else OPAQUE)
    if known(root := run.text("CMAKE_ROOT")):
        run.modelled.update((root, each) for each in _LEAVE_COMMANDS)
        run.define(_PER_CONFIGURATION, _per_configuration)


def _per_configuration(run: Run, arguments: list[str]) -> None:
    """Its module is read on the first call, which few projects make. That defines the command anew."""
    path = f"{run.text('CMAKE_ROOT')}/Modules/CMakeInitializeConfigs.cmake"
    before = run.commands.value(_PER_CONFIGURATION)
    interpreter.run_file(run, path)
    if run.commands.value(_PER_CONFIGURATION) == before:
        raise Unknown(f"{path} was not read")
    interpreter.invoke(run, _PER_CONFIGURATION, arguments)


def search_compilers_sysroot(run: Run) -> None:
    """A gcc with a sysroot of its own, as conda's has, adds that and the active conda environment to every search."""
    gccs = [each for language, each in run.toolchains.items() if language != "CUDA" and each.id == "GNU"]
    if not gccs or "/usr/include" in gccs[-1].include_folders:
        return
    platforms = f"{run.text('CMAKE_ROOT')}/Modules/Platform"
    try:
        if _SYSROOT not in (run.host.text(f"{platforms}/UnixPaths.cmake") or ""):
            return
        root = query(run.tools(), gccs[-1].compiler.text, ("-print-sysroot",)).stdout.strip()
        if root in ("", "/") or not run.host.is_folder(f"{root}/usr"):
            return
        first = f"{root}/usr"
        if _SYSROOT in (run.host.text(f"{platforms}/Linux.cmake") or ""):
            run.assign(run.properties, "FIND_LIBRARY_USE_LIB64_PATHS", "TRUE")
    except Unknown:
        first = OPAQUE
    run.builtin(_SYSROOT, first)
    prefixes = (first, run.text("CMAKE_SYSTEM_PREFIX_PATH"), run.text_of_environment("CONDA_PREFIX"))
    run.builtin("CMAKE_SYSTEM_PREFIX_PATH", ";".join(filter(None, prefixes)))


def _has_plain_lib(run: Run) -> bool:
    return not {"debian", "arch"}.isdisjoint(run.host.platform.distributions)


def _install_prefix(run: Run, system: str) -> None:
    if run.get("CMAKE_INSTALL_PREFIX") is None:
        given = run.getenv("CMAKE_INSTALL_PREFIX") if run.version >= "3.29" else None
        run.set_cache("CMAKE_INSTALL_PREFIX", given or (OPAQUE if system == "Windows" else "/usr/local"), "PATH")
        run.set("CMAKE_INSTALL_PREFIX_INITIALIZED_TO_DEFAULT", None if given else "1")
    else:
        cache.declare(run, "CMAKE_INSTALL_PREFIX", "/usr/local", "PATH", False)
    own = os.path.dirname(os.path.dirname(run.text("CMAKE_ROOT")))
    installed = [] if run.is_true("CMAKE_FIND_NO_INSTALL_PREFIX") else ["CMAKE_INSTALL_PREFIX", "CMAKE_STAGING_PREFIX"]
    prefixes = ["/usr/local", "/usr", "/", own, *map(run.text, installed), "/usr/X11R6", "/usr/pkg", "/opt"]
    # Elsewhere the list depends on SDKs and registries that we do not read.
    if system != "Linux":
        prefixes = [*(["/opt/homebrew"] if run.host.platform.machine == "arm64" else []), "/usr/local", OPAQUE]
    run.builtin("CMAKE_SYSTEM_PREFIX_PATH", ";".join(filter(None, [run.text("CMAKE_SYSTEM_PREFIX_PATH"), *prefixes])))
