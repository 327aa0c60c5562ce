"""Stops work whose steps cannot be counted, such as a regular expression's, by its processor time and its memory.

Only a signal interrupts `re`, and only the main thread gets one. Elsewhere, and on Windows, nothing is watched.
"""

from __future__ import annotations

import contextlib
import os
import signal
import sys
import threading
import time
from collections.abc import Callable, Iterator
from types import FrameType

_TICK = 0.05  # seconds of processor time between two looks

# Python 3.11 can crash after a call has found no memory for its frame, so steady growth is stopped well below the cap.
_HEADROOM = 100 << 20

_usual_memory: list[tuple[int, int]] = []  # the limits that a cap has replaced
_memory_mark: list[int] = []  # the size at which the next look stops the work


class _Overrun(BaseException):
    """No part of the work may catch this and go on, so it is not an Exception."""


def _can_watch() -> bool:
    return hasattr(signal, "setitimer") and threading.current_thread() is threading.main_thread()


def _is_starting_thread(frame: FrameType | None) -> bool:
    """A failure raised there leaves the new thread to die with a traceback of its own."""
    while frame and frame.f_code is not threading.Thread.start.__code__:
        frame = frame.f_back
    return frame is not None


def _data_size() -> int:
    with open("/proc/self/statm") as figures:
        return int(figures.read().split()[5]) * os.sysconf("SC_PAGE_SIZE")


def tool_seconds() -> float:
    """The processor time of the tools that have ended."""
    return sum(os.times()[2:4])


class Allowance:
    """Processor time, so that a busy machine gives the same report. It is used up only while it is `watching`."""

    def __init__(
        self, seconds: float, failure: Callable[[], BaseException], clock: Callable[[], float] = time.process_time
    ) -> None:
        self.seconds, self._failure, self._clock = seconds, failure, clock
        self._used_earlier = 0.0
        self._started: float | None = None

    @property
    def used(self) -> float:
        return self._used_earlier + (0.0 if self._started is None else self._clock() - self._started)

    @contextlib.contextmanager
    def watching(self) -> Iterator[None]:
        if not _can_watch():
            yield
            return
        if self.used > self.seconds:
            raise self._failure()
        self._started, grace, usual_hook = self._clock(), 0.0, sys.unraisablehook
        raised: list[BaseException] = []

        def look(number: int, frame: FrameType | None) -> None:
            nonlocal grace
            if _memory_mark and _data_size() > _memory_mark[0] and not _is_starting_thread(frame):
                _memory_mark.clear()  # to unwind; should the failure be swallowed, the cap still holds
                raised.append(MemoryError())
                raise raised[-1]
            if (excess := self.used - self.seconds) > grace and not _is_starting_thread(frame):
                grace = excess + 1  # to unwind; should the failure be swallowed, it comes again
                raised.append(self._failure())
                raise raised[-1]

        def dropped(event: sys.UnraisableHookArgs) -> None:
            """Python prints and drops a failure that is raised inside a finaliser. The next look raises it anew."""
            nonlocal grace
            if event.exc_value in raised:
                grace = 0.0
            else:
                usual_hook(event)

        sys.unraisablehook = dropped
        handler = signal.signal(signal.SIGPROF, look)
        timer = signal.setitimer(signal.ITIMER_PROF, _TICK, _TICK)
        try:
            yield
        finally:
            signal.setitimer(signal.ITIMER_PROF, *timer)
            # A tick may still be on its way, and by default it ends the process.
            signal.signal(signal.SIGPROF, handler or (lambda *_: None))
            sys.unraisablehook = usual_hook
            self._used_earlier, self._started = self.used, None


@contextlib.contextmanager
def memory_cap(size: int) -> Iterator[None]:
    """On Linux, growing by more than `size` bytes raises MemoryError: at an allowance's next look or, a little
    further on, even within one call of `join`."""
    if not _can_watch() or _usual_memory or not os.path.exists("/proc/self/statm"):
        yield
        return
    import resource

    _memory_mark.append(_data_size() + size)
    cap = _memory_mark[0] + _HEADROOM
    soft, hard = usual = resource.getrlimit(resource.RLIMIT_DATA)
    _usual_memory.append(usual)
    try:
        resource.setrlimit(resource.RLIMIT_DATA, (cap if soft == resource.RLIM_INFINITY else min(cap, soft), hard))
        yield
    finally:
        _memory_mark.clear()
        resource.setrlimit(resource.RLIMIT_DATA, _usual_memory.pop())


@contextlib.contextmanager
def bounded(seconds: float, memory: int, failure: Callable[[str], Exception]) -> Iterator[Allowance]:
    """For reading one input. `failure` gets the limit that was passed, as in "takes more than 2 s"."""
    allowance = Allowance(seconds, _Overrun)
    try:
        with memory_cap(memory), allowance.watching():
            yield allowance
    except _Overrun:
        raise failure(f"takes more than {seconds:g} s") from None
    except (MemoryError, SystemError):  # Python 3.11 raises the second if a call finds no memory
        raise failure(f"takes more than {memory >> 20} MB") from None
    except RecursionError:
        raise failure("is nested too deeply") from None


@contextlib.contextmanager
def uncapped() -> Iterator[None]:
    """For starting a tool, which would inherit the cap and fail where the build's would not."""
    if not _usual_memory:
        yield
        return
    import resource

    cap = resource.getrlimit(resource.RLIMIT_DATA)
    try:
        resource.setrlimit(resource.RLIMIT_DATA, _usual_memory[0])
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_DATA, cap)
