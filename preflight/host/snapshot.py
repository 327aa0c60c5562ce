"""Replays a snapshot: the questions that a check asked of some machine, and their answers."""

from __future__ import annotations

import json
import re
import types
from collections.abc import Callable, Mapping
from typing import Any, Union, get_args, get_origin, get_type_hints

from preflight.errors import InputError, Unknown
from preflight.host import files
from preflight.host.machine import Host
from preflight.host.questions import Question
from preflight.version import Version

FORMAT_VERSION = 1


class Snapshot:
    """An entry may leave out a probe's last arguments, and then answers for any."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._document = _read(path)
        self._entries: dict[str, dict[str, Any]] = {}

    def environment(self, places: Mapping[str, str]) -> dict[str, str]:
        return dict(_expand(self._document.get("environment", {}), places))

    def install(self, host: Host, places: Mapping[str, str]) -> None:
        """Makes `host` answer from here. `places` gives the folders of SOURCE, BUILD and HOME, as far as known."""
        host.environment = self.environment(places)
        for entry in _expand(self._document.get("answers", []), places):
            self._entries[_key(entry["probe"], entry.get("arguments", []), entry.get("environment", {}))] = entry
        host.answers.replay = self

    def answer(self, question: Question, asker: Callable[..., Any]) -> Any:
        keys = (
            _key(question.name, question.arguments[:count], environment)
            for count in range(len(question.arguments), -1, -1)
            for environment in (dict(question.environment), {})
        )
        entry = next((self._entries[key] for key in keys if key in self._entries), None)
        if entry is None:
            about = f" for {question.arguments[0]}" if question.arguments else ""
            raise Unknown(f"the snapshot has no answer to {question.name}{about}")
        if "unknown" in entry:
            raise Unknown(entry["unknown"])
        try:
            return _decode(entry.get("answer"), get_type_hints(asker)["return"])
        except (TypeError, ValueError, KeyError, AttributeError) as error:
            raise InputError(f"the answer to {question.name} has the wrong shape: {error}", self._path) from None


def _read(path: str) -> dict[str, Any]:
    try:
        text = files.text(path)
        if text is None:
            raise InputError("no such file", path)
        document = json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg}", path, error.lineno) from None
    except Unknown as error:
        raise InputError(str(error)) from None
    if not isinstance(document, dict) or "version" not in document:
        raise InputError('not a snapshot: it has no "version"', path)
    if document["version"] != FORMAT_VERSION:
        raise InputError(f"snapshot format {document['version']} needs a newer preflight", path)
    answers, environment = document.get("answers", []), document.get("environment", {})
    if not isinstance(answers, list) or not all(isinstance(each, dict) and "probe" in each for each in answers):
        raise InputError('"answers" must be a list of objects that each have a "probe"', path)
    if not isinstance(environment, dict) or not all(isinstance(value, str) for value in environment.values()):
        raise InputError('"environment" must map names to text', path)
    return document


def _key(name: str, arguments: Any, environment: Mapping[str, str | None]) -> str:
    return json.dumps([name, arguments, environment], sort_keys=True)


def _expand(value: Any, places: Mapping[str, str]) -> Any:
    if isinstance(value, str):
        return re.sub(r"\$(SOURCE|BUILD|HOME)\b", lambda found: places.get(found[1], found[0]), value)
    if isinstance(value, list):
        return [_expand(each, places) for each in value]
    if isinstance(value, dict):
        return {_expand(key, places): _expand(each, places) for key, each in value.items()}
    return value


def _decode(value: Any, hint: Any) -> Any:
    """JSON as the type that a probe is annotated to return."""
    outer, inner = get_origin(hint), get_args(hint)
    if outer in (Union, types.UnionType):
        return None if value is None and type(None) in inner else _decode(value, inner[0])
    if outer is tuple:
        hints = [inner[0]] * len(value) if inner[-1] is Ellipsis else inner
        return tuple(_decode(each, kind) for each, kind in zip(value, hints, strict=True))
    if outer is dict:
        return {key: _decode(each, inner[1]) for key, each in value.items()}
    if hint is Version:
        return Version(value)
    if hasattr(hint, "_fields"):
        fields = get_type_hints(hint)
        return hint(**{name: _decode(each, fields[name]) for name, each in value.items()})
    if hint in (str, int, bool) and not isinstance(value, hint):
        raise TypeError(f"{value!r} is not of type {hint.__name__}")
    return value
