"""The user's say over the rules: which run, which findings are silenced, and how grave the rest are."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterable, Sequence
from fnmatch import fnmatchcase

from preflight.engine import catalogue
from preflight.engine.documents import suggestion
from preflight.engine.findings import Finding
from preflight.engine.rule import SEVERITIES, Rule
from preflight.engine.settings import Settings
from preflight.errors import InputError, Unknown
from preflight.host import Host
from preflight.patterns import lazy_pattern

_IGNORE_COMMENT = lazy_pattern(r"(?:#|//|/\*)\s*preflight:\s*ignore\[([^\[\]]*)\]", re.IGNORECASE)


class Policy:
    def __init__(
        self,
        settings: Settings,
        folders: Sequence[str] = (),
        select: Sequence[str] = (),
        ignore: Sequence[str] = (),
        strict: bool = False,
    ) -> None:
        self._known = catalogue.load([*settings.rules, *folders])
        self._settings = settings
        self._strict = strict
        self.requirements = settings.requires
        self._ignored = self._named(ignore)
        chosen = self._named(select) if select else self._known
        self.rules: list[Rule] = [rule for rule in self._known.values() if rule.id in chosen]
        for name in (*settings.severity, *(each.rule for each in settings.ignore)):
            name.choice(self._known, "rule")

    def _named(self, options: Iterable[str]) -> set[str]:
        """Each option holds ids, patterns or families, with commas between them."""
        found = set()
        for name in (name.strip() for option in options for name in option.strip(", ").split(",")):
            ids = {rule.id for rule in self._known.values() if rule.family == name or fnmatchcase(rule.id, name)}
            if not ids:
                families = {rule.family for rule in self._known.values()}
                raise InputError(f"unknown rule {name or repr(name)}{suggestion(name, [*self._known, *families])}")
            found |= ids
        return found

    def apply(self, host: Host, findings: Iterable[Finding]) -> tuple[list[Finding], list[Finding]]:
        """The findings to report, the gravest first, and those that are silenced."""
        kept: list[Finding] = []
        silenced: list[Finding] = []
        for finding in map(self._graded, findings):
            (silenced if self._silences(host, finding) else kept).append(finding)
        return sorted(kept, key=lambda finding: SEVERITIES.index(finding.severity)), silenced

    def _graded(self, finding: Finding) -> Finding:
        severity = self._settings.severity.get(finding.rule, finding.severity)  # type: ignore[call-overload]
        return finding._replace(severity="error" if self._strict and severity == "warning" else severity)

    def _silences(self, host: Host, finding: Finding) -> bool:
        entries = [entry for entry in self._settings.ignore if entry.rule == finding.rule]
        return (
            finding.rule in self._ignored
            or any(not entry.paths or self._covers(entry.paths, finding.origin.file) for entry in entries)
            or finding.rule in self._ignored_by_comment(host, finding)
        )

    def _covers(self, patterns: Iterable[str], file: str | None) -> bool:
        path = file and os.path.relpath(file, self._settings.folder)
        return path is not None and any(fnmatchcase(path, each) for each in patterns)

    def _ignored_by_comment(self, host: Host, finding: Finding) -> Iterable[str]:
        file, first = finding.origin.file, finding.origin.line
        for number, line in enumerate(lines_at(host, file, first, finding.origin.end_line), first or 1):
            for name in (name.strip() for names in _IGNORE_COMMENT.findall(line) for name in names.split(",")):
                if name not in self._known:
                    raise InputError(f"unknown rule {name}{suggestion(name, self._known)}", file, number)
                yield name


def lines_at(host: Host, file: str | None, first: int | None, last: int | None = None) -> list[str]:
    """The lines that an origin names, as far as they can be read."""
    with contextlib.suppress(Unknown):
        if file and first:
            last = last or first
            lines = (host.text(file) or "").removeprefix("\ufeff").split("\n", last)[first - 1 : last]
            return [line.rstrip("\r") for line in lines]
    return []
