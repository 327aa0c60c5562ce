"""Decides the keys of a `select()`, as far as the machine and the options tell."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import Any

from preflight.bazel.flagtable import FALSE, TRUE
from preflight.bazel.labels import TOP, Label
from preflight.bazel.options import Options
from preflight.bazel.starlark.platforms import Declarations, Platform
from preflight.bazel.starlark.values import Call, Definition, Foreign, Function, members

_SYSTEM_NAMES = {"Darwin": ("macos", "osx", "darwin")}
_SYSTEM_PACKAGES = (("platforms", "os"), ("bazel_tools", "src/conditions"))
_PROCESSOR_NAMES = {"x86_64": ("x86_64",), "aarch64": ("aarch64", "arm64")}
_CPU_NAMES = {"x86_64": "k8", "aarch64": "aarch64"}
_COMPILER_FLAGS = ("@bazel_tools//tools/cpp:compiler", "@rules_cc//cc/compiler:compiler")
_ANY_COMPILER = "compiler"  # the name of one that the toolchain does not recognise


class Conditions:
    def __init__(
        self,
        system: str,
        machine: str,
        options: Options,
        maps_platforms: bool,
        platform: Platform | None,
        declarations: Declarations,
    ) -> None:
        self._declarations = declarations
        self._starlark_flags = [each for each in options.flags if each.name.startswith(("//", "@"))]
        self._platform, self._maps_platforms = platform, maps_platforms
        self._names_a_platform = bool(options.value("platforms"))
        crosses = any(map(options.value, ("platforms", "host_platform", "cpu", "android_platforms")))
        crosses |= maps_platforms and _may_map_usual_flags(declarations, options)
        self._names_a_host = bool(options.value("host_platform"))
        self._systems = () if crosses else _SYSTEM_NAMES.get(system, (system.lower(),))
        self._processors = _PROCESSOR_NAMES.get(machine, ()) if self._systems == ("linux",) else ()
        is_native = self._processors and not options.value("host_cpu")
        self._cpu = _CPU_NAMES[machine] if is_native else None
        usual_cpu = _CPU_NAMES.get(machine, "") if system == "Linux" and self._names_a_platform else ""
        self._targets_cpu = (
            "" if maps_platforms or options.value("android_platforms") else options.value("cpu") or usual_cpu
        )
        toolchain_options = ("compiler", "host_compiler", "crosstool_top", "host_crosstool_top")
        self._has_default_crosstool = is_native and not any(map(options.value, toolchain_options))
        self._mode = (options.value("compilation_mode") or "fastbuild").lower()
        self._defines = dict(str(flag.value).partition("=")[::2] for flag in options.every("define"))
        self._tools_mode = (options.value("host_compilation_mode") or "opt").lower()
        self.differ_for_tools = False  # whether a verdict so far would be another for the tools of the build
        self.compiler: str | None = None  # Bazel's name for it

    @property
    def defines(self) -> dict[str, str] | None:
        """Those of the targets, if they are all known."""
        return self._defines if self._knows_flags else None

    @property
    def _knows_flags(self) -> bool:
        """A platform may bring flags of its own, or be mapped to some."""
        if self._names_a_host:
            return False
        return not self._names_a_platform or not (
            self._maps_platforms or self._platform is None or self._platform.may_set_flags
        )

    def constraint_holds(self, condition: Label) -> bool | None:
        """For a label that names a constraint or a compiler; None for any other."""
        verdict = self._external_holds(condition)
        if verdict is None and self._platform:
            verdict = self._platform.has(condition)
            self.differ_for_tools |= verdict is not None and self._names_a_platform
        return verdict

    def _external_holds(self, condition: Label) -> bool | None:
        if condition[:2] == ("platforms", "cpu") and self._processors:
            return condition.name in self._processors
        if condition[:2] == ("rules_cc", "cc/compiler"):
            return self._compiler_is(condition.name)
        if condition[:2] not in _SYSTEM_PACKAGES or not self._systems:
            return None
        if condition.name in self._systems:
            return True
        return None if condition.name.startswith((*self._systems, "host", "remote")) else False

    def _compiler_is(self, name: str | None) -> bool | None:
        return name == self.compiler if self.compiler and name not in (None, _ANY_COMPILER) else None

    def setting_holds(self, setting: Call, label_of: Callable[[str], Label]) -> bool | None:
        """For a `config_setting`."""
        verdicts = list(self._verdicts(setting, label_of))
        return False if False in verdicts else None if None in verdicts or not verdicts else True

    def _verdicts(self, setting: Call, label_of: Callable[[str], Label]) -> Iterator[bool | None]:
        for constraint, certain in members(setting.get("constraint_values")):
            yield self.constraint_holds(label_of(constraint)) if certain and isinstance(constraint, str) else None
        for name, value in _entries(setting.get("define_values")):
            yield self._defines.get(name) == value if value is not None and self._knows_flags else None
        for name, value in _entries(setting.get("values")):
            if not self._knows_flags and name in ("define", "compilation_mode"):
                yield None
            elif value is not None and name == "define":
                yield self._defines.get(value.partition("=")[0]) == value.partition("=")[2]
            elif value is not None and name == "compilation_mode":
                self.differ_for_tools |= (self._mode == value.lower()) != (self._tools_mode == value.lower())
                yield self._mode == value.lower()
            else:
                yield self._option_is(name, value) if value else None
        for name, value in _entries(setting.get("flag_values")):
            if name in _COMPILER_FLAGS:
                yield self._compiler_is(value)
            else:
                yield self._flag_is(label_of(name), value) if value is not None and self._knows_flags else None

    def _flag_is(self, label: Label, wanted: str) -> bool | None:
        """For a Starlark flag of the workspace that holds a truth value, a text or a number."""
        call = None if label.repository or self._maps_platforms else self._declarations.declared(label)
        default = call.get("build_setting_default") if call and not call.kind.startswith("label_") else None
        if not call or not isinstance(default, str | int) or call.get("scope") is not None or self._may_compute(call):
            return None
        given = [
            each.value for each in self._starlark_flags if self._declarations.label(each.name, TOP).name == label.name
        ]
        own = [each.value for each in self._starlark_flags if self._declarations.label(each.name, TOP) == label]
        is_aliased = any(self._is_alias(each.name) for each in self._starlark_flags)
        is_list = len(set(own)) > 1 and not isinstance(default, bool) and call.kind != "string_flag"
        if given != own or is_aliased or is_list:
            return None
        self.differ_for_tools |= bool(own)
        values = [_normal(str(each), default) for each in (own[-1] if own else default, wanted)]
        return None if None in values else values[0] == values[1]

    def _may_compute(self, flag: Call) -> bool:
        """With a FeatureFlagInfo, a rule shows a config_setting another value than it was given."""
        if isinstance(flag.callee, Foreign):
            return flag.callee.repository != "bazel_skylib"
        code = flag.callee.implementation if isinstance(flag.callee, Definition) else None
        text = self._declarations.host.text(code.file) if isinstance(code, Function) else None
        return text is None or "FeatureFlagInfo" in text or re.search(r"\bload\(.(?!@bazel_skylib)", text) is not None

    def _is_alias(self, name: str) -> bool:
        label = self._declarations.label(name, TOP)
        call = None if label.repository else self._declarations.declared(label)
        return not label.repository and (call is None or call.kind == "alias")

    def _option_is(self, name: str, value: str) -> bool | None:
        """For the options that describe a machine, while the command leaves them alone or names only a processor."""
        if name in ("cpu", "host_cpu") and self._cpu:
            return value == self._cpu
        if name == "cpu" and self._targets_cpu and self._knows_flags:
            self.differ_for_tools = True
            return value == self._targets_cpu
        if name == "crosstool_top" and self._has_default_crosstool and "tools/cpp" not in value:
            return False
        if name == "compiler" and self._has_default_crosstool and self._compiler_is(value) is False:
            return False
        return None


def _entries(table: Any) -> Iterator[tuple[str, str | None]]:
    """The value of an entry that is not known is None."""
    if table is not None:
        for name, value in table.items() if isinstance(table, dict) else [(None, None)]:
            yield (name, value) if isinstance(name, str) and isinstance(value, str) else ("", None)


def subjects_of(setting: Call) -> set[str]:
    """The options and defines that a `config_setting` tests. All its constraints and flags count as one."""
    names = {f"define {name}" for name, _ in _entries(setting.get("define_values"))}
    for name, value in _entries(setting.get("values")):
        names.add(f"define {(value or '').partition('=')[0]}" if name == "define" else name)
    return names | {kind for kind in ("constraint_values", "flag_values") if setting.get(kind)}


def _normal(text: str, default: str | int) -> str | int | None:
    """A flag's value as Bazel compares it. None if it is not of the default's type."""
    if isinstance(default, bool):
        return True if text.lower() in TRUE else False if text.lower() in FALSE else None
    return text if isinstance(default, str) else int(text) if re.fullmatch(r"-?[1-9]\d{0,8}|0", text) else None


def _may_map_usual_flags(declarations: Declarations, options: Options) -> bool:
    """Whether a mapping may choose a platform although the command names no processor."""
    text = declarations.host.text(f"{declarations.root}/platform_mappings") or ""
    entries = re.split(r"(?m)^\s*(?://|@)\S*\s*$", text.partition("flags:")[2].partition("platforms:")[0])
    usual = (each for each in entries if "--" in each and not re.search(r"--cpu=(?!k8|aarch64)", each))
    return bool(options.value("platform_mappings")) or any(usual)
