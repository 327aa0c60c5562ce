"""CMake's own side of a build."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.base import Facts, fact, fact_function
from preflight.facts.build import RejectionFacts
from preflight.facts.cmake_searches import FailedQuery, FailedSearch
from preflight.facts.cmake_settings import (
    Definition,
    ExportedOption,
    LostSetting,
    Stray,
    Variable,
    definitions,
    exported_options,
)
from preflight.facts.context import Context
from preflight.facts.jobs import cmake_jobs
from preflight.facts.packages import Package, package_of
from preflight.model import OPAQUE, Origin, Setting
from preflight.probes import versions
from preflight.version import Version

if TYPE_CHECKING:
    from preflight.cmake import Configuration
    from preflight.cmake.run import Run


class CMakeFacts(Facts):
    """CMake's own side of a build: its variables, its searches, and what it makes of the command."""

    def __init__(self, context: Context, configuration: Configuration) -> None:
        self._context, self._configuration, self._run = context, configuration, configuration.run

    @property
    def run(self) -> Run:
        return self._run

    def __str__(self) -> str:
        return f"CMake {self._run.version}"

    def _read_whole(self) -> None:
        if reason := self._context.build.incomplete:
            raise Unknown(reason)

    @fact
    def version(self) -> Version:
        """The version of the `cmake` in the command."""
        if self.is_fetched:
            raise Unknown("pip will fetch a CMake for this build")
        return self._run.version

    @fact
    def is_fetched(self) -> bool:
        """Whether pip will fetch a CMake for this build, instead of using an installed one."""
        return self._run.command.fetched_versions is not None

    @fact
    def words(self) -> list[str]:
        """CMake's command. Under pip it is the one that the backend writes, without the backend's own variables."""
        return list(self._run.command.words)

    @fact
    def alternatives(self) -> list[str]:
        """The other CMakes of this machine: those on PATH, and those installed beside the one in the command."""
        host = self._context.host
        own = host.which(self._run.command.program) or ""
        found = (*versions.programs(host, "cmake", tuple(host.search_path())), *versions.other_versions(host, own))
        return [path for path in dict.fromkeys(found) if host.real(path) != host.real(own)]

    @fact_function
    def variable(self, name: str) -> Variable | None:
        """What `${name}` gives at the end of the top-level file; None if it is not defined."""
        self._read_whole()
        setting = self._configuration.variable(name)
        return Variable(self._context, setting) if setting else None

    @fact_function
    def refusals(self, kind: str) -> list[RejectionFacts]:
        """The members of `build.rejections` that are of this kind."""
        return [RejectionFacts(self._context, each) for each in self._context.build.rejections if each.kind == kind]

    @fact_function
    def introduced(self, command: str) -> Version | None:
        """The release of CMake that brought this command; None if it is not one of CMake's."""
        return self._configuration.introduced(command)

    @fact_function
    def policy_is_new(self, number: int) -> bool:
        """Whether policy CMP`number` is NEW at the end of the top-level file."""
        self._read_whole()
        return self._run.policy(number)

    @fact_function
    def mentions(self, pattern: str) -> bool:
        """Whether this regular expression matches, in any letter case, the text or the name of a file that is read."""
        texts = (each for path, text in self._run.parsed for each in (os.path.basename(path), text))
        if any(re.search(pattern, text, re.IGNORECASE) for text in texts):
            return True
        if self._run.unread_files or self._run.may_hide("\0"):
            raise Unknown("a part of the project could not be read")
        return False

    @fact
    def failed_searches(self) -> list[FailedSearch]:
        """The searches for packages, libraries, programs and headers that are certainly made and certainly fail."""
        inner = {id(each) for search in self._run.searches for each in search.lacks}
        own = (each for each in self._run.searches if each.required or id(each) not in inner)
        return [FailedSearch(self._context, self._run, each) for each in own]

    @fact_function
    def package(self, name: str) -> Package | None:
        """The package or pkg-config module of this name, in any letter case, if the build certainly uses it."""
        return package_of(self._context, self._run, name)

    @fact
    def failed_queries(self) -> list[FailedQuery]:
        """The questions to a tool such as llvm-config that the configure certainly asks, and that the tool refuses."""
        return [FailedQuery(each, self._is_linked(each.output_variable)) for each in self._run.failed_queries]

    def _is_linked(self, variable: str) -> bool:
        given = {target for name, target in self._run.linked_variables if name == variable}
        return any(
            given & {None, target.name, *(item.target.name for item in target.link.items if item.target)}
            for target in self._context.build.targets
            if target.built and target.link
        )

    @fact
    def definitions(self) -> list[Definition]:
        """The -D arguments, and a preset's cache variables."""
        return [] if self._context.build.incomplete else definitions(self._context, self._configuration)

    @fact_function
    def lost_settings(self, kind: str) -> list[LostSetting]:
        """The user's settings that do not have their effect, for one reason.

        The kinds are `overwritten`, `wins-once`, `misread`, `compiler-is-cached`, `cache-is-dropped` and
        `package-folder`.
        """
        lost = {(each.setting.name, each.setting.value): each for each in self._run.ignored if each.kind == kind}
        return [LostSetting(self._context, each) for each in lost.values()]

    @fact
    def strays(self) -> list[Stray]:
        """The words of the command that CMake takes for paths, and ignores."""
        return [Stray(word, self._run.command.words) for word in self._run.command.strays]

    @fact
    def exported_options(self) -> list[ExportedOption]:
        """The environment variables that are named like an option of the project, and that nothing reads."""
        return [] if self._context.build.incomplete else exported_options(self._context, self._configuration)

    @fact
    def action(self) -> str:
        """What the command does: `configure`, or `build` for `cmake --build`."""
        return self._run.command.action

    @fact
    def generator(self) -> str:
        """The generator's name."""
        name = self._run.text("CMAKE_GENERATOR")
        if OPAQUE in name:
            raise Unknown("the default generator of this system is not known")
        return name

    @fact
    def multi_configuration(self) -> bool:
        """Whether the generator makes several configurations, as Visual Studio does."""
        return self._run.multi_configuration

    @fact
    def requested_configuration(self) -> Variable | None:
        """The value of `--config`."""
        command = self._run.command
        if not command.configuration:
            return None
        return Variable(self._context, Setting("--config", command.configuration, Origin("argument", name="--config")))

    @fact
    def unlimited_jobs(self) -> bool:
        """Whether `-j` or `--parallel` is given without a number."""
        return self._run.command.unlimited_jobs

    @fact
    def source_count(self) -> int:
        """How many sources the command certainly compiles."""
        targets = self._context.build.targets
        return sum(len(group.sources) for target in targets if target.built for group in target.groups)

    @fact
    def jobs(self) -> int:
        """How many compiles may run at once: by `-j`, CMAKE_BUILD_PARALLEL_LEVEL, MAKEFLAGS or Ninja's default."""
        return cmake_jobs(self._context, self._run)
