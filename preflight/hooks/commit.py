"""`check --commit`: only what is wrong with the tracked files blocks.

The build is checked a second time as on any machine with a fresh clone. What is found there too is the commit's.
"""

from __future__ import annotations

import contextlib
import os
import time
from collections.abc import Iterator

from preflight import pipeline
from preflight.engine.findings import Finding, Unchecked
from preflight.engine.policy import Policy
from preflight.engine.rule import SEVERITIES
from preflight.errors import InputError, Unknown
from preflight.hooks.alternatives import alternatives
from preflight.host import Host
from preflight.host.committed import CommittedHost
from preflight.invocation import Invocation
from preflight.probes import tracking

TIME_FOR_ALTERNATIVES = 5.0  # seconds
# The second check has this machine's CMake or Bazel too, so it repeats what only their version causes.
_ABOUT_THE_TOOL = ("cmake-too-old", "cmake-drops-old-policies", "bazel-version-", "bazel-missing")
_ONLY_HERE = "This does not follow from the tracked files alone, so it does not stop the commit."


def check_commit(host: Host, invocation: Invocation, policy: Policy) -> pipeline.Result:
    clone, result = _Clone(host, invocation.source, policy), pipeline.check_alone(host, invocation, policy)
    started, report = time.perf_counter(), result.report
    shared = {_key(each) for each in clone.findings(invocation)} if report.blocked else set()
    findings = [
        _as_warning(each, _ONLY_HERE) if each.severity == "error" and _key(each) not in shared else each
        for each in report.findings
    ]
    seen, unchecked = {(*_key(each), each.message) for each in findings}, list(report.unchecked)
    for choice, other in alternatives(host, invocation, result.roots.reading):
        if time.perf_counter() - started > TIME_FOR_ALTERNATIVES:
            unchecked.append(Unchecked(choice, "the time for other presets and configs was spent"))
            continue
        for each in clone.findings(other):
            key, is_for_elsewhere = (*_key(each), each.message), each.origin.name == "condition"
            if each.severity == "error" and key not in seen and not is_for_elsewhere:
                seen.add(key)
                findings.append(_as_warning(each._replace(message=f"with {choice}, {each.message}")))
    report = report._replace(
        findings=tuple(sorted(findings, key=lambda each: SEVERITIES.index(each.severity))),
        unchecked=tuple(unchecked),
        seconds=report.seconds + time.perf_counter() - started,
    )
    return result._replace(report=report)


def _key(finding: Finding) -> tuple[object, ...]:
    return finding.rule, finding.origin


def _as_warning(finding: Finding, reason: str = "") -> Finding:
    return finding._replace(severity="warning", detail=f"{finding.detail or ''} {reason}".strip() or None)


class _Clone:
    def __init__(self, host: Host, source: str, policy: Policy) -> None:
        self._host, self._policy, top = host, policy, source
        while not self._host.exists(os.path.join(top, ".git")):
            if top == os.path.dirname(top):
                raise InputError("--commit needs a git checkout", source)
            top = os.path.dirname(top)
        self._top, self._untracked = top, tracking.untracked(self._host, top)

    def findings(self, invocation: Invocation) -> Iterator[Finding]:
        program = "cmake" if invocation.through_pip else invocation.command[0]
        host = CommittedHost(self._host, self._top, invocation.folder, self._untracked, program)
        for each in pipeline.check_alone(host, invocation, self._policy).report.findings:
            is_the_tools = each.rule.startswith(_ABOUT_THE_TOOL) or each.origin.name == program
            if not is_the_tools and not self._lacks_a_local_file(host, each):
                yield each

    def _lacks_a_local_file(self, host: CommittedHost, finding: Finding) -> bool:
        """One that git ignores, such as the rc file that a configure script writes, is each developer's to make."""
        named = [path for path in host.absent if host.in_project(path) and os.path.basename(path) in finding.message]
        with contextlib.suppress(Unknown):
            return any(tracking.ignores(self._host, self._top, path) for path in named[:10])
        return True
