"""What the preprocessor knows before a source's first line: the search path and the macros."""

from __future__ import annotations

import os
import re
from functools import cached_property
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.facts.context import Context
from preflight.facts.dialect import TOOLCHAIN, UNSEEN_TOOLCHAIN, Dialect
from preflight.facts.flags import Flag
from preflight.host.files import is_within
from preflight.model import OPAQUE
from preflight.probes import allowlist, compiler, nvcc
from preflight.probes.directives import Directive, directives, find_header

_FOLDER = re.compile(r"(-iquote|-I|-isystem|-idirafter)(.+)", re.DOTALL)
_MOVES_HEADERS = ("-I", "-i", "-F", "--include", "-cxx-isystem", *TOOLCHAIN, *UNSEEN_TOOLCHAIN)
_FORCED = ("-include", "-imacros", "--include")
# The flags that change which macros the compiler defines.
_DIALECT = (*TOOLCHAIN, "-std=", "--std=", "-ansi", "-m", "-f", "-O", "-pthread")
_IDLE = re.compile(
    r"-f(?:no-)?(?:visibility|diagnostics|color|omit-frame|.*-sections|strict-|.*-prefix-map|lto|common|PI[CE])"
)
# Only a compiler defines these, so one that it does not define is defined nowhere.
_PLATFORM = re.compile(
    r"_WIN(?:32|64)|_MSC_VER|_AIX|__(?:APPLE|MACH|MINGW32|MINGW64|CYGWIN|ANDROID|EMSCRIPTEN|FreeBSD|OpenBSD|NetBSD"
    r"|DragonFly|HAIKU|Fuchsia|BORLANDC|clang|linux|unix|GNUC|aarch64|arm|x86_64|i386|powerpc|powerpc64|s390x)__"
    r"|__cplusplus|__sun|__riscv|__INTEL_COMPILER"
)
# What no list of predefined macros shows, and what a system header is likely to define.
_NEVER_KNOWN = re.compile(
    r"__(?:FILE|LINE|DATE|TIME|COUNTER|TIMESTAMP|INCLUDE_LEVEL|PI[CE]|pi[ce]|GLIB\w+)__|\w+_(?:MAX|MIN|BIT|ENDIAN|ORDER)"
    r"|__(?:has|is|cpp_lib|USE)_\w+|_(?:Pragma|POSIX_\w+|GLIBCXX\w+|LIBCPP\w+|\w+_SOURCE)"
)


class Macro(NamedTuple):
    defined: bool | None
    body: str | None = None  # None if it is not known, or takes arguments


UNDEFINED, UNSURE = Macro(False), Macro(None)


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
        self.parsed: dict[str, tuple[Directive, ...] | None] = {}

    def directives(self, path: str) -> tuple[Directive, ...] | None:
        """None if the file cannot be read, or if the build may write it anew."""
        if path not in self.parsed:
            generated = path in self.written or (self._build_folder and is_within(path, self._build_folder))
            try:
                self.parsed[path] = None if generated else directives(self._host, path)
            except Unknown:
                self.parsed[path] = None
        return self.parsed[path]


def setup_of(dialect: Dialect) -> Setup:
    """One for all the groups that preprocess alike."""
    flags = tuple((flag.parts, flag.certain) for flag in dialect.native_flags if not flag.text.startswith("-W"))
    key = (dialect.group.compiler.text, str(dialect.native), dialect.language, flags)
    known = dialect.context.shared(_setups)
    if key not in known:
        known[key] = Setup(dialect)
    return known[key]


def _setups(context: Context) -> dict[object, Setup]:
    return {}


class Setup:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self.context = dialect.context
        self.reading = self.context.shared(Reading)
        self.folders = search_folders(dialect)
        self.forced = [flag for flag in dialect.native_flags if flag.parts[0].startswith(_FORCED)]
        self.unanswered: Unknown | None = None  # why a header that was not found may be there all the same
        self._found: dict[tuple[str, str | None], str | None] = {}
        self._supplied: dict[tuple[str, str | None], bool] = {}
        self._initial: dict[str, Macro | None] = {}

    @cached_property
    def doubt(self) -> Flag | None:
        """A flag that may make the compiler look in other places than we do."""
        for flag in self.dialect.native_flags:
            folder = _FOLDER.fullmatch(flag.text)
            if (folder and not flag.opaque and os.path.isabs(folder[2])) or flag in self.forced:
                continue
            if flag.certain and flag.text.startswith(TOOLCHAIN) and allowlist.is_safe(self.context.host, flag.parts):
                continue
            if flag.could_start(_MOVES_HEADERS):
                return flag
        return None

    @cached_property
    def system_folders(self) -> tuple[str, ...]:
        """The compiler's own. Raises Unknown if they are not all known."""
        dialect, folders = self.dialect, self.dialect.identity.include_folders
        other_language = (dialect.language == "CUDA" and not dialect.host) or dialect.certain_flags(("-x",))
        if other_language or not dialect.native.gcc_like or not all(map(os.path.isabs, folders)):
            raise Unknown(f"where {dialect.compiler} looks for the headers of {dialect} is not known")
        return folders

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

        angled = tuple(dict.fromkeys((*of("-I"), *self.toolkit_folders, *of("-isystem"), *system, *of("-idirafter"))))
        return (*of("-iquote"), *angled), angled

    @cached_property
    def toolkit_folders(self) -> tuple[str, ...]:
        if self.dialect.host is None:
            return ()
        return nvcc.identity(self.context.host, self.dialect.compiler.command).include_folders

    def find(self, name: str, beside: str | None) -> str | None:
        """The header's path. `beside` is the including file's folder, if the name is in quotes."""
        if (name, beside) not in self._found:
            try:
                if beside is None:
                    found = find_header(self.context.host, name, self._search[1])
                elif beside:
                    found = find_header(self.context.host, name, (beside,)) or self.find(name, "")
                else:
                    found = find_header(self.context.host, name, self._search[0])
            except Unknown as unknown:
                found, self.unanswered = None, unknown
            if found and os.path.dirname(found) != beside and self._is_overshadowed(name, found):
                found = None
            self._found[name, beside] = found
        return self._found[name, beside]

    def _is_overshadowed(self, name: str, found: str) -> bool:
        """Whether the build writes a header of this name into another searched folder, which may come first."""
        if os.path.basename(name) not in self.reading.written_names:
            return False
        return any(place != found and place in self.reading.written for place in self.places(name, None))

    def places(self, name: str, beside: str | None) -> list[str]:
        """Every path, outside the compiler's own folders, at which the header would be found."""
        folders = [*([beside] if beside else []), *(each.path for each in self.folders)]
        return [os.path.normpath(os.path.join(folder, name)) for folder in folders]

    def may_have_no_file(self, name: str) -> bool:
        """Whether it is named like a header that Qt or protoc generates, or like one of a macOS framework."""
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

    @cached_property
    def dialect_flags(self) -> tuple[str, ...]:
        return tuple(flag for flag in self.dialect.certain_flags(_DIALECT) if not _IDLE.match(flag))

    @cached_property
    def _dialect_is_known(self) -> bool:
        """Whether the compiler, asked with `dialect_flags`, defines what it does in the build."""
        return not any(
            flag.could_start(_DIALECT)
            and not _IDLE.match(flag.text)
            and not (flag.certain and allowlist.is_safe(self.context.host, flag.parts))
            for flag in self.dialect.native_flags
        )

    @cached_property
    def _defines(self) -> tuple[dict[str, Macro], list[str]]:
        """The macros of the flags, and the beginnings of those whose names are unknown."""
        macros: dict[str, Macro] = {}
        unnamed = []
        for flag in self.dialect.native_flags:
            if not flag.could_start(("-D", "-U")):
                continue
            name, equals, body = (OPAQUE, "", "") if flag.wild else flag.text[2:].partition("=")
            name, bracket, _ = name.partition("(")
            if OPAQUE in name:
                unnamed.append(name.partition(OPAQUE)[0])
                macros = {other: macro for other, macro in macros.items() if macro.defined}
            elif flag.opaque or bracket:
                macros[name] = Macro(flag.certain or None)
            else:
                macro = UNDEFINED if flag.text[1] == "U" else Macro(True, body if equals else "1")
                macros[name] = macro if flag.certain or macros.get(name) == macro else UNSURE
        return macros, unnamed

    def given(self, name: str) -> Macro | None:
        """What the flags make of a macro that they name."""
        return self._defines[0].get(name)

    def initial(self, name: str) -> Macro | None:
        """What the flags or the compiler make of a macro; None if it is left to the headers."""
        if name not in self._initial:
            try:
                self._initial[name] = self._work_out(name)
            except Unknown:
                self._initial[name] = UNSURE
        return self._initial[name]

    def _work_out(self, name: str) -> Macro | None:
        macros, unnamed = self._defines
        if name in macros:
            return macros[name]
        if name.startswith("_") and not self.dialect.host and self.dialect.certain_flags(("-x",)):
            return UNSURE  # it is compiled as another language than the build system thinks
        if name in ("__CUDACC__", "__NVCC__") and self.dialect.host:
            return Macro(True, "1")
        if _NEVER_KNOWN.fullmatch(name) or (self.dialect.language == "CUDA" and name.startswith(("__CUDA", "__NV"))):
            return Macro(True) if name == "__has_include" else UNSURE
        if name == "__cplusplus" and self.dialect.language != "C":
            return Macro(True, self._predefined(self.dialect_flags).get(name) if self._dialect_is_known else None)
        if _PLATFORM.fullmatch(name):
            body = self._predefined(self.dialect.certain_flags(TOOLCHAIN)).get(name)
            return UNDEFINED if body is None else Macro(True, body)
        if name.startswith("_") or name in ("linux", "unix", "i386"):
            if not self._dialect_is_known or self.dialect.language == "CUDA":
                return UNSURE
            if (body := self._predefined(self.dialect_flags).get(name)) is not None:
                return Macro(True, body)
        return UNSURE if name.startswith(tuple(unnamed)) else None

    def _predefined(self, flags: tuple[str, ...]) -> dict[str, str]:
        native = self.dialect.native
        return compiler.macros(self.context.host, native.command, native.language, flags)


def search_folders(dialect: Dialect) -> list[Folder]:
    """The include folders of the flags that have a known path, the possible ones too."""
    found = ((_FOLDER.fullmatch(flag.text), flag) for flag in dialect.native_flags if not flag.opaque)
    return [Folder(os.path.normpath(m[2]), m[1], flag) for m, flag in found if m and os.path.isabs(m[2])]
