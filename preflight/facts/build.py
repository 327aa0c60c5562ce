"""The build as a whole."""

from __future__ import annotations

from typing import Literal

from preflight.errors import Unknown
from preflight.facts.base import Facts, Partial, fact, fact_function
from preflight.facts.checkout import CrlfScript, SubmoduleFacts, crlf_scripts_of, submodules_of
from preflight.facts.context import Context
from preflight.facts.group import Group
from preflight.facts.link_trial import LinkTrial
from preflight.facts.missing_headers import empty_submodules_of
from preflight.facts.project_file import ProjectFile, TextLine
from preflight.facts.step_programs import StepProgram, step_programs
from preflight.facts.target import TargetFacts
from preflight.model import OPAQUE, Origin, Rejection


class RejectionFacts(Facts):
    """Something that CMake or Bazel itself will refuse. It prints as its message."""

    def __init__(self, context: Context, rejection: Rejection) -> None:
        self._context, self.rejection = context, rejection

    @property
    def origin(self) -> Origin:
        return self.rejection.origin

    def __str__(self) -> str:
        return self.message

    @fact
    def kind(self) -> str:
        """Which of the build system's errors it is."""
        return self.rejection.kind

    @fact
    def line(self) -> TextLine | None:
        """The line that holds it, if it is in a file."""
        file, number = self.origin.file, self.origin.line
        lines = ProjectFile(self._context, file).lines if file else []
        return next((each for each in lines if each.origin.line == number), None)

    @fact
    def message(self) -> str:
        """What is refused, in a sentence."""
        return self.rejection.message.replace(OPAQUE, "…")

    @fact
    def subject(self) -> str:
        """The name, path or value at fault. It may be empty."""
        return self.rejection.subject.replace(OPAQUE, "…")

    @fact
    def detail(self) -> str:
        """More about it, depending on the kind. It may be empty."""
        return self.rejection.detail.replace(OPAQUE, "…")


class BuildFacts(Facts):
    """What will be built, whichever the build system."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._build = context.build

    def __str__(self) -> str:
        return self._build.source

    @fact
    def system(self) -> Literal["cmake", "bazel"]:
        """The build system."""
        return self._build.system

    @fact
    def source(self) -> str:
        """The top source folder, or the Bazel workspace."""
        return self._build.source

    @fact
    def folder(self) -> str | None:
        """The build folder. Bazel has none."""
        return self._build.folder

    @fact
    def languages(self) -> list[str]:
        """The enabled languages, as CMake names them: C, CXX, CUDA, HIP, Fortran and so on."""
        return self._build.languages

    @fact
    def cross_compiling(self) -> bool:
        """Whether the result is meant for another platform."""
        if self._build.cross_compiling is None:
            raise Unknown("it is not known whether this build cross-compiles")
        return self._build.cross_compiling

    @fact
    def rejections(self) -> list[RejectionFacts]:
        """What the build system will certainly refuse."""
        return [RejectionFacts(self.context, rejection) for rejection in self._build.rejections]

    @fact
    def targets(self) -> list[TargetFacts]:
        """The targets that are certainly built. The list is partial if others may be."""
        certain = [self.context.shared(TargetFacts, target) for target in self._build.targets if target.built]
        doubtful = next((each for each in self._build.targets if each.built is None), None)
        reason = self._build.incomplete or self._build.unseen
        if doubtful and not reason:
            reason = f"it is not known whether the target {doubtful.name} is built"
        return Partial(certain, reason) if reason else certain

    @fact
    def trials(self) -> list[TargetFacts]:
        """The test compiles that must pass while configuring, one for each enabled language."""
        return [self.context.shared(TargetFacts, trial) for trial in self._build.trials if trial.built]

    @fact
    def groups(self) -> list[Group]:
        """The compile groups of the targets and of the trials. The list is partial if the targets are."""
        owners = [each.target for each in (*self.targets, *self.trials)]
        groups = [self.context.shared(Group, target, group) for target in owners for group in target.groups]
        return Partial(groups, self.targets.reason) if isinstance(self.targets, Partial) else groups

    @fact
    def optional_groups(self) -> list[Group]:
        """The groups of the trials whose failure only turns a feature off, such as that of check_language(CUDA)."""
        optional = (trial for trial in self._build.trials if trial.built is None)
        return [self.context.shared(Group, trial, group) for trial in optional for group in trial.groups]

    @fact
    def link_trials(self) -> list[LinkTrial]:
        """The links of the trials and of the targets that are certainly built, for trying their options."""
        owners = [each.target for each in (*self.trials, *self.targets)]
        return [self.context.shared(LinkTrial, target, target.link) for target in owners if target.link]

    @fact
    def step_programs(self) -> list[StepProgram]:
        """The programs that custom commands certainly start, without those that the build makes."""
        return [program for each in self.targets for program in step_programs(self.context, each.target)]

    @fact
    def empty_submodules(self) -> list[str]:
        """The folders of the git submodules that are not checked out."""
        return self.context.shared(empty_submodules_of)

    @fact
    def submodules(self) -> list[SubmoduleFacts]:
        """The git submodules that are checked out."""
        return submodules_of(self.context)

    @fact
    def crlf_scripts(self) -> list[CrlfScript]:
        """The project's scripts that configuring or building runs, and in which a carriage return matters."""
        return crlf_scripts_of(self.context)

    @fact_function
    def file(self, path: str) -> ProjectFile | None:
        """The project's text file at `path`, which is relative to the source folder; None if there is none."""
        path = self.context.host.absolute(path, self._build.source)
        if not self.context.host.in_project(self.context.host.real(path)) or not self.context.host.is_file(path):
            return None
        return self.context.shared(ProjectFile, path)

    @fact_function
    def lacks(self, path: str) -> bool:
        """Whether nothing is at `path`, which may be relative to the source folder. Unknown if a step may make it."""
        path = self.context.host.absolute(path, self._build.source)
        if self.context.host.exists(path):
            return False
        if self.context.may_appear(path):
            raise Unknown(f"{path} may be made while configuring or building")
        return True
