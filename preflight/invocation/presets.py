"""CMakePresets.json and CMakeUserPresets.json."""

from __future__ import annotations

import contextlib
import json
import os
import re
from collections.abc import Callable
from functools import wraps
from typing import Any, NamedTuple, TypeVar, cast

from preflight.errors import Unknown
from preflight.host import Host, watchdog
from preflight.invocation.base import PresetError
from preflight.invocation.cmake_cache import UNTYPED, Definition
from preflight.model import Origin, Word
from preflight.patterns import lazy_pattern

Method = TypeVar("Method", bound=Callable[..., Any])

_MACRO = lazy_pattern(r"\$(env|penv|vendor|)\{([^}]*)\}")
_STRING_OR_COMMENT = lazy_pattern(r'("(?:[^"\\]|\\.)*")|//[^\n]*|/\*.*?\*/', re.DOTALL)
_NOT_INHERITED = ("name", "hidden", "inherits", "description", "displayName")
_MAPS = ("cacheVariables", "environment")
_EXPANSION_LIMIT = 1 << 20
_UNREADABLE = (TypeError, AttributeError, LookupError, ValueError, RecursionError, MemoryError, re.error, Unknown)
SECONDS = 2.0
_MEMORY = 300 << 20


class Preset(NamedTuple):
    folder: str | None
    generator: Word | None
    platform: Word | None
    toolset: Word | None
    definitions: list[Definition]
    environment: dict[str, Word | None]


class BuildPreset(NamedTuple):
    configure_preset: str
    targets: list[str]
    configuration: str | None
    environment: dict[str, Word | None]  # what it changes in that of its configure preset


class _Field(NamedTuple):
    value: Any
    origin: Origin


def _guarded(method: Method) -> Method:
    """JSON of another shape than we expect may be of a newer format, so it is unknown and not an error."""

    @wraps(method)
    def call(self: Presets, *arguments: Any) -> Any:
        try:
            with watchdog.memory_cap(_MEMORY), self.time.watching():
                return method(self, *arguments)
        except _UNREADABLE as error:
            origin = Origin("file", os.path.join(self.source, "CMakePresets.json"))
            raise PresetError(
                f"the presets could not be read: {str(error) or 'they are too large'}", origin, certain=False
            ) from None

    return cast(Method, call)


class Presets:
    def __init__(self, host: Host, source: str) -> None:
        self.host, self.source = host, source
        self.time = watchdog.Allowance(SECONDS, lambda: Unknown(f"they take more than {SECONDS:g} s"))
        self.formats: list[tuple[int, Origin]] = []
        self._texts: dict[str, str] = {}
        self._presets: dict[tuple[str, str], tuple[dict[str, Any], str]] = {}
        self._resolved: dict[tuple[str, str], dict[str, _Field]] = {}
        paths = [os.path.join(source, name) for name in ("CMakeUserPresets.json", "CMakePresets.json")]
        if not any(map(host.exists, paths)):
            raise PresetError(f"{source} has no CMakePresets.json", Origin("argument", name="--preset"))
        for path in filter(host.exists, paths):
            self._load(path)

    @_guarded
    def _load(self, path: str) -> None:
        if path in self._texts:
            return
        text = self.host.text(path)
        if text is None:
            raise PresetError(f"the included presets file {path} does not exist", Origin("file", path), path)
        self._texts[path] = text = text.removeprefix("\ufeff")
        bare = _STRING_OR_COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
        try:
            document = json.loads(bare, strict=False)
        except json.JSONDecodeError as error:
            message = f"{os.path.basename(path)} is not valid JSON: {error.msg}"
            raise PresetError(message, Origin("file", path, error.lineno)) from None
        self.formats.append((0 + document["version"], self._place(path, None, "version")))
        for kind in ("configure", "build", "workflow"):
            for preset in document.get(f"{kind}Presets", []):
                self._presets[kind, preset["name"]] = preset, path
        for name in document.get("include", []):
            expanded = self._expand(_Field(name, Origin("file", path)), {}, "")
            self._load(self.host.absolute(expanded, os.path.dirname(path)))

    def _place(self, path: str, preset: str | None, key: str) -> Origin:
        """The line of `key`, found by text since the JSON parser keeps no positions."""
        text = self._texts[path]
        named = re.search(rf'"name"\s*:\s*"{re.escape(preset)}"', text) if preset else None
        start = named.start() if named else 0
        return Origin("file", path, text.count("\n", 0, max(text.find(f'"{key}"', start), start)) + 1, key)

    def _fields(self, kind: str, name: str, asked: Origin, chain: tuple[str, ...] = ()) -> dict[str, _Field]:
        """The preset with all that it inherits. An entry of one of its maps has the key MAP/NAME."""
        if (kind, name) in self._resolved:
            return self._resolved[kind, name]
        if name in chain:
            raise PresetError(f'the preset "{name}" inherits from itself', asked, name)
        if (kind, name) not in self._presets:
            raise PresetError(f'there is no {kind} preset "{name}"', asked, name)
        preset, path = self._presets[kind, name]
        fields = {key: _Field(value, self._place(path, name, key)) for key, value in preset.items()}
        for group in _MAPS:
            for key, value in preset.get(group, {}).items():
                fields[f"{group}/{key}"] = _Field(value, self._place(path, name, key))
        parents = preset.get("inherits", [])
        for parent in [parents] if isinstance(parents, str) else parents:
            for key, field in self._fields(kind, parent, fields["inherits"].origin, (*chain, name)).items():
                if key not in _NOT_INHERITED:
                    fields.setdefault(key, field)
        self._resolved[kind, name] = fields
        return fields

    def _usable(self, kind: str, name: str) -> dict[str, _Field]:
        fields = self._fields(kind, name, Origin("argument", name="--preset"))
        if "hidden" in fields and fields["hidden"].value:
            raise PresetError(f'the preset "{name}" is hidden', fields["hidden"].origin, name)
        if kind == "configure" and (condition := fields.get("condition")):
            origin = condition.origin
            if not _holds(condition.value, lambda text: self._expand(_Field(text, origin), fields, name)):
                raise PresetError(f'the condition of the preset "{name}" does not hold here', origin, name)
        return fields

    def _expand(self, field: _Field, fields: dict[str, _Field], preset: str, chain: tuple[str, ...] = ()) -> str:
        def replace(found: re.Match[str]) -> str:
            space, name = found[1], found[2]
            own = fields.get(f"environment/{name}")
            if space == "env" and own and own.value is not None:
                if name in chain:
                    raise PresetError(f"the preset's variable {name} refers to itself", own.origin, name)
                return self._expand(own, fields, preset, (*chain, name))
            if space in ("env", "penv"):
                return self.host.getenv(name) or ""
            return {
                "sourceDir": self.source,
                "sourceParentDir": os.path.dirname(self.source),
                "sourceDirName": os.path.basename(self.source),
                "presetName": preset,
                "generator": fields["generator"].value if "generator" in fields else "",
                "hostSystemName": self.host.platform.system,
                "fileDir": os.path.dirname(field.origin.file or ""),
                "dollar": "$",
                "pathListSep": os.pathsep,
            }[name]

        if len(chain) > 12 or len(expanded := _MACRO.sub(replace, field.value)) > _EXPANSION_LIMIT:
            raise Unknown("its variables expand without end")
        return expanded

    @_guarded
    def offered(self) -> list[str]:
        """The configure presets that a user can choose, themselves or through a build preset."""
        shown = [(kind, preset) for (kind, _), (preset, _) in self._presets.items() if not preset.get("hidden")]
        names = (preset.get("name" if kind == "configure" else "configurePreset") for kind, preset in shown)
        return [str(name) for name in dict.fromkeys(names) if name]

    @_guarded
    def configure(self, name: str) -> Preset:
        fields = self._usable("configure", name)

        def word(key: str) -> Word | None:
            value, origin = fields.get(key) or (None, Origin("default"))
            if isinstance(value, dict):
                value = None if value.get("strategy") == "external" else value.get("value")
            if isinstance(value, bool):
                value = str(value).upper()
            return None if value is None else Word(self._expand(_Field(value, origin), fields, name), origin)

        definitions, environment = [], {}
        for key, field in fields.items():
            group, _, variable = key.partition("/")
            if group == "environment" and variable:
                environment[variable] = word(key)
            elif group == "cacheVariables" and variable and (value := word(key)):
                kind = field.value.get("type") if isinstance(field.value, dict) else None
                kind = "BOOL" if isinstance(field.value, bool) else kind or UNTYPED
                definitions.append(Definition(variable, kind, value.text, field.origin))
        if toolchain := word("toolchainFile"):
            definitions.append(Definition("CMAKE_TOOLCHAIN_FILE", "FILEPATH", toolchain.text, toolchain.origin))
        if prefix := word("installDir"):
            path = self.host.absolute(prefix.text, self.source)
            definitions.append(Definition("CMAKE_INSTALL_PREFIX", "PATH", path, prefix.origin))
        folder = word("binaryDir")
        path_of_folder = self.host.absolute(folder.text, self.source) if folder else None
        return Preset(
            path_of_folder, word("generator"), word("architecture"), word("toolset"), definitions, environment
        )

    @_guarded
    def build(self, name: str) -> BuildPreset:
        values = {key: field.value for key, field in self._usable("build", name).items()}
        targets = values.get("targets", [])
        names = [targets] if isinstance(targets, str) else list(map(str, targets))
        configuration = str(values.get("configuration") or "") or None
        return BuildPreset(values["configurePreset"], names, configuration, self._build_environment(name))

    def _build_environment(self, name: str) -> dict[str, Word | None]:
        own = self._fields("build", name, Origin("argument", name="--preset"))
        fields = self._fields("configure", own["configurePreset"].value, own["configurePreset"].origin) | own
        changed = ((key.partition("/")[2], field) for key, field in own.items() if key.startswith("environment/"))
        return {
            variable: None if field.value is None else Word(self._expand(field, fields, name), field.origin)
            for variable, field in changed
        }

    def folders_of_builds(self, configure: str) -> dict[str, list[str]]:
        """For each search path, what the build presets of a configure preset set it to."""
        found: dict[str, list[str]] = {}
        for name in [name for kind, name in self._presets if kind == "build"]:
            with contextlib.suppress(PresetError):  # it is hidden, or unusable
                build = self.build(name)
                for variable, word in build.environment.items() if build.configure_preset == configure else ():
                    if word and re.fullmatch(r"(?:C|LIBRARY_|\w+_INCLUDE_)?PATH", variable):
                        found.setdefault(variable, []).append(word.text)
        return found

    @_guarded
    def workflow(self, name: str) -> tuple[str, list[str]]:
        """The names of its configure preset and of its build presets."""
        steps = self._usable("workflow", name)["steps"].value
        return steps[0]["name"], [step["name"] for step in steps if step["type"] == "build"]


def _holds(condition: Any, expand: Callable[[str], str]) -> bool:
    if not isinstance(condition, dict):
        return condition is not False
    kind = condition["type"]
    if kind == "const":
        return bool(condition["value"])
    if kind == "not":
        return not _holds(condition["condition"], expand)
    if kind in ("anyOf", "allOf"):
        return (any if kind == "anyOf" else all)(_holds(each, expand) for each in condition["conditions"])
    if kind in ("equals", "notEquals"):
        result = expand(condition["lhs"]) == expand(condition["rhs"])
    elif kind in ("inList", "notInList"):
        result = expand(condition["string"]) in map(expand, condition["list"])
    else:
        result = re.search(expand(condition["regex"]), expand(condition["string"])) is not None
    return result != bool(kind.startswith("not"))
