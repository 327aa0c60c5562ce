"""Names of Thrust and CUB that the toolkit has dropped, or that its headers no longer bring along."""

from __future__ import annotations

import re
from collections.abc import Iterator

from preflight.facts import gpu
from preflight.facts.constructs.construct import Construct, anywhere, in_functions, tried
from preflight.facts.dialect import Dialect
from preflight.facts.includes import header_flags
from preflight.facts.package_trial import is_among_first
from preflight.facts.scan.outside import faithful_reading
from preflight.facts.scan.setup import setup_of
from preflight.facts.scan.spots import Sighting, Spot, Text, sightings
from preflight.probes import headers, nvcc_trials

_DROPPED_BY_13 = (
    r"thrust::(?:identity|null_type|(?:un|bin)ary_function)|cub::(?:Sum|Max|Min|(?:In)?[Ee]quality|Difference|Division"
    r"|LaneId|WarpId|(?:Counting|Transform|Constant)InputIterator|DiscardOutputIterator|Int2Type|(?:CTA|WARP)_SYNC)"
)
_NAMES_IN = {
    "binary_search": "binary_search lower_bound upper_bound", "count": "count count_if",
    "execution_policy": "device host", "extrema": "max_element min_element minmax_element", "gather": "gather",
    "inner_product": "inner_product", "logical": "all_of any_of none_of", "partition": "partition stable_partition",
    "remove": "remove remove_if remove_copy_if", "sequence": "sequence", "sort": "sort sort_by_key stable_sort "
    "stable_sort_by_key", "transform_reduce": "transform_reduce", "unique": "unique unique_by_key unique_copy",
}  # fmt: skip
_HOMES = {f"thrust::{name}": f"thrust/{header}.h" for header, names in _NAMES_IN.items() for name in names.split()}
_MAY_DECLARE = (
    r"(?<!using )\bnamespace\s+(?:[\w:]*::)?(?:thrust|cub)\b|_NAMESPACE_BEGIN|#\s*define\b.*\bnamespace\b"
    r"|\b(?:struct|class|using)\s+(?:thrust|cub)\b(?!::)"
)
_AS_A_BASE = r"\w\s*:\s*(?:public\s+)?(thrust::(?:un|bin)ary_function)\s*<"


def refused(dialect: Dialect, texts: list[Text]) -> Iterator[tuple[Dialect, Sighting, Construct]]:
    is_13 = (setup_of(dialect).cuda_runtime_version or 0) >= 13000
    for text in (each for each in texts if "thrust::" in each.text or "cub::" in each.text):
        names = [name for name, home in _HOMES.items() if name in text.text and home not in text.text]
        names += [_DROPPED_BY_13] if is_13 and re.search(_DROPPED_BY_13, text.text) else []
        finders = [in_functions(rf"\b(?:{'|'.join(names)})\b")] if names else []
        finders += [anywhere(_AS_A_BASE)] if is_13 and "ary_function" in text.text else []
        for sighting in (each for finder in finders for each in sightings(dialect, text, finder)):
            if _is_suspect(dialect, sighting) and (reason := _refusal(dialect, sighting)):
                home = _HOMES.get(sighting.event.text)
                yield dialect, sighting, tried("header" if home else "older-toolkit", home or "12", reason)


def _is_suspect(dialect: Dialect, sighting: Sighting) -> bool:
    """The host's preprocessor is quick, and tells whether another header brings the one that has the name."""
    spot, home = Spot(dialect, sighting), _HOMES.get(sighting.event.text)
    words = sighting.event.text.split("::")
    if spot.has_unseen_headers or any(map(spot.walk.may_define, words)) or f"#include <{home}>" in spot.walk.prelude:
        return False
    if spot.files_hold(_MAY_DECLARE):
        return False
    if not is_among_first(dialect.context, 2, "readings of Thrust", (dialect.group, sighting.event.source)):
        return False
    read = faithful_reading(spot.walk, header_flags(dialect))
    return read is not None and home not in read.includes


def _refusal(dialect: Dialect, sighting: Sighting) -> str | None:
    """nvcc takes seconds over these headers, so it is asked once in a check."""
    name, lines = sighting.event.text, tuple(dict.fromkeys(sighting.walk.prelude))
    if not is_among_first(dialect.context, 1, "names of Thrust", (name, lines)):
        return None
    flags = (*gpu.oldest_as_flag(dialect), *dialect.certain_flags(("-D", "-U", "-std=")))
    tools = dialect.compiler.command, dialect.native.command
    outcome = nvcc_trials.compiles(dialect.context.host, *tools, flags, f"{headers.exact_source(lines)}using {name};\n")
    return outcome.reason if f'has no member "{name.partition("::")[2]}"' in outcome.reason else None
