"""A project's own settings: preflight.yaml, or [tool.preflight] in pyproject.toml. They can never widen trust."""

from __future__ import annotations

import os
import re
import shlex
import sys
from collections.abc import Iterator, Mapping
from typing import Any, NamedTuple

from preflight.engine import documents
from preflight.engine.documents import Items, Node, Table, Text
from preflight.engine.requires import requirement
from preflight.engine.rule import Severity, severity_of
from preflight.errors import InputError
from preflight.host import files
from preflight.model import Requirement
from preflight.patterns import lazy_pattern

FORMAT_VERSION = 1
KEYS = ("version", "command", "rules", "ignore", "severity", "requires")
IGNORE_KEYS = ("rule", "paths", "reason")
_FILES = ("preflight.yaml", "preflight.yml", "pyproject.toml")
_SHELL_WORD = lazy_pattern(r"&&|\|\|?|;|[12]?>>?(?:&1)?")


class Ignore(NamedTuple):
    rule: Text
    paths: tuple[str, ...]  # patterns from the settings' folder; none for everywhere


class Settings(NamedTuple):
    file: str | None = None
    command: tuple[str, ...] = ()  # runs in `folder`
    rules: tuple[str, ...] = ()
    ignore: tuple[Ignore, ...] = ()
    severity: Mapping[Text, Severity] = {}
    requires: tuple[Requirement, ...] = ()

    @property
    def folder(self) -> str | None:
        return self.file and os.path.dirname(self.file)


def find(*starts: str) -> Settings:
    """The nearest settings in or above the first of these folders that has any."""
    for folder in dict.fromkeys(each for start in starts for each in _up_to_the_top(start)):
        for path in (os.path.join(folder, name) for name in _FILES):
            if (text := documents.read_text(path)) is None:
                continue
            with documents.bounded(path):
                document = _tool_table(text, path) if path.endswith(".toml") else documents.parse(text, path)
                if document is not None:
                    return _settings(document, path)
    return Settings()


def _up_to_the_top(folder: str) -> list[str]:
    """Outside a checkout, a folder's parents may be anyone's."""
    folders = [folder]
    while not files.kind(os.path.join(folders[-1], ".git")):
        if folders[-1] == os.path.dirname(folders[-1]):
            return [folder]
        folders.append(os.path.dirname(folders[-1]))
    return folders


def _settings(document: Node, path: str) -> Settings:
    # A newer format may have other keys, so its version is what to complain of.
    if (version := document.table().get("version")) is not None and version.text() != str(FORMAT_VERSION):
        version.fail(f"this preflight reads settings of version {FORMAT_VERSION}, not {version}")
    table = document.table(KEYS)
    return Settings(
        path,
        _command(table["command"]) if "command" in table else (),
        tuple(_rule_folder(each, os.path.dirname(path)) for each in table.texts_at("rules")),
        tuple(map(_ignore, table.list_at("ignore"))),
        {rule: severity_of(level) for rule, level in table.table_at("severity").items()},
        tuple(map(requirement, table.list_at("requires"))),
    )


def _command(node: Node) -> tuple[str, ...]:
    try:
        words = shlex.split(node) if isinstance(node, Text) and not node.is_null else list(map(str, node.texts()))
    except ValueError as error:
        node.fail(f"the command cannot be split into words: {error}")
    if words and re.match(r"\w+=", words[0]):
        node.fail(f"the command runs without a shell, so it cannot start with {words[0]}")
    if operator := next(filter(_SHELL_WORD.fullmatch, words), None):
        node.fail(f"the command runs without a shell, so it cannot hold {operator}; give one command")
    return tuple(words)


def _rule_folder(name: Text, top: str) -> str:
    folder = os.path.normpath(os.path.join(top, name))
    if not files.kind(folder):
        name.fail(f"there is no rule folder {name}")
    if not files.is_within(files.real(folder), files.real(top)):
        name.fail(f"the rule folder {name} is outside the project; give it with --rules")
    return folder


def _ignore(node: Node) -> Ignore:
    if isinstance(node, Text):
        return Ignore(node, ())
    table = node.table(IGNORE_KEYS, required=("rule",))
    if "paths" in table and not table.list_at("paths"):
        table["paths"].fail("paths is empty; leave the key out to silence the rule everywhere")
    return Ignore(table["rule"].text(), tuple(each for path in table.texts_at("paths") for each in _patterns(path)))


def _patterns(path: str) -> Iterator[str]:
    """As in .gitignore, a first / is the top, and **/ may stand for nothing. A folder covers what is in it."""
    for each in dict.fromkeys(os.path.normpath(spelling) for spelling in (path, path.replace("**/", ""))):
        yield from ("*",) if each in (".", "/") else (each.lstrip("/"), f"{each.lstrip('/')}/*")


def _tool_table(text: str, path: str) -> Node | None:
    # Most projects have no such table, and a fault elsewhere in their pyproject.toml is not ours to report.
    start = re.search(r"(?m)^[ \t]*(\[[ \t\[]*)?(tool[ \t]*\.[ \t]*)?[\"']?preflight[\"']?[ \t]*[].=]", text)
    if not start:
        return None
    if sys.version_info >= (3, 11):
        import tomllib
    else:
        import tomli as tomllib
    try:
        tools = tomllib.loads(text).get("tool")
    except (tomllib.TOMLDecodeError, RecursionError) as error:
        raise InputError(f"not valid TOML: {error}", path) from None
    if not isinstance(tools, dict) or "preflight" not in tools:
        return None

    def converted(value: Any, offset: int, depth: int) -> Node:
        """tomllib keeps no lines, so a word's place is where it is next spelt."""
        node: Node
        if depth > documents.DEPTH_LIMIT:
            raise InputError(f"nested more than {documents.DEPTH_LIMIT} deep", path)
        if isinstance(value, dict):
            places = {key: max(offset, text.find(key, offset)) for key in value}
            node = Table({converted(k, at, depth): converted(value[k], at, depth + 1) for k, at in places.items()})
        elif isinstance(value, list):
            node = Items(converted(each, offset, depth + 1) for each in value)
        else:
            node = Text(value)
            offset = max(offset, text.find(node, offset))
        node.at(path, text.count("\n", 0, offset) + 1)
        return node

    return converted(tools["preflight"], start.start(), 0)
