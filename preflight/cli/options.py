"""The options that several commands share."""

from typing import Annotated, Literal

import typer

Path = Annotated[
    str | None,
    typer.Argument(
        metavar="[PATH] [-- COMMAND]", help="A source or build folder, or the folder in which COMMAND runs."
    ),
]
HostFile = Annotated[str | None, typer.Option("--host", metavar="FILE", help="Ask a snapshot, not this machine.")]
Trust = Annotated[bool, typer.Option("--trust", help="Also run the tools that only the project's files name.")]
RuleFolders = Annotated[list[str] | None, typer.Option("--rules", metavar="FOLDER", help="Add the rules in FOLDER.")]
Select = Annotated[
    list[str] | None, typer.Option("--select", metavar="RULES", help="Run only these ids, patterns or families.")
]
Ignore = Annotated[
    list[str] | None, typer.Option("--ignore", metavar="RULES", help="Silence these ids, patterns or families.")
]
Strict = Annotated[bool, typer.Option("--strict", help="Warnings block too.")]
Quiet = Annotated[bool, typer.Option("--quiet", "-q", help="Print only what blocks.")]
Verbose = Annotated[
    bool, typer.Option("--verbose", "-v", help="Also print the evidence, each probe, and why a rule was unchecked.")
]
TextOrJson = Annotated[Literal["text", "json"], typer.Option("--format", help="The form of the output.")]
