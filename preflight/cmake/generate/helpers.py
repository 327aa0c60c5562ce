"""The programs that CMake runs on each source besides the compiler."""

from __future__ import annotations

import os

from preflight.cmake.generate import flags
from preflight.cmake.records import Declared, Toolchain
from preflight.cmake.run import Run
from preflight.cmake.search.files import find_program
from preflight.cmake.values import is_off, known, split
from preflight.model import Standard, Word

_CHECKERS = ("CLANG_TIDY", "CPPCHECK", "CPPLINT", "INCLUDE_WHAT_YOU_USE")


def helpers_of(run: Run, toolchain: Toolchain, target: Declared, standard: Standard | None) -> list[Word]:
    bindings = filter(None, (target.properties.find(f"{toolchain.language}_{name}") for name in _CHECKERS))
    found = [run.word(split(value)[0], note) for value, note in bindings if split(value) and "$<" not in value]
    if found and (
        toolchain.language == "CUDA"
        or target.properties.value("SKIP_LINTING")
        or any(own.value("SKIP_LINTING") for own in target.directory.source_properties.values())
    ):
        found = []
    if _scans_for_modules(run, toolchain, target, standard) and (scanner := _absent_scanner(run, toolchain, target)):
        found.append(scanner)
    return found


def _scans_for_modules(run: Run, toolchain: Toolchain, target: Declared, standard: Standard | None) -> bool:
    """From CMake 3.28 on, Ninja has clang-scan-deps read every C++20 source, whether or not modules are used."""
    if run.version < "3.28" or (toolchain.id, toolchain.language) != ("Clang", "CXX") or standard is None:
        return False
    switches = (
        table.value("CXX_SCAN_FOR_MODULES")
        for table in (target.properties, *target.directory.source_properties.values())
    )
    return bool(
        standard.level.certain
        and standard.level.text in ("20", "23", "26")
        and toolchain.version
        and toolchain.version >= "16"
        and run.text("CMAKE_GENERATOR").startswith("Ninja")
        and target.policies.setting(155)
        and all(each is None for each in switches)
    )


def _absent_scanner(run: Run, toolchain: Toolchain, target: Declared) -> Word | None:
    if given := flags.variable(run, target.directory.scope, "CMAKE_CXX_COMPILER_CLANG_SCAN_DEPS"):
        return run.word(*given) if known(given[0]) and not is_off(given[0]) else None
    if not toolchain.compiler.certain or not toolchain.version:
        return None
    major, minor, path = toolchain.version.major, toolchain.version.minor, toolchain.compiler.text
    names = [f"clang-scan-deps-{major}.{minor}", f"clang-scan-deps-{major}", "clang-scan-deps"]
    beside = [os.path.dirname(each) for each in (path, run.host.real(path))]
    return None if find_program(run, names, only=beside) or find_program(run, names) else Word(names[1], target.origin)
