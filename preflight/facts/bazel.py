"""Bazel's own side of a build: its version, its options and its toolchain."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING, TypeVar

from preflight.errors import Unknown
from preflight.facts.base import Facts, Partial, Value, fact, fact_function
from preflight.facts.bazel_headers import UndeclaredHeader, indirect_headers, is_of_a_repository, undeclared_headers
from preflight.facts.bazel_launcher import LauncherFacts
from preflight.facts.bazel_toolchain import OwnToolchainFacts
from preflight.facts.bazel_workspace import WorkspaceFacts
from preflight.facts.build import RejectionFacts
from preflight.facts.context import Context
from preflight.facts.group import Group
from preflight.facts.step_programs import StepProgram, step_programs
from preflight.host.capacity import capacity
from preflight.model import DEFAULT, CompileGroup, Language, Origin, Target, Word
from preflight.version import Version

if TYPE_CHECKING:
    from preflight.bazel import Reading
    from preflight.bazel.flags import Flag
    from preflight.bazel.options import Options
    from preflight.bazel.own.toolchain import OwnToolchain
    from preflight.bazel.variables import Variables

Known = TypeVar("Known")


def _known(value: Known | Unknown) -> Known:
    if isinstance(value, Unknown):
        raise Unknown(*value.args)
    return value


class Option(Facts):
    """An effective flag of the command. It prints as `--name=value`, `--name` or `--noname`."""

    def __init__(self, flag: Flag) -> None:
        self._flag = flag

    @property
    def origin(self) -> Origin:
        return self._flag.origin

    def __str__(self) -> str:
        return self._flag.flag

    @fact
    def text(self) -> str:
        """The flag as it prints."""
        return self._flag.flag

    @fact
    def name(self) -> str:
        """Its current long name without the dashes, or the label of a Starlark flag."""
        return self._flag.name

    @fact
    def value(self) -> str:
        """Its value. That of a switch is 1 or 0."""
        return self._flag.value or ""

    @fact
    def configs(self) -> list[str]:
        """The chain of configs that brought it, outermost first."""
        return list(self._flag.configs)


class BazelFacts(Facts):
    """Bazel's own side of the build. Its options are unknown where a project's tools/bazel may change them."""

    def __init__(self, context: Context, reading: Reading) -> None:
        self._context, self._reading = context, reading

    def __str__(self) -> str:
        version = self._reading.launcher.version
        return f"Bazel {version}" if version else "Bazel"

    @property
    def _options(self) -> Options:
        if reason := self._reading.outcome.flags_unknown:
            raise Unknown(reason)
        return self._reading.options

    @property
    def _variables(self) -> Variables:
        if reason := self._reading.outcome.flags_unknown:
            raise Unknown(reason)
        return self._reading.variables

    @fact
    def launcher(self) -> LauncherFacts:
        """The program that the command starts."""
        return LauncherFacts(self._reading.launcher)

    @fact
    def version(self) -> Version:
        """The version that will run."""
        launcher = self._reading.launcher
        if launcher.version is None:
            raise Unknown(f"which version of Bazel `{launcher.hook or launcher.program.text}` runs is not known")
        return launcher.version

    @fact
    def command(self) -> str:
        """Such as build, test or query."""
        return self._reading.options.command

    @fact
    def compiles(self) -> bool:
        """Whether the command compiles its targets. A query does not, nor does `--nobuild`."""
        return self._reading.compiles

    @fact
    def patterns(self) -> list[Value]:
        """The target patterns, as `//package:name` or `//package/...`. One that subtracts starts with a minus."""
        return [Value(Word(str(pattern), pattern.origin)) for pattern in self._reading.patterns]

    @fact
    def flags(self) -> list[Option]:
        """The effective flags in the order in which they apply, overridden ones included."""
        return [Option(flag) for flag in self._options.flags]

    @fact_function
    def every(self, name: str) -> list[Option]:
        """The effective flags of this name, in order."""
        return [Option(flag) for flag in self._options.every(name)]

    @fact_function
    def last(self, name: str) -> Option | None:
        """The last flag of this name."""
        flag = self._options.last(name)
        return Option(flag) if flag else None

    @fact_function
    def variable(self, name: str) -> Value | None:
        """An environment variable as repository rules see it."""
        word = self._variables.get(name)
        return Value(word) if word else None

    @fact
    def variables(self) -> list[Value]:
        """The last value that `--action_env` or `--repo_env` gives to each variable."""
        return [Value(word) for word in self._variables.given()]

    @fact_function
    def refusals(self, kind: str) -> list[RejectionFacts]:
        """The members of `build.rejections` of one kind. The list is partial if Bazel may refuse more of it."""
        outcome = self._reading.outcome
        found = [RejectionFacts(self._context, each) for each in self._context.build.rejections if each.kind == kind]
        if kind == "flag-unknown" and outcome.unlisted and not outcome.flags_unknown:
            return Partial(found, f"it is not known whether this Bazel has {next(iter(outcome.unlisted))}")
        return Partial(found, outcome.flags_unknown) if outcome.flags_unknown else found

    @fact
    def jobs(self) -> int:
        """How many actions may run at once: `--jobs`, or else one for each processor."""
        given = self.last("jobs")
        if self.every("local_resources") or self.every("local_cpu_resources") or self.every("remote_executor"):
            raise Unknown("more than --jobs decides how many actions run here")
        if given and given.value != "auto" and not given.value.isdecimal():
            raise Unknown(f"{given} is not a number")
        return int(given.value[:9]) if given and given.value != "auto" else capacity(self._context.host).processors

    @fact
    def workspace(self) -> WorkspaceFacts:
        """What the workspace's files declare."""
        return WorkspaceFacts(self._reading, _known(self._reading.workspace))

    @property
    def _own_toolchain(self) -> OwnToolchain | None:
        from preflight.bazel.own.toolchain import OwnToolchain

        toolchain = self._reading.toolchain
        return toolchain if isinstance(toolchain, OwnToolchain) else None

    @fact
    def own_toolchain(self) -> OwnToolchainFacts | None:
        """The toolchain that the workspace defines for its targets. None if it has none, or one that is not read."""
        return OwnToolchainFacts(self._context, self._own_toolchain) if self._own_toolchain else None

    def _group(self, name: str, group: CompileGroup) -> Group:
        return Group(self._context, Target(name, "object", DEFAULT, None, groups=[group]), group)

    def _defaults(self, language: Language, for_tools: bool) -> Group:
        toolchain = _known(self._reading.toolchain)
        before, given = toolchain.compile_flags(language, for_tools)
        group = CompileGroup(language, toolchain.compiler, [*before, *given], [])
        return self._group("tools" if for_tools else "targets", group)

    @fact
    def cxx(self) -> Group:
        """How C++ is compiled before a target adds its own flags. Unknown if the toolchain is not read."""
        return self._defaults("CXX", for_tools=False)

    @fact
    def tool_cxx(self) -> Group:
        """The same for the programs that run during the build."""
        return self._defaults("CXX", for_tools=True)

    @fact
    def fixed_path_link_error(self) -> str | None:
        """What the compiler says when it links, with the linker that Bazel chose, under the actions' fixed PATH."""
        toolchain = self._reading.toolchain
        return None if isinstance(toolchain, Unknown) else toolchain.why_actions_cannot_link()

    @fact
    def programs_off_action_path(self) -> list[StepProgram]:
        """The programs that genrules start, and that are on your PATH but not on the fixed one that actions get."""
        from preflight.bazel.toolchain import has_fixed_environment

        if not has_fixed_environment(self._options, self._reading.launcher.major) or self._variables.is_passed("PATH"):
            return []
        started = (each for target in self._context.build.targets for each in step_programs(self._context, target))
        return [each for each in started if "/" not in each.text and each.path]

    @fact
    def linkers_without_start_lib(self) -> list[Value]:
        """Each `-fuse-ld` whose linker refuses the `--start-lib` that Bazel puts before a library's objects."""
        from preflight.bazel.start_lib import refusing_linkers

        reading, toolchain = self._reading, self._reading.toolchain
        words = () if isinstance(toolchain, Unknown) else refusing_linkers(reading.build, reading.graph, toolchain)
        return [Value(word) for word in words]

    @fact
    def lost_library_path_error(self) -> str | None:
        """What the loader says when the compiler starts without LD_LIBRARY_PATH, if actions do not get that."""
        toolchain = self._reading.toolchain
        return None if isinstance(toolchain, Unknown) else toolchain.why_actions_cannot_compile()

    @fact
    def cuda(self) -> Group | None:
        """The nvcc and host compiler that the TensorFlow family's cuda_configure picks from this machine, if any."""
        group = _known(self._reading.nvcc)
        return self._group("CUDA sources", group) if group else None

    @fact
    def include_folders(self) -> list[Value]:
        """The absolute folders, outside the workspace, that `-I` and its kin name in what is certainly compiled."""
        groups = (group for target in self._context.build.targets if target.built for group in target.groups)
        words = {word.text: word for group in groups for word in group.flags if word.certain}
        # Those of a repository reach the compiler as relative paths.
        words = {text: word for text, word in words.items() if not is_of_a_repository(word)}
        found = ((re.fullmatch(r"(?:-I|-isystem|-iquote)(/.*)", text), word) for text, word in words.items())
        return [Value(word.derive(m[1])) for m, word in found if m and not self._context.host.in_project(m[1])]

    @fact
    def undeclared_headers(self) -> list[UndeclaredHeader]:
        """The headers of the project or of a local repository that a compile includes and no rule declares."""
        return list(undeclared_headers(self._context, self._reading))

    @fact
    def indirect_headers(self) -> list[UndeclaredHeader]:
        """The headers that a source includes under `layering_check`, and that no direct dependency declares."""
        return [] if self._own_toolchain else list(indirect_headers(self._context, self._reading))

    @fact
    def built_in_include_folders(self) -> list[str]:
        """The include folders that Bazel lets a compile read: the compiler's own, or those that a toolchain lists."""
        own = self._own_toolchain
        return [each.rstrip("/") for each in own.include_folders] if own else list(self.cxx.identity.include_folders)
