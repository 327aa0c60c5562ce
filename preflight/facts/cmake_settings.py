"""What the user set, and what became of it."""

from __future__ import annotations

import os
import re
from collections.abc import Sequence
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.base import Facts, fact, fact_function
from preflight.facts.context import Context
from preflight.model import Origin, Setting
from preflight.patterns import lazy_pattern
from preflight.probes.queries import query
from preflight.version import Version

if TYPE_CHECKING:
    from preflight.cmake import Configuration
    from preflight.cmake.records import Ignored

_TRUE, _FALSE = ("1", "ON", "YES", "TRUE", "Y"), ("", "0", "OFF", "NO", "FALSE", "N")
_LANGUAGES = ("C", "CXX", "CUDA", "HIP", "ASM", "RC", "Fortran", "OBJC", "OBJCXX")
# CMake's own variables that people type. A name near one of these, and not among them, is a slip.
_TYPED_OFTEN = (
    "BUILD_SHARED_LIBS",
    *(f"CMAKE_{language}_{each}" for language in _LANGUAGES for each in ("COMPILER", "FLAGS", "STANDARD")),
    *(f"CMAKE_{kind}_LINKER_FLAGS" for kind in ("EXE", "SHARED", "MODULE", "STATIC")),
    *(f"CMAKE_{each}" for each in (
        "BUILD_TYPE", "INSTALL_PREFIX", "PREFIX_PATH", "MODULE_PATH", "TOOLCHAIN_FILE", "CUDA_ARCHITECTURES",
        "HIP_ARCHITECTURES", "OSX_ARCHITECTURES", "CUDA_HOST_COMPILER", "POSITION_INDEPENDENT_CODE",
        "EXPORT_COMPILE_COMMANDS", "POLICY_VERSION_MINIMUM",
    )),
)  # fmt: skip
_NOT_FROM_ENVIRONMENT = lazy_pattern(r"CMAKE_(?:(?:C|CXX|CUDA)_(?:FLAGS|COMPILER|STANDARD)|CUDA_ARCHITECTURES)")


class Variable(Facts):
    """A variable, with the place that set it. It prints as its value."""

    def __init__(self, context: Context, setting: Setting) -> None:
        self.context, self.setting = context, setting

    @property
    def origin(self) -> Origin:
        return self.setting.origin

    def __str__(self) -> str:
        return "…" if self.setting.value is None else self.setting.value

    @fact
    def name(self) -> str:
        """Its name."""
        return self.setting.name

    @fact
    def text(self) -> str:
        """Its value."""
        if self.setting.value is None:
            raise Unknown(f"{self.setting.name} is known only when configuring")
        return self.setting.value

    @fact
    def is_true(self) -> bool:
        """Whether `if()` takes it as true."""
        return self.text.upper() not in (*_FALSE, "IGNORE") and not self.text.endswith("NOTFOUND")

    @fact
    def version(self) -> Version | None:
        """The first number in it, with its dotted parts."""
        return Version.find(self.text)

    @fact
    def program_version(self) -> Version | None:
        """If it names a well-known tool such as protoc, the version that the tool prints."""
        program = self.context.host.which(self.text)
        return Version.find(query(self.context.host, program, ("--version",)).stdout) if program else None

    @fact
    def set_by(self) -> str:
        """What set it: `file`, `argument`, `environment`, `cache` or `default`."""
        return self.origin.kind

    @fact_function
    def means(self, text: str) -> bool:
        """Whether its value is `text`, the same truth in another spelling, or a link to it in the same folder."""
        host = self.context.host
        if text.startswith("/") and os.path.dirname(text) == os.path.dirname(self.text):
            return host.real(text) == host.real(self.text)
        ours, theirs = self.text.upper(), text.upper()
        return ours == theirs or any(ours in words and theirs in words for words in (_TRUE, _FALSE))


class Definition(Variable):
    """A -D argument, or a preset's cache variable. It prints as its value."""

    def __init__(self, context: Context, configuration: Configuration, setting: Setting) -> None:
        super().__init__(context, setting)
        self._configuration, self._run = configuration, configuration.run

    @fact
    def is_used(self) -> bool:
        """Whether the configure reads it, or a file that it reads holds the name."""
        run, name = self._run, self.setting.name
        word = re.compile(rf"(?<![\w=-]){re.escape(name)}(?![\w=])")
        if (
            name in run.names_read
            or name in run.options
            or any(name in text and word.search(text) for _, text in run.parsed)
        ):
            return True
        if run.unread_files or run.lists_variables or run.may_hide("\0") or run.is_blurred(name):
            raise Unknown(f"a part of the project that could not be read may use {name}")
        return name in _TYPED_OFTEN

    @fact
    def similar(self) -> str | None:
        """A variable that is read, that the command does not set, and whose name differs by a slip or two."""
        name, run = self.setting.name, self._run
        given = {each.name for each in run.command.definitions}
        found = {each.upper() for each in run.packages}
        searched = [
            each
            for each in run.names_read
            if each.endswith(("_EXECUTABLE", "_DIR", "_ROOT")) and each.rpartition("_")[0].upper().rstrip("23") in found
        ]
        candidates = [each for each in (*run.options, *_TYPED_OFTEN, *sorted(searched)) if _may_be_near(name, each)]
        distances = {each: _distance(name.upper(), each.upper()) for each in candidates if each != name}
        best = min(distances, key=lambda each: distances[each], default=None)
        return best if best and best not in given and distances[best] <= (2 if len(name) > 14 else 1) else None

    @fact
    def effective(self) -> Variable | None:
        """The variable of its name at the end of the top-level file."""
        setting = self._configuration.variable(self.setting.name)
        return Variable(self.context, setting) if setting else None


def _may_be_near(one: str, other: str) -> bool:
    """A quick test before `_distance`: two edits change the length by two at most, and bring in two new letters."""
    return abs(len(one) - len(other)) < 3 and len(set(one.upper()) - set(other.upper())) < 3


def _distance(one: str, other: str) -> int:
    """Edits between two names, where swapping two neighbours is one."""
    before, row = [0], list(range(len(other) + 1))
    for i, letter in enumerate(one, 1):
        new = [i]
        for j, theirs in enumerate(other, 1):
            cost = min(row[j] + 1, new[-1] + 1, row[j - 1] + (letter != theirs))
            swapped = i > 1 and j > 1 and letter == other[j - 2] and one[i - 2] == theirs
            new.append(min(cost, before[j - 2] + 1) if swapped else cost)
        before, row = row, new
    return row[-1]


def definitions(context: Context, configuration: Configuration) -> list[Definition]:
    last = {each.name: Setting(each.name, each.value, each.origin) for each in configuration.run.command.definitions}
    return [Definition(context, configuration, each) for each in last.values() if each.origin.kind != "default"]


class LostSetting(Variable):
    """A setting of the user's that does not have its effect. It prints as its value."""

    def __init__(self, context: Context, ignored: Ignored) -> None:
        super().__init__(context, ignored.setting)
        self._instead = ignored.instead

    @fact
    def instead(self) -> Variable | None:
        """What counts in its place."""
        return Variable(self.context, self._instead) if self._instead and self._instead.value else None


class ExportedOption(Variable):
    """An environment variable that is named like an option. It prints as its value."""

    def __init__(self, context: Context, setting: Setting, effective: Setting | None) -> None:
        super().__init__(context, setting)
        self._effective = effective or Setting(setting.name, "", Origin("default"))

    @fact
    def effective(self) -> Variable:
        """The option as CMake has it."""
        return Variable(self.context, self._effective)


def exported_options(context: Context, configuration: Configuration) -> list[ExportedOption]:
    run = configuration.run
    if (
        run.command.action != "configure"
        or run.command.real_cache
        or run.unread_files
        or not all(each.isascii() for each in run.environment_read)
    ):
        return []
    # A name without `_`, such as DEBUG, is likely meant for another tool.
    switches = [name for name in run.options if "_" in name and run.cache_types.get(name) == "BOOL"]
    given = {each.name for each in run.command.definitions} | run.environment_read
    names = [
        each
        for each in dict.fromkeys((*switches, *filter(_NOT_FROM_ENVIRONMENT.fullmatch, _TYPED_OFTEN)))
        if each not in given
    ]
    return [
        ExportedOption(context, Setting(name, value, Origin("environment", name=name)), configuration.variable(name))
        for name in names
        if (value := context.host.getenv(name))
    ]


class Stray(Facts):
    """A word of the command that CMake takes for a path, and ignores. It prints as its text."""

    def __init__(self, word: str, command: Sequence[str]) -> None:
        self._word, self._previous = word, command[command.index(word) - 1]

    @property
    def origin(self) -> Origin:
        return Origin("argument", name=self._word)

    def __str__(self) -> str:
        return self._word

    @fact
    def text(self) -> str:
        """The word."""
        return self._word

    @fact
    def previous(self) -> str:
        """The word before it."""
        return self._previous
