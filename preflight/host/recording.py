"""Records a snapshot: what a check asked of this machine, for snapshot.py to replay on another."""

from __future__ import annotations

import json
import os
from collections.abc import Mapping, Sequence
from typing import Any

from preflight.errors import Unknown
from preflight.host import files
from preflight.host.machine import Host
from preflight.host.masking import Masker
from preflight.host.questions import Question
from preflight.host.snapshot import FORMAT_VERSION, parent_of
from preflight.version import Version


def record(host: Host, places: Mapping[str, str], command: Sequence[str]) -> str:
    """JSON with one answer a line. `command` is what the user typed, if anything."""
    mask = Masker(places, host.environment)
    read = sorted(host.variables_read & host.environment.keys())
    head: dict[str, Any] = {"version": FORMAT_VERSION}
    if command:
        head["command"] = mask.command(command)
    head["places"] = _movable(host, places)
    head["home_depth"] = places.get("HOME", "").rstrip("/").count("/")
    head["environment"] = mask.data({name: _as_searched(name, host.environment[name]) for name in read})
    answers = sorted({json.dumps(mask.data(_entry(*each))) for each in host.answers.given().items()})
    parent = mask.text(parent_of(places))
    if parent != "/" and any(parent in each for each in answers):
        head["parent"] = parent
    opening = json.dumps(head, indent=2).removesuffix("\n}")
    return opening + ',\n  "answers": [\n    ' + ",\n    ".join(answers) + "\n  ]\n}\n"


def _as_searched(name: str, value: str) -> str:
    """A folder of PATH that leaves the project through `..` belongs to the machine, and does not move with it."""
    folders = (os.path.normpath(each) if os.path.isabs(each) else each for each in value.split(os.pathsep))
    return os.pathsep.join(folders) if name == "PATH" and ".." in value else value


def _movable(host: Host, places: Mapping[str, str]) -> dict[str, str]:
    """The ways from the current folder to the project's, where they do not give the home folder's name away."""
    home, ways = os.path.basename(places.get("HOME", "")), {}
    for name, folder in places.items():
        # A link from outside stays behind when the project moves.
        leads_back = not files.is_within(folder, host.cwd) and files.is_within(files.real(folder), host.cwd)
        ways[name] = os.path.relpath(files.real(folder) if leads_back else folder, host.cwd)
    return {name: way for name, way in ways.items() if name != "HOME" and home not in way.split("/")}


def _entry(question: Question, value: Any) -> dict[str, Any]:
    entry = {"probe": question.name, "arguments": _encode(question.arguments)}
    if question.environment:
        entry["environment"] = dict(question.environment)
    return entry | ({"unknown": str(value)} if isinstance(value, Unknown) else {"answer": _encode(value)})


def _encode(value: Any) -> Any:
    if hasattr(value, "_asdict"):
        value = value._asdict()
    if isinstance(value, dict):
        return {key: _encode(each) for key, each in value.items()}
    if isinstance(value, tuple | list):
        return [_encode(each) for each in value]
    return str(value) if isinstance(value, Version) else value
