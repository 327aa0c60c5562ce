"""The report for CI: SARIF 2.1.0, and the annotations of GitHub Actions."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from typing import Any
from urllib.parse import quote

from preflight.engine.findings import Finding
from preflight.engine.rule import Rule
from preflight.host import files
from preflight.report.base import Report
from preflight.report.text import inert, place, visible


def _prose(finding: Finding, cwd: str) -> str:
    origin = finding.origin
    source = f"From the {place(origin, cwd)}" if not origin.file and origin.kind in ("argument", "environment") else ""
    return visible(
        "\n".join(filter(None, (finding.message, source, finding.detail, finding.fix and f"fix: {finding.fix}")))
    )


def _path(file: str, cwd: str) -> str:
    return os.path.relpath(file, cwd) if files.is_within(file, cwd) else file


def github(report: Report, cwd: str) -> str:
    def escaped(text: str, special: str) -> str:
        return re.sub(f"[%\r\n{special}]", lambda found: f"%{ord(found[0]):02X}", text)

    lines = []
    for finding in report.findings:
        origin = finding.origin
        where = {"file": _path(origin.file, cwd), "line": origin.line or 1} if origin.file else {}
        properties = (
            f"{key}={escaped(visible(str(each)), ':,')}" for key, each in (where | {"title": finding.rule}).items()
        )
        level = "notice" if finding.severity == "note" else finding.severity
        lines.append(f"::{level} {','.join(properties)}::{escaped(_prose(finding, cwd), '')}")
    return "\n".join([*lines, inert(report.summary.replace("\n", " "))]) + "\n"


def sarif(report: Report, rules: Iterable[Rule], top_file: str, cwd: str) -> dict[str, Any]:
    """Code scanning wants a location on every result, so one that no file holds is put on `top_file`."""
    known = {rule.id: rule for rule in rules}
    fired = list(dict.fromkeys(finding.rule for finding in report.findings))
    notifications = [
        {"level": "note", "message": _message(f"{each.rule} was not checked: {visible(each.reason)}")}
        for each in report.unchecked
    ]
    results = [
        {
            "ruleId": finding.rule,
            "ruleIndex": fired.index(finding.rule),
            "level": finding.severity,
            "message": _message(_prose(finding, cwd)),
            "locations": [_location(finding, top_file, cwd)],
        }
        for finding in report.findings
    ]
    run = {
        "tool": {"driver": {"name": "preflight", "rules": [_descriptor(name, known.get(name)) for name in fired]}},
        "invocations": [{"executionSuccessful": True, "toolExecutionNotifications": notifications}],
        "results": results,
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _message(text: str) -> dict[str, str]:
    """Even in plain text, SARIF reads {0} as a placeholder and [a](b) as a link."""
    if "](" in text:
        text = re.sub(r"[\\\[\]]", r"\\\g<0>", text)
    return {"text": re.sub(r"\{\d+\}", r"{\g<0>}", text)}


def _descriptor(name: str, rule: Rule | None) -> dict[str, Any]:
    texts = {"shortDescription": rule.about.summary, "fullDescription": rule.about.why} if rule else {}
    return {"id": name} | {key: _message(visible(text)) for key, text in texts.items() if text}


def _location(finding: Finding, top_file: str, cwd: str) -> dict[str, Any]:
    origin = finding.origin
    path = _path(origin.file or top_file, cwd)
    uri = "file://" * os.path.isabs(path) + quote(os.fsencode(path))
    return {"physicalLocation": {"artifactLocation": {"uri": uri}, "region": {"startLine": origin.line or 1}}}
