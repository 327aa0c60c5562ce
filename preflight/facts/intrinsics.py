"""Calls of x86 intrinsics that the processor which the flags choose does not have."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache, partial

from preflight.errors import Unknown
from preflight.facts.base import fact
from preflight.facts.dialect import Dialect
from preflight.facts.scan.functions import emitted_uses
from preflight.facts.scan.setup import setup_of
from preflight.facts.scan.spots import Spot, own_texts, sightings
from preflight.facts.scan.survey import surveyed
from preflight.probes import compiler

# What an intrinsic needs at least, by the flag that turns it on. The first that fits counts.
_EXTENSIONS = {
    "avx512f": r"_mm512_\w+",
    "fma": r"_mm(?:256)?_fn?m(?:add|sub)_[ps][sd]",
    "f16c": r"_mm(?:256)?_cvt(?:ph_ps|ps_ph)",
    "avx2": r"_mm256_(?:(?:adds?|subs?|mul\w*|madd\w*|min|max|cmp(?:eq|gt)|s[lr][la]i|shuffle|movemask)_ep[iu]\d+"
    r"|(?:and|or|xor)_si256)",
    "avx": r"_mm256_\w+",
    "aes": r"_mm_aes(?:enc|dec)(?:last)?_si128",
    "pclmul": r"_mm_clmulepi64_si128",
    "sse4.2": r"_mm_(?:crc32_u\d+|cmp[ei]str[a-z]|cmpgt_epi64)",
    "sse4.1": r"_mm_(?:dp_p[sd]|blendv?_\w+|mullo_epi32|m(?:in|ax)_epi32|cvtep[iu]\d+_epi\d+)",
    "ssse3": r"_mm_(?:shuffle_epi8|alignr_epi8|maddubs_epi16|hadd_epi\d+)",
    "sse3": r"_mm_h(?:add|sub)_p[sd]",
    "popcnt": r"_mm_popcnt_u\d+",
    "bmi2": r"_(?:pext|pdep|bzhi)_u\d+",
}
# Each of these brings the intrinsics of the extension too.
_STAND_INS = {"fma": ("__FMA4__", "__AVX512VL__"), "sse4.2": ("__CRC32__",)}
_NAME = r"_(?<!\w_)(?:mm\d*|pext|pdep|bzhi)_\w+(?=\s*\()"
_OWN_TARGET = r"target(?:_clones)?_*\s*\(|_Pragma|pragma\s+(?:GCC\s+target|clang\s+attribute)"


class Intrinsic(Spot):
    """A call of an intrinsic that the flags do not make available. It prints as its name."""

    @fact
    def needs(self) -> str:
        """The x86 extension, as it is spelt after `-m`."""
        return _extension_of(self.event.text)

    @fact
    def may_choose_processor(self) -> bool:
        """Whether an attribute or a pragma may choose another processor for some functions."""
        definitions = " ".join(self.dialect.certain_flags(("-D",)))
        return self.files_hold(_OWN_TARGET) or re.search(_OWN_TARGET, definitions) is not None


@cache
def _extension_of(name: str) -> str:
    return next((extension for extension, pattern in _EXTENSIONS.items() if re.fullmatch(pattern, name)), "")


def _lacks(dialect: Dialect, extension: str) -> bool:
    dialect.require_known(("-m", "-X", "--target", "-target", "-arch"), f"the instruction set of {dialect}")
    if not dialect.native.gcc_like or dialect.certain_flags(("-X", "-x")):
        raise Unknown(f"the instruction set of {dialect} is not known")
    flags = setup_of(dialect).macros.flags
    defined = compiler.macros(dialect.context.host, dialect.native.command, dialect.language, flags)
    macros = (f"__{extension.upper().replace('.', '_')}__", *_STAND_INS.get(extension, ()))
    return "__x86_64__" in defined and not any(macro in defined for macro in macros)


def _calls_needing(extensions: set[str], code: str) -> Iterator[tuple[int, str]]:
    return ((call.place, call.name) for call in emitted_uses(code, _NAME) if _extension_of(call.name) in extensions)


def unavailable_intrinsics(dialect: Dialect) -> list[Intrinsic]:
    if dialect.language == "CUDA":
        return []
    sources = {event.source for event in surveyed(dialect) if event.certain and event.text.endswith("intrin.h")}
    found: dict[str, Intrinsic] = {}
    for text in own_texts(dialect, "intrinsics", sources.__contains__) if sources else ():
        used = set(map(_extension_of, set(re.findall(_NAME, text.text))))
        if lacking := {extension for extension in used if extension and _lacks(dialect, extension)}:
            for each in sightings(dialect, text, partial(_calls_needing, lacking)):
                found.setdefault(_extension_of(each.event.text), Intrinsic(dialect, each))
    return list(found.values())
