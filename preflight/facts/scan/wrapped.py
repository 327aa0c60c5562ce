"""Code that stands in one of the project's macros, or among its arguments."""

from __future__ import annotations

import re
from typing import NamedTuple

from preflight.facts.dialect import Dialect
from preflight.facts.scan.functions import bare_code, without_comments
from preflight.facts.scan.spots import Text, texts_of, walk_of
from preflight.facts.scan.walk import Walk

_MOST_TEXTS, _MOST_USES, _DEEPEST, _LONGEST = 6, 40, 3, 2000
_DEFINE = r"#[ \t]*define[ \t]+(\w+)(?:\(([^()]*)\))?((?:\\\r?\n|[^\n])*)"
_LITERAL = r"[\s(!-]*(?:\d[\w.]*|true|false)[\s)]*"
_BRANCHES = r"\b(?:if|switch|while(?!\s*\(\s*(?:0|false)\s*\)\s*;?\s*$)|for)\b|\?|&&|\|\|"


class _Definition(NamedTuple):
    parameters: list[str] | None
    body: str

    def replacement(self, arguments: list[str]) -> str | None:
        """None where the arguments do not fit, or a literal may decide a branch of the body."""
        names = self.parameters or []
        arguments = arguments if names or "".join(arguments).strip() else []
        if names[-1:] == ["..."]:
            fixed = len(names) - 1
            names, arguments = [*names[:fixed], "__VA_ARGS__"], [*arguments[:fixed], ",".join(arguments[fixed:])]
        if len(arguments) != len(names) or not all(each.isidentifier() for each in names) or "__VA_OPT__" in self.body:
            return None
        if re.search(_BRANCHES, self.body) and any(re.fullmatch(_LITERAL, each) for each in arguments):
            return None
        values = dict(zip(names, map(str.strip, arguments), strict=True))
        body = bare_code(re.sub(r"(?<!#)#\s*\w+", '""', self.body).replace("##", "\0"))
        return re.sub(r"\s*\0\s*", "", re.sub(r"\w+", lambda word: values.get(word[0], word[0]), body))


def expanded(dialect: Dialect, texts: list[Text], pattern: str) -> list[Text]:
    """The bare code of the texts in which a macro brings or takes a match, with those macros expanded."""
    if not any(re.search(pattern, text.text) for text in texts):
        return []
    defined = [each for text in texts if "define" in text.text for each in re.findall(_DEFINE, text.text)]
    bringing: set[str] = set()
    for _ in range(_DEEPEST):
        wanted = "|".join((pattern, *(rf"\b{name}\b" for name in sorted(bringing))))
        bringing |= {name for name, _, body in defined if re.search(wanted, body)}
    wanted = "|".join((pattern, *(rf"\b{name}\b" for name in sorted(bringing))))
    names = {name for name, _, _ in defined}
    users = [each for each in texts if re.search(wanted, each.text)][:_MOST_TEXTS] if names else []
    found = (_Expansion(dialect, text, names, wanted).result() for text in users)
    return [each for each in found if each.macros]


class _Expansion:
    def __init__(self, dialect: Dialect, text: Text, names: set[str], wanted: str) -> None:
        self._dialect, self._text, self._names, self._wanted = dialect, text, names, wanted
        self._walk: Walk | None = None
        self._used: list[str] = []

    def result(self) -> Text:
        code = self._expand(bare_code(self._text.text), ())
        return self._text._replace(text=code, macros=frozenset(self._used))

    def _expand(self, code: str, outer: tuple[str, ...]) -> str:
        """Every line keeps its number."""
        parts: list[str] = []
        copied = 0
        for word in re.finditer(r"\b[A-Za-z_]\w*", code):
            name = word[0]
            if name not in self._names or name in outer or word.start() < copied or len(self._used) >= _MOST_USES:
                continue
            arguments, end = _arguments(code, word.end())
            definition = self._definition(name) if re.search(self._wanted, code[word.start() : end]) else None
            if definition and definition.parameters is None:
                arguments, end = [], word.end()
            if definition and arguments is not None and (body := definition.replacement(arguments)) is not None:
                self._used.append(name)
                body = self._expand(body, (*outer, name)) if len(outer) < _DEEPEST else body
                parts += (
                    code[copied : word.start()],
                    body.replace("\n", " "),
                    "\n" * code.count("\n", word.end(), end),
                )
                copied = end
        return "".join((*parts, code[copied:]))

    def _definition(self, name: str) -> _Definition | None:
        self._walk = self._walk or walk_of(self._dialect, self._text.source)
        place = self._walk.definitions.get(name)
        if not place or self._walk.is_blind or any(re.search(rf"_macro\W+{name}\b", x) for x in texts_of(self._walk)):
            return None
        lines = (self._dialect.context.host.text(place.file) or "").split("\n", place.line - 1)
        start = without_comments(lines[-1][: 2 * _LONGEST]).lstrip("\ufeff \t")
        found = re.match(_DEFINE, start)
        if not found or found[1] != name or found.end() > _LONGEST or len(start) == found.end() < len(lines[-1]) - 200:
            return None
        parameters = None if found[2] is None else found[2].replace("\\", "").replace(",", " ").split()
        return _Definition(parameters, re.sub(r"\\\r?\n|\r", " ", found[3]))


def _arguments(code: str, start: int) -> tuple[list[str] | None, int]:
    """Those in the brackets that open here, and where they end. None if there are none, or an `#if` is among them."""
    text = code[start : start + _LONGEST].partition("\f")[0]
    arguments, depth, begin = [], 0, 0
    for mark in re.finditer(r"[(),]", text) if text.lstrip().startswith("(") else ():
        depth += {"(": 1, ")": -1}.get(mark[0], 0)
        if depth == 0 or (depth == 1 and mark[0] != ")"):
            arguments.append(text[begin : mark.start()])
            begin = mark.end()
        if depth == 0:
            return arguments[1:], start + mark.end()
    return None, start
