"""Where values came from. Evaluation leaves cheap notes, and the few words that are asked about are traced later."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice

from preflight.cmake.syntax import Call
from preflight.cmake.values import bare, known
from preflight.model import DEFAULT, Origin, Setting, Trace

_USERS_OWN = ("argument", "environment", "cache")
_REACH = 40


class Note:
    """One assignment: the `text` that it wrote or added, at `site`, after reading the notes in `inputs`.

    `name` is None for a parameter or a property. `earlier` is the previous assignment, which this one either
    `extends` or overrode.
    """

    __slots__ = ("earlier", "extends", "inputs", "name", "site", "text")

    def __init__(
        self,
        name: str | None,
        text: str,
        site: Call | Origin,
        inputs: Sequence[Note] = (),
        earlier: Note | None = None,
        extends: bool = False,
    ) -> None:
        self.name, self.text, self.site, self.inputs = name, text, site, inputs
        self.earlier, self.extends = earlier, extends

    @property
    def origin(self) -> Origin:
        origin = self.site.origin if isinstance(self.site, Call) else self.site
        return origin if origin.name else origin._replace(name=self.name)

    @property
    def from_user(self) -> bool:
        """Whether it was given on the command line, in a preset, in the environment, or by an earlier run."""
        return isinstance(self.site, Origin) and self.site.kind in (*_USERS_OWN, "file")

    def parts(self) -> Iterator[Note]:
        """The assignments that make up the value, the newest first."""
        note: Note | None = self
        while note:
            yield note
            note = note.earlier if note.extends else None


# Among what a condition read, it says that the branch is taken against the user's wish.
MISREAD = Note(None, "", DEFAULT)


def setting(name: str, value: str, note: Note, hidden: Note | None = None) -> Setting:
    """A variable as `facts` shows it. `hidden` is the cache entry behind it."""
    losers = [note for note in islice(_overridden(note), 10) if note.origin != DEFAULT]
    if hidden and hidden is not note and hidden not in losers and hidden not in note.inputs:
        losers += [hidden, *islice(_overridden(hidden), 3)]
    overrode = tuple(Setting(name, _shown(each.text), _written_at(each)) for each in losers)
    return Setting(name, _shown(value), _written_at(note), overrode)


def given_by_user(name: str, note: Note) -> list[Setting]:
    """The setting, if the user made it on the command line, in a preset or in a file of the build folder."""
    origin = note.origin
    in_config_file = origin.kind == "file" and (origin.file or "").endswith("/config.cmake")
    return [Setting(name, note.text, origin)] if in_config_file or (note.from_user and origin.kind != "cache") else []


def _overridden(note: Note) -> Iterator[Note]:
    while note.earlier:
        if not note.extends:
            yield note.earlier
        note = note.earlier


def _shown(value: str) -> str | None:
    return value if known(value) else None


def _written_at(note: Note) -> Origin:
    """A helper such as `my_option(NAME ON)` sets the variable, but its caller's line is the one to read."""
    name = note.name
    for _ in range(_REACH):
        caller = next((each for each in note.inputs if each.name is None and _holds(each.text, name or "")), None)
        if not caller:
            break
        note = caller
    return note.origin._replace(name=note.origin.name or name)


def trace(text: str, note: Note) -> Trace:
    """Follows `text`, a part of the value that `note` describes, back to where it was given."""
    start = _holder(text, [note]) or note
    chain = _follow(text, start)
    via = tuple(Setting(each.name, _shown(each.text), each.origin) for each in reversed(chain) if each.name)
    return Trace(chain[-1].origin, via, start.origin)


def _follow(text: str, note: Note, depth: int = 0) -> list[Note]:
    chain = [note]
    while len(chain) < _REACH and (holder := _holder(text, chain[-1].inputs)) and holder.site is not DEFAULT:
        chain.append(holder)
    if depth > 3:
        return chain
    # The text was put together here. If a setting is part of it, as in -march=${ARCH}, that is what to change.
    pieces = [each for each in chain[-1].inputs[:20] if each.site is not DEFAULT and each.text and each.text in text]
    branches = [_follow(piece.text, piece, depth + 1) for piece in pieces]
    given = next((branch for branch in branches if branch[-1].from_user), None)
    literal = next((branch for branch in branches if branch[-1].name and not branch[-1].inputs), None)
    return chain + (given or literal or [])


def _holder(text: str, notes: Sequence[Note]) -> Note | None:
    return next((part for note in notes for part in note.parts() if _holds(part.text, text)), None)


def _holds(value: str, text: str) -> bool:
    """Whether `text` stands in `value` as a whole word or item."""
    value = bare(value)
    start = value.find(text) if text else -1
    while start >= 0:
        before, after = value[start - 1 : start], value[start + len(text) :].lstrip("/")[:1]
        if before in " \t\n;:,\"'" and after in " \t\n;,>\"'":
            return True
        start = value.find(text, start + 1)
    return False
