"""The flag variables that enabling a language puts in the cache, and the project's file that overrides them."""

from __future__ import annotations

from preflight.cmake import cache, interpreter
from preflight.cmake.records import Toolchain
from preflight.cmake.run import Run
from preflight.cmake.system import CONFIGURATIONS
from preflight.cmake.values import known, split
from preflight.model import OPAQUE

_FROM_ENVIRONMENT = {"C": "CFLAGS", "CXX": "CXXFLAGS", "CUDA": "CUDAFLAGS"}
_BY_CONFIGURATION = ("-g", "-O3 -DNDEBUG", "-O2 -g -DNDEBUG", "-Os -DNDEBUG")
_OVERRIDE = "CMAKE_USER_MAKE_RULES_OVERRIDE"
_OVERRIDABLE = ("C", "CXX", "CUDA", "ASM", "Fortran", "OBJC", "OBJCXX")


def may_be_overridden(run: Run) -> bool:
    return any(run.text(name) for name in (_OVERRIDE, *(f"{_OVERRIDE}_{each}" for each in _OVERRIDABLE)))


def declare_own(run: Run, language: str) -> bool:
    """`CMAKE_<LANG>_FLAGS`, with which the compiler is identified. Tells whether the entry is new."""
    name = f"CMAKE_{language}_FLAGS"
    is_new = run.cache.value(name) is None
    _declare(run, name, before=run.getenv(_FROM_ENVIRONMENT[language]) if is_new else None)
    return is_new


def declare_all(run: Run, toolchain: Toolchain) -> None:
    """Those of the language, of its configurations and of the links."""
    language, own = toolchain.language, f"CMAKE_{toolchain.language}_FLAGS"
    for name, default in {own: "", **_defaults(toolchain)}.items():
        _append_to_initial(run, name, default)
    read_overrides(run, language)
    declare_own(run, language)
    run.builtin(f"{own}_INIT", f"{run.text_of_environment(_FROM_ENVIRONMENT[language])} {run.text(f'{own}_INIT')}")
    declare_build_type(run, language)
    configurations = _configurations(run)
    for configuration in configurations:
        _declare(run, f"{own}_{configuration}")
    for kind in ("EXE", "SHARED", "MODULE", "STATIC"):
        name = f"CMAKE_{kind}_LINKER_FLAGS"
        _declare(run, name, after=run.getenv("LDFLAGS") if kind != "STATIC" and run.cache.value(name) is None else None)
        if kind != "STATIC":
            _append_to_initial(run, name, run.text_of_environment("LDFLAGS"))
        for configuration in configurations:
            _declare(run, f"{name}_{configuration}")
    if run.binding(f"CMAKE_{language}_STANDARD_LIBRARIES_INIT"):
        _declare(run, f"CMAKE_{language}_STANDARD_LIBRARIES")


def declare_given_build_type(run: Run) -> None:
    if not run.multi_configuration and run.version >= "3.22" and (given := run.getenv("CMAKE_BUILD_TYPE")):
        cache.declare(run, "CMAKE_BUILD_TYPE", given, "STRING", False, hides=False)


def declare_build_type(run: Run, language: str) -> None:
    if not run.multi_configuration:
        default = OPAQUE if "MSVC" in run.text(f"CMAKE_{language}_COMPILER_ID") else ""
        cache.declare(run, "CMAKE_BUILD_TYPE", run.text("CMAKE_BUILD_TYPE_INIT") or default, "STRING", False, False)


def read_overrides(run: Run, language: str) -> None:
    """Each variable then holds the full path, for a language that another folder enables."""
    family = language.partition("_")[0]
    is_read = family in _OVERRIDABLE and (family != "CUDA" or run.version >= "3.21")
    for name in (_OVERRIDE, f"{_OVERRIDE}_{family}") if is_read else ():
        if run.is_true(name) is not False:
            path, *options = split(value) if known(value := run.text(name)) else [value]
            interpreter.include_if_named(run, path, *options, "RESULT_VARIABLE", name)


def _configurations(run: Run) -> list[str]:
    if run.is_true("CMAKE_NOT_USING_CONFIG_FLAGS"):
        return []
    chosen = split(run.text("CMAKE_CONFIGURATION_TYPES" if run.multi_configuration else "CMAKE_BUILD_TYPE"))
    return list(dict.fromkeys([*CONFIGURATIONS, *(each.upper() for each in chosen if known(each))]))


def _defaults(toolchain: Toolchain) -> dict[str, str]:
    def own(flags: str) -> str:
        if toolchain.id in ("MSVC", OPAQUE):
            return OPAQUE
        return flags.replace("-Os", "-O1") if toolchain.id == "NVIDIA" else flags

    pairs = zip(CONFIGURATIONS, _BY_CONFIGURATION, strict=True)
    return {f"CMAKE_{toolchain.language}_FLAGS_{configuration}": own(flags) for configuration, flags in pairs}


def _append_to_initial(run: Run, name: str, flags: str) -> None:
    """What a toolchain file has put there keeps its origin."""
    if binding := run.binding(f"{name}_INIT"):
        run.store(run.scope, f"{name}_INIT", (f"{binding[0]} {flags}", binding[1]))
    else:
        run.builtin(f"{name}_INIT", f" {flags}")


def _declare(run: Run, name: str, before: str | None = None, after: str | None = None) -> None:
    value = f"{before or ''} {run.text(f'{name}_INIT')} {after or ''}".strip()
    with run.at(run.site, list(run.reads[-2:])):
        # CMake declares it inside a function, so a value that was set before project() stays.
        cache.declare(run, name, value, "STRING", False, hides=False)
