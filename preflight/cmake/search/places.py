"""The folders that a search looks in, in CMake's order."""

from __future__ import annotations

import os
from dataclasses import dataclass, field

from preflight.cmake.arguments import keywords
from preflight.cmake.disk import tidy
from preflight.cmake.globbing import glob
from preflight.cmake.run import Run
from preflight.cmake.values import POSSIBLE, bare, known, possibly, split
from preflight.model import OPAQUE

SWITCHES = frozenset(
    ("NO_DEFAULT_PATH", "NO_PACKAGE_ROOT_PATH", "NO_CMAKE_PATH", "NO_CMAKE_ENVIRONMENT_PATH", "NO_CMAKE_SYSTEM_PATH",
     "NO_SYSTEM_ENVIRONMENT_PATH", "NO_CMAKE_INSTALL_PREFIX", "CMAKE_FIND_ROOT_PATH_BOTH", "ONLY_CMAKE_FIND_ROOT_PATH",
     "NO_CMAKE_FIND_ROOT_PATH", "NO_SYSTEM_PATH", "REQUIRED", "OPTIONAL")
)  # fmt: skip
LISTS = frozenset(("NAMES", "HINTS", "PATHS", "PATH_SUFFIXES", "REGISTRY_VIEW"))
_SUBFOLDERS = {"PROGRAM": ("bin", "sbin"), "LIBRARY": ("lib",), "INCLUDE": ("include",), "PACKAGE": ()}
_BUNDLE_PATHS = ("CMAKE_FRAMEWORK_PATH", "CMAKE_APPBUNDLE_PATH")  # prefixes for packages, on every system
_OWN_VARIABLES = {"LIBRARY": "LIB", "INCLUDE": "INCLUDE"}


@dataclass
class Scope:
    """The part of a find_* call that says where to look. `kind` is PROGRAM, LIBRARY, INCLUDE or PACKAGE."""

    kind: str
    hints: list[str] = field(default_factory=list)
    paths: list[str] = field(default_factory=list)
    suffixes: list[str] = field(default_factory=list)
    switches: frozenset[str] = frozenset()
    package: str = ""


def grouped(arguments: list[str], extra: frozenset[str]) -> dict[str, list[str]]:
    """A keyword that only may be there makes the whole search unknown."""
    names = SWITCHES | LISTS | extra
    groups = keywords(arguments, names)
    if any(bare(item) in names - {"QUIET"} for each in arguments if not known(each) for item in split(each)):
        groups.setdefault("HINTS", []).insert(0, OPAQUE)
    return groups


def scope_of(run: Run, kind: str, groups: dict[str, list[str]], package: str = "") -> Scope:
    def folders(words: list[str]) -> list[str]:
        result, rest = [], iter(words)
        for word in rest:
            result += _environment(run, next(rest, "")) if word == "ENV" else split(word)
        paths = [run.in_source(each) for each in result if not each.startswith("[HKEY")]
        return [each for path in paths for each in (glob(run, path) if "/*" in path and known(path) else [path])]

    suffixes = [item.strip("/") for each in groups.get("PATH_SUFFIXES", []) for item in split(each)]
    return Scope(
        kind, folders(groups.get("HINTS", [])), folders(groups.get("PATHS", [])), suffixes, frozenset(groups), package
    )


def _environment(run: Run, name: str) -> list[str]:
    separator = ";" if run.host.platform.system == "Windows" else ":"
    return [
        each if not known(each) else run.disk.resolve(each, run.host.cwd)
        for each in run.text_of_environment(name).split(separator)
        if each
    ]


def _variable(run: Run, name: str) -> list[str]:
    return [run.in_source(each) for each in split(run.text(name))]


def folders(run: Run, scope: Scope) -> list[str]:
    """Uncertain ones keep their marks."""
    kind = scope.kind

    def enabled(group: str) -> bool:
        is_used = run.is_true_unless_set(f"CMAKE_FIND_USE_{group}") is not False
        return is_used and not scope.switches & {"NO_DEFAULT_PATH", f"NO_{group}"}

    found: list[str] = []
    if enabled("PACKAGE_ROOT_PATH") and run.policy(74):
        for package in reversed(run.package_stack):
            for name in dict.fromkeys((f"{package}_ROOT", f"{package.upper() if run.policy(144) else package}_ROOT")):
                found += _under(run, kind, [*_variable(run, name), *_environment(run, name)])
    if enabled("CMAKE_PATH"):
        found += _under(run, kind, _variable(run, "CMAKE_PREFIX_PATH")) + _variable(run, f"CMAKE_{kind}_PATH")
        found += [each for name in _BUNDLE_PATHS if scope.package for each in _variable(run, name)]
    if enabled("CMAKE_ENVIRONMENT_PATH"):
        found += _environment(run, f"{scope.package}_DIR") if scope.package else []
        found += _under(run, kind, _environment(run, "CMAKE_PREFIX_PATH")) + _environment(run, f"CMAKE_{kind}_PATH")
        found += [each for name in _BUNDLE_PATHS if scope.package for each in _environment(run, name)]
    found += scope.hints
    if enabled("SYSTEM_ENVIRONMENT_PATH"):
        found += _environment(run, _OWN_VARIABLES[kind]) if kind in _OWN_VARIABLES else []
        path = _environment(run, "PATH")
        found += (
            [os.path.dirname(each) if each.endswith(("/bin", "/sbin")) else each for each in path]
            if scope.package
            else path
        )
    if enabled("CMAKE_SYSTEM_PATH"):
        found += _under(run, kind, _variable(run, "CMAKE_SYSTEM_PREFIX_PATH")) + _variable(
            run, f"CMAKE_SYSTEM_{kind}_PATH"
        )
    found = _rerooted(run, scope, [*found, *scope.paths])
    if scope.suffixes:
        found = [_join(folder, suffix) for folder in found for suffix in (*scope.suffixes, "")]
    ignored = {*_variable(run, "CMAKE_IGNORE_PATH"), *_variable(run, "CMAKE_SYSTEM_IGNORE_PATH")}
    return [folder for folder in dict.fromkeys(found) if folder not in ignored]


def _join(folder: str, suffix: str) -> str:
    joined = tidy(f"{folder}/{suffix.lstrip(POSSIBLE)}")
    return possibly(joined) if suffix.startswith(POSSIBLE) else joined


def _under(run: Run, kind: str, prefixes: list[str]) -> list[str]:
    ignored = {*_variable(run, "CMAKE_IGNORE_PREFIX_PATH"), *_variable(run, "CMAKE_SYSTEM_IGNORE_PREFIX_PATH")}
    architecture = run.text("CMAKE_LIBRARY_ARCHITECTURE") if kind in _OWN_VARIABLES else ""
    subfolders = [
        each for name in _SUBFOLDERS[kind] for each in ([f"{name}/{architecture}"] * bool(architecture) + [name])
    ]
    return [_join(prefix, each) for prefix in prefixes if prefix not in ignored for each in (*subfolders, "")]


def _rerooted(run: Run, scope: Scope, found: list[str]) -> list[str]:
    roots = [*_variable(run, "CMAKE_FIND_ROOT_PATH"), *_variable(run, "CMAKE_SYSROOT")]
    mode = run.text(f"CMAKE_FIND_ROOT_PATH_MODE_{scope.kind}")
    for switch, chosen in (
        ("NO_CMAKE_FIND_ROOT_PATH", "NEVER"),
        ("ONLY_CMAKE_FIND_ROOT_PATH", "ONLY"),
        ("CMAKE_FIND_ROOT_PATH_BOTH", ""),
    ):
        mode = chosen if switch in scope.switches else mode
    if not roots or mode == "NEVER":
        return found
    staging = run.text("CMAKE_STAGING_PREFIX") or "\0"
    rooted = [
        each if (each + "/").startswith((root + "/", staging)) else _join(root, each)
        for root in roots
        for each in found
    ]
    return rooted if mode == "ONLY" else rooted + found
