"""The build files of the last configure. `cmake --build` follows them, whatever a new configure would write."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterable
from functools import cached_property

from preflight.cmake.run import Run
from preflight.errors import Unknown
from preflight.model import Target, Word

_OF_THE_DRIVER = {"stdc++", "c++", "m", "c", "gcc", "gcc_s"}  # CMake names these where languages are mixed
# A value counts only if it needs no quotes. CMake adds and drops some flags itself, so not all are compared both ways.
_EXACT = r"-D\w+(?:=[\w.]+$)?|-std=[\w+]+"
_ADDED = r"-[fm](?!\S*(?:diagnostics|color|escape-codes|module|deps|pch))[\w+-]+(?:=[\w.+-]+$)?"


def text_of(run: Run, name: str) -> str:
    with contextlib.suppress(Unknown):  # too large
        return run.host.text(f"{run.top.binary}/{name}") or ""
    return ""


class Generated:
    def __init__(self, run: Run) -> None:
        self._run = run
        self._ninja = "" if run.multi_configuration else text_of(run, "build.ninja")
        self.is_readable = bool(self._ninja) or run.host.is_file(f"{run.top.binary}/CMakeFiles/Makefile2")

    @cached_property
    def _statements(self) -> dict[str, list[str]]:
        """Ninja's, by the target that they compile or link."""
        found: dict[str, list[str]] = {}
        for statement in re.split(r"\n(?=build |#)", self._ninja):
            if owner := re.search(r"\n  OBJECT_DIR = .*CMakeFiles/(.+)\.dir\n", statement + "\n"):
                found.setdefault(owner[1], []).append(statement)
        return found

    def _files(self, target: Target, pattern: str) -> str:
        folder = f"{self._run.targets[target.name].directory.binary}/CMakeFiles/{target.name}.dir"
        names = (each for each in self._run.host.entries(folder) if re.fullmatch(pattern, each))
        return "\n".join(
            text_of(self._run, os.path.relpath(f"{folder}/{name}", self._run.top.binary)) for name in names
        )

    def _rules(self, target: Target) -> str:
        return "\n".join(self._statements.get(target.name, ())) if self._ninja else self._files(target, r"build\.make")

    def sources(self, target: Target) -> list[str]:
        pattern = rf"/{re.escape(target.name)}\.dir/\S+\.o: (?:\w+_COMPILER_\S+ )?([\w/.+-]+)(?=\s)"
        return [each for each in re.findall(pattern, self._rules(target) + "\n") if "CMakeFiles/" not in each]

    def objects(self, target: Target) -> list[str]:
        """By their paths in the build folder."""
        pattern = rf"(?m)^(?:build )?([\w/.+-]*CMakeFiles/{re.escape(target.name)}\.dir/[\w/.+-]+\.o): "
        return list(dict.fromkeys(re.findall(pattern, self._rules(target))))

    def agrees(self, target: Target) -> bool:
        """Whether they have the target as it was read, as far as that is certain."""
        if target.kind == "interface":
            return True
        if target.kind == "custom":
            return f"{target.name}: phony" in self._ninja if self._ninja else bool(self._rules(target))
        rules = self._rules(target)
        if not (rules and self._has_sources(target, rules) and self._has_flags(target)):
            return False
        if self._ninja:
            return _has_libraries(target, " ".join(re.findall(r"(?m)^  (?:LINK_)?(?:FLAGS|LIBRARIES) = (.*)", rules)))
        return _has_libraries(target, self._files(target, r"link\.txt|link[Ll]ibs\.rsp"))

    def _has_sources(self, target: Target, rules: str) -> bool:
        ours = (word.text for group in target.groups for word in group.sources if word.certain)
        plain = (name for name in map(os.path.basename, ours) if re.fullmatch(r"[\w.+-]+", name))
        theirs = (os.path.basename(each) for each in self.sources(target) if target.all_objects_known)
        possible = {os.path.basename(word.text) for group in target.groups for word in group.sources}
        return "/Unity/" in rules or (all(name in rules for name in plain) and possible.issuperset(theirs))

    def _has_flags(self, target: Target) -> bool:
        theirs = re.split(r"[\s;]+", re.sub(r"-isystem[ =]", "-I", " ".join(self._compile_lines(target))))
        ours = [word for group in target.groups for word in group.flags]
        exact = _matches(_EXACT, (word.text for word in ours if word.certain))
        defined = {f"-D{each}" for each in theirs}  # a source's own are listed without their -D
        if not exact <= _matches(_EXACT, (*theirs, *defined)):
            return False
        texts = [word.text.replace("-isystem", "-I") for word in ours]
        if any(word.opaque for word in ours):  # it may stand for any of theirs, but takes none of ours away
            folders = [text for text, word in zip(texts, ours, strict=True) if word.certain and text.startswith("-I")]
            return self._telling(folders) <= self._telling(theirs)
        return not target.groups or self._telling(theirs) <= self._telling(texts)

    def _compile_lines(self, target: Target) -> list[str]:
        if not self._ninja:
            return re.findall(r"(?m)(?: = |^(?=-))(.*)", self._files(target, r"flags\.make|includes_\w+\.rsp"))
        compiles = (each for each in self._statements.get(target.name, ()) if "_COMPILER_" in each)
        return [line for each in compiles for line in re.findall(r"(?m)^  (?:DEFINES|INCLUDES|FLAGS) = (.*)", each)]

    def _telling(self, flags: list[str]) -> set[str]:
        folders = (each[2:] for each in flags if re.fullmatch(r"-I[\w/.+-]+", each))
        return {
            *_matches(f"{_EXACT}|{_ADDED}", flags),
            *(self._run.disk.resolve(x, self._run.top.binary) for x in folders),
        }


def _matches(pattern: str, flags: Iterable[str]) -> set[str]:
    return {found[0] for each in flags if (found := re.match(pattern, each))}


def _has_libraries(target: Target, line: str) -> bool:
    if target.link is None:
        return True
    words = [*target.link.flags, *(each.word for each in target.link.items if not each.target)]
    own = [os.path.basename(each.target.output or "") for each in target.link.items if each.target]
    theirs = _libraries(re.findall(r'(?<![^\s"])(?:-l|/)[^\s"]+', line))
    possible = _libraries([*(word.text for word in words), *own, target.output or ""])
    is_open = "" in own or any(word.opaque for word in words)
    return _libraries(_certain(words)) <= theirs and (is_open or theirs <= possible)


def _certain(words: list[Word]) -> list[str]:
    return [word.text for word in words if word.certain and re.fullmatch(r"(?:-l|/)[\w/.+-]+", word.text)]


def _libraries(words: Iterable[str]) -> set[str]:
    """Their bare names, since CMake may write a path as -lname."""
    found = (re.fullmatch(r"-l([\w.+-]+)|(?:.*/)?lib([\w.+-]+?)\.(?:a|so)(?:\.[\w.]+)?", each) for each in words)
    return {each[1] or each[2] for each in found if each} - _OF_THE_DRIVER
