"""Calls into a C library whose headers hide the declaration or the name behind macros. The compiler is asked."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from preflight.facts.includes import header_flags
from preflight.facts.link import suppliers
from preflight.facts.link.code import Code, Texts, groups_in
from preflight.facts.link.outline import plain_code
from preflight.facts.link.sketch import Sketch
from preflight.facts.link.unmet import Unmet
from preflight.facts.names.undeclared import is_named_for, stems_of
from preflight.facts.scan.outside import faithful_reading
from preflight.facts.scan.setup import setup_of
from preflight.facts.scan.spots import walk_of
from preflight.facts.scan.walk import Walk
from preflight.model import Target
from preflight.probes import functions, spelling, symbols

if TYPE_CHECKING:
    from preflight.facts.link.step import LinkFacts

_MOST_NAMES, _MOST_SOURCES = 12, 3
_BUILT_IN = r"(?:_Unwind|__(?:[at]san|ubsan|gcov|builtin)|G?OMP|omp)_\w+|alloca"
_OF_A_RUNTIME = r"(?:^-l|/lib)(?:m|mvec|g?omp|[atl]san|gcc\w*|quadmath|atomic)(?:\.[\w.]+)?$"
_BEFORE_A_CALL = r"(?:[=(,;{}!?:+|)-]|&&|\breturn|\belse|<<)\s*$"
_OF_THE_COMPILER = r"/lib/(?:gcc|llvm[^/]*/lib/clang|clang)/|/c\+\+/"


class _Call(NamedTuple):
    written: str
    symbol: str
    is_declared: bool


def unlinked(link: LinkFacts, holder: Target, sketch: Sketch, known: set[str]) -> Unmet | None:
    """`known` are the names that the build defines, or that are not for a library."""
    headers = [each for each in sketch.headers if _is_of_a_c_package(link, each)]
    groups = [each for each in link.context.shared(groups_in, holder) if each.language != "CUDA"] if headers else []
    for code in (link.context.shared(Code, each) for each in groups if each.native.gcc_like):
        names = _suspects(link, holder, code, sketch.calls_in[code.group.language == "C"] - known, headers)
        for call in _undefined(link, holder, code, names) if names else ():
            found = (suppliers.library_with(link, holder, call.symbol, each) for each in headers[:4])
            supplier = next(filter(None, found), None)
            # Without a library that has it, a declared function may be a header's own, or the compiler's.
            if (supplier or not call.is_declared) and not _may_come_otherwise(link, call, supplier):
                return Unmet(holder.origin, call.symbol, supplier)
    return None


def _may_come_otherwise(link: LinkFacts, call: _Call, supplier: str | None) -> bool:
    if re.fullmatch(_BUILT_IN, call.symbol) or re.search(_OF_A_RUNTIME, supplier or ""):
        return True
    if suppliers.may_be_intercepted(link, call.symbol):
        return True
    return any(link.inputs.compiled_by(each, by_declarations=False) for each in {call.written, call.symbol})


def renamed(link: LinkFacts, path: str) -> set[str]:
    """The functions of a library that certain calls reach by a name which its headers make longer."""
    host, found = link.context.host, set()
    for code, calls in link.usage.calls.items():
        called = tuple(sorted(each for each in calls.direct if len(each) > 5 and calls.is_macro(each)))
        called = tuple(each for each in called if not link.compiles(each))
        absent = symbols.lacks(host, path, called) if called and code.group.language != "CUDA" else ()
        names = {*absent} - {*symbols.lacks_even_renamed(host, path, absent)} if absent else set()
        for walk, own in _by_source(code, tuple(sorted(names))[:_MOST_NAMES]):
            compiler, flags = code.group.native, header_flags(code.group)
            callees = functions.callees(host, compiler.command, compiler.language, flags, (*walk.prelude,), own)
            found |= {callee for name, callee in callees.items() if callee and _is_called(link, code, name, callee)}
    return found


def _is_of_a_c_package(link: LinkFacts, header: str) -> bool:
    """The headers of a C++ library take the compiler too long, and its functions have overloads."""
    if link.context.host.in_project(header) or not header.endswith(".h") or re.search(_OF_THE_COMPILER, header):
        return False
    text = link.context.shared(Texts).text(header) or ""
    return "namespace" not in text or not re.search(r"\bnamespace\s+\w+\s*\{", plain_code(text))


def _suspects(link: LinkFacts, holder: Target, code: Code, called: set[str], headers: list[str]) -> tuple[str, ...]:
    """A healthy link has each function, if only inside a longer name, so this leaves only its macros."""
    host = link.context.host
    names = tuple(sorted(each for each in called if len(each) > 3 and code.mentions(_bare_call(each))))
    for path in reversed(link.inputs.after(link.inputs.place_of(holder))) if names else ():
        is_of_the_driver = path in link.inputs.from_driver
        names = names and (symbols.lacks if is_of_the_driver else symbols.lacks_even_renamed)(host, path, names)
    absent = spelling.unspelt(host, tuple(headers), setup_of(code.group).outside_folders, names) if names else ()
    # In C, a function that a package has dropped is called without a declaration.
    stems = {stem for each in headers for stem in stems_of(each.rpartition("/include/")[2])}
    is_c = code.group.language == "C"
    return tuple(each for each in names if each not in absent or (is_c and is_named_for(each, stems)))[:_MOST_NAMES]


def _bare_call(name: str) -> str:
    return rf"{name}(?<![\w.>:]{name})\s*\("


def _by_source(code: Code, names: tuple[str, ...]) -> Iterator[tuple[Walk, tuple[str, ...]]]:
    """The names that just one source calls, and of which the project makes no macro."""
    users = {name: [x for x in code.paths if re.search(_bare_call(name), code.texts.text(x) or "")] for name in names}
    for source in [each for each in code.paths if [each] in users.values()][:_MOST_SOURCES]:
        walk = walk_of(code.group, source)
        own = tuple(name for name in names if users[name] == [source] and not walk.may_define(name))
        if own and not walk.is_blind and all(each.certain for each in walk.events if each.kind == "include"):
            yield walk, own


def _undefined(link: LinkFacts, holder: Target, code: Code, names: tuple[str, ...]) -> Iterator[_Call]:
    """The certain calls whose symbol no prebuilt file of the link has, wherever that stands."""
    host, group, flags = link.context.host, code.group, header_flags(code.group)
    compiler = group.native.command, group.native.language
    for walk, asked in _by_source(code, names):
        lines = tuple(walk.prelude)
        quick = tuple(each for each in lines if not each.startswith("#include") or each.endswith(".h>"))
        if not _lacking(link, functions.callees(host, *compiler, flags, quick, asked)):
            continue
        for name, callee in _lacking(link, functions.callees(host, *compiler, flags, lines, asked)).items():
            is_implicit = callee is None and group.language == "C"
            symbol = functions.symbol(host, *compiler, flags, lines, callee) if callee else name * is_implicit
            is_lacked = symbol and _lacking(link, {name: symbol})
            is_called = symbol and is_lacked and _is_called(link, code, name, symbol)
            if symbol and is_called and faithful_reading(walk, flags):
                yield _Call(name, symbol, callee is not None)


def _lacking(link: LinkFacts, callees: dict[str, str | None]) -> dict[str, str | None]:
    inputs, host = link.inputs, link.context.host
    paths = [*inputs.from_driver, *inputs.through_shared_targets, *filter(None, (each.path for each in inputs.all))]
    wanted = tuple(sorted({callee or name for name, callee in callees.items()}))
    for path in paths:
        wanted = wanted and symbols.lacks(host, path, wanted)
    return {name: callee for name, callee in callees.items() if (callee or name) in wanted}


def _is_called(link: LinkFacts, code: Code, name: str, symbol: str) -> bool:
    """The project does nothing else with either name, as it would for a pointer, an object or a weak reference."""
    calls = link.usage.calls.get(code)
    if calls is None or link.added_by_a_wrapper or name not in calls.direct:
        return False
    text = plain_code(code.own_text)
    uses = re.finditer(rf"\b(?:{name}|{symbol})\b(\s*\()?", text)
    return all(use[1] and re.search(_BEFORE_A_CALL, text[max(use.start() - 40, 0) : use.start()]) for use in uses)
