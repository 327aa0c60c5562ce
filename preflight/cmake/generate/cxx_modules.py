"""C++20 modules need a generator and a compiler that can scan the sources for their imports."""

from __future__ import annotations

from preflight.cmake.generate.flags import variable
from preflight.cmake.policies import NEWEST_KNOWN
from preflight.cmake.records import MODULES, Declared
from preflight.cmake.run import Run
from preflight.cmake.values import known, split

_SCANS_SINCE = {"GNU": ("gcc", "14"), "Clang": ("clang", "16")}


def check_modules(run: Run, target: Declared) -> None:
    binding, toolchain = target.properties.find(MODULES), run.toolchains.get("CXX")
    if not binding or not toolchain or not "3.28" <= run.version < f"{NEWEST_KNOWN}.99" or run.unread_files:
        return
    if not any(known(each) and "$<" not in each for each in split(binding[0])):
        return
    generator, origin = run.text("CMAKE_GENERATOR"), binding[1].origin
    if known(generator) and generator.endswith("Makefiles"):
        message = f"{target.name} has C++ modules, which the generator {generator} cannot build"
        run.reject("modules-generator", message, generator, "configure a new build folder with -G Ninja", origin)
    name, least = _SCANS_SINCE.get(toolchain.id, ("", "0"))
    has_own_scanner = variable(run, target.directory.scope, "CMAKE_CXX_SCANDEP_SOURCE")
    if toolchain.version and toolchain.version < least and not has_own_scanner:
        message = f"{target.name} has C++ modules, which CMake cannot scan with {name} {toolchain.version}"
        run.reject("modules-compiler", message, name, "use gcc 14, clang 16 or a newer one", origin)
