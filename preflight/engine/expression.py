"""Expressions and templates: Python's syntax, turned into closures. Nothing is ever passed to `eval`."""

from __future__ import annotations

import ast
import warnings
from collections.abc import Callable
from functools import cache, cached_property, partial
from typing import Any

from preflight.engine import values
from preflight.engine.documents import Text
from preflight.engine.scope import Read, Scope
from preflight.errors import Unknown
from preflight.patterns import lazy_pattern

LENGTH_LIMIT = 4000

Evaluate = Callable[[Scope], Any]

_TEMPLATE_PART = lazy_pattern(r"""(\{\{|\}\})|\{((?:[^{}'"]|'[^']*'|"[^"]*")*)\}|([^{}]+)|[{}]""")
_FIRST_NAME = lazy_pattern(r"\A(?:not |[\s(])*(\w+)")

_compiled: dict[str, Evaluate] = {}  # many rules say the same


class Expression:
    """It is parsed on first use, since most of a rule is never needed."""

    def __init__(self, source: Text) -> None:
        self.source = source

    @cached_property
    def tree(self) -> ast.expr:
        if len(self.source) > LENGTH_LIMIT:
            self.source.fail(f"an expression may have {LENGTH_LIMIT} characters at most")
        try:
            with warnings.catch_warnings():
                warnings.simplefilter("ignore")  # "\." in a regular expression means what it seems to
                return ast.parse(f"({self.source}\n)", mode="eval").body
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            self.source.fail(f"`{self.source}` is not an expression: {getattr(error, 'msg', 'it is too complex')}")

    @cached_property
    def first_name(self) -> str:
        """The name that it starts with, found without parsing it."""
        return "".join(_FIRST_NAME.findall(self.source))

    @cached_property
    def _evaluate(self) -> Evaluate:
        if self.source not in _compiled:
            _compiled[self.source] = _compile(self.tree)
        return _compiled[self.source]

    def __call__(self, scope: Scope) -> Any:
        return self._evaluate(scope)

    def holds(self, scope: Scope) -> bool:
        return values.truth(self._evaluate(scope))


class Template:
    def __init__(self, source: Text) -> None:
        self.source = source

    @cached_property
    def parts(self) -> list[str | Expression]:
        parts: list[str | Expression] = []
        for found in _TEMPLATE_PART.finditer(self.source.strip()):
            brace, expression, literal = found.groups()
            if expression is not None:
                parts.append(Expression(Text(expression).at(self.source.file, self.source.line)))
            elif brace or literal:
                parts.append(literal or brace[0])
            else:
                self.source.fail(f"a lone {found[0]} in a text; write {found[0] * 2} for a brace")
        return parts

    def fill(self, scope: Scope, gap: str | None = None) -> str:
        """Where a value is unknown or None, this gives `gap` in its place, or without one raises Unknown."""
        texts = []
        for part in self.parts:
            try:
                value = part if isinstance(part, str) else part(scope)
                if value is None:
                    raise Unknown(f"a value in `{self.source}` is absent")
            except Unknown:
                if gap is None:
                    raise
                value = gap
            texts.append(_made(scope, values.show(value)))
        return "".join(texts)


def _compile(node: ast.expr) -> Evaluate:
    """Expects a tree that typecheck.py accepts."""
    match node:
        case ast.Constant(value=constant):
            return lambda scope: constant
        case ast.Name(id=name):
            return lambda scope: scope.look_up(name)
        case ast.Attribute():
            return _fact(node, node, None)
        case ast.Call(func=ast.Attribute() as function, args=arguments):
            return _fact(node, function, [_compile(argument) for argument in arguments])
        case ast.Call(func=ast.Name(id=name), args=arguments):
            return _function(name, arguments)
        case ast.BoolOp(op=operator, values=operands):
            return _either(_lazily(operands), isinstance(operator, ast.Or))
        case ast.UnaryOp(op=ast.Not(), operand=operand):
            negated = _compile(operand)
            return lambda scope: not values.truth(negated(scope))
        case ast.UnaryOp(op=ast.USub(), operand=operand):
            return _compile(ast.BinOp(ast.Constant(0), ast.Sub(), operand))
        case ast.BinOp(op=ast.Add() | ast.Sub() as operator):
            left, right = _compile(node.left), _compile(node.right)
            combine = values.add if isinstance(operator, ast.Add) else values.subtract
            return lambda scope: _made(scope, combine(left(scope), right(scope)))
        case ast.Compare():
            sides = [_compile(side) for side in (node.left, *node.comparators)]
            pairs = [_comparison(*each) for each in zip(node.ops, sides, sides[1:], strict=False)]
            return pairs[0] if len(pairs) == 1 else _either(pairs, False)
        case ast.IfExp():
            test, body, otherwise = _compile(node.test), _compile(node.body), _compile(node.orelse)
            return lambda scope: body(scope) if values.truth(test(scope)) else otherwise(scope)
        case ast.List(elts=elements) | ast.Tuple(elts=elements):
            members = [_compile(element) for element in elements]
            return lambda scope: [member(scope) for member in members]
        case ast.ListComp() | ast.GeneratorExp():
            generate = _stream(node)
            return lambda scope: values.collect(generate(scope))
        case ast.Subscript():
            whole, index = _compile(node.value), ast.literal_eval(node.slice)
            return lambda scope: values.member_at(whole(scope), index)
    raise ValueError(f"`{ast.unparse(node)}` is not part of the rule language")


def _lazily(nodes: list[ast.expr]) -> list[Evaluate]:
    """Each is compiled when it is first reached, since most conditions end at their first operand."""

    def first_time(index: int, scope: Scope) -> Any:
        compiled[index] = _compile(nodes[index])
        return compiled[index](scope)

    compiled: list[Evaluate] = [partial(first_time, index) for index in range(len(nodes))]
    return compiled


def _made(scope: Scope, value: Any) -> Any:
    if isinstance(value, str | list):
        scope.budget.spend(len(value))
    return value


def _fact(node: ast.expr, access: ast.Attribute, arguments: list[Evaluate] | None) -> Evaluate:
    find_owner, name = _compile(access.value), access.attr

    def read(scope: Scope) -> Any:
        owner = find_owner(scope)
        if owner is None:
            return None
        value = getattr(owner, name)
        if arguments is not None:
            given = [argument(scope) for argument in arguments]
            absent = any(each is None for each in given) and not _takes_none(getattr(value, "__func__", value))
            value = None if absent else value(*given)
        if scope.reads is not None:
            if scope.reads and scope.reads[-1].node is access.value:
                scope.reads.pop()  # a.b.c is one piece of evidence, not two
            scope.reads.append(Read(node, owner, value))
        return value

    return read


@cache
def _takes_none(function: Callable[..., Any]) -> bool:
    return any("None" in str(hint) for name, hint in function.__annotations__.items() if name != "return")


def _either(operands: list[Evaluate], decisive: bool) -> Evaluate:
    """`or` if `decisive` is True, else `and`. As in Python, the value is that of the operand that decides."""

    def evaluate(scope: Scope) -> Any:
        doubt = None
        for operand in operands:
            try:
                value = operand(scope)
                if values.truth(value) is decisive:
                    return value
            except Unknown as unknown:
                doubt = doubt or unknown
        if doubt:
            raise doubt
        return value

    return evaluate


def _comparison(operator: ast.cmpop, left: Evaluate, right: Evaluate) -> Evaluate:
    compare = values.COMPARISONS[type(operator)]
    return lambda scope: compare(left(scope), _made(scope, right(scope)))


def _function(name: str, nodes: list[ast.expr]) -> Evaluate:
    if name in ("any", "all", "first"):
        members = _stream(nodes[0], decisive={"any": True, "all": False}.get(name))
        if name == "first":
            return lambda scope: values.first(members(scope))
        wanted = name == "any"
        return lambda scope: values.finds(members(scope), wanted) is wanted
    arguments = [_compile(node) for node in nodes]
    if name in values.PLAIN_FUNCTIONS:
        function = values.PLAIN_FUNCTIONS[name]
        return lambda scope: _made(scope, function(*[argument(scope) for argument in arguments]))
    return lambda scope: _join(scope, arguments[0](scope), arguments[1](scope))


def _join(scope: Scope, members: list[Any] | None, separator: str | None) -> str | None:
    if members is None or separator is None:
        return None
    scope.budget.spend(len(members) * len(separator))
    return separator.join([_made(scope, values.show(member)) for member in members])


def _stream(node: ast.expr, decisive: bool | None = None) -> Callable[[Scope], values.Stream]:
    """The members of a list or comprehension, one at a time.

    What was read about a member is evidence only if the member is kept, and has the truth `decisive` if that is given.
    """
    if not isinstance(node, ast.ListComp | ast.GeneratorExp):
        whole = _compile(node)
        return lambda scope: values.stream(_made(scope, whole(scope)))
    element, cost = _compile(node.elt), sum(1 for _ in ast.walk(node))
    loops = [
        (ast.unparse(loop.target), _compile(loop.iter), loop.ifs and _either([*map(_compile, loop.ifs)], False))
        for loop in node.generators
    ]

    def generate(scope: Scope, depth: int) -> values.Stream:
        name, source, condition = loops[depth]
        members = source(scope)
        inner, reads = scope.local(), scope.reads
        for member in values.stream(members):
            if isinstance(member, Unknown):
                yield member
                continue
            scope.budget.spend(cost)
            inner.names[name] = member
            mark, telling = len(reads or ()), False
            try:
                for value in produce(inner, depth, condition):
                    telling = telling or (not isinstance(value, Unknown) and decisive in (None, bool(value)))
                    yield value
            except Unknown as unknown:
                yield unknown
            if reads and not telling:
                del reads[mark:]

    def produce(scope: Scope, depth: int, condition: Any) -> Any:
        try:
            if condition and not values.truth(condition(scope)):
                return ()
        except Unknown:
            # It does not matter whether a member is there, if it could not decide the result.
            if decisive is None or depth + 1 < len(loops) or values.truth(element(scope)) is decisive:
                raise
            return ()
        return generate(scope, depth + 1) if depth + 1 < len(loops) else (element(scope),)

    return lambda scope: generate(scope, 0)
