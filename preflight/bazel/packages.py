"""The rules that BUILD files declare, and those that target patterns ask for."""

from __future__ import annotations

import os
import re
from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any, NamedTuple

from preflight.bazel.labels import TOP, Label
from preflight.bazel.options import Options
from preflight.bazel.starlark.files import REPOSITORY_MARKERS, Files, Module
from preflight.bazel.starlark.values import FILE_STEP_LIMIT, STEP_LIMIT, UNKNOWN, Call, Definition, members
from preflight.model import Origin

_CC_RULES = ("cc_binary", "cc_import", "cc_library", "cc_test")
_EVERY_RULE = ("all", "*", "all-targets")
# What the name of a file that a rule makes unasked adds to the rule's name. Other kinds may add anything.
_IMPLICIT_OUTPUTS = {
    "cc_library": r"lib\.(?:pic\.)?(?:a|lo|so|ifso|dylib)",
    **dict.fromkeys(("cc_binary", "cc_test"), r"\.(?:stripped|dwp|exe)|lib\.(?:so|dylib)"),
    **dict.fromkeys(("alias", "cc_import", "config_setting", "filegroup", "genrule", "platform"), ""),
}
_TEST_FILTERS = ("test_tag_filters", "test_lang_filters", "test_size_filters", "test_timeout_filters")


@dataclass(eq=False)
class Rule:
    label: Label
    call: Call

    def mentions(self, attributes: tuple[str, ...], text: str) -> bool:
        """Whether an item of these attributes holds the text, or may."""
        items = (item for name in attributes for item, _ in members(self.call.get(name)))
        return any(not isinstance(item, str) or text in item for item in items)

    def named_outputs(self) -> Iterator[str]:
        """In another repository's macro, any attribute with `out` in its name may hold some."""
        call = self.call
        definition = call.callee.arguments if isinstance(call.callee, Definition) else {}
        declared = attrs if isinstance(attrs := definition.get("attrs"), dict) else {}
        values = list(templates.values()) if isinstance(templates := definition.get("outputs"), dict) else []
        for name, value in call.arguments.items():
            maker = each.maker if isinstance(each := declared.get(name), Definition) else str(name)
            if "out" in maker and name != "timeout":
                values += [value, *(item for item, _ in members(value))]
        if call.is_unread:  # its outputs are often named for it
            given = {item for value in call.arguments.values() for item, _ in members(value) if isinstance(item, str)}
            values += {self.label.name + suffix for suffix in (".h", ".hpp", ".c", ".cc", ".cpp")} - given
        return (each.replace("%{name}", self.label.name).removeprefix(":") for each in values if isinstance(each, str))


class Package:
    def __init__(self, place: Label, module: Module) -> None:
        self.module = module
        self.rules: dict[str, Rule] = {}
        self.outputs: dict[str, Rule] = {}
        self.complete = module.complete
        for call in module.calls:
            rule_name = call.get("name")
            self.complete &= rule_name is None or isinstance(rule_name, str)
            if isinstance(rule_name, str):
                rule = self.rules[rule_name] = Rule(place._replace(name=rule_name), call)
                outputs = (*(each for each, _ in members(call.get("outs"))), call.get("out"))
                self.outputs.update({output.removeprefix(":"): rule for output in outputs if isinstance(output, str)})

    @cached_property
    def is_plain(self) -> bool:
        """Whether every file that it makes is in `outputs`. Any other rule or macro than Bazel's own may make more."""
        listed = all(isinstance(out, str) for rule in self.rules.values() for out, _ in members(rule.call.get("outs")))
        return (
            self.complete
            and listed
            and all(call.is_native or call.standard_kind in _CC_RULES for call in self.module.calls)
        )

    @cached_property
    def defaults(self) -> dict[Any, Any]:
        """The arguments of its package(), which another repository's macro may call too."""
        calls = self.module.calls
        if declared := next((call for call in calls if call.is_native and call.kind == "package"), None):
            return declared.arguments if declared.certain and UNKNOWN not in declared.arguments else {UNKNOWN: UNKNOWN}
        is_read = all(
            call.is_native or call.standard_kind in _CC_RULES or isinstance(call.callee, Definition) for call in calls
        )
        return {} if self.complete and is_read else {UNKNOWN: UNKNOWN}

    @cached_property
    def named_outputs(self) -> set[str]:
        """The names that its rules take or may give to files. Each of them hides a source file of that name."""
        return {*self.rules, *(name for rule in self.rules.values() for name in rule.named_outputs())}

    def may_make(self, name: str) -> bool:
        """Whether a rule or a made file has this name, or may have."""
        return (
            not self.is_plain
            or name in self.outputs
            or any(
                re.fullmatch(_IMPLICIT_OUTPUTS.get(rule.call.kind, ".*"), name[:at] + name[at + len(own) :])
                for own, rule in self.rules.items()
                for at in (name.find(own), name.rfind(own))
                if at >= 0
            )
            or name in self.rules
        )


class Pattern(NamedTuple):
    label: Label  # its package ends in `...` if those below are meant too
    negative: bool
    origin: Origin

    def __str__(self) -> str:
        return "-" * self.negative + (str(self.label).rpartition(":")[0] if self.below is not None else str(self.label))

    @property
    def below(self) -> str | None:
        package = self.label.package
        return package.removesuffix("...").rstrip("/") if os.path.basename(package) == "..." else None

    @property
    def is_wildcard(self) -> bool:
        return self.below is not None or self.label.name in _EVERY_RULE

    def covers(self, label: Label) -> bool:
        if self.label.repository != label.repository:
            return False
        if self.below is not None:
            return not self.below or f"{label.package}/".startswith(f"{self.below}/")
        return self.label.package == label.package and (self.is_wildcard or self.label.name == label.name)


class Packages:
    """Reads packages as they are needed. Past the allowance, one that has not been read is not at hand."""

    def __init__(self, files: Files) -> None:
        self.files = files
        self.cut_short = False
        self.asked_for: list[Label] = []  # the packages that the patterns certainly make Bazel read
        self._packages: dict[tuple[str, str], Package | None] = {}
        self._last_step = STEP_LIMIT

    def allow(self, steps: int) -> None:
        self._last_step = min(self.files.budget.spent + steps, STEP_LIMIT - 2 * FILE_STEP_LIMIT)

    def features_of(self, rule: Rule) -> list[tuple[str, bool]] | None:
        """Its own and its package's, each with whether it is certain. None if it may have others."""
        package = self.get(rule.label)
        if package is None or self.files.has(Label(rule.label.repository, "", "REPO.bazel")):
            return None
        shared = package.defaults.get("features", package.defaults.get(UNKNOWN))
        features = [*members(rule.call.get("features")), *members(shared)]
        return features if all(isinstance(name, str) for name, _ in features) else None

    def get(self, label: Label) -> Package | None:
        """The package of this label."""
        if label[:2] not in self._packages:
            if self._is_spent():
                return None
            module = self.files.package(label)
            self._packages[label[:2]] = Package(label, module) if module else None
        return self._packages[label[:2]]

    def lacks(self, label: Label) -> bool:
        """Whether its package was read, and certainly has no rule and no file of this name."""
        package = self.get(label)
        return package is not None and self.files.lacks(label) and not package.may_make(label.name)

    def _is_spent(self) -> bool:
        spent = self.files.budget.spent > self._last_step
        self.cut_short |= spent
        return spent

    def rule(self, label: Label) -> Rule | None:
        """The rule of this name, or the one that makes the file of this name."""
        package = self.get(label)
        return (package.rules.get(label.name) or package.outputs.get(label.name)) if package else None

    def pattern(self, text: str, origin: Origin) -> Pattern:
        """A pattern as it is typed. One that does not start at the top starts at the current folder."""
        negative, text = text.startswith("-"), text.removeprefix("-")
        if text.startswith(("@", "//")):
            return Pattern(self.files.label(text, TOP), negative, origin)
        path, colon, name = text.partition(":")
        here = os.path.relpath(self.files.host.cwd, self.files.root)
        path = os.path.normpath(os.path.join("" if here.startswith("..") else here, path))
        path = "" if path == "." else path.lstrip("/")
        if not colon:
            target, name = path, os.path.basename(path)
            while name != "..." and path and not self.files.folders.build_file(path):
                path = os.path.dirname(path)
                name = target.removeprefix(path + "/")
        return Pattern(Label("", path, name), negative, origin)

    def requested(self, patterns: list[Pattern], options: Options) -> tuple[dict[Rule, bool], list[Pattern]]:
        """The rules that the patterns ask for, each with whether it certainly does, and the patterns left open."""
        chosen: dict[Rule, bool] = {}
        unresolved: dict[Pattern, None] = {}
        subtracts = any(pattern.negative for pattern in patterns)
        for pattern in patterns:
            if not subtracts and not pattern.label.repository and pattern.below is None:
                self.asked_for.append(pattern.label)
            if pattern.negative:
                chosen = {rule: sure for rule, sure in chosen.items() if not pattern.covers(rule.label)}
            elif not pattern.is_wildcard and (rule := self.rule(pattern.label)):
                chosen[rule] = rule.call.certain and not (
                    options.value("build_tag_filters") or _may_drop(rule, options)
                )
            elif not pattern.is_wildcard or pattern.label.repository:
                unresolved[pattern] = None
            else:
                places = (Label("", folder, "") for folder in self._folders(pattern))
                for place, package in ((place, found) for place in places if (found := self.get(place))):
                    is_seen = pattern.below is None or not self.files.may_ignore_more("")
                    self.asked_for += [place] if is_seen and not subtracts else []
                    for rule in package.rules.values():
                        if (sure := _wildcard_takes(rule, options)) is not False:
                            chosen[rule] = chosen.get(rule, False) or (bool(sure) and is_seen)
                    if not package.complete:
                        unresolved[pattern] = None
        return chosen, list(unresolved)

    def _folders(self, pattern: Pattern) -> Iterator[str]:
        if pattern.below is None:
            yield pattern.label.package
            return
        deleted = {label.package for label in self.files.deleted_packages if not label.repository}
        pending = deque([pattern.below])
        while pending and not self._is_spent():
            folder = pending.popleft()
            nested = folder != pattern.below and self._is_other_repository(folder)
            if not self.files.is_ignored(Label("", folder, "")) and not nested:
                if folder not in deleted:
                    yield folder
                pending += self.files.folders.children(folder)

    def _is_other_repository(self, folder: str) -> bool:
        """Bazel leaves such a folder out if the workspace declares it, so its targets are not counted on."""
        entries = self.files.folders.entries(folder)
        return any(name in entries for name in REPOSITORY_MARKERS)


def _may_drop(rule: Rule, options: Options) -> bool:
    """Whether `--build_tests_only` may leave it out, even if it is named."""
    is_surely_run = rule.call.kind.endswith("_test") and not any(map(options.value, _TEST_FILTERS))
    return options.is_on("build_tests_only") and not is_surely_run


def _wildcard_takes(rule: Rule, options: Options) -> bool | None:
    tags = list(members(rule.call.get("tags")))
    if any(tag == "manual" and certain for tag, certain in tags) and not options.is_on("build_manual_tests"):
        return False
    if any(tag is UNKNOWN or tag == "manual" for tag, _ in tags) or not rule.call.certain:
        return None
    if _may_drop(rule, options):
        return None
    filters = [each for each in options.value("build_tag_filters").split(",") if each]
    has = {tag for tag, _ in tags if isinstance(tag, str)}
    excluded = any(each[1:] in has for each in filters if each[0] == "-")
    return None if excluded or any(each[0] != "-" for each in filters) else True
