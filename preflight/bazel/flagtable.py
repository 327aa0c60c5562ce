"""The flags of the Bazel releases in flags.csv, which lab/bazel_flags.py regenerates."""

from __future__ import annotations

import csv
from functools import cache
from pkgutil import get_data
from typing import NamedTuple

from preflight.bazel.launcher import Launcher
from preflight.version import Version

_PARENTS = {
    **dict.fromkeys(("aquery", "canonicalize-flags", "clean", "config", "info", "mobile-install"), "build"),
    **dict.fromkeys(("print_action", "run", "test"), "build"),
    **dict.fromkeys(("coverage", "cquery", "fetch", "vendor"), "test"),
}
COMMANDS = frozenset(
    (*_PARENTS, "analyze-profile", "build", "dump", "help", "license", "mod", "query", "shutdown", "sync", "version")
)
TRUE = frozenset(("true", "1", "yes", "t", "y"))
FALSE = frozenset(("false", "0", "no", "f", "n"))


class Spec(NamedTuple):
    """A row of the table."""

    name: str
    versions: str
    commands: str  # ALL is every command, and BUILD every one that inherits from `build`
    abbreviation: str
    takes_value: str  # yes, bool or no
    accumulates: str
    no_op: str
    values: str  # what it accepts, if that is a closed list; BOOL is any spelling of true and false
    expands_to: str
    old_name_of: str

    def is_for(self, lineage: tuple[str, ...]) -> bool:
        takers = self.commands.split()
        if lineage == ("startup",):
            return "startup" in takers
        return "ALL" in takers or lineage[-1] in takers or ("BUILD" in takers and "build" in lineage)

    def accepts(self, value: str) -> bool:
        allowed = self.values.split()
        return not allowed or value.lower() in {*allowed, *(TRUE | FALSE if "BOOL" in allowed else ())}


def lineage(command: str, major: int | None) -> tuple[str, ...]:
    """The commands whose rc lines `command` gets, the most general first."""
    parent = None if command == "fetch" and major is not None and major < 7 else _PARENTS.get(command)
    return (*lineage(parent, major), command) if parent else (command,)


@cache
def _releases() -> dict[str, dict[str, Spec]]:
    releases: dict[str, dict[str, Spec]] = {}
    rows = (get_data(__package__, "flags.csv") or b"").decode().splitlines()
    for spec in map(Spec._make, csv.reader(rows[1:])):
        for release in spec.versions.split():
            releases.setdefault(release, {})[spec.name] = spec
    return dict(sorted(releases.items(), key=lambda item: Version(item[0])))


class FlagTable:
    """For a release that is not in the table, a flag is read as in the nearest release that has it."""

    def __init__(self, launcher: Launcher) -> None:
        releases, version = _releases(), launcher.version
        self.exact = launcher.release in releases
        self._specs: dict[str, Spec] = {}
        self._gone: set[str] = set()
        if self.exact:
            self._specs = releases[str(launcher.release)]
        else:
            major = launcher.major or Version(next(reversed(releases))).major
            for release in sorted(releases, key=lambda each: -abs(Version(each).major - major)):
                self._specs.update(releases[release])
        earlier = [release for release in releases if version and Version(release) <= version]
        if earlier and not self.exact:
            still_there = (releases[release] for release in list(releases)[len(earlier) - 1 :])
            self._gone = set(self._specs).difference(*still_there)
        self._short = {spec.abbreviation: spec for spec in self._specs.values() if spec.abbreviation}

    def get(self, name: str) -> Spec | None:
        return None if name in self._gone else self._specs.get(name)

    def abbreviated(self, letter: str) -> Spec | None:
        return self._short.get(letter)

    def certainly_lacks(self, name: str) -> bool:
        return self.exact or name in self._gone or name.removeprefix("no") in self._gone

    def advice(self, name: str) -> str:
        """What is known of a flag that this release lacks."""
        having = [release for release, specs in _releases().items() if {name, name.removeprefix("no")} & specs.keys()]
        if having:
            return f"Bazel {' and '.join(having)} {'has' if len(having) == 1 else 'have'} it."
        from difflib import get_close_matches

        close = get_close_matches(name[:200], self._specs, 1, 0.85)
        return f"The nearest flag is --{close[0]}." if close else ""
