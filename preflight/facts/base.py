"""How a fact is declared.

A rule may read a member of a `Facts` class only if it is marked `@fact`. Its annotation and docstring are what the
rule loader checks against and what the fact reference prints. A fact is a bool, int, str, Version, `Facts` object,
None for "there is none", or a list of those. One that cannot be known raises Unknown.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import wraps
from typing import Any, Generic, TypeVar, cast, overload

from preflight.errors import Unknown
from preflight.host.background import Postponed
from preflight.model import DEFAULT, OPAQUE, Origin, Target, Word

Result = TypeVar("Result")
Method = TypeVar("Method", bound=Callable[..., Any])


class fact(Generic[Result]):
    """A property that rules may read. It is worked out once, and so is an Unknown."""

    def __init__(self, getter: Callable[[Any], Result]) -> None:
        self.getter = getter
        self.__doc__ = getter.__doc__
        self._slot = f"_fact_{getter.__name__}"

    @overload
    def __get__(self, instance: None, owner: type) -> fact[Result]: ...
    @overload
    def __get__(self, instance: object, owner: type) -> Result: ...
    def __get__(self, instance: object, owner: type) -> Any:
        if instance is None:
            return self
        memo = vars(instance)
        setback = memo.get(self._slot)
        if isinstance(setback, Unknown) or (setback and setback.stands()):
            raise type(setback)(*setback.args)
        try:
            value = self.getter(instance)
        except (Unknown, Postponed) as error:
            memo[self._slot] = type(error)(*error.args)
            raise
        memo[self.getter.__name__] = value  # the attribute hides this descriptor from now on
        return value


def fact_function(method: Method) -> Method:
    """A method that rules may call, with positional arguments."""

    @wraps(method)
    def call(*arguments: Any) -> Any:
        return method(*arguments)

    vars(call)["is_fact"] = True
    return cast(Method, call)


class Partial(list[Result]):
    """A list that may lack members, for the given reason. What it does not hold is unknown, not absent."""

    def __init__(self, members: Iterable[Result], reason: str) -> None:
        super().__init__(members)
        self.reason = reason


class Facts:
    """A thing that rules can talk about. `origin` is where a finding about it points; `str()` is how it is printed."""

    @property
    def origin(self) -> Origin:
        return DEFAULT


class OfTarget(Facts):
    """Facts about a target or a part of it. They point at the target, and print as its name."""

    target: Target

    @property
    def origin(self) -> Origin:
        return self.target.origin

    def __str__(self) -> str:
        return self.target.name


class Value(Facts):
    """A flag, path or name of the configuration, with where it came from. It prints as its text."""

    def __init__(self, word: Word) -> None:
        self.word = word

    @property
    def origin(self) -> Origin:
        return self.word.origin

    def __str__(self) -> str:
        return self.word.text.replace(OPAQUE, "…")

    @fact
    def text(self) -> str:
        """The text itself."""
        if self.word.opaque:
            raise Unknown(f"the value {self} is known only when configuring")
        return self.word.text

    @fact
    def variable(self) -> str | None:
        """The variable to change in order to change it, if it came through one."""
        via = self.word.trace.via
        return via[0].name if via else None

    @fact
    def from_user(self) -> bool:
        """Whether the user gave it, in the command, the environment, the cache, a preset or a config.cmake."""
        origin = self.origin
        in_own_file = (origin.file or "").endswith(("Presets.json", "/config.cmake"))
        return in_own_file or origin.kind in ("argument", "environment", "cache")

    @fact
    def label(self) -> str:
        """How a message names it: its variable, or else its text."""
        return self.variable or str(self)
