"""Whether an external project puts its libraries where the build around it links them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from itertools import pairwise, takewhile

from preflight.cmake.arguments import keywords
from preflight.cmake.commands.installing import AFTER_TARGETS
from preflight.cmake.records import Install
from preflight.cmake.run import Run
from preflight.cmake.values import all_known, items_of, known
from preflight.errors import Unknown
from preflight.host.files import is_within
from preflight.model import Build, Rejection, Target, Word

_ARTEFACTS = ("ARCHIVE", "LIBRARY", "RUNTIME", "OBJECTS", "PRIVATE_HEADER", "PUBLIC_HEADER", "RESOURCE", "FILE_SET",
              "INCLUDES", "FRAMEWORK", "BUNDLE")  # fmt: skip
_FORMS = ("TARGETS", "FILES", "PROGRAMS", "DIRECTORY", "EXPORT")
_OLD_COMMANDS = r"(?i)\binstall_(?:targets|files|programs)\b"


def misplaced(run: Run, build: Build, linked: tuple[Word, ...]) -> Iterator[Rejection]:
    """`build` is the external project. A library is reported only if it makes one of a like name elsewhere."""
    libraries = [each for each in build.targets if each.kind in ("static", "shared", "module")]
    is_open = run.unread_files or run.unread_code or run.failed or build.incomplete or run.custom_commands
    if is_open or any(each.steps for each in build.targets) or not all(each.output for each in libraries):
        return
    if run.project_mentions(_OLD_COMMANDS):
        return
    try:
        installed = [path for each in run.installs for path in _written_by(run, each, libraries)]
    except Unknown:
        return
    made = [*installed, *(each.output or "" for each in libraries)]
    written = [each.path for each in build.suppliers if is_within(each.path, build.folder or "")]
    for word in linked:
        path = os.path.normpath(word.text)
        if any(is_within(run.host.real(path), run.host.real(each)) for each in (*made, *written)):
            continue
        stem = os.path.basename(path).partition(".")[0]
        alike = [each for each in made if each.endswith((".a", ".so")) and os.path.basename(each).startswith(stem)]
        likeness = {each: (-len(os.path.basename(each)), len(os.path.commonpath((each, path)))) for each in alike}
        if nearest := max(alike, key=likeness.__getitem__, default=None):
            yield Rejection("library-elsewhere", f"nothing makes {path}", word.origin, path, nearest)


def _written_by(run: Run, install: Install, libraries: list[Target]) -> Iterator[str]:
    """The libraries that it installs, or else the folders into which it copies."""
    form, *rest = items_of(install.arguments)
    prefix = run.text("CMAKE_INSTALL_PREFIX")
    is_moved = not prefix.startswith("/") or run.text("CMAKE_STAGING_PREFIX") or run.getenv("DESTDIR")
    if is_moved or form not in _FORMS or not all_known(install.arguments) or {"CODE", "SCRIPT", "RENAME"} & {*rest}:
        raise Unknown("it may install anywhere")
    if form == "TARGETS":
        places = list(_library_places(run, install, rest, libraries))
    else:
        places = _destinations(rest) or ["include" if rest[-2:] == ["TYPE", "INCLUDE"] else "."]
    if any(not known(each) or "$" in each for each in (prefix, *places)):
        raise Unknown("a destination is not known")
    yield from (os.path.normpath(os.path.join(prefix, each)) for each in places)


def _library_places(run: Run, install: Install, words: list[str], libraries: list[Target]) -> Iterator[str]:
    groups = keywords(words, _ARTEFACTS)
    for name in takewhile(lambda word: word not in AFTER_TARGETS, words):
        if not (target := run.find_target(name, install.directory)):
            raise Unknown("its targets are not known")
        for library in (each for each in libraries if each.name == target.name):
            own = groups.get("ARCHIVE" if library.kind == "static" else "LIBRARY", [])
            folders = _destinations([*groups[""], *own]) or [install.library_folder]
            yield from (f"{folder}/{os.path.basename(library.output or '')}" for folder in folders)


def _destinations(words: list[str]) -> list[str]:
    return [value for keyword, value in pairwise(words) if keyword == "DESTINATION"]
