"""Puts a real value in the place of an evaluated one, and keeps what is known of where its parts came from."""

from __future__ import annotations

from preflight.cmake.history import Note
from preflight.cmake.state import Binding, Table
from preflight.model import OPAQUE, Origin


def replace(table: Table, name: str, value: str | None, place: Origin, behind: Table | None = None) -> None:
    """`place` stands for a value that the evaluation did not see at all. `behind` is the cache, for a variable."""
    old = table.find(name) or (behind.get(name) if behind else None)
    if value is None:
        table[name] = None
    elif old is None:
        table[name] = value, Note(name if behind is not None else None, value, place)
    else:
        table[name] = old if old[0] == value else (value, _explained(value, old))


def _explained(value: str, old: Binding) -> Note:
    """The old assignments still explain their own words. The rest goes to the one that added something unknown."""
    parts = list(old[1].parts())
    culprit = next((part for part in parts if OPAQUE in part.text), parts[0])
    while earlier := next((each for each in culprit.inputs if each.name == culprit.name and OPAQUE in each.text), None):
        culprit = earlier
    note = Note(culprit.name, value, culprit.site)
    for part in reversed(parts):
        note = Note(part.name, part.text, part.site, part.inputs, note, extends=True)
    return note
