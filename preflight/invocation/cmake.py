"""CMake's command line."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Literal, NamedTuple

from preflight.host import Host
from preflight.invocation.base import PresetError
from preflight.invocation.cmake_cache import Definition, cached_source, parse_entry
from preflight.model import Origin, Rejection, Word

if TYPE_CHECKING:
    from preflight.invocation.pip.environment import BuildEnvironment
    from preflight.invocation.presets import Presets

_SHORT_OPTIONS = ("-S", "-B", "-D", "-U", "-C", "-G", "-A", "-T", "-H")
_LONG_OPTIONS = frozenset(
    ("--toolchain", "--install-prefix", "--preset", "--log-level", "--loglevel", "--trace-source", "--trace-redirect",
     "--trace-format", "--graphviz", "--profiling-output", "--profiling-format", "--debug-find-pkg", "--project-file",
     "--debug-find-var", "--debugger-pipe", "--debugger-dap-log", "--sarif-output", "--presets-file")
)  # fmt: skip
_OTHER_MODES = ("-E", "-P", "-N", "--install", "--open", "--find-package", "--version", "-version", "-h", "--help",
                "--list-presets", "--system-information")  # fmt: skip
_AS_DEFINITION = {"--toolchain": "CMAKE_TOOLCHAIN_FILE:FILEPATH", "--install-prefix": "CMAKE_INSTALL_PREFIX:PATH"}


class Removal(NamedTuple):
    pattern: str


class InitialCache(NamedTuple):
    path: str


@dataclass
class CMakeCommand:
    words: Sequence[str]
    source: str
    folder: str
    action: Literal["configure", "build", "other"] = "configure"
    steps: list[Definition | Removal | InitialCache] = field(default_factory=list)  # on the cache, in order
    generator: Word | None = None
    platform: Word | None = None  # -A
    toolset: Word | None = None  # -T
    other_options: list[str] = field(default_factory=list)  # as typed: those that say nothing about the build
    fresh: bool = False
    real_cache: Mapping[str, Definition] = field(default_factory=dict)  # all that the hook knows of the command
    targets: list[str] = field(default_factory=list)
    configuration: str | None = None  # --config
    configure_preset: str | None = None  # that of `--build --preset`
    unlimited_jobs: bool = False
    jobs: int | None = None
    strays: list[str] = field(default_factory=list)  # words that CMake takes for paths, and ignores
    environment: Mapping[str, Word | None] = field(default_factory=dict)  # from a preset
    build_folders: Mapping[str, list[str]] = field(default_factory=dict)  # the search paths of its build presets
    preset_formats: list[tuple[int, Origin]] = field(default_factory=list)
    rejections: list[Rejection] = field(default_factory=list)
    unread: str | None = None  # why it is not known what the command configures
    # The rest is for a command that a Python build backend writes.
    cwd: str | None = None
    guess: str | None = None  # why the real command may be another
    python_environment: BuildEnvironment | None = None
    fetched_versions: str | None = None  # set if a CMake of one of these versions will be fetched
    accepted_versions: str = ""  # of an installed CMake
    generated: list[str] = field(default_factory=list)  # the files that are written first
    made_folders: list[str] = field(default_factory=list)

    @property
    def program(self) -> str:
        return self.words[0]

    @property
    def definitions(self) -> list[Definition]:
        return [step for step in self.steps if isinstance(step, Definition)]

    def reject(self, kind: str, message: str, subject: str, origin: Origin | None = None) -> None:
        self.rejections.append(Rejection(kind, message, origin or Origin("argument", name=subject), subject))


def parse_command(host: Host, words: Sequence[str]) -> CMakeCommand:
    command = CMakeCommand(words, host.cwd, host.cwd)
    mode = words[1] if len(words) > 1 else "--help"
    try:
        if mode == "--build":
            _parse_build(host, command, words[2:])
        elif mode == "--workflow":
            _parse_workflow(host, command, words[2:])
        elif mode == "-E" or any(word in _OTHER_MODES or word.startswith("--help") for word in (mode, *words[2:])):
            command.action = "other"
        else:
            _parse_configure(host, command, words[1:])
    except PresetError as error:
        command.unread = str(error)
        if error.certain:
            command.reject("preset", str(error), error.subject, error.origin)
    return command


def _options(words: Sequence[str]) -> Iterator[tuple[str, str]]:
    """Pairs each option with its value. A word that is no option comes with the name ""."""
    rest = iter(words)
    for word in rest:
        name, equals, value = word.partition("=")
        if name in _LONG_OPTIONS:
            yield name, value if equals else next(rest, "")
        elif word[:2] in _SHORT_OPTIONS:
            yield word[:2], word[2:].removeprefix("=") or next(rest, "")
        elif word.startswith("-"):
            yield word, ""
        elif word:
            yield "", word


def _parse_configure(host: Host, command: CMakeCommand, words: Sequence[str]) -> None:
    source = folder = preset = None
    for name, value in _options(words):
        if name in ("-S", "-H"):
            source = host.absolute(value)
        elif name == "-B":
            folder = host.absolute(value)
        elif name == "":
            path = host.absolute(value.removesuffix("CMakeLists.txt").removesuffix("CMakeCache.txt") or ".")
            if cached := cached_source(host, path):
                source, folder = cached, path
            elif host.exists(os.path.join(path, "CMakeLists.txt")):
                source = path
            elif source and not folder and host.is_folder(path):
                folder = path
            else:
                command.strays.append(value)
        elif name == "--preset":
            preset = value
        else:
            _apply_option(host, command, name, value)
    if not source and command.strays and not preset and not folder:
        source = host.absolute(command.strays.pop(0))
    command.source = source or host.cwd
    if preset is not None:
        _apply_preset(command, _presets(host, command), preset)
    command.folder = folder or command.folder


def _apply_option(host: Host, command: CMakeCommand, name: str, value: str) -> None:
    if name == "-D" or name in _AS_DEFINITION:
        text = value if name == "-D" else f"{_AS_DEFINITION[name]}={value}"
        if definition := parse_entry(text, Origin("argument")):
            command.steps.append(definition)
        else:
            command.reject("argument", f"-D{value} has no value", f"-D{value}")
    elif name == "-U":
        command.steps.append(Removal(value))
    elif name == "-C":
        command.steps.append(InitialCache(host.absolute(value)))
    elif name == "-G":
        command.generator = Word(value, Origin("argument", name=name))
    elif name == "-A":
        command.platform = Word(value, Origin("argument", name=name))
    elif name == "-T":
        command.toolset = Word(value, Origin("argument", name=name))
    elif name == "--fresh":
        command.fresh = True
    elif name in ("--project-file", "--presets-file"):
        command.unread = f"{name} is not supported"
    elif name not in _LONG_OPTIONS:
        command.other_options.append(name)


def _parse_build(host: Host, command: CMakeCommand, words: Sequence[str]) -> None:
    command.action = "build"
    values: dict[str, list[str]] = {"": []}
    option = ""
    for word in words:
        if word == "--":
            command.targets += [each for each in words[words.index("--") + 1 :] if each[:1].isalpha()]
            break
        if word.startswith("-"):
            option, _, word = word.partition("=") if word.startswith("--") else (word[:2], "", word[2:])
            option = {"-t": "--target", "-j": "--parallel"}.get(option, option)
        values.setdefault(option, []).extend(filter(None, [word]))
    if values.get("--preset"):
        presets = _presets(host, command)
        build = presets.build(values["--preset"][0])
        command.configure_preset = build.configure_preset
        configure = presets.configure(build.configure_preset)
        command.folder, command.environment = configure.folder or host.cwd, configure.environment | build.environment
        command.targets, command.configuration = build.targets, build.configuration
    if values[""]:
        command.folder = host.absolute(values[""][0])
    command.source = cached_source(host, command.folder) or host.cwd
    command.targets = values.get("--target") or command.targets
    command.configuration = next(iter(values.get("--config", [])), command.configuration)
    command.unlimited_jobs = values.get("--parallel") == []
    command.jobs = jobs_in(words)


def jobs_in(words: Sequence[str]) -> int | None:
    """The number after -j, as CMake, make and Ninja spell it."""
    found = re.findall(r"(?:^| )(?:-j|--jobs|--parallel)[ =]?(\d{1,9})(?= |$)", " ".join(words))
    return int(found[-1]) if found else None


def _parse_workflow(host: Host, command: CMakeCommand, words: Sequence[str]) -> None:
    names = [value for name, value in _options(words) if name in ("--preset", "")]
    command.fresh = "--fresh" in words
    presets = _presets(host, command)
    configure, builds = presets.workflow(names[0] if names else "")
    _apply_preset(command, presets, configure)
    if len(builds) == 1:
        build = presets.build(builds[0])
        command.targets, command.configuration = build.targets, build.configuration


def _presets(host: Host, command: CMakeCommand) -> Presets:
    from preflight.invocation.presets import Presets

    presets = Presets(host, command.source)
    command.preset_formats = presets.formats
    return presets


def _apply_preset(command: CMakeCommand, presets: Presets, name: str) -> None:
    preset = presets.configure(name)
    given = {each.name for each in command.definitions}
    command.steps += [definition for definition in preset.definitions if definition.name not in given]
    command.generator = command.generator or preset.generator
    command.platform = command.platform or preset.platform
    command.toolset = command.toolset or preset.toolset
    command.folder = preset.folder or command.folder
    command.environment, command.build_folders = preset.environment, presets.folders_of_builds(name)
