"""Which of CMake's old and new behaviours is in effect."""

from __future__ import annotations

from functools import cache
from typing import NamedTuple

from preflight.version import Version

# The last policy of each release, from the `versionadded` lines of CMake's manual.
_LAST_OF = {
    "2.6": 7, "2.6.1": 8, "2.6.2": 9, "2.6.3": 11, "2.8": 14, "2.8.1": 15, "2.8.3": 16, "2.8.4": 17, "2.8.9": 18,
    "2.8.11": 20, "2.8.12": 23,
    "3.0": 50, "3.1": 54, "3.2": 56, "3.3": 63, "3.4": 65, "3.7": 66, "3.8": 67, "3.9": 69,
    "3.10": 71, "3.11": 72, "3.12": 75, "3.13": 81, "3.14": 88, "3.15": 94, "3.16": 97, "3.17": 102, "3.18": 108,
    "3.19": 114, "3.20": 120, "3.21": 126, "3.22": 128, "3.23": 129, "3.24": 139, "3.25": 142, "3.26": 143,
    "3.27": 151, "3.28": 155, "3.29": 161, "3.30": 170, "3.31": 180, "4.0": 185, "4.1": 197, "4.2": 204, "4.3": 210,
    "4.4": 219,
}  # fmt: skip
NEWEST_KNOWN = "4.4"
LAST_REMOVED_BY_CMAKE_4 = 65


@cache
def last_policy(version: Version) -> int:
    return max((last for release, last in _LAST_OF.items() if version >= release), default=-1)


class Policies(NamedTuple):
    """Every policy up to `newest` is NEW, unless `chosen` says otherwise."""

    newest: int = -1
    chosen: tuple[tuple[int, bool], ...] = ()

    def setting(self, number: int) -> bool | None:
        for chosen, is_new in self.chosen:
            if chosen == number:
                return is_new
        return True if number <= self.newest else None

    def choose(self, number: int, is_new: bool) -> Policies:
        return Policies(self.newest, ((number, is_new), *(each for each in self.chosen if each[0] != number)))

    def after_call(self, began: Policies, ended: Policies) -> Policies:
        """What a function or macro sets reaches its caller."""
        if ended.newest != began.newest:
            return ended
        result = self
        for choice in ended.chosen:
            result = result if choice in began.chosen else result.choose(*choice)
        return result
