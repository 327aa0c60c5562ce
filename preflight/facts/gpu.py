"""What the flags of nvcc say about the code for the GPU."""

from __future__ import annotations

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from preflight.facts.base import Value
from preflight.facts.dialect import Dialect
from preflight.facts.flags import last_wins
from preflight.probes import nvcc_trials

_SEVERAL, _ONE = ("-gencode", "--generate-code"), ("-arch", "--gpu-architecture")
_CODE = ("-code", "--gpu-code")
_CHOOSES = (
    r"^(?:-arch|--gpu-architecture|-gencode|--generate-code|-code|--gpu-code|all(?:-major)?$|arch=|(?:sm|compute)_)"
)
_DEFAULTS = {11: 52, 12: 52, 13: 75}  # by nvcc's major version
STOPS_EARLY = ("-ptx", "--ptx", "-optix-ir", "--optix-ir")
_AT_THE_LINK = ("-dlto", "--dlink-time-opt")
_RELOCATABLE = ("-rdc", "--relocatable-device-code", "-dc", "--device-c", "-ewp", "--extensible-whole-program")
# The macros that only one of these flags defines.
ANNOUNCED = {
    "__CUDACC_EXTENDED_LAMBDA__": (
        "-extended-lambda",
        "--extended-lambda",
        "-expt-extended-lambda",
        "--expt-extended-lambda",
    ),
    "__CUDACC_RELAXED_CONSTEXPR__": ("-expt-relaxed-constexpr", "--expt-relaxed-constexpr"),
    "__CUDACC_RDC__": (*_RELOCATABLE, *_AT_THE_LINK),
}


class Architecture(NamedTuple):
    number: int
    chosen_by: Value
    is_assembled: bool  # whether machine code is made for it, and not only PTX
    suffix: str = ""  # as in 90a, which has features of its own

    @property
    def name(self) -> str:
        return f"{self.number}{self.suffix}"


def architectures(dialect: Dialect) -> list[Architecture]:
    """Those that the sources are certainly compiled for, the oldest first."""
    flags = [flag for flag in dialect.own_flags if flag.could_start((*_SEVERAL, *_ONE))]
    assembles = not any(flag.could_start(STOPS_EARLY) and "ptxas" not in flag.text for flag in dialect.own_flags)
    assembles &= not any(flag.could_start(_AT_THE_LINK) for flag in dialect.own_flags)
    if not flags and dialect.compiler.major in _DEFAULTS:
        return [Architecture(_DEFAULTS[dialect.compiler.major], dialect.compiler, assembles)]
    found = []
    last = [flag for flag in flags if flag.could_start(_ONE)][-1:]
    for flag in (*(flag for flag in flags if flag.text.startswith(_SEVERAL)), *last):
        if flag.certain and (
            named := re.search(r"(?:arch|architecture)[= ](?:compute|sm)_(\d{2,3})([af]?)", flag.text)
        ):
            found.append(Architecture(int(named[1]), flag.value, assembles and "sm_" in flag.text, named[2]))
        elif flag.certain and flag.text.endswith(("all", "all-major")):
            found.append(Architecture(known_numbers(dialect)[0], flag.value, assembles))
    return sorted(found, key=lambda each: each.number)


def oldest_as_flag(dialect: Dialect) -> tuple[str, ...]:
    """The default is left to nvcc, since a script around it may have its own."""
    named = (each for each in architectures(dialect)[:1] if each.chosen_by is not dialect.compiler)
    return tuple(f"-arch=sm_{each.number}" for each in named)


def known_numbers(dialect: Dialect) -> tuple[int, ...]:
    return nvcc_trials.architectures(dialect.context.host, dialect.compiler.command)


def _assembled(dialect: Dialect) -> list[Architecture]:
    listed = [each for each in architectures(dialect) if each.is_assembled]
    for each in [each for each in listed if each.chosen_by.text.endswith(("all", "all-major"))]:
        listed += (each._replace(number=other) for other in known_numbers(dialect) if other % 10 == 0)
    return sorted({each.name: each for each in listed}.values(), key=lambda each: each.number)


def _read_for(dialect: Dialect, chosen: Architecture) -> Dialect:
    flags = [word for word in dialect.group.flags if not re.search(_CHOOSES, word.text)]
    flags.append(chosen.chosen_by.word.derive(f"-arch=sm_{chosen.name}"))
    return Dialect(dialect.context, dialect.target, replace(dialect.group, flags=flags))


def for_newest_below(dialect: Dialect, number: int) -> Dialect | None:
    """The group as nvcc reads it for a later one of its architectures, where an `#if` may choose other code."""
    between = [each for each in _assembled(dialect) if architectures(dialect)[0].number < each.number < number]
    return _read_for(dialect, between[-1]) if between else None


def readings(dialect: Dialect) -> Iterator[Dialect]:
    """The group as nvcc reads it for the oldest and the newest architecture that it makes machine code for."""
    assembled = _assembled(dialect)
    for each in (*assembled[:1], *assembled[1:][-1:]):
        # The default is left to nvcc, since a script around it may have its own.
        yield dialect if each.chosen_by is dialect.compiler else _read_for(dialect, each)


def relocatable_by(dialect: Dialect) -> Value | None:
    """The flag that leaves the device code to be linked later."""
    about = f"whether the device code of {dialect} is relocatable"
    is_on, flag = last_wins(dialect.own_flags, _RELOCATABLE, lambda text: "false" not in (text or "false"), about)
    return flag.value if flag and is_on else None


def choice_without_code_for(dialect: Dialect, capability: int) -> Value | None:
    """What chooses the architectures, if none gives machine code or PTX that a GPU of this capability can load."""
    flags = [flag for flag in dialect.own_flags if flag.could_start((*_SEVERAL, *_ONE, *_CODE))]
    if doubtful := next((flag for flag in flags if not flag.certain), None):
        raise doubtful.doubt(f"the GPU architectures of {dialect}")
    made = [each for flag in flags for each in re.findall(r"(sm|compute|lto)_(\d+)(\d)([af]?)", _code_of(flag.text))]
    is_open = any(re.search(r"native|all", flag.text) or flag.text.startswith(_CODE) for flag in flags)
    if not made or is_open or any(_runs_on(capability, *each) for each in made):
        return None
    return flags[0].value


def _code_of(flag: str) -> str:
    """A plain -arch also embeds the PTX."""
    return flag.rpartition("code=")[2] if flag.startswith(_SEVERAL) else flag.replace("sm_", "compute_")


def _runs_on(capability: int, kind: str, major: str, minor: str, suffix: str) -> bool:
    """PTX runs on any later GPU, and machine code within its generation. `a` is for one model, `f` for a family."""
    is_of_generation = capability // 10 == int(major) or (kind != "sm" and not suffix)
    return capability == int(major + minor) or (capability > int(major + minor) and is_of_generation and suffix != "a")
