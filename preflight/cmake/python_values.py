"""The Python expressions whose value follows from the files of a package."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any

from preflight.errors import Unknown
from preflight.host import Host
from preflight.probes import frameworks


def _tensorflow(field: str) -> Callable[[Host, str], Any]:
    def answer(host: Host, folder: str) -> Any:
        value = getattr(frameworks.tensorflow(host, folder), field)
        return list(value) if isinstance(value, tuple) else value

    return answer


def _existing(*suffixes: str) -> Callable[[Host, str], str]:
    def answer(host: Host, folder: str) -> str:
        for suffix in suffixes:
            if host.exists(folder + suffix):
                return folder + suffix
        raise Unknown("this release is laid out differently")

    return answer


def _torch_includes(host: Host, folder: str) -> list[str]:
    source = host.text(f"{folder}/utils/cpp_extension.py") or ""
    if "def include_paths" not in source:
        raise Unknown("this release is laid out differently")
    old = [f"/{each}" for each in ("TH", "THC") if re.search(rf"lib_include, ['\"]{each}['\"]", source)]
    return [f"{folder}/include{each}" for each in ("", "/torch/csrc/api/include", *old)]


def _torch_version(host: Host, folder: str) -> str:
    found = re.search(r"(?m)^__version__ = ['\"]([\w.+]+)", host.text(f"{folder}/version.py") or "")
    if not found:
        raise Unknown("this release does not state its version")
    return found[1]


def _installed_version(host: Host, folder: str) -> str:
    """A pre-release is left out, since a package may spell that otherwise than its distribution."""
    parent, _, name = folder.rpartition("/")
    pattern = rf"{name}(?:_[cg]pu)?-([\d.]+)\.dist-info"
    found = {each[1] for entry in host.entries_starting(parent, name) if (each := re.fullmatch(pattern, entry))}
    if len(found) != 1:
        raise Unknown(f"the installed release of {name} is not known")
    return found.pop()


OF_PACKAGES: dict[str, Callable[[Host, str], Any]] = {
    **{f"{name}.__version__": _installed_version for name in ("tensorflow", "numpy", "pybind11", "nanobind")},
    "tensorflow.version.VERSION": _installed_version,
    "tensorflow.sysconfig.get_compile_flags()": _tensorflow("compile_flags"),
    "tensorflow.sysconfig.get_link_flags()": _tensorflow("link_flags"),
    "tensorflow.sysconfig.get_include()": _tensorflow("include"),
    "tensorflow.sysconfig.get_lib()": _tensorflow("library_folder"),
    "tensorflow.sysconfig.CXX11_ABI_FLAG": _tensorflow("string_abi"),
    "tensorflow.__cxx11_abi_flag__": _tensorflow("string_abi"),
    "torch.utils.cmake_prefix_path": _existing("/share/cmake"),
    "torch.compiled_with_cxx11_abi()": lambda host, folder: bool(frameworks.torch_string_abi(host, folder)),
    "torch._C._GLIBCXX_USE_CXX11_ABI": lambda host, folder: bool(frameworks.torch_string_abi(host, folder)),
    "torch.utils.cpp_extension.TORCH_LIB_PATH": _existing("/lib"),
    "torch.utils.cpp_extension.library_paths()": lambda host, folder: [_existing("/lib")(host, folder)],
    "torch.utils.cpp_extension.include_paths()": _torch_includes,
    "torch.__version__": _torch_version,
    "jax.ffi.include_dir()": _existing("lib/include"),  # of jaxlib, which lies beside it
    "pybind11.get_cmake_dir()": _existing("/share/cmake/pybind11"),
    "pybind11.get_include()": _existing("/include"),
    "nanobind.cmake_dir()": _existing("/cmake"),
    "numpy.get_include()": _existing("/_core/include", "/core/include"),
}
