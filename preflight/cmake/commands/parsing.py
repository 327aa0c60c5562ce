"""cmake_parse_arguments and separate_arguments."""

from __future__ import annotations

import re

from preflight.cmake.commands.registry import command
from preflight.cmake.run import Run
from preflight.cmake.values import all_known, bare, items_of, known, merge, possibly, shell_words, split
from preflight.errors import Unknown
from preflight.model import OPAQUE

Parsed = dict[str, str | None]


@command("cmake_parse_arguments")
def cmake_parse_arguments(run: Run, arguments: list[str]) -> None:
    if arguments[0] == "PARSE_ARGV":
        start, arguments = int(arguments[1]), arguments[2:]
        count = run.text("ARGC")
        if known(count):
            given = [run.text(f"ARGV{index}").replace(";", "\\;") for index in range(start, int(count))]
        else:
            given = split(run.text("ARGV"))[start:]
    else:
        given = items_of(arguments[4:])
    prefix = arguments[0]
    if not all_known(arguments[:4]):
        run.blur(re.escape(bare(prefix)).replace(OPAQUE, ".*") + "_.*")
        return
    options, singles, multiples = (split(each) for each in arguments[1:4])
    for name, value in _parse(given, options, singles, multiples).items():
        run.set(f"{prefix}_{name}", value)


def _parse(given: list[str], options: list[str], singles: list[str], multiples: list[str]) -> Parsed:
    """An opaque argument is taken for a value. After a keyword that only may be there, values only may be its own."""
    flags = dict.fromkeys(options, "FALSE")
    values: dict[str, list[str]] = {"UNPARSED_ARGUMENTS": []}
    empty: dict[str, None] = {}
    takers = ["UNPARSED_ARGUMENTS"]
    for argument in given:
        word, certain = bare(argument), known(argument)
        if word in flags or word in singles or word in multiples:
            taker = "UNPARSED_ARGUMENTS" if word in flags else word
            takers = [taker] if certain else list(dict.fromkeys([*takers, taker]))
            if word in flags:
                flags[word] = "TRUE" if certain else merge(flags[word], "TRUE")
            elif not values.get(word):
                empty[word] = None
            continue
        for taker in takers:
            item = argument if len(takers) == 1 else possibly(argument)
            replaces = taker in singles and known(item) and all_known(values.get(taker, []))
            values[taker] = [item.replace("\\;", ";")] if replaces else [*values.get(taker, []), item]
            empty.pop(taker, None)
        if certain:
            takers = list(dict.fromkeys("UNPARSED_ARGUMENTS" if taker in singles else taker for taker in takers))
    result: Parsed = dict.fromkeys((*singles, *multiples))
    result |= {
        name: ";".join(each) if each and (name not in singles or each[0]) else None for name, each in values.items()
    }
    missing = ";".join(sorted(empty)) or None
    return {**result, **flags, "KEYWORDS_MISSING_VALUES": missing if all_known(given) else OPAQUE}


@command("separate_arguments")
def separate_arguments(run: Run, arguments: list[str]) -> None:
    name = arguments[0]
    if len(arguments) == 1:
        if (value := run.get(name)) is not None:
            run.set(name, value.replace(" ", ";"))
    elif "PROGRAM" in arguments or "WINDOWS_COMMAND" in arguments:
        raise Unknown("not modelled")
    else:
        words = shell_words(" ".join(arguments[2:]))
        run.set(name, ";".join(word.replace(";", "\\;") for word in words))
