"""Replays a snapshot: the questions that a check asked of some machine, and their answers."""

from __future__ import annotations

import json
import os
import re
import types
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, Union, get_args, get_origin, get_type_hints

from preflight.errors import InputError, Unknown
from preflight.host import files
from preflight.host.machine import Host
from preflight.host.masking import PLACES, without_secrets
from preflight.host.questions import Question
from preflight.patterns import lazy_pattern
from preflight.version import Version

FORMAT_VERSION = 1

_PLACE = lazy_pattern(rf"\$(\$?)({'|'.join(PLACES)})\b")  # $$HOME is the text $HOME


class Snapshot:
    """An entry may leave out a probe's last arguments, and then answers for any."""

    def __init__(self, path: str) -> None:
        self._path = path
        self._document = _read(path)
        self._places: dict[str, str] = {}
        self._entries: dict[str, dict[str, Any]] = {}

    def places(self, cwd: str, home: str | None, command: Sequence[str]) -> dict[str, str]:
        """Where its folders are here, as far as is known before the build is found."""
        places = {name: os.path.normpath(os.path.join(cwd, path)) for name, path in self._mapping("places").items()}
        # Someone who repeats the recorded command word for word names the recorded home folder.
        for recorded, given in zip(self._document.get("command", ()), command, strict=False):
            if found := re.fullmatch(re.escape(recorded).replace(r"\$HOME", "(/.+?)"), given):
                home = found[1] if found.groups() else home
        return places | {"HOME": home or "/home/user"}

    def command(self, places: Mapping[str, str]) -> list[str]:
        return list(_expand(self._document.get("command", []), places))

    def _mapping(self, key: str) -> dict[str, str]:
        return dict(self._document.get(key, {}))

    def install(self, host: Host, places: Mapping[str, str]) -> None:
        """Makes `host` answer from here. `places` gives the folders of PLACES, as far as known."""
        host.environment = _expand(self._mapping("environment"), places)
        self._places = dict(places)
        for entry in self._document.get("answers", []):
            asked = _expand([entry.get("arguments", []), entry.get("environment", {})], places)
            self._entries[_key(entry["probe"], *asked)] = entry
        host.answers.replay = self

    def _entry(self, question: Question) -> Any:
        for here, recorded in self._spellings(question.arguments):
            arguments = _respelt(question.arguments, here, recorded)
            for count in range(len(arguments), -1, -1):
                for environment in (dict(question.environment), {}):
                    if entry := self._entries.get(_key(question.name, arguments[:count], environment)):
                        return _respelt(_expand(entry, self._places), recorded, here)
        return None

    def _spellings(self, arguments: Sequence[Any]) -> Iterator[tuple[str, str]]:
        """Folders that a question may name, each with the name under which its entries are filed."""
        yield "", ""
        if isinstance(parent := self._document.get("parent"), str):  # for a neighbour that is reached through ..
            yield parent_of(self._places), _expand(parent, self._places)
        # The project's files may spell out the recorded home folder, of which a snapshot keeps only the depth.
        depth = self._document.get("home_depth")
        if isinstance(depth, int) and 0 < depth < 100 and "HOME" in self._places:
            start = rf'(?<![\w./-])(?:-\w+)?((?:/[^/:;,"]+){{{depth}}})'
            for home in dict.fromkeys(re.findall(start, json.dumps(arguments, ensure_ascii=False))):
                yield home, self._places["HOME"]

    def answer(self, question: Question, asker: Callable[..., Any]) -> Any:
        entry = self._entry(question)
        if entry is None:
            about = f" for {question.arguments[0]}" if question.arguments else ""
            raise Unknown(f"the snapshot has no answer to {question.name}{about}")
        if "unknown" in entry:
            raise Unknown(entry["unknown"])
        try:
            return _decode(entry.get("answer"), get_type_hints(asker)["return"])
        except (TypeError, ValueError, KeyError, AttributeError) as error:
            raise InputError(f"the answer to {question.name} has the wrong shape: {error}", self._path) from None


def parent_of(places: Mapping[str, str]) -> str:
    """The folder that holds the project."""
    return os.path.dirname(places.get("REPOSITORY") or places.get("SOURCE", "/"))


def _respelt(value: Any, folder: str, name: str) -> Any:
    if folder == name:
        return value
    pattern = re.compile(rf"{re.escape(folder)}(?![\w.-])")
    return _each_text(value, lambda text: pattern.sub(lambda _: name, text))


def _read(path: str) -> dict[str, Any]:
    try:
        text = files.text(path)
        if text is None:
            raise InputError("no such file", path)
        document = json.loads(text.removeprefix("\ufeff"))
    except json.JSONDecodeError as error:
        raise InputError(f"not valid JSON: {error.msg}", path, error.lineno) from None
    except RecursionError:
        raise InputError("nested too deeply", path) from None
    except (Unknown, ValueError) as error:
        raise InputError(str(error)) from None
    if not isinstance(document, dict) or "version" not in document:
        raise InputError('not a snapshot: it has no "version"', path)
    if document["version"] != FORMAT_VERSION:
        raise InputError(f"snapshot format {document['version']} needs a newer preflight", path)
    answers, command = document.get("answers", []), document.get("command", [])
    if not isinstance(answers, list) or not all(isinstance(each, dict) and "probe" in each for each in answers):
        raise InputError('"answers" must be a list of objects that each have a "probe"', path)
    if not isinstance(command, list) or not all(isinstance(word, str) for word in command):
        raise InputError('"command" must be a list of words', path)
    for key in ("environment", "places"):
        mapping = document.get(key, {})
        if not isinstance(mapping, dict) or not all(isinstance(value, str) for value in mapping.values()):
            raise InputError(f'"{key}" must map names to text', path)
    return document


def _key(name: str, arguments: Any, environment: Mapping[str, str | None]) -> str:
    return json.dumps([name, _each_text(arguments, without_secrets), environment], sort_keys=True)


def _expand(value: Any, places: Mapping[str, str]) -> Any:
    def folder(found: re.Match[str]) -> str:
        return found[0][1:] if found[1] else places.get(found[2], found[0])

    return _each_text(value, lambda text: _PLACE.sub(folder, text))


def _each_text(value: Any, change: Callable[[str], str]) -> Any:
    if isinstance(value, str):
        return change(value)
    if isinstance(value, list | tuple):
        return [_each_text(each, change) for each in value]
    if isinstance(value, dict):
        return {change(key): _each_text(each, change) for key, each in value.items()}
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
