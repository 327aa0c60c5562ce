"""Models of CMake's commands. Importing a module registers its commands."""

from preflight.cmake.commands import (  # noqa: F401
    arithmetic,
    custom,
    directories,
    files,
    flow,
    installing,
    lists,
    parsing,
    paths,
    processes,
    project,
    properties,
    searches,
    strings,
    targets,
    usage,
    variables,
    versions,
)
from preflight.cmake.commands.registry import commands_of

__all__ = ["commands_of"]
