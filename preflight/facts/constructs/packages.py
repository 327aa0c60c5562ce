"""Headers of an installed package that use exceptions or RTTI, in a group whose flags turn those off."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from preflight.facts.constructs.construct import Construct, tried
from preflight.facts.dialect import Dialect
from preflight.facts.package_lines import sources_using_packages
from preflight.facts.package_trial import PackageTrial, is_among_first
from preflight.facts.scan.spots import Sighting, Text, texts_of
from preflight.probes import spelling

_MOST_SOURCES, _MOST_PARSES = 6, 2  # in the whole build


class _Feature(NamedTuple):
    name: str
    keywords: tuple[str, ...]
    tested_by: str  # a header whose conditions mention this is taken to do without it
    complaint: str


_FEATURES = (
    _Feature("exceptions", ("throw", "catch"), "EXCEPT|CPPUNWIND", "exception handling disabled|exceptions disabled"),
    _Feature("rtti", ("typeid", "dynamic_cast"), "RTTI|TYPEID", "-fno-rtti|requires -frtti"),
)


def refused(dialect: Dialect, texts: list[Text]) -> Iterator[tuple[Dialect, Sighting, Construct]]:
    lacked = [each for each in _FEATURES if _is_off(dialect, each.name)]
    for source in sources_using_packages(dialect) if lacked else ():
        if not is_among_first(dialect.context, _MOST_SOURCES, "sources that lack a feature", (dialect.group, source)):
            return
        trial = PackageTrial(dialect, source)
        is_suspect = any(_seems_needed(trial, each) for each in lacked) and not _may_be_spared(trial)
        if is_suspect and is_among_first(dialect.context, _MOST_PARSES, "parses", (trial.walk.setup, trial.lines)):
            outcome = trial.outcome(parse=True)
            name = next((each.name for each in lacked if re.search(each.complaint, outcome.reason)), None)
            if name and (include := trial.culprit(outcome)):
                yield dialect, Sighting(include, trial.walk), tried("disabled-feature", f"-f{name}", outcome.reason)


def _is_off(dialect: Dialect, feature: str) -> bool:
    off = f"-fno-{feature}"
    return bool(dialect.certain_flags((off,))) and str(dialect.last_flag([off, f"-f{feature}"])) == off


def _seems_needed(trial: PackageTrial, feature: _Feature) -> bool:
    host, folders = trial.walk.setup.context.host, trial.walk.setup.outside_folders
    return spelling.uses_untested(host, trial.paths, folders, feature.keywords, feature.tested_by)


def _may_be_spared(trial: PackageTrial) -> bool:
    """clang lets a system header throw, and so all that one includes. CMake makes a precompiled header one."""
    setup, keywords = trial.walk.setup, ("try", *(word for each in _FEATURES for word in each.keywords))
    has_pragma = any(re.search(r"system_header|optimize\W+exceptions", text) for text in texts_of(trial.walk))
    has_own = any(each.option != "-I" and setup.context.host.in_project(each.path) for each in setup.folders)
    has_more = has_own or setup.forced or any("system-header" in each.text for each in setup.dialect.native_flags)
    return (
        has_pragma or any(map(trial.walk.may_define, keywords)) or bool(has_more and setup.dialect.native.id != "gcc")
    )
