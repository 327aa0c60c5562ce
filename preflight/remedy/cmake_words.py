"""Reads and changes the arguments of a cmake command."""

from __future__ import annotations

import re
from collections.abc import Iterator

Words = tuple[str, ...]


def _uses(command: Words, option: str) -> Iterator[tuple[slice, str]]:
    """Each place of a short option, with its value, which may be joined to it or be the next word."""
    for at, word in enumerate(command):
        if word == option:
            yield slice(at, at + 2), "".join(command[at + 1 : at + 2])
        elif word.startswith(option):
            yield slice(at, at + 1), word.removeprefix(option)


def _definitions(command: Words, name: str) -> list[tuple[slice, re.Match[str]]]:
    entry = re.compile(rf"{re.escape(name)}(:[^=]*|)=(.*)", re.DOTALL)
    return [(place, found) for place, value in _uses(command, "-D") if (found := entry.fullmatch(value))]


def definition(command: Words, name: str) -> str | None:
    return next((found[2] for _, found in reversed(_definitions(command, name))), None)


def with_definition(command: Words, name: str, value: str, kind: str = "") -> Words:
    """The last -D of this name is changed, or else one is added."""
    given = _definitions(command, name)
    typed = f":{kind}" if kind else given[-1][1][1] if given else ""
    place = given[-1][0] if given else slice(len(command), len(command))
    return (*command[: place.start], f"-D{name}{typed}={value}", *command[place.stop :])


def replaced(command: Words, old: str, by: list[str]) -> Words | None:
    """`old` is a whole word, or the value of -A or -T."""
    places = [place for option in ("-A", "-T") for place, value in _uses(command, option) if value == old]
    places += (slice(at, at + 1) for at, word in enumerate(command) if word == old)
    return (*command[: places[0].start], *by, *command[places[0].stop :]) if places else None


def with_generator(command: Words, name: str) -> Words:
    """Without a name, the default one. The platform and the toolset belong to the old one."""
    for option in ("-G", "-A", "-T"):
        for place, _ in reversed(list(_uses(command, option))):
            command = (*command[: place.start], *command[place.stop :])
    return (*command, "-G", name) if name else command
