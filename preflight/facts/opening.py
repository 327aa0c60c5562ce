"""A macro that a group's files define before they include anything, so that it acts like a flag."""

from __future__ import annotations

import os
import re
from contextlib import suppress

from preflight.errors import Unknown
from preflight.facts.context import Context
from preflight.facts.flags import Flag
from preflight.model import CompileGroup, Origin, Word
from preflight.probes.directives import Directive, directives

_MOST_SOURCES = 4


def definitions(context: Context, group: CompileGroup, flags: list[Flag], macro: str) -> list[Word]:
    """The `#define` lines, if they give every source one value: in the first forced header, or in each source."""
    forced = next((flag for flag in flags if flag.parts[0].startswith(("-include", "-imacros", "--include"))), None)
    if forced and (group.host or not forced.certain or forced.parts[0] != "-include"):
        return []
    files = [forced.word] if forced else group.sources
    if group.language != "CXX" or len(files) > _MOST_SOURCES or not all(each.certain for each in files):
        return []
    found = [_definition(each.text, context.shared(_lines_of, each.text, macro), macro, flags) for each in files]
    lines = [each for each in found if each]
    return lines if len(lines) == len(found) and len({each.text for each in lines}) == 1 else []


def _lines_of(context: Context, path: str, macro: str) -> tuple[Directive, ...]:
    """None of a file that does not mention the macro."""
    with suppress(Unknown):
        is_at_hand = os.path.isabs(path) and context.host.in_project(path) and not context.may_appear(path)
        return directives(context.host, path) if is_at_hand and macro in (context.host.text(path) or "") else ()
    return ()


def _definition(path: str, lines: tuple[Directive, ...], macro: str, flags: list[Flag]) -> Word | None:
    found = None
    defined: set[str] = set()
    for kind, argument, line in lines:
        name, _, value = " ".join(argument.split()).partition(" ")
        is_compilers = name != macro and re.match("_|linux$|unix$", name)
        is_given = name in defined or any(flag.could_start((f"-D{name}",)) for flag in flags)
        if kind not in ("define", "undef", "pragma", "endif") and (kind != "ifndef" or is_compilers or is_given):
            break
        defined.update([name] if kind == "define" else ())
        if name == macro and kind != "ifndef":
            is_plain = kind == "define" and value.isdecimal()
            found = Word(f"#define {macro} {value}", Origin("file", path, line)) if is_plain else None
    later = (each for each in lines if found and each.line > (found.origin.line or 0))
    is_changed = any(each.kind in ("define", "undef", "pragma") and macro in each.argument for each in later)
    return None if is_changed else found
