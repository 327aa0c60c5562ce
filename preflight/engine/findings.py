"""What the rules found."""

from __future__ import annotations

from collections.abc import Mapping
from typing import NamedTuple

from preflight.engine.rule import Severity
from preflight.model import DEFAULT, Origin


class Evidence(NamedTuple):
    """A fact that was read on the way to a finding."""

    fact: str
    value: str
    origin: Origin


class Finding(NamedTuple):
    rule: str
    severity: Severity
    message: str
    detail: str | None = None
    fix: str | None = None
    origin: Origin = DEFAULT
    evidence: tuple[Evidence, ...] = ()


class Unchecked(NamedTuple):
    """A rule that applies and could not be decided. `partly` says that it was for a part of the build."""

    rule: str
    reason: str
    partly: bool = False


class Edit(NamedTuple):
    """What takes the place of one line, without its line end. It may be several lines."""

    file: str
    line: int
    text: str


class Remedy(NamedTuple):
    """What clears every error together."""

    before: tuple[tuple[str, ...], ...]  # commands to run first
    command: tuple[str, ...]
    environment: Mapping[str, str | None]  # None unsets a variable
    edits: tuple[Edit, ...]
