"""Which of the workspace's `cc_toolchain`s Bazel takes for the targets."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import Any

from preflight.bazel.labels import TOP, Label
from preflight.bazel.options import Options
from preflight.bazel.packages import Packages, Rule
from preflight.bazel.starlark.platforms import is_standard, usual_name
from preflight.bazel.starlark.values import UNKNOWN, members
from preflight.bazel.toolchain import ELSEWHERE, NATIVE_CPUS, maps_platforms, suite_key, uses_crosstool
from preflight.bazel.workspace import Workspace, why_it_may_register
from preflight.errors import Unknown

_CXX_TYPES = (Label("bazel_tools", "tools/cpp", "toolchain_type"), Label("rules_cc", "cc", "toolchain_type"))
_MOST_ALIASES = 5

Platform = set[Label]


class Choice:
    """Each method raises Unknown where something that was not read may decide."""

    def __init__(self, packages: Packages, workspace: Workspace, options: Options, major: int) -> None:
        self._packages, self._workspace, self._options, self._major = packages, workspace, options, major
        self._files = packages.files
        machine = self._files.host.platform.machine
        self._cpu = NATIVE_CPUS.get(machine, machine)
        self.here = {Label("platforms", "os", "linux"), Label("platforms", "cpu", machine)}

    def toolchain(self) -> Rule | None:
        """None if it is certainly none of those that the workspace or the command names."""
        options, files = self._options, self._files
        if (
            files.host.platform.system != "Linux"
            or maps_platforms(options, files)
            or any(map(options.value, ELSEWHERE))
        ):
            raise Unknown("the platforms are not known")
        if uses_crosstool(options, self._major):
            return self._from_suite()
        if options.value("cpu") not in ("", self._cpu):
            raise Unknown("--cpu may decide")
        extra = [text for flag in options.every("extra_toolchains") for text in str(flag.value).split(",") if text]
        if len(options.every("extra_toolchains")) > 1:  # releases differ in whether they add up
            raise Unknown("--extra_toolchains is given twice")
        return self._only_match(extra) or self._registered()

    def _from_suite(self) -> Rule:
        options = self._options
        suite = self.rule(options.value("crosstool_top") or UNKNOWN, TOP, "cc_toolchain_suite")
        table = suite.call.get("toolchains")
        key = suite_key(options, options.value("cpu") or self._cpu)
        return self.rule(table.get(key) if isinstance(table, dict) else UNKNOWN, suite.label, "cc_toolchain")

    def _registered(self) -> Rule | None:
        """The first that fits wins, and MODULE.bazel comes before WORKSPACE."""
        workspace = self._workspace
        if not all(each.complete for each in workspace.files_read) or (self._major < 7 and workspace.uses_module):
            raise Unknown("the order of the toolchains is not known")
        if any(call.kind == "register_execution_platforms" for call in workspace.calls):
            raise Unknown("the platforms are not known")
        for call in workspace.calls:
            if call.kind == "register_toolchains" and call.is_native and call.certain and not call.arguments:
                if found := next(filter(None, (self._only_match([each]) for each in call.positional)), None):
                    return found
            elif reason := why_it_may_register(call):
                raise Unknown(reason)
        return None

    def _only_match(self, patterns: Iterable[Any]) -> Rule | None:
        fitting = [rule for pattern in patterns for rule in self._named_by(pattern) if self._fits(rule)]
        if len(fitting) > 1:
            raise Unknown("several toolchains fit")
        return self.rule(fitting[0].call.get("toolchain"), fitting[0].label, "cc_toolchain") if fitting else None

    def _named_by(self, pattern: Any) -> list[Rule]:
        if not isinstance(pattern, str) or not pattern.startswith(("@", "//")):
            raise Unknown("a toolchain's name is not known")
        label = self._files.label(pattern, TOP)
        if label.name not in ("all", "*"):
            return [self.rule(pattern, TOP, "toolchain")]
        package = self._packages.get(label)
        if package is None or not package.complete or any(map(_may_declare_a_toolchain, package.rules.values())):
            raise Unknown(f"what {pattern} names is not known")
        return [rule for rule in package.rules.values() if rule.call.kind == "toolchain"]

    def _fits(self, toolchain: Rule) -> bool:
        call = toolchain.call
        (kind,) = self._labels(toolchain, [call.get("toolchain_type")])
        if kind not in _CXX_TYPES:
            is_of_another_language = re.fullmatch(r"bazel_tools|rules_(?!cc)\w+", kind.repository)
            if not is_of_another_language:  # it may be an alias
                self.rule(str(kind), TOP, "toolchain_type")
            return False
        wanted = (("target_compatible_with", self.platform), ("exec_compatible_with", self.here))
        verdicts = [_has(on, each) for name, on in wanted for each in self._labels(toolchain, call.get(name))]
        verdicts += map(self._files.holds, self._labels(toolchain, call.get("target_settings")))
        if False not in verdicts and (None in verdicts or call.get("use_target_platform_constraints")):
            raise Unknown(f"whether {toolchain.label} fits is not known")
        return False not in verdicts

    @property
    def platform(self) -> Platform:
        """The constraints of the machine that the targets are for."""
        if not (text := self._options.value("platforms")):
            return self.here
        rule = self.rule(text, TOP, "platform")
        if rule.call.get("parents") or rule.call.get("flags"):
            raise Unknown(f"{rule.label} has more than constraints")
        return set(self._labels(rule, rule.call.get("constraint_values")))

    def _labels(self, rule: Rule, texts: Any) -> Iterator[Label]:
        for text, certain in members(texts):
            if not certain or not isinstance(text, str):
                raise Unknown(f"an attribute of {rule.label} is not known")
            yield usual_name(self._files.label(re.sub(r"^@(?=@(?:bazel_tools|platforms)//)", "", text), rule.label))

    def rule(self, text: Any, base: Label, kind: str | None = None) -> Rule:
        """The rule that a label leads to, through aliases."""
        for _ in range(_MOST_ALIASES):
            rule = self._packages.rule(self._files.label(text, base)) if isinstance(text, str) else None
            if rule is None or not rule.call.certain:
                break
            if rule.call.standard_kind != "alias":
                if kind in (None, rule.call.standard_kind):
                    return rule
                break
            text, base = rule.call.get("actual"), rule.label
        raise Unknown("a part of the toolchain is not at hand")


def _may_declare_a_toolchain(rule: Rule) -> bool:
    return rule.call.is_unread or rule.call.kind == "alias" or not rule.call.certain


def _has(platform: Platform, constraint: Label) -> bool | None:
    """A setting has one value, so another system or processor rules it out."""
    if constraint in platform:
        return True
    return False if is_standard(constraint) and any(each[:2] == constraint[:2] for each in platform) else None
