"""Reads settings off a command line whose words may be uncertain."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from preflight.errors import Unknown
from preflight.facts.base import Value
from preflight.model import OPAQUE, Word
from preflight.probes import nvcc_options
from preflight.probes.allowlist import takes_value

Result = TypeVar("Result")

_JOINED = {"-D": "", "-U": "", "-I": "", "-isystem": "", "-iquote": "", "-idirafter": "", "-L": "", "-l": ""}
_JOINED |= {"--std": "=", "--stdlib": "=", "--sysroot": "="}
_LONG_SPELLINGS = {"--define-macro": "-D", "--undefine-macro": "-U", "--include-directory": "-I"}
_NVCC_SPELLINGS = {"-std": "-std=", "--std": "-std=", "--define-macro": "-D", "--include-path": "-I", "-I": "-I"}
_NVCC_SPELLINGS |= {"--system-include": "-isystem", "-isystem": "-isystem", "-D": "-D", "--undefine-macro": "-U"}
_BRINGS_FLAGS = ("@", "--config", "-specs", "--specs", "-optf", "--options-file")


class Flag(NamedTuple):
    """An option with its value. `parts` has two texts if the value must be a word of its own."""

    parts: tuple[str, ...]
    word: Word
    certain: bool

    @property
    def text(self) -> str:
        return self.parts[0] if len(self.parts) == 1 else " ".join(self.parts)

    @property
    def opaque(self) -> bool:
        return OPAQUE in self.parts[0] or OPAQUE in self.parts[-1]

    @property
    def wild(self) -> bool:
        """Whether it could stand for any flags at all."""
        return self.parts[0].startswith((OPAQUE, "-" + OPAQUE, *_BRINGS_FLAGS))

    @property
    def value(self) -> Value:
        return Value(self.word if self.text == self.word.text else self.word.derive(self.text, self.certain))

    def could_start(self, prefixes: tuple[str, ...]) -> bool:
        head, unknown, _ = self.text.partition(OPAQUE)
        return head.startswith(prefixes) or self.wild or (bool(unknown) and any(p.startswith(head) for p in prefixes))

    def doubt(self, about: str) -> Unknown:
        origin = self.word.origin
        place = f" at {origin.file}:{origin.line}" if origin.file and origin.line else ""
        name = "a flag" if self.text == OPAQUE else str(self.value)
        return Unknown(f"{name}{place} is known only when building, and may change {about}")


def read_flags(words: list[Word], for_nvcc: bool = False) -> list[Flag]:
    flags = []
    remaining = words[::-1]
    while remaining:
        word = remaining.pop()
        paired = remaining and (
            nvcc_options.takes_value(word.text, remaining[-1].text) if for_nvcc else takes_value(word.text)
        )
        value = remaining.pop() if paired else None
        option, equals, rest = word.text.partition("=")
        if equals and option in _LONG_SPELLINGS and not for_nvcc:
            flags.append(Flag((_LONG_SPELLINGS[option] + rest,), word, word.certain))
        elif " " in option and not for_nvcc and (macro := re.fullmatch(r"-D *(\w+) +(.+)", word.text)):
            flags.append(Flag((f"-D{macro[1]}={macro[2]}",), word, word.certain))  # the name ends at the blank
        elif value is None:
            flags.append(Flag((word.text,), word, word.certain))
        elif word.text in _JOINED:
            flags.append(Flag((word.text + _JOINED[word.text] + value.text,), value, word.certain and value.certain))
        else:
            flags.append(Flag((word.text, value.text), value, word.certain and value.certain))
    return flags


def with_preprocessor_options(flags: list[Flag]) -> list[Flag]:
    """The flags, and then those that they pass to the preprocessor or the front end by `-Wp,` and its kin."""
    passed = [word for flag in flags for word in _passed_on(flag)]
    return flags + read_flags(passed) if passed else flags


def _passed_on(flag: Flag) -> Iterator[Word]:
    if flag.parts[0].startswith("-Wp,"):
        yield from (flag.word.derive(part, flag.certain) for part in flag.parts[0].split(",")[1:])
    elif flag.parts[0] in ("-Xpreprocessor", "-Xclang") and len(flag.parts) == 2:
        yield flag.word.derive(flag.parts[1], flag.certain)


def host_flags(flags: list[Flag]) -> list[Flag]:
    """What nvcc passes to its host compiler."""
    words = []
    for flag in flags:
        option, _, value = "=".join(flag.parts).partition("=")
        texts = nvcc_options.host_options(flag.parts)
        if texts is None:
            if option in _NVCC_SPELLINGS and value:
                texts = [_NVCC_SPELLINGS[option] + value]
            elif option in ("-include", "--pre-include"):
                texts = ["-include", value]
            elif option in ("-optf", "--options-file"):
                texts = [OPAQUE]
            else:
                for_nvcc = len(flag.parts) == 2 or nvcc_options.is_own(flag.parts) or option.startswith(("-X", "--"))
                texts = [] if for_nvcc else [flag.text]
            texts = [each for text in texts for each in _nvcc_list(text)]
        words += [flag.word.derive(text, flag.certain) for text in texts]
    return read_flags(words)


def _nvcc_list(text: str) -> list[str]:
    """To nvcc, `-Ia,b` is two folders and `-DA,B` two macros."""
    listed = re.fullmatch(r"(-[DUI]|-isystem)([^\"'\\(]*,[^\"'\\(]*)", text)
    return [listed[1] + each for each in listed[2].split(",") if each] if listed else [text]


def last_wins(
    flags: list[Flag], prefixes: tuple[str, ...], meaning: Callable[[str | None], Result], about: str, exactly: str = ""
) -> tuple[Result, Flag | None]:
    """A setting and the flag that decides it. `meaning` gets a flag's text, or None for the compiler's default.

    The flags that count start with one of `prefixes` and, if it is given, match `exactly`. The setting is unknown
    only if an uncertain one after the last certain one would give it another value.
    """
    decider, doubts = None, []
    for flag in reversed(flags):
        if not flag.could_start(prefixes):
            continue
        if flag.opaque or flag.wild:
            if flag.wild or not exactly or _may_match(flag, prefixes, exactly):
                raise flag.doubt(about)
        elif not exactly or re.fullmatch(exactly, flag.text):
            if flag.certain:
                decider = flag
                break
            doubts.append(flag)
    value = meaning(decider.text if decider else None)
    for flag in doubts:
        if meaning(flag.text) != value:
            raise flag.doubt(about)
    return value, decider


def _may_match(flag: Flag, prefixes: tuple[str, ...], exactly: str) -> bool:
    head = flag.text.partition(OPAQUE)[0]
    return any(prefix.startswith(head) for prefix in prefixes) or re.fullmatch(exactly, head) is not None
