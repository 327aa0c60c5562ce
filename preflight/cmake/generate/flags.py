"""The parts of a command line that compiling and linking share."""

from __future__ import annotations

import re
from collections.abc import Iterable

from preflight.cmake.generate.expressions import Context
from preflight.cmake.generate.requirements import Entry, distinct
from preflight.cmake.records import Toolchain
from preflight.cmake.run import Run
from preflight.cmake.state import Binding, Table
from preflight.cmake.syntax import Call
from preflight.cmake.system import CONFIGURATIONS
from preflight.cmake.values import POSSIBLE, bare, known, possibly, shell_words, split, truth
from preflight.model import OPAQUE, Word
from preflight.patterns import lazy_pattern

# By the shell or by make. `$ORIGIN` and its kin are inside a word.
_EXPANDED_LATER = lazy_pattern(r"`[^`]*`|(?<!\S)\$+(?:\([^()]*\)|\{\w+\}|(?!ORIGIN)[A-Z]\w*)")


def variable(run: Run, scope: Table, name: str) -> Binding | None:
    """A variable at the end of a directory."""
    return scope.find(name) or run.cache.get(name)


def words(run: Run, binding: Binding | None) -> list[Word]:
    """A string of flags, as the shell splits it."""
    if not binding or not binding[0]:
        return []
    key = binding[0], id(binding[1])
    if key not in run.split_flags:
        parts = shell_words(_EXPANDED_LATER.sub(OPAQUE, binding[0]))
        run.split_flags[key] = [run.word(each, binding[1]) for each in parts if bare(each)]
    return run.split_flags[key]


def with_configuration(run: Run, scope: Table, name: str, configuration: str) -> list[Word]:
    found = list(words(run, variable(run, scope, name)))
    if known(configuration):
        return found + words(run, variable(run, scope, f"{name}_{configuration.upper()}"))
    others = (each for suffix in CONFIGURATIONS for each in words(run, variable(run, scope, f"{name}_{suffix}")))
    return found + [each.derive(each.text, certain=False) for each in others]


def options(run: Run, entries: Iterable[Entry]) -> list[Word]:
    """Items of COMPILE_OPTIONS or LINK_OPTIONS. Each is one argument, unless its prefix says otherwise."""
    found = []
    for text, note, _ in distinct(list(entries)):
        plain = bare(text)
        whole = run.word(text, note)
        if plain.startswith("LINKER:"):
            parts = shell_words(plain[13:]) if plain.startswith("LINKER:SHELL:") else [plain[7:]]
            found.append(whole.derive(",".join(["-Wl", *parts]), known(text)))
        elif plain.startswith("SHELL:"):
            inner = text.replace("SHELL:", "", 1)
            found += [
                whole.derive(bare(each), known(each))
                for each in shell_words(possibly(inner) if text[0] == POSSIBLE else inner)
            ]
        else:
            found.append(whole)
    return found


def as_last_named(run: Run, scope: Table, toolchain: Toolchain) -> Toolchain:
    """A compiler that is set after project() is never tested or identified, but it is the one that the build runs."""
    binding = scope.find(f"CMAKE_{toolchain.language}_COMPILER")
    if not binding or bare(binding[0]) in ("", toolchain.compiler.text):
        return toolchain
    word = run.word(*binding)
    if not word.certain or re.search("[ ;]", word.text):
        return toolchain._replace(compiler=word.derive(OPAQUE))
    return toolchain._replace(compiler=word.derive(run.tools().which(word.text) or word.text))


def own_rules(run: Run, scope: Table, *names: str) -> list[Word]:
    """An unknown word if the project changed one of the variables from which CMake makes the command itself."""
    bindings = (binding for name in names if (binding := variable(run, scope, f"CMAKE_{name}")))
    # The hook also hands over CMake's own values, which no command that we read has set.
    changed = (
        each for each in bindings if isinstance(each[1].site, Call) or each[1].origin.kind in ("argument", "cache")
    )
    return [run.word(*binding).derive(OPAQUE) for binding in changed][:1]


def driver_flags(run: Run, scope: Table, toolchain: Toolchain) -> list[Word]:
    """What CMake writes right after the compiler's name."""
    prefix = f"CMAKE_{toolchain.language}_COMPILER"
    spellings = {"CMAKE_SYSROOT": "--sysroot="} if toolchain.id != "NVIDIA" else {}
    if toolchain.id in ("Clang", "AppleClang"):
        spellings = {f"{prefix}_TARGET": "--target=", f"{prefix}_EXTERNAL_TOOLCHAIN": "--gcc-toolchain=", **spellings}
    found = list(toolchain.arguments)
    for name, flag in spellings.items():
        if (binding := variable(run, scope, name)) and binding[0]:
            found.append(run.word(*binding).derive(flag + bare(binding[0]), known(binding[0])))
    if toolchain.id == "NVIDIA" and run.version >= "3.17" and toolchain.version and toolchain.version >= "10.2":
        found.append(Word("-forward-unknown-to-host-compiler"))
    return found


def switched(run: Run, binding: Binding | None, *flags: str) -> list[Word]:
    """Flags that a true property turns on."""
    is_set = truth(binding[0]) if binding else False
    if not binding or is_set is False:
        return []
    return [run.word(binding[0], binding[1]).derive(flag, is_set is True) for flag in flags]


def whole_program(context: Context, toolchain: Toolchain) -> list[Word]:
    run, properties = context.run, context.head.properties
    name = "INTERPROCEDURAL_OPTIMIZATION"
    if not context.head.policies.setting(69) and run.version < "4":
        return []
    gnu = (
        "-flto=auto" if run.version >= "3.24" and toolchain.version and toolchain.version >= "10" else "-flto",
        "-fno-fat-lto-objects",
    )
    flags = {"GNU": gnu, "Clang": ("-flto=thin",), "AppleClang": ("-flto=thin",), "NVIDIA": ("-dlto",)}.get(
        toolchain.id, (f"-flto{OPAQUE}",)
    )
    if not known(context.configuration) and any(key.startswith(f"{name}_") for key in properties):
        return [Word(flag, certain=False) for flag in flags]
    words = switched(run, properties.find(f"{name}_{context.configuration.upper()}") or properties.find(name), *flags)
    # nvcc is told so among its architectures, from CMake 3.25 on. The option only stands for that.
    return [word.derive(word.text, False) for word in words] if toolchain.id == "NVIDIA" else words


def apple_architectures(context: Context) -> list[Word]:
    binding = context.head.properties.find("OSX_ARCHITECTURES")
    if not binding or context.head.directory.scope.value("APPLE") != "1":
        return []
    found = [context.run.word(each, binding[1]) for each in split(binding[0])]
    return [word for each in found for word in (each.derive("-arch"), each)]
