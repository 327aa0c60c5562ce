"""Cache entries, as CMakeCache.txt and -D spell them."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.host import Host
from preflight.model import DEFAULT, Origin
from preflight.patterns import lazy_pattern

UNTYPED = "UNINITIALIZED"
_TYPED_ENTRY = lazy_pattern(r'(?:"([^"]*)"|([^=:]*)):([^=]*)=(.*)', re.DOTALL)
_UNTYPED_ENTRY = lazy_pattern(r'(?:"([^"]*)"|([^=]*))()=(.*)', re.DOTALL)


class Definition(NamedTuple):
    name: str
    type: str
    value: str
    origin: Origin


def parse_entry(text: str, origin: Origin) -> Definition | None:
    found = _TYPED_ENTRY.fullmatch(text) or _UNTYPED_ENTRY.fullmatch(text)
    if not found:
        return None
    name, value = found[1] or found[2] or "", found[4].rstrip("\r\t ") or found[4]
    if len(value) > 1 and value[0] == value[-1] == "'":
        value = value[1:-1]
    return Definition(name, found[3] or UNTYPED, value, origin._replace(name=name))


def read_cache(host: Host, folder: str) -> dict[str, Definition]:
    path = os.path.join(folder, "CMakeCache.txt")
    lines = (line.lstrip().rstrip("\r") for line in (host.text(path) or "").removeprefix("\ufeff").split("\n"))
    entries = (
        parse_entry(line, Origin("cache", path, number))
        for number, line in enumerate(lines, 1)
        if line and not line.startswith(("#", "//"))
    )
    return {
        entry.name: entry
        for entry in entries
        if entry and not entry.name.endswith(("-ADVANCED", "-STRINGS", "-MODIFIED"))
    }


def misfit(host: Host, folder: str, generator: str) -> Definition | None:
    """The entry for which CMake refuses the cache in this folder: it names another generator, or another place."""
    entries = read_cache(host, folder)
    made_by, made_in = entries.get("CMAKE_GENERATOR"), entries.get("CMAKE_CACHEFILE_DIR")
    if made_by and made_by.value != generator:
        return made_by
    return made_in if made_in and host.real(made_in.value) != host.real(folder) else None


def cached_source(host: Host, folder: str) -> str | None:
    """The source folder that `folder` was configured for."""
    try:
        text = (host.text(os.path.join(folder, "CMakeCache.txt")) or "").removeprefix("\ufeff")
    except Unknown:
        return None
    lines = re.findall(r"(?m)^[ \t]*(CMAKE_HOME_DIRECTORY[:=].*)", text)
    entry = parse_entry(lines[-1], DEFAULT) if lines else None
    return entry.value if entry else None
