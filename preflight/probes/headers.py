"""Asks a compiler about headers outside the project. It is never given a file of the project."""

from __future__ import annotations

import os
import re

from preflight.errors import Unknown
from preflight.host import Host, probe
from preflight.patterns import lazy_pattern
from preflight.probes.compiler import SOURCE_KINDS, run_compiler
from preflight.probes.witness import Outcome, outcome

# A name that cannot climb out of the folders that are searched, and a macro that cannot become such a name.
_SAFE_LINE = lazy_pattern(
    r"#include <(?!.*\.\.)\w[\w+./-]*>|#define [A-Za-z_]\w* [\w.+-]*|#undef [A-Za-z_]\w* ", re.ASCII
)
NO_CODE = "1.0"  # as a file called `version` holds


def safe_source(lines: tuple[str, ...]) -> str:
    return "".join(line + "\n" for line in lines if _SAFE_LINE.fullmatch(line))


def is_safe(line: str) -> bool:
    return _SAFE_LINE.fullmatch(line) is not None


def exact_source(lines: tuple[str, ...]) -> str:
    """The same, where no header may be left out."""
    if any(line.startswith("#include") and not is_safe(line) for line in lines):
        raise Unknown("a header that is named by its path cannot be given to the compiler")
    return safe_source(lines)


@probe("header.accepted")
def accepted(
    host: Host, compiler: str, language: str, flags: tuple[str, ...], lines: tuple[str, ...], parse: bool
) -> Outcome:
    """Preprocesses these lines, or parses them too, as far as the first error."""
    phase = ["-fsyntax-only"] if parse else ["-M", "-MF", "main.d"]
    own = ["-x", SOURCE_KINDS[language], "-w", "-Wfatal-errors", *phase, "main"]
    return outcome(run_compiler(host, compiler, flags, own, main=safe_source(lines)))


@probe("header.parsed", slow=True)
def parsed(
    host: Host,
    compiler: str,
    language: str,
    flags: tuple[str, ...],
    lines: tuple[str, ...],
    hidden: str,
    stand_in: tuple[str, ...],
) -> Outcome:
    """Parses these lines with warnings on. If a header is `hidden`, the lines of `stand_in` take its place."""
    inputs = {"main.in": exact_source(lines) + "int main(void);\n"}
    if re.fullmatch(r"\w+(?:\.h)?", hidden, re.ASCII):
        inputs[hidden] = f"{NO_CODE}\n" if NO_CODE in stand_in else f"#pragma once\n{exact_source(stand_in)}"
    own = ["-x", SOURCE_KINDS[language], "-I.", "-fsyntax-only", "main.in"]
    return outcome(run_compiler(host, compiler, flags, own, **inputs))


@probe("header.macros")
def values(
    host: Host, compiler: str, language: str, flags: tuple[str, ...], lines: tuple[str, ...], names: tuple[str, ...]
) -> dict[str, str]:
    """Those of `names` that the headers of `lines` define, each with what it expands to."""
    if not all(name.isascii() and name.isidentifier() for name in names):
        raise Unknown("a condition asks about something that is no macro")
    source = exact_source(tuple(line for line in lines if line.split()[1] not in names))
    query = "".join(f'#ifdef {name}\n"{name}" {name}\n#endif\n' for name in names)
    own = ["-x", SOURCE_KINDS[language], "-w", "-E", "-P", "-imacros", "prelude", "main"]
    done = run_compiler(host, compiler, flags, own, prelude=source, main=query)
    if done.status:
        raise Unknown("the headers before a condition could not be preprocessed by themselves")
    return dict(re.findall(r'(?m)^"(\w+)" *(.{0,200})', done.stdout))


@probe("header.folders_read")
def folders_read(
    host: Host, compiler: str, language: str, flags: tuple[str, ...], lines: tuple[str, ...]
) -> tuple[str, ...]:
    """The folders of all the files that these lines make the compiler read."""
    own = ["-x", SOURCE_KINDS[language], "-w", "-M", "main"]
    done = run_compiler(host, compiler, flags, own, main=safe_source(lines))
    if done.status or "\\ " in done.stdout:
        raise Unknown("the compiler did not list the headers that it reads")
    return tuple(dict.fromkeys(os.path.dirname(each) for each in done.stdout.split() if each.startswith("/")))
