"""The way through: from a command to a report."""

from __future__ import annotations

import importlib
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING, NamedTuple

from preflight.engine.evaluate import Match, Undecided, evaluate, fault
from preflight.engine.findings import Finding
from preflight.engine.policy import Policy
from preflight.errors import Unknown
from preflight.facts.context import Context
from preflight.facts.coverage import uncovered
from preflight.host import Host, process
from preflight.invocation import Invocation
from preflight.invocation.pip.advice import for_pip
from preflight.model import Build, InnerBuild
from preflight.report.base import INCOMPLETE, NO_REMEDY, Report

if TYPE_CHECKING:
    from preflight.facts.roots import Roots
    from preflight.remedy.draft import Draft
    from preflight.remedy.search import State

_MOST_INNER = 3


class Result(NamedTuple):
    report: Report
    roots: Roots
    matches: list[Match]  # the findings as the rules gave them, each with the names that it was given
    undecided: list[Undecided]


def read(host: Host, invocation: Invocation) -> Roots:
    process.import_meanwhile("preflight.facts.group", "preflight.facts.roots")
    reading = importlib.import_module(f"preflight.{invocation.system}").read(host, invocation)
    plans = reading.build.inner if not (invocation.handover or invocation.supplied or _has_own_variables(host)) else []
    for plan in (each for each in plans[:_MOST_INNER] if each.linked):
        from preflight.facts.grafting import graft

        with suppress(Unknown):
            graft(host, reading.build, plan, read(host.in_folder(plan.folder), _invocation_of(plan)).context.build)
    return _roots(host, reading.build, reading)


def _invocation_of(plan: InnerBuild) -> Invocation:
    return Invocation("cmake", plan.command, plan.source, plan.folder, supplied=plan.supplied, linked=plan.linked)


def _has_own_variables(host: Host) -> bool:
    """An external project starts during the build, which may not have those that were set for this command alone."""
    return any(map(host.getenv, ("CC", "CXX", "CFLAGS", "CXXFLAGS", "LDFLAGS", "CMAKE_BUILD_TYPE")))


def _roots(host: Host, build: Build, reading: object) -> Roots:
    from preflight.facts.roots import Roots
    from preflight.facts.unfolding import unfold

    unfold(context := Context(host, build))
    return Roots(context, reading)


def check(host: Host, invocation: Invocation, policy: Policy) -> Result:
    """The build itself and, if nothing blocks it, the builds that it starts."""
    started, result = time.perf_counter(), check_alone(host, invocation, policy)
    builds = [] if result.report.blocked or invocation.handover else result.roots.context.build.inner
    inner = [each for build in builds[:_MOST_INNER] for each in _errors_of(host, build, policy)]
    findings = (*inner, *result.report.findings)
    return result._replace(report=result.report._replace(findings=findings, seconds=time.perf_counter() - started))


def check_alone(host: Host, invocation: Invocation, policy: Policy, is_inner: bool = False) -> Result:
    """It may be called again with a changed host or command, and then asks no question twice."""
    started = time.perf_counter()
    try:
        roots = read(host, invocation)
    except Unknown as unknown:  # a snapshot may lack what a reader cannot start without
        roots = _roots(host, Build(invocation.system, invocation.source, None, incomplete=str(unknown)), None)
    roots.context.build.requirements = () if is_inner else policy.requirements
    rules = policy.rules if roots.reading else []
    build = roots.context.build
    outcome = evaluate(rules, roots.names() if rules else {}, host.answers.background, build.rule_seconds)
    findings, silenced = policy.apply(host, [match.finding for match in outcome.matches])
    if build.through_pip:
        findings = [each._replace(fix=each.fix and for_pip(each.fix)) for each in findings]
    if guess := invocation.guess or build.guess:
        findings = [each._replace(severity="warning") if each.severity == "error" else each for each in findings]
    guessed = guess and f"This build is a guess, so nothing blocks: {guess}."
    notes = [Finding(INCOMPLETE, "note", reason) for reason in (build.incomplete, *outcome.incomplete) if reason]
    report = Report(
        findings=(*findings, *notes),
        unchecked=tuple(outcome.unchecked),
        checked=len(rules) - sum(not each.partly for each in outcome.unchecked),
        silenced=tuple(silenced),
        uncovered=uncovered(build),
        assumed="\n".join(filter(None, (invocation.assumed, guessed))) or None,
        seconds=time.perf_counter() - started,
    )
    return Result(report, roots, outcome.matches, outcome.undecided)


def check_and_remedy(host: Host, invocation: Invocation, policy: Policy) -> Result:
    """The report of a blocked build also gets a verified remedy, if this machine has one."""
    started, result = time.perf_counter(), check(host, invocation, policy)
    report = result.report
    if not (report.blocked and report.complete and _state(result).errors):
        return result
    from preflight.remedy.search import Search

    def check_again(draft: Draft) -> State:
        return _state(check_alone(draft.on(host), invocation._replace(command=draft.command), policy))

    try:
        report = report._replace(remedy=Search(host, invocation, check_again, report.seconds).remedy(_state(result)))
    except Exception as error:  # the findings stand without a remedy
        report = report._replace(findings=(*report.findings, Finding(NO_REMEDY, "note", fault(error))))
    return result._replace(report=report._replace(seconds=time.perf_counter() - started))


def _errors_of(host: Host, build: InnerBuild, policy: Policy) -> Iterator[Finding]:
    invocation, may_differ = _invocation_of(build), _has_own_variables(host)
    for each in check_alone(host.in_folder(build.folder), invocation, policy, is_inner=True).report.findings:
        if each.severity == "error":
            yield each._replace(
                severity="warning" if may_differ else "error",
                message=f"in the external project {build.name}, {each.message}",
                fix=each.fix and f"{each.fix} (its -D options are the CMAKE_ARGS of ExternalProject_Add)",
                origin=each.origin if each.origin.file else build.origin,
            )


def _state(result: Result) -> State:
    from preflight.remedy.search import State

    findings = result.report.findings
    errors = {(each.rule, each.message) for each in findings if each.severity == "error"}
    return State(
        result.roots,
        [match for match in result.matches if (match.finding.rule, match.finding.message) in errors],
        Counter(each.rule for each in findings if each.severity == "warning"),
        result.undecided,
        result.report.complete,
    )
