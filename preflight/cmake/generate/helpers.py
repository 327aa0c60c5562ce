"""The programs that CMake runs on a target's sources and objects besides the compiler."""

from __future__ import annotations

import os
import re

from preflight.cmake.generate import flags
from preflight.cmake.generate.expressions import Context
from preflight.cmake.records import Declared, Toolchain
from preflight.cmake.run import Run
from preflight.cmake.search.files import find_program, search
from preflight.cmake.search.places import Scope
from preflight.cmake.state import Binding
from preflight.cmake.values import is_off, known, split
from preflight.model import Origin, Standard, Target, Word

_CHECKERS = ("CLANG_TIDY", "CPPCHECK", "CPPLINT", "INCLUDE_WHAT_YOU_USE")
_ARCHIVE_RULES = ("ARCHIVE_CREATE", "ARCHIVE_FINISH", "CREATE_STATIC_LIBRARY")
_PROGRAM = r"/[\w./+-]+|\w[\w.+-]*"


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
    if target.type == "STATIC_LIBRARY":
        return found + _chosen(run, toolchain, target, "CMAKE_AR", "CMAKE_RANLIB")
    return found + _linker_launcher(run, toolchain, target)


def _linker_launcher(run: Run, toolchain: Toolchain, target: Declared) -> list[Word]:
    """Only where this language certainly drives the link: no other is enabled that would come before it."""
    binding = target.properties.find(f"{toolchain.language}_LINKER_LAUNCHER") if run.version >= "3.21" else None
    is_linked = target.type in ("EXECUTABLE", "SHARED_LIBRARY", "MODULE_LIBRARY")
    rivals = set(split(run.properties.value("ENABLED_LANGUAGES") or "")) - {"C", toolchain.language}
    if (
        not binding
        or not is_linked
        or rivals
        or toolchain.language == "CUDA"
        or target.properties.value("LINKER_LANGUAGE")
    ):
        return []
    rules = (
        f"{toolchain.language}_{each}" for each in ("LINK_EXECUTABLE", "CREATE_SHARED_LIBRARY", "CREATE_SHARED_MODULE")
    )
    is_wrapped = any(each.properties.find("RULE_LAUNCH_LINK") for each in (run, target.directory, target))
    if is_wrapped or flags.own_rules(run, target.directory.scope, *rules):
        return []
    named = (each for each in split(binding[0])[:1] if each not in ("command", "exec", "eval", "time"))
    return [run.word(each, binding[1]) for each in named if re.fullmatch(_PROGRAM, each, re.ASCII)]


def _cached(run: Run, name: str) -> Binding | None:
    """Not a project's entry: project() makes one of its own, which a later set(... CACHE) leaves alone."""
    binding, file = run.cache.get(name), run.text("CMAKE_TOOLCHAIN_FILE")
    origin = binding[1].origin if binding else None
    is_early = not origin or origin.kind != "file" or os.path.basename(origin.file or "") == os.path.basename(file)
    return binding if is_early else None


def chosen_ranlib(run: Run, target: Declared) -> Word | None:
    toolchain = run.toolchains.get("CXX") or run.toolchains.get("C")
    chosen = _chosen(run, toolchain, target, "CMAKE_RANLIB") if toolchain and target.type == "STATIC_LIBRARY" else []
    return next(iter(chosen), None)


def _chosen(run: Run, toolchain: Toolchain, target: Declared, *variables: str) -> list[Word]:
    """The tools for an archive that the user or the project chose. CMake takes them on trust."""
    scope, language = target.directory.scope, toolchain.language
    chosen = [each for name in variables if (each := scope.find(name) or _cached(run, name))]
    if not chosen or toolchain.id not in ("GNU", "Clang") or run.unread_files or scope.value("APPLE"):
        return []
    rules = [f"{each}_{rule}" for each in ("C", "CXX", "CUDA") for rule in _ARCHIVE_RULES]
    # With LTO the compiler's own are used.
    if flags.own_rules(run, scope, *rules) or any(key.startswith("INTERPROCEDURAL") for key in target.properties):
        return []
    # A folder keeps those of its first configure.
    record = run.host.text(f"{run.top.binary}/CMakeFiles/{run.version}/CMake{language}Compiler.cmake")
    kept = (each for each in chosen if record is None or run.command.fresh or f'"{each[0]}"' in record)
    return [run.word(*each) for each in kept if re.fullmatch(_PROGRAM, each[0], re.ASCII) and not is_off(each[0])]


def _default_llvm_ar(run: Run) -> Word | None:
    """The one without a release in its name, which CMake takes for clang where it finds no better."""
    compilers = list(run.toolchains.values())
    is_plain = run.version >= "3.21" and run.text("CMAKE_SYSTEM_NAME") == "Linux" and not run.unread_files
    if not is_plain or any(each.id != "Clang" for each in compilers):
        return None
    if run.text("CMAKE_TOOLCHAIN_FILE") or any(name.startswith("_CMAKE_TOOLCHAIN_") for name, _ in run.visible()):
        return None
    folder, name = os.path.split(compilers[0].compiler.text)
    spelt, version = re.fullmatch(r"(?:clang(?:\+\+)?|cc|c\+\+)(-\d+)?", name), compilers[0].version
    if not spelt or not version:
        return None
    own = [f"llvm-ar{spelt[1] or ''}"] + [f"llvm-ar-{version.major}"] * (run.version > "3.25")
    scope = Scope("PROGRAM", [folder], switches=frozenset(("NO_CMAKE_PATH", "NO_CMAKE_ENVIRONMENT_PATH")))
    found = search(run, scope, [*reversed(own), "llvm-ar"])[0]
    return Word(found, Origin("environment", name="PATH")) if found and found.endswith("/llvm-ar") else None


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


def archiver(context: Context, model: Target) -> Word | None:
    """The `ar` of a static library, where the project or the user chose it, or where it has to read bitcode."""
    run, scope = context.run, context.head.directory.scope
    toolchain = run.toolchains.get("CXX" if any(each.language == "CXX" for each in model.groups) else "C")
    if model.kind != "static" or not toolchain:
        return None
    if flags.own_rules(run, scope, *(f"{toolchain.language}_{x}" for x in ("ARCHIVE_CREATE", "CREATE_STATIC_LIBRARY"))):
        return None
    optimised = flags.whole_program(context, toolchain)
    chosen = flags.variable(run, scope, f"CMAKE_{toolchain.language}_COMPILER_AR" if optimised else "CMAKE_AR")
    if (
        not chosen
        and not optimised
        and any(word.text.startswith("-flto") for each in model.groups for word in each.flags)
    ):
        return _default_llvm_ar(run)
    return run.word(*chosen) if chosen and all(each.certain for each in optimised) else None
