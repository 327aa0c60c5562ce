"""A target of the build."""

from __future__ import annotations

from preflight.facts.base import OfTarget, fact, fact_function
from preflight.facts.context import Context
from preflight.facts.group import Group
from preflight.facts.link import bitcode, llvm
from preflight.facts.link.bitcode import Handover
from preflight.facts.link.boundary import Boundary, boundaries
from preflight.facts.link.code import groups_of
from preflight.facts.link.library import Library
from preflight.facts.link.llvm import Install
from preflight.facts.link.llvm_commands import Command, commands_of
from preflight.facts.link.step import LinkFacts, link_of
from preflight.model import Target, TargetKind


class TargetFacts(OfTarget):
    """An executable, a library or a custom target. It prints as its name."""

    def __init__(self, context: Context, target: Target) -> None:
        self.context = context
        self.target = target

    @fact
    def name(self) -> str:
        """Its name in the build files."""
        return self.target.name

    @fact
    def kind(self) -> TargetKind:
        """One of executable, shared, module, static, object, interface and custom."""
        return self.target.kind

    @fact
    def groups(self) -> list[Group]:
        """Its sources, grouped by how they are compiled."""
        return self.context.shared(groups_of, self.target)

    @fact
    def link(self) -> LinkFacts | None:
        """Its link step. A static library has none."""
        return self.context.shared(link_of, self.target)

    @fact
    def libraries(self) -> list[Library]:
        """The libraries that it certainly links and that the build does not make."""
        return self.link.libraries if self.link else []

    @fact
    def boundaries(self) -> list[Boundary]:
        """The pairs in its link that differ in their standard library or their string ABI."""
        return boundaries(self.link) if self.link else []

    @fact
    def linked_llvm(self) -> Install | None:
        """The installed LLVM whose libraries it links."""
        return llvm.linked(self.link) if self.link else None

    @fact_function
    def included_llvm(self, group: Group) -> Install | None:
        """The installed LLVM whose headers are first on this group's include path."""
        return self.context.shared(llvm.included, group)

    @fact
    def bitcode(self) -> list[Handover]:
        """The bitcode from the build's commands that its own commands read, or that it reads when it runs."""
        flow = self.context.shared(bitcode.Flow)
        return [*flow.between_tools(self.target), *(flow.into_program(self.link) if self.link else ())]

    @fact
    def llvm_commands(self) -> list[Command]:
        """The runs of LLVM's tools that its custom commands certainly make."""
        return [each for each in self.context.shared(commands_of, self.target) if each.step.runs]

    @fact
    def lto_bitcode(self) -> list[Handover]:
        """The objects that clang writes as bitcode for LTO, on their way to its linker or archiver."""
        return bitcode.from_lto(self.context, self.target, self.link)
