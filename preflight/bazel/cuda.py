"""The CUDA tools that the TensorFlow family's cuda_configure picks from the variables that ./configure sets."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase

from preflight.bazel.options import Options
from preflight.bazel.toolchain import find_program
from preflight.bazel.variables import Variables
from preflight.errors import Unknown
from preflight.host import Host
from preflight.model import OPAQUE, CompileGroup, Origin, Word

# With any of these, the nvcc of this machine plays no part.
_ELSEWHERE = ("TF_CUDA_CONFIG_REPO", "HERMETIC_CUDA_VERSION", "HERMETIC_CUDNN_VERSION")


def is_enabled(variables: Variables) -> bool:
    return variables.text("TF_NEED_CUDA") == "1"


def local_nvcc(host: Host, options: Options, variables: Variables) -> CompileGroup | None:
    """How a CUDA source is compiled, or None if no nvcc of this machine does it."""
    if not is_enabled(variables) or variables.text("TF_CUDA_CLANG") == "1" or any(map(variables.text, _ELSEWHERE)):
        return None
    if host.platform.system != "Linux" or options.value("remote_executor"):
        return None
    nvcc = next((word for word in _candidates(host, variables) if host.is_file(word.text)), None)
    if nvcc is None:
        raise Unknown("no nvcc was found where cuda_configure looks for one")
    if variables.text("TF_NVCC_CLANG") == "1":
        compiler = find_program(variables, "CLANG_CUDA_COMPILER_PATH", "clang")
    else:
        compiler = find_program(variables, "GCC_HOST_COMPILER_PATH", "gcc")
    # The project's own wrapper script stands between Bazel and nvcc, and may pass any flags.
    return CompileGroup("CUDA", nvcc, [*_architectures(variables), Word(OPAQUE)], [], host=compiler)


def _candidates(host: Host, variables: Variables) -> Iterator[Word]:
    """PATH is never searched."""
    for name in ("CUDA_TOOLKIT_PATH", "TF_CUDA_PATHS"):
        if (word := variables.get(name)) and word.text.strip():
            folders = (folder.strip() for folder in word.text.split(","))
            yield from (word.derive(os.path.join(folder, "bin/nvcc")) for folder in folders if os.path.isabs(folder))
            return
    wanted = f"cuda-{variables.text('TF_CUDA_VERSION') or '*'}"
    versioned = [f"/usr/local/{name}" for name in host.entries("/usr/local") if fnmatchcase(name, wanted)]
    if len(versioned) > 1:
        raise Unknown("which of the toolkits in /usr/local cuda_configure takes is not known")
    for folder in (*versioned, "/usr/local/cuda", "/usr"):
        yield Word(f"{folder}/bin/nvcc", Origin("default", name="CUDA_TOOLKIT_PATH"))


def _architectures(variables: Variables) -> list[Word]:
    word = variables.get("TF_CUDA_COMPUTE_CAPABILITIES")
    found = (
        (re.fullmatch(r"(?:sm_|compute_)?(\d+)\.?(\d[af]?)", each.strip()) for each in word.text.split(","))
        if word
        else ()
    )
    numbers = [number[1] + number[2] for number in found if number]
    return [word.derive(f"-gencode=arch=compute_{each},code=sm_{each}") for each in numbers if word]
