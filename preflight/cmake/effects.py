"""Where in the sources a command may write, judged from its words and from the project's scripts among them."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator
from itertools import pairwise

from preflight.cmake.run import Run
from preflight.cmake.values import known
from preflight.errors import Unknown
from preflight.host.files import is_within
from preflight.patterns import lazy_pattern

_SCRIPTS = (".sh", ".bash", ".py", ".pl", ".cmake", ".mk", "akefile")
# A tool that is given one of these works in its folder.
_BUILD_FILE = lazy_pattern(r"(?:GNU)?[Mm]akefile[\w.-]*|.*\.mk|Cargo\.toml|go\.mod|package\.json|build\.\w+|SConstruct")
_BETWEEN_PATHS = lazy_pattern(r"""[\s;&|<>()"'=,:]+""")
_PATH_IN_SCRIPT = lazy_pattern(r"(?:\.\./)*\w[\w./+-]*")
_FOLDER_VARIABLE = lazy_pattern(r"\$\w+/")
_LISTS_FILES = lazy_pattern(r"\bfor \w+ in \S*\*|\b(?:r?glob|listdir|walk)\(")  # so it may write in its own folder
_EDITS = lazy_pattern(r"\b(?:sed|perl) (?:-\w+ )*-[a-zE]*i|\bpatch [-<]|\bgit (?:-C \S+ )?apply")
_LONGEST_SCRIPT, _MOST_SCRIPTS = 20_000, 8


class Effects:
    """Of one command, or of a line for a shell, that starts in one of `folders`."""

    def __init__(self, run: Run, words: list[str], folders: list[str]) -> None:
        self._run = run
        parts = [part for word in filter(known, words) for part in _BETWEEN_PATHS.split(word) if part]
        self._parts = [re.sub(r"^-[a-zA-Z](?=/|\.\./)", "", each) for each in parts]
        self._folders = list(filter(known, folders))
        for place in (after for flag, after in pairwise(self._parts) if flag in ("cd", "pushd", "chdir", "-C")):
            self._folders += [run.disk.resolve(place, each) for each in self._folders[-2:]]
        self._paths = self._resolved(self._parts, self._folders)

    def _resolved(self, names: list[str], folders: list[str]) -> list[str]:
        run, plain = self._run, (name for name in names if not name.startswith("-"))
        paths = ((name, run.disk.resolve(name, folder)) for name in plain for folder in folders)
        own = ((name, path) for name, path in paths if known(path) and run.host.in_project(path))
        return list(dict.fromkeys(path for name, path in own if "/" in name or run.host.exists(path)))

    def named(self) -> Iterator[str]:
        """The paths in the sources among its words, however they are spelt."""
        top = self._run.top
        for path in (each for each in self._paths if not is_within(each, top.binary) or top.binary == top.source):
            yield os.path.dirname(path) if _BUILD_FILE.fullmatch(os.path.basename(path)) else path
            stem = os.path.splitext(path)[0]
            if stem != path and os.path.splitext(stem)[1]:  # as version.h from version.h.in
                yield stem

    def in_scripts(self) -> Iterator[tuple[str, bool]]:
        """The paths that its scripts mention, each with whether that script edits files in place."""
        run = self._run
        makes = any(re.fullmatch("g?make", os.path.basename(each)) for each in self._parts)
        scripts = [*self._paths, *(f"{each}/Makefile" for each in self._folders if makes)]
        scripts = list(filter(self._is_script, scripts))
        for script in scripts:  # grows by those that they name
            text = (run.host.text(script) or "")[:_LONGEST_SCRIPT]
            bases = dict.fromkeys((os.path.dirname(script), *self._folders, run.top.source))
            names = sorted(set(_PATH_IN_SCRIPT.findall(_FOLDER_VARIABLE.sub(" ", text))))
            paths = list(
                filter(run.host.in_project, (run.disk.resolve(name, base) for name in names for base in bases))
            )
            paths += [os.path.dirname(script)] * bool(_LISTS_FILES.search(text))
            edits = bool(_EDITS.search(text))
            yield from ((path, edits) for path in paths)
            called = (each for each in dict.fromkeys(paths) if each.endswith(_SCRIPTS) and each not in scripts)
            scripts += list(filter(self._is_script, called))[: max(_MOST_SCRIPTS - len(scripts), 0)]

    def _is_script(self, path: str) -> bool:
        host = self._run.host
        kind = host.kind(path) if known(path) and host.in_project(path) else None
        if path.endswith(_SCRIPTS):
            return kind in ("file", "program")
        with contextlib.suppress(Unknown):  # too large
            return kind == "program" and (host.text(path) or "").startswith("#!")
        return False
