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
ANY_HOST = Word("-allow-unsupported-compiler", certain=False)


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
    clang = variables.text("TF_NVCC_CLANG") == "1"
    variable, default = ("CLANG_CUDA_COMPILER_PATH", "clang") if clang else ("GCC_HOST_COMPILER_PATH", "gcc")
    # A script stands between Bazel and nvcc. It passes on the standard and the defines, and few other flags.
    flags = [*_architectures(variables), Word(f"-std={OPAQUE}"), Word(f"-D{OPAQUE}")]
    texts = (*(flag.flag for flag in options.flags), *map(variables.text, ("NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS")))
    if clang or any(ANY_HOST.text.lstrip("-") in text for text in texts):
        flags.append(ANY_HOST)
    return CompileGroup("CUDA", nvcc, flags, [], host=find_program(variables, variable, default))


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
