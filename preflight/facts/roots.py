"""The names from which every rule starts."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from preflight.facts.base import Facts, fact
from preflight.facts.build import BuildFacts
from preflight.facts.context import Context
from preflight.facts.machine import Machine

if TYPE_CHECKING:  # a check imports only the facts that its build has
    from preflight.facts.bazel import BazelFacts
    from preflight.facts.cmake import CMakeFacts
    from preflight.facts.requirements import RequirementFacts


class Roots(Facts):
    """The names from which every rule starts."""

    def __init__(self, context: Context, reading: Any) -> None:
        """`reading` is what the build system's reader returned, or None if it could not start."""
        self.context = context
        self.reading = reading

    def names(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name, member in vars(Roots).items() if isinstance(member, fact)}

    @fact
    def build(self) -> BuildFacts:
        """What will be built, whichever the build system."""
        return self.context.shared(BuildFacts)

    @fact
    def machine(self) -> Machine:
        """The machine that builds."""
        return self.context.shared(Machine)

    @fact
    def cmake(self) -> CMakeFacts | None:
        """CMake's own side of the build; None under Bazel."""
        if self.context.build.system != "cmake":
            return None
        from preflight.facts.cmake import CMakeFacts

        return CMakeFacts(self.context, self.reading)

    @fact
    def bazel(self) -> BazelFacts | None:
        """Bazel's own side of the build; None under CMake."""
        if self.context.build.system != "bazel":
            return None
        from preflight.facts.bazel import BazelFacts

        return BazelFacts(self.context, self.reading)

    @fact
    def requires(self) -> list[RequirementFacts]:
        """The lines of `requires:` in the project's settings."""
        if not (listed := self.context.build.requirements):
            return []
        from preflight.facts.requirements import RequirementFacts

        return [RequirementFacts(self.context, each, self.cmake, self.bazel) for each in listed]
