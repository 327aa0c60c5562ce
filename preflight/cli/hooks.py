"""The commands that put a check before a build or a commit."""

import shlex
import sys
from collections.abc import Sequence
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from preflight.cli import options
from preflight.cli.terminal import CHECKING, emit, has_colour, progress
from preflight.errors import InputError, NoBuild
from preflight.host import files

if TYPE_CHECKING:
    from preflight.project import Project

_CACHE_ADVICE = (
    "CMake now keeps this configure's settings in {0}/CMakeCache.txt. Change one with -D, or delete that file:\n"
    "until then, variables such as CC, CXX and CXXFLAGS are not read again.\n"
    "For a remedy that works with that cache, run: preflight check {1}\n"
)


def run(
    context: typer.Context,
    words: Annotated[list[str] | None, typer.Argument(metavar="-- COMMAND", show_default=False)] = None,
    rules: options.RuleFolders = None,
    select: options.Select = None,
    ignore: options.Ignore = None,
    strict: options.Strict = False,
    quiet: options.Quiet = False,
    verbose: options.Verbose = False,
) -> None:
    """Check the build, then become COMMAND unless it is blocked."""
    from preflight import hooks
    from preflight.host.process import become
    from preflight.report.text import inert

    command: Sequence[str] = context.obj
    if words or not command:
        raise InputError("give the command after --, as in: preflight run -- cmake --build build")
    if not hooks.is_skipped():
        from preflight.hooks import gate

        try:
            with progress(CHECKING, not quiet):
                project = gate.project_of(command)
                chosen = (rules or (), select or (), ignore or (), strict)
                text, blocked = _verdict(project, chosen, has_colour(sys.stderr), verbose, quiet)
        except NoBuild:
            text, blocked = f"preflight knows no build for {inert(command[0])} here, so nothing is checked\n", False
        except InputError:
            raise
        except Exception as error:  # our own fault must not cost a build
            text, blocked = f"preflight failed, so this build is not checked: {inert(repr(error))}\n", False
        emit(text, sys.stderr)
        if blocked:
            raise typer.Exit(1)
    try:
        become(command)
    except OSError as error:
        emit(f"preflight: {inert(command[0])}: {error.strerror}\n", sys.stderr)
        raise typer.Exit(127 if isinstance(error, FileNotFoundError) else 126) from None


def hook(
    context: typer.Context,
    path: options.Path = None,
    state: Annotated[str | None, typer.Option(metavar="FILE", help="What preflight.cmake has handed over.")] = None,
) -> None:
    """What preflight.cmake and tools/bazel call. Exit code 1 with a line that starts `Blocked: ` stops the build."""
    from preflight.project import open_project
    from preflight.report.text import inert

    project = open_project(path, context.obj, trust=True)
    text, blocked = _verdict(project._replace(invocation=project.invocation._replace(handover=state)))
    folder = project.invocation.folder
    keeps_cache = state and not project.host.exists(f"{folder}/.skbuild-info.json")  # pip's next build starts anew
    emit(text + (inert(_CACHE_ADVICE.format(folder, shlex.quote(folder or ""))) if blocked and keeps_cache else ""))
    raise typer.Exit(int(blocked))


def _verdict(
    project: "Project",
    chosen: tuple[Sequence[str], Sequence[str], Sequence[str], bool] = ((), (), (), False),
    colour: bool = False,
    verbose: bool = False,
    quiet: bool = False,
) -> tuple[str, bool]:
    from preflight.hooks import HOW_TO_SKIP, gate

    if not gate.builds(project):
        return "", False

    from preflight import pipeline
    from preflight.engine.policy import Policy
    from preflight.report.text import Text

    # A remedy is verified by reading a changed project again, and what CMake has handed over would not change.
    check = pipeline.check if project.invocation.handover else pipeline.check_and_remedy
    report = check(project.host, project.invocation, Policy(project.settings, *chosen)).report
    text = Text(project.host, colour, verbose, quiet).render(report)
    return text + f"{HOW_TO_SKIP}\n" * report.blocked, report.blocked


def install(
    kind: Annotated[Literal["cmake", "bazel", "pre-commit"], typer.Argument(metavar="cmake|bazel|pre-commit")],
    path: Annotated[str, typer.Argument(metavar="[PATH]", help="The project's folder.", show_default=False)] = ".",
    remove: Annotated[bool, typer.Option("--remove", help="Undo an install.")] = False,
) -> None:
    """Add a hook that checks every configure, every Bazel build or every commit."""
    from preflight.hooks import install as writers
    from preflight.hooks import pre_commit
    from preflight.report.text import inert

    if files.kind(path) != "folder":
        raise InputError("no such folder", path)
    write = {"cmake": writers.cmake, "bazel": writers.bazel, "pre-commit": pre_commit.install}[kind]
    emit(inert("\n".join(write(path, remove))) + "\n")
