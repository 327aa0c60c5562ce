"""Atomic objects that are too wide for an instruction, so that the compiler calls libatomic."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from preflight.facts.link.code import Code
from preflight.facts.link.unmet import Unmet
from preflight.facts.link.usage import Calls
from preflight.facts.scan.setup import setup_of
from preflight.probes import symbols, witness

if TYPE_CHECKING:
    from preflight.facts.link.step import LinkFacts

_OBJECT = r"(?m)^(?:static )?std::atomic ?< ?([\w ]+?) ?> ?(\w+) ?(?:\{\w*\} ?)?;"
_SCALAR = (
    r"(?:(?:unsigned|signed|long|short|int|char|bool|float|double"
    r"|(?:std::)?(?:u?int(?:\d+|ptr)|size)_t|_*u?int128(?:_t)?) ?)+"
)
_MAY_SPARE_THE_CALL = r"always_lock_free|\b(?:decltype|catch)\b"
# For a member function, a use of it on `a`.
_USES = {
    "is_lock_free": "return a.is_lock_free();",
    "load": "b = a.load();",
    "store": "a.store(b);",
    "exchange": "b = a.exchange(b);",
    "compare_exchange_weak": "a.compare_exchange_weak(b, b);",
    "compare_exchange_strong": "a.compare_exchange_strong(b, b);",
}


def unlinked(link: LinkFacts, code: Code) -> Unmet | None:
    """Without optimisation only, since an optimiser may drop an object that nothing else sees."""
    calls = link.usage.calls.get(code) if code.group.language == "CXX" and code.is_unoptimised else None
    macros, native = setup_of(code.group).macros, code.group.native
    if not calls or not macros.flags_are_known or link.line.has("-fsanitize") or code.group.last_flag(["-fsanitize"]):
        return None
    for source in _witnesses(calls):
        outcome = witness.links(link.context.host, native.command, "CXX", macros.flags, source)
        named = re.search(r"undefined (?:reference to .|symbol: )(__atomic_\w+)", outcome.log)
        if named and _is_lacking(link, named[1]):
            return Unmet(code.group.target.origin, named[1], "-latomic")
    return None


def _is_lacking(link: LinkFacts, symbol: str) -> bool:
    if link.added_by_a_wrapper or link.inputs.compiled_by(symbol):
        return False
    return all(symbols.lacks(link.context.host, each.path, (symbol,)) for each in link.inputs.all if each.path)


def _witnesses(calls: Calls) -> Iterator[str]:
    used, everything = "\n".join(calls.texts), "\n".join(each.text for each in calls.sources)
    if re.search(_MAY_SPARE_THE_CALL, everything):
        return
    for source in calls.sources:
        for kind, name in re.findall(_OBJECT, source.text)[:4]:
            use = re.search(rf"(?<![\w.>]){name}\.({'|'.join(_USES)}) ?\(", used)
            is_alone = len(re.findall(rf"[\w>*&,](?<!return) ?\b{name}\b(?!\.)", everything)) == 1
            # Of a function's overloads, the one that holds the use may not be called.
            plain = [bodies[0] for bodies in source.outline.bodies.values() if len(bodies) == 1]
            is_used = use and is_alone and any(use[0] in body for body in plain)
            if use and is_used and (declared := _declaration(source.text, kind, use[1])):
                opening = f"#include <atomic>\n#include <cstddef>\n#include <cstdint>\n{declared}"
                yield f"{opening}\nstd::atomic<T> a;\nT b;\nint main() {{ {_USES[use[1]]} }}\n"


def _declaration(text: str, kind: str, member: str) -> str | None:
    """A type T of the same size and alignment, made of our own words."""
    if re.fullmatch(_SCALAR, kind):
        # clang leaves the question of locks to the library, whatever the size.
        return f"typedef {kind} T;" if member == "is_lock_free" or re.search("128|long double", kind) else None
    structs = re.findall(rf"(?m)^struct {kind}\s*\{{([^{{}}]*)\}}\s*;", text)
    if len(structs) != 1 or "pack" in text:
        return None
    fields = [re.fullmatch(rf"\s*(?:({_SCALAR})|[\w: ]+\* ?)\b\w+\s*", each) for each in structs[0].split(";")[:-1]]
    members = (f"{each[1] or 'void*'} m{place};" for place, each in enumerate(fields) if each)
    return f"struct T {{ {' '.join(members)} }};" if fields and all(fields) else None
