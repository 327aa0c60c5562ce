"""Sources that compile each by itself, and define the same name once a unity build joins them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from preflight.facts.base import fact
from preflight.facts.dialect import Dialect
from preflight.facts.scan.brackets import arguments_in
from preflight.facts.scan.functions import bare_code
from preflight.facts.scan.spots import Sighting, Spot, Text, own_texts, sightings, texts_of, walk_of

# Only plain forms are taken. A word in capitals may be a macro for anything.
_NOT_PLAIN = (
    r"\b(?:template|extern|using|typedef|namespace|else|operator|requires|_[_A-Z]\w+)\b|\f|:: | ::"
    r"|\b[A-Z][A-Z\d_]+\b(?! ?(?:\[\w*\] ?)*=)"
)
_TYPE = r"[A-Za-z_][\w:<>,*& ]*[ *&]"
_FUNCTION = rf"(?!.*\bauto\b){_TYPE}(\w+) ?\(([\w:<>,*& ]*)\)(?: noexcept)? ?\{{"
_VARIABLE = rf"(?![^<=]*,){_TYPE}(\w+) ?(?:\[\w*\] ?)*="
_CLASS = r"(?:struct|class|union|enum(?: class)?) (\w+)(?: final)?(?: ?: [\w:<>, ]+)? ?\{"
_QUALIFIERS = ("const", "volatile", "struct", "enum", "class", "union", "register")
_ENDS_A_TYPE = ("int", "long", "short", "char", "double", "signed", "unsigned", "const", "volatile")
# A macro or a condition may open a namespace, after which the scope of a name is not known.
_HIDES_A_SCOPE = r"\b[A-Z\d_]*(?:NAMESPACE|BEGIN|OPEN|_NS)[A-Z\d_]*\b|\f[^\f]*\bnamespace\b[^\f;]*\{[^\f]*\f"


class Redefinition(Spot):
    """A function, variable or class that an earlier source of its unity file defines too. It prints as its name."""

    def __init__(self, dialect: Dialect, sighting: Sighting, earlier: str) -> None:
        super().__init__(dialect, sighting)
        self._earlier = earlier

    def __str__(self) -> str:
        return self.event.text.partition("(")[0].rpartition("::")[2]

    @fact
    def defined_in(self) -> str:
        """That earlier source, relative to the project."""
        return self._earlier.removeprefix(self.dialect.context.build.source + "/")

    def may_be_changed(self, batch: list[Text]) -> bool:
        """Whether the preprocessor may give it another name or scope than its text shows."""
        walks = [walk_of(self.dialect, each.source) for each in batch]
        texts = {text.replace("\\\n", "").replace("\\\r\n", "") for walk in walks for text in texts_of(walk)}
        macros = [each for text in texts for each in re.findall(r"#\s*define\b.*", text)]
        words = set(re.findall(r"\w+", self.event.text))
        return (
            any(walk.unread or not walk.complete or any(map(walk.may_define, words)) for walk in walks)
            or any(each.count("{") != each.count("}") for each in (*macros, *map(bare_code, texts)))
            or any(re.search(r"#\s*undef\b", text) for text in texts)
            or bool(self._defined_outside(words, self.prelude))
        )


def redefinitions(dialect: Dialect) -> list[Redefinition]:
    """The first in each batch."""
    if not dialect.group.batches or dialect.language == "CUDA":
        return []
    texts = {each.path: each for each in own_texts(dialect, "unity")}
    batches = ([texts[each.text] for each in batch if each.text in texts] for batch in dialect.group.batches)
    return [found for batch in batches if (found := next(_clashes(dialect, batch), None))]


def _clashes(dialect: Dialect, batch: list[Text]) -> Iterator[Redefinition]:
    definers: dict[str, Text] = {}
    for text in batch:
        for key in dict.fromkeys(key for _, key in _definitions(dialect.language, bare_code(text.text))):
            earlier, finder = definers.setdefault(key, text), partial(_places_of, dialect.language, key)
            if earlier is not text and sightings(dialect, earlier, finder):
                found = (Redefinition(dialect, each, earlier.path) for each in sightings(dialect, text, finder)[:1])
                yield from (each for each in found if not each.may_be_changed(batch))


def _places_of(language: str, wanted: str, code: str) -> Iterator[tuple[int, str]]:
    return ((place, key) for place, key in _definitions(language, code) if key == wanted)


def _definitions(language: str, code: str) -> Iterator[tuple[int, str]]:
    """Those outside classes and functions, each with a text that tells it from what may stand beside it."""
    scopes: list[str] = []
    start = depth = brackets = 0
    for mark in re.finditer(r"[{};]", re.split(_HIDES_A_SCOPE, code, maxsplit=1)[0]):
        statement, start = code[start : mark.end()].lstrip(), mark.end()
        head = re.sub(r"[ \t\r\n]+", " ", statement)
        is_an_argument, brackets = brackets > 0, brackets + head.count("(") - head.count(")")
        if depth:
            depth += {"{": 1, "}": -1}.get(mark[0], 0)
        elif mark[0] == "}":
            del scopes[-1:]
        elif opened := re.fullmatch(r"(?:inline )?namespace ?([\w:]*) ?\{|extern ?\{", head):
            scopes.append("" if opened[1] is None else f"{opened[1]}::")
        else:
            depth = mark[0] == "{"
            if not is_an_argument and (key := _key(language, "".join(head.partition("=")[:2]))):
                yield start - len(statement), "".join(scopes) + key


def _key(language: str, head: str) -> str | None:
    if len(head) > 400 or re.search(_NOT_PLAIN, head):
        return None
    if named := re.fullmatch(_CLASS, head):
        return f"{named[1]}(type)" if language != "C" else None  # C23 lets a struct be defined again
    if named := re.fullmatch(_VARIABLE, head):
        return named[1]
    if function := re.fullmatch(_FUNCTION, head):
        parameters = arguments_in(function[2].replace("<", "(").replace(">", ")"))
        return function[1] if language == "C" else f"{function[1]}({', '.join(map(_type_of, parameters))})"
    return None


def _type_of(parameter: str) -> str:
    *before, last = re.findall(r"\w+|::|\S", parameter) or [""]
    has_a_type = any(each not in _QUALIFIERS for each in before) and before[-1] != "::"
    is_a_name = has_a_type and last.isidentifier() and last not in _ENDS_A_TYPE
    return " ".join(before if is_a_name else (*before, last))
