"""Standard output and standard error."""

from __future__ import annotations

import contextlib
import os
import sys
import threading
from collections.abc import Iterator
from typing import TextIO

from preflight.host import own

PATIENCE = 1.0  # seconds


def emit(text: str, stream: TextIO | None = None) -> None:
    """If the reader has gone, the run goes on to its own exit code."""
    stream = stream or sys.stdout
    encoding = stream.encoding
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except BrokenPipeError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())


def has_colour(stream: TextIO | None = None) -> bool:
    return (stream or sys.stdout).isatty() and not own.variable("NO_COLOR") and own.variable("TERM") != "dumb"


@contextlib.contextmanager
def progress(line: str, wanted: bool = True) -> Iterator[None]:
    """Shows `line` on standard error once the work is slow. A terminal has it wiped afterwards."""
    in_place, shown = sys.stderr.isatty(), threading.Event()

    def show() -> None:
        shown.set()
        with contextlib.suppress(OSError):
            print(line, end="" if in_place else "\n", file=sys.stderr, flush=True)

    timer = threading.Timer(PATIENCE, show)
    if wanted:
        timer.start()
    try:
        yield
    finally:
        timer.cancel()
        if wanted:
            timer.join()
        if in_place and shown.is_set():
            print(f"\r{' ' * len(line)}\r", end="", file=sys.stderr, flush=True)
