"""Files of this machine that could stand in for a library that the linker cannot use."""

from __future__ import annotations

import contextlib
import difflib
import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.patterns import lazy_pattern
from preflight.probes import library as probes

if TYPE_CHECKING:
    from preflight.facts.link.library import Library
    from preflight.host import Host

_LIBRARY = lazy_pattern(r"lib(.+?)((?:\.\d+)*\.dylib|\.so(?:\.[\d.]+)?|\.tbd|\.a)|(.+)\.lib")
_ASKED = 12
_LISTED = 60
_FOLDERS_SEARCHED = 600


def _stem(name: str) -> str:
    found = _LIBRARY.fullmatch(name)
    return (found[1] or found[3]) if found else name


def inside(folder: Library) -> list[str]:
    """Those named most like the variable or the prefix come first; of one name, the unversioned shared one."""
    hints = [re.sub(r"_?(?:librar(?:y|ies)|libs?)(?:_.*)?$", "", (folder.variable or "").lower())]
    hints.append(os.path.basename(os.path.dirname(folder.file.rstrip("/"))).lower())

    def unlikeness(name: str) -> tuple[float, bool, int]:
        likeness = sum(difflib.SequenceMatcher(None, hint, _stem(name).lower()).ratio() for hint in hints)
        return -likeness, name.endswith(".a"), len(name)

    paths = (f"{folder.file.rstrip('/')}/{name}" for name in sorted(_names_in(folder), key=unlikeness)[:_LISTED])
    return [path for path in paths if folder.host.is_file(path)]


def _names_in(folder: Library) -> list[str]:
    return [name for name in folder.host.entries(folder.file) if _LIBRARY.fullmatch(name)]


def is_searched(folder: Library) -> bool:
    link, real = folder.link, folder.host.real(folder.file)
    stems = {_stem(name) for name in _names_in(folder)}
    asked = (each.text.removeprefix("-l").lstrip(":") for each in link.line.requests if each is not folder.request)
    if any(_stem(os.path.basename(text)) in stems for text in asked):
        return True
    with contextlib.suppress(Unknown):
        return any(folder.host.real(each) == real for each in link.search.system_folders)
    return False


def needed_inside(folder: Library) -> Iterator[str]:
    """Each library that defines something in use which the earlier ones do not."""
    link, host = folder.link, folder.host
    names = folder.wanted_names
    for runtime in link.runtime_libraries:
        names = names - probes.lookup(host, runtime, tuple(sorted(names)), link.usage.scopes).keys()
    doubt = Unknown(f"{folder} holds too many libraries to read") if len(folder.contents) > _ASKED else None
    for path in folder.contents[:_ASKED]:
        try:
            defined = probes.lookup(host, path, tuple(sorted(names)), link.usage.scopes)
            if link.first_used(defined):
                names = names - defined.keys()
                yield path
        except Unknown as unknown:
            doubt = unknown
    if doubt:
        raise doubt


def replacement(library: Library) -> str | None:
    """The same library under another suffix: near a named folder, in a prefix in use, or where the linker looks."""
    host, name = library.host, library.name
    named = [each.text for each in library.link.line.folders if each.certain]
    folders = [*_near(host, os.path.dirname(library.file)), *named] if library.found.path else named
    folders = [*folders, *(near for each in named[:_ASKED] if not host.is_folder(each) for near in _near(host, each))]
    prefixes = (*host.search_path("CMAKE_PREFIX_PATH"), *host.search_path("CONDA_PREFIX"), *_header_prefixes(library))
    folders += [f"{prefix}/{lib}" for prefix in prefixes for lib in ("lib", "lib64")]
    folders += host.search_path("LD_LIBRARY_PATH")
    stems = {_stem(name), _stem(name).removeprefix("lib")}  # as in -llibz
    with contextlib.suppress(Unknown):
        folders += library.link.search.system_folders
    for folder in dict.fromkeys(folders):
        alike = [each for each in host.entries(folder) if _LIBRARY.fullmatch(each) and _stem(each) in stems]
        for each in sorted(alike, key=lambda each: (each != name, each.endswith(".a"), len(each))):
            if (path := f"{folder}/{each}") != library.found.path and _is_usable(library, path):
                return path
    return None


def declaring_file(library: Library) -> str | None:
    declares = re.compile(rf"(?i:add_library\s*\(|set\s*\(\s*\w*(?:target|name)\w*\s)\s*{re.escape(library.name)}[\s)]")
    folders = [library.context.build.source]
    for folder, _ in zip(folders, range(_FOLDERS_SEARCHED), strict=False):
        if declares.search(library.host.text(path := f"{folder}/CMakeLists.txt") or ""):
            return path
        inner = (f"{folder}/{name}" for name in library.host.entries(folder))
        folders += (each for each in inner if library.host.is_file(f"{each}/CMakeLists.txt"))
    return None


def _header_prefixes(library: Library) -> list[str]:
    """The installations outside the project whose headers the target is given."""
    flags = (flag.text for group in library.link.target.groups for flag in group.flags if flag.certain)
    prefixes = (found[1] for flag in flags if (found := re.fullmatch(r"-(?:I|isystem)(/.+)/include/?", flag)))
    return [each for each in dict.fromkeys(prefixes) if not library.host.in_project(each)][:_ASKED]


def _near(host: Host, folder: str) -> list[str]:
    """The folder, its `lib`, and those that differ from it in one of its last parts or lack that part."""
    parts = folder.split("/")
    found = [folder, f"{folder}/lib"]
    for at in range(len(parts) - 1, max(len(parts) - 4, 1), -1):
        parent = "/".join(parts[:at])
        if host.in_project(folder) and not host.in_project(parent):
            break
        alike = difflib.get_close_matches(parts[at], host.entries(parent)[:500], 6, 0.5)
        found += ["/".join((parent, name, *parts[at + 1 :])) for name in alike]
        found.append("/".join((parent, *parts[at + 1 :])))
    return found


def _is_usable(library: Library, path: str) -> bool:
    try:
        found = probes.identity(library.host, path)
        fits = not found.architectures or set(library.link.search.architectures) <= set(found.architectures)
        if fits and (found.kind, found.format) == ("shared", "elf"):
            # A program loads it by its soname. Without one, CMake links it as -lname, which takes no version.
            soname = probes.linkage(library.host, path).soname
            fits = library.host.exists(f"{os.path.dirname(path)}/{soname}") if soname else path.endswith(".so")
    except Unknown:
        return False
    wanted = ("archive",) if library.request.static else ("shared", "archive", "script", "stub")
    return fits and found.kind in wanted
