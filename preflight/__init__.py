"""Stops builds that are certain to fail, before the first file compiles."""

from __future__ import annotations

import importlib
import os
from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from preflight.engine.findings import Evidence, Finding, Unchecked
    from preflight.errors import InputError
    from preflight.model import Origin
    from preflight.report import Report

__version__ = "0.1.0"
__all__ = ["Evidence", "Finding", "InputError", "Origin", "Report", "Unchecked", "check"]

_HOMES = {"InputError": "errors", "Origin": "model", "Report": "report"}


def check(path: str | os.PathLike[str] = ".", command: Sequence[str | os.PathLike[str]] | str | None = None) -> Report:
    """Checks the build that `command` would start in the folder `path`, or without one the build that is found there.

    It prints nothing. It raises InputError where the command line would exit with 2.
    """
    import shlex

    from preflight import pipeline
    from preflight.engine.policy import Policy
    from preflight.project import open_project

    words = shlex.split(command) if isinstance(command, str) else [os.fspath(word) for word in command or ()]
    project = open_project(os.fspath(path), words)
    return pipeline.check(project.host, project.invocation, Policy(project.settings)).report


def __getattr__(name: str) -> Any:
    """The types are imported on first use, so that importing the package costs nothing."""
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return getattr(importlib.import_module(f"preflight.{_HOMES.get(name, 'engine.findings')}"), name)
