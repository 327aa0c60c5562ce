"""Bounds the work of the rules that a project brings, since a checked repository is not trusted."""

from __future__ import annotations

import math
import signal
import threading
import time
from collections.abc import Callable
from typing import NoReturn

STEPS = 20_000_000  # a step is one part of an expression evaluated, or one character or member made
SECONDS = 5.0  # for the work whose steps cannot be counted, such as a regular expression's


class Exhausted(Exception):
    """The rules have used up their budget. The text says on what."""


class Budget:
    """No limit: for the shipped rules."""

    steps = math.inf

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Exhausted(f"the project's own rules took more than {STEPS:,} steps")

    def run(self, work: Callable[[], None]) -> None:
        work()


class LimitedBudget(Budget):
    def __init__(self) -> None:
        self.steps = STEPS
        self._seconds = SECONDS

    def run(self, work: Callable[[], None]) -> None:
        # Only a signal interrupts `re`, and only the main thread gets one.
        if not hasattr(signal, "setitimer") or threading.current_thread() is not threading.main_thread():
            work()
            return
        if self._seconds <= 0:
            _out_of_time()
        started, previous = time.monotonic(), signal.signal(signal.SIGALRM, _out_of_time)
        outer_timer = signal.setitimer(signal.ITIMER_REAL, self._seconds)
        try:
            work()
        finally:
            signal.setitimer(signal.ITIMER_REAL, *outer_timer)
            signal.signal(signal.SIGALRM, previous)
            self._seconds -= time.monotonic() - started


def _out_of_time(*_: object) -> NoReturn:
    raise Exhausted(f"the project's own rules took more than {SECONDS:g} s")
