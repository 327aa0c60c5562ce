"""Which release of LLVM a tool, a library or a folder of headers belongs to."""

from __future__ import annotations

import os
import re

from preflight.errors import Unknown
from preflight.host import Host, probe
from preflight.version import Version

TOOLS = (
    r"(?:[\w.]+-)*(clang\+\+|clang|opt|llc|lli|ld\.lld|llvm-(?:link|lto2?|as|dis|extract|split|nm|ar|ranlib))"
    r"(?:-?[\d.]+)?"
)


@probe("llvm.tool_release")
def tool_release(host: Host, program: str) -> Version:
    banner = host.run([program, "--version"], rf"{TOOLS}|cc|c\+\+|ld").stdout
    found = re.search(r"(?:LLVM version|clang version|LLD) (\d{1,3}(?:\.\d{1,3})*)", banner)
    # These vendors number their releases in their own way.
    if not found or re.search(r"Apple|Intel|IBM|Arm ", banner):
        raise Unknown(f"{program} does not say which release of LLVM it is")
    return Version(found[1])


@probe("llvm.header_release", runs=False)
def header_release(host: Host, include_folder: str) -> Version | None:
    configuration = host.text(f"{include_folder}/llvm/Config/llvm-config.h") or ""
    found = re.search(r"#define LLVM_VERSION_MAJOR (\d{1,3})", configuration)
    return Version(found[1]) if found else None


@probe("llvm.library_release", runs=False)
def library_release(host: Host, path: str) -> Version:
    real = host.real(path)
    if named := re.match(r"libLLVM(?:-|\.so\.)(\d{1,3})\b", os.path.basename(real)):
        return Version(named[1])
    if beside := header_release(host, os.path.normpath(f"{real}/../../include")):
        return beside
    raise Unknown(f"{path} does not say which release of LLVM it is")
