"""One quick walk over the sources of the whole build, which turns up the lines that deserve an exact look."""

from __future__ import annotations

import os
from collections import Counter, defaultdict

from preflight.errors import Unknown
from preflight.facts.base import Partial
from preflight.facts.context import Context
from preflight.facts.dialect import Dialect
from preflight.facts.scan.setup import Setup, setup_of
from preflight.facts.scan.walk import Budget, Event, Walk
from preflight.model import CompileGroup

# In directives. Once the first is spent, only the sources' own lines are read, until the second is spent too.
_WITH_HEADERS = 40_000
_SOURCES_ALONE = 20_000
_OTHER_LANGUAGES = (".S", ".s", ".asm", ".m", ".M", ".mm")


class _Survey:
    def __init__(self, context: Context) -> None:
        self.events: dict[CompileGroup, list[Event]] = defaultdict(list)
        self.cut_short: set[CompileGroup] = set()
        budget = Budget(_WITH_HEADERS)
        walks: dict[Setup, Walk] = {}
        done: set[tuple[Setup, str]] = set()
        for dialect, source in _sources(context):
            group = dialect.group
            if budget.steps < -_SOURCES_ALONE:
                self.cut_short.add(group)
                continue
            setup = setup_of(dialect)
            if (setup, source) not in done:
                done.add((setup, source))
                walk = walks[setup] = walks.get(setup) or Walk(setup, budget)
                start = len(walk.events)
                walk.source(source)
                self.events[group] += walk.events[start:]
                if not walk.complete:
                    self.cut_short.add(group)


def _sources(context: Context) -> list[tuple[Dialect, str]]:
    """One source of each folder, then a second of each, and so on: an optional feature has a folder of its own."""
    seen: Counter[str] = Counter()
    ranked = []
    for target in context.build.targets:
        for group in target.groups if target.built else ():
            dialect = Dialect(context, target, group)
            for source in (
                word.text for word in group.sources if word.certain and not word.text.endswith(_OTHER_LANGUAGES)
            ):
                folder = os.path.dirname(source)
                seen[folder] += 1
                ranked.append((seen[folder], dialect, source))
    return [(dialect, source) for _, dialect, source in sorted(ranked, key=lambda each: each[0])]


def surveyed(dialect: Dialect) -> list[Event]:
    """The lines that the group may reach. A header's lines are listed for only one of the groups that share flags."""
    if not dialect.group.sources:
        return []
    survey = dialect.context.shared(_Survey)
    events = survey.events.get(dialect.group, [])
    if dialect.group not in survey.cut_short:
        return events
    reason = "the build has more sources and headers than are read in one check"
    if not events:
        raise Unknown(reason)
    return Partial(events, reason)
