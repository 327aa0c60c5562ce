"""Takes the code that a compiler drops out of a function's body. A call in it leaves no trace in the object."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence, Set
from itertools import islice

from preflight.facts.link.outline import END_IF, IF, Outline
from preflight.facts.scan.conditions import holds
from preflight.facts.scan.setup import Setup

_UNEVALUATED = ("sizeof", "decltype", "typeof", "__typeof__", "noexcept", "static_assert", "_Static_assert")
_LOOKS_CONSTANT = r"[A-Z_][A-Z\d_]*|k[A-Z]\w*|true|false|sizeof|int|long|void|char|size_t|float|double"
_DEEPEST = 40
_MOST_TRIED = 100  # lambdas, and returns, of one function


class Pruner:
    """With `sure` it keeps only what is certainly compiled in, and without it all that may be."""

    def __init__(self, setup: Setup, outlines: Sequence[Outline], sure: bool, foldable: Set[str]) -> None:
        self._setup = setup
        self._sure = sure
        self._constants: dict[str, set[str]] = {name: set() for name in foldable}
        drops: dict[str, set[bool]] = {}
        for each in outlines:
            for name, values in each.constants.items():
                self._constants.setdefault(name, set()).update(values)
            for name, values_dropped in each.drops_arguments.items():
                drops.setdefault(name, set()).update(values_dropped)
        self._drops: Mapping[str, set[bool]] = drops | {name: {True} for name in _UNEVALUATED}
        self._droppers = {name for name, values in self._drops.items() if True in values}

    def is_defined(self, name: str) -> bool | None:
        return True if self.body(name) else None

    def body(self, name: str) -> str | None:
        if given := self._setup.macros.given(name):
            return given.body
        values = self._constants.get(name, ())
        return next(iter(values)) if len(values) == 1 else {"true": "1", "false": "0"}.get(name)

    def has_include(self, header: str) -> bool | None:
        return None

    def kept(self, code: str, depth: int = 0) -> str:
        if self._sure and IF in code:
            code = f"{code.partition(IF)[0]};{code.rpartition(END_IF)[2] if END_IF in code else ''}"
        if self._sure and depth == 0:
            code = _without_the_unreached(code)
        if not self._may_matter(code):
            return code
        if depth > _DEEPEST:
            return "" if self._sure else code
        parts, at = [], 0
        opening = re.compile(r"\b(\w+)(\s+constexpr)?\s*\(|(?:[(,;{]|[^=!<>]=|\breturn)\s*(!?\w+)\s*(?:\?|&&|\|\|)")
        while found := opening.search(code, at):
            end = found.end()
            if found[3] and self._sure and self.may_be_constant(found[3]):
                parts.append(code[at : found.start(3)])
                end = _statement_end(code, end)
            elif found[1] in ("if", "while"):
                text, end = self._branches(code, found, depth)
                parts += (code[at : found.start()], text)
            elif found[1] == "switch" and self._sure and self.may_be_constant(code[end : _closed(code, end, "()")]):
                parts.append(code[at : found.start()])
                end = _statement_end(code, _closed(code, end, "()"))
            elif found[1] and self._drops_arguments(found[1]):
                parts.append(f"{code[at:end]})")
                end = _closed(code, end, "()")
            else:
                parts.append(code[at:end])
            at = end
        return "".join((*parts, code[at:]))

    def _may_matter(self, code: str) -> bool:
        return any(
            mark in code for mark in ("if", "while", "switch", "assert", "?", "&&", "||")
        ) or not self._droppers.isdisjoint(re.findall(r"\b(\w+)\s*\(", code))

    def _drops_arguments(self, name: str) -> bool:
        if name == "assert":
            given = self._setup.macros.given("NDEBUG")
            unsure = "NDEBUG" in self._constants or (given is not None and given.defined is None)
            return self._sure if unsure else bool(given and given.defined)
        drops = self._drops.get(name)
        return drops is not None and (any if self._sure else all)(drops)

    def may_be_constant(self, operand: str) -> bool:
        operand = re.sub(r"\b(\w+)\s*\([^()]*\)", lambda call: "" if call[1] in self._droppers else call[0], operand)
        names = re.findall(r"(?<![\w.])[A-Za-z_]\w*\b(?!::)", operand)
        return bool(re.search(r"::value\b|_v\s*<", operand)) or all(
            name in self._constants or re.fullmatch(_LOOKS_CONSTANT, name) for name in names
        )

    def _branches(self, code: str, opening: re.Match[str], depth: int) -> tuple[str, int]:
        """What is left of an `if` or a `while` whose condition may be a constant, and where to go on."""
        start = _closed(code, opening.end(), "()")
        condition = code[opening.end() : start - 1]
        operands = re.split(r"&&|\|\|", condition)
        if not opening[2] and not any(map(self.may_be_constant, operands)):
            return "if(", opening.end()
        end = _statement_end(code, start)
        then, otherwise = code[start:end], ""
        if other := re.compile(r"\s*else\b").match(code, end):
            end = _statement_end(code, other.end())
            otherwise = code[other.end() : end]
        value = holds(condition, self)
        taken = f"{then};{otherwise}" if value is None else then if value else otherwise
        if self._sure and opening[1] == "if" and re.search(r"\b(?:return|throw|goto|exit|abort)\b", taken):
            end = len(code)
        rest = "" if value is None and self._sure else self.kept(taken, depth + 1)
        return f"({operands[0] if self._sure or value is not None else condition});{rest};", end


def _without_the_unreached(body: str) -> str:
    """Without the lambdas that nothing calls or is given, and without what follows the function's own `return`."""
    for named in reversed(list(islice(re.finditer(r"\bauto\s+(\w+)\s*=\s*\[[^{;]{0,400}\{", body), _MOST_TRIED))):
        end = _closed(body, named.end(), "{}")
        if all(re.findall(rf"(\(\s*void\s*\)\s*)?\b{named[1]}\b", body[end:])):  # each use is a cast to void
            body = body[: named.start()] + body[end:]
    for leaving in islice(re.finditer(r"(?:^|[;}])\s*return\b", body), _MOST_TRIED):
        before, end = body[: leaving.end()], _statement_end(body, leaving.end())
        if before.count("{") == before.count("}") and "goto" not in before:
            return body[:end]
    return body


def _closed(code: str, start: int, pair: str) -> int:
    """The place after the bracket that closes the one before `start`."""
    depth = 1
    for bracket in re.compile(f"[{pair}]").finditer(code, start):
        depth += 1 if bracket[0] == pair[0] else -1
        if not depth:
            return bracket.end()
    return len(code)


def _statement_end(code: str, start: int) -> int:
    chained = re.compile(r"\s*if\b").match(code, start)
    while mark := re.compile(r"[;{(]").search(code, start):
        start = mark.end() if mark[0] == ";" else _closed(code, mark.end(), "{}" if mark[0] == "{" else "()")
        if mark[0] != "(" and not (chained and re.compile(r"\s*else\b").match(code, start)):
            return start
    return len(code)
