"""What a toolchain's configuration rule says: its programs, its flags and its include folders."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from preflight.bazel.packages import Rule
from preflight.bazel.starlark.evaluator import Frame
from preflight.bazel.starlark.extensions import Evaluation
from preflight.bazel.starlark.files import Files, Module
from preflight.bazel.starlark.values import UNKNOWN, Definition, Foreign, Function, Struct, Text, members
from preflight.errors import Unknown
from preflight.model import OPAQUE, Origin, Word

# By step, the action's name and its member of ACTION_NAMES.
_ACTIONS = {
    "C": ("c-compile", "c_compile"),
    "CXX": ("c++-compile", "cpp_compile"),
    "executable": ("c++-link-executable", "cpp_link_executable"),
    "shared": ("c++-link-dynamic-library", "cpp_link_dynamic_library"),
}
# Bazel adds these itself, unless a toolchain has one of the same name.
_BUILT_IN_FEATURES = frozenset(
    ("no_legacy_features", "no_dotd_file", "dependency_file", "pic", "preprocessor_defines", "includes",
     "include_paths", "user_compile_flags", "user_link_flags", "libraries_to_link", "library_search_directories",
     "runtime_library_search_directories", "shared_flag", "sysroot", "compiler_input_flags", "compiler_output_flags",
     "output_execpath_flags", "archiver_flags", "no_copts_tokenization", "static_link_cpp_runtimes")
)  # fmt: skip
_MOVED_TO_THE_FRONT = ("legacy_compile_flags", "default_compile_flags")
_RIVALS_NOTHING = r"-f?no-canonical-|-Wno-builtin-macro-redefined$|-D__(?:DATE|TIME|TIMESTAMP)__="
_UP_TO_BAZEL = r"module|layering|header|fdo|lto|coverage|debug_info|propeller|memprof|linking_mode"  # even if enabled


class Config(NamedTuple):
    origin: Origin
    tools: dict[Any, Any]
    first_flags: dict[str, list[Word]]  # by step, before all of a target's own
    later_flags: dict[str, list[Word]]  # after its defines and include folders, or after its libraries
    include_folders: Any
    sysroot: Any
    features: set[str]  # the names of those that it has
    is_plain: bool = True  # whether Bazel adds the targets' own flags and files in the usual way


def config_of(files: Files, rule: Rule, mode: str) -> Config:
    callee = rule.call.callee
    if rule.call.is_unix_toolchain and UNKNOWN not in rule.call.arguments:
        return _of_unix_rule(rule, mode)
    if isinstance(callee, Definition) and isinstance(info := _result(files, rule, callee), Struct):
        return _of_info(info.members, rule.call.origin, mode)
    raise Unknown(f"what {rule.label} configures is not known")


def _of_unix_rule(rule: Rule, mode: str) -> Config:
    """The one with which Bazel configures the machine's toolchain, whose attributes are lists of flags."""
    get, origin = rule.call.get, rule.call.origin

    def listed(*names: str) -> list[Word]:
        return [word for name in names for word in words_of(get(name), origin)]

    shared, last = listed("compile_flags", f"{mode}_compile_flags"), listed("unfiltered_compile_flags")
    first = {"C": [*shared, *listed("conly_flags")], "CXX": [*shared, *listed("cxx_flags")]}
    first |= dict.fromkeys(("executable", "shared"), listed("link_flags", f"{mode}_link_flags"))
    later = {"C": last, "CXX": last} | dict.fromkeys(("executable", "shared"), listed("link_libs"))
    tools = table if isinstance(table := get("tool_paths"), dict) else {}
    features = {"supports_start_end_lib"} if get("supports_start_end_lib") else set()
    is_plain = not any(name.startswith("extra_") for name in rule.call.arguments)
    is_plain &= all(re.match(_RIVALS_NOTHING, each.text) for each in last)  # they really follow a target's `copts`
    folders = get("cxx_builtin_include_directories")
    return Config(origin, tools, first, later, folders, get("builtin_sysroot"), features, is_plain)


def _result(files: Files, rule: Rule, definition: Definition) -> Any:
    """What the rule's implementation returns, as far as it follows from the attributes."""
    function = definition.implementation
    if not isinstance(function, Function) or "cfg" in definition.arguments:
        return UNKNOWN
    context = Struct({"attr": Struct(definition.attribute_values(rule.call) | {"name": rule.label.name})})
    frame = Frame(Evaluation(files, Module(), rule.label, function.file), function.file, ({},))
    with files.budget.one_file():
        result = frame.enter(function, [context], {}, rule.call.origin)
    infos = [each for each, _ in members(result)] if isinstance(result, list) else [result]
    return next((each for each in infos if isinstance(each, Struct) and "ctx" in each.members), UNKNOWN)


def _of_info(info: dict[Any, Any], origin: Origin, mode: str) -> Config:
    if UNKNOWN in info or info.get("action_configs"):
        raise Unknown("the toolchain names its programs action by action")
    paths = list(_structs(info.get("tool_paths")))
    tools = {each.get("name"): each.get("path") for each in paths if each} if None not in paths else {}
    features = list(_structs(info.get("features")))
    known = [each for each in features if each and isinstance(each.get("name"), str)]
    names = {each["name"] for each in known}
    is_plain = len(known) == len(features) and names.isdisjoint(_BUILT_IN_FEATURES)
    is_plain &= not any(each.get("env_sets") for each in known)
    leading = [each for name in _MOVED_TO_THE_FRONT for each in known if each["name"] == name]
    others = [each for each in known if each["name"] not in _MOVED_TO_THE_FRONT]
    unseen = [Word(OPAQUE, origin)] * (len(known) < len(features))

    def flags_of(part: list[dict[Any, Any]], step: str) -> list[Word]:
        return [word for each in part for word in _of_feature(each, step, mode, origin)]

    first = {step: flags_of(leading, step) for step in _ACTIONS}
    later = {step: flags_of(others, step) + unseen for step in _ACTIONS}
    folders = info.get("cxx_builtin_include_directories")
    place = next((each.origin for each, _ in members(folders) if isinstance(each, Text)), origin)
    return Config(place, tools, first, later, folders, info.get("builtin_sysroot"), names, is_plain)


def _structs(value: Any) -> Iterator[dict[Any, Any] | None]:
    """None stands for an item that is not known, or is only possibly there."""
    for item, certain in members(value):
        yield item.members if certain and isinstance(item, Struct) and UNKNOWN not in item.members else None


def _of_feature(feature: dict[Any, Any], step: str, mode: str, origin: Origin) -> Iterator[Word]:
    """One that is not enabled may be asked for by a target, by a flag or by Bazel."""
    is_on = (feature.get("enabled") is True or feature["name"] == mode) and not feature.get("requires")
    is_on &= not feature.get("implies")  # it is off if one of those cannot be on
    is_on &= not re.search(_UP_TO_BAZEL, feature["name"])
    for flag_set in _structs(feature.get("flag_sets")):
        applies = _names_action(flag_set.get("actions"), step) if flag_set else None
        if flag_set is None:
            yield Word(OPAQUE, origin)
        elif applies is not False:
            certain = is_on and bool(applies) and not flag_set.get("with_features")
            for group in _structs(flag_set.get("flag_groups")):
                words = words_of(group.get("flags") if group and set(group) == {"flags"} else UNKNOWN, origin)
                yield from (word.derive(word.text, certain and word.certain) for word in words)


def _names_action(actions: Any, step: str) -> bool | None:
    name, member = _ACTIONS[step]
    verdicts: list[bool | None] = []
    for action, certain in members(actions):
        if isinstance(action, Foreign) and action.name.startswith("ACTION_NAMES."):
            action = name if action.name == f"ACTION_NAMES.{member}" else ""
        verdicts.append(action == name and (certain or None) if isinstance(action, str) else None)
    return True if True in verdicts else None if None in verdicts else False


def words_of(texts: Any, origin: Origin) -> list[Word]:
    """A text with one of Bazel's variables in it is not known."""
    return [
        Word(str(text), text.origin if isinstance(text, Text) else origin, certain)
        if isinstance(text, str) and "%" not in text
        else Word(OPAQUE, origin)
        for text, certain in members(texts)
    ]
