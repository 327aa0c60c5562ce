"""The macros that the flags and the compiler define before a source's first line."""

from __future__ import annotations

from functools import cached_property
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.facts.dialect import TOOLCHAIN, Dialect
from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern
from preflight.probes import allowlist, compiler, wrappers

# The flags that change which macros the compiler defines.
_DIALECT = (*TOOLCHAIN, "-std=", "--std=", "-ansi", "-m", "-f", "-O", "-pthread")
_IDLE = lazy_pattern(
    r"-f(?:no-)?(?:visibility|diagnostics|color|omit-frame|.*-sections|strict-|.*-prefix-map|lto|common|PI[CE])"
)
# Only a compiler defines these, so one that it does not define is defined nowhere.
_PLATFORM = lazy_pattern(
    r"_WIN(?:32|64)|_MSC_VER|_AIX|__(?:APPLE|MACH|MINGW32|MINGW64|CYGWIN|ANDROID|EMSCRIPTEN|FreeBSD|OpenBSD|NetBSD"
    r"|DragonFly|HAIKU|Fuchsia|BORLANDC|clang|linux|unix|GNUC|aarch64|arm|x86_64|i386|powerpc|powerpc64|s390x)__"
    r"|__cplusplus|__sun|__riscv|__INTEL_COMPILER"
)
# What no list of predefined macros shows, and what a system header is likely to define.
_NEVER_KNOWN = lazy_pattern(
    r"__(?:FILE|LINE|DATE|TIME|COUNTER|TIMESTAMP|INCLUDE_LEVEL|PI[CE]|pi[ce]|GLIB\w+)__|\w+_(?:MAX|MIN|BIT|ENDIAN|ORDER)"
    r"|__(?:has|is|USE)_\w+|_(?:Pragma|POSIX_\w+|GLIBCXX\w+|LIBCPP\w+|\w+_SOURCE)"
)
# nvcc defines none of these, though a header may.
_OF_OTHER_GPUS = lazy_pattern(r"__(?:HIP|SYCL|HCC|MUSA)\w*")
_NVCC_VERSION = ("__CUDACC_VER_MAJOR__", "__CUDACC_VER_MINOR__")


class Macro(NamedTuple):
    defined: bool | None
    body: str | None = None  # None if it is not known, or takes arguments


UNDEFINED, UNSURE = Macro(False), Macro(None)


class Predefined:
    def __init__(self, dialect: Dialect) -> None:
        self.dialect = dialect
        self._initial: dict[str, Macro | None] = {}

    @cached_property
    def flags(self) -> tuple[str, ...]:
        return tuple(flag for flag in self.dialect.certain_flags(_DIALECT) if not _IDLE.match(flag))

    @cached_property
    def flags_are_known(self) -> bool:
        """Whether the compiler, asked with `flags`, defines what it does in the build."""
        return not any(
            flag.could_start(_DIALECT)
            and not _IDLE.match(flag.text)
            and not (flag.certain and allowlist.is_safe(self.dialect.context.host, flag.parts))
            for flag in self.dialect.native_flags
        )

    @cached_property
    def _defines(self) -> tuple[dict[str, Macro], list[str]]:
        """The macros of the flags, and the beginnings of those whose names are unknown."""
        macros: dict[str, Macro] = {}
        unnamed = [""] * self._may_get_more_from_a_script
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

    @property
    def _may_get_more_from_a_script(self) -> bool:
        """Only nvcc's host is asked for its macros, and a script around nvcc is not."""
        nvcc = self.dialect.compiler
        if not (self.dialect.host and nvcc.is_script):
            return False
        wrapper = wrappers.wrapper_of(self.dialect.context.host, nvcc.command)
        return wrapper is None or bool(wrapper.before or wrapper.after)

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
        if self.dialect.host and name in _NVCC_VERSION:
            return Macro(True, str(self.dialect.compiler.version.parts[_NVCC_VERSION.index(name)]))
        if _NEVER_KNOWN.fullmatch(name) or (self.dialect.language == "CUDA" and name.startswith(("__CUDA", "__NV"))):
            return Macro(True) if name == "__has_include" else UNSURE
        if name == "__cplusplus" and self.dialect.language != "C":
            return Macro(True, self._predefined(self.flags).get(name) if self.flags_are_known else None)
        if _PLATFORM.fullmatch(name):
            if self.dialect.doubtful_target:
                return UNSURE
            body = self._predefined(self.dialect.certain_flags(TOOLCHAIN)).get(name)
            return UNDEFINED if body is None else Macro(True, body)
        if name.startswith("__cpp_lib_"):
            return None if self.flags_are_known and not self.dialect.host else UNSURE
        if self.dialect.host and _OF_OTHER_GPUS.fullmatch(name):
            return UNSURE if name.startswith(tuple(unnamed)) else None
        if name.startswith("_") or name in ("linux", "unix", "i386"):
            if not self.flags_are_known or self.dialect.language == "CUDA":
                return UNSURE
            if (body := self._predefined(self.flags).get(name)) is not None:
                return Macro(True, body)
        elif name in self._predefined(self.dialect.certain_flags(TOOLCHAIN)):  # by a script around the compiler
            return UNSURE
        return UNSURE if name.startswith(tuple(unnamed)) else None

    def _predefined(self, flags: tuple[str, ...]) -> dict[str, str]:
        native = self.dialect.native
        return compiler.macros(self.dialect.context.host, native.command, native.language, flags)
