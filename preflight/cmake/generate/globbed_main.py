"""A recursive glob over the build folder takes in the program by which CMake identifies the compiler."""

from __future__ import annotations

import contextlib
import os
import re

from preflight.cmake.records import Declared
from preflight.cmake.run import Run
from preflight.errors import Unknown
from preflight.model import CompileGroup, Rejection, Word
from preflight.patterns import lazy_pattern

_IDENTIFIERS = ("/CMakeCCompilerId.c", "/CMakeCXXCompilerId.cpp")
_NOT_CODE = lazy_pattern(r"""//[^\n]*|/\*.*?\*/|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'""", re.DOTALL)
_MAIN = lazy_pattern(r"(?m)^int\s+main\s*\([^()]*\)\s*\{")
_MOST_SOURCES = 200


def check_globbed_main(run: Run, target: Declared, groups: list[CompileGroup]) -> None:
    sources = [word for group in groups for word in group.sources if word.certain]
    strays = [word for word in sources if word.text.endswith(_IDENTIFIERS)]
    if not strays or target.type != "EXECUTABLE" or _may_allow_two(run):
        return
    others = sorted(sources, key=lambda word: "main" not in os.path.basename(word.text))[:_MOST_SOURCES]
    if other := next((each for each in others if each in strays[1:] or _has_main(run, each)), None):
        names = [os.path.basename(each.text) for each in (strays[0], other)]
        message = f"{target.name} takes in {names[0]} from the build folder, which has a main as {names[1]} does"
        advice = 'glob only the source folders, or add list(FILTER ... EXCLUDE REGEX "/CMakeFiles/")'
        target.refusals.append(Rejection("command", message, strays[0].trace.used or target.origin, names[0], advice))


def _may_allow_two(run: Run) -> bool:
    texts = (*(text for _, text in run.parsed), *(each[0] for each in run.cache.values() if each))
    return bool(run.unread_files) or any(
        re.search(r"muldefs|allow-multiple-def|(?:\b|-D)main=", each) for each in texts
    )


def _has_main(run: Run, source: Word) -> bool:
    """Only a plain one, outside every #if and brace."""
    with contextlib.suppress(Unknown):
        text = _NOT_CODE.sub("", "" if source.text.endswith(_IDENTIFIERS) else run.disk.text(source.text) or "")
        if found := _MAIN.search(text):
            before = text[: found.start()]
            opened, closed = (len(re.findall(rf"#\s*{each}", before)) for each in ("if", "endif"))
            return opened == closed and before.count("{") == before.count("}") and "main" not in before
    return False
