"""A header may give a function a parameter of a standard type only under the standards that have that type."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from preflight.facts.group import Group
from preflight.facts.link.code import Code, Texts
from preflight.facts.link.inputs import FLAGS
from preflight.facts.link.sketch import Sketch
from preflight.facts.link.usage import Calls
from preflight.probes import symbols

if TYPE_CHECKING:
    from preflight.facts.link.library import Library

# Each with its part of a mangled name.
_TYPES = {
    "source_location": "15source_location",
    "string_view": "17basic_string_view",
    "span": "4span",
    "optional": "8optional",
}
_CHOSEN = rf"(?m)^ *# *(?:if|else)(?:.*\n){{1,4}}?[^(\n]{{0,200}}\(.{{0,200}}\bstd::(?:{'|'.join(_TYPES)})\b"


def is_suspect(library: Library, sketch: Sketch) -> bool:
    texts = map(library.context.shared(Texts).text, sketch.headers)
    return any(text and "std::" in text and re.search(_CHOSEN, text) for text in texts)


def mismatched_call(library: Library, group: Group) -> str | None:
    """A function whose overloads all take such a type here and never in the library, or the other way round."""
    link = library.link
    calls = link.usage.calls.get(link.context.shared(Code, group))
    mangled = {name for name, mark in library.lookup(library.wanted_names).items() if mark != "c"}
    for name in sorted(calls.direct & mangled) if calls else ():
        if calls and _is_plainly_called(calls, name) and _differs(library, calls, name):
            others = (path for path in link.inputs.after(FLAGS) if path != library.file)
            if not link.inputs.compiled_by(name) and all(symbols.lacks(library.host, each, (name,)) for each in others):
                return name
    return None


def _differs(library: Library, calls: Calls, name: str) -> bool:
    code, compiled = calls.code, calls.heads(name)
    written = [head for path in code.header_paths for head in code.texts.outline(path).heads.get(name, ())]
    asked = library.host, library.file, (name,), library.link.usage.scopes
    for kind, mark in _TYPES.items():
        takes = rf"(?s)\b{name}\s*\((?:.*,)?\s*(?:const )?std::{kind}\b(?!(?:<[^()]*>)?::)"
        ours, all_ = ({bool(re.search(takes, head)) for head in heads} for heads in (compiled, written))
        if len(all_) == 2 and ours == {True} and symbols.marked_only(*asked, "", mark):
            return True
        if len(all_) == 2 and ours == {False} and symbols.marked_only(*asked, f"St{mark}", "\0"):
            aliases = [head for each in code.headers for head, _, _ in each.statements]
            aliases += (body for each in code.headers for macro in each.macros for body in each.bodies[macro])
            return not any(kind in text for text in (*aliases, *code.group.certain_flags(("-D",))))
    return False


def _is_plainly_called(calls: Calls, name: str) -> bool:
    """A class may also be copied, which needs no symbol."""
    if calls.is_inline(name) or calls.is_virtual(name):
        return False
    if name not in calls.scopes:
        return bool(calls.qualifiers_of(name)) or calls.calls_as_member(name)
    return any(re.search(rf"\b{name}(?: \w+)?\((?: [,)]|\d|\w+,)", text) for text in calls.texts)
