"""Checks a rule when it is loaded, since a misspelt rule would otherwise never fire, and never say so.

This is also the allowlist: syntax that has no case here is refused.
"""

from __future__ import annotations

import ast
import keyword
import re
from collections.abc import Iterable, Mapping
from typing import Any, NoReturn

from preflight.engine import symptoms, vocabulary
from preflight.engine.documents import DEPTH_LIMIT, Text, suggestion
from preflight.engine.expression import Expression, Template
from preflight.engine.rule import Rule
from preflight.engine.vocabulary import ANY, BOOLEAN, NUMBER, TEXT, VERSION, Member, Type
from preflight.version import Version

Names = Mapping[str, Type]

LIST = Type(list, ANY)
FUNCTIONS: dict[str, tuple[list[tuple[Type, ...]], Type]] = {
    "any": ([(LIST,)], BOOLEAN),
    "all": ([(LIST,)], BOOLEAN),
    "first": ([(LIST,)], ANY),
    "len": ([(LIST, TEXT)], NUMBER),
    "matches": ([(TEXT,), (TEXT,)], BOOLEAN),
    "startswith": ([(TEXT,), (TEXT, Type(list, TEXT))], BOOLEAN),
    "endswith": ([(TEXT,), (TEXT, Type(list, TEXT))], BOOLEAN),
    "lower": ([(TEXT,)], TEXT),
    "basename": ([(TEXT,)], TEXT),
    "dirname": ([(TEXT,)], TEXT),
    "join": ([(LIST,), (TEXT,)], TEXT),
    "split": ([(TEXT,), (TEXT,)], Type(list, TEXT)),
    "nearest": ([(TEXT,), (Type(list, TEXT),)], TEXT),
    "quote": ([(ANY,)], TEXT),
}


def check(rule: Rule) -> dict[str, Type]:
    """Raises InputError for the first fault. Returns the type of each name that the rule can use."""
    names = vocabulary.roots()
    _declare_loops(names, rule.each)
    for name, value in rule.let.items():
        _declare(names, name, type_of(value, names))
    _check_place("at", rule.at, names)
    expressions = [rule.when, *rule.once_per]
    templates: list[Template | None] = []
    for verdict in rule.verdicts:
        expressions += [verdict.when, *(fix.when for fix in verdict.fixes)]
        templates += [verdict.message, verdict.detail, *(fix.text for fix in verdict.fixes)]
    _check_all(expressions, templates, names)
    for candidate in rule.remedies:
        own = dict(names)
        _declare_loops(own, candidate.each)
        for subject in candidate.subjects.values():
            _check_place("a remedy's replace or remove", subject, own)
        _check_all([candidate.when], candidate.templates, own)
    for symptom in rule.about.symptoms:
        symptoms.check(symptom)
    return names


def _declare_loops(names: dict[str, Type], loops: Mapping[Text, Expression]) -> None:
    for name, source in loops.items():
        whole = type_of(source, names)
        if not _fits(whole, LIST):
            source.source.fail(f"each needs a list, and `{source.source}` is {whole}")
        _declare(names, name, whole.member or ANY)


def _check_place(key: str, expression: Expression | None, names: Names) -> None:
    if expression and not (place := type_of(expression, names)).is_object and place.kind is not Any:
        expression.source.fail(f"{key} needs an object that has an origin, and `{expression.source}` is {place}")


def _check_all(expressions: Iterable[Expression | None], templates: Iterable[Template | None], names: Names) -> None:
    parts = (part for each in templates if each for part in each.parts if isinstance(part, Expression))
    for expression in filter(None, (*expressions, *parts)):
        type_of(expression, names)


def type_of(expression: Expression, names: Names) -> Type:
    level: list[ast.AST] = [expression.tree]
    for _ in range(DEPTH_LIMIT):
        level = [child for node in level for child in ast.iter_child_nodes(node)]
    if level:
        expression.source.fail("the expression is nested too deeply")
    return _Checker(expression.source).type_of(expression.tree, names)


def _declare(names: dict[str, Type], name: Text, kind: Type) -> None:
    if not name.isidentifier() or keyword.iskeyword(name):
        name.fail(f"{name} cannot be a name in an expression")
    if name in names:
        name.fail(f"the name {name} is already in use")
    names[name] = kind


def _check_pattern(pattern: str, source: Text) -> None:
    try:
        re.compile(pattern)
    except (re.error, OverflowError, RecursionError) as error:
        source.fail(f"{pattern} is not a regular expression: {error}")


def _fits(given: Type, wanted: Type) -> bool:
    if Any in (given.kind, wanted.kind):
        return True
    if given.member and wanted.member:
        return _fits(given.member, wanted.member)
    return issubclass(given.kind, wanted.kind) if given.is_object else given.kind is wanted.kind


def _common(options: list[Type]) -> Type:
    """The type of a value that is one of these."""
    known = [option for option in options if option.kind is not Any]
    widest = next((wide for wide in known if all(_fits(option, wide) for option in known)), ANY)
    return Type(list, _common([each.member or ANY for each in known])) if widest.member else Type(widest.kind)


def _alternatives(node: ast.expr) -> list[ast.expr]:
    match node:
        case ast.BoolOp(op=ast.Or(), values=operands):
            return operands
        case ast.IfExp(body=body, orelse=otherwise):
            return [body, otherwise]
        case ast.Call(func=ast.Name(id="first"), args=[ast.List(elts=items) | ast.Tuple(elts=items)]):
            return items
    return []


class _Checker:
    def __init__(self, source: Text) -> None:
        self._source = source

    def _fail(self, node: ast.AST, cause: str) -> NoReturn:
        self._source.fail(f"`{ast.unparse(node)}`: {cause}")

    def type_of(self, node: ast.expr, names: Names) -> Type:
        match node:
            case ast.Constant(value=None):
                return ANY
            case ast.Constant(value=bool() | int() | str()):
                return Type(type(node.value))
            case ast.Constant(value=float()):
                self._fail(node, "write a version in quotes")
            case ast.Name(id=name):
                if name not in names:
                    self._source.fail(f"unknown name {name}{suggestion(name, [*names, 'True', 'False', 'None'])}")
                return names[name]
            case ast.Attribute():
                member = self._member(node, names)
                if member.parameters is not None:
                    self._fail(node, f"this fact is a function of ({', '.join(member.parameters)})")
                return member.type
            case ast.Call(func=ast.Attribute() as function, keywords=[]):
                member = self._member(function, names)
                if member.parameters is None:
                    self._fail(node, "this fact is not a function")
                self._arguments(node, [(each,) for each in member.parameters.values()], member.required, names)
                return member.type
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return self._function(node, name, names)
            case ast.BoolOp(op=operator, values=operands):
                kinds = [self.type_of(operand, names) for operand in operands]
                return _common(kinds) if isinstance(operator, ast.Or) else _common([*kinds, BOOLEAN])
            case ast.UnaryOp(op=ast.Not(), operand=operand):
                self.type_of(operand, names)
                return BOOLEAN
            case ast.UnaryOp(op=ast.USub(), operand=operand):
                return self._expect(operand, (NUMBER,), names)
            case ast.BinOp(op=ast.Add() | ast.Sub() as operator):
                left = self._expect(
                    node.left, (NUMBER, TEXT, LIST) if isinstance(operator, ast.Add) else (NUMBER,), names
                )
                return _common([left, self._expect(node.right, (LIST if left.member else left,), names)])
            case ast.Compare():
                sides = [node.left, *node.comparators]
                typed = [(side, self.type_of(side, names)) for side in sides]
                for comparison, one, other in zip(node.ops, typed, typed[1:], strict=False):
                    self._comparison(node, comparison, one, other)
                return BOOLEAN
            case ast.IfExp():
                self.type_of(node.test, names)
                return _common([self.type_of(node.body, names), self.type_of(node.orelse, names)])
            case ast.List(elts=elements) | ast.Tuple(elts=elements):
                return self._list_of(node, _common([self.type_of(element, names) for element in elements]))
            case ast.ListComp() | ast.GeneratorExp():
                return self._comprehension(node, names)
            case ast.Subscript(slice=index) if re.fullmatch(r"-?\d+", ast.unparse(index)):
                return self._expect(node.value, (LIST,), names).member or ANY
        return self._fail(node, "this is not part of the rule language")

    def _expect(self, node: ast.expr, allowed: tuple[Type, ...], names: Names) -> Type:
        found = self.type_of(node, names)
        if not any(_fits(found, wanted) for wanted in allowed):
            self._fail(node, f"expected {' or '.join(map(str, allowed))}, and this is {found}{_text_hint(found)}")
        if found.kind is Any:  # alternatives of several types
            for each in _alternatives(node):
                self._expect(each, allowed, names)
        return found

    def _member(self, node: ast.Attribute, names: Names) -> Member:
        owner = self.type_of(node.value, names)
        known = vocabulary.members(owner.kind)
        if node.attr not in known and node.attr in FUNCTIONS:
            self._fail(node, f"{node.attr} is no method: give the {owner} to it as its first argument")
        if node.attr not in known:
            self._fail(node, f"{owner} has no fact {node.attr}{suggestion(node.attr, known)}")
        return known[node.attr]

    def _arguments(self, call: ast.Call, allowed: list[tuple[Type, ...]], required: int, names: Names) -> list[Type]:
        if not required <= len(call.args) <= len(allowed):
            self._fail(call, f"expected {len(allowed)} argument{'s' * (len(allowed) != 1)}")
        return [self._expect(argument, kinds, names) for argument, kinds in zip(call.args, allowed, strict=False)]

    def _function(self, call: ast.Call, name: str, names: Names) -> Type:
        if name not in FUNCTIONS:
            self._fail(call, f"unknown function {name}{suggestion(name, FUNCTIONS)}")
        allowed, result = FUNCTIONS[name]
        given = self._arguments(call, allowed, len(allowed), names)
        if name == "matches" and isinstance(call.args[1], ast.Constant):
            _check_pattern(str(call.args[1].value), self._source)
        return (given[0].member or ANY) if name == "first" else result

    def _comprehension(self, node: ast.ListComp | ast.GeneratorExp, names: Names) -> Type:
        for loop in node.generators:
            if not isinstance(loop.target, ast.Name) or loop.is_async:
                self._fail(loop.target, "a loop takes one plain name")
            names = {**names, loop.target.id: self._expect(loop.iter, (LIST,), names).member or ANY}
            for condition in loop.ifs:
                self.type_of(condition, names)
        return self._list_of(node, self.type_of(node.elt, names))

    def _list_of(self, node: ast.expr, member: Type) -> Type:
        if member.member and member.member.member:
            self._fail(node, "lists nest two deep at most")
        return Type(list, member)

    def _comparison(
        self, node: ast.Compare, operator: ast.cmpop, one: tuple[ast.expr, Type], other: tuple[ast.expr, Type]
    ) -> None:
        (left_node, left), (right_node, right) = one, other
        if isinstance(operator, ast.Is | ast.IsNot):
            if not (isinstance(right_node, ast.Constant) and right_node.value in (None, True, False)):
                self._fail(node, "`is` compares only with None; use ==")
            return
        if isinstance(operator, ast.In | ast.NotIn):
            if not _fits(right, LIST) and not (right.kind is str and _fits(left, TEXT)):
                self._fail(node, f"{left} cannot be in {right}{_text_hint(left) or _text_hint(right)}")
            if not right.member:
                return
            right = right.member
        kinds = {left.kind, right.kind}
        if not (_fits(left, right) or _fits(right, left) or kinds == {Version, str}):
            hint = "; write a version in quotes" if Version in kinds else _text_hint(left) or _text_hint(right)
            self._fail(node, f"{left} cannot be compared with {right}{hint}")
        if isinstance(operator, ast.Lt | ast.LtE | ast.Gt | ast.GtE) and not kinds & {Version, int, Any}:
            self._fail(node, f"only numbers and versions have an order, and this is {left}")
        self._literals(left, right_node)
        self._literals(right, left_node)

    def _literals(self, kind: Type, node: ast.expr) -> None:
        """Refuses a literal that a value of this type can never equal."""
        for literal in node.elts if isinstance(node, ast.List | ast.Tuple) else [node]:
            if isinstance(literal, ast.Constant) and isinstance(text := literal.value, str):
                if kind.choices and text not in kind.choices:
                    self._fail(literal, f"the fact never has this value{suggestion(text, kind.choices)}")
                if kind.kind is VERSION.kind and not Version.find(text):
                    self._fail(literal, "this is not a version")


def _text_hint(kind: Type) -> str:
    return "; did you mean its .text?" if "text" in vocabulary.members(kind.kind) else ""
