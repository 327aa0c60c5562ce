"""File name patterns, as file(GLOB) and the searches match them."""

from __future__ import annotations

import fnmatch
import re
from collections.abc import Iterator

from preflight.cmake.run import Run
from preflight.errors import Unknown
from preflight.model import OPAQUE

_WILDCARD = re.compile(r"[*?[]")


def glob(run: Run, pattern: str, recurse: bool = False, folders: bool = True) -> list[str]:
    """The matches of an absolute pattern, and OPAQUE if configuring may make more."""
    *parents, last = pattern.split("/")
    fixed = next((index for index, part in enumerate(parents) if _WILDCARD.search(part)), len(parents))
    start = "/".join(parents[:fixed])
    try:
        places = [start]
        for part in parents[fixed:]:
            places = [path for place in places for path in _matching(run, place, part) if _is_folder(run, path)]
        if recurse:
            found = [path for place in places for path in _walk(run, place, last, folders)]
        else:
            found = [path for place in places for path in _matching(run, place, last)]
            found = found if folders else [path for path in found if not _is_folder(run, path)]
    except Unknown:
        return [OPAQUE]
    return [*found, OPAQUE] if run.disk.may_be_supplied(start) else found


def _is_folder(run: Run, path: str) -> bool:
    return run.disk.kind(path) == "folder"


def _matching(run: Run, folder: str, pattern: str) -> list[str]:
    if not _WILDCARD.search(pattern):
        return [f"{folder}/{pattern}"] if run.disk.kind(f"{folder}/{pattern}") else []
    names = run.disk.entries(folder or "/")
    run.spend(len(names) >> 3)
    matches = re.compile(fnmatch.translate(pattern.replace("[^", "[!"))).match
    return [f"{folder}/{name}" for name in names if matches(name)]


def _walk(run: Run, folder: str, pattern: str, folders: bool) -> Iterator[str]:
    for name in run.disk.entries(folder or "/"):
        path = f"{folder}/{name}"
        run.spend(1)
        if run.host.is_folder(path) and run.host.link_target(path) is None:
            yield from [path] * folders
            yield from _walk(run, path, pattern, folders)
        elif fnmatch.fnmatchcase(name, pattern):
            yield path
