"""Functions that the sources call, and that nothing in the link gives them."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from preflight.facts.link import suppliers
from preflight.facts.link.code import Code, Texts, groups_in
from preflight.facts.link.mains import absent_main
from preflight.facts.link.sketch import Sketch, sketch_of
from preflight.facts.link.unmet import Unmet
from preflight.facts.link.usage import Calls
from preflight.model import Target
from preflight.probes import symbols

if TYPE_CHECKING:
    from preflight.facts.link.step import LinkFacts

# Those of libm that a compiler has no instructions for. It works them out itself only for a constant.
_MATHS = r"(?:a?(?:sin|cos|tan)h?|atan2|exp2?|log(?:2|10)?|pow|sqrt|cbrt|hypot|fmod|erf|[lt]gamma)[fl]?"
_OF_THE_COMPILER = (
    r"(?:_|omp_|acc_).*|alloca|signbit|is(?:nan|inf|finite|normal)"
    r"|(?:fabs|copysign|floor|ceil|trunc|rint|nearbyint|round|fma|fmin|fmax|creal|cimag|conj)[fl]?"
)


class _Suspect(NamedTuple):
    name: str
    holder: Target  # whose sources call it
    header: str | None  # that declares it
    written: str  # how the sources spell it, since that header may rename it by a macro


def unlinked_call(link: LinkFacts) -> Unmet | None:
    if link.target.kind != "executable" and not link.line.has("--?no-undefined$|-zdefs"):
        return None
    is_dynamic = link.target.link and link.target.link.dynamic
    for holder in (link.target, *(each for each in link.linked_targets if each.kind == "static" and not is_dynamic)):
        sketch = link.context.shared(sketch_of, holder)
        for suspect in _suspects(link, holder, sketch) if sketch else ():
            if found := _confirmed(link, suspect):
                return found
    return absent_main(link)


def _suspects(link: LinkFacts, holder: Target, sketch: Sketch) -> Iterator[_Suspect]:
    context, host = link.context, link.context.host
    called = tuple(sorted(sketch.calls))
    renamed = {new: (path, old) for path in sketch.headers for old, new in symbols.renames(host, path, called).items()}
    names = (sketch.calls | renamed.keys()) - sketch.defines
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
    yield from (_Suspect(name, holder, *renamed.get(name, (headers[name], name))) for name in left[:8])


def _following(link: LinkFacts, holder: Target) -> list[Target]:
    """The targets from which this one's code gets what it needs."""
    order = [each.item.target for each in link.line.requests]
    later = order[order.index(holder) :] if holder in order else order
    named = [each for each in link.linked_targets if each in later or each not in order]
    return named + [each for other in link.shared_links for each in other.linked_targets if each.kind == "static"]


def _confirmed(link: LinkFacts, suspect: _Suspect) -> Unmet | None:
    name, holder, header, _ = suspect
    is_maths = re.fullmatch(_MATHS, name)
    own = None if is_maths else suppliers.target_with(link, holder, name) or suppliers.source_with(link, holder, name)
    supplier = "-lm" if is_maths else own or suppliers.library_with(link, holder, name, header)
    codes = [link.context.shared(Code, group) for group in link.context.shared(groups_in, holder)]
    is_on_the_line = any(each.lookup({name}) for each in link.libraries)
    # A prototype in a source may be for something that the compiler supplies.
    is_of_a_library = is_maths or (header and (supplier or _is_outdated(link, suspect)))
    if not (own or is_on_the_line or is_of_a_library) or re.fullmatch(_OF_THE_COMPILER, name):
        return None
    callers = [calls for code in codes if (calls := link.usage.calls.get(code)) and _calls(calls, suspect)]
    callers = [each for each in callers if not own or name in each.signatures]
    early = link.inputs.too_early(link.inputs.place_of(holder), name, name) if callers else None
    if early is None:
        return None
    origin = early[0].request.item.word.origin if early else holder.origin
    if any(each.name == os.path.basename(supplier or "") for each in link.libraries):
        supplier = None  # another release of a linked library
    return Unmet(origin, name, supplier, early[0] if early else None)


def _is_outdated(link: LinkFacts, suspect: _Suspect) -> bool:
    """Whether a linked library has other C functions of the same header. One of C++ may be defined in another."""
    declared = link.context.shared(Texts).outline(suspect.header or "").declared
    return any(set(each.lookup(declared).values()) == {"c"} for each in link.libraries)


def _calls(calls: Calls, suspect: _Suspect) -> bool:
    name, _, header, written = suspect
    if written not in calls.direct or name not in calls.names:
        return False
    if any(re.search(r"\(\(\s*_*(?:const|pure)|_(?:CONST|PURE)\b", head) for head in calls.heads(name)):
        return False  # a call whose result is not used is dropped
    if calls.code.group.language == "CUDA" and not _is_for_the_host(calls, suspect):
        return False
    if header and written != name:
        is_renamed = calls.code.certain_outline(header).constants.get(written) == {name}
        return is_renamed and calls.code.mentions(rf"{written}\s*\(") and not calls.code.mentions(rf"undef\s+{written}")
    if re.fullmatch(_MATHS, name):
        return _calls_maths(calls, name)
    return not calls.may_be_indirect(name) or calls.calls_as_member(name)


def _is_for_the_host(calls: Calls, suspect: _Suspect) -> bool:
    """What a kernel calls is linked another way, and nvcc has a maths library of its own."""
    heads = calls.heads(suspect.name)
    is_plain = all(not re.search("__device__|__global__|DEVICE|template", head) for head in heads)
    return bool(heads) and is_plain and not re.fullmatch(_MATHS, suspect.name)


def _calls_maths(calls: Calls, name: str) -> bool:
    def is_worked_out_later(arguments: str) -> bool:
        *first, last = arguments.split(",")
        is_base = name.startswith("pow") and re.fullmatch(r"\s*(?:[2-9]|1\d)[\d.]*f?\s*", "".join(first))
        return calls.is_variable(last) and bool(is_base or all(map(calls.is_variable, first)))

    use = rf"(?:[=(,n+*/|&<>-]|\((?:int|long|float|double|unsigned)\))\s*\b{name}\s*\(([^;)]*)"
    found = (each for text in calls.texts for each in re.findall(use, text))
    is_strict = calls.code.group.last_flag(["-fno-math-errno", "-ffast-math", "-funsafe-math", "-ffp-model"]) is None
    return calls.code.is_unoptimised and is_strict and any(map(is_worked_out_later, found))
