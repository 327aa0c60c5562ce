"""A fix that was written for CMake's command line, as someone who runs pip can follow it."""

from __future__ import annotations

import re
import shlex

from preflight.patterns import lazy_pattern

# A compiler's -D starts with an underscore or stands inside other flags.
_DEFINITION = lazy_pattern(
    r"""(?:[Aa]dd |[Uu]se |[Pp]ass )?(-D[A-Za-z]\w*(?::\w+)?=(?:'[^']*'|"[^"]*"|[^\s'"])*?)(?=,? |\.?$)"""
)


def for_pip(fix: str) -> str:
    found = _DEFINITION.match(fix)
    if found and " -D" not in fix[found.end() :]:
        return f'export CMAKE_ARGS="$CMAKE_ARGS "{shlex.quote(found[1])}{fix[found.end() :]}'
    if re.search(r"(?:^|[ `])-D[A-Za-z]\w*=", fix):
        return f"{fix} (under pip, CMake's -D goes into CMAKE_ARGS)"
    return re.sub(r"^add --fresh", "add -Ccmake.fresh=true", fix)
