"""What an nvcc says about itself and its toolkit."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.host import Host, files, probe
from preflight.version import Version

NAMES = r"nvcc(?:-[\d.]+)?"
# They can name a program for nvcc to run. The readers put what they hold into the build model instead.
WITHOUT_OWN_FLAGS = dict.fromkeys(("NVCC_PREPEND_FLAGS", "NVCC_APPEND_FLAGS", "NVCC_CCBIN"))


class Toolkit(NamedTuple):
    version: Version
    root: str = ""  # the folder above the real nvcc
    include_folders: tuple[str, ...] = ()
    library_folders: tuple[str, ...] = ()
    lacks: tuple[str, ...] = ()  # the programs of its own that it would start, and not find
    top: str = ""  # what it calls its toolkit's folder, which conda's has below the root


@probe("nvcc.identity")
def identity(host: Host, nvcc: str) -> Toolkit:
    found = re.search(
        r"release [\d.]+, V([\d.]+)", host.run([nvcc, "--version"], NAMES, environment=WITHOUT_OWN_FLAGS).stdout
    )
    if not found:
        raise Unknown(f"{nvcc} did not print the version of an nvcc")
    # A dry run prints its folders, but only once it has asked a host compiler for its version.
    log = host.run([nvcc, "--dryrun", "-c", "x.cu"], NAMES, environment=WITHOUT_OWN_FLAGS).stderr
    settings = dict(re.findall(r"(?m)^#\$ (\w+)=(.*)$", log))
    root = os.path.dirname(settings.get("_HERE_") or os.path.dirname(host.real(nvcc)))

    def folders(text: str, flags: str) -> tuple[str, ...]:
        return tuple(map(os.path.normpath, re.findall(rf'(?:"(?:{flags})" "|"(?:{flags}))([^" ][^"]*)"', text)))

    includes = folders(settings.get("INCLUDES", "") + settings.get("SYSTEM_INCLUDES", ""), "-I|-isystem")
    libraries = tuple(each for each in folders(settings.get("LIBRARIES", ""), "-L") if not each.endswith("/stubs"))
    top = os.path.normpath(settings["TOP"]) if "TOP" in settings else ""
    return Toolkit(Version(found[1]), root, includes or (f"{root}/include",), libraries, _lacking(log, settings), top)


def _lacking(log: str, settings: dict[str, str]) -> tuple[str, ...]:
    started = re.findall(r'(?m)^#\$ "?(?:\$(\w+)/)?(cicc|cudafe\+\+|ptxas|fatbinary)"? ', log)
    return tuple(
        name
        for variable, name in started
        if not any(files.kind(f"{each}/{name}") for each in settings.get(variable or "PATH", "").split(":"))
    )


@probe("nvcc.runtime_version", runs=False)
def runtime_version(host: Host, folder: str) -> int | None:
    """CUDART_VERSION, such as 12040, if the include folder is a toolkit's."""
    found = re.search(r"#define CUDART_VERSION\s+(\d{4,5})\b", files.text(f"{folder}/cuda_runtime_api.h") or "")
    return int(found[1]) if found else None


@probe("nvcc.gpu_capabilities")
def gpu_capabilities(host: Host, nvcc: str) -> tuple[int, ...]:
    """Those of the GPUs that it sees, such as 90."""
    query = os.path.join(identity(host, nvcc).root, "bin/__nvcc_device_query")
    done = host.run([query], "__nvcc_device_query")
    return () if done.status else tuple(map(int, re.findall(r"\d+", done.stdout)))


def gpu_visible(host: Host, nvcc: str) -> bool:
    return bool(gpu_capabilities(host, nvcc))
