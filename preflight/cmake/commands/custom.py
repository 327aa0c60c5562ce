"""add_custom_command and add_custom_target."""

from __future__ import annotations

from preflight.cmake.arguments import first, keywords
from preflight.cmake.commands.registry import command
from preflight.cmake.commands.targets import change_targets, declare
from preflight.cmake.history import Note
from preflight.cmake.records import CustomCommand
from preflight.cmake.run import Run
from preflight.cmake.signals import Refused
from preflight.cmake.state import Table
from preflight.cmake.values import bare, items_of, known

_KEYWORDS = frozenset(
    ("OUTPUT", "TARGET", "COMMAND", "ARGS", "MAIN_DEPENDENCY", "DEPENDS", "BYPRODUCTS", "IMPLICIT_DEPENDS", "COMMENT",
     "WORKING_DIRECTORY", "DEPFILE", "JOB_POOL", "JOB_SERVER_AWARE", "VERBATIM", "APPEND", "USES_TERMINAL", "SOURCES",
     "COMMAND_EXPAND_LISTS", "DEPENDS_EXPLICIT_ONLY", "CODEGEN", "PRE_BUILD", "PRE_LINK", "POST_BUILD", "SOURCE",
     "OUTPUTS")
)  # fmt: skip


def commands_in(arguments: list[str], names: frozenset[str]) -> list[list[str]]:
    """The words after each COMMAND, up to the next keyword."""
    commands: list[list[str]] = []
    inside = False
    for argument in arguments:
        if argument == "COMMAND":
            commands.append([])
        if argument in names:
            inside = argument in ("COMMAND", "ARGS") and bool(commands)
        elif inside:
            commands[-1].append(argument)
    return [each for each in commands if each]


def record(run: Run, arguments: list[str]) -> CustomCommand:
    groups = keywords([bare(each) if bare(each) == "BYPRODUCTS" else each for each in arguments], _KEYWORDS)
    outputs = items_of([each for key in ("OUTPUT", "OUTPUTS", "BYPRODUCTS") for each in groups.get(key, [])])
    presence = Table()
    run.assign(presence, "exists", "1")
    return CustomCommand(
        commands=commands_in(arguments, _KEYWORDS),
        inputs=items_of([*groups.get("MAIN_DEPENDENCY", []), *groups.get("DEPENDS", [])]),
        outputs=[each if each.startswith("$<") else run.in_binary(each) for each in outputs],
        folder=first(groups, "WORKING_DIRECTORY"),
        directory=run.directory,
        has_byproducts="BYPRODUCTS" in groups,
        note=Note(None, ";".join(arguments), run.site, run.reads),
        presence=presence,
    )


@command("add_custom_command")
def add_custom_command(run: Run, arguments: list[str]) -> None:
    step = record(run, arguments)
    if "TARGET" in arguments[:1]:
        step.inputs = []  # this form ignores DEPENDS
        aliased = run.find_target(arguments[1])
        if not aliased and known(arguments[1]) and not run.policy(40):  # it was only a warning once
            return
        is_foreign = aliased and known(aliased.type) and not aliased.imported and aliased.directory is not run.directory
        if is_foreign and run.policy(40):
            message = f"{arguments[1]} is made in another directory, and only there can a command be added to it"
            raise Refused(message, detail="move the command there, or add a custom target that depends on it")
        change_targets(run, [aliased.name] if aliased else arguments[1:2], lambda target: target.steps.append(step))
    else:
        run.custom_commands.append(step)


@command("add_custom_target")
def add_custom_target(run: Run, arguments: list[str]) -> None:
    name, rest = arguments[0], arguments[1:]
    in_all = rest[:1] == ["ALL"]
    if target := declare(run, name, "UTILITY"):
        maybe_in_all = bool(rest) and rest[0].endswith("ALL") and not rest[0].isascii()
        run.assign(target.properties, "EXCLUDE_FROM_ALL", rest[0] if maybe_in_all else "FALSE" if in_all else "TRUE")
        target.steps.append(record(run, ["COMMAND", *rest[in_all or maybe_in_all :]]))
