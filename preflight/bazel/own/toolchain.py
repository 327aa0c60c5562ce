"""The compiler and the flags of a toolchain that the workspace defines."""

from __future__ import annotations

import os
import re
from functools import cached_property
from typing import Any

from preflight.bazel.options import Options
from preflight.bazel.own.choice import Choice
from preflight.bazel.own.config import Config, config_of, words_of
from preflight.bazel.packages import Packages, Rule
from preflight.bazel.starlark.values import Definition
from preflight.bazel.toolchain import Toolchain, mode_of
from preflight.bazel.variables import Variables
from preflight.bazel.workspace import Workspace
from preflight.errors import Unknown
from preflight.model import OPAQUE, Language, Word
from preflight.version import Version

# What a relative path names is in Bazel's execution root, which is not there yet.
_RELATIVE_PATH = r"(?:-[BIL]|-i(?:system|quote|dirafter)|--sysroot=|--gcc-toolchain=|@)[^/]|[^-/][^=]*/|\.$"
_BRINGS_FILES = (
    "compiler_files",
    "linker_files",
    "static_runtime_lib",
    "dynamic_runtime_lib",
    "libc_top",
    "module_map",
)


class OwnToolchain(Toolchain):
    """It holds for the targets. Tools may get another."""

    def __init__(
        self,
        packages: Packages,
        choice: Choice,
        rule: Rule,
        options: Options,
        variables: Variables,
        bazel: Version | None,
        workspace: Workspace,
    ) -> None:
        host, self.label = packages.files.host, rule.label
        configured = choice.rule(rule.call.get("toolchain_config"), rule.label)
        self.config: Config = config_of(packages.files, configured, mode_of(options, for_tools=False))
        compiler = self.program("gcc")
        if compiler is None or host.in_project(compiler.text):
            raise Unknown(f"{rule.label} compiles with a program of the workspace")
        has_own_rules = any(isinstance(call.callee, Definition) for call in workspace.calls)
        if options.every("sandbox_add_mount_pair") or (has_own_rules and not host.exists(compiler.text)):
            raise Unknown(f"{compiler.text} may be another file when the actions run")
        super().__init__(host, compiler, options, variables, bazel, workspace)
        brings_files = any(not _is_empty(choice, rule, name) for name in _BRINGS_FILES)
        self.is_plain = self.config.is_plain and not brings_files and not options.value("grte_top")

    def program(self, name: str) -> Word | None:
        """None unless it is named by an absolute path."""
        (word,) = words_of([self.config.tools.get(name)], self.config.origin)
        return word if word.certain and os.path.isabs(word.text) and not word.text.startswith("/proc/") else None

    def serves(self, language: Language, for_tools: bool) -> bool:
        """A C++ driver takes C for C++."""
        return not for_tools and not (language == "C" and "++" in os.path.basename(self.compiler.text))

    def _flags(self, step: str) -> tuple[list[Word], list[Word]]:
        first, later = self.config.first_flags[step], [*self.config.later_flags[step], *self._sysroot]
        words, origin = [*first, *later], self.config.origin
        is_off = any(each.text.startswith("-") for each in self.given("features"))
        if self.is_plain and not is_off and not any(re.match(_RELATIVE_PATH, each.text) for each in words):
            unseen = []
        else:
            first, later = ([each.derive(each.text, False) for each in part] for part in (first, later))
            unseen = [Word(OPAQUE, origin)]
        # Unlike an unknown flag of one target, that of a toolchain may well choose another processor.
        unseen += [Word(f"--target={OPAQUE}", origin)] * any(each.opaque for each in words)
        return first, [*later, *unseen]

    @cached_property
    def _sysroot(self) -> list[Word]:
        given = words_of([self.config.sysroot], self.config.origin) if self.config.sysroot else []
        return [each.derive(f"--sysroot={each.text}") for each in given]

    def compile_flags(self, language: Language, for_tools: bool) -> tuple[list[Word], list[Word]]:
        if for_tools:
            raise Unknown("which toolchain builds the tools is not known")
        possible = [Word(text, certain=False) for text in ("-fPIC", "-DBAZEL_CURRENT_REPOSITORY")]
        possible += [Word(f"-I{OPAQUE}")] * self._variables.has_relative_header_folder
        first, later = self._flags(language)
        return [*first, *possible], [*later, *self.given("copt", "conlyopt" if language == "C" else "cxxopt")]

    def loses_flags_by(self, feature: Any) -> bool:
        return not isinstance(feature, str) or feature.startswith("-") or super().loses_flags_by(feature)

    @property
    def rewrites_commands(self) -> bool:
        return not self.config.is_plain

    @property
    def name(self) -> str | None:
        return None

    def link_flags(self, for_tools: bool, own: list[Word]) -> list[Word]:
        return [*own, *self.given("linkopt")]

    def around_link(self, kind: str) -> tuple[list[Word], list[Word]]:
        return self._flags(kind)

    def why_actions_cannot_compile(self) -> str | None:
        return super().why_actions_cannot_compile() if self.is_plain else None  # a feature may set variables

    def implied_link_options(self, for_tools: bool) -> tuple[str, ...]:
        return ()

    @property
    def links_unseen_libraries(self) -> bool:
        return not self.is_plain or super().links_unseen_libraries

    @property
    def has_usual_libraries(self) -> bool:
        return False

    @cached_property
    def linker(self) -> list[Word]:
        return []

    @property
    def include_folders(self) -> list[str]:
        """Those in which it lets a compile read headers that no rule declares."""
        words = words_of(self.config.include_folders, self.config.origin)
        if self.config.sysroot or any(word.opaque for word in words):
            raise Unknown(f"the include folders of {self.label} are not known")
        return [word.text for word in words]


def _is_empty(choice: Choice, toolchain: Rule, attribute: str) -> bool:
    text = toolchain.call.get(attribute)
    try:
        group = choice.rule(text, toolchain.label, "filegroup") if text is not None else None
    except Unknown:
        return False
    return group is None or group.call.get("srcs") in (None, [])
