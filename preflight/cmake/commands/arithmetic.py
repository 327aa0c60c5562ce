"""math(EXPR): C's operators on signed 64-bit integers."""

from __future__ import annotations

import operator
from collections.abc import Callable

from preflight.cmake.commands.registry import command
from preflight.cmake.run import Run
from preflight.cmake.signals import Refused
from preflight.cmake.values import known
from preflight.errors import Unknown
from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern

_TOKEN = lazy_pattern(r"0[xX][0-9a-fA-F]+|\d+|<<|>>|\S")


def _divide(left: int, right: int) -> int:
    if not right:
        raise Refused("math() divides by zero")
    return abs(left) // abs(right) * (1 if (left < 0) == (right < 0) else -1)


_BINARY: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "|": (1, operator.or_),
    "^": (2, operator.xor),
    "&": (3, operator.and_),
    "<<": (4, lambda left, right: left << (right & 63)),
    ">>": (4, lambda left, right: left >> (right & 63)),
    "+": (5, operator.add),
    "-": (5, operator.sub),
    "*": (6, operator.mul),
    "/": (6, _divide),
    "%": (6, lambda left, right: left - _divide(left, right) * right),
}
_UNARY: dict[str, Callable[[int], int]] = {"-": operator.neg, "+": operator.pos, "~": operator.invert}


@command("math")
def math(run: Run, arguments: list[str]) -> None:
    output, expression = arguments[1], arguments[2]
    tokens = _TOKEN.findall(expression)[::-1]
    if known(expression) and (not tokens or tokens[0] in _BINARY or tokens[-1] in _BINARY.keys() - _UNARY.keys()):
        raise Refused(f'math() cannot work out "{expression}"; a variable in it may be empty')
    try:
        if not known(expression) or len(tokens) > 1000:
            raise Unknown("the expression is not known")
        value = _expression(tokens, 0)
        text = hex(value % (1 << 64)) if arguments[-1] == "HEXADECIMAL" else str(value)
    except (Unknown, IndexError, ValueError):
        text = OPAQUE
    run.set(output, OPAQUE if tokens else text)


def _expression(tokens: list[str], weakest: int) -> int:
    left = _operand(tokens)
    while tokens and tokens[-1] in _BINARY and _BINARY[tokens[-1]][0] > weakest:
        strength, apply = _BINARY[tokens.pop()]
        left = (apply(left, _expression(tokens, strength)) + (1 << 63)) % (1 << 64) - (1 << 63)
    return left


def _operand(tokens: list[str]) -> int:
    token = tokens.pop()
    if token in _UNARY:
        return _UNARY[token](_operand(tokens))
    if token != "(":
        return int(token, 16 if token[:2].lower() == "0x" else 10)
    value = _expression(tokens, 0)
    if tokens.pop() != ")":
        raise ValueError(token)
    return value
