"""Tries flags on a tiny source of our own."""

from __future__ import annotations

from typing import NamedTuple

from preflight.host import Host, Output, probe
from preflight.probes.compiler import run_compiler

# Free of warnings under any -W option: `-Wpedantic -Werror` rejects an empty file.
PROGRAM = "int main(void) { return 0; }\n"
_SOURCES = {"C": "witness.c", "CXX": "witness.cpp"}


class Outcome(NamedTuple):
    passed: bool
    log: str = ""


@probe("witness.compile")
def compiles(host: Host, compiler: str, language: str, flags: tuple[str, ...], source: str) -> Outcome:
    name = _SOURCES[language]
    return _outcome(run_compiler(host, compiler, flags, ["-c", name, "-o", "witness.o"], **{name: source}))


@probe("witness.link")
def links(host: Host, compiler: str, language: str, flags: tuple[str, ...], source: str) -> Outcome:
    """Compiles and links in one call. The flags follow the source, so that libraries among them count."""
    name = _SOURCES[language]
    libraries = [flag for flag in flags if flag.startswith("-l") and len(flag) > 2]
    others = tuple(flag for flag in flags if flag not in libraries)
    return _outcome(run_compiler(host, compiler, others, [name, "-o", "witness.out", *libraries], **{name: source}))


def _outcome(done: Output) -> Outcome:
    return Outcome(done.status == 0, done.stderr[:2000])
