"""What a copy of Abseil's headers says about itself."""

from __future__ import annotations

import re
from typing import NamedTuple

from preflight.host import Host, files, probe
from preflight.version import Version


class Headers(NamedTuple):
    release: Version | None  # a snapshot of the main branch has none
    uses_builtin_bit_cast: bool


def read_headers(folder: str) -> Headers:
    """`folder` holds absl/."""
    config, casts = (files.text(f"{folder}/absl/base/{name}") or "" for name in ("config.h", "casts.h"))
    release = re.search(r"(?m)^#define ABSL_LTS_RELEASE_VERSION (\d+)", config)
    code = re.sub(r"//.*", "", casts)
    guards_against_nvcc = re.search(r"__NVCC__|__CUDACC", code)
    return Headers(Version(release[1]) if release else None, "__builtin_bit_cast" in code and not guards_against_nvcc)


@probe("abseil.headers", runs=False)
def installed_headers(host: Host, folder: str) -> Headers:
    return read_headers(folder)
