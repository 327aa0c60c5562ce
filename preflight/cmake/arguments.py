"""Turns a command's text into its arguments: macro parameters, escapes, variable references and list splitting."""

from __future__ import annotations

import re
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from preflight.cmake import lexer, limits
from preflight.cmake.history import Note
from preflight.cmake.signals import LimitReached, Refused
from preflight.cmake.syntax import Call
from preflight.cmake.values import concatenate, known, split
from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern

if TYPE_CHECKING:
    from preflight.cmake.run import Run

_NO_UNCERTAIN_ARGUMENT = 1 << 30

_SYNTAX = lazy_pattern(r"\$(ENV|CACHE|)\{|\\.?|\}", re.DOTALL)
_PARAMETER = lazy_pattern(r"\$\{([^${}]+)\}")
_ESCAPES = {"t": "\t", "n": "\n", "r": "\r", ";": "\\;", "\n": ""}


class MacroArguments(NamedTuple):
    """A macro's parameters are no variables: they are replaced in the text of its commands."""

    values: dict[str, str]
    note: Note


class Reference(NamedTuple):
    space: str  # "", ENV or CACHE
    name: str | tuple[Part, ...]


Part = str | Reference


class Argument:
    """`fixed` is its expansion if it reads no variable, and `variable` the name if it is one plain reference."""

    __slots__ = ("fault", "fixed", "names", "parts", "quoted", "source", "variable")

    def __init__(self, kind: int, source: str) -> None:
        self.quoted, self.source = kind != lexer.UNQUOTED, source
        has_syntax = kind != lexer.BRACKET and ("$" in source or "\\" in source)
        self.parts, self.fault = _parse(source) if has_syntax else ((source,), None)
        whole = self.parts[0] if len(self.parts) == 1 and not self.fault else None
        self.fixed: list[str] | None = None
        self.variable: str | None = None
        self.names: frozenset[str] = frozenset()  # what a macro may replace
        if isinstance(whole, str) and known(source):
            self.fixed = [whole] if self.quoted else split(whole)
            return
        if isinstance(whole, Reference) and not whole.space and isinstance(whole.name, str):
            self.variable = whole.name
        self.names = frozenset(_PARAMETER.findall(source))


_compile = lru_cache(maxsize=20_000)(Argument)


def expand(run: Run, call: Call, quoted: list[bool] | None = None) -> list[str]:
    """Makes `call` the current command, and gives the arguments that it receives.

    Uncertain neighbours from one reference stay one argument.
    """
    run.site, run.reads, run.first_uncertain = call, [], _NO_UNCERTAIN_ARGUMENT
    run.steps += 1
    if run.steps > limits.STEPS:
        run.spend(0)
    compiled: list[Argument] | None = call.compiled
    if compiled is None:
        compiled = call.compiled = [_compile(kind, text) for kind, text in lexer.arguments(call.text)]
    result: list[str] = []
    macros = run.macros
    for argument in compiled:
        if macros and argument.names:
            argument = _substitute(run, argument, macros)
        if argument.fixed is not None:
            result += argument.fixed
        else:
            if argument.fault and run.policy(53):
                raise Refused(argument.fault)
            value = run.get(argument.variable) or "" if argument.variable else _evaluate(run, argument.parts)
            if argument.quoted:
                result.append(value)
            elif value.isascii() or known(value):
                result += split(value)
            else:
                _add_uncertain(run, result, value)
        if quoted is not None:
            quoted += [argument.quoted] * (len(result) - len(quoted))
    return result


def _add_uncertain(run: Run, result: list[str], value: str) -> None:
    joining = False
    for item in split(value):
        if joining and not known(item):
            result[-1] += ";" + item
            continue
        joining = not known(item)
        if joining:
            run.first_uncertain = min(run.first_uncertain, len(result))
        result.append(item)


def _evaluate(run: Run, parts: tuple[Part, ...]) -> str:
    texts = []
    for part in parts:
        if isinstance(part, str):
            texts.append(part)
            continue
        space, name = part
        if not isinstance(name, str):
            name = _evaluate(run, name)
        if not space:
            texts.append(run.get(name) or "")
        else:
            texts.append((run.getenv(name) if space == "ENV" else run.get_cached(name)) or "")
    return texts[0] if len(texts) == 1 else concatenate(texts)


def _substitute(run: Run, argument: Argument, macros: tuple[MacroArguments, ...]) -> Argument:
    for values, note in macros:
        if argument.names.isdisjoint(values):
            continue
        run.reads.append(note)
        if argument.variable and argument.variable in values:
            text = values[argument.variable]
        else:
            pieces = _PARAMETER.split(argument.source)
            pieces[1::2] = [values.get(name, f"${{{name}}}") for name in pieces[1::2]]
            text = concatenate(pieces)
        argument = _compile(lexer.QUOTED if argument.quoted else lexer.UNQUOTED, text)
    return argument


def _parse(text: str) -> tuple[tuple[Part, ...], str | None]:
    levels: list[tuple[str, list[Part]]] = [("", [])]
    fault = None

    def add(literal: str) -> None:
        parts = levels[-1][1]
        if parts and isinstance(parts[-1], str):
            parts[-1] += literal
        elif literal:
            parts.append(literal)

    position = 0
    for found in _SYNTAX.finditer(text):
        add(text[position : found.start()])
        position, token = found.end(), found[0]
        if token[0] == "$":
            levels.append((found[1], []))
            if len(levels) > limits.DEPTH:
                raise LimitReached(f"variable references are nested more than {limits.DEPTH} deep")
        elif token[0] == "\\":
            letter = token[1:] or "\\"
            if letter.isascii() and letter.isalnum() and letter not in _ESCAPES:
                fault = f'"{text}" holds the invalid escape \\{letter}'
            add(_ESCAPES.get(letter, letter))
        elif len(levels) > 1:
            space, name = levels.pop()
            levels[-1][1].append(Reference(space, name[0] if len(name) == 1 and type(name[0]) is str else tuple(name)))
        else:
            add(token)
    add(text[position:])
    if len(levels) > 1:
        return (OPAQUE,), f'a variable reference in "{text}" is never closed'
    return tuple(levels[0][1]) or ("",), fault


def keywords(arguments: list[str], names: frozenset[str] | tuple[str, ...]) -> dict[str, list[str]]:
    """Groups arguments under the keyword that precedes them. Those before any keyword come under ""."""
    current: list[str] = []
    groups = {"": current}
    for argument in arguments:
        if argument in names:
            current = groups.setdefault(argument, [])
        else:
            current.append(argument)
    return groups


def first(groups: dict[str, list[str]], name: str, default: str = "") -> str:
    return groups[name][0] if groups.get(name) else default
