"""The order in which CMake reduces a condition. It depends only on where the keywords stand."""

from __future__ import annotations

from collections.abc import Callable
from functools import lru_cache

from preflight.cmake.signals import Refused

ORDERS = ("LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL", "EQUAL")
BINARY = frozenset(
    (*(kind + order for kind in ("", "STR", "VERSION_") for order in ORDERS), "MATCHES", "IN_LIST", "IS_NEWER_THAN",
     "PATH_EQUAL")
)  # fmt: skip
UNARY = frozenset(
    ("DEFINED", "EXISTS", "IS_DIRECTORY", "IS_SYMLINK", "IS_ABSOLUTE", "COMMAND", "POLICY", "TARGET", "TEST",
     "IS_READABLE", "IS_WRITABLE", "IS_EXECUTABLE", "DIAGNOSTIC")
)  # fmt: skip
KEYWORDS = BINARY | UNARY | {"NOT", "AND", "OR", "(", ")"}
TRUTH, FALSE = "truth", "false"  # steps that no keyword stands for

# An operator and the places of its operands. Each step's result takes the next free place, after the arguments.
Step = tuple[str, int, int]


@lru_cache(maxsize=2000)
def steps_of(shape: tuple[str, ...]) -> list[Step]:
    """`shape` has each argument that is a keyword, and "" for the others. The last step gives the result."""
    planner = _Planner(shape)
    planner.reduce(list(range(len(shape))))
    if planner.malformed:
        raise Refused("")
    return planner.steps


class _Planner:
    def __init__(self, shape: tuple[str, ...]) -> None:
        self.steps: list[Step] = []
        self.malformed = False
        self._words = list(shape)

    def _step(self, operator: str, left: int = 0, right: int = 0) -> int:
        self.steps.append((operator, left, right))
        self._words.append("")
        return len(self._words) - 1

    def reduce(self, places: list[int]) -> int:
        first_result = len(self._words)
        if len(places) > 1:
            places = self._without_parentheses(places)
            for reduction in (self._unary, self._binary, self._negation, self._junction):
                _until_stable(reduction, places)
        if len(places) != 1:
            self.malformed |= bool(places)
            return self._step(FALSE)
        return places[0] if places[0] >= first_result else self._step(TRUTH, places[0])

    def _without_parentheses(self, places: list[int]) -> list[int]:
        levels: list[list[int]] = [[]]
        for place in places:
            if self._words[place] == "(":
                levels.append([])
                self.malformed = False  # CMake forgets the fault of one pair of parentheses when it comes to the next
            elif self._words[place] == ")" and len(levels) > 1:
                inner = levels.pop()
                levels[-1].append(self.reduce(inner))
            else:
                levels[-1].append(place)
        if len(levels) > 1:
            raise Refused("")
        return levels[0]

    def _unary(self, places: list[int], index: int) -> None:
        if (word := self._words[places[index]]) in UNARY:
            places[index : index + 2] = [self._step(word, places[index + 1])]

    def _binary(self, places: list[int], index: int) -> None:
        if self._words[places[index]] == "MATCHES":  # its subject was an empty variable
            places[index : index + 2] = [self._step(FALSE)]
        elif (word := self._words[places[index + 1]]) in BINARY and index + 2 < len(places):
            places[index : index + 3] = [self._step(word, places[index], places[index + 2])]

    def _negation(self, places: list[int], index: int) -> None:
        if self._words[places[index]] == "NOT":
            places[index : index + 2] = [self._step("NOT", places[index + 1])]

    def _junction(self, places: list[int], index: int) -> None:
        if (word := self._words[places[index + 1]]) in ("AND", "OR") and index + 2 < len(places):
            places[index : index + 3] = [self._step(word, places[index], places[index + 2])]


def _until_stable(reduction: Callable[[list[int], int], None], places: list[int]) -> None:
    size = 0
    while 1 < len(places) != size:
        size, index = len(places), 0
        while index < len(places) - 1:
            reduction(places, index)
            index += 1
