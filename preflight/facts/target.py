"""A target of the build."""

from __future__ import annotations

from preflight.facts.base import Facts, fact
from preflight.facts.context import Context
from preflight.model import Origin, Target


class TargetFacts(Facts):
    """An executable, a library or a custom target. It prints as its name."""

    def __init__(self, context: Context, target: Target) -> None:
        self.context = context
        self.target = target

    @property
    def origin(self) -> Origin:
        return self.target.origin

    def __str__(self) -> str:
        return self.target.name

    @fact
    def name(self) -> str:
        """Its name in the build files."""
        return self.target.name

    @fact
    def kind(self) -> str:
        """One of executable, shared, module, static, object, interface and custom."""
        return self.target.kind
