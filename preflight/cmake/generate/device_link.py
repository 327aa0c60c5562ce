"""Whether CMake links a target's relocatable GPU code, in a step before the real link or the archiver."""

from __future__ import annotations

from collections.abc import Mapping

from preflight.cmake.generate.expressions import Context
from preflight.cmake.generate.flags import own_rules
from preflight.cmake.generate.linked_libraries import linked_libraries
from preflight.cmake.generate.requirements import Library, Requirements
from preflight.cmake.records import Declared
from preflight.cmake.values import truth
from preflight.model import OPAQUE, DeviceLink, Target

_RESOLVES, _SEPARABLE = "CUDA_RESOLVE_DEVICE_SYMBOLS", "CUDA_SEPARABLE_COMPILATION"
_LINK_RULES = ("CUDA_LINK_EXECUTABLE", "CUDA_CREATE_SHARED_LIBRARY", "CXX_LINK_EXECUTABLE", "CXX_CREATE_SHARED_LIBRARY")
_STEERS_THE_LINK = "DEVICE_LINK|INTERPROCEDURAL"


def device_link(requirements: Requirements, context: Context, models: Mapping[Declared, Target]) -> DeviceLink | None:
    run, target = context.run, context.head
    kind = models[target].kind
    if target.kernels or ("CUDA" in run.toolchains and run.version < "3.16"):  # these follow other rules
        return DeviceLink([], certain=False)
    # Enabling a language reaches only that directory and those below it.
    is_enabled = truth(target.directory.scope.value("CMAKE_CUDA_COMPILER_LOADED"))
    if "CUDA" not in run.toolchains or (is_enabled is False and not run.unread_code):
        return None
    if own_rules(run, target.directory.scope, *_LINK_RULES):  # nvcc does it unasked, where it is the one that links
        return DeviceLink([], certain=False)
    stated = target.properties.value(_RESOLVES)
    if kind not in ("executable", "shared", "module", "static") or (kind == "static" and stated is None):
        return None
    libraries = [(each, certain, _is_unresolved(each)) for each, certain in linked_libraries(requirements, context)]
    if stated is not None:
        reasons = {truth(stated)}
    else:
        reasons = {truth(target.properties.value(_SEPARABLE))}
        reasons |= {is_open and (certain or None) for _, certain, is_open in libraries}
    if reasons == {False}:
        return None
    sure = (each.target for each, certain, is_open in libraries if certain and is_open)
    archives = [models[each] for each in dict.fromkeys(sure) if each and each in models]
    return DeviceLink(archives, certain=True in reasons and is_enabled is True)


def resolved_unasked(requirements: Requirements, context: Context, models: Mapping[Declared, Target]) -> list[Target]:
    """A static library that is not separable itself gets the device link of the separable ones that it links."""
    run, target = context.run, context.head
    if "CUDA" not in run.toolchains or run.version < "3.16" or target.kernels or target.properties.find(_RESOLVES):
        return []
    scope = target.directory.scope
    if truth(target.properties.value(_SEPARABLE)) is not False or not truth(scope.value("CMAKE_CUDA_COMPILER_LOADED")):
        return []
    libraries = linked_libraries(requirements, context)
    archives = [each.target for each, certain in libraries if certain and each.target and _is_unresolved(each)]
    if not archives or own_rules(run, scope, *_LINK_RULES) or run.project_mentions(_STEERS_THE_LINK):
        return []
    return [models[each] for each in dict.fromkeys(archives) if each in models]


def _is_unresolved(library: Library) -> bool | None:
    """Whether it is an archive that leaves the link of its device code to its users. An object library never asks."""
    target = library.target
    if target is None:
        return None if library.hidden or library.entry.text.lstrip("\0").startswith(OPAQUE) else False
    if "STATIC" not in target.type and OPAQUE not in target.type:
        return False
    is_separable, resolves = (truth(target.properties.value(name)) for name in (_SEPARABLE, _RESOLVES))
    return False if resolves or is_separable is False else None if resolves is None else is_separable
