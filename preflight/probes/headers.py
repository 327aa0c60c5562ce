"""Asks a compiler about headers outside the project. It is never given a file of the project."""

from __future__ import annotations

import re

from preflight.errors import Unknown
from preflight.host import Host, probe
from preflight.probes.compiler import SOURCE_KINDS, run_compiler
from preflight.probes.witness import Outcome, outcome

# A name that cannot climb out of the folders that are searched, and a macro that cannot become such a name.
_SAFE_LINE = re.compile(
    r"#include <(?!.*\.\.)\w[\w+./-]*>|#define [A-Za-z_]\w* [\w.+-]*|#undef [A-Za-z_]\w* ", re.ASCII
)


def safe_source(lines: tuple[str, ...]) -> str:
    return "".join(line + "\n" for line in lines if _SAFE_LINE.fullmatch(line))


@probe("header.accepted")
def accepted(host: Host, compiler: str, flags: tuple[str, ...], lines: tuple[str, ...], parse: bool) -> Outcome:
    """Preprocesses these lines as C++, or parses them too, as far as the first error."""
    phase = ["-fsyntax-only"] if parse else ["-E", "-o", "main.ii"]
    return outcome(
        run_compiler(
            host, compiler, flags, ["-x", "c++", "-w", "-Wfatal-errors", *phase, "main"], main=safe_source(lines)
        )
    )


@probe("header.macros")
def defined_among(
    host: Host, compiler: str, language: str, flags: tuple[str, ...], lines: tuple[str, ...], names: tuple[str, ...]
) -> tuple[str, ...]:
    """Those of `names` that the headers of `lines` define."""
    if any(line.startswith("#include") and not _SAFE_LINE.fullmatch(line) for line in lines):
        raise Unknown("a header that is named by its path may define the macros of a condition")
    source = safe_source(tuple(line for line in lines if line.split()[1] not in names))
    done = run_compiler(host, compiler, flags, ["-x", SOURCE_KINDS[language], "-w", "-dM", "-E", "main"], main=source)
    if done.status:
        raise Unknown("the headers before a condition could not be preprocessed by themselves")
    return tuple(name for name in names if re.search(rf"(?m)^#define {re.escape(name)}\b", done.stdout))
