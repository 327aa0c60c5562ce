"""The languages and backends of a build that no rule knows."""

from __future__ import annotations

import os
import re

from preflight.model import Build

_COVERED_LANGUAGES = ("C", "CXX", "CUDA", "NONE")
# For each backend, its flags, its programs and its packages.
_SIGNS = {
    "HIP": (
        r"-x ?hip|--hip-.*|--rocm-path=.*|--(?:offload-arch|amdgpu-target)=gfx.*|-D__HIP_PLATFORM_\w+.*",
        r"hipcc|hipify-\w+",
        r"hip|hip-lang|(?:hip|roc)(?:blas|fft|rand|solver|sparse|prim|cub|thrust)|rccl|miopen",
    ),
    "SYCL": (
        r"-fsycl(?:-targets=.*)?|--(?:acpp|hipsycl)-targets=.*",
        r"dpcpp|acpp|syclcc",
        r"(?:intel|hip|open|tri)?sycl|inteldpcpp|adaptivecpp|computecpp",
    ),
    "OpenMP offloading": (r"-fopenmp-targets=.*|-foffload=(?!disable).*|-mp=gpu", "", ""),
    "OpenACC": (r"-fopenacc|-acc(?:=.*)?", "", r"openacc"),
    "OpenCL": ("", "", r"opencl|clblast"),
    "Vulkan": ("", r"glslc|glslangValidator", r"vulkan"),
    "Metal": (r"-framework Metal", r"metal|metallib", ""),
    "ISPC": ("", r"ispc", ""),
    "Rust": ("", r"cargo|rustc", r"corrosion"),
}


def uncovered(build: Build) -> tuple[str, ...]:
    targets = [target for target in build.targets if target.built is not False]
    groups = [group for target in (*targets, *build.trials) for group in target.groups]
    links = [target.link for target in targets if target.link]
    commands = [command for target in targets for step in target.steps for command in step.commands if command]
    lines = [*(each.flags for each in groups), *(each.flags for each in links), *commands]
    flags = {word.text for line in lines for word in line if word.certain}
    if "hip" in flags and "-x" in flags:
        flags.add("-x hip")
    flags |= {item.word.text for link in links for item in link.items if item.word.certain}
    started = (*(group.compiler for group in groups), *(command[0] for command in commands))
    programs = {os.path.basename(word.text) for word in started if word.certain}
    seen = (flags, programs, {name.lower() for name in build.packages})
    backends = (
        name
        for name, signs in _SIGNS.items()
        if any(sign and any(map(re.compile(sign).fullmatch, texts)) for sign, texts in zip(signs, seen, strict=True))
    )
    return tuple(dict.fromkeys((*(each for each in build.languages if each not in _COVERED_LANGUAGES), *backends)))
