"""Sources that compile each by itself, and define the same name once a unity build joins them."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import partial

from preflight.facts.base import fact
from preflight.facts.dialect import Dialect
from preflight.facts.scan.functions import bare_code
from preflight.facts.scan.spots import Sighting, Spot, Text, own_texts, sightings, texts_of, walk_of

_TYPE = r"(?!(?:template|extern|using|typedef|namespace|else)\b)[\w:<>,*& ]+[ *&]"
_FUNCTION = rf"{_TYPE}(\w+) ?\(([\w:<>,*& ]*)\)(?: noexcept)? ?\{{"
_VARIABLE = rf"{_TYPE}(\w+) ?(?:\[\w*\] ?)*=.*"
_CLASS = r"(?:struct|class|union|enum(?: class)?) (\w+)(?: final)?(?: ?: [\w:<>, ]+)? ?\{"
_NAMED_PARAMETER = (
    r"(?!(?:const |volatile |struct |enum |class |union )+\w+$)(.*[ *&])"
    r"(?!(?:int|long|short|char|double|const|volatile|(?:un)?signed)$)\w+"
)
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
            earlier = definers.setdefault(key, text)
            finder = partial(_places_of, dialect.language, key)
            both = [sightings(dialect, each, finder)[:1] for each in (earlier, text)] if earlier is not text else [[]]
            if all(both) and not _may_be_renamed(dialect, batch, key):
                yield Redefinition(dialect, both[1][0], earlier.path)


def _may_be_renamed(dialect: Dialect, batch: list[Text], key: str) -> bool:
    """Only the project's files can give a macro one meaning in one source and another in the next."""
    walks = [walk_of(dialect, each.source) for each in batch]
    code = "\n".join(text for walk in walks for text in texts_of(walk))
    words = "|".join(re.findall(r"\w+", key))
    is_a_macro = re.search(rf"#\s*(?:define|undef)\s+(?:{words})\b|#\s*define\b.*\bnamespace\b", code)
    return bool(is_a_macro) or any(walk.unread or not walk.complete for walk in walks)


def _places_of(language: str, wanted: str, code: str) -> Iterator[tuple[int, str]]:
    return ((place, key) for place, key in _definitions(language, code) if key == wanted)


def _definitions(language: str, code: str) -> Iterator[tuple[int, str]]:
    """Those outside classes and functions, each with a text that tells it from what may stand beside it."""
    scopes: list[str] = []
    start = depth = 0
    for mark in re.finditer(r"[{};]", re.split(_HIDES_A_SCOPE, code, maxsplit=1)[0]):
        statement = code[start : mark.end()].lstrip()
        head, start = " ".join(statement.split()), mark.end()
        if depth:
            depth += {"{": 1, "}": -1}.get(mark[0], 0)
        elif mark[0] == "}":
            del scopes[-1:]
        elif opened := re.fullmatch(r"(?:inline )?namespace ?([\w:]*) ?\{|extern ?\{", head):
            scopes.append("" if opened[1] is None else f"{opened[1]}::")
        else:
            depth = mark[0] == "{"
            if "\f" not in statement and len(head) < 400 and (key := _key(language, head)):
                yield start - len(statement), "".join(scopes) + key


def _key(language: str, head: str) -> str | None:
    if named := re.fullmatch(_CLASS, head):
        return f"{named[1]}(type)" if language != "C" else None  # C23 lets a struct be defined again
    if named := re.fullmatch(_VARIABLE, head):
        return named[1] if named[1] != "operator" and "," not in re.sub("<.*>", "", head.partition("=")[0]) else None
    function = re.fullmatch(_FUNCTION, head)
    if not function or re.search(r"\b(?:auto|operator|extern|requires)\b", head):
        return None
    types = (re.sub(rf"^{_NAMED_PARAMETER}$", r"\1", each.strip()) for each in function[2].split(","))
    return function[1] if language == "C" else f"{function[1]}({' '.join(re.findall(r'[^ ]+', ','.join(types)))})"
