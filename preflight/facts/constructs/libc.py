"""What a newer C library takes away."""

from __future__ import annotations

import re
from collections.abc import Iterator

from preflight.facts.constructs.construct import Construct, anywhere

# The value of a constexpr variable or the length of a static array, with nothing before the name that could skip it.
_AS_A_CONSTANT = (
    r"\b(?:constexpr\s[\w:\s]{1,80}=|static\s[\w:\s]{1,80}\[|char\s+\w+::\w+\[)[\d\s*+<>=]*\b((?:MIN)?SIGSTKSZ)\b"
)


def _stack_sizes(code: str) -> Iterator[tuple[int, str]]:
    return (each for each in anywhere(_AS_A_CONSTANT)(code) if not _is_in_a_template(code, each[0]))


def _is_in_a_template(code: str, place: int) -> bool:
    """Of any sort, since one that nothing instantiates may hold it without harm."""
    heads, start = [], 0
    for mark in re.finditer(r"[{};]", code[:place]):
        if mark[0] == "{":
            heads.append(code[start : mark.start()])
        elif mark[0] == "}" and heads:
            heads.pop()
        start = mark.end()
    return any(re.search(r"\b(?:template|auto)\b", head) for head in (*heads, code[start:place]))


CXX = (
    Construct(
        "older-libc", "glibc 2.33", ("SIGSTKSZ",), lambda dialect: True, _stack_sizes,
        "#include <signal.h>\nstatic char stack[NAME];", "constant|variable length", beside=("signal.h", "csignal"),
        unless=r"undef\s+_(?:GNU|DYNAMIC_STACK_SIZE)_SOURCE",
    ),
)  # fmt: skip
