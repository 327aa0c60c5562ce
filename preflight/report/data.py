"""The report as JSON."""

from __future__ import annotations

import json
import re
from typing import Any

from preflight.engine.findings import Finding
from preflight.model import OPAQUE, Origin
from preflight.report import remedy
from preflight.report.base import Report, shown_path

FORMAT_VERSION = 1


def dump(document: Any) -> str:
    """Bytes that were not UTF-8 become U+FFFD, since strict parsers refuse half a surrogate pair."""
    text = json.dumps(document, indent=2, ensure_ascii=False).replace(OPAQUE, "…")
    text = re.sub("[\ud800-\udfff]", "\ufffd", text)
    text = text.replace("##[", "#\\u0023[")  # a CI runner reads a command from this anywhere in a line of its log
    return re.sub("[^\x00-\x7e]", lambda found: json.dumps(found[0])[1:-1], text) + "\n"


def origin_of(origin: Origin, cwd: str) -> dict[str, Any]:
    parts = {"file": origin.file and shown_path(origin.file, cwd), "line": origin.line, "name": origin.name}
    return {"kind": origin.kind} | {key: value for key, value in parts.items() if value}


def finding_of(finding: Finding, cwd: str) -> dict[str, Any]:
    file = finding.origin.file
    return {
        "rule": finding.rule,
        "severity": finding.severity,
        "message": finding.message,
        "detail": finding.detail,
        "fix": finding.fix,
        "location": {"file": shown_path(file, cwd), "line": finding.origin.line or 1} if file else None,
        "origin": origin_of(finding.origin, cwd),
        "evidence": [
            {"fact": each.fact, "value": each.value, "origin": origin_of(each.origin, cwd)} for each in finding.evidence
        ],
    }


def document(report: Report, cwd: str) -> dict[str, Any]:
    return {
        "version": FORMAT_VERSION,
        "findings": [finding_of(finding, cwd) for finding in report.findings],
        "unchecked": [each._asdict() for each in report.unchecked],
        "remedy": remedy.document(report.remedy, cwd) if report.remedy else None,
        "checked": report.checked,
        "silenced": len(report.silenced),
        "uncovered": report.uncovered,
        "assumed": report.assumed,
    }
