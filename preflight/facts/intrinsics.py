"""Calls of intrinsics that the processor or the GPU which the flags choose does not have."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cached_property
from itertools import islice

from preflight.errors import Unknown
from preflight.facts.base import Value, fact
from preflight.facts.dialect import Dialect
from preflight.facts.includes import Line, budget_for
from preflight.facts.scan.functions import Call, plain_calls
from preflight.facts.scan.setup import setup_of
from preflight.facts.scan.survey import surveyed
from preflight.facts.scan.walk import Event, Walk
from preflight.facts.standards import is_of_a_package
from preflight.host.files import is_within
from preflight.probes import compiler
from preflight.probes.directives import Directive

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
    "sse4.1": r"_mm_(?:dp_p[sd]|blendv?_\w+|mullo_epi32|m(?:in|ax)_epi32|cvtep[iu]\d+_epi\d+)",
    "ssse3": r"_mm_(?:shuffle_epi8|alignr_epi8|maddubs_epi16|hadd_epi\d+)",
    "sse3": r"_mm_h(?:add|sub)_p[sd]",
}
# The first GPU architecture that has each. atomicAdd counts for doubles only.
_ARCHITECTURES = {
    "53": r"__hfma2?",
    "60": r"atomicAdd|atomic(?:Add|Sub|Exch|Min|Max|CAS|And|Or|Xor)_(?:block|system)",
    "61": r"__dp4a",
    "70": r"__nanosleep|__match_(?:any|all)_sync",
    "80": r"__reduce_(?:add|min|max|and|or|xor)_sync",
}
_X86, _GPU = (re.compile(rf"\b(?:{'|'.join(table.values())})\b") for table in (_EXTENSIONS, _ARCHITECTURES))
_OWN_TARGET = r"target(?:_clones)?_*\s*\(|_Pragma|pragma\s+(?:GCC\s+target|clang\s+attribute)|define\s+double\b"
# For the whole build: characters of source, and directives.
_TEXT, _STEPS = 400_000, 10_000
_MOST_CALLS = 200


class Intrinsic(Line):
    """A call of an intrinsic that the flags do not make available. It prints as its name."""

    def __init__(self, dialect: Dialect, event: Event, walk: Walk, needs: str, chosen_by: Value) -> None:
        super().__init__(dialect, event)
        self._walk, self._needs, self._chosen_by = walk, needs, chosen_by

    @property
    def walk(self) -> Walk:
        return self._walk

    @fact
    def needs(self) -> str:
        """The x86 extension, as it is spelt after `-m`, or the first GPU architecture that has it."""
        return self._needs

    @fact
    def chosen_by(self) -> Value:
        """The flag that names the oldest GPU architecture; for a CPU, the compiler."""
        return self._chosen_by

    @fact
    def may_be_supplied(self) -> bool:
        """Whether the source or a header may define it, or may choose another processor for some functions."""
        includes = [event for event in self._walk.events if event.kind == "include"]
        if self.event.blind or self.event.lacking or self.setup.doubt or any(map(self._is_foreign, includes)):
            return True
        host, name = self.dialect.context.host, self.event.text
        own = re.compile(rf"{_OWN_TARGET}|define\s+{name}\b|\b(?!return|else)\w+\s+{name}\s*\(")
        files = {self.event.source, *(event.path for event in includes if event.path)}
        return any(own.search(host.text(path) or "") for path in files if host.in_project(path))

    def _is_foreign(self, event: Event) -> bool:
        path = event.path or ""
        in_toolkit = any(is_within(path, folder) for folder in self.setup.toolkit_folders)
        return bool(path) and not in_toolkit and is_of_a_package(self.dialect, event)


class _Search:
    def __init__(self, dialect: Dialect) -> None:
        self._dialect = dialect

    def calls(self, source: str) -> Iterator[Intrinsic]:
        dialect, context = self._dialect, self._dialect.context
        allowance = context.shared(budget_for, "intrinsics' text", _TEXT)
        text = (context.host.text(source) or "") if allowance.steps > 0 else ""
        allowance.steps -= len(text)
        names = _GPU if dialect.host else _X86
        if not any(self._lacks(name) for name in set(names.findall(text))) or context.may_appear(source):
            return
        lacking = (call for call in plain_calls(text, names) if self._lacks(call.name) and _has_its_type(call))
        marks = tuple(Directive("uses", call.name, call.line) for call in islice(lacking, _MOST_CALLS))
        if marks:
            walk = Walk(
                setup_of(dialect), context.shared(budget_for, "intrinsics", _STEPS), marks={source: list(marks)}
            )
            walk.source(source)
            chosen_by = self._oldest_gpu[1] if dialect.host else dialect.compiler
            for event in walk.events if walk.complete else ():
                if event.kind == "uses" and event.certain and names.fullmatch(event.text):
                    yield Intrinsic(dialect, event, walk, self._needs(event.text), chosen_by)

    def _needs(self, name: str) -> str:
        table = _ARCHITECTURES if self._dialect.host else _EXTENSIONS
        return next(need for need, pattern in table.items() if re.fullmatch(pattern, name))

    def _lacks(self, name: str) -> bool:
        if self._dialect.host:
            return self._oldest_gpu[0] < int(self._needs(name))
        macros = {f"__{self._needs(name).upper().replace('.', '_')}__"}
        macros |= {"__FMA4__", "__AVX512VL__"} if macros == {"__FMA__"} else set()
        return "__x86_64__" in self._macros and macros.isdisjoint(self._macros)

    @cached_property
    def _macros(self) -> dict[str, str]:
        dialect, setup = self._dialect, setup_of(self._dialect)
        dialect.require_known(("-m", "-X", "--target", "-target", "-arch"), f"the instruction set of {dialect}")
        if not dialect.native.gcc_like or dialect.certain_flags(("-X", "-x")):
            raise Unknown(f"the instruction set of {dialect} is not known")
        return compiler.macros(dialect.context.host, dialect.native.command, dialect.language, setup.macros.flags)

    @cached_property
    def _oldest_gpu(self) -> tuple[int, Value]:
        flags = self._dialect.own_flags
        listed = [flag for flag in flags if flag.certain and flag.text.startswith(("-gencode", "--generate-code"))]
        single = [flag for flag in flags if flag.could_start(("-arch", "--gpu-architecture"))][-1:]
        named = (
            (int(found[1]), flag.value)
            for flag in (*listed, *single)
            if flag.certain and (found := re.search(r"(?:arch|architecture)[= ](?:compute|sm)_(\d{2,3})", flag.text))
        )
        return min(named, key=lambda each: each[0], default=(1000, self._dialect.compiler))


def _has_its_type(call: Call) -> bool:
    """Only the atomicAdd for doubles is new, and that shows where it is given a parameter which points at them."""
    if call.name != "atomicAdd":
        return True
    given = re.match(r"[\s(]*&?[\s(]*(\w+)\s*[\[+,]", call.rest)
    return bool(given and re.search(rf"\bdouble\s*\*[\w\s]*\b{given[1]}\s*[,)]", call.head))


def unavailable_intrinsics(dialect: Dialect) -> list[Intrinsic]:
    if dialect.host:
        sources = [word.text for word in dialect.group.sources if word.certain]
    elif dialect.language != "CUDA":
        headers = (event for event in surveyed(dialect) if event.certain and event.kind == "include")
        sources = list(dict.fromkeys(event.source for event in headers if event.text.endswith("intrin.h")))
    else:
        return []
    search = _Search(dialect)
    found = (each for source in sources for each in search.calls(source))
    return list({each.needs: each for each in reversed(list(islice(found, _MOST_CALLS)))}.values())[::-1]
