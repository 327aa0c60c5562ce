"""The code of a group that needs an OpenMP runtime."""

from __future__ import annotations

import re
from collections.abc import Iterator

from preflight.facts.dialect import Dialect
from preflight.facts.scan.functions import plain_calls
from preflight.facts.scan.spots import Spot, own_texts, sightings
from preflight.facts.scan.survey import surveyed

_REGION = "omp_parallel"
_FUNCTION = r"omp_[gs]et_(?:num_threads|thread_num|max_threads|num_procs|wtime)"


def runtime_uses(dialect: Dialect) -> list[Spot]:
    """The first one in a function that is emitted, and before any branch that the compiler could decide."""
    events = (event for event in surveyed(dialect) if event.certain)
    has_regions = dialect.certain_flags(("-fopenmp", "-fno-openmp"))[-1:] == ("-fopenmp",)
    sources = {each.source for each in events if each.text == "omp.h" or (has_regions and each.kind == "pragma")}

    def finder(code: str) -> Iterator[tuple[int, str]]:
        for call in plain_calls(code, rf"\b(?:{_REGION}|{_FUNCTION})(?=\s*\()"):
            if not re.search(r"\b(?:if|switch|goto)\b|\?|&&|\|\||\breturn\b[^;]*;", call.before):
                yield call.place, call.name

    for text in own_texts(dialect, "OpenMP", sources.__contains__) if sources else ():
        code = re.sub(r"(?m)^[ \t]*#[ \t]*pragma omp parallel\b", f"{_REGION}();//", text.text)
        for each in sightings(dialect, text._replace(text=code) if has_regions else text, finder):
            return [Spot(dialect, each)]
    return []
