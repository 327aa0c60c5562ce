"""What a gcc-like compiler says about itself."""

from __future__ import annotations

import os
import re
from typing import Literal, NamedTuple

from preflight.errors import Unknown
from preflight.host import Host, Output, files, probe
from preflight.probes.allowlist import vet
from preflight.probes.wrappers import wrapper_of
from preflight.version import Version

NAMES = r"(?:[\w.]+-)*(?:gcc|g\+\+|cc|c\+\+|clang|clang\+\+|icx|icpx)(?:-[\w.]+|\d+)*"
SOURCE_KINDS = {"C": "c", "CXX": "c++"}

# Compilers that define __GNUC__ or __clang__ without being gcc or clang.
_LOOKALIKES = ("__INTEL_COMPILER", "__INTEL_LLVM_COMPILER", "__NVCOMPILER", "__ibmxl__", "__ARMCC_VERSION", "__cray__")
_STANDARD_YEARS = {
    "C": ((201710, "23"), (201112, "17"), (199901, "11"), (199409, "99")),
    "CXX": ((202302, "26"), (202002, "23"), (201703, "20"), (201402, "17"), (201103, "14"), (199711, "11")),
}


Family = Literal["gcc", "clang", "apple-clang", "nvcc", "msvc", "clang-cl", "other"]


class Identity(NamedTuple):
    id: Family
    version: Version
    target: str = ""  # such as x86_64-linux-gnu
    pointer_size: int = 8
    standard: str = ""  # the level in effect, such as 17
    extensions: bool = True
    standard_library: str | None = None  # libstdc++ or libc++
    string_abi: int | None = None  # _GLIBCXX_USE_CXX11_ABI
    include_folders: tuple[str, ...] = ()  # built in, and from CPATH and its kin


def run_compiler(host: Host, compiler: str, flags: tuple[str, ...], own: list[str], **inputs: str) -> Output:
    """Runs the compiler with the project's vetted `flags` and then our `own` arguments."""
    arguments = [*vet(host, flags).allowed, *own]
    try:
        host.trust.runnable(compiler, NAMES)
    except Unknown:
        # A wrapper that may not run is no obstacle if all that it would do can be done without it.
        wrapper = wrapper_of(host, compiler)
        if wrapper is None or vet(host, wrapper.before).withheld or vet(host, wrapper.after).withheld:
            raise
        compiler, arguments = wrapper.program, [*wrapper.before, *arguments, *wrapper.after]
    return host.run([compiler, *arguments], NAMES, inputs=inputs)


@probe("compiler.preprocess")
def _preprocess(host: Host, compiler: str, language: str, flags: tuple[str, ...]) -> Output:
    source = "#ifdef __cplusplus\n#if __has_include(<cstddef>)\n#include <cstddef>\n#endif\n#endif\n"
    done = run_compiler(host, compiler, flags, ["-x", SOURCE_KINDS[language], "-dM", "-E", "-v", "main"], main=source)
    if done.status:
        raise Unknown(f"{compiler} failed on an empty file")
    return done


@probe("compiler.macros")
def macros(host: Host, compiler: str, language: str, flags: tuple[str, ...]) -> dict[str, str]:
    """The macros that are defined before a source's first line, and by the C++ library's configuration."""
    return dict(re.findall(r"(?m)^#define (\w+) ?(.*)$", _preprocess(host, compiler, language, flags).stdout))


@probe("compiler.identity")
def identity(host: Host, compiler: str, language: str, flags: tuple[str, ...]) -> Identity:
    defined = macros(host, compiler, language, flags)
    log = _preprocess(host, compiler, language, flags).stderr
    if "__GNUC__" not in defined and "__clang__" not in defined:
        raise Unknown(f"{compiler} is neither gcc nor clang")
    if "End of search list." not in log:  # a wrapper may set another language
        raise Unknown(f"{compiler} did not list its include folders in English")
    if "__clang__" in defined:
        family: Family = "apple-clang" if "__apple_build_version__" in defined else "clang"
        parts = ("__clang_major__", "__clang_minor__", "__clang_patchlevel__")
    else:
        family, parts = "gcc", ("__GNUC__", "__GNUC_MINOR__", "__GNUC_PATCHLEVEL__")
    year = _number(defined.get("__cplusplus" if language == "CXX" else "__STDC_VERSION__")) or 0
    oldest = "98" if language == "CXX" else "90"
    target = re.search(r"(?m)^Target: (\S+)", log)
    folders = log.partition("#include <...> search starts here:\n")[2].partition("End of search list.")[0]
    return Identity(
        id="other" if any(name in defined for name in _LOOKALIKES) else family,
        version=Version(".".join(str(_number(defined.get(part)) or 0) for part in parts)),
        target=target[1] if target else "",
        pointer_size=_number(defined.get("__SIZEOF_POINTER__")) or 8,
        standard=next((level for after, level in _STANDARD_YEARS[language] if year > after), oldest),
        extensions="__STRICT_ANSI__" not in defined,
        standard_library="libc++"
        if "_LIBCPP_VERSION" in defined
        else "libstdc++"
        if "__GLIBCXX__" in defined
        else None,
        string_abi=_number(defined.get("_GLIBCXX_USE_CXX11_ABI")) if "__GLIBCXX__" in defined else None,
        include_folders=tuple(_without_dots(line.strip()) for line in folders.splitlines()),
    )


def _without_dots(folder: str) -> str:
    """A `..` after a link leads out of the link's target, as in /bin/../lib/gcc/…/../include."""
    plain = os.path.normpath(folder)
    return plain if ".." not in folder or files.real(plain) == files.real(folder) else files.real(folder)


@probe("compiler.library_folders")
def library_folders(host: Host, compiler: str, flags: tuple[str, ...]) -> tuple[str, ...]:
    """The folders that the driver hands to the linker, in order, with those of LIBRARY_PATH."""
    done = run_compiler(host, compiler, flags, ["-###", "main"], main="")
    if done.status:
        raise Unknown(f"{compiler} did not show its link line")
    link_line = done.stderr.rpartition("\n ")[2].partition("\n")[0]
    found = re.findall(r'"-L([^"]+)"|(?<= )-L(\S+)', link_line)
    return tuple(dict.fromkeys(os.path.normpath(quoted or bare) for quoted, bare in found))


@probe("compiler.makes_commons")
def makes_commons(host: Host, compiler: str) -> bool:
    """Whether a C variable without an initialiser may be defined twice by default, as before gcc 10 and clang 11."""
    done = run_compiler(host, compiler, (), ["-x", "c", "-S", "-o", "-", "main"], main="int x;\n")
    if done.status:
        raise Unknown(f"{compiler} failed on one variable")
    return re.search(r"\.comm\b", done.stdout) is not None


@probe("compiler.installed", runs=False)
def installed(host: Host, language: str, folders: tuple[str, ...]) -> tuple[str, ...]:
    """The gccs and then the clangs in these folders, each with the highest number in its name first."""
    name = re.compile(r"(?:gcc|(clang))(?:-(\d+))?" if language == "C" else r"(?:g|(clang))\+\+(?:-(\d+))?")
    found = [
        (bool(match[1]), -int(match[2] or 0), index, os.path.join(folder, match[0]))
        for index, folder in enumerate(filter(os.path.isabs, folders))
        for match in filter(None, map(name.fullmatch, files.entries(folder)))
    ]
    distinct: dict[str, str] = {}
    for *_, path in sorted(found):
        distinct.setdefault(files.real(path), path)
    return tuple(path for path in distinct.values() if files.kind(path) == "program")


def _number(text: str | None) -> int | None:
    found = re.match(r"\d+", text or "")
    return int(found[0]) if found else None
