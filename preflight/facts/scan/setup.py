"""What the preprocessor knows before a source's first line: above all, the search path."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, cached_property, partial
from itertools import takewhile
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.facts import gpu
from preflight.facts.context import Context
from preflight.facts.dialect import TOOLCHAIN, UNSEEN_TOOLCHAIN, Dialect
from preflight.facts.flags import Flag
from preflight.facts.scan.macros import UNDEFINED, UNSURE, Macro, Predefined
from preflight.host.files import is_within
from preflight.patterns import lazy_pattern
from preflight.probes import allowlist, nvcc
from preflight.probes.directives import Directive, directives, find_header

_FOLDER = lazy_pattern(r"(-iquote|-I|-isystem|-idirafter)(.+)", re.DOTALL)
_MOVES_HEADERS = ("-I", "-i", "-F", "--include", "-cxx-isystem", *TOOLCHAIN, *UNSEEN_TOOLCHAIN)
_FORCED = ("-include", "-imacros", "--include")


class Folder(NamedTuple):
    path: str
    option: str
    flag: Flag


class Reading:
    """The files that have been parsed, for all groups."""

    def __init__(self, context: Context) -> None:
        self._host = context.host
        build = context.build
        self.written = {supplier.path for supplier in build.suppliers}
        self.written_names = set(map(os.path.basename, self.written))
        self._build_folder = build.folder if build.folder and not is_within(build.source, build.folder) else None
        self._configured = build.configured
        self.parsed: dict[str, tuple[Directive, ...] | None] = {}
        self.find = cache(partial(find_header, self._host))

    def directives(self, path: str) -> tuple[Directive, ...] | None:
        """None if the file cannot be read, or if the build may write it anew."""
        if path not in self.parsed:
            is_left_over = self._build_folder and is_within(path, self._build_folder) and path not in self._configured
            generated = path in self.written or is_left_over
            try:
                self.parsed[path] = None if generated else directives(self._host, path)
            except Unknown:
                self.parsed[path] = None
        return self.parsed[path]


def setup_of(dialect: Dialect) -> Setup:
    """One for all the groups that preprocess alike."""
    known = dialect.context.shared(_setups)
    if dialect.group not in known:
        # nvcc's own flags choose the GPU, which conditions may ask about.
        flags = (*dialect.native_flags, *(dialect.own_flags if dialect.host else ()))
        texts = tuple((flag.parts, flag.certain) for flag in flags if not flag.parts[0].startswith("-W"))
        key = (dialect.group.compiler.text, str(dialect.native), dialect.language, texts)
        known[dialect.group] = known[key] = known.get(key) or Setup(dialect)
    return known[dialect.group]


def _setups(context: Context) -> dict[object, Setup]:
    """By group, and by what the groups have in common."""
    return {}


class Setup:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.context = dialect.context
        self.reading = self.context.shared(Reading)
        self.macros = Predefined(dialect)
        self.folders = search_folders(dialect)
        self.forced = [flag for flag in dialect.native_flags if flag.parts[0].startswith(_FORCED)]
        self.unanswered: Unknown | None = None  # why a header that was not found may be there all the same
        self._found: dict[tuple[str, str | None], str | None] = {}
        self._supplied: dict[tuple[str, str | None], bool] = {}

    @cached_property
    def doubt(self) -> Flag | None:
        """A flag that may make the compiler look in other places than we do."""
        return next(self._doubts(), None)

    def may_be_near(self, forced: str) -> bool:
        """Whether a forced header may be found from the compiler's working folder, where it looks first."""
        build = self.context.build
        if os.path.isabs(forced):
            return False
        # When building in the source folder, a Makefile compiles in the folder of each build file.
        folders = {build.folder, *map(os.path.dirname, build.files_read)}
        working = (each for each in folders if each and build.folder and is_within(each, build.folder))
        return ".." in forced or any(self.context.host.is_file(f"{each}/{forced}") for each in working)

    def may_hide(self, name: str, path: str) -> bool:
        """Whether such a flag may lead to another copy of this header. An -isystem after its folder cannot."""
        flags, holders = self.dialect.native_flags, [each for each in self.folders if f"{each.path}/{name}" == path]
        is_sure = holders and all(each.option in ("-I", "-isystem") and each.flag.certain for each in holders)
        later = flags[flags.index(holders[-1].flag) :] if is_sure else []
        return any(not each.text.startswith("-isystem") or each not in later for each in self._doubts())

    def _doubts(self) -> Iterator[Flag]:
        for flag in self.dialect.native_flags:
            folder = _FOLDER.fullmatch(flag.text)
            if (folder and not flag.opaque and os.path.isabs(folder[2])) or flag in self.forced:
                continue
            if flag.certain and flag.text.startswith(TOOLCHAIN) and allowlist.is_safe(self.context.host, flag.parts):
                continue
            if flag.could_start(_MOVES_HEADERS):
                yield flag

    @cached_property
    def system_folders(self) -> tuple[str, ...]:
        """The compiler's own. Raises Unknown if they are not all known."""
        dialect, folders = self.dialect, self.dialect.identity.include_folders
        other_language = (dialect.language == "CUDA" and not dialect.host) or dialect.certain_flags(("-x",))
        if other_language or not dialect.native.gcc_like or not all(map(os.path.isabs, folders)):
            raise Unknown(f"where {dialect.compiler} looks for the headers of {dialect} is not known")
        return folders

    @property
    def outside_folders(self) -> tuple[str, ...]:
        """All that are searched, but for the project's."""
        folders = (*(each.path for each in self.folders), *self.system_folders)
        return tuple(each for each in folders if not self.context.host.in_project(each))

    @cached_property
    def _search(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        try:
            system = self.system_folders
        except Unknown as unknown:
            system, self.unanswered = (), unknown
        host = self.context.host
        given = [each for each in self.folders if not host.in_project(each.path) or host.is_folder(each.path)]

        def of(*options: str) -> list[str]:
            return [
                each.path for option in options for each in given if each.option == option and each.path not in system
            ]

        # The compiler lists those of CPATH with its own, but searches them as if they were given by -I.
        of_cpath = set(map(os.path.normpath, host.search_path("CPATH")))
        if of_cpath:  # one that is also named as a system folder keeps that later place
            own = host.search_path("C_INCLUDE_PATH" if self.dialect.language == "C" else "CPLUS_INCLUDE_PATH")
            later = set(map(host.real, (*own, *(each.path for each in given if each.option != "-I"))))
            of_cpath = {each for each in of_cpath if host.real(each) not in later}
        early = [*of("-I"), *self.toolkit_folders, *takewhile(of_cpath.__contains__, system)]
        angled = tuple(dict.fromkeys((*early, *of("-isystem"), *system, *of("-idirafter"))))
        return (*of("-iquote"), *angled), angled

    @cached_property
    def toolkit_folders(self) -> tuple[str, ...]:
        if self.dialect.host is None:
            return ()
        return nvcc.identity(self.context.host, self.dialect.compiler.command).include_folders

    @cached_property
    def device_macros(self) -> dict[str, Macro]:
        """nvcc reads a source once for each GPU architecture. We follow it for the oldest."""
        macros = {}
        with suppress(Unknown):
            for oldest in gpu.architectures(self.dialect)[:1] if self.dialect.host else ():
                macros["__CUDA_ARCH__"] = Macro(True, f"{oldest.number}0")
        for name, flags in gpu.ANNOUNCED.items() if self.dialect.host else ():
            if not any(flag.could_start((*flags, f"-D{name}")) for flag in self.dialect.own_flags):
                macros[name] = UNDEFINED
        if self.dialect.host and any("-default-stream" in flag.text for flag in self.dialect.own_flags):
            macros["CUDA_API_PER_THREAD_DEFAULT_STREAM"] = UNSURE
        if self.dialect.host and self.cuda_runtime_version:
            macros["CUDART_VERSION"] = Macro(True, str(self.cuda_runtime_version))
        return macros

    @cached_property
    def cuda_runtime_folder(self) -> str | None:
        header = self.find("cuda_runtime_api.h", None) if self.doubt is None else None
        return header and os.path.dirname(header)

    @cached_property
    def cuda_runtime_version(self) -> int | None:
        """Of the CUDA headers that are first on the search path, such as 12040."""
        return nvcc.runtime_version(self.context.host, self.cuda_runtime_folder) if self.cuda_runtime_folder else None

    def find(self, name: str, beside: str | None) -> str | None:
        """The header's path. `beside` is the including file's folder, if the name is in quotes."""
        if (name, beside) not in self._found:
            try:
                if beside is None:
                    found = self.reading.find(name, self._search[1])
                elif beside:
                    found = self.reading.find(name, (beside,)) or self.find(name, "")
                else:
                    found = self.reading.find(name, self._search[0])
            except Unknown as unknown:
                found, self.unanswered = None, unknown
            if "./" in name or "//" in name:  # the way may lead through folders that are not there yet
                configured, places = self.context.build.configured, self.places(name, beside)
                found = next((each for each in places if each in configured), found)
                if not found and any(os.path.dirname(each) == beside for each in configured):
                    found = next(filter(self.context.host.is_file, places), None)
            if found and self._is_overshadowed(name, found) and os.path.dirname(found) != beside:
                found = None
            if found and self._may_not_hide(name, found):
                found, self.unanswered = None, Unknown(f"whether {found} hides its namesake is not known")
            self._found[name, beside] = found
        return self._found[name, beside]

    def _may_not_hide(self, name: str, found: str) -> bool:
        """Whether it has a namesake further on, which Bazel's sandbox lets it hide only if it is declared."""
        if self.context.build.system != "bazel":
            return False
        with suppress(Unknown):
            if not any(is_within(found, each) for each in self.system_folders):
                others = tuple(each for each in self._search[0] if os.path.join(each, name) != found)
                return self._is_overshadowed(name, found) or self.reading.find(name, others) not in (None, found)
        return False

    def _is_overshadowed(self, name: str, found: str) -> bool:
        """Whether the build writes a header of this name into another searched folder, which may come first."""
        if name.rpartition("/")[2] not in self.reading.written_names:
            return False
        return any(place != found and place in self.reading.written for place in self.places(name, None))

    def places(self, name: str, beside: str | None) -> list[str]:
        """Every path, outside the compiler's own folders, at which the header would be found."""
        folders = [*([beside] if beside else []), *(each.path for each in self.folders)]
        return [os.path.normpath(os.path.join(folder, name)) for folder in folders]

    def may_have_no_file(self, name: str) -> bool:
        """Whether it is named like a header of Qt, protoc or a macOS framework, or by way of Bazel's own folders."""
        if self.context.build.system == "bazel" and re.search(r"(?:^|/)(?:external|bazel-out|\.\.)/", name):
            return True
        in_framework = re.match(r"\w*[A-Z]\w*/", name) and self.context.host.platform.system == "Darwin"
        return bool(in_framework or re.search(r"(?:^|/)(?:moc|ui|qrc)_|\.moc$|\.pb\.h$", name))

    def may_be_supplied(self, name: str, beside: str | None) -> bool:
        """Whether the compiler may find a header that we did not."""
        if (name, beside) not in self._supplied:
            places = self.places(name, beside)
            self._supplied[name, beside] = (
                self.doubt is not None or self.may_have_no_file(name) or any(map(self.context.may_appear, places))
            )
        return self._supplied[name, beside] or self.unanswered is not None

    def has_include(self, name: str, beside: str | None) -> bool | None:
        if self.find(name, beside):
            return True
        # Any command may have put a header into the build folder.
        searched = (is_within(place, self.context.build.folder or "/") for place in self.places(name, beside))
        return None if self.may_be_supplied(name, beside) or any(searched) else False


def search_folders(dialect: Dialect) -> list[Folder]:
    """The include folders of the flags that have a known path, the possible ones too."""
    found = ((_FOLDER.fullmatch(flag.text), flag) for flag in dialect.native_flags if not flag.opaque)
    return [Folder(os.path.normpath(m[2]), m[1], flag) for m, flag in found if m and os.path.isabs(m[2])]
