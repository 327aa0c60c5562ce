"""The substitutions of configure_file and string(CONFIGURE)."""

from __future__ import annotations

import re

from preflight.cmake.run import Run
from preflight.cmake.values import known
from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern

_DEFINE = lazy_pattern(r"(?m)^(.*?)#([ \t]*)cmakedefine(01)?[ \t]+(\w*)(.*)$")
_AT_ONLY = lazy_pattern(r"@([\w./+-]+)@")
_ANY = lazy_pattern(r"@([\w./+-]+)@|\$(ENV)?\{([\w./+-]*)\}")
_NOT_FOLLOWED = lazy_pattern(r"\$CACHE\{|\$(?:ENV)?\{[\w./+-]*[$@]")  # the second is a name made of another


def configure(run: Run, text: str, options: list[str]) -> str:
    def define(found: re.Match[str]) -> str:
        lead, indent, as_number, name, rest = found.groups()
        is_set = run.is_true(name)
        if is_set is None:
            return OPAQUE
        if as_number:
            return f"{lead}#{indent}define {name}{rest} {int(is_set)}"
        return f"{lead}#{indent}define {name}{rest}" if is_set else f"/* #undef {name} */"

    def variable(found: re.Match[str]) -> str:
        name = found[1] or found[3]
        value = (run.getenv(name) if not found[1] and found[2] else run.get(name)) or ""
        run.spend(len(value) >> 8)
        return OPAQUE if not known(value) else value.replace('"', '\\"') if "ESCAPE_QUOTES" in options else value

    if "@ONLY" not in options and _NOT_FOLLOWED.search(text):
        return OPAQUE
    if "cmakedefine" in text:
        text = _DEFINE.sub(define, text)
    return (_AT_ONLY if "@ONLY" in options else _ANY).sub(variable, text)
