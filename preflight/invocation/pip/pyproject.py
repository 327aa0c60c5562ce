"""pyproject.toml, with the line of each key."""

from __future__ import annotations

import os
import re
import sys
from collections import Counter
from contextlib import AbstractContextManager
from typing import Any

from preflight.errors import Unknown
from preflight.host import Host, watchdog
from preflight.model import Origin
from preflight.patterns import lazy_pattern

if sys.version_info >= (3, 11):
    import tomllib
else:
    import tomli as tomllib

Path = tuple[str | int, ...]

SECONDS, _MEMORY = 2.0, 300 << 20
_KEY = r"""[\w-]+|"[^"]*"|'[^']*'"""
_DOTTED = rf"(?:{_KEY})(?:\s*\.\s*(?:{_KEY}))*"
_LINE = lazy_pattern(rf"\s*(?:(\[\[?)\s*({_DOTTED})\s*\]|({_DOTTED})\s*=)")


def bounded() -> AbstractContextManager[object]:
    """tomllib is quadratic in a dotted key, and an override holds regular expressions."""
    return watchdog.bounded(SECONDS, _MEMORY, lambda limit: Unknown(f"pyproject.toml {limit} to read"))


class Pyproject:
    """An absent file reads as an empty one. One that is not TOML raises Unknown."""

    def __init__(self, host: Host, folder: str) -> None:
        self.folder, self.file = folder, os.path.join(folder, "pyproject.toml")
        text = (host.text(self.file) or "").removeprefix("\ufeff")
        with bounded():
            try:
                self._document = tomllib.loads(text)
            except (ValueError, RecursionError) as error:
                raise Unknown(f"{self.file} is not valid TOML: {error}") from None
            self._lines = text.split("\n")
            self._starts = _starts(self._lines)

    def get(self, *path: str | int) -> Any:
        value: Any = self._document
        for key in path:
            if isinstance(value, list) and isinstance(key, int):
                value = value[key]
            else:
                value = value.get(key) if isinstance(value, dict) else None
        return value

    def texts(self, *path: str) -> list[str]:
        value = self.get(*path)
        return [each for each in value if isinstance(each, str)] if isinstance(value, list) else []

    def origin(self, path: Path, holding: str = "") -> Origin:
        """The line of a key or, in a value of several lines, the first that holds this text."""
        known = next((path[:length] for length in range(len(path), 0, -1) if path[:length] in self._starts), None)
        start = self._starts[known] if known else 1
        holding = holding or ("" if known == path else str(path[-1]))
        lines = enumerate(self._lines[start - 1 :], start)
        line = next((number for number, text in lines if holding in text and text.lstrip()[:1] != "#"), start)
        return Origin("file", self.file, line)


def _starts(lines: list[str]) -> dict[Path, int]:
    """The TOML parser keeps no positions."""
    starts: dict[Path, int] = {}
    arrays: Counter[Path] = Counter()
    table: Path = ()
    for number, line in enumerate(lines, 1):
        if not (found := _LINE.match(line)):
            continue
        keys = tuple(key.strip("\"'") for key in re.findall(_KEY, found[2] or found[3]))
        if found[1]:
            arrays[keys] += found[1] == "[["
            table = ()
            for key in keys:
                table += (key,)
                table += (arrays[table] - 1,) if arrays[table] else ()
        starts.setdefault(table if found[1] else table + keys, number)
    return starts
