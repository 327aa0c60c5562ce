"""A constant member of a class that is bound to a reference. Before C++17 that needs a definition outside the class."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from preflight.facts.base import Value
from preflight.facts.link.code import Code
from preflight.facts.link.inputs import FLAGS
from preflight.facts.link.outline import plain_code
from preflight.facts.link.sketch import sketch_of
from preflight.facts.scan.brackets import closed
from preflight.model import Origin, Word
from preflight.probes import symbols

if TYPE_CHECKING:
    from preflight.facts.link.step import LinkFacts

# Both take their arguments by reference, and convert neither.
_BINDS = r"std::(?:min|max)\( ?((?:\w+::)*\w+), ?((?:\w+::)*\w+) ?\)"
_MAY_BE_ELSEWHERE = r"#\s*include[ \t]+\w|##|\b_*(?:asm|weak|alias|optimize)_*\b|if constexpr"


def member_without_storage(link: LinkFacts) -> Value | None:
    """An optimiser uses the value in its place, so only unoptimised code counts."""
    context = link.context
    if link.target.kind != "executable" or not context.shared(sketch_of, link.target):
        return None
    groups = [each for each in (*link.groups, *link.shared_groups) if each.language != "C"]
    codes = [context.shared(Code, each) for each in groups]
    users = [each for each in codes if each.mentions(r"std::m(?:in|ax)\(") and each.group.standard_year < 2017]
    if not users or any(each.standard_year >= 2017 or each.language != "CXX" for each in groups):
        return None
    for code in (each for each in users if each.is_unoptimised and each in link.usage.calls):
        calls = link.usage.calls[code]
        pairs = (each for text in calls.texts for pair in re.findall(_BINDS, text) for each in (pair, pair[::-1]))
        for constant, other in pairs:
            name = constant.rpartition("::")[2]
            if calls.is_variable(other) and (place := _declaration(code, name)) and _is_undefined(link, codes, name):
                return Value(Word(name, place))
    return None


def _declaration(code: Code, name: str) -> Origin | None:
    """Where a class at the top of a file or of a namespace has it, with its value."""
    for path in code.own_paths:
        text = code.texts.text(path) or ""
        plain = plain_code(text) if name in text else ""
        for head in re.finditer(r"(?m)^(?:class|struct) \w+[^;{}()]*\{", plain):
            body = re.sub(r"\{[^{}]*\}", "", plain[head.end() : closed(plain, head.end(), "{}") - 1])
            member = rf"(?:^|[;:])\s*static const(?:expr)? (?:(?!inline)[a-z][\w:]* )+{name} ?="
            if "{" not in body and "#" not in body and re.search(member, body):
                lines = enumerate(text.split("\n"), 1)
                return Origin("file", path, next((at for at, line in lines if re.search(rf"\b{name}\s*=", line)), None))
    return None


def _is_undefined(link: LinkFacts, codes: list[Code], name: str) -> bool:
    """Whether the name is declared just once in all the linked code, and is otherwise only used."""
    paths = {path: code for code in codes for path in code.own_paths}
    text = plain_code("\n".join(code.texts.text(path) or "" for path, code in paths.items()))
    typed = re.findall(
        rf"[\w>*&)](?<!return)(?<!case)[\s*&]+(?:\w+(?:<[^;()]*>)?::)*{name}\b|[{{,]\s*{name}\s*[=}}]", text
    )
    has_macro = any(name in word.text for code in codes for word in code.group.group.flags)
    has_macro |= re.search(rf"\b[A-Z][A-Z\d_]+\([^;()]*\b{name}\b|define.*\b{name}\b", text) is not None
    if len(typed) != 1 or has_macro or re.search(_MAY_BE_ELSEWHERE, text):
        return False
    if any(code.has_unseen_start or not code.complete for code in codes) or link.added_by_a_wrapper:
        return False
    return all(symbols.lacks(link.context.host, path, (name,)) for path in link.inputs.after(FLAGS))
