"""Tools that only print facts: pkg-config and its kin, uname and a compiler's --version."""

from __future__ import annotations

import os
import re

from preflight.errors import Unknown
from preflight.host import Host, Output, probe
from preflight.probes import compiler, nvcc

# For each tool's name, the arguments with which it reads and prints, and does nothing else.
_HARMLESS = {
    r"llvm-config(?:-[\w.-]+|\d+)?": r"(?:--)?\w[\w-]*",
    r"(?:[\w.]+-)*pkg-?config|pkgconf": (
        r"--(?:exists|modversion|version|static|(?:short|print|silence)-errors|(?:cflags|libs)(?:-only-\w+)?"
        r"|(?:variable|(?:atleast|exact|max)-version)=[\w.]+)|[\w<>=][\w.+<>= -]*"
    ),
    r"(?:curl|fltk|freetype|gdal|geant4|geos|gsl|icu|krb5|libpng\d*|n[cf]|ncursesw?\d?|pcre2?|python[\d.]*|root|sdl2?|wx"
    r"|xml2|xslt)-config|(?:pg|mysql|mariadb)_config": (
        r"--(?:(?:c|cxx|cpp|ld)flags|(?:static-|g)?libs|includes?|(?:inc|include|lib|bin)dir|prefix|version|embed"
        r"|extension-suffix)"
    ),
    compiler.NAMES: (
        r"--version|-v|-dump(?:full)?version|-dumpmachine"
        r"|--?print-(?:(?:file|prog)-name=[\w.+-]+|multiarch|libgcc-file-name|resource-dir|sysroot)"
    ),
    nvcc.NAMES: r"--version|-V|--list-gpu-(?:arch|code)",
    r"uname": r"-[mprs]",
    r"protoc(?:-[\d.]+)?|flatc|bison|flex|swig|git|ccache|ninja|g?make|nasm": r"--version",
    r"ninja-build|yasm|m4|perl|gperf|re2c|ragel|doxygen|patchelf|cython3?|ispc|glslc|hipcc|as|ld(?:\.\w+)?|mold"
    r"|(?:gfortran|lld|llvm-(?:link|as|ar))(?:-\d+)?|auto(?:conf|make)|meson|sccache": r"--version",
}


def is_query(program: str, arguments: tuple[str, ...]) -> bool:
    return _names_of(program, arguments) is not None


def _names_of(program: str, arguments: tuple[str, ...]) -> str | None:
    for names, harmless in _HARMLESS.items():
        if re.fullmatch(names, os.path.basename(program)) and all(re.fullmatch(harmless, each) for each in arguments):
            return names
    return None


@probe("tool.query")
def query(host: Host, program: str, arguments: tuple[str, ...]) -> Output:
    names = _names_of(program, arguments)
    if names is None:
        raise Unknown(f"{program} is not known to be harmless with these arguments")
    return host.run([program, *arguments], names, environment=nvcc.WITHOUT_OWN_FLAGS)
