"""Code that stands in one of the project's macros, or among its arguments."""

from __future__ import annotations

import re
from contextlib import suppress
from itertools import islice
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.facts.dialect import Dialect
from preflight.facts.scan.brackets import arguments_in, closed
from preflight.facts.scan.functions import bare_code, without_comments
from preflight.facts.scan.spots import Text, texts_of, walk_of
from preflight.facts.scan.walk import Walk
from preflight.patterns import lazy_pattern

_MOST_TEXTS, _MOST_USES, _DEEPEST, _LONGEST = 6, 300, 3, 2000
_DEFINE = r"#[ \t]*define[ \t]+(\w+)(?:\(([^()]*)\))?((?:\\\r?\n|[^\n])*)"
_WORD = lazy_pattern(r"\b[A-Za-z_]\w*")
_BRACKET = lazy_pattern(r"\s*\(")
_PASTE = "\0"


class _Definition(NamedTuple):
    parameters: list[str] | None
    body: str  # bare code

    def values(self, arguments: list[str]) -> dict[str, str]:
        names = self.parameters or []
        arguments = arguments if names or "".join(arguments).strip() else []
        if names[-1:] == ["..."]:
            fixed = len(names) - 1
            names, arguments = [*names[:fixed], "__VA_ARGS__"], [*arguments[:fixed], ",".join(arguments[fixed:])]
        if len(arguments) != len(names) or not all(each.isidentifier() for each in names):
            raise Unknown("the arguments do not fit")
        return {name: " ".join(each.split()) for name, each in zip(names, arguments, strict=True)}


def expanded(dialect: Dialect, texts: list[Text], pattern: str) -> list[Text]:
    """The bare code of the texts in which a macro may bring or take a match, with the project's macros expanded."""
    if not any(re.search(pattern, text.text) for text in texts):
        return []
    defined = [each for text in texts if "define" in text.text for each in re.findall(_DEFINE, text.text)]
    wanted = pattern
    for _ in range(_DEEPEST):
        bringing = sorted({name for name, _, body in defined if re.search(wanted, body)})
        wanted = "|".join((pattern, *(rf"\b{name}\b" for name in bringing)))
    suspects = (each for each in texts if defined and re.search(wanted, each.text))
    users = islice((each for each in suspects if re.search(wanted, bare_code(each.text))), _MOST_TEXTS)
    found = (_Expansion(walk_of(dialect, each.source)).of(each) for each in users)
    return [each for each in found if each.macros]


class _Expansion:
    def __init__(self, walk: Walk) -> None:
        self._walk, self._uses, self._line = walk, 0, 1
        self._definitions: dict[str, _Definition] = {}
        self._first_uses: dict[str, int] = {}

    def of(self, text: Text) -> Text:
        """Every line keeps its number. It ends at the first use that cannot be expanded, which may open anything."""
        done: list[str] = []
        if not self._walk.is_blind and not any("push_macro" in each for each in texts_of(self._walk)):
            with suppress(Unknown, RecursionError):
                self._expand(bare_code(text.text), done)
        return text._replace(text="".join(done), macros=tuple(self._first_uses.items()))

    def _expand(self, code: str, done: list[str]) -> list[str]:
        """A macro's result is read again together with what follows it."""
        at = 0
        while word := _WORD.search(code, at):
            at = word.end()
            given = self._walk.setup.macros.given(word[0])
            if word[0] not in self._walk.definitions and not (given and given.body and "(" in given.body):
                continue
            done.append(code[: word.start()])
            self._line += done[-1].count("\n")
            definition = self._definition(word[0])
            if definition.parameters is not None and not _BRACKET.match(code, at):
                done.append(word[0])
                code, at = code[at:], 0
                continue
            arguments, end = ([], at) if definition.parameters is None else _arguments(code, at)
            self._first_uses.setdefault(word[0], self._line)
            body = self._replacement(definition, definition.values(arguments))
            code, at = f" {body}" + "\n" * code.count("\n", at, end) + code[end:], 0
        done.append(code)
        return done

    def _replacement(self, definition: _Definition, values: dict[str, str]) -> str:
        def value(word: re.Match[str]) -> str:
            is_pasted = _PASTE in definition.body[max(word.start() - 1, 0) : word.end() + 1]
            given = values.get(word[0])
            return word[0] if given is None else given if is_pasted else "".join(self._expand(given, []))

        self._uses += 1
        body = _WORD.sub(value, definition.body) if self._uses <= _MOST_USES else None
        if body is None or len(body) > 4 * _LONGEST:
            raise Unknown("the macros expand to too much")
        return body.replace(_PASTE, "")

    def _definition(self, name: str) -> _Definition:
        if name not in self._definitions:
            place = self._walk.definitions.get(name)  # a flag's macro has none
            text = self._walk.setup.context.host.text(place.file) if place else None
            rest = text.split("\n", place.line - 1)[-1] if text and place else ""
            found = re.match(_DEFINE, without_comments(rest[: 8 * _LONGEST]).lstrip("\ufeff \t"))
            if not found or found[1] != name or found.end() > _LONGEST:
                raise Unknown(f"what {name} stands for is not known")
            body = re.sub(r"\s*##\s*", _PASTE, re.sub(r"\\\r?\n|\r", " ", found[3]))
            body = bare_code(re.sub(r"#\s*\w+", '""', body))
            if re.search(rf"\b(?:{name}|__VA_OPT__)\b", body):
                raise Unknown(f"{name} names itself, or has optional parts")
            parameters = None if found[2] is None else re.sub(r"[\\,]", " ", found[2]).split()
            self._definitions[name] = _Definition(parameters, body)
        return self._definitions[name]


def _arguments(code: str, start: int) -> tuple[list[str], int]:
    """Those in the brackets that open here, and where they end."""
    text = code[start : start + _LONGEST].partition("\f")[0] + " "
    begin = text.find("(") + 1
    if (end := closed(text, begin, "()")) == len(text):
        raise Unknown("the arguments are too long, or have an #if among them")
    return arguments_in(text[begin : end - 1]), start + end
