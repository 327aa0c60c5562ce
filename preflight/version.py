"""Version numbers as tools print them."""

from __future__ import annotations

from preflight.patterns import lazy_pattern

_NUMBERS = lazy_pattern(r"\d{1,9}(?:\.\d{1,9})*")
CLAUSE = lazy_pattern(rf"([<>=!~]=|[<>])\s*({_NUMBERS.pattern})(\.\*)?")
_ORDERS = {"<": (-1,), "<=": (-1, 0), "==": (0,), "!=": (-1, 1), ">=": (0, 1), "~=": (0, 1), ">": (1,)}


class Version:
    """The first dotted number of a text, so `15.0.0git` and `7.7.1- (@non-git)` both work.

    A comparison with text is made at the text's precision: 10.2 <= "10" and 10.2 == "10".
    Two versions are compared in full.
    """

    __slots__ = ("parts",)

    def __init__(self, text: str) -> None:
        found = _NUMBERS.search(text)
        if not found:
            raise ValueError(f"{text!r} holds no version")
        self.parts = tuple(int(part) for part in found[0].split("."))

    @classmethod
    def find(cls, text: str) -> Version | None:
        return cls(text) if _NUMBERS.search(text) else None

    @property
    def major(self) -> int:
        return self.parts[0]

    @property
    def minor(self) -> int:
        return (*self.parts, 0)[1]

    def satisfies(self, clauses: str, exactly: bool = False) -> bool:
        """Whether it fits a text such as `>=11.8,<13`. With `exactly`, 12.4 is not `<=12`, as in Python's packaging."""
        for operator, number, star in CLAUSE.findall(clauses):
            order = self._order(Version(number) if exactly and not star else number)
            if order not in _ORDERS[operator] or (operator == "~=" and self != (number.rpartition(".")[0] or number)):
                return False
        return True

    def _order(self, other: Version | str) -> int:
        theirs = Version(other).parts if isinstance(other, str) else other.parts
        width = len(theirs) if isinstance(other, str) else max(len(theirs), len(self.parts))
        left, right = ((*parts, *[0] * width)[:width] for parts in (self.parts, theirs))
        return (left > right) - (left < right)

    def __eq__(self, other: object) -> bool:
        comparable = isinstance(other, Version) or (isinstance(other, str) and _NUMBERS.search(other))
        return bool(comparable) and self._order(other) == 0  # type: ignore[arg-type]

    def __lt__(self, other: Version | str) -> bool:
        return self._order(other) < 0

    def __le__(self, other: Version | str) -> bool:
        return self._order(other) <= 0

    def __gt__(self, other: Version | str) -> bool:
        return self._order(other) > 0

    def __ge__(self, other: Version | str) -> bool:
        return self._order(other) >= 0

    def __hash__(self) -> int:
        return hash((self.major, self.minor))

    def __str__(self) -> str:
        return ".".join(map(str, self.parts))

    def __repr__(self) -> str:
        return f"Version('{self}')"
