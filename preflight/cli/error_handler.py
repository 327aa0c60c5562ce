"""Turns every failure into a message and an exit code."""

from __future__ import annotations

import contextlib
import signal
import sys
import traceback
from collections.abc import Iterator

from preflight.cli.terminal import emit, stand_in_for_closed_streams
from preflight.errors import InputError, Unknown
from preflight.host import own

FAILED = 2


@contextlib.contextmanager
def error_handler() -> Iterator[None]:
    stand_in_for_closed_streams()
    if hasattr(signal, "SIGCHLD") and signal.getsignal(signal.SIGCHLD) == signal.SIG_IGN:
        signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # it is inherited, and would hide the tools' exit codes
    # Tools run in sessions of their own, so they end with preflight only if it unwinds.
    for name in ("SIGTERM", "SIGHUP"):
        if hasattr(signal, name) and signal.getsignal(getattr(signal, name)) == signal.SIG_DFL:
            signal.signal(getattr(signal, name), lambda number, frame: sys.exit(128 + number))
    try:
        yield
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)
    except (InputError, Unknown, OSError) as error:
        _fail(str(error))
    except Exception as error:
        _fail(f"internal error: {type(error).__name__}: {error} (PREFLIGHT_DEBUG=1 shows where)")


def _fail(cause: str) -> None:
    from preflight.report.text import indented

    if own.variable("PREFLIGHT_DEBUG"):
        traceback.print_exc()
    emit(f"preflight: {indented(cause, 2)}\n", sys.stderr)
    sys.exit(FAILED)
