"""Which of a project's flags may reach a gcc-like compiler. Many flags run other code or write files."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import NamedTuple

from preflight.host import Host

_JOINED = ("-D", "-U", "-I", "-isystem", "-iquote", "-idirafter", "-L", "-l")
_WITH_VALUE = frozenset((*_JOINED, "-target", "-arch", "--param", "-isysroot", "--sysroot"))
_HIDES_VALUE = frozenset(
    ("-B", "-T", "-Xassembler", "-Xclang", "-Xlinker", "-Xpreprocessor", "-MF", "-MT", "-imacros", "-include",
     "-mllvm", "-o", "-specs", "-u", "-wrapper", "-x", "-z", "--config", "-framework")
)  # fmt: skip
_PLAIN = r"[\w+,.:= -]*"
_ALLOWED = re.compile(
    rf"""-(?:D|U|I|isystem|iquote|idirafter|L|l).+
    |--?std={_PLAIN}|-(?:stdlib|rtlib)={_PLAIN}|--(?:target|param)={_PLAIN}
    |-O{_PLAIN}|-g(?!cc|en){_PLAIN}|-W(?![alp],){_PLAIN}|-m(?!llvm|odule){_PLAIN}
    |-f(?!plugin|pass-plugin|module|dump|crash|profile|opt-info|compare|offload|openmp-targets|sycl){_PLAIN}
    |-(?:w|ansi|pedantic(?:-errors)?|pipe|pthread|pie|no-pie|rdynamic|shared|static(?:-[\w+]+)?|s)
    |-no(?:stdinc(?:\+\+)?|stdlib(?:\+\+)?|defaultlibs|startfiles)|-Qunused-arguments|--coverage
    """,
    re.VERBOSE,
)


class Vetted(NamedTuple):
    allowed: tuple[str, ...]
    withheld: tuple[str, ...]


def vet(host: Host, flags: Iterable[str]) -> Vetted:
    """Splits flags, in order, into those that a probe may pass on and the rest."""
    allowed: list[str] = []
    withheld: list[str] = []
    words = iter(flags)
    for flag in words:
        unit = [flag, next(words, "")] if flag in _WITH_VALUE or flag in _HIDES_VALUE else [flag]
        (allowed if _is_safe(host, unit) else withheld).extend(unit)
    return Vetted(tuple(allowed), tuple(withheld))


def _is_safe(host: Host, unit: list[str]) -> bool:
    flag, value = unit[0], unit[-1]
    if flag.startswith(("--sysroot", "-isysroot")):
        folder = value if len(unit) == 2 else flag.partition("=")[2]
        return folder.startswith("/") and not host.in_project(folder) and not host.in_project(host.real(folder))
    if len(unit) == 2:
        return flag in _WITH_VALUE and value != "" and not value.startswith(("@", "-"))
    return _ALLOWED.fullmatch(flag) is not None
