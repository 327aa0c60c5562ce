"""Picks the few names that are worth asking the compiler about."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from preflight.errors import Unknown
from preflight.facts.context import Context
from preflight.facts.dialect import Dialect
from preflight.facts.includes import budget_for
from preflight.facts.missing_headers import is_standard_header
from preflight.facts.names.build_macros import build_macros
from preflight.facts.names.mentions import Code
from preflight.facts.names.standard import BY_THE_WAY, HOMES, INTEGERS, WITH_STRINGS, Home
from preflight.facts.names.undeclared import Suspect, UndeclaredName, code_of, is_named_for, stems_of
from preflight.facts.scan.functions import parsed_uses
from preflight.facts.scan.setup import setup_of
from preflight.facts.scan.spots import Text, own_texts
from preflight.facts.scan.survey import surveyed
from preflight.facts.scan.walk import Walk
from preflight.patterns import lazy_pattern
from preflight.probes import spelling
from preflight.probes.directives import Directive

# For the whole build: characters, directives, looks at packages' headers, and names of each sort put to the compiler.
_TEXT, _STEPS, _LOOKS, _TRIES = 200_000, 3_000, 6, 3
_MOST_NAMES, _MOST_PLACES = 200, 4
_INCLUDED = lazy_pattern(r"#\s*include\s*<([^>]+)>")
_OF_THE_SYSTEM = lazy_pattern(
    r"(?:sys|linux|asm|bits|net|netinet|arpa|ext)/.*|\w+|(?:\w*intrin|inttypes|strings|endian|byteswap|execinfo"
    r"|unistd|fcntl|pthread|sched|dlfcn|dirent|netdb|malloc|alloca|features|cpuid|cxxabi|poll|getopt|setjmp|omp)\.h"
)

Places = dict[Suspect, list[int]]  # in the bare code of one file


def undeclared_names(dialect: Dialect) -> list[UndeclaredName]:
    if dialect.language == "CUDA" or dialect.target.built is not True or not dialect.group.sources:
        return []
    return dialect.context.shared(_search, dialect)


def _search(context: Context, dialect: Dialect) -> list[UndeclaredName]:
    texts = list(_texts(dialect)) if context.shared(budget_for, "names", _STEPS).steps > 0 else []
    if not texts or not dialect.native.gcc_like:
        return []
    found: list[UndeclaredName] = []
    for sort, find in (("packages", _of_packages), ("standard", _standard), ("macros", _of_build_files)):
        suspects = find(dialect, texts)
        tries = context.shared(budget_for, f"names of {sort}", _TRIES)
        with suppress(Unknown):
            uses = (use for text, code, places in suspects for use in _uses(dialect, text, code, places))
            chosen = list(islice(uses, tries.steps))
            tries.steps -= len(chosen)
            found += chosen
    return found


def _texts(dialect: Dialect) -> Iterator[tuple[Text, Code]]:
    """Without the sources that read a generated header, which may declare anything."""
    context, setup = dialect.context, setup_of(dialect)
    allowance = context.shared(budget_for, "text with names", _TEXT)
    if allowance.steps <= 0 or setup.doubt:
        return
    blind = {event.source for event in surveyed(dialect) if event.blind}
    for text in own_texts(dialect, "names", lambda source: source not in blind):
        if len(text.text) <= allowance.steps:
            allowance.steps -= len(text.text)
            yield text, context.shared(code_of, text.path)


def _uses(dialect: Dialect, text: Text, code: Code, places: Places) -> Iterator[UndeclaredName]:
    """The first certain use of each suspect that the source's own files and includes do not explain."""
    budget = dialect.context.shared(budget_for, "names", _STEPS)
    if not places or budget.steps <= 0:
        return
    marks = {
        Directive("uses", suspect.name, code.bare.count("\n", 0, place) + 1): (suspect, place)
        for suspect, found in places.items()
        for place in found[:_MOST_PLACES]
    }
    walk = Walk(setup_of(dialect), budget, marks={text.path: list(marks)})
    walk.source(text.source)
    included = {event.text for event in walk.events if event.kind == "include"}
    has_package = any(_is_of_a_package(line[10:-1]) for line in walk.prelude if line.startswith("#include"))
    seen: set[object] = set()
    for event in walk.events:
        suspect, place = marks.get(Directive(event.kind, event.text, event.line), (None, 0))
        if suspect is None or not event.certain or event.file != text.path or (suspect.home or suspect) in seen:
            continue
        if suspect.home and (_is_supplied(dialect, suspect.home, included, walk) or has_package):
            continue
        if suspect.name in BY_THE_WAY and included & WITH_STRINGS:
            continue
        seen.add(suspect.home or suspect)
        if (use := UndeclaredName(dialect, event, walk, suspect, place)).is_left_alone_by_the_project():
            yield use


def _is_of_a_package(header: str) -> bool:
    return not is_standard_header(header) and not _OF_THE_SYSTEM.fullmatch(header)


def _is_supplied(dialect: Dialect, home: Home, included: set[str], walk: Walk | None = None) -> bool:
    """Whether its header is included, with the feature macro that it needs."""
    if included.isdisjoint(home.spellings):
        return False
    if home.feature is None or dialect.language != "C" or dialect.define("_GNU_SOURCE") is not None:
        return True
    if walk and walk.may_define("_GNU_SOURCE"):
        return True
    is_strict = any(re.match(r"-ansi|--?std=[ci]", flag) for flag in dialect.certain_flags(("-ansi", "-std", "--std")))
    return home.feature == "_DEFAULT_SOURCE" and not is_strict


def _standard(dialect: Dialect, texts: list[tuple[Text, Code]]) -> Iterator[tuple[Text, Code, Places]]:
    """The files with the fewest includes come first, since they are the likeliest to lack one."""
    own = {event.text for event in surveyed(dialect) if event.path and dialect.context.host.in_project(event.path)}
    for text, code in sorted(texts, key=lambda each: each[0].text.count("#include")):
        included = set(_INCLUDED.findall(text.text))
        if any(map(_is_of_a_package, included - own)):  # it is likely to bring most standard headers in
            continue
        spelt = code.words.union(re.findall(r"std::\w+", text.text)).intersection(HOMES)
        suspects = [Suspect(name, HOMES[name]) for name in sorted(spelt)]
        lacking = [each for each in suspects if each.home and not _is_supplied(dialect, each.home, included)]
        yield text, code, _places(dialect, code, lacking)


def _of_build_files(dialect: Dialect, texts: list[tuple[Text, Code]]) -> Iterator[tuple[Text, Code, Places]]:
    """The macros that a build file defines for some compile, and that this one does not get."""
    places = dialect.context.shared(build_macros)
    for text, code in texts:
        lacking = (name for name in sorted(code.words.intersection(places)) if dialect.define(name) is None)
        yield text, code, _places(dialect, code, [Suspect(name, defined_at=places[name]) for name in lacking])


def _places(dialect: Dialect, code: Code, suspects: list[Suspect]) -> Places:
    """Where each fails as soon as it is parsed. A bare name in a template may be looked up later, or never."""
    places: Places = {}
    in_functions: dict[str, list[Suspect]] = {}
    for suspect in suspects:
        if "::" in suspect.name or suspect.name in INTEGERS.split():
            is_bare = (place for place in code.places(suspect.name) if not _follows_an_owner(code.bare, place))
            places[suspect] = list(islice(is_bare, _MOST_PLACES))
        elif (suspect.arguments or _is_fatal(dialect, code, suspect.name)) and not code.may_declare(suspect.name):
            in_functions.setdefault(suspect.name, []).append(suspect)
    for call in parsed_uses(code.bare, rf"\b(?:{'|'.join(in_functions)})\b") if in_functions else ():
        for suspect in in_functions[call.name]:
            if suspect.arguments in (0, len(code.arguments_at(call.place))):
                places.setdefault(suspect, []).append(call.place)
    return {suspect: found for suspect, found in places.items() if found}


def _follows_an_owner(code: str, place: int) -> bool:
    return code[max(0, place - 80) : place].rstrip().endswith(("::", ".", "->"))


def _is_fatal(dialect: Dialect, code: Code, name: str) -> bool:
    """Before gcc 14 and clang 16, C may call a function that was never declared."""
    if dialect.language != "C" or dialect.native.major >= (14 if dialect.native.id == "gcc" else 16):
        return True
    return bool(dialect.certain_flags(("-Werror", "-pedantic-errors"))) or not re.search(rf"{name}\s*\(", code.text)


def _of_packages(dialect: Dialect, texts: list[tuple[Text, Code]]) -> Iterator[tuple[Text, Code, Places]]:
    """The names that look like those of an included package, and that a quick look does not find in its headers."""
    context, host, setup = dialect.context, dialect.context.host, setup_of(dialect)
    included = {event.path: event.text for event in surveyed(dialect) if event.path and event.certain}
    headers = {path: name for path, name in included.items() if not host.in_project(path) and _is_of_a_package(name)}
    stems = set().union(*map(stems_of, headers.values()))
    looks = context.shared(budget_for, "looks at packages", _LOOKS)
    if not stems or looks.steps <= 0:
        return
    looks.steps -= 1
    found = [(text, code, *_named_like(code, stems)) for text, code in texts]
    keys = {_key(suspect): None for *_, names, members in found for suspect in (*names, *members)}
    folders = tuple(
        each for each in (*(f.path for f in setup.folders), *setup.system_folders) if not host.in_project(each)
    )
    absent = set(spelling.unspelt(host, tuple(headers), folders, tuple(keys)[:_MOST_NAMES])) if keys else set()
    for text, code, names, members in found:
        lacking = _places(dialect, code, [each for each in names if _key(each) in absent])
        yield text, code, lacking | {each: places for each, places in members.items() if _key(each) in absent}


def _named_like(code: Code, stems: set[str]) -> tuple[list[Suspect], Places]:
    """The names with the packages' prefixes or namespaces, and the members that are used of such types."""
    starts = {part for stem in stems for part in (stem[:2], stem[-2:])}
    words = [word for word in code.words if word.removeprefix("_")[:2].lower() in starts]
    bare = {word for word in words if is_named_for(word, stems)}
    roots = (word for word in words if is_named_for(f"{word}::", stems) and f"{word}::" in code.text)
    qualified = {name for root in roots for name in re.findall(rf"{root}(?<![\w:.>]{root})(?:::\w+)+", code.bare)}
    names = sorted(bare | {name for name in qualified if not name.startswith("std::")})
    members: Places = {}
    types = {name.rpartition("::")[2] for name in names if not name.islower() and not name.isupper()}
    for use in code.member_uses(types) if types else ():
        if is_named_for(use.owner, stems) and not use.has_arguments:
            members.setdefault(Suspect(f"{use.owner}::{use.member}", variable=use.variable), []).append(use.place)
    counts = {
        (name, len(code.arguments_at(place))) for name in bare for place in islice(code.places(name), _MOST_PLACES)
    }
    calls = [Suspect(name, arguments=count) for name, count in sorted(counts) if count]
    return [Suspect(name) for name in names if next(code.places(name), None) is not None] + calls, members


def _key(suspect: Suspect) -> str:
    if suspect.arguments:
        return f"{suspect.name}/{suspect.arguments}"
    return ".".join(suspect.name.split("::")[-2:]) if suspect.is_member else suspect.word
