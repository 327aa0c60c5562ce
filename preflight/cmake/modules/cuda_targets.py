"""The imported targets of FindCUDAToolkit."""

from __future__ import annotations

import os
import re

from preflight.cmake.commands.targets import add_imported, add_possible
from preflight.cmake.policies import NEWEST_KNOWN
from preflight.cmake.run import Run
from preflight.cmake.search.files import find_library
from preflight.cmake.values import is_off, known, possibly
from preflight.model import OPAQUE
from preflight.probes import nvcc

LIBRARIES = (
    "cudart", "cudart_static", "cublas", "cublas_static", "cublasLt", "cufft", "cufft_static", "curand",
    "curand_static", "cusolver", "cusparse", "nvrtc", "nvToolsExt", "nvjpeg", "nvJitLink", "nppc", "nppial", "nppicc",
    "nppicom", "nppidei", "nppif", "nppig", "nppist", "npps", "nvgraph", "cuda_driver", "nvml",
)  # fmt: skip
_FILE_NAMES = {"cuda_driver": "cuda", "nvml": "nvidia-ml"}
# Only some releases of the module make these, and look for them in folders of their own.
_FURTHER = (
    "culibos", "cublasLt_static", "cufftw", "cuFile", "cupti", "cupti_static", "cusolver_static", "cusparse_static",
    "nppim", "nppisu", "nppitc", "nvfatbin", "nvJitLink_static", "nvptxcompiler_static", "nvrtc_static", "OpenCL",
)  # fmt: skip
# What a library pulls in, in one release or another, by the files' names.
_NEEDS = {
    "cublas": ("cublasLt", "culibos"),
    "cublas_static": ("cublasLt_static", "culibos"),
    "cu(?:fft|rand)_static": ("culibos",),
    "cusolver|nvgraph": ("cusolver", "curand", "cublas", "cublasLt", "cusparse", "nvJitLink", "culibos"),
    "cusparse": ("nvJitLink",),
    "nvrtc": ("cuda", "nvrtc-builtins", "nvJitLink"),
    r"npp[is]\w*": ("nppc",),
}
_OF_THE_SYSTEM = ("-lpthread", "-ldl", "-lrt")


def publish(run: Run, toolkit: nvcc.Toolkit, includes: str) -> None:
    folders = [
        *toolkit.library_folders,
        *(f"{each}/stubs" for each in toolkit.library_folders),
        *(f"{toolkit.root}/{each}" for each in ("lib64", "lib", "lib64/stubs", "lib/stubs")),
    ]
    paths = {name: _place_of(run, name, folders) for name in LIBRARIES}
    add_imported(
        run,
        "CUDA::toolkit",
        INTERFACE_INCLUDE_DIRECTORIES=includes,
        INTERFACE_LINK_DIRECTORIES=_folders_of_the_runtime(run, paths["cudart"], folders),
    )
    for name, path in paths.items():
        if path:
            add_imported(
                run,
                f"CUDA::{name}",
                "UNKNOWN",
                IMPORTED_LOCATION=path,
                INTERFACE_INCLUDE_DIRECTORIES=includes,
                INTERFACE_LINK_LIBRARIES=_needs(run, name, folders),
            )
    add_possible(run, "CUDA::cudart_static_deps")
    add_possible(run, "CUDA::nvtx3", INTERFACE_INCLUDE_DIRECTORIES=includes, INTERFACE_LINK_LIBRARIES="-ldl")
    for name in _FURTHER:
        own = f"{includes};{OPAQUE}" if name.startswith("cupti") or "hpc_sdk" in toolkit.root else includes
        add_possible(run, f"CUDA::{name}", INTERFACE_INCLUDE_DIRECTORIES=own, INTERFACE_LINK_LIBRARIES=f"-l{OPAQUE}")
    looks_further = "hpc_sdk" in toolkit.root or run.text_of_environment("CUDA_PATH")
    absent = [name for name, path in paths.items() if not (path or looks_further)]
    run.hidden_targets.append(f"CUDA::(?!(?:{'|'.join(absent)})$).*")


def _place_of(run: Run, name: str, folders: list[str]) -> str | None:
    """The module's search keeps a value that the user gave."""
    given = run.binding(f"CUDA_{name}_LIBRARY")
    if given and known(given[0]) and not is_off(given[0]):
        return given[0]
    return find_library(run, [_FILE_NAMES.get(name, name)], folders)


def _folders_of_the_runtime(run: Run, runtime: str | None, folders: list[str]) -> str:
    """A toolkit may show it in several, and releases differ on which they take."""
    if not runtime or OPAQUE in runtime or run.binding("CUDA_CUDART"):
        return OPAQUE
    holders = (each for each in folders if run.host.is_file(f"{each}/{os.path.basename(runtime)}"))
    return possibly(";".join(dict.fromkeys((os.path.dirname(runtime), *holders))))


def _needs(run: Run, name: str, folders: list[str]) -> str:
    is_runtime = name.startswith(("cudart", "cuda_"))
    is_known_release = run.version >= "3.25" and run.version <= NEWEST_KNOWN and run.command.fetched_versions is None
    if not (is_runtime or is_known_release):
        return f"-l{OPAQUE}"
    names = next((names for pattern, names in _NEEDS.items() if re.fullmatch(pattern, name)), ())
    paths = {each: _place_of(run, each, folders) for each in names if each != name}
    files = [f"CUDA::{each}" if each in LIBRARIES else path for each, path in paths.items() if path]
    files = [f"/{OPAQUE}" if each == OPAQUE else each for each in files]
    files += ["CUDA::cudart_static_deps"] * (name == "cudart_static")
    return possibly(";".join((*files, *_OF_THE_SYSTEM * (is_runtime or name.endswith("_static")))))
