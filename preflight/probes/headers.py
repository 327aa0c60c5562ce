"""Asks a compiler about headers outside the project. It is never given a file of the project."""

from __future__ import annotations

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
def values(
    host: Host, compiler: str, language: str, flags: tuple[str, ...], lines: tuple[str, ...], names: tuple[str, ...]
) -> dict[str, str]:
    """Those of `names` that the headers of `lines` define, each with what it expands to."""
    if any(line.startswith("#include") and not _SAFE_LINE.fullmatch(line) for line in lines):
        raise Unknown("a header that is named by its path may define the macros of a condition")
    if not all(name.isascii() and name.isidentifier() for name in names):
        raise Unknown("a condition asks about something that is no macro")
    source = safe_source(tuple(line for line in lines if line.split()[1] not in names))
    query = "".join(f'#ifdef {name}\n"{name}" {name}\n#endif\n' for name in names)
    own = ["-x", SOURCE_KINDS[language], "-w", "-E", "-P", "-imacros", "prelude", "main"]
    done = run_compiler(host, compiler, flags, own, prelude=source, main=query)
    if done.status:
        raise Unknown("the headers before a condition could not be preprocessed by themselves")
    return dict(re.findall(r'(?m)^"(\w+)" *(.{0,200})', done.stdout))
