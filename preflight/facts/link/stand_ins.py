"""A header may define a class of its own under an old standard, and make it an alias of the standard one later."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from preflight.facts.link.code import Code
from preflight.facts.link.sketch import Sketch
from preflight.facts.link.usage import Calls
from preflight.probes import symbols

if TYPE_CHECKING:
    from preflight.facts.group import Group
    from preflight.facts.link.library import Library

_STANDARD = {"string_view": "St17basic_string_view", "optional": "St8optional", "span": "St4span", "any": "St3any"}
_ALIAS = rf"\busing (?:(\w+) ?= ?)?(?:::)?std::({'|'.join(_STANDARD)})\b"


def is_suspect(library: Library, sketch: Sketch) -> bool:
    """Whether a function that seems to be called has a parameter whose type is named like one of these."""
    return symbols.has_marked(library.host, library.file, *sketch.demand, r"(?i)\d\w*(?:view|piece|optional|span|any)")


def mismatched_call(library: Library, group: Group) -> str | None:
    link = library.link
    code = link.context.shared(Code, group)
    for path in code.header_paths:
        text = code.texts.text(path) or ""
        for alias, standard in set(re.findall(_ALIAS, text)) if "std::" in text else ():
            own = rf"\b(?:class|struct) {alias or standard}\s*[{{:]"
            if not re.search(own, text) or not (calls := link.usage.calls.get(code)):
                continue
            name, compiled = alias or standard, code.certain_text(path)
            is_alias, is_class = (alias, standard) in re.findall(_ALIAS, compiled), bool(re.search(own, compiled))
            marks = (f"{len(name)}{name}", _STANDARD[standard])
            if is_alias != is_class and (found := _taking(library, calls, name, *(marks if is_alias else marks[::-1]))):
                return found
    return None


def _taking(library: Library, calls: Calls, parameter: str, theirs: str, ours: str) -> str | None:
    """A called function that the headers declare with the type, and the library defines with the other one only."""
    takes = rf"(?s)\(.*(?<!std::)\b{parameter}\b"
    called = (name for name in sorted(calls.direct & library.wanted_names) if not calls.is_inline(name))
    names = tuple(name for name in called if (heads := calls.heads(name)) and all(re.search(takes, h) for h in heads))
    found = symbols.marked_only(library.host, library.file, names, library.link.usage.scopes, theirs, ours)
    return next(iter(found), None)
