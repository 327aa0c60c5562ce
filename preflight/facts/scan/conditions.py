"""Evaluates the condition of an `#if`. None stands for a value that is not known."""

from __future__ import annotations

import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Protocol

from preflight.patterns import lazy_pattern

_TOKEN = lazy_pattern(r"""\w+|&&|\|\||[<>=!]=|<<|>>|\S""")
_HAS_INCLUDE = lazy_pattern(r"""__has_include\s*\(\s*(<[^>]+>|"[^"]+")\s*\)""")
_NUMBER = lazy_pattern(r"(0[xX][0-9a-fA-F]{1,15}|0[0-7]{0,20}|[1-9]\d{0,17})[uUlL]*")
_LEVELS = ("||", "&&", "|", "^", "&", "== !=", "< > <= >=", "<< >>", "+ -", "* / %")
_PRECEDENCE = {symbol: level for level, symbols in enumerate(_LEVELS) for symbol in symbols.split()}
_OPERATIONS: dict[str, Callable[[int, int], int]] = {
    "|": operator.or_, "^": operator.xor, "&": operator.and_, "==": operator.eq, "!=": operator.ne,
    "<": operator.lt, ">": operator.gt, "<=": operator.le, ">=": operator.ge, "<<": operator.lshift,
    ">>": operator.rshift, "+": operator.add, "-": operator.sub, "*": operator.mul, "/": operator.floordiv,
    "%": operator.mod,
}  # fmt: skip
_MOST_EXPANSIONS = 40


class Macros(Protocol):
    def is_defined(self, name: str) -> bool | None: ...
    def body(self, name: str) -> str | None:
        """The text of a macro that is defined, if it is known and takes no arguments."""

    def has_include(self, header: str) -> bool | None: ...


class _Unreadable(Exception):
    pass


def holds(condition: str, macros: Macros, is_code: bool = False) -> bool | None:
    """In code, unlike in a directive, a name that is no macro may have any value, and an int has 32 bits."""
    if "__has_include" in condition:
        answers = {True: "1", False: "0", None: "__has_include()"}
        condition = _HAS_INCLUDE.sub(lambda found: answers[macros.has_include(found[1])], condition)
    reader = _Reader(condition, macros, is_code)
    try:
        value = reader.expression()
    except (_Unreadable, IndexError, RecursionError):
        return None
    return None if value is None or reader.tokens else value != 0


@lru_cache(maxsize=4096)
def _backwards(text: str) -> list[str]:
    return _TOKEN.findall(text)[::-1]


class _Reader:
    def __init__(self, condition: str, macros: Macros, is_code: bool) -> None:
        self._is_code = is_code
        self.tokens = list(_backwards(condition))
        self._macros = macros
        self._expansions = 0

    def _take(self, token: str) -> bool:
        if self.tokens[-1:] != [token]:
            return False
        self.tokens.pop()
        return True

    def _expect(self, token: str) -> None:
        if not self._take(token):
            raise _Unreadable

    def expression(self) -> int | None:
        value = self._binary(0)
        if not self._take("?"):
            return value
        chosen = self.expression()
        self._expect(":")
        other = self.expression()
        return None if value is None else chosen if value else other

    def _binary(self, lowest: int) -> int | None:
        left = self._operand()
        while self.tokens and _PRECEDENCE.get(self.tokens[-1], -1) >= lowest:
            symbol = self.tokens.pop()
            left = _apply(symbol, left, self._binary(_PRECEDENCE[symbol] + 1))
            left = None if self._is_code and left and left >= 1 << 31 else left
        return left

    def _operand(self) -> int | None:
        token = self.tokens.pop()
        if token == "(":
            value = self.expression()
            self._expect(")")
            return value
        if token in ("!", "+", "-", "~"):
            value = self._operand()
            return None if value is None else {"!": int(not value), "+": value, "-": -value, "~": ~int(value)}[token]
        if token == "defined":
            bracket = self._take("(")
            defined = self._macros.is_defined(self.tokens.pop())
            if bracket:
                self._expect(")")
            return defined
        if number := _NUMBER.fullmatch(token):
            digits = number[1].lower()
            return int(digits, 16 if "x" in digits else 8 if digits[0] == "0" else 10)
        if not token.isidentifier():
            raise _Unreadable
        return self._name(token)

    def _name(self, name: str) -> int | None:
        if self._take("("):
            depth = 1
            while depth:
                depth += {"(": 1, ")": -1}.get(self.tokens.pop(), 0)
            return None
        defined = self._macros.is_defined(name)
        if not defined:
            return None if defined is None or name == "true" or self._is_code else 0
        body = self._macros.body(name)
        self._expansions += 1
        if body is None or self._expansions > _MOST_EXPANSIONS:
            return None
        self.tokens += _backwards(body)
        return self._operand()


def _apply(symbol: str, left: int | None, right: int | None) -> int | None:
    if symbol == "&&":
        return 0 if left == 0 or right == 0 else None if left is None or right is None else 1
    if symbol == "||":
        return 1 if left or right else None if left is None or right is None else 0
    # A negative number may have been converted to unsigned, and nothing here tracks that.
    if left is None or right is None or not (0 <= left < 1 << 62 and 0 <= right < 1 << 62):
        return None
    if (symbol in ("/", "%") and right == 0) or (symbol == "<<" and right > 62):
        return None
    return int(_OPERATIONS[symbol](left, right))
