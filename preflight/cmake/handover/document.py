"""The file that preflight.cmake writes. Old copies of that module stay in use, so its format has a version."""

from __future__ import annotations

import os
from dataclasses import dataclass, field

from preflight.errors import InputError
from preflight.host import Host
from preflight.invocation.cmake_cache import Definition
from preflight.model import Origin

FORMAT_VERSION = "1"

Values = dict[str, str | None]  # None if it was asked for and is not set


@dataclass
class RealTarget:
    type: str
    properties: Values = field(default_factory=dict)
    sources: dict[str, Values] = field(default_factory=dict)  # those whose own properties were asked for


@dataclass
class RealDirectory:
    source: str
    variables: Values = field(default_factory=dict)
    properties: Values = field(default_factory=dict)
    targets: dict[str, RealTarget] = field(default_factory=dict)


@dataclass
class Handover:
    cache: dict[str, Definition] = field(default_factory=dict)  # as it was when the module was included
    variables: Values = field(default_factory=dict)  # all, at the end of the top directory
    properties: Values = field(default_factory=dict)
    directories: list[RealDirectory] = field(default_factory=list)  # a parent before its children
    # Those that no directory lists: imported ones, and those of a source folder that was added a second time.
    linked: dict[str, RealTarget] = field(default_factory=dict)
    aliases: dict[str, str] = field(default_factory=dict)


def load(host: Host, path: str, folder: str) -> Handover:
    header, *records = (host.text(path) or "").removesuffix("\x1e").split("\x1e")
    if header != f"preflight-state\x1f\x1f{FORMAT_VERSION}":
        raise InputError(
            f"this preflight reads format {FORMAT_VERSION} only: run `preflight install cmake` again", path
        )
    try:
        return _gathered([record.split("\x1f", 2) for record in records], os.path.join(folder, "CMakeCache.txt"))
    except ValueError:
        raise InputError("the file is damaged", path) from None


def _gathered(records: list[list[str]], cache_file: str) -> Handover:
    """A variable or a property belongs to what was named last."""
    real, target = Handover(), RealTarget("")
    targets = real.linked
    variables, properties, of_source = real.variables, real.properties, Values()
    for kind, name, value in records:
        if kind in ("cache", "argument"):
            name, _, cache_type = name.rpartition(":")
            origin = Origin("cache", cache_file, name=name) if kind == "cache" else Origin("argument", name=name)
            real.cache[name] = Definition(name, cache_type, value, origin)
        elif kind == "directory":
            real.directories.append(directory := RealDirectory(name))
            variables, properties, targets = directory.variables, directory.properties, directory.targets
        elif kind == "linked":
            targets = real.linked
        elif kind == "target":
            target = targets[name] = RealTarget(value)
            properties = target.properties
        elif kind == "asked":
            properties.update(dict.fromkeys(value.split(";")))
        elif kind == "alias":
            real.aliases[name] = value
        elif kind == "source":
            of_source = target.sources.setdefault(name, {})
        else:
            {"variable": variables, "property": properties, "source-property": of_source}.get(kind, {})[name] = value
    return real
