"""The macros that a project's conditions ask about, and that the system's headers answer."""

from __future__ import annotations

import re
from collections.abc import Iterable

from preflight.errors import Unknown
from preflight.facts.dialect import Dialect
from preflight.facts.package_lines import is_of_the_system
from preflight.facts.scan.setup import setup_of
from preflight.probes import headers

# nvcc includes cuda_runtime.h by itself, and that includes these.
_WITH_NVCC = ("assert.h", "cmath", "cstdlib", "ctype.h", "limits.h", "stddef.h", "stdio.h", "string.h", "time.h")


def of_the_system(dialect: Dialect, paths: Iterable[str]) -> set[str]:
    """Every such header that one of the project's files names counts, with all its features on."""
    host, setup, native = dialect.context.host, setup_of(dialect), dialect.native
    text = "\n".join(host.text(each) or "" for each in paths if host.in_project(each))
    conditions = re.findall(r"(?m)^[ \t]*#[ \t]*(?:el)?if(?:n?def)?\b((?:.*\\\r?\n)*.*)", text)
    asked = set(re.findall(r"(?a)\b[A-Za-z_]\w*", " ".join(conditions))) - {"defined"}
    named = dict.fromkeys(re.findall(r'#\s*include\s*[<"]([\w/.+-]+)[>"]', text))
    named |= dict.fromkeys(
        flag.parts[-1] for flag in setup.forced if flag.certain and not flag.parts[-1].startswith("/")
    )
    named |= dict.fromkeys(_WITH_NVCC if dialect.host else ())
    lines = tuple(f"#include <{name}>" for name in named if is_of_the_system(setup.find(name, None) or ""))
    if not asked or not lines:
        return set()
    flags = (*setup.macros.flags, "-D_GNU_SOURCE")
    of_cuda = {name for name in asked if dialect.host and re.match("(?i)_*cuda", name)}
    try:
        return of_cuda.union(headers.values(host, native.command, native.language, flags, lines, tuple(sorted(asked))))
    except Unknown:
        return asked
