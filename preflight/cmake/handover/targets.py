"""Makes the evaluated targets the real ones."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping

from preflight.cmake.handover.document import Handover, RealTarget
from preflight.cmake.handover.values import replace
from preflight.cmake.records import Declared, Directory
from preflight.cmake.run import Run
from preflight.cmake.state import Table
from preflight.cmake.values import bare, possibly, split, split_around_expressions
from preflight.model import OPAQUE, Origin
from preflight.patterns import lazy_pattern

_DIRECTORY_MARK = lazy_pattern(r"::@(\(\w+\))?")  # CMake's own, around what another directory links to a target
_NAME = lazy_pattern(r"[\w.+-]+(?:::[\w.+-]+)*")
_ASKED_PROPERTY = lazy_pattern(r"\$<TARGET_PROPERTY:(?:[^,<>]+,)?(\w+)>")


def settle_targets(run: Run, real: Handover, directories: Mapping[str, Directory]) -> bool:
    """Returns whether the evaluation had seen each of the project's own."""
    own = {name: (directories[each.source], one) for each in real.directories for name, one in each.targets.items()}
    unseen = {name for name in own if name not in run.targets or not run.targets[name].type}
    listed = set(directories.values())
    for name, target in run.targets.items():
        if not target.imported and name not in own and target.directory in listed:
            target.properties["TYPE"] = None
    for name, (directory, each) in own.items():
        target = run.targets.setdefault(name, _declared(name, directory))
        target.directory, target.imported = directory, False
        _settle(run, target, each)
    for name, each in real.linked.items():
        if each.properties["IMPORTED"] != "TRUE":
            run.hidden_targets.append(re.escape(name))
            continue
        target = run.local_targets.get((run.top, name)) or run.targets.setdefault(name, _declared(name, run.top))
        target.imported = True
        _settle(run, target, each)
    for name, actual in real.aliases.items():
        alias = run.targets[name] = _declared(name, run.top)
        alias.imported = True
        replace(alias.properties, "TYPE", "INTERFACE_LIBRARY", alias.origin)
        replace(alias.properties, "ALIASED_TARGET", actual, alias.origin)
    for asked in {each for text in _texts(real) for each in _ASKED_PROPERTY.findall(text)}:
        for target in (run.targets[name] for name in unseen if asked not in run.targets[name].properties):
            replace(target.properties, asked, OPAQUE, target.origin)
    _settle_linked_names(run, real, {*own, *real.linked, *real.aliases})
    return not unseen


def _declared(name: str, directory: Directory) -> Declared:
    return Declared(name, directory, Origin("file", f"{directory.source}/CMakeLists.txt"), directory.policies)


def _settle(run: Run, target: Declared, real: RealTarget) -> None:
    directory, properties = target.directory, target.properties
    expected = set(split(bare(properties.value("SOURCES") or "")))
    places = {"NAME": target.name, "SOURCE_DIR": directory.source, "BINARY_DIR": directory.binary}
    for name, value in {"TYPE": real.type, **places, **real.properties}.items():
        if value and name == "SOURCES":
            # A source may have flags of its own, and those are known only if it was handed over or evaluated.
            items = split_around_expressions(value)
            is_known = (each in real.sources or each in expected or "$<" in each for each in items)
            value = ";".join(each if known else possibly(each) for each, known in zip(items, is_known, strict=True))
        elif value and "::@" in value:
            value = ";".join(each for each in value.split(";") if not _DIRECTORY_MARK.fullmatch(each))
        if value is not None or name in properties or target.origin.line is None:
            replace(properties, name, value, target.origin)
    for source, values in real.sources.items():
        table = directory.source_properties.setdefault(run.disk.resolve(source, directory.source), Table())
        for name in {*values, *table} - {"GENERATED", "EXTERNAL_OBJECT"}:
            replace(table, name, values.get(name) or None, target.origin)


def _texts(real: Handover, ending: str = "") -> Iterator[str]:
    for targets in (real.linked, *(each.targets for each in real.directories)):
        for target in targets.values():
            yield from (value for name, value in target.properties.items() if value and name.endswith(ending))


def _settle_linked_names(run: Run, real: Handover, handed: set[str]) -> None:
    """CMake shows a target that a subdirectory imported to that directory only. Since 3.21 it does list them."""
    listed = {name for each in real.directories for name in split(each.properties["IMPORTED_TARGETS"] or "")}
    for name in {each for text in _texts(real, "LIBRARIES") for each in _NAME.findall(text)} - handed:
        if len(real.directories) == 1 or (run.version >= "3.21" and "::" not in name and name not in listed):
            run.no_targets.add(name)
            if absent := run.find_target(name, run.top):
                absent.properties["TYPE"] = None
        elif "::" in name or name in listed:
            run.hidden_targets.append(re.escape(name))
