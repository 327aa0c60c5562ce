"""The commands that read a build."""

import sys
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from preflight.cli import options
from preflight.cli.terminal import CHECKING, emit, has_colour, progress
from preflight.host import own

if TYPE_CHECKING:
    from preflight.engine.policy import Policy
    from preflight.pipeline import Result
    from preflight.project import Project

Format = Annotated[
    Literal["text", "json", "sarif", "github", "markdown"], typer.Option("--format", help="The form of the report.")
]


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
    diff: Annotated[bool, typer.Option("--diff", help="Print the remedy's edits as a diff, and nothing else.")] = False,
    fix: Annotated[bool, typer.Option("--fix", help="Make the remedy's edits, and check again.")] = False,
    commit: Annotated[
        bool, typer.Option("--commit", help="Block only on what is wrong with the tracked files.")
    ] = False,
) -> None:
    """Check the build that COMMAND would start, without running it."""
    from preflight import hooks, pipeline
    from preflight.engine.policy import Policy
    from preflight.project import open_project
    from preflight.report.text import Text

    if fix and (diff or host or commit):
        raise typer.BadParameter("it cannot be combined with --diff, --host or --commit", param_hint="--fix")
    if diff and form != "text":
        raise typer.BadParameter("it cannot be combined with --format", param_hint="--diff")
    if commit:
        from preflight.hooks.commit import check_commit

        if hooks.is_skipped():
            return
        own.leave_pre_commit_environment()
    judge = check_commit if commit else pipeline.check_and_remedy

    def checked() -> tuple["Project", Policy, "Result"]:
        with progress(CHECKING, not quiet):
            project = open_project(path, context.obj, host, trust)
            policy = Policy(project.settings, rules or (), select or (), ignore or (), strict)
            return project, policy, judge(project.host, project.invocation, policy)

    project, policy, result = checked()
    if fix and _make_edits(project, result):
        project, policy, result = checked()
    if diff:
        _show_edits(project, result)
    elif form == "text":
        emit(Text(project.host, has_colour(), verbose, quiet).render(result.report))
        emit(f"{hooks.HOW_TO_SKIP}\n" * (commit and result.report.blocked))
    else:
        emit(_for_programs(form, project, policy, result))
    raise typer.Exit(int(result.report.blocked))


def _make_edits(project: "Project", result: "Result") -> bool:
    from preflight.host.editing import replace_files
    from preflight.report.base import shown_path
    from preflight.report.remedy import edited_files
    from preflight.report.text import inert

    remedy = result.report.remedy
    texts = edited_files(remedy, project.host) if remedy else {}
    replace_files(texts)
    for file in texts:
        typer.echo(inert(f"Changed {shown_path(file, own.folder())}"), err=True)
    return bool(texts)


def _show_edits(project: "Project", result: "Result") -> None:
    """A terminal gets the project's text made harmless, and a pipe gets it as it is, for `patch`."""
    from preflight.report.remedy import diff
    from preflight.report.text import inert

    text = diff(result.report.remedy, project.host, own.folder()) if result.report.remedy else ""
    typer.echo(inert(text) if sys.stdout.isatty() else text.encode(errors="surrogateescape"), nl=False)


def _for_programs(form: str, project: "Project", policy: "Policy", result: "Result") -> str:
    from preflight.report import data

    report, cwd = result.report, own.folder()
    if form == "json":
        return data.dump(data.document(report, cwd))

    from preflight.host.masking import Masker
    from preflight.report import ci, markdown

    if form == "sarif":
        return data.dump(ci.sarif(report, policy.rules, project.top_file, cwd))
    if form == "github":
        return ci.github(report, cwd)
    mask = Masker(project.places, project.host.environment)
    return markdown.render(report, result.roots, project.invocation.command, mask)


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
    from preflight.project import open_project
    from preflight.report import data
    from preflight.report.facts import FactSheet

    with progress("preflight: reading the build..."):
        project = open_project(path, context.obj, host, trust)
        sheet = FactSheet(pipeline.read(project.host, project.invocation), own.folder(), only or ())
    emit(data.dump(sheet.document()) if form == "json" else sheet.text())


def snapshot(
    context: typer.Context,
    path: options.Path = None,
    output: Annotated[str, typer.Option("--output", "-o", metavar="FILE", help="Where to write it.")] = "-",
    rules: options.RuleFolders = None,
    trust: options.Trust = False,
) -> None:
    """Record what a check asks of this machine, for `check --host` on another."""
    from preflight import pipeline
    from preflight.engine.policy import Policy
    from preflight.host.editing import write_file
    from preflight.host.recording import record
    from preflight.project import open_project

    with progress(CHECKING):
        project = open_project(path, context.obj, None, trust)
        result = pipeline.check_and_remedy(project.host, project.invocation, Policy(project.settings, rules or ()))
    recorded = record(project.host, project.places, context.obj)
    if output == "-":
        emit(recorded)
    else:
        write_file(output, recorded)
        count = len(result.report.findings)
        emit(f"Wrote {output}, which replays {count} finding{'s' * (count != 1)}. Read it before you share it.\n")
