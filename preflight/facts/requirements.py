"""What the project's settings say that it requires."""

from __future__ import annotations

import contextlib
import re
from typing import TYPE_CHECKING, Literal

from preflight.errors import Unknown
from preflight.facts import tools
from preflight.facts.base import Facts, fact, fact_function
from preflight.facts.context import Context
from preflight.facts.packages import Package, package_of
from preflight.facts.tools import UsedTool
from preflight.host.capacity import capacity
from preflight.model import Origin, Requirement
from preflight.probes.queries import is_query
from preflight.version import CLAUSE, Version

if TYPE_CHECKING:
    from preflight.facts.bazel import BazelFacts
    from preflight.facts.cmake import CMakeFacts


class RequirementFacts(Facts):
    """A line of `requires:` in the settings. It prints as the name of its tool or package."""

    def __init__(
        self, context: Context, requirement: Requirement, cmake: CMakeFacts | None, bazel: BazelFacts | None
    ) -> None:
        self._context, self._requirement, self._cmake, self._bazel = context, requirement, cmake, bazel
        self._run = cmake.run if cmake else None

    @property
    def origin(self) -> Origin:
        return self._requirement.origin

    def __str__(self) -> str:
        return self._requirement.subject

    @fact
    def kind(self) -> Literal["tool", "package", "memory_per_job"]:
        """What it is about."""
        return self._requirement.kind

    @fact
    def name(self) -> str:
        """The name of its tool or package, in lower case."""
        return self._requirement.subject.lower()

    @fact
    def versions(self) -> str:
        """The versions that it allows, as written."""
        return self._requirement.versions

    @fact
    def why(self) -> str:
        """The maintainer's reason. It may be empty."""
        return self._requirement.why

    @fact
    def condition(self) -> str:
        """Its `when`, as written. It may be empty."""
        return self._requirement.when

    @fact
    def applies(self) -> bool:
        """Whether its `when` holds."""
        found = re.fullmatch(r"(?i:(not)\s+)?([^=]*)(?:=(.*))?", self.condition)
        if not found or not found[2]:
            return True
        negated, name, value = found.groups()
        if self._bazel:
            configs = {config for flag in self._bazel.flags for config in flag.configs}
            given = self._bazel.variable(name)
            holds = (
                given.text == value
                if given and value
                else name in configs or bool(given and given.text not in ("", "0"))
            )
        else:
            assert self._cmake
            variable = self._cmake.variable(name)
            if variable is None and not self._cmake.mentions(re.escape(name)):
                raise Unknown(f"no build file that is read mentions {name}")
            holds = variable is not None and (variable.is_true if value is None else variable.means(value))
        return holds != bool(negated)

    @fact_function
    def allows(self, version: Version) -> bool:
        """Whether the version is one of `versions`. Unknown if it is too short to tell, as 2 is against 2.10."""
        bounds = (Version(number) for _, number, _ in CLAUSE.findall(self.versions))
        if any(bound.parts[: len(version.parts)] == version.parts and bound != version for bound in bounds):
            raise Unknown(f"{self} {version} may or may not be {self.versions}")
        return version.satisfies(self.versions)

    @fact
    def tools(self) -> list[UsedTool]:
        """The copies of its tool that the build uses. A compiler of another kind is none."""
        name = self.name
        if name in ("cmake", "bazel"):
            system = self._cmake if name == "cmake" else self._bazel
            program = self._run.command.program if self._run else name
            return [tools.UsedSystem(self._context, program, system.version)] if system else []
        if name in tools.COMPILERS:
            return tools.compilers(self._context, tools.COMPILERS[name])
        if not name.startswith("python") and not is_query(name, ("--version",)):  # it may be misspelt
            raise Unknown(f"{name} is not a tool that preflight can ask for its version")
        return tools.programs(self._context, self._run, name)

    @fact_function
    def alternatives(self, tool: UsedTool) -> list[UsedTool]:
        """The other installed copies of the tool whose versions it allows."""
        allowed = []
        for each in tool.others:
            with contextlib.suppress(Unknown):
                allowed += [each] * self.allows(each.version)
        return allowed

    @fact
    def package(self) -> Package | None:
        """The copy of its package that the build uses."""
        return package_of(self._context, self._run, self._requirement.subject)

    @fact
    def megabytes(self) -> int:
        """The memory that one job needs."""
        return self._requirement.megabytes

    @fact
    def jobs_that_fit(self) -> int:
        """How many such jobs the machine's memory holds."""
        return capacity(self._context.host).megabytes // self.megabytes
