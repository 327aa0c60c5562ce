"""Looks for the other releases of what is installed side by side."""

from __future__ import annotations

import os
import re

from preflight.host import Host, files, probe
from preflight.version import Version

_NUMBER = r"\d+(?:\.\d+)*"


@probe("file.other_versions", runs=False)
def other_versions(host: Host, path: str) -> tuple[str, ...]:
    """The paths that differ from this one only in a version number: the newer ones, then the older, nearest first."""
    for found in reversed(list(re.finditer(rf"(?<![\d.]){_NUMBER}", path))):
        folder, start = os.path.split(path[: found.start()])
        end, slash, rest = path[found.end() :].partition("/")
        name = re.compile(f"{re.escape(start)}({_NUMBER}){re.escape(end)}")
        own = Version(found[0])
        others = [
            (Version(each[1]), f"{folder}/{each[0]}{slash}{re.sub(rf'(?<=-){re.escape(found[0])}', each[1], rest)}")
            for each in filter(None, map(name.fullmatch, files.entries(folder)))
            if each[1] != found[0]
        ]
        there = sorted(each for each in others if files.kind(each[1]))
        if there:
            newer = [other for version, other in there if version > own]
            return (*newer, *(other for _, other in reversed(there) if other not in newer))
    return ()


@probe("program.find_all", runs=False)
def programs(host: Host, name: str, folders: tuple[str, ...]) -> tuple[str, ...]:
    """Each distinct program in these folders that has this name, with or without a version at its end."""
    spelling = re.compile(rf"{re.escape(name)}(?:-?{_NUMBER})?")
    distinct: dict[str, str] = {}
    for folder in filter(os.path.isabs, folders):
        for path in (f"{folder}/{each}" for each in files.entries(folder) if spelling.fullmatch(each)):
            if files.kind(path) == "program":
                distinct.setdefault(files.real(path), path)
    return tuple(distinct.values())
