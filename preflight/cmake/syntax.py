"""A CMake file as a tree. cmakeast builds it, from our tokens: its own tokenizer misreads real files."""

from __future__ import annotations

from itertools import islice
from typing import Any, NamedTuple

from cmakeast import ast

from preflight.cmake import lexer, limits
from preflight.cmake.signals import BadSyntax, LimitReached
from preflight.model import Origin

_OPENERS = ("if", "foreach", "while", "function", "macro", "block")
_CLOSERS = {f"end{name}": name for name in _OPENERS}
_CONTROL = frozenset((*_OPENERS, *_CLOSERS, "elseif", "else"))
_AS_KNOWN_TO_CMAKEAST = {"block": "while", "endblock": "endwhile"}
_PARENTHESES = (ast.Token(ast.TokenType.LeftParen, "(", 0, 0), ast.Token(ast.TokenType.RightParen, ")", 0, 0))


class Call:
    """One command. Its arguments are split when it first runs, since much of a project never does."""

    __slots__ = ("compiled", "end_line", "file", "line", "name", "text")

    def __init__(self, name: str, text: str, file: str, line: int, end_line: int) -> None:
        self.name, self.text, self.file, self.line, self.end_line = name.lower(), text, file, line, end_line
        self.compiled: Any = None

    @property
    def origin(self) -> Origin:
        return Origin("file", self.file, self.line, end_line=self.end_line)


class Block(NamedTuple):
    """A loop, a definition, a `block()`, or one arm of an `if`."""

    header: Call
    body: list[Statement]


class Choice(NamedTuple):
    arms: list[Block]


Statement = Call | Block | Choice


def parse(text: str, file: str) -> list[Statement]:
    commands = islice(lexer.commands(text), limits.FILE_COMMANDS + 1)
    calls = [Call(name, inside, file, line, end) for name, inside, line, end in commands]
    if len(calls) > limits.FILE_COMMANDS:
        raise LimitReached(f"{file} has more than {limits.FILE_COMMANDS:,} commands")
    _check_nesting(calls)
    tokens: list[Any] = []
    for index, call in enumerate(calls):
        name = _AS_KNOWN_TO_CMAKEAST.get(call.name, call.name) if call.name in _CONTROL else "call"
        tokens += (ast.Token(ast.TokenType.Word, name, call.line, index), *_PARENTHESES)
    return _convert(ast.parse(text, tokens=tokens).statements, calls)


def _check_nesting(calls: list[Call]) -> None:
    opened: list[Call] = []
    for call in calls:
        if call.name not in _CONTROL:
            continue
        inside = opened[-1].name if opened else ""
        if call.name in _OPENERS:
            opened.append(call)
        elif call.name in ("elseif", "else") and inside in ("if", "elseif"):
            opened[-1] = call
        elif _CLOSERS.get(call.name) == ("if" if inside.startswith("else") else inside):
            opened.pop()
        else:
            raise BadSyntax(f"{call.name}() has nothing to continue or close", call.line)
        if len(opened) > limits.DEPTH:
            raise LimitReached(f"the blocks around {call.file}:{call.line} are nested more than {limits.DEPTH} deep")
    if opened:
        raise BadSyntax(f"{opened[-1].name}() is never closed", opened[-1].line)


def _convert(nodes: list[Any], calls: list[Call]) -> list[Statement]:
    def block(node: Any) -> Block:
        return Block(calls[node.header.col], _convert(node.body, calls))

    statements: list[Statement] = []
    for node in nodes:
        if isinstance(node, ast.FunctionCall):
            statements.append(calls[node.col])
        elif isinstance(node, ast.IfBlock):
            arms = (node.if_statement, *node.elseif_statements, node.else_statement)
            statements.append(Choice([block(arm) for arm in arms if arm]))
        else:
            statements.append(block(node))
    return statements
