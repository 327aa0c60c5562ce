"""The flags that TensorFlow and PyTorch would print, read from their files: importing either takes seconds."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.host import Host, files, probe

# One function's name in each std::string ABI. No text file of either package holds the ABI.
_TENSORFLOW_SYMBOLS = (
    b"_ZN10tensorflow14DataTypeStringENS_8DataTypeE",
    b"_ZN10tensorflow14DataTypeStringB5cxx11ENS_8DataTypeE",
)
_TORCH_SYMBOLS = (b"_ZN3c108demangleEPKc", b"_ZN3c108demangleB5cxx11EPKc")


class TensorFlow(NamedTuple):
    include: str
    library_folder: str
    compile_flags: tuple[str, ...]
    link_flags: tuple[str, ...]
    string_abi: int


def _string_abi(library: str, symbols: tuple[bytes, bytes]) -> int:
    with files.mapped(library) as content:
        found = re.search(b"(%s)\0|%s\0" % symbols, content)
        abi = None if not found else 0 if found[1] else 1
        del found  # a match keeps the mapping open
    if abi is None:
        raise Unknown(f"{library} does not show its std::string ABI")
    return abi


@probe("tensorflow.flags", runs=False)
def tensorflow(host: Host, package: str) -> TensorFlow:
    """What `tf.sysconfig` answers for the package in this folder."""
    libraries = [
        (folder, name)
        for folder in (package, f"{package}_core")  # 1.15 to 2.1 keep their files in tensorflow_core
        for name in host.entries(folder)
        if re.fullmatch(r"libtensorflow_framework\.so(\.\d)?", name)
    ]
    if not libraries:
        raise Unknown(f"{package} has no libtensorflow_framework")
    folder, name = libraries[-1]
    abi = _string_abi(os.path.join(folder, name), _TENSORFLOW_SYMBOLS)
    sources = (host.text(f"{folder}/python/platform/{each}.py") for each in ("sysconfig", "sysconfig_lib"))
    source = "".join(filter(None, sources))
    flags = [f"-I{folder}/include", f"-D_GLIBCXX_USE_CXX11_ABI={abi}"]
    flags += ["--std=c++17"] * ("--std=" in source) + ["-DEIGEN_MAX_ALIGN_BYTES=64"] * ("EIGEN_MAX_ALIGN" in source)
    library = "-ltensorflow_framework" if name.endswith(".so") else f"-l:{name}"
    return TensorFlow(f"{folder}/include", folder, tuple(flags), (f"-L{folder}", library), abi)


@probe("torch.string_abi", runs=False)
def torch_string_abi(host: Host, package: str) -> int:
    return _string_abi(f"{package}/lib/libc10.so", _TORCH_SYMBOLS)
