"""The commands about rules."""

from typing import TYPE_CHECKING, Annotated

import typer

from preflight.cli import options
from preflight.cli.terminal import emit
from preflight.host import own

if TYPE_CHECKING:
    from preflight.engine.rule import Rule


def _known(folders: list[str] | None) -> "dict[str, Rule]":
    from preflight.engine import catalogue, settings

    return catalogue.load([*settings.find(own.folder()).rules, *(folders or ())])


def rules(form: options.TextOrJson = "text", folders: options.RuleFolders = None) -> None:
    """List the rules, with those of the project in this folder."""
    from preflight.report import catalogue, data

    known = _known(folders).values()
    if form == "json":
        emit(data.dump({"version": data.FORMAT_VERSION, "rules": [catalogue.entry(rule) for rule in known]}))
    else:
        emit(catalogue.listing(known))


def explain(rule: Annotated[str, typer.Argument(metavar="RULE")], folders: options.RuleFolders = None) -> None:
    """Say what a rule looks for, why, and how to repair it."""
    from preflight.engine.catalogue import named
    from preflight.report import catalogue

    emit(catalogue.NOTES.get(rule) or catalogue.explanation(named(_known(folders), rule)))


def test_rules(folder: Annotated[str, typer.Argument(metavar="FOLDER", help="A rule folder, or one rule.")]) -> None:
    """Run the examples in your own rules. Exits with 1 if one fails."""
    from preflight.engine import catalogue, documents, examples
    from preflight.report.text import indented

    with documents.bounded(folder):
        written = catalogue.own(folder)
    catalogue.with_shipped(written)  # refuses what a check would: an id that is taken, or one that no rule has
    counts = {rule.path: sum(examples.count(rule, group) for group in examples.GROUPS) for rule in written}
    failures = [failure for rule in written for failure in examples.failures(rule)]
    untested = [f"{path}: has no examples" for path, count in counts.items() if not count]
    emit("".join(f"{indented(line, 2)}\n" for line in (*failures, *untested)))
    emit(f"{sum(counts.values()) - len(failures)} of {sum(counts.values())} examples pass.\n")
    raise typer.Exit(int(bool(failures or untested)))
