"""The result of a check, and the forms in which it is printed."""

from preflight.report.base import Report

__all__ = ["Report"]
