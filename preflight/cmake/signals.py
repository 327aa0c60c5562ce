"""The ways in which evaluation leaves its path."""

from __future__ import annotations

# What a block of commands may do next. Under an unknown condition it may be several, so these are bits.
NEXT, RETURN, BREAK, CONTINUE = 1, 2, 4, 8


class Refused(Exception):
    """CMake would report this error for the current command."""

    def __init__(self, message: str, kind: str = "command", subject: str = "", detail: str = "") -> None:
        super().__init__(message)
        self.kind, self.subject, self.detail = kind, subject, detail


class BadSyntax(Exception):
    def __init__(self, message: str, line: int) -> None:
        super().__init__(message)
        self.line = line


class DeadEnd(Exception):
    """If this branch is taken, the configure fails. So whatever follows may assume that it is not."""


class LimitReached(Exception):
    """The reading stops here, and the rest is unknown."""
