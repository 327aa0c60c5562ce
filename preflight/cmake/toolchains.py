"""Enabling a language: which compiler CMake takes, and the variables that follow from it."""

from __future__ import annotations

import os
import re
from functools import partial
from itertools import pairwise
from typing import cast

from preflight.cmake import cache, cuda, default_flags, other_languages
from preflight.cmake.generate.standards import listed_levels
from preflight.cmake.history import Note
from preflight.cmake.records import Ignored, Toolchain, Trial
from preflight.cmake.run import Run
from preflight.cmake.search.files import find_program, search
from preflight.cmake.search.places import Scope
from preflight.cmake.signals import NEXT
from preflight.cmake.state import Table
from preflight.cmake.system import CONFIGURATIONS
from preflight.cmake.values import bare, is_off, known, possibly, shell_words, split
from preflight.errors import Unknown
from preflight.model import OPAQUE, Language, Origin, Setting, Word
from preflight.patterns import lazy_pattern
from preflight.probes import compiler

_VARIABLES = {"C": "CC", "CXX": "CXX", "CUDA": "CUDACXX"}
_USUAL_NAMES = {
    "C": ["cc", "gcc", "cl", "bcc", "xlc", "icx", "clang"],
    "CXX": ["c++", "CC", "g++", "aCC", "cl", "bcc", "xlC", "icpx", "icx", "clang++"],
    "CUDA": ["nvcc"],
}
_IDS = {"gcc": "GNU", "clang": "Clang", "apple-clang": "AppleClang", "msvc": "MSVC"}
_CHANGES_IDENTITY = lazy_pattern(r"-m(32|64|x32)|--?std(lib)?=.*|--target=.*|--sysroot=.*")


def enable(run: Run, *languages: str) -> int:
    """CMake identifies all the compilers of one command before it sets up the first of them."""
    fresh = [each for each in dict.fromkeys(languages) if not _is_enabled(run, each)]
    if not fresh:
        return NEXT
    default_flags.declare_given_build_type(run)
    identified = [(each, _identify(run, each)) for each in fresh]
    for language, earlier in identified:
        if language in _VARIABLES:
            _set_up(run, run.toolchains[language], earlier)
        else:
            default_flags.read_overrides(run, language)
            default_flags.declare_build_type(run, language)
    if run.version >= "3.17":
        name = "CMAKE_EXPORT_COMPILE_COMMANDS"
        cache.declare(run, name, run.getenv(name) or "", "BOOL", False, hides=False)
    return NEXT


def _is_enabled(run: Run, language: str) -> bool:
    loaded = run.scope.value(f"CMAKE_{language}_COMPILER_LOADED")
    return loaded is not None and known(loaded)


def _identify(run: Run, language: str) -> bool:
    """Tells whether an earlier configure of this folder has chosen the compiler."""
    earlier = {}
    if language in _VARIABLES:
        earlier = _earlier_choice(run, language)
        _identify_modelled(run, cast(Language, language), earlier)
    else:
        other_languages.check(run, language)
        _enable_other(run, language)
    run.builtin(f"CMAKE_{language}_COMPILER_LOADED", "1")
    for record in (f"{language}Compiler", "System"):
        run.disk.write(f"{run.top.binary}/CMakeFiles/{run.version}/CMake{record}.cmake", OPAQUE)
    languages = {*split(run.properties.value("ENABLED_LANGUAGES") or ""), language}
    run.assign(run.properties, "ENABLED_LANGUAGES", ";".join(sorted(languages)))
    return bool(earlier)


def enable_unknown(run: Run) -> None:
    for language in ("C", "CXX", "CUDA", "HIP", "ASM", "Fortran"):
        if run.scope.find(f"CMAKE_{language}_COMPILER_LOADED") is None:
            _enable_other(run, language)
            run.builtin(f"CMAKE_{language}_COMPILER_LOADED", OPAQUE)


def _enable_other(run: Run, language: str) -> None:
    for key in ("COMPILER", "COMPILER_ID", "COMPILER_VERSION", "COMPILER_WORKS"):
        run.builtin(f"CMAKE_{language}_{key}", OPAQUE)
    for suffix in ("", *(f"_{each}" for each in CONFIGURATIONS)):
        run.cache_default(f"CMAKE_{language}_FLAGS{suffix}", OPAQUE)


def _identify_modelled(run: Run, language: Language, earlier: dict[str, str]) -> None:
    program, arguments = choose_compiler(run, language, earlier.get("COMPILER"))
    if program is None:
        if language == "CUDA":
            cuda.report_no_compiler(run)
        program = Word(OPAQUE if language == "CUDA" else _USUAL_NAMES[language][0], run.place)
    flags_are_new = default_flags.declare_own(run, language)
    if language == "CUDA":
        toolchain = cuda.describe(run, Toolchain(language, program, arguments, OPAQUE), earlier.get("HOST_COMPILER"))
        _describe_cuda_host(run, toolchain)
    else:
        toolchain = _describe(run, Toolchain(language, program, arguments, OPAQUE))
    run.toolchains[language] = toolchain
    _publish(run, toolchain)
    if flags_are_new and default_flags.may_be_overridden(run):
        run.set_cache(f"CMAKE_{language}_FLAGS", None, "STRING")


def _set_up(run: Run, toolchain: Toolchain, earlier: bool) -> None:
    """The default flags, and CMake's test of the compiler."""
    language, program = toolchain.language, toolchain.compiler
    is_overridden = default_flags.may_be_overridden(run) and language != "CUDA"
    if is_overridden:
        run.builtin("CMAKE_SIZEOF_VOID_P", OPAQUE)  # the first configure has yet to measure it
    default_flags.declare_all(run, toolchain)
    run.initial_flags[language] = run.text(f"CMAKE_{language}_FLAGS")
    if is_overridden:  # CMake learns the default standard before it reads an override file, and the ABI after
        final = _describe(run, toolchain)
        toolchain = toolchain._replace(include_folders=final.include_folders, library_folders=final.library_folders)
        run.toolchains[language] = toolchain
    if toolchain.id == "NVIDIA":
        cuda.publish_all_architectures(run, toolchain)
    skips_test = run.is_true(f"CMAKE_{language}_COMPILER_FORCED") or run.is_true(f"CMAKE_{language}_COMPILER_WORKS")
    is_gone = program.certain and run.reconfigures and not run.host.exists(program.text)
    is_forced = run.binding(f"CMAKE_{language}_COMPILER_ID_RUN") or run.unread_files
    if toolchain.id in ("GNU", "Clang") and language != "CUDA" and not (earlier or is_forced):  # a glob may find it
        name = f"CompilerId{language}/CMake{language}CompilerId.{'c' if language == 'C' else 'cpp'}"
        run.disk.write(f"{run.top.binary}/CMakeFiles/{run.version}/{name}", OPAQUE)
    if not run.doubt and (is_gone or not (earlier or skips_test)):
        run.trials.append(trial(run, toolchain, must_pass=True))
    run.builtin(f"CMAKE_{language}_COMPILER_WORKS", "TRUE")


def trial(run: Run, toolchain: Toolchain, must_pass: bool) -> Trial:
    variables = Table()
    variables.update((name, binding) for name, binding in run.visible() if name.startswith("CMAKE_"))
    return Trial(toolchain, variables, run.place, must_pass)


def _earlier_choice(run: Run, language: str) -> dict[str, str]:
    """What the first configure of this folder settled on. CMake does not choose again."""
    if not run.is_true("CMAKE_PLATFORM_INFO_INITIALIZED"):
        return {}
    text = run.host.text(f"{run.top.binary}/CMakeFiles/{run.version}/CMake{language}Compiler.cmake") or ""
    settled = dict(re.findall(rf'(?m)^set\(CMAKE_{language}_(COMPILER|HOST_COMPILER) "(.*)"\)', text))
    # CUDA's file has no COMPILER_WORKS, but its pointer size is known only after a test has passed.
    return settled if re.search(r'COMPILER_WORKS (TRUE|1)|CUDA_SIZEOF_DATA_PTR "\d', text) else {}


def choose_compiler(run: Run, language: str, earlier: str | None = None) -> tuple[Word | None, list[Word]]:
    """The program, None if there is none, and the arguments that were given with it."""
    name, variable = f"CMAKE_{language}_COMPILER", _VARIABLES[language]
    binding = run.binding(name)
    run.names_read.add(name)
    if binding and not is_off(binding[0]):
        words, note = [*split(binding[0]), *shell_words(run.text(f"{name}_ARG1"))], binding[1]
        if note.origin.kind == "cache" and run.command.action == "configure":
            _note_unread_variable(run, variable, Setting(name, words[0], note.origin))
    elif earlier:
        words, note = [earlier], Note(name, earlier, Origin("cache", f"{run.top.binary}/CMakeCache.txt"))
    elif given := run.getenv(variable):
        words, note = (
            [given] if run.host.exists(given) else shell_words(given) or [OPAQUE],
            run.reads[-1] if known(given) else Note(name, given, run.site),
        )
    else:
        found = _search_compiler(run, language)
        if found is None:
            return None, []
        words, note = [found], Note(name, found, run.place)
    if len(words) > 1 and os.path.basename(words[0]) in ("ccache", "sccache", "distcc") and _on_path(run, words[0]):
        words = words[1:]
    text = words[0]
    path = text if not known(text) or text.startswith("/") else _on_path(run, text) or text
    return run.word(text, note).derive(path), [run.word(each, note) for each in words[1:]]


def _on_path(run: Run, name: str) -> str | None:
    return run.tools().which(name) or (None if "/" in name else find_program(run, [name]))


def _search_compiler(run: Run, language: str) -> str | None:
    enabled = [each.compiler.text for each in run.toolchains.values()]
    crosses = any(re.search(r"-\w+-(gcc|g\+\+|clang)", os.path.basename(each)) for each in enabled)
    if (crosses and language != "CUDA") or run.text("CMAKE_GENERATOR").startswith((OPAQUE, "Visual Studio", "Xcode")):
        return OPAQUE
    beside = [os.path.dirname(each) for each in enabled if each.startswith("/")]
    names = _USUAL_NAMES[language]
    last = [f"{run.text_of_environment('CUDA_PATH')}/bin"] if language == "CUDA" else []
    is_early = run.is_starting and language == "CUDA" and not run.text("CMAKE_TOOLCHAIN_FILE")
    scope = Scope("PROGRAM", [], last, switches=frozenset(["NO_CMAKE_SYSTEM_PATH"] * is_early))
    return find_program(run, names, only=beside) or search(run, scope, names)[0]


def _note_unread_variable(run: Run, variable: str, cached: Setting) -> None:
    wanted = shell_words(run.host.getenv(variable) or "")
    path = run.tools().which(wanted[0]) if wanted else None
    if path and not run.doubt and run.host.real(path) != run.host.real(cached.value or ""):
        given = Setting(variable, " ".join(wanted), Origin("environment", name=variable))
        run.ignored.append(Ignored("compiler-is-cached", given, cached))


def _describe_cuda_host(run: Run, toolchain: Toolchain) -> None:
    """It too tells CMake where libraries lie, whether or not C++ is enabled with another compiler."""
    try:
        host = cuda.real_host(run, toolchain, [])[0]
        if not host.certain or toolchain.id != "NVIDIA":
            raise Unknown("the host compiler is not known")
        is_described = any(each.compiler.text == host.text for each in run.toolchains.values())
        if not is_described or run.scope.value("CMAKE_SIZEOF_VOID_P") != "8":  # it gets no -m32 of another language
            _publish_system(run, compiler.identity(run.tools(), host.text, "CXX", ()))
    except Unknown:
        _doubt_system(run)


def _publish_system(run: Run, identity: compiler.Identity) -> None:
    run.builtin("CMAKE_SIZEOF_VOID_P", str(identity.pointer_size))
    triples = (re.fullmatch(r".*/usr/include/([\w-]+-linux-\w+)", each) for each in identity.include_folders)
    if triple := next(filter(None, triples), None):
        run.builtin("CMAKE_LIBRARY_ARCHITECTURE", triple[1])
    elif "-linux-" in identity.target and run.host.is_folder(f"{run.text('CMAKE_SYSROOT')}/usr/lib/{identity.target}"):
        run.builtin("CMAKE_LIBRARY_ARCHITECTURE", identity.target)


def _doubt_system(run: Run) -> None:
    for name in ("CMAKE_SIZEOF_VOID_P", "CMAKE_LIBRARY_ARCHITECTURE"):
        if run.scope.find(name) is None:
            run.builtin(name, OPAQUE)


def _describe(run: Run, toolchain: Toolchain) -> Toolchain:
    language, host = toolchain.language, run.tools()
    given = [*(each.text for each in toolchain.arguments), *shell_words(run.text(f"CMAKE_{language}_FLAGS"))]
    given += [f"--sysroot={each}" for each in split(run.text("CMAKE_SYSROOT"))]
    if "clang" in os.path.basename(toolchain.compiler.text):
        given += [f"--target={each}" for each in split(run.text(f"CMAKE_{language}_COMPILER_TARGET"))]
    flags = tuple(filter(_CHANGES_IDENTITY.fullmatch, given))
    try:
        if not toolchain.compiler.certain or not all(map(known, flags)):
            raise Unknown("the compiler is not known")
        identity = compiler.identity(host, toolchain.compiler.text, language, flags)
    except Unknown:
        _doubt_system(run)
        if {"-m32", "-mx32"}.intersection(map(bare, flags)):  # the language that is enabled last has the say
            run.builtin("CMAKE_SIZEOF_VOID_P", OPAQUE)
        return toolchain
    _publish_system(run, identity)
    if re.match(r"x86_64|i\d86|aarch64-|arm64|riscv", identity.target) and run.version >= "3.20":
        run.builtin(f"CMAKE_{language}_BYTE_ORDER", "LITTLE_ENDIAN")
    return toolchain._replace(
        id=_IDS.get(identity.id, OPAQUE),
        version=identity.version,
        default_standard=""
        if any(_may_set_the_standard(run, each) for each in pairwise(["", *given]))
        else identity.standard,
        default_extensions=identity.extensions,
        include_folders=identity.include_folders,
        library_folders=partial(compiler.library_folders, host, toolchain.compiler.text, flags),
    )


def _may_set_the_standard(run: Run, pair: tuple[str, str]) -> bool:
    """Whether the second flag names an option file with a `-std`, which CMake then takes for the compiler's default."""
    path = pair[1] if pair[0] == "--config" else re.sub("^@|^--config=", "", pair[1])
    if path == pair[1] and pair[0] != "--config":
        return False
    try:
        return re.search(r"-std\b|-ansi|@", run.disk.text(path) or "") is not None
    except Unknown:
        return True


def _publish(run: Run, toolchain: Toolchain) -> None:
    prefix, family, path = f"CMAKE_{toolchain.language}", toolchain.id, toolchain.compiler.text
    origin = toolchain.compiler.origin
    note = Note(origin.name or f"{prefix}_COMPILER", path, origin)
    run.store(run.scope, f"{prefix}_COMPILER", (path, note))
    if run.cache.get(f"{prefix}_COMPILER") is None:
        run.store(run.cache, f"{prefix}_COMPILER", (path, note))
    run.builtin(f"{prefix}_COMPILER_ID", family)
    if toolchain.language != "CUDA":
        run.builtin(f"{prefix}_COMPILER_ARG1", OPAQUE if toolchain.arguments else "")
    run.builtin(f"{prefix}_COMPILER_VERSION", str(toolchain.version) if toolchain.version and known(family) else OPAQUE)
    frontends = {"Clang": "GNU", "GNU": "GNU" if run.version >= "3.26" else "", "NVIDIA": ""}
    run.builtin(f"{prefix}_COMPILER_FRONTEND_VARIANT", frontends.get(family, OPAQUE))
    run.builtin(f"{prefix}_SIMULATE_ID", "" if family in ("GNU", "Clang") else OPAQUE)
    if family in ("GNU", OPAQUE) and toolchain.language != "CUDA":
        run.builtin(
            "CMAKE_COMPILER_IS_GNUCC" if toolchain.language == "C" else "CMAKE_COMPILER_IS_GNUCXX",
            "1" if known(family) else OPAQUE,
        )
    if family in ("GNU", "Clang", "AppleClang"):
        run.builtin(f"{prefix}_OUTPUT_EXTENSION", ".o" if run.is_true("UNIX") else OPAQUE)
        run.builtin(f"{prefix}_IMPLICIT_INCLUDE_DIRECTORIES", ";".join(toolchain.include_folders))
    has_features = toolchain.language == "CXX" and not run.text("CMAKE_CXX_COMPILER_FORCED")
    if family in ("GNU", "Clang") and toolchain.version and toolchain.version >= "5" and has_features:
        levels, single_features = listed_levels(run, toolchain), possibly(f"cxx_{OPAQUE}")
        for level in ("98", "11", "14"):
            run.builtin(f"CMAKE_CXX{level}_COMPILE_FEATURES", f"cxx_std_{level};{single_features}")
        run.builtin("CMAKE_CXX_COMPILE_FEATURES", ";".join(f"cxx_std_{each};{single_features}" for each in levels))
    if family in ("GNU", "Clang") and run.text("CMAKE_SYSTEM_NAME") == "Linux":
        run.builtin(f"CMAKE_SHARED_LIBRARY_LINK_{toolchain.language}_FLAGS", "-rdynamic")
    if family in ("GNU", "Clang") and run.version < "4.1" and run.text("CMAKE_SYSTEM_NAME") == "Linux":
        run.builtin(f"{prefix}_COMPILER_ARCHITECTURE_ID", "")
    if family == "MSVC":
        run.builtin("MSVC", "1")
        run.set("MINGW", None)
