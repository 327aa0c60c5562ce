"""The flags that CMake makes of a target's CUDA properties."""

from __future__ import annotations

import re

from preflight.cmake.cuda import NO_GPU
from preflight.cmake.generate import flags
from preflight.cmake.records import Declared, Toolchain
from preflight.cmake.run import Run
from preflight.cmake.state import Table
from preflight.cmake.values import is_off, known, split
from preflight.model import OPAQUE, Rejection, Word


def of_target(run: Run, toolchain: Toolchain, target: Declared) -> list[Word]:
    found = architectures(run, toolchain, target.properties)
    if (binding := target.properties.find("CUDA_ARCHITECTURES")) and binding[0] == NO_GPU:
        message = f"{target.name} is compiled for CMAKE_CUDA_ARCHITECTURES_NATIVE, and CMake sees no GPU"
        target.refusals.append(Rejection("cuda-native", message, target.origin, "detected"))
        return [word.derive(f"--generate-code={OPAQUE}") for word in found]
    for word in found:
        if word.certain and (several := re.search(r"arch=compute_(\w+[ ,][\w ,]+?),code=", word.text)):
            message = f'the CUDA architectures "{several[1]}" of {target.name} are not a CMake list'
            target.refusals.append(Rejection("cuda-architecture-spelling", message, word.origin, several[1]))
    return found


def mode(run: Run, target: Declared) -> list[Word]:
    """The flags at the end of the command, which say what nvcc makes."""
    modes = {"SEPARABLE": "-rdc=true", "PTX": "-ptx", "OPTIX": "-optix-ir"}
    asked = ((target.properties.find(f"CUDA_{name}_COMPILATION"), flag) for name, flag in modes.items())
    return [word for binding, flag in asked for word in flags.switched(run, binding, flag)]


def architectures(run: Run, toolchain: Toolchain, properties: Table, name: str = "CUDA_ARCHITECTURES") -> list[Word]:
    binding = properties.find(name)
    if not binding or run.version < "3.18" or (known(binding[0]) and is_off(binding[0])):
        return []
    found = []
    for item in split(binding[0]):
        word = run.word(item, binding[1])
        number, _, kind = word.text.partition("-")
        if toolchain.id != "NVIDIA" or OPAQUE in item:
            flag = f"--generate-code={OPAQUE}" if toolchain.id == "NVIDIA" else f"--cuda-gpu-arch={OPAQUE}"
        elif word.text in ("all", "all-major", "native"):
            is_passed_on = (
                toolchain.version and toolchain.version >= "11.6" and (word.text != "native" or run.version >= "4")
            )
            flag = f"-arch={word.text}" if is_passed_on else f"--generate-code={OPAQUE}"
        else:
            codes = [f"compute_{number}"] * (kind != "real") + [f"sm_{number}"] * (kind != "virtual")
            flag = f"--generate-code=arch=compute_{number},code=[{','.join(codes)}]"
        found.append(word.derive(flag, known(item)))
    return found
