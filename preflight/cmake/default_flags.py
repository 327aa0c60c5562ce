"""The flag variables that enabling a language puts in the cache."""

from __future__ import annotations

from preflight.cmake import cache, interpreter
from preflight.cmake.records import Toolchain
from preflight.cmake.run import Run
from preflight.cmake.system import CONFIGURATIONS
from preflight.cmake.values import truth
from preflight.model import OPAQUE

_FROM_ENVIRONMENT = {"C": "CFLAGS", "CXX": "CXXFLAGS", "CUDA": "CUDAFLAGS"}
_BY_CONFIGURATION = ("-g", "-O3 -DNDEBUG", "-O2 -g -DNDEBUG", "-Os -DNDEBUG")


def declare_own(run: Run, language: str) -> bool:
    """`CMAKE_<LANG>_FLAGS`, with which the compiler is identified. Tells whether the entry is new."""
    name = f"CMAKE_{language}_FLAGS"
    is_new = run.cache.value(name) is None
    _declare(run, name, before=run.getenv(_FROM_ENVIRONMENT[language]) if is_new else None)
    return is_new


def declare_others(run: Run, toolchain: Toolchain, own_is_new: bool) -> bool:
    """Those of the configurations and of the links. Tells whether a file of the project had a say."""
    prefix, defaults = f"CMAKE_{toolchain.language}", _defaults(toolchain)
    overrides = ("CMAKE_USER_MAKE_RULES_OVERRIDE", f"CMAKE_USER_MAKE_RULES_OVERRIDE_{toolchain.language}")
    if is_overridden := any(run.text(each) for each in overrides):
        if own_is_new:
            run.set_cache(f"{prefix}_FLAGS", None, "STRING")
        for name, default in defaults.items():
            run.builtin(f"{name}_INIT", f"{run.text(f'{name}_INIT')} {default}")
        for name in overrides:
            _read_override(run, name)
        declare_own(run, toolchain.language)
    for name, default in defaults.items():
        _declare(run, name, after=None if is_overridden else default)
    for kind in ("EXE", "SHARED", "MODULE", "STATIC"):
        name = f"CMAKE_{kind}_LINKER_FLAGS"
        _declare(run, name, after=run.getenv("LDFLAGS") if kind != "STATIC" and run.cache.value(name) is None else None)
        for configuration in CONFIGURATIONS:
            _declare(run, f"{name}_{configuration}")
    if run.binding(f"{prefix}_STANDARD_LIBRARIES_INIT"):
        _declare(run, f"{prefix}_STANDARD_LIBRARIES")
    return is_overridden


def _defaults(toolchain: Toolchain) -> dict[str, str]:
    def own(flags: str) -> str:
        if toolchain.id in ("MSVC", OPAQUE):
            return OPAQUE
        return flags.replace("-Os", "-O1") if toolchain.id == "NVIDIA" else flags

    pairs = zip(CONFIGURATIONS, _BY_CONFIGURATION, strict=True)
    return {f"CMAKE_{toolchain.language}_FLAGS_{configuration}": own(flags) for configuration, flags in pairs}


def _read_override(run: Run, variable: str) -> None:
    """The variable then holds the full path, for a language that another folder enables."""
    if truth(path := run.text(variable)) is not False:
        interpreter.invoke(run, "include", [path, "RESULT_VARIABLE", variable])


def _declare(run: Run, name: str, before: str | None = None, after: str | None = None) -> None:
    value = f"{before or ''} {run.text(f'{name}_INIT')} {after or ''}".strip()
    with run.at(run.site, list(run.reads[-2:])):
        # CMake declares it inside a function, so a value that was set before project() stays.
        cache.declare(run, name, value, "STRING", False, hides=False)
