"""What a compiler and its flags make of a source: the standard, the ABI and the kind of code."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cached_property
from typing import TypeVar

from preflight.errors import Unknown
from preflight.facts import opening
from preflight.facts.base import OfTarget, Value, fact, fact_function
from preflight.facts.compiler import Compiler, architecture_of
from preflight.facts.context import Context
from preflight.facts.flags import Flag, host_flags, last_wins, read_flags, with_preprocessor_options
from preflight.model import OPAQUE, CompileGroup, Language, Target, Word
from preflight.patterns import lazy_pattern
from preflight.probes import allowlist
from preflight.probes.compiler import Identity, macros

Result = TypeVar("Result")

_PLAIN_LAUNCHERS = lazy_pattern(r"(?:s?ccache|buildcache|distcc|icecc|env|time|nice)(?:\.exe)?")
_STANDARD = ("-std=", "--std=", "-ansi", "/std:", "-std:")
_DRAFTS = {"03": "98", "89": "90", "9x": "99", "0x": "11", "1x": "11", "1y": "14", "1z": "17", "18": "17", "2a": "20"}
_DRAFTS |= {"2b": "23", "2x": "23", "2c": "26"}
_WARNINGS = ("-W", "-w", "-pedantic", "--pedantic", "--no-warn")
_STRING_ABI = "_GLIBCXX_USE_CXX11_ABI"
_TARGET = ("--target=", "-target ", "-arch ", "-m32", "-m64", "-mx32")
# What moves the compiler's own headers, and so its defaults.
TOOLCHAIN = (*_TARGET, "-stdlib=", "--stdlib=", "--sysroot", "-isysroot", "-nostdinc", "-nostdlibinc", "-nobuiltininc")
UNSEEN_TOOLCHAIN = ("--gcc-toolchain", "-gcc-toolchain", "--gcc-install-dir", "-B", "-resource-dir")


def year_of(level: str) -> int:
    return int(level) + (1900 if int(level) > 80 else 2000)


class Dialect(OfTarget):
    """A compiler with its flags. A setting is unknown only if an uncertain flag could change it."""

    def __init__(self, context: Context, target: Target, group: CompileGroup) -> None:
        self.context = context
        self.target = target
        self.group = group
        self._starting: dict[tuple[str, ...], tuple[str, ...]] = {}

    @fact
    def language(self) -> Language:
        """C, CXX or CUDA."""
        return self.group.language

    @fact
    def is_built(self) -> bool:
        """Whether it is sure to be compiled, and not only may be."""
        sources = self.group.sources
        return self.target.built is True and (not sources or any(source.certain for source in sources))

    @fact
    def compiler(self) -> Compiler:
        """The compiler that the build starts."""
        return self.context.shared(Compiler, self.group.compiler, self.group.language)

    @fact
    def host(self) -> Compiler | None:
        """The compiler that nvcc runs for host code; None for any other compiler."""
        return self.context.shared(Compiler, self.group.host, "CXX") if self.group.host else None

    @property
    def native(self) -> Compiler:
        """The compiler that preprocesses, and that makes the code for the CPU."""
        return self.host or self.compiler

    @cached_property
    def own_flags(self) -> list[Flag]:
        """The flags as `compiler` reads them."""
        return read_flags(self.group.flags, for_nvcc=self.host is not None)

    @cached_property
    def native_flags(self) -> list[Flag]:
        """The flags that reach `native`. A launcher that we do not know may add any."""
        flags = host_flags(self.own_flags) if self.host else self.own_flags
        if launcher := self.strange_launcher:
            flags = [*flags, Flag((OPAQUE,), launcher, False)]
        return with_preprocessor_options(flags)

    @property
    def strange_launcher(self) -> Word | None:
        first = next(iter(self.group.launcher), None)
        if any("PATH=" in word.text for word in self.group.launcher):  # as in `env CPATH=…`
            return first
        return first if first and not _PLAIN_LAUNCHERS.fullmatch(re.split(r"[/\\]", first.text)[-1]) else None

    def certain_flags(self, prefixes: tuple[str, ...]) -> tuple[str, ...]:
        if prefixes not in self._starting:
            chosen = (flag for flag in self.native_flags if flag.certain and flag.text.startswith(prefixes))
            self._starting[prefixes] = tuple(part for flag in chosen for part in flag.parts)
        return self._starting[prefixes]

    def require_known(self, prefixes: tuple[str, ...], about: str) -> None:
        """Raises Unknown if a flag with one of these beginnings may or may not be there."""
        for flag in self.native_flags:
            if (flag.wild or not flag.certain) and flag.could_start(prefixes):
                raise flag.doubt(about)

    @property
    def warning_flags(self) -> tuple[str, ...]:
        """Those that choose what is an error. Raises Unknown if they are not all known."""
        self.require_known(_WARNINGS, f"the warnings of {self}")
        flags = self.certain_flags(_WARNINGS)
        if any(flag.startswith("-Wno-") and not allowlist.is_safe(self.context.host, (flag,)) for flag in flags):
            raise Unknown(f"a flag that turns off a warning of {self} cannot be given to the compiler")
        return flags

    @cached_property
    def identity(self) -> Identity:
        """The compiler's defaults for the target that the flags choose."""
        return self.native.identity(self.certain_flags(TOOLCHAIN))

    def _decide(
        self, prefixes: tuple[str, ...], meaning: Callable[[str | None], Result], about: str, exactly: str = ""
    ) -> tuple[Result, Value]:
        value, flag = last_wins(self.native_flags, prefixes, meaning, f"{about} of {self}", exactly)
        return value, flag.value if flag else self.native

    @fact_function
    def last_flag(self, prefixes: list[str]) -> Value | None:
        """The last flag that starts with one of these, as it reaches the host compiler under nvcc."""
        flag = last_wins(self.native_flags, tuple(prefixes), lambda text: text, f"the flags of {self}")[1]
        return flag.value if flag else None

    @fact_function
    def define(self, name: str) -> str | None:
        """The value that the flags give this macro, or None if they do not define it."""
        return self._define(name, lambda value: value)[0]

    def _define(self, name: str, meaning: Callable[[str | None], Result]) -> tuple[Result, Value]:
        def read(text: str | None) -> Result:
            defined = text is not None and text[1] == "D"
            return meaning((text.partition("=")[2] if "=" in text else "1") if text and defined else None)

        return self._decide((f"-D{name}", f"-U{name}", f"/D{name}"), read, name, rf"(?s).[DU]{re.escape(name)}(?:=.*)?")

    @cached_property
    def _standard(self) -> tuple[str, Value]:
        def level(text: str | None) -> str:
            if text is None:
                return self.identity.standard
            if text == "-ansi":
                return "90" if self.language == "C" else "98"
            found = re.search(r"(?:c|gnu|\+\+|:20|:19)(\d\w)$", text)
            if not found or not _DRAFTS.get(found[1], found[1]).isdigit():
                raise Unknown(f"the standard of {text} is not known")
            return _DRAFTS.get(found[1], found[1])

        # gcc ignores a standard of the other language.
        own = r"(?!.*\+\+).*" if self.language == "C" else r".*(?:\+\+.*|ansi|=)"
        return self._decide(_STANDARD, level, "the standard", own)

    @fact
    def standard(self) -> str:
        """The language standard in effect, such as 17."""
        return self._standard[0]

    @fact
    def standard_year(self) -> int:
        """The same as a year, such as 1998 or 2017, for comparing."""
        return year_of(self.standard)

    @fact
    def standard_source(self) -> Value:
        """The flag that decides the standard, or else the compiler."""
        return self._standard[1]

    @cached_property
    def _standard_library(self) -> tuple[str | None, Value]:
        if self.language == "C":
            return None, self.native
        if self.native.id == "gcc" and not self.certain_flags(("-stdlib=", "-nostdinc")):
            return self.identity.standard_library, self.native  # gcc refuses -stdlib, so an unknown flag is not it

        def library(text: str | None) -> str | None:
            if text is None:
                return self.native.identity(self.certain_flags(_TARGET)).standard_library
            return text.partition("=")[2]

        if self.certain_flags(("-nostdinc",)):
            raise Unknown(f"{self} brings its own standard library")
        return self._decide(("-stdlib=", "--stdlib="), library, "the standard library")

    @fact
    def standard_library(self) -> str | None:
        """libstdc++ or libc++; None for C."""
        return self._standard_library[0]

    @fact
    def standard_library_source(self) -> Value:
        """The flag that decides the standard library, or else the compiler."""
        return self._standard_library[1]

    @cached_property
    def _string_abi(self) -> tuple[int | None, Value]:
        def abi(value: str | None) -> int | None:
            if value is not None and not value.isdecimal():
                raise Unknown(f"{_STRING_ABI} is {value}")
            return self.identity.string_abi if value is None else int(value.strip("0") != "")

        if self.standard_library != "libstdc++":
            return None, self.native
        if lines := self.string_abi_lines:
            return abi(lines[0].text.rpartition(" ")[2]), Value(lines[0])
        value, source = self._define(_STRING_ABI, abi)
        if source is not self.native and self.native.is_script:  # it may put its own flag before or after this one
            return self.native.identity((*self.certain_flags(TOOLCHAIN), source.text)).string_abi, source
        return value, source

    @cached_property
    def string_abi_lines(self) -> list[Word]:
        """The lines with which its files choose the string ABI, whatever the flags say."""
        return opening.definitions(self.context, self.group, self.native_flags, _STRING_ABI)

    @fact
    def string_abi(self) -> int | None:
        """The value of _GLIBCXX_USE_CXX11_ABI, 0 or 1; None for C and for other libraries than libstdc++."""
        return self._string_abi[0]

    @fact
    def string_abi_source(self) -> Value:
        """The flag or the `#define` that decides the string ABI, or else the compiler."""
        return self._string_abi[1]

    @fact
    def pic(self) -> str:
        """How the code is relocated: pic, pie or none."""

        def kind(text: str | None) -> str:
            if text is not None:
                return "none" if text.startswith("-fno-") else text[2:].lower()
            defined = macros(
                self.context.host, self.native.command, self.native.language, self.certain_flags(TOOLCHAIN)
            )
            return "pie" if "__PIE__" in defined else "pic" if "__PIC__" in defined else "none"

        spellings = tuple(f"-f{no}{name}" for no in ("", "no-") for name in ("pic", "PIC", "pie", "PIE"))
        return self._decide(spellings, kind, "the kind of code", r"(?i)-f(?:no-)?pi[ce]")[0]

    @fact
    def rtti(self) -> bool:
        """Whether C++ code gets run-time type information."""
        return self._decide(("-frtti", "-fno-rtti"), lambda text: text != "-fno-rtti", "RTTI", "-f(?:no-)?rtti")[0]

    @cached_property
    def _lto(self) -> tuple[bool, Value]:
        return self._decide(
            ("-flto", "-fno-lto"), lambda text: text not in (None, "-fno-lto"), "LTO", r"-f(?:no-)?lto(?:=.*)?"
        )

    @fact
    def lto(self) -> bool:
        """Whether the objects hold code for link-time optimisation."""
        return self._lto[0]

    @fact
    def lto_source(self) -> Value:
        """The flag that decides that, or else the compiler."""
        return self._lto[1]

    @cached_property
    def doubtful_target(self) -> Flag | None:
        """A flag that may choose another processor. A wholly unknown one would have to reach every target for that."""
        return next(
            (each for each in self.native_flags if not (each.certain or each.wild) and each.could_start(_TARGET)), None
        )

    @fact
    def architecture(self) -> str:
        """The processor that the code is for: x86_64, x86, aarch64, arm, or the first part of another triple."""
        if flag := self.doubtful_target:
            raise flag.doubt(f"the processor of {self}")
        if len(set(self.certain_flags(("-arch ",)))) > 2 or "-mx32" in self.certain_flags(_TARGET):
            raise Unknown(f"{self} is not built for one plain architecture")
        identity = self.native.identity(self.certain_flags(_TARGET))
        return architecture_of(identity.target, identity.pointer_size)
