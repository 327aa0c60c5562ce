"""Bounds the work of the rules. A checked repository is not trusted: it can bring rules, and a build of any size."""

from __future__ import annotations

import math
import time

from preflight.host import process
from preflight.host.watchdog import Allowance

# For a project's own rules. A step is one part of an expression evaluated, or one character or member made.
STEPS = 20_000_000
SECONDS = 5.0
_TOOL_SECONDS = 0.03  # what a tool's run counts as, so that very many trials end too, and one slow trial ends nothing


class Exhausted(Exception):
    """The rules have used up their budget. The text says on what."""


class Budget:
    def __init__(self, whose: str = "the rules", seconds: float = math.inf, steps: float = math.inf) -> None:
        self._whose, self.steps = whose, steps
        self.time = Allowance(seconds, lambda: Exhausted(f"{whose} took more than {seconds:.0f} s"), _clock)

    @classmethod
    def for_own_rules(cls) -> Budget:
        return cls("the project's own rules", SECONDS, STEPS)

    def spend(self, steps: int) -> None:
        self.steps -= steps
        if self.steps < 0:
            raise Exhausted(f"{self._whose} took more than {STEPS:,} steps")


def _clock() -> float:
    return time.process_time() + process.started() * _TOOL_SECONDS
