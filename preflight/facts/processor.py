"""The x86 instruction set extensions that flags turn on, against this CPU and this assembler."""

from __future__ import annotations

from functools import cached_property

from preflight.facts.base import Facts, Value, fact
from preflight.facts.context import Context
from preflight.facts.dialect import Dialect
from preflight.model import Origin
from preflight.probes import compiler, witness

# Those that a compiler uses unasked, so that plain code can hit them.
_EXTENSIONS = ("SSE4_1", "SSE4_2", "AVX", "AVX2", "FMA", "FMA4", "XOP", "BMI2", "AVX512F", "AVX512BW", "AVX512VL")
_RECENT_INSTRUCTIONS = {
    "AVX512VNNI": "vpdpbusd %zmm0, %zmm0, %zmm0",
    "AVX512BF16": "vdpbf16ps %zmm0, %zmm0, %zmm0",
    "AVXVNNI": "{vex} vpdpbusd %ymm0, %ymm0, %ymm0",
    "AMX_TILE": "tilerelease",
    "AVX512FP16": "vaddph %zmm0, %zmm0, %zmm0",
    "AVXVNNIINT8": "vpdpbssd %ymm0, %ymm0, %ymm0",
    "AVXNECONVERT": "{vex} vcvtneps2bf16 %ymm0, %xmm0",
}
_CHOOSES = ("-march=", "-mavx", "-mamx", "-mfma", "-mxop", "-mbmi", "-msse4", "-mno-")


class Processor(Facts):
    """The x86 extensions that a group's flags turn on. It prints as those flags."""

    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect
        self._flags = dialect.certain_flags(_CHOOSES)

    @property
    def origin(self) -> Origin:
        return (self.flag or self._dialect).origin

    def __str__(self) -> str:
        return " ".join(self._flags)

    @fact
    def flag(self) -> Value | None:
        """The last flag that turns extensions on; None if the compiler's default holds."""
        chosen = (flag for flag in self._dialect.native_flags if flag.certain and flag.text.startswith(_CHOOSES[:-1]))
        return next((flag.value for flag in reversed(list(chosen))), None)

    @fact
    def is_for_whole_build(self) -> bool:
        """Whether all the sources of this language get that flag, so that nothing can choose code at run time."""
        groups = self._dialect.context.shared(_words_of_groups, self._dialect.language)
        return self.flag is not None and all(self.flag.text in words for words in groups)

    @fact
    def beyond_this_cpu(self) -> list[str]:
        """The extensions that are turned on and that this machine's CPU lacks; none when building for another."""
        wanted = [name for name in _EXTENSIONS if f"__{name}__" in self._macros]
        if not wanted or self._dialect.context.build.cross_compiling is not False:
            return []
        here = self._ask(("-march=native",))
        return [name for name in wanted if f"__{name}__" not in here]

    @fact
    def beyond_the_assembler(self) -> list[str]:
        """The extensions that are turned on and whose instructions the assembler does not know."""
        wanted = [name for name in _RECENT_INSTRUCTIONS if f"__{name}__" in self._macros]
        if not wanted or self._assembles(wanted) or not self._assembles([]):
            return []
        return [name for name in wanted if not self._assembles([name])]

    @cached_property
    def _macros(self) -> dict[str, str]:
        self._dialect.require_known(("-march=", "-mno-", "-B"), f"the instruction set of {self._dialect}")
        return self._ask(self._flags)

    def _ask(self, flags: tuple[str, ...]) -> dict[str, str]:
        native = self._dialect.native
        return compiler.macros(self._dialect.context.host, native.command, native.language, flags)

    def _assembles(self, names: list[str]) -> bool:
        source = "".join(f'__asm__("{_RECENT_INSTRUCTIONS[name]}");\n' for name in names)
        native = self._dialect.native
        return witness.compiles(self._dialect.context.host, native.command, native.language, (), source).passed


def _words_of_groups(context: Context, language: str) -> set[frozenset[str]]:
    groups = (group for target in context.build.targets if target.built for group in target.groups)
    return {frozenset(word.text for word in group.flags) for group in groups if group.language == language}
