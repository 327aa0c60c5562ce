"""Bounds the work of the rules that a project brings, since a checked repository is not trusted."""

from __future__ import annotations

import math
import re
import signal
import threading
from typing import NoReturn

STEPS = 20_000_000  # a step is one part of an expression evaluated, or one character or member made
MATCHING_SECONDS = 2.0


class Exhausted(Exception):
    """The rules have used up their budget. The text says on what."""


class Budget:
    """No limit: for the shipped rules."""

    steps = math.inf

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Exhausted(f"the project's own rules took more than {STEPS:,} steps")

    def matches(self, text: str, pattern: str) -> bool:
        return re.search(pattern, text) is not None


class LimitedBudget(Budget):
    def __init__(self) -> None:
        self.steps = STEPS
        self._seconds = MATCHING_SECONDS

    def matches(self, text: str, pattern: str) -> bool:
        # Only a signal interrupts `re`, and only the main thread gets one.
        if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
            return super().matches(text, pattern)
        if self._seconds <= 0:
            _out_of_time()
        self.spend(50)
        previous = signal.signal(signal.SIGALRM, _out_of_time)
        outer_timer = signal.setitimer(signal.ITIMER_REAL, self._seconds)
        try:
            return super().matches(text, pattern)
        finally:
            self._seconds = signal.setitimer(signal.ITIMER_REAL, 0)[0]
            signal.signal(signal.SIGALRM, previous)
            signal.setitimer(signal.ITIMER_REAL, *outer_timer)


def _out_of_time(*_: object) -> NoReturn:
    raise Exhausted(f"the regular expressions of the project's own rules took more than {MATCHING_SECONDS:g} s")
