"""FeatureSummary, with which a project stops once for all the packages that it marks as required."""

from __future__ import annotations

from preflight.cmake.arguments import first, keywords
from preflight.cmake.run import Run
from preflight.model import OPAQUE

_WITHOUT_EFFECT = (
    "add_feature_info", "set_package_info", "set_feature_info", "print_enabled_features", "print_disabled_features",
)  # fmt: skip


def load(run: Run, name: str) -> None:
    for command in _WITHOUT_EFFECT:
        run.define(command, lambda run, arguments: None)
    run.define("set_package_properties", _set_properties)
    run.define("feature_summary", _summarise)


def _set_properties(run: Run, arguments: list[str]) -> None:
    if first(keywords(arguments, ("TYPE",)), "TYPE") == "REQUIRED":
        run.assign(run.properties, f"\0required {arguments[0]}", "1")


def _summarise(run: Run, arguments: list[str]) -> None:
    groups = keywords(arguments, ("VAR", "WHAT"))
    if variable := first(groups, "VAR"):
        run.set(variable, OPAQUE)
    lists_them = not {"ALL", "REQUIRED_PACKAGES_NOT_FOUND"}.isdisjoint(groups.get("WHAT", ()))
    if "FATAL_ON_MISSING_REQUIRED_PACKAGES" not in arguments or not lists_them or run.doubt:
        return
    for search in run.searches:
        is_marked = search.kind == "package" and run.properties.value(f"\0required {search.name}") == "1"
        if is_marked and run.is_true(f"{search.name}_FOUND") is False:
            search.required = True
