"""The check that stands before a build."""

from __future__ import annotations

from collections.abc import Sequence

from preflight.engine import settings
from preflight.errors import NoBuild
from preflight.host import own
from preflight.invocation.pip import frontend
from preflight.project import Project, open_project


def project_of(command: Sequence[str]) -> Project:
    """The build that `command` starts. Its tools are about to run anyway, so they are trusted."""
    try:
        return open_project(None, command, trust=True)
    except NoBuild:
        named = settings.find(own.folder())
    if named.command:
        return open_project(named.folder, (), trust=True)
    project = open_project(None, ())
    guess = f"preflight cannot see what {command[0]} runs, and no preflight.yaml names the `command`"
    return project._replace(invocation=project.invocation._replace(guess=guess))


def builds(project: Project) -> bool:
    """False for a command such as `bazel query` or `cmake -E`, which passes straight through."""
    invocation = project.invocation
    if invocation.system == "bazel":
        from preflight.bazel.flagtable import COMMANDS
        from preflight.bazel.reader import COMPILING

        return next((word for word in invocation.command[1:] if word in COMMANDS), None) in COMPILING
    if invocation.through_pip:
        return frontend.parse(project.host, invocation.command).builds

    from preflight.invocation.cmake import parse_command

    return parse_command(project.host, invocation.command).action != "other"
