"""What `diagnose` prints."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any, NamedTuple

from preflight.diagnose.causes import Cause
from preflight.diagnose.search import Sighting
from preflight.report import data
from preflight.report.base import Report
from preflight.report.text import Text, indented, inert


class Diagnosis(NamedTuple):
    causes: list[Cause]  # the likeliest first
    first_error: Sighting | None
    check: Report | None  # of the project, if one is here
    not_checked: str | None  # why there is no check

    def doubt(self, rule: str) -> str | None:
        """Why the check says nothing of a rule, either way."""
        undecided = (each.reason for each in (self.check.unchecked if self.check else ()) if each.rule == rule)
        return self.not_checked or next(undecided, None)


def document(diagnosis: Diagnosis, cwd: str) -> dict[str, Any]:
    error = diagnosis.first_error
    return {
        "version": data.FORMAT_VERSION,
        "findings": [
            data.finding_of(cause.finding, cwd) | {"certainty": cause.certainty} for cause in diagnosis.causes
        ],
        "first_error": error and {"line": error.line, "text": error.quote},
        "not_checked": diagnosis.not_checked,
    }


def render(diagnosis: Diagnosis, text: Text) -> str:
    lines: list[str] = []
    for cause in diagnosis.causes:
        lines += [*text.finding(cause.finding), *map(_quoted, cause.sightings), *_standing(diagnosis, cause), ""]
    return "\n".join([*lines, *_summary(diagnosis)]) + "\n"


def _quoted(sighting: Sighting) -> str:
    return f"  log line {sighting.line}: {inert(sighting.quote)}"


def _standing(diagnosis: Diagnosis, cause: Cause) -> Iterator[str]:
    if cause.certainty == "confirmed":
        yield "  Confirmed on this machine: the check finds it too."
    elif diagnosis.check and (doubt := diagnosis.doubt(cause.finding.rule)):
        yield f"  Not confirmed on this machine: the check could not tell ({indented(doubt, 4)})."
    elif diagnosis.check:
        yield "  Not confirmed on this machine: the check does not find it."


def _summary(diagnosis: Diagnosis) -> Iterator[str]:
    causes, error, check = diagnosis.causes, diagnosis.first_error, diagnosis.check
    if not causes:
        yield "No known cause." if error else "No known cause: the log shows no error."
    elif causes[0].certainty == "possible":
        yield "The log does not settle the cause, and it may be none of these. The likeliest is first."
    else:
        yield f"{causes[0].certainty.capitalize()} cause: {causes[0].finding.rule}."
    if error and all(error.line < cause.sightings[0].line and cause.certainty == "possible" for cause in causes):
        yield f"The first error is on line {error.line}: {inert(error.quote)}"
    if causes and diagnosis.not_checked:
        yield f"Read from the log alone: {indented(diagnosis.not_checked, 2)}"
    if check and check.assumed and any(cause.certainty != "confirmed" for cause in causes):
        yield f"{inert(check.assumed)}\nIf that is not the build that failed, add its command after `--`."
    named = {cause.finding.rule for cause in causes}
    if check and any(each.severity == "error" and each.rule not in named for each in check.findings):
        yield "The check finds a fault that this log does not show: run `preflight check`."
