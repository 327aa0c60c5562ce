"""Standard output and standard error."""

from __future__ import annotations

import contextlib
import io
import os
import sys
import threading
from collections.abc import Iterator
from typing import TextIO

from preflight.host import own

PATIENCE = 1.0  # seconds
CHECKING = "preflight: checking the build..."


def stand_in_for_closed_streams() -> None:
    """Python has None for a stream that was closed at the start, as by `2>&-`."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            setattr(sys, name, io.TextIOWrapper(io.BytesIO()))


def emit(text: str, stream: TextIO | None = None) -> None:
    """If the reader has gone, or standard error cannot be written, the run goes on to its own exit code."""
    stream = stream or sys.stdout
    encoding = stream.encoding
    try:
        stream.write(text.encode(encoding, "backslashreplace").decode(encoding))
        stream.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())  # or Python fails again on its way out
        if stream is not sys.stderr and not isinstance(error, BrokenPipeError):
            raise


def has_colour(stream: TextIO | None = None) -> bool:
    return (stream or sys.stdout).isatty() and not own.variable("NO_COLOR") and own.variable("TERM") != "dumb"


@contextlib.contextmanager
def progress(line: str, wanted: bool = True) -> Iterator[None]:
    """Shows `line` on standard error once the work is slow. A terminal has it wiped afterwards."""
    in_place, shown = sys.stderr.isatty(), threading.Event()

    def show() -> None:
        shown.set()
        emit(line if in_place else f"{line}\n", sys.stderr)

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
            emit(f"\r{' ' * len(line)}\r", sys.stderr)
