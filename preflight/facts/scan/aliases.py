"""The names that a source gives a type with `typedef` or `using`."""

from __future__ import annotations

import re
from collections.abc import Iterator

from preflight.facts.dialect import Dialect
from preflight.facts.scan.spots import Text, sightings, texts_of, walk_of

_ALIAS = r"\btypedef\s+([^;{}]{1,100}?)\s*\b(\w+)\s*;|\busing\s+(\w+)\s*=\s*([^;{}]{1,100}?)\s*;"
_OTHER_MEANING = r"\b(?:typename|class|struct)\s+{0}\b|\btypedef\b[^;<(]*\b{0}\s*,"


def aliases_of(dialect: Dialect, source: str, type_name: str) -> tuple[str, ...]:
    """Those that certainly mean this type, and nothing else anywhere in the source or the project's headers."""
    host, walk = dialect.context.host, walk_of(dialect, source)
    texts = [Text(path, source, host.text(path) or "") for path in walk.entered if host.in_project(path)]
    candidates = {name for text in texts for _, name, meant in _declared(text.text) if meant == type_name}

    def finder(code: str) -> Iterator[tuple[int, str]]:
        return ((place, f"{name}={meant}") for place, name, meant in _declared(code) if name in candidates)

    met = {each.event.text for text in texts if candidates for each in sightings(dialect, text, finder)}
    return tuple(
        name
        for name in sorted(candidates)
        if {each for each in met if each.startswith(f"{name}=")} == {f"{name}={type_name}"}
        and not walk.may_define(name)
        and not any(re.search(_OTHER_MEANING.format(name), text) for text in texts_of(walk))
    )


def _declared(code: str) -> Iterator[tuple[int, str, str]]:
    """The place, the name and the type of each."""
    return ((each.start(), each[2] or each[3], each[1] or each[4]) for each in re.finditer(_ALIAS, code))
