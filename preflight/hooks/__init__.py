"""The ways in which a check becomes part of a command that people already type."""

from preflight.host import own

HOW_TO_SKIP = "To go on all the same, set PREFLIGHT_SKIP=1."


def is_skipped() -> bool:
    return own.variable("PREFLIGHT_SKIP") not in ("", "0")
