"""Lets slow probes run side by side, while the facts and the rules stay on one thread.

Work that asks a new slow question is abandoned, the probe starts in the background, and the work is done again in a
later round. What is put off depends only on what was asked, never on timing, so every run gives the same report.
"""

from __future__ import annotations

import os
from collections.abc import Callable, Hashable
from typing import TYPE_CHECKING, Any

from preflight.host import process

if TYPE_CHECKING:
    from concurrent.futures import Future, ThreadPoolExecutor

WORKERS = min(8, os.cpu_count() or 1)


class Postponed(BaseException):
    """The answer is on its way. No fact may catch this, so it is not an Exception."""

    def stands(self) -> bool:
        """Whether asking again would only be put off again."""
        background, question = self.args
        return bool(background.postponing and background.is_new(question))


class Background:
    def __init__(self) -> None:
        self.postponing = False
        self._this_round: set[Hashable] = set()
        self._jobs: list[Future[Any]] = []
        self._pool: ThreadPoolExecutor | None = None

    def next_round(self, postponing: bool) -> None:
        """From here on, whoever asks what was started earlier waits for it."""
        self.postponing = postponing
        self._this_round.clear()

    def start(self, question: Hashable, answer: Callable[[], Any]) -> None:
        from concurrent.futures import ThreadPoolExecutor

        self._pool = self._pool or ThreadPoolExecutor(WORKERS)
        self._this_round.add(question)
        self._jobs.append(self._pool.submit(answer))

    def is_new(self, question: Hashable) -> bool:
        return question in self._this_round

    def finish(self) -> None:
        """Leaves no thread and no tool behind."""
        self.next_round(postponing=False)
        if self._pool:
            from concurrent.futures import wait

            started = [job for job in self._jobs if not job.cancel()]
            while wait(started, 0.05).not_done:
                process.end_all()
            self._pool.shutdown()
        self._pool, self._jobs = None, []
