"""Follows a group's includes into the headers of installed packages."""

from __future__ import annotations

from collections.abc import Iterator

from preflight.facts.dialect import Dialect
from preflight.facts.includes import budget_for
from preflight.facts.missing_headers import is_standard_header
from preflight.facts.scan.setup import setup_of
from preflight.facts.scan.survey import surveyed
from preflight.facts.scan.walk import Event, Walk
from preflight.patterns import lazy_pattern

_MOST_SOURCES = 8
# clang brings the headers of other processors too, and those stop the compile as a package's may.
_OF_THE_SYSTEM = lazy_pattern(
    r"/c\+\+/|/lib/(?:gcc|clang)/(?!.*/(?:arm_\w+|altivec)\.h$)"
    r"|/usr/include/(?:[\w-]+-linux-\w+/)?(?:(?:sys|bits|linux|net\w*|arpa)/.*|[^/]+)$"
)


def is_of_the_system(path: str) -> bool:
    return _OF_THE_SYSTEM.search(path) is not None


def is_of_a_package(dialect: Dialect, event: Event) -> bool:
    path = event.path or ""
    return not (dialect.context.host.in_project(path) or is_standard_header(event.text) or is_of_the_system(path))


def sources_using_packages(dialect: Dialect) -> list[str]:
    includes = (event for event in surveyed(dialect) if event.certain and event.path)
    return list(dict.fromkeys(event.source for event in includes if is_of_a_package(dialect, event)))


def package_lines(dialect: Dialect, sources: list[str], purpose: str, steps: int) -> Iterator[tuple[Event, Event]]:
    """Pairs of a certain `#include` of the project and a line behind it. All groups share a purpose's `steps`."""
    budget = dialect.context.shared(budget_for, purpose, steps)
    walk = Walk(setup_of(dialect), budget, lambda event: is_of_a_package(dialect, event))
    for source in sources[:_MOST_SOURCES]:
        if budget.steps > 0:
            walk.source(source)
    entry = None
    for event in walk.events:
        if dialect.context.host.in_project(event.file):
            entry = event
        elif entry and entry.certain:
            yield entry, event
