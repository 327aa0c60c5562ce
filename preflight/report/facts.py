"""What `facts` prints: what was read and probed, and where each value came from."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from fnmatch import fnmatchcase
from typing import Any

from preflight.facts.roots import Roots
from preflight.model import CompileGroup, Setting, Target, Word
from preflight.report.data import FORMAT_VERSION, origin_of
from preflight.report.text import indented, place


class FactSheet:
    """`only` holds patterns for the names of variables, flags and targets."""

    def __init__(self, roots: Roots, cwd: str, only: Sequence[str] = ()) -> None:
        def wanted(*names: str) -> bool:
            return not only or any(fnmatchcase(name, pattern) for name in names for pattern in only)

        self._cwd, self._whole = cwd, not only
        self._build = build = roots.context.build
        self._targets = [target for target in build.targets if wanted(target.name)]
        variables = roots.reading.variables if build.system == "cmake" else {}
        self._variables: dict[str, Setting] = {name: variables[name] for name in sorted(variables) if wanted(name)}
        flags = roots.reading.flags if build.system == "bazel" else []
        self._launcher: Any = roots.reading.launcher if build.system == "bazel" else None
        self._flags = [flag for flag in flags if wanted(flag.flag, f"--{flag.name}", flag.name)]

    def document(self) -> dict[str, Any]:
        build = self._build
        variables = {name: self._setting(setting) for name, setting in self._variables.items()}
        flags = [
            {"flag": flag.flag, "origin": origin_of(flag.origin, self._cwd), "configs": flag.configs}
            for flag in self._flags
        ]
        return {
            "version": FORMAT_VERSION,
            "cmake": {"variables": variables} if build.system == "cmake" else None,
            "bazel": {"flags": flags, **self._program()} if self._launcher else None,
            "build": {
                "system": build.system,
                "source": build.source,
                "folder": build.folder,
                "languages": build.languages,
                "incomplete": build.incomplete,
                "targets": [self._target(target) for target in self._targets],
            },
        }

    def _program(self) -> dict[str, Any]:
        launcher = self._launcher
        version = launcher.version and str(launcher.version)
        return {"program": launcher.program.text, "launcher": launcher.kind, "version": version}

    def _setting(self, setting: Setting) -> dict[str, Any]:
        overrode = [{"value": each.value, "origin": origin_of(each.origin, self._cwd)} for each in setting.overrode]
        return {"value": setting.value, "origin": origin_of(setting.origin, self._cwd), "overrode": overrode}

    def _target(self, target: Target) -> dict[str, Any]:
        link = target.link
        return {
            "name": target.name,
            "kind": target.kind,
            "built": target.built,
            "origin": origin_of(target.origin, self._cwd),
            "groups": [_group(group) for group in target.groups],
            "link": link and _words([link.driver, *link.flags, *(item.word for item in link.items)]),
        }

    def text(self) -> str:
        return "".join(" " * margin + indented(line, margin + 4) + "\n" for margin, line in self._lines())

    def _lines(self) -> Iterator[tuple[int, str]]:
        if self._launcher and self._whole:
            program = self._program()
            yield 0, f"Bazel {program['version'] or '(unknown)'}  ({program['program']}, {program['launcher']})"
        for name, setting in self._variables.items():
            yield 0, f"{name} = {self._valued(setting)}"
            yield from ((2, f"overrode {self._valued(each)}") for each in setting.overrode)
        for flag in self._flags:
            chain = f", through --config={' > '.join(flag.configs)}" if flag.configs else ""
            yield 0, f"{flag.flag}  ({place(flag.origin, self._cwd)}{chain})"
        for target in self._targets:
            state = {True: "", False: ", not built", None: ", may be built"}[target.built]
            yield 0, f"target {target.name}: {target.kind}{state}  ({place(target.origin, self._cwd)})"
            for group in target.groups:
                yield 2, f"{group.language}: {' '.join(_words([group.compiler, *group.flags]))}"
            if link := self._target(target)["link"]:
                yield 2, f"link: {' '.join(link)}"
        if self._build.incomplete:
            yield 0, f"Incomplete: {self._build.incomplete}"

    def _valued(self, setting: Setting) -> str:
        return f"{'(unknown)' if setting.value is None else setting.value}  ({place(setting.origin, self._cwd)})"


def _group(group: CompileGroup) -> dict[str, Any]:
    return {
        "language": group.language,
        "compiler": group.compiler.text,
        "host": group.host and group.host.text,
        "flags": _words(group.flags),
        "sources": _words(group.sources),
    }


def _words(words: Sequence[Word]) -> list[str]:
    """A word that may be absent ends in a question mark."""
    return [word.text if word.certain or word.opaque else f"{word.text}?" for word in words]
