"""The copy of a package that the build will use, and its version."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.base import Facts, fact
from preflight.facts.context import Context
from preflight.facts.target import TargetFacts
from preflight.model import DEFAULT, Origin, Setting
from preflight.probes import package_versions
from preflight.probes.prefixes import prefixes_holding
from preflight.version import Version

if TYPE_CHECKING:
    from preflight.cmake.run import Run

_HEADERS = (
    "{0}_version.h",
    "{0}-version.h",
    "{0}/version.h",
    "{0}/{0}_version.h",
    "{0}/{0}ver.h",
    "{0}.h",
    "{0}/{0}.h",
)
# libcuda is the driver, whose soname says nothing of the toolkit.
_OTHER_NAMES = {"cuda": "cudatoolkit", "python3": "python"}


def _key(name: str) -> str:
    return name.lower().removeprefix("lib")


class Package(Facts):
    """A package that the build uses: through a search of CMake's, or by linking its library. It prints as its name."""

    def __init__(self, context: Context, run: Run | None, name: str) -> None:
        self._context, self._host, self._run, self._name = context, context.host, run, name
        self._stem = _OTHER_NAMES.get(_key(name), _key(name))
        found = run.packages.items() if run else ()
        self._found = next((each for key, each in found if _key(key) in (_key(name), self._stem)), None)

    @property
    def origin(self) -> Origin:
        return self._found.origin if self._found else next((each.origin for each in self._variables), DEFAULT)

    def __str__(self) -> str:
        return self._found.name if self._found else self._name

    @property
    def is_used(self) -> bool:
        if (
            self._run
            and not self._found
            and any(_key(each.name) == _key(self._name) for each in self._run.searches if each.kind == "package")
        ):
            return self._linked() is not None  # a part of it may have been found, and is not used
        if self._is_passed_over:
            return False
        return bool(self._found or self.library or (self.header and any(map(self._is_included, self._folders()))))

    @property
    def _is_passed_over(self) -> bool:
        """Whether an optional search found its library, and the build links nothing like it, as for a bundled copy."""
        if not (self._run and self._found) or self._found.name in self._run.required_packages:
            return False
        stems = {os.path.basename(each).removeprefix("lib").partition(".")[0] for each in self._paths("LIB")}
        links = [each.link for each in self._context.build.targets if each.link and each.built is not False]
        words = [item.word for link in links for item in link.items if not item.target]
        is_linked = any(word.opaque or any(stem in os.path.basename(word.text) for stem in stems) for word in words)
        named = " ".join(each.properties.value("LINK_LIBRARIES") or "" for each in self._run.targets.values())
        is_linked = is_linked or any(each in named for each in (f"{self._found.name}::", *self._paths("LIB")))
        return bool(stems and links) and not is_linked and self._stem not in _OTHER_NAMES.values()

    @fact
    def stated_version(self) -> Version | None:
        """The version that CMake or pkg-config gives, if any."""
        if self._found and self._found.value is None and not (self.header or self.library):
            raise Unknown(f"the version of {self} is known only when configuring")
        return Version.find(self._found.value or "") if self._found else None

    @fact
    def header(self) -> str | None:
        """The header that states its version, in the first of its include folders that has one."""
        names = [
            pattern.format(stem) + end
            for stem in dict.fromkeys((self._stem, self._name))
            for pattern in _HEADERS
            for end in ("", "pp")
        ]
        paths = (f"{folder}/{name}" for folder in self._folders() for name in (*names, "version.h"))
        return next((path for path in paths if self._host.is_file(path) and self._version_in(path)), None)

    @fact
    def header_version(self) -> Version | None:
        """The version in that header's macros, such as NCCL_MAJOR and NCCL_MINOR."""
        return self._version_in(self.header) if self.header else None

    @fact
    def library(self) -> str | None:
        """The library file of its name that the build links."""
        return self._linked() or (next(filter(self._is_its_library, self._paths("LIB")), None) if self._found else None)

    @fact
    def soname_version(self) -> Version | None:
        """The numbers in that library's soname, or in its file's name where that has more of them."""
        return package_versions.soname_version(self._host, self.library) if self.library else None

    @fact
    def version(self) -> Version:
        """The first of `stated_version`, `header_version` and `soname_version` that there is."""
        version = self.stated_version or self.header_version or self.soname_version
        if version is None:
            raise Unknown(f"the version of {self} is not known")
        return version

    @fact
    def place(self) -> str | None:
        """The header or the library that tells which copy it is."""
        return self.header or self.library

    @fact
    def prefixes(self) -> list[str]:
        """Prefixes on this machine, off the search path, that hold a package or a library of its name."""
        wanted = (("package", self._name), ("library", self._stem))
        return [*dict.fromkeys(prefix for each in wanted for prefix in prefixes_holding(self._host, (each,)))]

    def _version_in(self, path: str) -> Version | None:
        return package_versions.header_version(self._host, path, re.sub(r"\W", "_", self._stem))

    def _is_its_library(self, path: str) -> bool:
        pattern = rf"(?i)lib{re.escape(self._stem)}(?:[-_]?static|-?[\d.]+)?\.(?:a|so[\d.]*|dylib)"
        return re.fullmatch(pattern, os.path.basename(path)) is not None and self._host.is_file(path)

    def _linked(self) -> str | None:
        for target in self._context.build.targets:
            items = target.link.items if target.built and target.link else ()
            if any(self._stem in item.word.text.lower() and not item.target for item in items):
                libraries = self._context.shared(TargetFacts, target).libraries
                paths = (each.path for each in libraries if self._stem in os.path.basename(each.word.text).lower())
                if path := next((each for each in paths if each and self._is_its_library(each)), None):
                    return path
        return None

    def _is_included(self, folder: str) -> bool:
        return folder in self._context.shared(_include_folders) or folder in self._paths("INC")

    def _folders(self) -> list[str]:
        """A folder that the package's own variables name comes first, since it may be one that needs no flag."""
        own = [*self._paths("INC"), *self._of_imported_targets()]
        installed = re.match(r"(.*)/lib(?:64)?/", self.library or "")  # the compiler may need no flag for these
        beside = [f"{installed[1] or '/usr'}/include"] if installed else []
        return [*dict.fromkeys(own or (*self._context.shared(_include_folders), *beside))]

    @cached_property
    def _variables(self) -> list[Setting]:
        """Such as NCCL_INCLUDE_DIR and NCCL_LIBRARY."""
        run, pattern = self._run, re.compile(rf"(?i)_?(?:lib)?{re.escape(self._stem)}_(?:INC|LIB)\w*")
        names = sorted(filter(pattern.fullmatch, dict(run.visible()))) if run else []
        return [setting for name in names if run and (setting := run.setting(name))]

    def _paths(self, kind: str) -> list[str]:
        settings = [each for each in self._variables if f"_{kind}" in each.name.upper().removeprefix("_")]
        if kind == "INC" and any(each.value is None for each in settings):
            raise Unknown(f"which copy of {self} is used is known only when configuring")
        return [path for each in settings for path in (each.value or "").split(";") if path.startswith("/")]

    def _of_imported_targets(self) -> Iterator[str]:
        targets = (*self._run.targets.values(), *self._run.local_targets.values()) if self._run else ()
        for target in targets:
            if target.imported and _key(target.name.partition("::")[0]) == _key(self._name):
                folders = (target.properties.value("INTERFACE_INCLUDE_DIRECTORIES") or "").split(";")
                yield from (each for each in folders if each.startswith("/") and each.isprintable())


def _include_folders(context: Context) -> list[str]:
    groups = (group for target in context.build.targets if target.built for group in target.groups)
    flags = dict.fromkeys(word.text for group in groups for word in group.flags if word.certain)
    return [found[1] for flag in flags if (found := re.fullmatch(r"-(?:I|isystem)(/.*)", flag))]


def package_of(context: Context, run: Run | None, name: str) -> Package | None:
    package = Package(context, run, name)
    if package.is_used:
        return package
    if run is None or run.may_hide(f"{name}::{name}") or context.build.incomplete:
        raise Unknown(f"it is not known whether the build uses {name}")
    return None
