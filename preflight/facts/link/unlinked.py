"""Functions that the sources call, and that nothing in the link gives them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from preflight.facts.link.code import Code, Texts, groups_in
from preflight.facts.link.sketch import Sketch, sketch_of
from preflight.facts.link.unmet import Unmet, supplier_of
from preflight.facts.link.usage import Calls
from preflight.model import Target
from preflight.probes import symbols

if TYPE_CHECKING:
    from preflight.facts.link.step import LinkFacts

# Those of libm that a compiler has no instructions for. It works them out itself only for a constant.
_MATHS = r"(?:a?(?:sin|cos|tan)h?|atan2|exp2?|log(?:2|10)?|pow|sqrt|cbrt|hypot|fmod|erf|[lt]gamma)[fl]?"
_LIBRARIES_OF = {"zlib": ["z"], "openssl": ["crypto", "ssl"], "bzlib": ["bz2"], "term": ["tinfo"], "cblas": ["blas"]}


class _Suspect(NamedTuple):
    name: str
    holder: Target  # whose sources call it
    header: str | None  # that declares it


def unlinked_call(link: LinkFacts) -> Unmet | None:
    if link.target.kind != "executable" and not link.line.has("--?no-undefined$|-zdefs"):
        return None
    for holder in (link.target, *(each for each in link.linked_targets if each.kind == "static")):
        sketch = link.context.shared(sketch_of, holder)
        for suspect in _suspects(link, holder, sketch) if sketch else ():
            if found := _confirmed(link, suspect):
                return found
    return None


def _suspects(link: LinkFacts, holder: Target, sketch: Sketch) -> Iterator[_Suspect]:
    context, host = link.context, link.context.host
    names = sketch.calls - sketch.defines
    for other in (link.target, *_following(link, holder)):
        known = context.shared(sketch_of, other)
        if known is None:
            return
        names -= known.defines
    headers: dict[str, str | None] = dict.fromkeys(names & sketch.declares)
    for path in sketch.headers if names else ():
        headers |= dict.fromkeys(symbols.declares(host, path, tuple(sorted(names))), path)
    if sketch.has_maths and link.language == "C":
        headers |= {name: None for name in names if re.fullmatch(_MATHS, name)}
    left = tuple(sorted(headers))
    for path in reversed(link.inputs.after(link.inputs.place_of(holder))) if left else ():
        left = left and symbols.lacks(host, path, left)
    yield from (_Suspect(name, holder, headers[name]) for name in left[:8])


def _following(link: LinkFacts, holder: Target) -> list[Target]:
    """The targets from which this one's code gets what it needs."""
    order = [each.item.target for each in link.line.requests]
    later = order[order.index(holder) :] if holder in order else order
    named = [each for each in link.linked_targets if each in later or each not in order]
    return named + [each for other in link.shared_links for each in other.linked_targets if each.kind == "static"]


def _confirmed(link: LinkFacts, suspect: _Suspect) -> Unmet | None:
    name, holder, header = suspect
    supplier = _supplier(link, suspect)
    codes = [link.context.shared(Code, group) for group in link.context.shared(groups_in, holder)]
    is_own = any(each.name == supplier for each in link.context.build.targets)
    is_on_the_line = any(each.lookup({name}) for each in link.libraries)
    # A prototype in a source may be for something that the compiler supplies.
    is_of_a_library = (supplier == "-lm" and re.fullmatch(_MATHS, name)) or (
        header and (supplier or _is_outdated(link, suspect))
    )
    if not (is_own or is_on_the_line or is_of_a_library) or re.match("_|omp_|acc_", name):
        return None
    callers = [calls for code in codes if (calls := link.usage.calls.get(code)) and _calls(calls, name)]
    callers = [each for each in callers if not is_own or name in each.signatures]
    early = link.inputs.too_early(link.inputs.place_of(holder), name, name) if callers else None
    if early is None:
        return None
    origin = early[0].request.item.word.origin if early else holder.origin
    return Unmet(origin, name, supplier, early[0] if early else None)


def _is_outdated(link: LinkFacts, suspect: _Suspect) -> bool:
    """Whether a linked library has other C functions of the same header. One of C++ may be defined in another."""
    declared = link.context.shared(Texts).outline(suspect.header or "").declared
    return any(set(each.lookup(declared).values()) == {"c"} for each in link.libraries)


def _calls(calls: Calls, name: str) -> bool:
    if name not in calls.direct or not re.fullmatch(_MATHS, name):
        return name in calls.direct & calls.names and not calls.may_be_indirect(name)
    found = (each for text in calls.texts for each in re.findall(rf"[=(,n+*/|&<>-]\s*\b{name}\s*\(([^;)]*)", text))
    is_strict = calls.code.group.last_flag(["-fno-math-errno", "-ffast-math", "-funsafe-math", "-ffp-model"]) is None
    return (
        calls.code.is_unoptimised and is_strict and any(all(map(calls.is_variable, each.split(","))) for each in found)
    )


def _supplier(link: LinkFacts, suspect: _Suspect) -> str | None:
    context, (name, holder, header) = link.context, suspect
    if re.fullmatch(_MATHS, name):
        return "-lm"
    libraries = [each for each in context.build.targets if each.kind in ("static", "shared", "object")]
    for other in libraries:
        if other is not holder and (sketch := context.shared(sketch_of, other)) and name in sketch.defines:
            return other.name
    near = [os.path.dirname(each.path) for each in link.libraries if each.path]
    hints = [os.path.basename(each.path or "")[3:].partition(".")[0].lower() for each in link.libraries]
    if header:
        prefix, _, inside = header.rpartition("/include/")
        near += [f"{prefix}/lib", f"{prefix}/lib64"] if prefix else [os.path.dirname(header)]
        parts = reversed(os.path.splitext(inside if prefix else os.path.basename(header))[0].lower().split("/"))
        hints = [hint for part in parts for hint in _LIBRARIES_OF.get(part, [part.removeprefix("lib")])]
    sketch = context.shared(sketch_of, holder)
    return supplier_of(link, name, near, hints, tuple(sorted(sketch.qualifiers if sketch else ())))
