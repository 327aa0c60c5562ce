"""The names that an expression can see."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from preflight.engine.budget import Budget
from preflight.errors import Unknown


class Unbound(Exception):
    """The name belongs to a loop that has not been entered yet."""


class Read(NamedTuple):
    """A fact that was read: the expression's tree, the object that has the fact, and its value."""

    node: Any
    owner: Any
    value: Any


class Scope:
    """`reads` is None unless evidence is being gathered, which is done only once a rule has fired."""

    __slots__ = ("budget", "lets", "names", "outer", "reads")

    def __init__(
        self,
        names: dict[str, Any],
        lets: Mapping[str, Callable[[Scope], Any]],
        budget: Budget,
        reads: list[Read] | None = None,
        outer: Scope | None = None,
    ) -> None:
        self.names = names
        self.lets = lets
        self.budget = budget
        self.reads = reads
        self.outer = outer

    def bind(self, name: str, value: Any) -> Scope:
        """The scope inside a loop of `each`. It keeps the `let` values that are already known."""
        return Scope({**self.names, name: value}, self.lets, self.budget)

    def local(self) -> Scope:
        """The scope inside a comprehension, whose names no `let` can see."""
        return Scope({}, self.lets, self.budget, self.reads, self)

    def recording(self) -> Scope:
        return Scope({k: v for k, v in self.names.items() if k not in self.lets}, self.lets, self.budget, [])

    def look_up(self, name: str) -> Any:
        if name not in self.names:
            if self.outer:
                return self.outer.look_up(name)
            if name not in self.lets:
                raise Unbound
            try:
                self.names[name] = self.lets[name](self)
            except Unknown as unknown:
                self.names[name] = unknown
        value = self.names[name]
        if isinstance(value, Unknown):
            raise Unknown(*value.args)
        return value
