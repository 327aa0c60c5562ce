"""Code that leaves a call of a runtime in the object, whatever the compiler optimises."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from preflight.facts.dialect import Dialect
from preflight.facts.scan.functions import Call, emitted_uses
from preflight.facts.scan.spots import Spot, own_texts, sightings
from preflight.facts.scan.survey import surveyed

_REGION = "omp_parallel"
_OPENMP = rf"\b(?:{_REGION}|omp_[gs]et_(?:num_threads|thread_num|max_threads|num_procs|wtime))(?=\s*\()"
_MAY_BE_SKIPPED = r"\b(?:if|switch|goto)\b|\?|&&|\|\||\breturn\b[^;]*;"


def openmp_uses(dialect: Dialect) -> list[Spot]:
    events = (event for event in surveyed(dialect) if event.certain)
    has_regions = dialect.certain_flags(("-fopenmp", "-fno-openmp"))[-1:] == ("-fopenmp",)
    sources = {each.source for each in events if each.text == "omp.h" or (has_regions and each.kind == "pragma")}

    def as_calls(text: str) -> str:
        if dialect.host and "__CUDA_ARCH__" in text:  # the walk is that of a pass for the GPU
            return ""
        return (
            re.sub(r"(?m)^[ \t]*#[ \t]*pragma[ \t]+omp[ \t]+parallel\b", f"{_REGION}();//", text)
            if has_regions
            else text
        )

    return _first_use(dialect, _OPENMP, _is_for_the_host, sources.__contains__, as_calls) if sources else []


def _is_for_the_host(call: Call) -> bool:
    return not re.search("__(?:device|global)__", call.head + call.before)


def checked_arithmetic(dialect: Dialect) -> list[Spot]:
    def is_signed(call: Call) -> bool:
        declared = rf"(?:^|[(,;{{])\s*int\s+{call.name}\s*[,)=;]"
        is_exempt = "no_sanitize" in call.head or "sizeof" in call.rest.partition(";")[0]
        may_be_converted = re.search(r"(?:[*/%+-]|\(\s*\w[\w ]*\))\s*$", call.before[-40:])  # as in `0.5 * n + 1`
        return not (is_exempt or may_be_converted) and re.search(declared, call.head + call.before) is not None

    return _first_use(dialect, r"\b[a-z]\w*(?=\s*(?:\+\+|[+-]=?\s*[1-9]\d{0,5}\b(?!\.)))", is_signed)


def _first_use(
    dialect: Dialect,
    pattern: str,
    counts: Callable[[Call], bool] = bool,
    wanted: Callable[[str], bool] = bool,
    prepared: Callable[[str], str] = str,
) -> list[Spot]:
    def finder(code: str) -> Iterator[tuple[int, str]]:
        uses = (call for call in emitted_uses(code, pattern) if not re.search(_MAY_BE_SKIPPED, call.before))
        return ((call.place, call.name) for call in uses if counts(call))

    for text in own_texts(dialect, "runtimes", wanted):
        for each in sightings(dialect, text._replace(text=prepared(text.text)), finder):
            return [Spot(dialect, each)]
    return []
