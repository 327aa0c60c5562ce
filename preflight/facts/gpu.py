"""What the flags of nvcc say about the code for the GPU."""

from __future__ import annotations

import re
from dataclasses import replace
from typing import NamedTuple

from preflight.facts.base import Value
from preflight.facts.dialect import Dialect
from preflight.facts.flags import last_wins
from preflight.probes import nvcc_trials

_SEVERAL, _ONE = ("-gencode", "--generate-code"), ("-arch", "--gpu-architecture")
_CHOOSES = (
    r"^(?:-arch|--gpu-architecture|-gencode|--generate-code|-code|--gpu-code|all(?:-major)?$|arch=|(?:sm|compute)_)"
)
_DEFAULTS = {11: 52, 12: 52, 13: 75}  # by nvcc's major version
STOPS_EARLY = ("-ptx", "--ptx", "-optix-ir", "--optix-ir")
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
    "__CUDACC_RDC__": (*_RELOCATABLE, "-dlto", "--dlink-time-opt"),
}


class Architecture(NamedTuple):
    number: int
    chosen_by: Value
    is_assembled: bool  # whether machine code is made for it, and not only PTX


def architectures(dialect: Dialect) -> list[Architecture]:
    """Those that the sources are certainly compiled for, the oldest first."""
    flags = [flag for flag in dialect.own_flags if flag.could_start((*_SEVERAL, *_ONE))]
    assembles = not any(flag.could_start(STOPS_EARLY) and "ptxas" not in flag.text for flag in dialect.own_flags)
    if not flags and dialect.compiler.major in _DEFAULTS:
        return [Architecture(_DEFAULTS[dialect.compiler.major], dialect.compiler, assembles)]
    found = []
    last = [flag for flag in flags if flag.could_start(_ONE)][-1:]
    for flag in (*(flag for flag in flags if flag.text.startswith(_SEVERAL)), *last):
        if flag.certain and (named := re.search(r"(?:arch|architecture)[= ](?:compute|sm)_(\d{2,3})", flag.text)):
            found.append(Architecture(int(named[1]), flag.value, assembles and "sm_" in flag.text))
        elif flag.certain and flag.text.endswith(("all", "all-major")):
            oldest = nvcc_trials.architectures(dialect.context.host, dialect.compiler.command)[0]
            found.append(Architecture(oldest, flag.value, assembles))
    return sorted(found, key=lambda each: each.number)


def for_newest_below(dialect: Dialect, number: int) -> Dialect | None:
    """The group as nvcc reads it for a later one of its architectures, where an `#if` may choose other code."""
    listed = architectures(dialect)
    numbers = {each.number: each.chosen_by for each in listed if each.is_assembled}
    for each in (each for each in listed if each.is_assembled and each.chosen_by.text.endswith(("all", "all-major"))):
        known = nvcc_trials.architectures(dialect.context.host, dialect.compiler.command)
        numbers |= {other: each.chosen_by for other in known if other % 10 == 0}
    chosen = max((each for each in numbers if listed[0].number < each < number), default=None)
    if chosen is None:
        return None
    flags = [word for word in dialect.group.flags if not re.search(_CHOOSES, word.text)]
    flags.append(numbers[chosen].word.derive(f"-arch=sm_{chosen}"))
    return Dialect(dialect.context, dialect.target, replace(dialect.group, flags=flags))


def relocatable_by(dialect: Dialect) -> Value | None:
    """The flag that leaves the device code to be linked later."""
    about = f"whether the device code of {dialect} is relocatable"
    is_on, flag = last_wins(dialect.own_flags, _RELOCATABLE, lambda text: "false" not in (text or "false"), about)
    return flag.value if flag and is_on else None
