"""The result of a check."""

from __future__ import annotations

import os
from typing import NamedTuple

from preflight.engine.findings import Finding, Remedy, Unchecked
from preflight.engine.rule import Severity
from preflight.host import files

INCOMPLETE = "evaluation-incomplete"
NO_REMEDY = "remedy-search-failed"


class Report(NamedTuple):
    """What a check found. Its paths are absolute."""

    findings: tuple[Finding, ...]  # the gravest first
    unchecked: tuple[Unchecked, ...] = ()
    checked: int = 0  # rules that were decided, at least for a part of the build
    silenced: tuple[Finding, ...] = ()
    uncovered: tuple[str, ...] = ()  # enabled languages and backends that no rule knows
    assumed: str | None = None  # the build that was checked, if no command was given
    seconds: float = 0.0
    remedy: Remedy | None = None

    @property
    def blocked(self) -> bool:
        return self.count("error") > 0

    @property
    def complete(self) -> bool:
        return all(finding.rule != INCOMPLETE for finding in self.findings)

    def count(self, severity: Severity) -> int:
        return sum(finding.severity == severity for finding in self.findings)

    @property
    def summary(self) -> str:
        """The last line that a person sees."""
        counts = ", ".join(_some(self.count(kind), kind) for kind in ("error", "warning") if self.count(kind))
        verdict = "Blocked" if self.blocked else "Go ahead" if self.complete else "Incomplete"
        partly = sum(each.partly for each in self.unchecked)
        work = f"{_some(self.checked, 'rule')} checked in {self.seconds:.1f} s"
        if partly:
            work += f", {partly} only in part"
        if len(self.unchecked) > partly:
            work += f"; {len(self.unchecked) - partly} could not be"
        sentences = [
            f"{verdict}: {counts}" if counts else verdict,
            "" if self.complete else "The check stopped early",
            work + (" (--verbose says why)" if self.unchecked else ""),
            f"{_some(len(self.silenced), 'finding')} silenced" if self.silenced else "",
            f"Not covered: {', '.join(self.uncovered)}" if self.uncovered else "",
        ]
        return " ".join(f"{sentence}." for sentence in sentences if sentence)


def _some(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def shown_path(path: str, cwd: str) -> str:
    """Relative to the current folder if it is in it, or beside it; else absolute."""
    parent = os.path.dirname(cwd)
    near = files.is_within(path, parent if parent != os.path.dirname(parent) else cwd)
    return os.path.relpath(path, cwd) if near and cwd != parent else path
