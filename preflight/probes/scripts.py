"""What carriage returns do to a script."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from typing import Literal, NamedTuple

from preflight.errors import Unknown
from preflight.host import Host
from preflight.model import OPAQUE, Origin, Word
from preflight.patterns import lazy_pattern

_SHELL = r"(?:ba|da|k|z)?sh"
# The kernel passes the carriage return on, as the end of the interpreter's name or of its one argument.
_BROKEN_START = lazy_pattern(rf"#! *(?:\S+|\S*/env +[^-\s]\S*|\S*/(?:{_SHELL}|python[\d.]*) +(?:-\w+)?)\r")
_KEYWORD = lazy_pattern(r"(?:[^#'\"]|\"[^\"]*\"|'[^']*')*?(?:^|;)\s*(?:then|do|fi|done|esac)\r|\s*case\s.*\sin\r")
_INTERPRETER = lazy_pattern(r"#! *(?:(?:/usr)?/bin/env +(\w[\w.+-]*)|(/(?!proc/)[\w./+-]+)(?<!/env))(?: [^\r\n]*)?\n")
_MAY_END_EARLIER = lazy_pattern(r"<<|\b(?:exit|exec|return)\b")
_LONGEST_LINE = 2000


class Damage(NamedTuple):
    effect: Literal["interpreter", "syntax", "words"]
    line: int


class Start(NamedTuple):
    script: str
    through_shell: bool


def started_by(host: Host, words: Sequence[str], folder: str) -> Start | None:
    """The file of the project that a command runs, itself or as the argument of a shell."""
    rest = list(words)
    if rest[1:3] == ["-E", "env"] or rest[:1] == ["env"]:
        rest = rest[rest.index("env") + 1 :]
        while rest and re.match(r"\w+=", rest[0]):
            del rest[0]
    through_shell = bool(rest and re.fullmatch(_SHELL, os.path.basename(rest[0])))
    name = next((each for each in rest[through_shell:] if not re.fullmatch(r"-[eux]+", each)), "")
    path = host.absolute(name, folder)
    is_script = (through_shell or "/" in name) and OPAQUE not in name and host.in_project(path) and host.is_file(path)
    return Start(path, through_shell) if is_script and host.platform.system != "Windows" else None


def interpreter_of(host: Host, script: str) -> Word | None:
    """The program that the `#!` line of a script names, itself or through `env`."""
    if host.kind(script) != "program":
        return None
    try:
        found = _INTERPRETER.match(host.text(script) or "")
    except Unknown:  # a program too large to be a script
        return None
    return Word(found[1] or found[2], Origin("file", script, 1)) if found else None


def damage(host: Host, start: Start) -> Damage | None:
    lines = [line[:_LONGEST_LINE] for line in (host.text(start.script) or "").split("\n")]
    if not start.through_shell:
        if _BROKEN_START.fullmatch(lines[0]):
            return Damage("interpreter", 1)
        if not re.match(rf"#!.*[/ ]{_SHELL}\b", lines[0]):
            return None
    first = None
    for number, line in enumerate(lines, 1):
        code = "" if line.lstrip().startswith("#") else line
        if _KEYWORD.fullmatch(code):
            return Damage("syntax", number)
        if code.endswith("\r") and code.strip() and "#" not in code:
            first = first or Damage("words", number)
        if _MAY_END_EARLIER.search(code) or code.count('"') % 2 or code.count("'") % 2:
            break
    return first
