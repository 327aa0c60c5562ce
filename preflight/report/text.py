"""The report that a person reads in a terminal."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain, groupby, repeat

from preflight.engine.findings import Finding, Remedy
from preflight.engine.policy import lines_at
from preflight.errors import Unknown
from preflight.host import Host, own
from preflight.model import OPAQUE, Origin
from preflight.patterns import lazy_pattern
from preflight.report.base import Report, shown_path
from preflight.report.remedy import shell_lines

LINE_LIMIT = 200
QUOTED_LINES = 4
ALIKE_LIMIT = 10  # findings of one rule

_COLOURS = {"error": "1;31", "warning": "1;33", "note": "1;36", "place": "34", "fix": "1;32", "summary": "1"}
_CONTROLS = lazy_pattern("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]")


def visible(text: str) -> str:
    """`text` with the characters that would steer a terminal spelt out."""
    return _CONTROLS.sub(lambda found: ascii(found[0])[1:-1], text.replace(OPAQUE, "…").replace("\r\n", "\n"))


def inert(text: str) -> str:
    """`text` made harmless to a terminal, and to a CI runner that reads commands from the log."""
    return re.sub(r"(?m)^([^\S\n]*)::", r"\1\\::", visible(text)).replace("##[", "##\\[")


def indented(text: str, margin: int) -> str:
    return inert(text).replace("\n", "\n" + " " * margin)


def place(origin: Origin, cwd: str) -> str:
    """Where a value came from, in a few words."""
    if origin.file:
        return shown_path(origin.file, cwd) + (f":{origin.line}" if origin.line else "")
    source = {"argument": "command line"}.get(origin.kind, origin.kind)
    return f"{source}: {origin.name}" if origin.name else source


class Text:
    def __init__(self, host: Host, colour: bool = False, verbose: bool = False, quiet: bool = False) -> None:
        self._host = host
        self._cwd = own.folder()
        self._colour = colour
        self._verbose = verbose
        self._quiet = quiet

    def render(self, report: Report) -> str:
        if self._quiet and report.complete and not report.blocked:
            return ""
        lines = [inert(report.assumed)] if report.assumed and not self._quiet else []
        wanted = (each for each in report.findings if not self._quiet or each.severity == "error")
        for (_, rule), group in groupby(wanted, lambda each: (each.severity, each.rule)):
            alike = list(group)
            shown = alike if self._verbose or len(alike) <= ALIKE_LIMIT + 1 else alike[:ALIKE_LIMIT]
            lines += (line for finding in shown for line in (*self.finding(finding), ""))
            if more := len(alike) - len(shown):
                lines += [f"{more} more of {rule} (--verbose shows them).", ""]
        if self._verbose:
            lines += self._account(report)
        if report.remedy:
            lines += [*self.remedy(report.remedy), ""]
        return "\n".join([*lines, self._paint("summary", inert(report.summary))]) + "\n"

    def finding(self, finding: Finding) -> Iterator[str]:
        origin = finding.origin
        yield f"{self._paint(finding.severity, f'{finding.severity}[{finding.rule}]')}: {indented(finding.message, 4)}"
        if origin.file or origin.kind not in ("default", "probe"):
            yield f"  {self._paint('place', '-->')} {indented(place(origin, self._cwd), 6)}"
        quoted = lines_at(self._host, origin.file, origin.line, origin.end_line)[:QUOTED_LINES]
        for number, line in enumerate(quoted, origin.line or 1):
            yield f"{self._paint('place', f'{number:4} |')} {inert(line[:LINE_LIMIT])}{'…' * (len(line) > LINE_LIMIT)}"
        if finding.detail:
            yield f"  {indented(finding.detail, 2)}"
        if finding.fix:
            yield f"  {self._paint('fix', 'fix:')} {indented(finding.fix, 7)}"
        for each in finding.evidence if self._verbose else ():
            source = "" if each.origin.kind == "default" else f" ({place(each.origin, self._cwd)})"
            yield f"  read: {indented(f'{each.fact} = {each.value}{source}', 8)}"

    def remedy(self, remedy: Remedy) -> Iterator[str]:
        label = self._paint("fix", "remedy:")
        if remedy.edits:
            yield f"{label} change {'this line' if len(remedy.edits) == 1 else 'these lines'} (check --fix does that)"
        for edit in remedy.edits:
            yield f"  {self._paint('place', '-->')} {indented(shown_path(edit.file, self._cwd), 6)}:{edit.line}"
            for margin, line in zip(chain([edit.line], repeat("+")), edit.text.split("\n"), strict=False):
                yield f"{self._paint('place', f'{margin:>4} |')} {inert(line)}".rstrip()
        yield "  and then run" if remedy.edits else f"{label} run"
        yield from (f"    {inert(line)}" for line in shell_lines(remedy, self._host, self._cwd))

    def _account(self, report: Report) -> Iterator[str]:
        for question, answer in sorted(self._host.answers.known.items(), key=lambda each: repr(each[0])):
            if not question.name.startswith(("file.", "folder.")):
                words = (
                    " ".join(map(str, each)) if isinstance(each, tuple) else str(each) for each in question.arguments
                )
                about = " ".join(" ".join(words).split())[:LINE_LIMIT]
                doubt = f" (unknown: {answer.value})" if isinstance(answer.value, Unknown) else ""
                yield f"probe: {answer.seconds * 1000:5.0f} ms {question.name} {indented(about + doubt, 4)}"
        for each in report.unchecked:
            yield f"unchecked[{each.rule}]{' in part' * each.partly}: {indented(each.reason, 4)}"
        for finding in report.silenced:
            yield f"silenced[{finding.rule}]: {indented(finding.message, 4)}"

    def _paint(self, role: str, text: str) -> str:
        return f"\x1b[{_COLOURS[role]}m{text}\x1b[0m" if self._colour else text
