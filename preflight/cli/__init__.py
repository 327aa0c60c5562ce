"""The command line. Each command imports what it needs when it runs, so that the others cost nothing."""

from __future__ import annotations

import atexit
import gc
import re
import shlex
import sys
from collections.abc import Callable, Sequence
from typing import Annotated

import typer

from preflight import __version__
from preflight.cli import check, diagnose, hooks, rules
from preflight.cli.error_handler import error_handler
from preflight.cli.terminal import emit
from preflight.errors import InputError

_COMMANDS: tuple[Callable[..., None], ...] = (
    check.check,
    hooks.run,
    hooks.install,
    check.facts,
    check.snapshot,
    diagnose.diagnose,
    rules.rules,
    rules.explain,
    rules.test_rules,
    hooks.hook,
)


def _print_version(asked: bool) -> None:
    if asked:
        emit(f"preflight {__version__}\n")
        raise typer.Exit


def _top(
    version: Annotated[bool, typer.Option("--version", callback=_print_version, help="Show the version.")] = False,
) -> None:
    """Stops builds that are certain to fail, before the first file compiles.

    Exit codes: 0 go ahead, 1 blocked, 2 preflight could not do its job.
    """


def _app(words: list[str]) -> typer.Typer:
    """Typer inspects each command that it is given, so it gets only the one that is asked for, if one is."""
    app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, pretty_exceptions_enable=False)
    app.callback(context_settings={"help_option_names": ["-h", "--help"]})(_top)
    for command in [each for each in _COMMANDS if words[:1] == [each.__name__.replace("_", "-")]] or _COMMANDS:
        app.command(hidden=command is hooks.hook)(command)
    return app


def _refuse_a_bare_command(words: list[str]) -> None:
    """Typer would complain of the build command's first option, which does not say what is wrong."""
    # A folder may be called cmake too, and then only an option of ours can follow.
    if re.match(r"(check|run|facts|snapshot) (cmake|bazel|pip) (\w|\.|-[A-Z]|--build|--preset)", " ".join(words)):
        raise InputError(f"give the command after --, as in: preflight {words[0]} -- {shlex.join(words[1:])}")


def main(arguments: Sequence[str] | None = None) -> None:
    """The build command after `--` is no concern of Typer's: a command finds it in `context.obj`."""
    gc.set_threshold(200_000)  # a run is short and keeps most of what it makes, so collecting often finds nothing
    words = list(sys.argv[1:] if arguments is None else arguments)
    cut = words.index("--") if "--" in words else len(words)
    atexit.register(gc.freeze)  # and need not look through it all once more on the way out
    with error_handler():
        _refuse_a_bare_command(words[:cut])
        _app(words)(words[:cut], prog_name="preflight", obj=tuple(words[cut + 1 :]))
