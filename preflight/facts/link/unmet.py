"""What a static library needs from other libraries. It does not record that, so the link line has to."""

from __future__ import annotations

import contextlib
import os
from collections.abc import Iterator
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.base import Facts, fact
from preflight.model import Origin
from preflight.probes import library as probes
from preflight.probes import objects
from preflight.probes.binary.mangling import scope_and_name

if TYPE_CHECKING:
    from preflight.facts.link.library import Library
    from preflight.facts.link.step import LinkFacts

_USUAL = (
    "m",
    "z",
    "pthread",
    "dl",
    "rt",
    "bz2",
    "lzma",
    "zstd",
    "crypto",
    "ssl",
    "gomp",
    "tinfo",
    "uuid",
    "jpeg",
    "png",
)
# A longer line was written by a tool that knows the dependencies, and would take too long.
_MOST_LIBRARIES = 12
_ADDS_LIBRARIES = (
    r"-f(?:openmp|sanitize|lto|profile)|--coverage|-[(Tu]|--(?:start-group|script|wrap|defsym|copy-dt)|-no"
)


class Unmet(Facts):
    """A symbol that an archive needs in vain, and a library of this machine that has it. It prints as the symbol."""

    def __init__(self, archive: Library, symbol: str, supplier: str, earlier: Library | None) -> None:
        self._archive = archive
        self._symbol = symbol
        self._supplier = supplier
        self._earlier = earlier

    @property
    def origin(self) -> Origin:
        return self._archive.origin

    def __str__(self) -> str:
        return self._symbol

    @fact
    def supplier(self) -> str:
        """The `-lname` or the file that defines it."""
        return self._supplier

    @fact
    def earlier(self) -> Library | None:
        """That library, if it is an archive that stands earlier on the line and that nothing before it uses."""
        return self._earlier


def _files_of(link: LinkFacts, flag: str) -> list[str]:
    return [each.path for each in link.files(flag) if each.path and not each.target]


def _passed_over(archive: Library) -> Library | None:
    """The first archive of the line, if it is there only once, and this one is the next that could want it."""
    link = archive.link
    first = link.libraries[0]
    repeated = sum(os.path.basename(each.text) in (first.name, first.text) for each in link.line.requests) > 1
    alone = link.libraries[1:2] == [archive] and not link.linked_targets and not repeated
    return first if alone and first.kind == "archive" and not first.whole else None


def _unmet_symbols(archive: Library) -> tuple[str, ...]:
    link, host = archive.link, archive.host
    if archive.kind != "archive" or not archive.is_readable or len(link.libraries) > _MOST_LIBRARIES:
        return ()
    # A shared library of the project may export whatever was linked into it.
    unseen = link.line.has(_ADDS_LIBRARIES) or any(each.kind == "shared" for each in link.linked_targets)
    if unseen or not link.is_plain or not all(each.is_readable for each in link.libraries):
        raise Unknown(f"not all the libraries of {link} are known")
    flags = [each.text for each in link.line.requests if each.text.startswith("-l")]
    flags += ["-lc", *(["-lm", "-lstdc++"] if link.language != "C" or "++" in link.driver.name else [])]
    flags += ["-lpthread"] if link.line.has("-pthread") else []
    earlier = _passed_over(archive)
    others = [each.file for each in link.libraries if each not in (archive, earlier)]
    system = [path for flag in flags for path in _files_of(link, flag)]
    providers = tuple(path for path in dict.fromkeys(system + others) if not earlier or path != earlier.file)
    providers = tuple(path for path in providers if probes.identity(host, path).format == "elf")
    if not objects.unmet(host, archive.file, providers):
        return ()
    return objects.unmet_pulled(host, archive.file, providers, tuple(sorted(archive.wanted_names)), link.usage.scopes)


def unmet_by_runtime(archive: Library) -> str | None:
    link, host = archive.link, archive.host
    for symbol in filter(objects.OF_A_RUNTIME.match, _unmet_symbols(archive)):
        is_cxx = symbol.startswith(("_Z", "__cxa"))
        # A static runtime has more symbols than the shared one, and one that was not found has none.
        usual = "__cxa_throw" if is_cxx else "printf"
        if link.line.has("-static") or not any(probes.defines(host, each, usual) for each in link.runtime_libraries):
            continue
        if not link.mentions(symbol) and not _passed_over(archive):
            return symbol
    return None


def unmet_of(archive: Library) -> Unmet | None:
    link, host = archive.link, archive.host
    for symbol in _unmet_symbols(archive):
        named = None if objects.OF_A_RUNTIME.match(symbol) else scope_and_name(symbol)
        if not named or link.mentions(named[1]):
            continue
        earlier = _passed_over(archive)
        if earlier and probes.defines(host, earlier.file, symbol):
            if earlier.certainly_unused:
                return Unmet(archive, symbol, earlier.text, earlier)
        elif supplier := next(_suppliers(archive, symbol), None):
            return Unmet(archive, symbol, supplier, None)
    return None


def _suppliers(archive: Library, symbol: str) -> Iterator[str]:
    link, folder = archive.link, os.path.dirname(archive.file)
    beside = [f"{folder}/{name}" for name in archive.host.entries(folder) if name.endswith((".a", ".so"))]
    for each in (*(f"-l{name}" for name in _USUAL), *(beside if len(beside) < 40 else ())):
        with contextlib.suppress(Unknown):
            if any(probes.defines(archive.host, path, symbol) for path in _files_of(link, each)):
                yield each
