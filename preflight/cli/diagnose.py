"""The command that reads a failed build's log."""

import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated

import typer

from preflight.cli import options
from preflight.cli.terminal import CHECKING, emit, has_colour, progress
from preflight.errors import InputError
from preflight.host import own

if TYPE_CHECKING:
    from preflight.engine.rule import Rule
    from preflight.report import Report


def diagnose(
    context: typer.Context,
    log: Annotated[str, typer.Argument(metavar="LOG", help="What the build printed, or - for standard input.")],
    path: options.Path = None,
    form: options.TextOrJson = "text",
    rules: options.RuleFolders = None,
    trust: options.Trust = False,
) -> None:
    """Name the cause of a build that has failed. Exits with 1 if it names one."""
    from preflight.diagnose.causes import causes
    from preflight.diagnose.search import search
    from preflight.host import Host, files
    from preflight.report import data, diagnosis
    from preflight.report.text import Text

    folders = rules or []
    known, file = _rules(path, folders), None if log == "-" else os.path.abspath(log)
    with files.stream(file) as stream:
        seen = search(stream, known)
    check, not_checked = None, "the log shows no error"
    if seen.among_errors:
        with progress(CHECKING):
            check, not_checked = _check(path, context.obj, folders, trust)
    named = causes(seen, known, check.findings if check else (), file)
    result = diagnosis.Diagnosis(named, seen.first_error, check, not_checked or None)
    if form == "json":
        emit(data.dump(diagnosis.document(result, own.folder())))
    else:
        emit(diagnosis.render(result, Text(Host.current(), has_colour())))
    raise typer.Exit(int(bool(named)))


def _rules(path: str | None, folders: list[str]) -> "list[Rule]":
    from preflight.engine import catalogue, settings
    from preflight.host import files

    if path and files.kind(path) != "folder":
        raise InputError("no such folder", path)
    given = catalogue.load(folders)
    try:
        return list(catalogue.load([*settings.find(os.path.abspath(path or ".")).rules, *folders]).values())
    except InputError:  # the check meets the same fault of the project, and the report then names it
        return list(given.values())


def _check(path: str | None, command: Sequence[str], folders: list[str], trust: bool) -> "tuple[Report | None, str]":
    """The log is read all the same if there is no project here, or it cannot be checked."""
    from preflight import pipeline
    from preflight.engine.policy import Policy
    from preflight.project import open_project

    try:
        project = open_project(path, command, None, trust)
        return pipeline.check(project.host, project.invocation, Policy(project.settings, folders)).report, ""
    except (InputError, OSError) as error:
        return None, str(error)
    except Exception as error:
        return None, f"the check failed with an internal error: {type(error).__name__}: {error}"
