"""The macros that the project's build files seem to define, for whichever target and on whichever branch."""

from __future__ import annotations

import re

from preflight.facts.context import Context
from preflight.model import Origin
from preflight.patterns import lazy_pattern

_MOST_TEXT = 400_000
_DEFINING = lazy_pattern(r"""-D[A-Z]\w+|(?i:_definitions)\s*\([^()]*|defines\s*=\s*\[[^\[\]]*""")
_MACRO = lazy_pattern(r"""(?:-D|(?<=[\s("':]))(?!PUBLIC|PRIVATE|INTERFACE)([A-Z][A-Z\d_]{2,})(?=[\s)"'=>]|$)""")
# Bazel read this one until release 0.18.
_FORMER_RC = "tools/bazel.rc"


def build_macros(context: Context) -> dict[str, Origin]:
    build, host = context.build, context.host
    if build.skips_code:
        return {}
    former = [f"{build.source}/{_FORMER_RC}"] if build.system == "bazel" else []
    found: dict[str, Origin] = {}
    left = _MOST_TEXT
    for path in filter(host.in_project, dict.fromkeys((*former, *build.files_read))):
        text = re.sub(r"(?i)(?<!\S)#.*|remove_definitions.*", "", host.text(path) or "")
        if (left := left - len(text)) < 0:
            break
        for place in _DEFINING.finditer(text):
            for macro in _MACRO.finditer(text, place.start(), place.end()):
                found.setdefault(macro[1], Origin("file", path, text.count("\n", 0, macro.start()) + 1))
    return found
