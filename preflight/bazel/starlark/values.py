"""The values of a partial evaluation: Python's own, and these."""

from __future__ import annotations

import ast
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from preflight.bazel.outcome import LimitReached
from preflight.model import Origin

STEP_LIMIT = 1_500_000
FILE_STEP_LIMIT = 400_000
SIZE_LIMIT = 20_000  # of one text or list

# A value that cannot be known. In a list it may be any number of items, and as a key, any number of entries.
UNKNOWN: Any = type("Unknown", (), {"__repr__": lambda self: "UNKNOWN"})()


class Budget:
    def __init__(self) -> None:
        self.spent = 0
        self._limit = STEP_LIMIT

    def spend(self, steps: int = 1) -> None:
        self.spent += steps
        if self.spent > self._limit:
            raise LimitReached(f"the build files take more than {STEP_LIMIT:,} steps to read")

    @contextmanager
    def one_file(self) -> Iterator[None]:
        """A file, with all that it loads and calls, may take only a part of the whole."""
        outer, self._limit = self._limit, min(self._limit, self.spent + FILE_STEP_LIMIT)
        try:
            yield
        finally:
            self._limit = outer


STANDARD_RULES = ("", "rules_cc", "rules_shell", "rules_python", "local_config_cuda")
_EMPTY = {"attr.string": "", "attr.string_list": [], "attr.string_dict": {}, "attr.bool": False, "attr.int": 0}


class Text(str):
    """A string literal, which knows where it was written."""

    origin: Origin


class LabelText(Text):
    """What `Label()` gives. It names the same target as its text, and Bazel may spell it otherwise."""


class Selected(list[Any]):
    """What a `select()`, or a sum with one, gives here. A macro sees the `select()` itself, which is true."""

    def __init__(self, items: list[Any], conditions: Iterable[str]) -> None:
        super().__init__(items)
        self.conditions = tuple(dict.fromkeys(conditions))


def conditions_of(*values: Any) -> list[str]:
    return [key for value in values if isinstance(value, Selected) for key in value.conditions]


def joined(items: list[Any], *parts: Any) -> list[Any]:
    """The items as a new list, which is a `select()` if one of the parts that they come from is."""
    return Selected(items, conditions_of(*parts)) if any(isinstance(each, Selected) for each in parts) else list(items)


class Maybe(NamedTuple):
    """An item of a list that may be absent."""

    value: Any


@dataclass(eq=False)
class Unmatched:
    """The only item of a `select()` in which no branch holds, or several do. `advice` is its `no_match_error`."""

    keys: list[str]
    advice: str = ""
    is_ambiguous: bool = False


@dataclass(eq=False)
class Function:
    node: ast.FunctionDef
    file: str
    scopes: tuple[dict[str, Any], ...]
    defaults: dict[Any, Any] = field(default_factory=dict)  # what a symbolic macro passes for the attributes left out


@dataclass(frozen=True)
class Foreign:
    """A rule or a macro whose text is not at hand. `repository` is empty for one that is built into Bazel."""

    name: str
    repository: str = ""


@dataclass(eq=False)
class Definition:
    """The result of `rule()` or `repository_rule()`, or of `attr.label()` and its kin."""

    maker: str
    arguments: dict[Any, Any]
    positional: list[Any] = field(default_factory=list)

    @property
    def implementation(self) -> Any:
        return self.positional[0] if self.positional else self.arguments.get("implementation")

    def attribute_values(self, call: Call) -> dict[Any, Any]:
        """What the implementation of this rule finds in `ctx.attr`."""
        declared = self.arguments.get("attrs")
        named = declared.items() if isinstance(declared, dict) else ()
        return {name: _attribute(each, call.get(name)) for name, each in named}


def _attribute(declared: Any, given: Any) -> Any:
    if not isinstance(declared, Definition) or declared.maker not in _EMPTY or UNKNOWN in declared.arguments:
        return UNKNOWN
    value = declared.arguments.get("default", _EMPTY[declared.maker]) if given is None else given
    return value.copy() if isinstance(value, list | dict) else value


@dataclass(eq=False)
class Struct:
    members: dict[Any, Any]
    entry: Callable[[Any], Any] | None = None  # for `x[key]` and `key in x`; it gives None for an absent key
    text: Any = UNKNOWN  # for `str(x)`


@dataclass(eq=False)
class Asked:
    """A method of one of Bazel's own objects, which is answered here."""

    answer: Callable[..., Any]


@dataclass(eq=False)
class Deferred:
    """A loaded name, or a member that asks the machine. Most are never used, so they need not be looked up."""

    get: Callable[[], Any]


@dataclass(eq=False)
class Call:
    """A rule, a repository or anything else that a file declares."""

    callee: Foreign | Definition | None  # None if it is not known
    arguments: dict[Any, Any]
    origin: Origin  # in the BUILD, WORKSPACE or MODULE.bazel file
    certain: bool
    positional: list[Any] = field(default_factory=list)
    syntax: ast.Call | None = None

    @property
    def conditions(self) -> Iterator[str]:
        """The keys of each `select()` in an argument that is a list, and of each that is written out in the call."""
        yield from conditions_of(*self.arguments.values())
        parts = [keyword.value for keyword in self.syntax.keywords] if self.syntax else []
        for part in parts:
            match part:
                case ast.BinOp(left, ast.Add(), right):
                    parts += (left, right)
                case ast.Call(ast.Name("select"), [ast.Dict(keys)]):
                    yield from (
                        key.value for key in keys if isinstance(key, ast.Constant) and isinstance(key.value, str)
                    )

    @property
    def kind(self) -> str:
        return self.callee.name if isinstance(self.callee, Foreign) else ""

    @property
    def is_native(self) -> bool:
        return isinstance(self.callee, Foreign) and not self.callee.repository

    @property
    def standard_kind(self) -> str:
        """Its kind if it is one of Bazel's standard rules, and not another's macro of the same name."""
        return self.kind if isinstance(self.callee, Foreign) and self.callee.repository in STANDARD_RULES else ""

    @property
    def is_unix_toolchain(self) -> bool:
        """Whether it is the rule with which Bazel configures the machine's own compiler."""
        is_bazels = isinstance(self.callee, Foreign) and self.callee.repository in ("bazel_tools", "rules_cc")
        return is_bazels and self.kind == "cc_toolchain_config" and "abi_libc_version" in self.arguments

    @property
    def is_unread(self) -> bool:
        """Whether it is a macro or a helper that may do anything."""
        is_bazels = isinstance(self.callee, Foreign) and self.callee.repository == "bazel_tools"
        return not (self.standard_kind or is_bazels or isinstance(self.callee, Definition))

    def get(self, name: str) -> Any:
        return self.arguments.get(name, UNKNOWN if UNKNOWN in self.arguments else None)


def is_scalar(value: Any) -> bool:
    return value is None or isinstance(value, str | int)


def is_open(value: Any) -> bool:
    """Whether a list or a dict may have other members than it certainly has."""
    if isinstance(value, dict):
        return UNKNOWN in value
    return any(item is UNKNOWN or isinstance(item, Maybe) for item in value)


def truth(value: Any) -> bool | None:
    if value is UNKNOWN or isinstance(value, Foreign | Maybe):
        return None
    if isinstance(value, list | dict) and value and not isinstance(value, Selected):
        return any(item is not UNKNOWN and not isinstance(item, Maybe) for item in value) or None
    return bool(value) or isinstance(value, Selected)


def members(value: Any) -> Iterator[tuple[Any, bool]]:
    """What a loop over `value` meets, each with whether it certainly does."""
    if value is None:
        return
    for item in list(value) if isinstance(value, list | tuple | dict) else [UNKNOWN]:
        yield (item.value, False) if isinstance(item, Maybe) else (item, item is not UNKNOWN)


def possibly(value: Any) -> list[Any]:
    return [Maybe(item) for item, _ in members(value)]


def either(first: Any, second: Any) -> Any:
    """One of two values. Lists keep the beginning that they share."""
    if first is second or (is_scalar(first) and is_scalar(second) and first == second):
        return first
    if not (isinstance(first, list) and isinstance(second, list)):
        return UNKNOWN
    pairs = enumerate(zip(first, second, strict=False))
    shared = next((index for index, (a, b) in pairs if a is not b), min(len(first), len(second)))
    return first[:shared] + possibly(first[shared:]) + possibly(second[shared:])
