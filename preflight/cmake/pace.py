"""What a reading costs besides its steps: processor time, memory and the tools that it starts."""

from __future__ import annotations

import contextlib
from collections.abc import Hashable, Iterator

from preflight.cmake import limits
from preflight.cmake.signals import LimitReached
from preflight.errors import Unknown
from preflight.host import watchdog


class Pace:
    def __init__(self) -> None:
        self._earned = limits.SECONDS
        self._time = watchdog.Allowance(self._earned, self._too_slow)
        self._texts: set[str] = set()
        self._places: set[Hashable] = set()
        self._repeating = False
        self._repeated_seconds, self._counted_up_to = 0.0, watchdog.tool_seconds()
        self._checks = 0

    def _too_slow(self) -> LimitReached:
        if self._time.seconds < self._earned:
            return LimitReached(f"it takes more than {limits.STRETCH_SECONDS:g} s without coming to another file")
        return LimitReached(f"it takes more than {self._earned:.0f} s")

    @property
    def spare_seconds(self) -> float:
        """What is left, but no more than a small project starts with, or than the reading took."""
        used = self._time.used
        return min(max(self._earned - used, 0), max(limits.SECONDS, used))

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        try:
            with watchdog.memory_cap(limits.MEMORY), self._time.watching():
                yield
        except (MemoryError, SystemError):  # Python 3.11 raises the second if a call finds no memory
            raise LimitReached(f"it takes more than {limits.MEMORY >> 20} MB") from None
        except RecursionError:
            raise LimitReached("something in it is nested too deeply") from None

    def earn(self, text: str, own: bool) -> None:
        """Notes the text of a real file, which may be the project's `own`."""
        if text not in self._texts:
            self._texts.add(text)
            rate = limits.SECONDS_PER_CHARACTER * (1 if own else limits.OUTSIDE_SHARE)
            self._earned = min(self._earned + len(text) * rate, limits.MOST_SECONDS)
            self._time.seconds = min(self._earned, self._time.used + limits.STRETCH_SECONDS)

    def before_tool(self, place: Hashable) -> None:
        now = watchdog.tool_seconds()
        self._repeated_seconds += (now - self._counted_up_to) * self._repeating
        self._counted_up_to, self._repeating = now, place in self._places
        self._places.add(place)
        if self._repeated_seconds > limits.TOOL_SECONDS:
            raise LimitReached(f"the tools that its loops start take more than {limits.TOOL_SECONDS:g} s")

    def before_check(self) -> None:
        """Follows `before_tool`. A long list of headers to look for is no fault, so the reading goes on without."""
        self._checks += 1
        if self._checks > limits.CHECKS:
            raise LimitReached(f"it makes more than {limits.CHECKS:,} test compiles")
        if self._repeating and self._repeated_seconds > limits.CHECK_SECONDS:
            raise Unknown("the time for test compiles in loops is used up")
