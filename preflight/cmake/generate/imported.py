"""Which of an imported target's files a configuration uses."""

from __future__ import annotations

from preflight.cmake.history import Note
from preflight.cmake.records import Declared
from preflight.cmake.values import bare, known, split
from preflight.model import OPAQUE


def imported_property(target: Declared, name: str, configuration: str) -> tuple[str | None, Note | None]:
    properties, wanted = target.properties, configuration.upper() or "NOCONFIG"
    available = properties.value("IMPORTED_CONFIGURATIONS") or ""
    mapped = properties.value(f"MAP_IMPORTED_CONFIG_{wanted}")
    if not known(wanted + (mapped or "")) and len(split(available)) > 1:
        return OPAQUE, None
    order = [*split(mapped or ""), wanted, "", *split(bare(available))]
    suffixes = [f"_{each.upper()}" if each else "" for each in order]
    suffix = next((each for each in suffixes if properties.value(f"IMPORTED_LOCATION{each}")), "")
    return properties.find(name + suffix) or properties.find(name) or (None, None)


def imported_location(target: Declared, configuration: str) -> tuple[str | None, Note | None]:
    library = imported_property(target, "IMPORTED_IMPLIB", configuration)
    return library if library[0] else imported_property(target, "IMPORTED_LOCATION", configuration)
