"""The Abseil that a compile group uses: a copy on disk, or one that the build will download."""

from __future__ import annotations

import os
import re
from functools import cached_property

from preflight.errors import Unknown
from preflight.facts.base import Facts, fact
from preflight.facts.dialect import Dialect
from preflight.facts.includes import Include
from preflight.model import Origin, Word
from preflight.patterns import lazy_pattern
from preflight.probes.abseil import Headers, installed_headers, read_headers
from preflight.version import Version

_REPOSITORIES = ("abseil-cpp", "com_google_absl", "absl", "abseil")
_RELEASE = lazy_pattern(r"(?<![0-9a-f])20[12]\d[01]\d[0-3]\d(?![0-9a-f])")
_RELEASE_COMMITS = {"997aaf3a": "20210324", "273292d1": "20220623", "b971ac52": "20230125", "fb3621f4": "20230802"}
_FETCHED = lazy_pattern(r"abseil-cpp[^()]{0,300}")
_FIRST_WITH_BUILTIN = "20220623"
_MOST_FILES = 200


class Abseil(Facts):
    """The Abseil that a group's sources include. It prints as its name, with its release if that is known."""

    def __init__(self, dialect: Dialect, includes: list[Include]) -> None:
        self._dialect, self._includes = dialect, includes
        self._host, self._build = dialect.context.host, dialect.context.build

    @property
    def origin(self) -> Origin:
        return self._includes[0].origin

    def __str__(self) -> str:
        return f"Abseil {self.release}" if self.release else "Abseil"

    @cached_property
    def _on_disk(self) -> Headers | None:
        folder = next((each.folder for each in self._includes if each.folder), None)
        # A repository that Bazel downloads comes before a copy in the compiler's own folders.
        if folder is None or (self._pins and not self._host.in_project(folder)):
            return None
        return read_headers(folder) if self._host.in_project(folder) else installed_headers(self._host, folder)

    @cached_property
    def _pins(self) -> list[Word]:
        if self._build.system == "bazel":
            return next((self._build.pins[name] for name in _REPOSITORIES if name in self._build.pins), [])
        if any(each.folder for each in self._includes):
            return []
        paths = (self._dialect.target.origin.file, os.path.join(self._build.source, "CMakeLists.txt"))
        texts = (re.sub(r"#.*", "", self._host.text(path) or "") for path in paths if path)
        return [Word(found) for text in texts for found in _FETCHED.findall(text)]

    @fact
    def includes(self) -> list[Include]:
        """The includes of absl/ headers, in the sources and in the project's headers."""
        return self._includes

    @fact
    def release(self) -> Version | None:
        """Its release, such as 20220623, if its headers or the build's files tell. From `bazel_dep`, the least."""
        if self._on_disk:
            return self._on_disk.release
        for pin in self._pins:
            by_commit = (release for commit, release in _RELEASE_COMMITS.items() if commit in pin.text)
            if found := next(by_commit, None) or next(iter(_RELEASE.findall(pin.text)), None):
                return Version(found)
        return None

    @fact
    def uses_builtin_bit_cast(self) -> bool:
        """Whether its casts.h takes `__builtin_bit_cast` wherever the preprocessor has it."""
        if self._on_disk:
            return self._on_disk.uses_builtin_bit_cast
        if self.release and self.release >= _FIRST_WITH_BUILTIN:
            return True
        if self.release is None or self._pins[0].text.startswith(">="):
            raise Unknown("which release of Abseil the build downloads is not known")
        return False

    @fact
    def bit_cast_is_called(self) -> bool:
        """Whether a file that includes one of its headers names `bit_cast<...>` outside a comment."""
        paths = list(dict.fromkeys(each.event.file for each in self._includes if "/absl/" not in each.event.file))
        texts = (self._host.text(path) or "" for path in paths[:_MOST_FILES] if self._host.in_project(path))
        return any(re.search(r"(?<!std::)\bbit_cast\s*<", re.sub(r"//.*", "", text)) for text in texts)
