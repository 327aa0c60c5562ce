"""Which sources a unity build compiles as one."""

from __future__ import annotations

import os

from preflight.cmake.generate.expressions import Context
from preflight.cmake.values import known, split, truth
from preflight.model import Word

_KEEP_APART = ("COMPILE_DEFINITIONS", "COMPILE_FLAGS", "COMPILE_OPTIONS", "INCLUDE_DIRECTORIES")
_SKIP = "SKIP_UNITY_BUILD_INCLUSION"
# With one of these CMake puts other code between the sources, or chooses other ones.
_UNUSUAL = (
    "UNITY_BUILD_CODE_BEFORE_INCLUDE", "UNITY_BUILD_CODE_AFTER_INCLUDE", "UNITY_BUILD_UNIQUE_ID", "AUTOMOC", "AUTOUIC",
    "AUTORCC",
)  # fmt: skip


def batches(context: Context, language: str, sources: list[Word]) -> list[list[Word]] | None:
    """Those of more than one source. None if they are not known."""
    run, properties, tables = context.run, context.head.properties, context.head.directory.source_properties
    is_on = truth(properties.value("UNITY_BUILD") or "")
    if is_on is False or run.version < ("3.31" if language == "CUDA" else "3.16"):
        return []
    if any(map(properties.value, _UNUSUAL)) or any(each.opaque for each in sources) or not _are_sources_plain(context):
        return None
    apart = {
        path
        for path, table in tables.items()
        if truth(table.value(_SKIP) or "") or any(table.value(name) is not None for name in _KEEP_APART)
    }
    joined, size = [each for each in sources if each.text not in apart], properties.value("UNITY_BUILD_BATCH_SIZE")
    is_by_number = properties.value("UNITY_BUILD_MODE") in (None, "BATCH")
    if len(joined) < 2 or (is_by_number and size == "1"):
        return []
    is_sure = is_on and is_by_number and all(each.certain for each in joined) and (size or "8").isdecimal()
    if not is_sure or (language == "CXX" and _may_scan(context)):
        return None
    step = int(size or "8") or len(joined)
    return [joined[at : at + step] for at in range(0, len(joined) - 1, step)]


def _are_sources_plain(context: Context) -> bool:
    """Whether it is known which sources stay by themselves. The hook hands over no property of a source."""
    tables = context.head.directory.source_properties
    settings = ((name, table.value(name) or "") for table in tables.values() for name in table)
    is_odd = any(not known(value) or name.startswith("COMPILE_DEFINITIONS_") for name, value in settings)
    # Under an old policy a name may lack its extension.
    named = (*tables, *split(context.head.properties.value("SOURCES") or ""))
    are_files = all(map(known, tables)) and all(os.path.splitext(each)[1] or "$<" in each for each in named)
    return are_files and not (is_odd or context.run.command.real_cache)


def _may_scan(context: Context) -> bool:
    """A source that is scanned for C++ modules stays by itself."""
    run, target = context.run, context.head
    tables = (target.properties, *target.directory.source_properties.values())
    is_asked_for = any(truth(table.value("CXX_SCAN_FOR_MODULES") or "") is not False for table in tables)
    is_default = run.was_new_for(target, 155) and not run.text("CMAKE_GENERATOR").endswith("Makefiles")
    return run.version >= "3.28" and bool(is_asked_for or is_default)
