"""The preprocessor lines of a C or C++ file, without its comments and strings."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.host import Host, files, probe

# Names of the standard library that an older standard lacks, with the standard and the header that bring them.
NEWER_NAMES = {
    "make_unique": ("14", "memory"),
    "enable_if_t": ("14", "type_traits"),
    "optional": ("17", "optional"),
    "variant": ("17", "variant"),
    "any": ("17", "any"),
    "string_view": ("17", "string_view"),
    "filesystem": ("17", "filesystem"),
    "is_same_v": ("17", "type_traits"),
    "is_integral_v": ("17", "type_traits"),
    "invoke_result_t": ("17", "type_traits"),
    "span": ("20", "span"),
    "ranges": ("20", "ranges"),
    "source_location": ("20", "source_location"),
    "format": ("20", "format"),
    "expected": ("23", "expected"),
}

_COMMENT = r"//[^\n]*|/\*[^*]*(?:\*+[^*/][^*]*)*(?:\*+/|\**\Z)"
_STRING = r'"[^"\\\n]*(?:\\.[^"\\\n]*)*"?'
_CHARACTER = r"'(?:\\.[^'\n]{0,8}|[^'\\\n])'"
_TOKEN = re.compile(
    rf"""\n[ \t\f]*(?:/\*[^*\n]*\*/[ \t]*)?\#[ \t]*(\w*)((?:[^\n/"']+|{_COMMENT}|{_STRING}|{_CHARACTER}|[/'])*)"""
    rf"""|{_COMMENT}|"(?<=R")([^\s()\\]{{0,16}})\((?s:.*?)(?:\)\3"|\Z)|{_STRING}|{_CHARACTER}"""
    rf"""|:(?<=\bstd:):({"|".join(NEWER_NAMES)})\b"""
)
_NEWER_NAME = re.compile(rf"std::(?:{'|'.join(NEWER_NAMES)})\b")
_COMMENT_OR_STRING = re.compile(f"({_STRING}|{_CHARACTER})|{_COMMENT}")
_KINDS = frozenset(
    ("if", "ifdef", "ifndef", "elif", "elifdef", "elifndef", "else", "endif", "define", "undef", "include",
     "include_next", "import", "error", "pragma")
)  # fmt: skip
_LONGEST_ARGUMENT = 1000


class Directive(NamedTuple):
    kind: str  # the word after the #, or `uses` for the first mention of one of NEWER_NAMES since a directive
    argument: str
    line: int


def parse(text: str) -> tuple[Directive, ...]:
    text = "\n" + text.removeprefix("\ufeff").replace("\r\n", "\n")
    # Joining continued lines with a mark keeps them countable.
    text = text.replace("\\\n", "\r") if "\\\n" in text else text
    end = max(text.rfind("#"), max((found.start() for found in _NEWER_NAME.finditer(text)), default=0) + 4)
    found: list[Directive] = []
    used: set[str] = set()
    line, counted = 0, 0
    for token in _TOKEN.finditer(text):
        start = token.start()
        if start > end:
            break
        if token.lastindex is None or (token[1] not in _KINDS and (token[4] is None or token[4] in used)):
            continue
        line += text.count("\n", counted, start + 1) + text.count("\r", counted, start + 1)
        counted = start + 1
        if token[4]:
            used.add(token[4])
            found.append(Directive("uses", token[4], line))
        else:
            used.clear()
            found.append(Directive(token[1], _argument(token[1], token[2]), line))
    return tuple(found)


def _argument(kind: str, text: str) -> str:
    if "/" in text and not (
        kind == "include" and text.rstrip().endswith(">") and "/*" not in text and " //" not in text
    ):
        text = _COMMENT_OR_STRING.sub(lambda found: found[1] or " ", text)
    text = text.replace("\r", "").strip()
    if kind == "define":  # only a short value can matter to a condition
        return text if len(text) < 200 else text[:200] + " ?"
    return text if len(text) < _LONGEST_ARGUMENT else "?"


def directives(host: Host, path: str) -> tuple[Directive, ...]:
    return _parse_file(path, host.text(path)) if host.in_project(path) else _outside(host, path)


def find_header(host: Host, name: str, folders: tuple[str, ...]) -> str | None:
    """The first of `folders` that holds the header, as the header's path."""
    for index, folder in enumerate(folders):
        if not host.in_project(folder):
            if not any(host.in_project(later) for later in folders[index:]):
                return _find_outside(host, name, folders[index:])
            if found := _find_outside(host, name, (folder,)):
                return found
        elif host.kind(path := os.path.join(folder, name)) not in (None, "folder"):
            return _tidy(host, path)
    return None


def _tidy(host: Host, path: str) -> str:
    return host.real(path) if "/.." in path else os.path.normpath(path)


def _parse_file(path: str, text: str | None) -> tuple[Directive, ...]:
    if text is None:
        raise Unknown(f"{path} is not there yet")
    return parse(text)


@probe("header.directives", runs=False)
def _outside(host: Host, path: str) -> tuple[Directive, ...]:
    return _parse_file(path, files.text(path))


@probe("header.find", runs=False)
def _find_outside(host: Host, name: str, folders: tuple[str, ...]) -> str | None:
    paths = (os.path.join(folder, name) for folder in folders)
    return next((_tidy(host, path) for path in paths if files.kind(path) in ("file", "program")), None)
