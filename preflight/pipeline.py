"""The way through: from a command to a report."""

from __future__ import annotations

import importlib
import time
from collections.abc import Sequence
from typing import NamedTuple

from preflight.engine import settings as project_settings
from preflight.engine.evaluate import evaluate
from preflight.engine.findings import Finding
from preflight.engine.policy import Policy
from preflight.engine.settings import Settings
from preflight.facts.context import Context
from preflight.facts.roots import Roots
from preflight.host import Host
from preflight.host.snapshot import Snapshot
from preflight.invocation import Invocation, locate
from preflight.report.base import COVERED_LANGUAGES, INCOMPLETE, Report


class Project(NamedTuple):
    host: Host
    invocation: Invocation
    settings: Settings


def open_project(path: str | None, command: Sequence[str], snapshot: str | None = None, trust: bool = False) -> Project:
    """Finds the build and the project's settings, on this machine or on the one that `snapshot` recorded."""
    host = Host.current(trust)
    start = host.absolute(path or ".")
    replay = Snapshot(snapshot) if snapshot else None
    home = {"HOME": host.environment.get("HOME", "/home/user")}
    if replay:
        replay.install(host, home)
    settings = Settings() if command else project_settings.find(start)
    if settings.command:
        assumed = f"Assuming the command of {settings.file}"
        invocation = locate(host, settings.folder, settings.command)._replace(assumed=assumed)
    else:
        invocation = locate(host, path, command)
        settings = settings if settings.file else project_settings.find(invocation.source, start)
    if replay:
        replay.install(host, {**home, "SOURCE": invocation.source, "BUILD": invocation.folder or invocation.source})
    # Only the words that the user typed can name a tool to trust, and never those of the settings.
    host.enter([each for each in (invocation.source, invocation.folder, settings.folder) if each], command)
    return Project(host, invocation, settings)


def read(host: Host, invocation: Invocation) -> Roots:
    reading = importlib.import_module(f"preflight.{invocation.system}").read(host, invocation)
    return Roots(Context(host, reading.build), reading)


def check(host: Host, invocation: Invocation, policy: Policy) -> Report:
    """It may be called again with a changed host or command, and then asks no question twice."""
    started = time.perf_counter()
    roots = read(host, invocation)
    build, outcome = roots.context.build, evaluate(policy.rules, roots.names())
    findings, silenced = policy.apply(host, [match.finding for match in outcome.matches])
    notes = [Finding(INCOMPLETE, "note", reason) for reason in (build.incomplete, *outcome.incomplete) if reason]
    return Report(
        findings=(*findings, *notes),
        unchecked=tuple(outcome.unchecked),
        checked=len(policy.rules) - sum(not each.partly for each in outcome.unchecked),
        silenced=tuple(silenced),
        uncovered=tuple(language for language in build.languages if language not in COVERED_LANGUAGES),
        assumed=invocation.assumed,
        seconds=time.perf_counter() - started,
    )
