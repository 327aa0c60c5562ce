"""YAML as rules and settings use it. Every scalar stays text, so `11.10` and `ON` survive, and knows its line."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterable
from contextlib import AbstractContextManager
from typing import Any, NoReturn

import yaml

from preflight.errors import InputError, Unknown
from preflight.host import files, watchdog

SIZE_LIMIT = 1 << 20
NODE_LIMIT = 100_000  # with aliases expanded
DEPTH_LIMIT = 40
SECONDS, MEMORY = 4.0, 300 << 20

_SLIPS = {
    r"^ *\t": "indent with spaces, not tabs",
    r"""\w: +(?:[>{"'*@`%]|[^\[].*: )""": (
        "quote the whole text if it starts with >, { or a quote, or holds a colon and a space"
    ),
}
_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The end of a message about a word that is not among `choices`."""
    import difflib

    known = sorted(choices)
    if close := difflib.get_close_matches(word[:100].lower(), known, 1):
        return f"; did you mean {close[0]}?"
    return f"; expected {', '.join(known)}" if 0 < len(known) <= 30 else ""


class Node:
    """A part of a document. Its methods give it as the shape that the caller needs, or say why it is not."""

    file = ""
    line = 0
    size = 1

    def fail(self, cause: str) -> NoReturn:
        raise InputError(cause, self.file, self.line)

    def text(self) -> Text:
        if not isinstance(self, Text):
            self.fail("expected text (quote it if it starts with { or [, or holds a colon and a space)")
        return self

    def choice(self, choices: Collection[str], what: str) -> Text:
        if (word := self.text()) not in choices:
            self.fail(f"unknown {what} {word}{suggestion(word, choices)}")
        return word

    def boolean(self) -> bool:
        if (word := self.text().lower()) not in ("true", "false"):
            self.fail(f"expected true or false, not {word}")
        return word == "true"

    def members(self) -> list[Node]:
        """A list. One member may be written without the brackets."""
        return self if isinstance(self, Items) else [] if self.is_null else [self]

    def texts(self) -> list[Text]:
        return [member.text() for member in self.members()]

    def table(self, keys: Collection[str] | None = None, required: Iterable[str] = ()) -> Table:
        found = Table().at(self.file, self.line) if self.is_null else self
        if not isinstance(found, Table):
            self.fail("expected a mapping of keys to values")
        for key in found if keys else ():
            key.choice(keys or (), "key")
        for name in required:
            if name not in found:
                self.fail(f"the key {name} is missing")
        return found

    @property
    def is_null(self) -> bool:
        return isinstance(self, Text) and self.plain and self in ("", "~", "null", "None")

    def at(self, file: str, line: int) -> Any:
        self.file, self.line = file, line
        return self


class Text(Node, str):
    plain = True  # written without quotes


class Items(Node, list[Node]):
    pass


class Table(Node, dict[Any, Node]):
    """Its keys are Text."""

    def list_at(self, key: str) -> list[Node]:
        return self[key].members() if key in self else []

    def texts_at(self, key: str) -> list[Text]:
        return self[key].texts() if key in self else []

    def table_at(self, key: str, keys: Collection[str] | None = None) -> Table:
        return self[key].table(keys) if key in self else Table().at(self.file, self.line)


def bounded(place: str) -> AbstractContextManager[object]:
    """Around the reading of settings or of a rule folder: tomllib and shlex are quadratic, and files may be many."""
    return watchdog.bounded(SECONDS, MEMORY, lambda limit: InputError(f"not read: it {limit}", place))


def read_text(path: str) -> str | None:
    """A rule or settings file, or None if there is none."""
    try:
        text = files.text(path)
    except Unknown as error:
        raise InputError(str(error)) from None
    if text and len(text) > SIZE_LIMIT:
        raise InputError(f"larger than {SIZE_LIMIT >> 20} MB", path)
    return text and text.encode(errors="surrogateescape").decode("utf-8-sig", errors="replace")


def parse(text: str, file: str) -> Node:
    try:
        return _build(yaml.parse(text, Loader=_LOADER), file)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else None
        written = text.split("\n", line)[:line][-1][:200] if line else ""
        hint = next((f" ({hint})" for slip, hint in _SLIPS.items() if re.search(slip, written)), "")
        raise InputError(f"not valid YAML: {error.problem}{hint}", file, line) from None
    except yaml.reader.ReaderError as error:
        line = text.count("\n", 0, error.position) + 1
        raise InputError(f"not valid YAML: {error.reason}", file, line) from None


def _build(events: Iterable[Any], file: str) -> Node:
    """Works from events, since PyYAML's composer takes duplicate keys and recurses without a limit."""
    top = Items()
    unfinished: list[tuple[Items, Any]] = [(top, None)]
    anchors: dict[str, Node] = {}
    node: Node
    for event in events:
        kind, line = type(event), event.start_mark.line + 1
        if kind is yaml.ScalarEvent:
            node = Text(event.value).at(file, line)
            if event.style:
                vars(node)["plain"] = False
        elif kind in (yaml.MappingStartEvent, yaml.SequenceStartEvent):
            if len(unfinished) > DEPTH_LIMIT:
                raise InputError(f"nested more than {DEPTH_LIMIT} deep", file, line)
            unfinished.append((Items().at(file, line), event))
            continue
        elif kind in (yaml.MappingEndEvent, yaml.SequenceEndEvent):
            members, event = unfinished.pop()
            node = _paired(members) if kind is yaml.MappingEndEvent else members
        elif kind is yaml.AliasEvent:
            if event.anchor not in anchors:
                raise InputError(f"the alias *{event.anchor} names no earlier value", file, line)
            node = anchors[event.anchor]
        else:
            continue
        if event.anchor:
            anchors[event.anchor] = node
        parent = unfinished[-1][0]
        parent.append(node)
        parent.size += node.size
        if parent.size > NODE_LIMIT:
            raise InputError(f"expands to more than {NODE_LIMIT:,} values", file, line)
    if len(top) > 1:
        top[1].fail("a file holds one YAML document, and a second starts here")
    return top[0] if top else Text("").at(file, 1)


def _paired(members: Items) -> Table:
    table: Table = Table().at(members.file, members.line)
    table.size = members.size
    for key, value in zip(members[::2], members[1::2], strict=True):
        if key.text() in table:
            key.fail(f"the key {key} is given twice")
        table[key] = value
    return table
