"""scikit-build-core's settings: SKBUILD_* wins over a config setting, and that over [tool.scikit-build]."""

from __future__ import annotations

import os
import re
from typing import Any, NamedTuple

from preflight.errors import Unknown
from preflight.host import Host
from preflight.invocation.pip.frontend import PipCommand
from preflight.invocation.pip.pyproject import Path, Pyproject
from preflight.model import Origin, Word
from preflight.probes.python import Interpreter
from preflight.version import Version

TABLE = ("tool", "scikit-build")
_PLATFORMS = {"Linux": "linux", "Darwin": "darwin", "Windows": "win32"}


class _Entry(NamedTuple):
    value: Any
    path: Path


def _is_on(text: str) -> bool:
    return text.strip().lower() not in ("", "0", "false", "off", "no", "n", "f")


def _spell(value: Any) -> str:
    if isinstance(value, list):
        return ";".join(str(each).replace(";", "\\;") for each in value)
    return str(value).upper() if isinstance(value, bool) else str(value)


class Settings:
    """Where the backend's choice cannot be followed, `doubt` says why."""

    def __init__(self, host: Host, command: PipCommand, project: Pyproject, python: Interpreter | None) -> None:
        self._host, self._command, self._project, self._python = host, command, project, python
        self.doubt: str | None = None
        self.state = "editable" if command.editable else "wheel"
        # A list is in several parts where an override adds to it.
        self._parts: dict[str, list[_Entry]] = {}
        self._merge(TABLE, {})
        overrides = project.get(*TABLE, "overrides")
        for index, override in enumerate(overrides if isinstance(overrides, list) else []):
            path = (*TABLE, "overrides", index)
            try:
                if self._all_hold(override["if"]):
                    self._merge(path, override.get("inherit", {}))
            except (Unknown, TypeError, KeyError, AttributeError, re.error):
                if not isinstance(override, dict) or not _matters_not(override):
                    self.doubt = f"the override at pyproject.toml:{project.origin(path).line} may apply"

    def _merge(self, path: Path, inherit: dict[str, Any]) -> None:
        table = self._project.get(*path)
        for key, value in table.items() if isinstance(table, dict) else ():
            if isinstance(value, dict) and key != "env":
                for inner, each in value.items():
                    self._set(f"{key}.{inner}", _Entry(each, (*path, key, inner)), inherit.get(key, {}).get(inner))
            else:
                self._set(key, _Entry(value, (*path, key)), "append" if key == "env" else inherit.get(key))

    def _set(self, name: str, entry: _Entry, mode: str | None) -> None:
        earlier = self._parts.get(name, []) if mode in ("append", "prepend") else []
        self._parts[name] = [entry, *earlier] if mode == "prepend" else [*earlier, entry]

    def _all_hold(self, conditions: dict[str, Any]) -> bool:
        plain = {key: value for key, value in conditions.items() if key not in ("any", "not")}
        results = self._results(plain) + [
            None if each is None else not each for each in self._results(conditions.get("not", {}))
        ]
        if "any" in conditions:
            options = self._results(conditions["any"])
            results.append(True if True in options else None if None in options else False)
        if False not in results and None in results:
            raise Unknown("a condition is not known")
        return False not in results

    def _results(self, conditions: dict[str, Any]) -> list[bool | None]:
        results: list[bool | None] = []
        for key, wanted in conditions.items():
            if key == "env":
                results += [_fits(self._from_variable(name), each) for name, each in wanted.items()]
            elif key == "config-setting":
                results += [_fits(self._declared(name), each) for name, each in wanted.items()]
            else:
                results.append(self._holds(key, wanted))
        return results

    def _holds(self, key: str, wanted: Any) -> bool | None:
        platform, python = self._host.platform, self._python
        if key == "python-version" and python:
            return Version(f"{python.version.major}.{python.version.minor}").satisfies(wanted, exactly=True)
        if key == "from-sdist":
            packed = self._command.from_sdist or self._host.is_file(os.path.join(self._project.folder, "PKG-INFO"))
            return bool(packed == wanted)
        if key == "failed":  # the backend tries again after a failure, so the first attempt is not the last word
            return None if wanted else True
        subject = {
            "state": self.state,
            "platform-system": _PLATFORMS.get(platform.system),
            "platform-machine": platform.machine,
            "implementation-name": python and python.soabi.partition("-")[0].rstrip("0123456789"),
            "abi-flags": python and "".join(re.findall(r"^cpython-\d+([a-z]*)", python.soabi)),
        }.get(key)
        return _fits(Word(subject), wanted) if isinstance(subject, str) else None

    def _declared(self, name: str) -> Word | None:
        """A config setting that the project declares for itself."""
        path = (*TABLE, "config-setting", name)
        variable, default = self._project.get(*path, "env"), self._project.get(*path, "default")
        word = self._from_variable(variable) or next(iter(self._command.settings.get(name, [])), None)
        word = word or (None if default is None else Word(_spell(default), self._project.origin((*path, "default"))))
        return word.derive(_spell(_is_on(word.text))) if word and self._project.get(*path, "type") == "bool" else word

    def _from_variable(self, name: object) -> Word | None:
        value = self._host.getenv(name) if isinstance(name, str) else None
        return None if value is None else Word(value, Origin("environment", name=str(name)))

    def _given(self, name: str) -> list[Word]:
        exported = self._from_variable("SKBUILD_" + re.sub(r"[.-]", "_", name).upper())
        given = self._command.settings
        return [exported] if exported and exported.text else given.get(f"skbuild.{name}") or given.get(name, [])

    def words(self, name: str) -> list[Word]:
        """A list setting."""
        given = self._given(name)
        if given:
            return given if len(given) > 1 else [given[0].derive(each.strip()) for each in given[0].text.split(";")]
        return [
            Word(_spell(each), self._project.origin(path, str(each)))
            for value, path in self._parts.get(name, [])
            for each in (value if isinstance(value, list) else [value])
        ]

    def word(self, name: str) -> Word | None:
        return next(iter(self.words(name)), None)

    def text(self, name: str, default: str = "") -> str:
        word = self.word(name)
        return word.text if word else default

    def switch(self, name: str, default: bool) -> bool:
        return _is_on(self.text(name, str(default)))

    def table(self, name: str) -> dict[str, Word]:
        """A setting that maps names to values. Its sources are merged name by name."""
        found = {}
        for key, (value, path) in self._members(name).items():
            if word := self._resolve(value, path):
                found[key] = word
        for prefix in (f"{name}.", f"skbuild.{name}."):
            given = self._command.settings.items()
            found |= {key.removeprefix(prefix): words[-1] for key, words in given if key.startswith(prefix)}
        if exported := self._from_variable("SKBUILD_" + name.replace(".", "_").upper()):
            pairs = (each.strip().partition("=") for each in exported.text.split(";"))
            found |= {key: exported.derive(value) for key, equals, value in pairs if equals}
        return found

    def is_forced(self, variable: str) -> bool:
        """Whether the `env` table's value wins over the user's own."""
        entry = self._members("env").get(variable)
        return bool(entry and isinstance(entry.value, dict) and entry.value.get("force"))

    def _members(self, name: str) -> dict[str, _Entry]:
        tables = (part for part in self._parts.get(name, []) if isinstance(part.value, dict))
        return {key: _Entry(value, (*path, key)) for table, path in tables for key, value in table.items()}

    def _resolve(self, value: Any, path: Path) -> Word | None:
        if not isinstance(value, dict):
            return Word(_spell(value), self._project.origin(path))
        if "config-setting" in value:
            return self._declared(str(value["config-setting"]))
        default = value.get("default")
        if word := self._from_variable(value.get("env")):
            return word.derive(_spell(_is_on(word.text))) if isinstance(default, bool) else word
        return None if default is None else Word(_spell(default), self._project.origin(path))


def _fits(value: Word | None, wanted: str | bool) -> bool:
    if isinstance(wanted, bool):
        return _is_on(value.text if value else "") == wanted
    return value is not None and re.search(wanted, value.text) is not None


def _matters_not(override: dict[str, Any]) -> bool:
    """Whether it leaves alone all that decides CMake's command."""
    wheel = override.get("wheel")
    keys = override.keys() - {"if", "inherit", "messages", "logging", "sdist", "editable", "install", "ninja", "wheel"}
    return not keys and not (isinstance(wheel, dict) and "cmake" in wheel)
