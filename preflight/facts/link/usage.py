"""Which functions the code of a link uses. A mismatch that no call meets breaks nothing."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from preflight.facts.link.code import Code, Source
from preflight.facts.link.outline import used_in

# A call of one of these is most likely for a standard container, whatever else has the name.
_STANDARD_MEMBERS = frozenset(
    ("append", "assign", "at", "begin", "c_str", "clear", "compare", "count", "data", "empty", "end", "erase", "find",
     "get", "insert", "length", "max", "min", "move", "push_back", "replace", "reset", "size", "str", "string",
     "substr", "swap", "to_string", "what")
)  # fmt: skip


class Calls:
    """What some sources of one group use, directly or through the macros and inline functions of their headers."""

    def __init__(self, code: Code) -> None:
        self.code = code
        self.names: set[str] = set()
        self.direct: set[str] = set()  # those of them that the sources spell out
        self.sources: list[Source] = []
        self._inline: dict[str, list[str]] = {}
        self._known: set[str] = set()
        for header in code.headers:
            self._known |= header.macros | header.variables
            for name, bodies in header.bodies.items():
                self._inline.setdefault(name, []).extend(bodies)

    def add(self, source: Source) -> None:
        self.sources.append(source)
        self._known |= source.outline.variables
        new = used_in(";".join(body for bodies in source.outline.bodies.values() for body in bodies), self._known)
        self.direct |= new
        while new := new - self.names - _STANDARD_MEMBERS:
            self.names |= new
            new = used_in(";".join(body for name in new for body in self._inline.get(name, ())), self._known)

    @cached_property
    def scopes(self) -> set[str]:
        own = (name for source in self.sources for name in source.qualifiers | source.outline.scopes)
        return {*own, *(name for header in self.code.headers for name in header.scopes)}

    def is_inline(self, name: str) -> bool:
        return name in self._inline

    @cached_property
    def signatures(self) -> dict[str, int]:
        """For each function that it uses and that is declared without a body, the weakest of its overloads."""
        outlines = (*self.code.headers, *(source.outline for source in self.sources))
        ranks: dict[str, int] = {}
        for each in outlines:
            for name in each.signatures.keys() & self.names:
                ranks[name] = min(each.signatures[name], ranks.get(name, each.signatures[name]))
        declared = {name for each in outlines for name in each.declared & self.names}
        return {name: rank for name, rank in ranks.items() if name in declared}


class Usage:
    """Every source of `roots` is linked. One of `archived` is linked only if a linked source uses what it defines."""

    def __init__(self, roots: Iterable[Code], archived: Iterable[Code]) -> None:
        self.calls: dict[Code, Calls] = {}
        self.defined: set[str] = set()
        taken = [(code, source) for code in roots for source in code.sources]
        waiting = [(code, source) for code in archived for source in code.sources]
        used = {"main"}
        while taken:
            for code, source in taken:
                if code not in self.calls:
                    self.calls[code] = Calls(code)
                self.calls[code].add(source)
                self.defined |= source.outline.bodies.keys() - {""}
            used = used.union(*(calls.names for calls in self.calls.values())) - self.defined
            taken = [each for each in waiting if not used.isdisjoint(each[1].outline.bodies)]
            waiting = [each for each in waiting if used.isdisjoint(each[1].outline.bodies)]
        self.names = used - {"main"}
        self.scopes = tuple(sorted(set().union(*(calls.scopes for calls in self.calls.values()))))
        self.complete = bool(self.calls) and all(code.complete for code in self.calls)
