"""File name patterns, as file(GLOB) and the searches match them."""

from __future__ import annotations

import fnmatch
import os
import re
from collections.abc import Callable, Iterator

from preflight.cmake.run import Run
from preflight.cmake.values import known
from preflight.errors import Unknown
from preflight.host.files import is_within
from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern

_WILDCARD = lazy_pattern(r"[*?[]")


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
            found = [path for place in places for path in _walk(run, place, _matcher(last), folders)]
        else:
            found = [path for place in places for path in _matching(run, place, last)]
            found = found if folders else [path for path in found if not _is_folder(run, path)]
    except Unknown:
        return [OPAQUE]
    may_grow = run.disk.may_be_supplied(start) and (recurse or fixed < len(parents) or _may_gain(run, start, last))
    return [*found, OPAQUE] if may_grow else found


def _may_gain(run: Run, folder: str, pattern: str) -> bool:
    """What is made in a build folder further down adds only its first name. Elsewhere a process may pick any names."""
    binary = run.top.binary
    if not binary.startswith(f"{folder}/") or _matcher(pattern)(binary[len(folder) + 1 :].partition("/")[0]):
        return True
    elsewhere = (each for each in run.disk.supplied if not is_within(each, binary))
    return any(is_within(each, folder) or is_within(folder, each) for each in elsewhere)


def glob_as_written(run: Run, pattern: str, recurse: bool, folders: bool) -> list[str]:
    """CMake leaves a `..` or a `.` of the pattern in each match, which matters to a later `list(REMOVE_ITEM)`."""
    whole = pattern if run.disk.is_absolute(pattern) else f"{run.directory.source}/{pattern}"
    written = re.split(r"[*?\[]", whole)[0].rpartition("/")[0]
    plain = run.in_source(written) if written else ""
    found = glob(run, run.in_source(pattern), recurse, folders)
    return [written + each.removeprefix(plain) if each.startswith(f"{plain}/") else each for each in found]


def meets_a_link(run: Run, pattern: str) -> bool:
    """Whether there is a link to a folder where a recursive pattern looks."""
    entries = glob(run, f"{os.path.dirname(run.in_source(pattern))}/*", recurse=True, folders=False)
    return any(known(each) and run.host.is_folder(each) for each in entries)


def _is_folder(run: Run, path: str) -> bool:
    return run.disk.kind(path) == "folder"


def _matching(run: Run, folder: str, pattern: str) -> list[str]:
    if not _WILDCARD.search(pattern):
        return [f"{folder}/{pattern}"] if run.disk.kind(f"{folder}/{pattern}") else []
    names = run.disk.entries(folder or "/")
    run.spend(len(names) >> 3)
    matches = _matcher(pattern)
    return [f"{folder}/{name}" for name in names if matches(name)]


def _walk(run: Run, folder: str, matches: Callable[[str], object], folders: bool) -> Iterator[str]:
    names, below = run.disk.entries(folder or "/"), run.disk.subfolders(folder or "/")
    run.spend(len(names))
    for name in names:
        if name in below:
            yield from [f"{folder}/{name}"] * folders
            yield from _walk(run, f"{folder}/{name}", matches, folders)
        elif matches(name):
            yield f"{folder}/{name}"


def _matcher(pattern: str) -> Callable[[str], object]:
    return re.compile(fnmatch.translate(pattern.replace("[^", "[!"))).match
