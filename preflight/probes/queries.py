"""Tools that only print facts: pkg-config and its kin, uname and a compiler's --version."""

from __future__ import annotations

import os
import re

from preflight.errors import Unknown
from preflight.host import Host, Output, files, probe
from preflight.probes import compiler, nvcc

_OF_A_LIBRARY = r"[\w.+-]+[-_]config"
# For each tool's name, the arguments with which it reads and prints, and does nothing else.
_HARMLESS = {
    r"llvm-config(?:-[\w.-]+|\d+)?": r"(?:--)?\w[\w-]*",
    r"(?:[\w.]+-)*pkg-?config|pkgconf": (
        r"--(?:exists|modversion|version|static|(?:short|print|silence)-errors|(?:cflags|libs)(?:-only-\w+)?"
        r"|(?:variable|(?:atleast|exact|max)-version)=[\w.]+)|[\w<>=][\w.+<>= -]*"
    ),
    compiler.NAMES: (
        r"--version|-v|-dump(?:full)?version|-dumpmachine|-Wl,--version|-fuse-ld=(?:bfd|gold|lld|mold)"
        r"|--?print-(?:(?:file|prog)-name=[\w.+-]+|multiarch|libgcc-file-name|resource-dir|sysroot)"
    ),
    nvcc.NAMES: r"--version|-V|--list-gpu-(?:arch|code)",
    r"uname": r"-[mprs]",
    r"protoc(?:-[\d.]+)?|flatc|bison|flex|swig|git|ccache|ninja|g?make|nasm": r"--version",
    r"ninja-build|yasm|m4|perl|gperf|re2c|ragel|doxygen|patchelf|cython3?|ispc|glslc|hipcc|as|ld(?:\.\w+)?|mold"
    r"|(?:gfortran|lld|llvm-(?:link|as|ar))(?:-\d+)?|auto(?:conf|make)|meson|sccache": r"--version",
    _OF_A_LIBRARY: (
        r"--(?:(?:c|cxx|cpp|ld)flags|(?:static-|g)?libs|includes?|(?:inc|include|lib|bin)dir|prefix|version|embed"
        r"|extension-suffix)"
    ),
}


def is_query(program: str, arguments: tuple[str, ...]) -> bool:
    return _names_of(program, arguments) is not None


def is_of_a_library(program: str, arguments: tuple[str, ...]) -> bool:
    """Whether it is some library's script, of which only the options are known."""
    return _names_of(program, arguments) == _OF_A_LIBRARY


def runs_a_linker(arguments: tuple[str, ...]) -> bool:
    """The answer then depends on the PATH in which the compiler finds it."""
    return any(each.startswith(("-Wl,", "-fuse-ld=")) for each in arguments)


def _names_of(program: str, arguments: tuple[str, ...]) -> str | None:
    for names, harmless in _HARMLESS.items():
        if re.fullmatch(names, os.path.basename(program)) and all(re.fullmatch(harmless, each) for each in arguments):
            return names if arguments or names == "uname" else None  # with no argument, make and its kin set to work
    return None


@probe("tool.query")
def query(host: Host, program: str, arguments: tuple[str, ...]) -> Output:
    names = _names_of(program, arguments)
    if names is None:
        raise Unknown(f"{program} is not known to be harmless with these arguments")
    if names == _OF_A_LIBRARY and not _tells_libraries(host, program):
        raise Unknown(f"{program} is not an installed library's script")
    return host.run([program, *arguments], names, environment=nvcc.WITHOUT_OWN_FLAGS)


def _tells_libraries(host: Host, program: str) -> bool:
    """A name that ends in -config says little, so the file must know the option that all such scripts have."""
    real = files.real(program)
    if host.trust.in_project(program) or host.trust.in_project(real) or files.kind(real) != "program":
        return False
    with files.mapped(real) as content:
        return content.find(b"--libs") >= 0
