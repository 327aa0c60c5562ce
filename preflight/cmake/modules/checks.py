"""The Check* modules that compile a few lines. A witness answers them as try_compile would, and nothing is run."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Container

from preflight.cmake.records import Toolchain
from preflight.cmake.run import Command, Run
from preflight.cmake.values import (
    POSSIBLE,
    all_known,
    bare,
    is_off,
    items_of,
    known,
    possibly,
    shell_words,
    split,
    surely_defined,
)
from preflight.errors import Unknown
from preflight.host import Host
from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern
from preflight.probes import witness
from preflight.probes.allowlist import vet

# The warnings for which a check of a flag fails: in every release, and only since gcc's wording was learnt.
_REFUSAL = lazy_pattern(
    r"[Uu]nrecogni[sz]ed .*option|unknown .*option|Unknown option|switch .* is no longer supported"
    r"|(?:option|optimization flag ).*not supported"
)
_FOR_ANOTHER_LANGUAGE = lazy_pattern(r"option .* is valid for .* but not for C|-Werror=.* argument .* is not valid")
_HARMLESS = lazy_pattern(r"(?:.*(?:argument unused during compilation|'linker' input unused).*\n?)*")
# CMake gives the flag to the compile step alone, and these then need something of the link step.
_NEEDS_LINK = lazy_pattern(r"-f(?:sanitize|profile|lto|test-coverage|xray|coverage)|--coverage|-mx?32|-pg?$")
_FOR_THE_LINK = lazy_pattern(r"(?<!\S)-(?:Wl,|Xlinker|l|z|fuse-ld|static|(?:no-)?pie|stdlib|rtlib|nostd|nodefault)")
_HEADER, _SYMBOL = lazy_pattern(r"[\w./+-]+"), lazy_pattern(r"[\w:]+")

# A project's own lines are compiled only if they can name no file but a header, and no assembler directive.
_NOT_TAME = lazy_pattern(
    r"#(?![ \t]*(?:include[ \t]*<(?:[\w+-]+/)*[\w.+-]+>|if|ifdef|ifndef|elif|else|endif|error)(?!\w))"
    r"|asm|_Pragma|__has_(?:include|embed)|section|\\|\$\{|%:|\?\?|\bimport\b"
)
_LONGEST_SOURCE = 4000
# These reach try_compile in ways that differ between releases, and between a toolchain file and a project.
_UNTRIED_SETTINGS = ("REQUIRED_LINK_DIRECTORIES", "TRY_COMPILE_CONFIGURATION", "{}_STANDARD_LIBRARIES",
                     "{}_STANDARD_INCLUDE_DIRECTORIES")  # fmt: skip
_NO_LIBRARY_NAME = lazy_pattern(r"-l(?:debug|optimized|general|[^:].*\.(?:a|so[.\d]*)|.*\$<.*)")

# The CMAKE_REQUIRED_ variables. Not every test program gets all of them.
_REQUIRED = frozenset(("FLAGS", "DEFINITIONS", "INCLUDES", "LINK_OPTIONS", "LIBRARIES"))
_OF_A_FLAG = _REQUIRED - {"DEFINITIONS"}  # the flag takes their place

Test = Callable[[Run, list[str]], bool]


def load(run: Run, name: str) -> None:
    """Any of them may define all, since the real ones include one another and projects rely on that."""
    for command, model in _COMMANDS.items():
        if command.replace("_", "") == name.lower():
            if not known(run.properties.value(f"\0included {name}") or OPAQUE):
                run.define(command, model)
                run.assign(run.properties, f"\0included {name}", "1")
        elif run.commands.get(command) is None:  # projects give these names to functions of their own too
            run.define(command, model)
            run.assign(run.commands, command, possibly(run.commands.value(command) or ""))


def _check(output: int, test: Test) -> Command:
    def model(run: Run, arguments: list[str]) -> None:
        variable = arguments[output]
        old = run.get(variable)
        if old is not None and surely_defined(old):
            return
        try:
            if not all_known(arguments):
                raise Unknown("the arguments are not known")
            if not variable.isidentifier() or re.search(rf"\b{variable}\b", " ".join(arguments[:output])):
                raise Unknown("CMake defines the result's name as a macro, which may change the answer")
            result = "1" if test(run, arguments) else ""
        except Unknown:
            result = OPAQUE
        run.set("OUTPUT", OPAQUE)  # the real ones are macros, and leave the compiler's log there
        stale = old is not None and old not in (POSSIBLE + result, OPAQUE)
        run.set_cache(variable, OPAQUE if stale else result)

    return model


def attempt(
    run: Run, language: str, source: str, extra: list[str], link: bool = False, required: Container[str] = _REQUIRED
) -> witness.Outcome:
    """Tries `source` with the flags that a check would get at this point."""
    link = link and _links(run)
    host, compiler, flags = _command(run, language, extra, link, required)
    return _judged((witness.links if link else witness.compiles)(host, compiler, language, flags, source), extra)


def _links(run: Run) -> bool:
    return run.text("CMAKE_TRY_COMPILE_TARGET_TYPE") != "STATIC_LIBRARY"


def _tries_the_link(run: Run, required: Container[str]) -> bool:
    """Every check links. That is worth a process only where the project has given the link something to fail on."""
    given = (run.text(f"CMAKE_REQUIRED_{each}") for each in ("LINK_OPTIONS", "LIBRARIES") if each in required)
    flags = run.text("CMAKE_REQUIRED_FLAGS")
    return any(given) or bool(_FOR_THE_LINK.search(flags) or _NEEDS_LINK.search(flags))


def _dialect(run: Run, toolchain: Toolchain) -> list[str]:
    language = toolchain.language
    level, extensions = (run.text(f"CMAKE_{language}_{each}") for each in ("STANDARD", "EXTENSIONS"))
    if not level and extensions and run.policy(128):
        level = toolchain.default_standard or OPAQUE
    family = OPAQUE if not known(extensions) else "c" if extensions and is_off(extensions) else "gnu"
    return [f"-std={family}{'++' * (language == 'CXX')}{level}"] if level else []


def _link_words(run: Run, toolchain: Toolchain, libraries: str, has_folders: bool) -> list[str]:
    named = (each if each.startswith(("-", "/", POSSIBLE)) else f"-l{each}" for each in split(libraries))
    words = [word for each in named for word in (shell_words(each) if each.startswith("-") else [each])]
    if has_folders or any("-L" in each for each in words):  # they may hold another file of the same name
        return words
    return [_by_name(run, toolchain, each) if each.startswith("/") and known(each) else each for each in words]


def _by_name(run: Run, toolchain: Toolchain, path: str) -> str:
    """No probe is given a file, but one that the compiler would find by itself can go by its name."""
    name = os.path.basename(path)
    own = next(filter(run.host.is_file, (f"{each}/{name}" for each in toolchain.library_folders())), None)
    is_library = re.fullmatch(r"lib[\w+-]+\.(?:so|a)", name)
    return f"-l:{name}" if is_library and own and run.host.real(own) == run.host.real(path) else path


def _command(
    run: Run, language: str, extra: list[str], link: bool, required: Container[str]
) -> tuple[Host, str, tuple[str, ...]]:
    def setting(name: str) -> str:
        return run.text(f"CMAKE_REQUIRED_{name}") if name in required else ""

    toolchain = run.toolchains.get(language)
    if not toolchain or toolchain.id not in ("GNU", "Clang"):
        raise Unknown("the compiler is not one that we can ask")
    if run.trials_inherit or any(run.text(f"CMAKE_{name.format(language)}") for name in _UNTRIED_SETTINGS):
        raise Unknown("the check has settings that we do not pass on")
    if ";" in setting("FLAGS"):
        raise Unknown("of a list of flags, the compiler may get only the first")
    flags = [each.text for each in toolchain.arguments]
    flags += [f"--sysroot={each}" for each in split(run.text("CMAKE_SYSROOT"))]
    flags += [
        f"--target={each}" for each in split(run.text(f"CMAKE_{language}_COMPILER_TARGET")) if toolchain.id == "Clang"
    ]
    flags += shell_words(f"{run.text(f'CMAKE_{language}_FLAGS')} {setting('FLAGS')}")
    flags += shell_words(setting("DEFINITIONS").replace(";", " "))
    folders = split(setting("INCLUDES"))
    flags += [f"-I{each}" for each in folders]
    flags += _dialect(run, toolchain) if run.policy(67) else []
    if link:
        flags += [*shell_words(run.text("CMAKE_EXE_LINKER_FLAGS")), *split(setting("LINK_OPTIONS"))]
        if any(each.startswith("-l") for each in flags):
            raise Unknown("a library among the flags comes before the object, where the linker may drop it")
        flags += _link_words(run, toolchain, setting("LIBRARIES"), any("-L" in each for each in (*flags, *extra)))
    # Whether a warning is on changes no answer, so a warning that only may be on is left out.
    flags = [each for each in (*flags, *extra) if not re.fullmatch(f"{POSSIBLE}-W(?!error$|l,)[\\w=+-]+", each)]
    host = run.tools()
    run.pace.before_check()
    in_build = any(run.disk.may_be_supplied(each) or each.startswith(run.top.binary) for each in folders)
    if (
        in_build
        or not all_known(flags)
        or vet(host, flags).withheld
        or any(run.find_target(each[2:]) or "::" in each or _NO_LIBRARY_NAME.fullmatch(each) for each in flags)
    ):
        raise Unknown("not every flag can be tried")
    return host, toolchain.compiler.text, tuple(flags)


def _judged(outcome: witness.Outcome, extra: list[str]) -> witness.Outcome:
    if not outcome.passed and (
        ("-Werror" in outcome.log and "option" not in outcome.log)
        or (re.search("-std=|-Wpedantic", outcome.log) and not extra)
    ):
        raise Unknown("CMake's own test program may fare differently")
    return outcome


def _require_language(run: Run, language: str) -> None:
    if language in ("C", "CXX") and not run.unread_code and run.get(f"CMAKE_{language}_COMPILER_LOADED") is None:
        if language not in bare(run.properties.value("ENABLED_LANGUAGES") or "").split(";") and not run.failed:
            run.reject("language-not-enabled", f"this runs a check that compiles {language}", language)
        raise Unknown("the language is not enabled here")


def _flag(run: Run, language: str, flag: str) -> bool:
    _require_language(run, language)
    words = shell_words(flag.replace(";", " "))
    if not _is_taken(run, language, words, link=False):
        return False
    if not _links(run):
        return True
    # Before check_linker_flag, projects put a flag where the link gets it, and checked that flag or an empty one.
    general = shell_words(f"{run.text(f'CMAKE_{language}_FLAGS')} {run.text('CMAKE_EXE_LINKER_FLAGS')}")
    is_about_link = not words or (_FOR_THE_LINK.search(flag) and set(words) <= set(general))
    if (is_about_link or _tries_the_link(run, _OF_A_FLAG)) and not _is_taken(run, language, [], link=True):
        return False
    if not any(map(_NEEDS_LINK.match, words)):
        return True
    host, compiler, flags = _command(run, language, [], True, _OF_A_FLAG)
    if set(words) <= set(flags):
        return _is_taken(run, language, [], link=True)
    return witness.links_without(host, compiler, language, flags, tuple(words))


def _linker_flag(run: Run, language: str, flag: str) -> bool:
    words = [re.sub("^LINKER:(?!SHELL:)", "-Wl,", each) for each in shell_words(flag.replace(";", " "))]
    if run.text("CMAKE_REQUIRED_LINK_OPTIONS") or not _links(run):
        raise Unknown("the check has settings that releases treat differently")
    if any(re.match("-W(?!l,)|-std=", each) for each in words):
        raise Unknown("only a compile step would refuse it, and CMake gives it to the link alone")
    return _is_taken(run, language, words, link=True)


def _is_taken(run: Run, language: str, words: list[str], link: bool) -> bool:
    """A compiler only warns of many flags that it does not know, and CMake takes that for a refusal."""
    host, compiler, flags = _command(run, language, words, link, _OF_A_FLAG)
    outcome = _judged(witness.with_warnings(host, compiler, language, flags, link), words)
    if not outcome.passed or _REFUSAL.search(outcome.log):
        return False
    if run.version >= "3.25" and _FOR_ANOTHER_LANGUAGE.search(outcome.log):
        return False
    if not _HARMLESS.fullmatch(outcome.log):
        raise Unknown("releases differ on a warning")
    return True


def _source(run: Run, language: str, source: str, options: list[str]) -> bool:
    _require_language(run, language)
    if options or len(source) > _LONGEST_SOURCE or _NOT_TAME.search(source):
        raise Unknown("the project's text is not compiled")
    return attempt(run, language, source + "\n", [], link=True).passed


def _including(headers: str) -> str:
    if not all(map(_HEADER.fullmatch, split(headers))):
        raise Unknown("not a header's name")
    return "".join(f"#include <{each}>\n" for each in split(headers))


def _headers(run: Run, language: str, headers: str, flags: list[str]) -> bool:
    _require_language(run, language)
    required = _REQUIRED if run.policy(75) else _REQUIRED - {"LIBRARIES"}
    source, link = _including(headers) + witness.PROGRAM, _tries_the_link(run, required)
    return attempt(run, language, source, shell_words(" ".join(flags)), link, required).passed


def _named(symbol: str) -> str:
    if not _SYMBOL.fullmatch(symbol):
        raise Unknown("not a symbol's name")
    return symbol


def _symbol(run: Run, language: str, symbol: str, headers: str) -> bool:
    macro = _named(symbol).rpartition(":")[2]
    use = f"#ifndef {macro}\nreturn ((int*)(&{symbol}))[n];\n#else\n(void)n; return 0;\n#endif\n"
    return attempt(
        run, language, f"{_including(headers)}int main(int n, char** v) {{ (void)v;\n{use}}}\n", [], True
    ).passed


def _function(run: Run, function: str, libraries: list[str]) -> bool:
    language = "C" if "C" in run.toolchains else "CXX"
    linkage = 'extern "C" ' * (language == "CXX")
    source = f"{linkage}char {_named(function)}(void);\nint main(void) {{ return {function}(); }}\n"
    return attempt(run, language, source, libraries, True).passed


def _library(run: Run, arguments: list[str]) -> bool:
    libraries, function, folder = arguments[:3]
    names = [each if each.startswith(("-", "/")) else f"-l{each}" for each in items_of([libraries])]
    return _function(run, function, [*(f"-L{each}" for each in split(folder)), *names])


def _files_language(run: Run, arguments: list[str]) -> str:
    return arguments[3] if arguments[2:3] == ["LANGUAGE"] else "C" if "C" in run.toolchains else "CXX"


_COMMANDS = {
    "check_c_compiler_flag": _check(1, lambda run, given: _flag(run, "C", given[0])),
    "check_cxx_compiler_flag": _check(1, lambda run, given: _flag(run, "CXX", given[0])),
    "check_compiler_flag": _check(2, lambda run, given: _flag(run, given[0], given[1])),
    "check_linker_flag": _check(2, lambda run, given: _linker_flag(run, given[0], given[1])),
    "check_c_source_compiles": _check(1, lambda run, given: _source(run, "C", given[0], given[2:])),
    "check_cxx_source_compiles": _check(1, lambda run, given: _source(run, "CXX", given[0], given[2:])),
    "check_source_compiles": _check(2, lambda run, given: _source(run, given[0], given[1], given[3:])),
    "check_include_file": _check(1, lambda run, given: _headers(run, "C", given[0], given[2:])),
    "check_include_file_cxx": _check(1, lambda run, given: _headers(run, "CXX", given[0], given[2:])),
    "check_include_files": _check(1, lambda run, given: _headers(run, _files_language(run, given), given[0], [])),
    "check_symbol_exists": _check(2, lambda run, given: _symbol(run, "C", given[0], given[1])),
    "check_cxx_symbol_exists": _check(2, lambda run, given: _symbol(run, "CXX", given[0], given[1])),
    "check_function_exists": _check(1, lambda run, given: _function(run, given[0], [])),
    "check_library_exists": _check(3, _library),
}
