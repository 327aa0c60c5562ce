"""Properties on which all the libraries of a target must agree, as Qt's major version."""

from __future__ import annotations

from preflight.cmake.generate.expressions import Context
from preflight.cmake.generate.requirements import Requirements
from preflight.cmake.records import Declared
from preflight.cmake.values import known, split


def check_agreement(requirements: Requirements, context: Context) -> None:
    run = context.run
    if run.unread_code or run.failed or not run.handed_properties or context.head.type == "OBJECT_LIBRARY":
        return
    compiled, linked = requirements.closure(context), requirements.closure(context._replace(linking=True))
    if any(each and each.properties.get("INTERFACE_LINK_LIBRARIES_DIRECT_EXCLUDE") for each in linked):
        return
    used = [each for each in compiled if each and compiled[each] and linked.get(each) and "OBJECT" not in each.type]
    lists = (each.properties.value("COMPATIBLE_INTERFACE_STRING") or "" for each in used)
    for name in dict.fromkeys(item for each in lists for item in split(each) if known(item)):
        holders: dict[str, Declared] = {}
        for library in used:
            value = library.properties.value(f"INTERFACE_{name}")
            if value and known(value) and "$<" not in value:
                holders.setdefault(value, library)
        if len(holders) > 1:
            first, second = (f"{library.name}, whose {name} is {value}" for value, library in [*holders.items()][:2])
            message = f"{context.head.name} links both {first}, and {second}"
            run.reject("command", message, name, "link libraries that agree on it", context.head.origin)
            return
