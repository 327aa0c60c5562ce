"""Asks a toolkit's assembler about single pieces of inline PTX."""

from __future__ import annotations

import re

from preflight.errors import Unknown
from preflight.host import Host, probe
from preflight.probes import nvcc_trials

# Without quotes and slashes, so that it can name no file.
SAFE = r"(?a)[\w %{}\[\],+.:;@!|-]{1,2000}"
# By the letter of a constraint, what stands for such an operand.
OPERANDS = {"h": "half_", "r": "word_", "l": "long_", "f": "float_", "d": "double_", "n": "1"}
_KERNEL = """.version {version}
.target sm_{architecture}
.address_size 64
.visible .entry k() {{ .reg .b16 half_; .reg .b32 word_; .reg .b64 long_; .reg .f32 float_; .reg .f64 double_;
{{ {code} }}
ret; }}
"""
_LINE_OF_THE_CODE = 5


def _log(host: Host, nvcc: str, host_compiler: str, version: str, architecture: str, code: str) -> str:
    text = _KERNEL.format(version=version, architecture=architecture, code=code)
    flags = ("-allow-unsupported-compiler", f"-arch=sm_{architecture}")
    done = nvcc_trials.run(host, nvcc, host_compiler, flags, ["--cubin"], text, "witness.ptx")
    return done.stdout + done.stderr


@probe("nvcc.ptx_version", slow=True)
def _version(host: Host, nvcc: str, host_compiler: str, architecture: str) -> str:
    """The assembler names its own when it refuses a later one."""
    found = re.search(r"current version is '([\d.]+)'", _log(host, nvcc, host_compiler, "9.9", architecture, ""))
    if not found:
        raise Unknown(f"{nvcc} did not say which version of PTX it reads")
    return found[1]


@probe("nvcc.ptx_complaints", slow=True)
def complaints(host: Host, nvcc: str, host_compiler: str, architecture: str, code: str) -> tuple[str, ...]:
    if not re.fullmatch(SAFE, code):
        raise Unknown("this assembly is not tried")
    log = _log(host, nvcc, host_compiler, _version(host, nvcc, host_compiler, architecture), architecture, code)
    return tuple(re.findall(rf"line {_LINE_OF_THE_CODE}; (?:error|fatal) *: (.*)", log))
