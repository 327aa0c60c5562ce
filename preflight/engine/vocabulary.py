"""The facts that exist, and their types, read from the annotations in facts/."""

from __future__ import annotations

import importlib
import inspect
import pkgutil
import sys
import types
from collections.abc import Callable, Collection, Iterator
from functools import cache
from typing import Any, Literal, NamedTuple, Union, get_args, get_origin, get_type_hints

import preflight.facts
from preflight.facts.base import Facts, fact
from preflight.facts.roots import Roots
from preflight.version import Version


class Type(NamedTuple):
    """`kind` is bool, int, str, Version, list or a Facts class; or Any, which fits everything."""

    kind: Any
    member: Type | None = None  # of a list
    choices: tuple[str, ...] = ()  # of a text that has only a few
    optional: bool = False

    @property
    def is_object(self) -> bool:
        return isinstance(self.kind, type) and issubclass(self.kind, Facts)

    def __str__(self) -> str:
        if self.member:
            return f"list of {self.member}"
        names = {bool: "boolean", int: "number", str: "text", Version: "version", Any: "anything"}
        return names.get(self.kind) or str(self.kind.__name__)


ANY, BOOLEAN, NUMBER, TEXT, VERSION = Type(Any), Type(bool), Type(int), Type(str), Type(Version)


class Member(NamedTuple):
    type: Type
    about: str
    parameters: dict[str, Type] | None = None  # None unless it is a function
    required: int = 0


def roots() -> dict[str, Type]:
    return {name: member.type for name, member in members(Roots).items()}


@cache
def members(owner: Any) -> dict[str, Member]:
    """The facts of a class, in the order in which they are declared."""
    if owner is Version:
        return {"major": Member(NUMBER, "Its first number."), "minor": Member(NUMBER, "Its second number.")}
    declared = {name: each for base in reversed(getattr(owner, "__mro__", ())) for name, each in vars(base).items()}
    found = {}
    for name, each in declared.items():
        if isinstance(each, fact):
            found[name] = Member(_hints(each.getter)["return"], inspect.getdoc(each.getter) or "")
        elif getattr(each, "is_fact", False):
            function = inspect.unwrap(each)
            hints = _hints(function)
            result = hints.pop("return")
            required = len(hints) - len(function.__defaults__ or ())
            found[name] = Member(result, inspect.getdoc(function) or "", hints, required)
    return found


def _hints(function: Callable[..., Any]) -> dict[str, Type]:
    # Facts refer to each other in circles, so a module may import a class only for the type checker.
    names = {**_classes(), **vars(sys.modules[function.__module__])}
    return {name: _type_of(hint) for name, hint in get_type_hints(function, names).items()}


@cache
def _classes() -> dict[str, Any]:
    for module in pkgutil.iter_modules(preflight.facts.__path__):
        importlib.import_module(f"preflight.facts.{module.name}")
    return {each.__name__: each for each in _descendants(Facts)} | {"Version": Version}


def _descendants(parent: type[Facts]) -> Iterator[type]:
    for child in parent.__subclasses__():
        yield child
        yield from _descendants(child)


def _type_of(hint: Any) -> Type:
    outer, inner = get_origin(hint), get_args(hint)
    if outer in (Union, types.UnionType):
        options = [_type_of(each) for each in inner if each is not type(None)]
        alike = all(option[:2] == options[0][:2] for option in options)
        return (options[0] if alike else ANY)._replace(optional=type(None) in inner)
    if outer is Literal:
        return Type(str, choices=inner) if isinstance(inner[0], str) else Type(type(inner[0]))
    if outer is not None and issubclass(outer, Collection):
        return Type(list, _type_of(inner[0]))
    return Type(hint)
