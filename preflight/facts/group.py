"""The sources of a target that are compiled alike."""

from __future__ import annotations

from preflight.facts.base import Partial, Value, fact
from preflight.facts.compiler import Program
from preflight.facts.dialect import Dialect
from preflight.facts.includes import Include, includes_of
from preflight.facts.scan.setup import search_folders
from preflight.model import Word


class Group(Dialect):
    """The sources of a target that are compiled alike, or a test compile of the configure. It prints as the target."""

    @fact
    def is_trial(self) -> bool:
        """Whether it is the test compile with which the build system enables a language."""
        return self.target in self.context.build.trials

    @fact
    def for_tools(self) -> bool:
        """Whether Bazel compiles it to run during the build."""
        return self.target.for_tools

    @fact
    def launcher(self) -> Program | None:
        """The program that is put before the compiler, such as ccache."""
        return Program(self.context, self.group.launcher[0]) if self.group.launcher else None

    @fact
    def flags(self) -> list[Value]:
        """The words of the command line that are certain, in order."""
        return self._certain(self.group.flags, "flags")

    @fact
    def sources(self) -> list[Value]:
        """The files that are certainly compiled."""
        return self._certain(self.group.sources, "sources")

    @fact
    def include_folders(self) -> list[Value]:
        """The folders that the flags certainly put on the include path."""
        folders = search_folders(self)
        found = [Value(each.flag.word.derive(each.path)) for each in folders if each.flag.certain]
        if any(not flag.certain and flag.could_start(("-I", "-isystem")) for flag in self.native_flags):
            return Partial(found, f"some include folders of {self} are known only when configuring")
        return found

    @fact
    def includes(self) -> list[Include]:
        """The headers that the sources include or may include, directly or through the project's headers."""
        return includes_of(self)

    def _certain(self, words: list[Word], what: str) -> list[Value]:
        found = [Value(word) for word in words if word.certain]
        if len(found) < len(words):
            return Partial(found, f"some {what} of {self} are known only when configuring")
        return found
