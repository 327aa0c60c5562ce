"""Shell scripts that do nothing but start another program with some more arguments. They are read, not run."""

from __future__ import annotations

import os
import re
import shlex
from contextlib import suppress
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.host import Host, files, probe
from preflight.patterns import lazy_pattern

_LONGEST, _DEEPEST = 8000, 3
_SHELL = lazy_pattern(r"#! *(?:/usr)?/bin/(?:env +)?(?:ba|da)?sh(?: +-[eu]+)? *\n")
_IDLE = lazy_pattern(r"(?:#.*|set(?: +-[eux]+| +-[eux]*o +pipefail)+)?")
_OWN_FOLDER = lazy_pattern(r'\$\(dirname +(?:-- +)?"?\$0"?\)|\$\{0%/\*\}')
_VARIABLE = lazy_pattern(r"\$\{(\w+)\}|\$([A-Za-z_]\w*)")
_PLAIN = lazy_pattern(r"""[\w ./+,:=@%"'-]*""")
# These may be exported already, so that setting one changes what the program does.
_STEERS_A_TOOL = lazy_pattern(r"\w*(?:PATH|PREFIX|_FLAGS|CCBIN|OVERRIDE\w*)|IFS")
_CACHES = ("ccache", "sccache")


class Wrapper(NamedTuple):
    program: str  # a path, or a name that is not on PATH
    before: tuple[str, ...]  # the arguments around the caller's
    after: tuple[str, ...]
    script: str
    line: int
    searches_path: bool


@probe("program.is_script", runs=False)
def is_script(host: Host, path: str) -> bool:
    with files.mapped(path) as content:
        return content[:2] == b"#!"


def wrapper_of(host: Host, path: str, depth: int = _DEEPEST) -> Wrapper | None:
    """What the script starts in the end, through any others of its kind."""
    outer = None
    with suppress(Unknown):
        if os.path.isabs(path) and host.kind(path) == "program" and is_script(host, path):
            outer = _parse(host.text(path) or "", path) if host.in_project(path) else _read_outside(host, path)
    if outer is None or depth == 0:
        return None
    found = host.which(outer.program)
    if found and host.real(found) == host.real(path):
        return None
    inner = wrapper_of(host, found, depth - 1) if found else None
    if inner is None:
        return outer._replace(program=found or outer.program)
    adds_flags = inner.before or inner.after
    return (inner if adds_flags else outer)._replace(
        program=inner.program,
        before=inner.before + outer.before,
        after=outer.after + inner.after,
        searches_path=inner.searches_path or outer.searches_path,
    )


@probe("script.wrapper", runs=False)
def _read_outside(host: Host, path: str) -> Wrapper | None:
    return _parse(files.text(path) or "", path)


def _parse(text: str, path: str) -> Wrapper | None:
    if len(text) > _LONGEST or not _SHELL.match(text):
        return None
    *settings, (line, command) = _statements(text) or [(0, "")]
    values: dict[str, str] = {}
    for _, setting in settings:
        name, equals, value = setting.partition("=")
        words = _words(value, values, path) if equals and name.isidentifier() else None
        if words is None or len(words) != 1 or _STEERS_A_TOOL.fullmatch(name):
            return None
        values[name] = words[0]
    halves = re.split(r' (?:"\$@"|"\$\{@\}"|\$@)(?= |$)', command.removeprefix("exec "))
    if len(halves) != 2:
        return None
    before, after = (_words(half, values, path) for half in halves)
    if before and len(before) > 1 and os.path.basename(before[0]) in _CACHES:
        del before[0]
    if not before or after is None or not re.fullmatch(r"\w[\w.+-]*|/[^=]*", before[0]):
        return None
    return Wrapper(before[0], tuple(before[1:]), tuple(after), path, line, "/" not in before[0])


def _statements(text: str) -> list[tuple[int, str]]:
    found, begun = [], ""
    for number, line in enumerate(text.split("\n"), 1):
        if line.endswith("\\") and not line.lstrip().startswith("#"):
            begun += line[:-1]
            continue
        statement, begun = (begun + line).replace("\t", " ").strip(" "), ""
        if not _IDLE.fullmatch(statement):
            found.append((number, statement))
    return found


def _words(text: str, values: dict[str, str], script: str) -> list[str] | None:
    """None if the shell would do more with it than to fill in the script's own variables, and to split it."""
    if "$" in text and "'" in text:
        return None
    text = _OWN_FOLDER.sub(lambda _: os.path.dirname(script) if " " not in script else "$", text)
    text = _VARIABLE.sub(lambda found: _without_quotes(values.get(found[1] or found[2], "$")), text)
    try:
        return shlex.split(text) if _PLAIN.fullmatch(text) else None
    except ValueError:
        return None


def _without_quotes(value: str) -> str:
    return "$" if re.search("[\"']", value) else value
