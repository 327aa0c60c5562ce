"""The commands that read a build."""

import os
from typing import Annotated, Literal

import typer

from preflight.cli import options
from preflight.cli.terminal import emit, has_colour, progress

Format = Annotated[Literal["text", "json"], typer.Option("--format", help="The form of the report.")]


def check(
    context: typer.Context,
    path: options.Path = None,
    form: Format = "text",
    rules: options.RuleFolders = None,
    select: options.Select = None,
    ignore: options.Ignore = None,
    strict: options.Strict = False,
    host: options.HostFile = None,
    trust: options.Trust = False,
    quiet: options.Quiet = False,
    verbose: options.Verbose = False,
) -> None:
    """Check the build that COMMAND would start, without running it."""
    from preflight import pipeline
    from preflight.engine.policy import Policy
    from preflight.report import data, text

    with progress("preflight: checking the build...", not quiet):
        project = pipeline.open_project(path, context.obj, host, trust)
        policy = Policy(project.settings, rules or (), select or (), ignore or (), strict)
        report = pipeline.check(project.host, project.invocation, policy)
    if form == "json":
        emit(data.dump(data.document(report, os.getcwd())))
    else:
        emit(text.Text(project.host, has_colour(), verbose, quiet).render(report))
    raise typer.Exit(int(report.blocked))


def facts(
    context: typer.Context,
    path: options.Path = None,
    form: options.TextOrJson = "text",
    only: Annotated[
        list[str] | None, typer.Option(metavar="GLOB", help="Only the variables, flags and targets with such a name.")
    ] = None,
    host: options.HostFile = None,
    trust: options.Trust = False,
) -> None:
    """Show what was read, and where each value came from."""
    from preflight import pipeline
    from preflight.report import data
    from preflight.report.facts import FactSheet

    with progress("preflight: reading the build..."):
        project = pipeline.open_project(path, context.obj, host, trust)
        sheet = FactSheet(pipeline.read(project.host, project.invocation), os.getcwd(), only or ())
    emit(data.dump(sheet.document()) if form == "json" else sheet.text())
