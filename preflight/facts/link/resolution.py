"""From the words of a link line to the libraries and targets that they name."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from preflight.errors import Unknown
from preflight.facts.link.library import Library
from preflight.facts.link.search import Found, outputs
from preflight.model import Target
from preflight.probes import library

if TYPE_CHECKING:
    from preflight.facts.link.step import LinkFacts

# Parts of the C library, which fit whatever the compiler makes.
_ALWAYS_THERE = frozenset(f"-l{name}" for name in ("c", "m", "dl", "rt", "pthread", "util", "gcc", "gcc_s"))
_OF_THE_SYSTEM = r"(?:/usr)?/lib(?:64)?(?:/\w+-linux-gnu)?/(lib[\w+-]+)[\w.]*"
# CMake may add these to any link with CUDA code. They hold nothing that a rule about other libraries asks for.
_OF_STATIC_CUDA = ("-lcudadevrt", "-lcudart_static", "-lrt", "-lpthread", "-ldl")


class Resolved(NamedTuple):
    libraries: list[Library]
    targets: list[Target]
    doubt: str | None  # why there may be more
    # If those can only be these libraries of the system, their names up to the first dot.
    possible_names: set[str] | None


def resolve(link: LinkFacts) -> Resolved:
    libraries: dict[str, Library] = {}
    targets: dict[Target, None] = {}
    doubt = None
    possible: set[str] | None = set()
    for request in link.line.requests:
        if not request.item.word.certain and request.text in _OF_STATIC_CUDA:
            continue
        if not request.item.word.certain:
            doubt = f"some libraries of {link} are known only when configuring"
            named = re.fullmatch(_OF_THE_SYSTEM, request.text)
            possible = possible | {named[1]} if named and possible is not None else None
        elif request.item.target:
            targets[request.item.target] = None
        elif request.text not in _ALWAYS_THERE:
            try:
                for found in files(link, request.text, request.static):
                    if found.target:
                        targets[found.target] = None
                    elif (found.path or request.text) not in libraries:
                        libraries[found.path or request.text] = Library(link, request, found)
            except Unknown as unknown:
                doubt, possible = str(unknown), None
    return Resolved(list(libraries.values()), list(targets), doubt, possible)


def files(link: LinkFacts, text: str, static: bool, depth: int = 0) -> Iterator[Found]:
    host = link.context.host
    if text.startswith("-l"):
        found = link.search.find(text, static)
    else:
        found = Found(text, link.context.shared(outputs).get(text))
    inputs: tuple[str, ...] = ()
    if found.path and not found.target and depth < 3:
        with contextlib.suppress(Unknown):
            inputs = library.identity(host, found.path).inputs if host.is_file(found.path) else ()
    if not inputs and (not depth or (found.path and host.is_file(found.path))):
        yield found
    for name in inputs if not link.line.has("--sysroot") else ():
        beside = os.path.join(os.path.dirname(found.path or ""), name)
        named = beside if name.startswith("/") or host.is_file(beside) else name if name[0] == "-" else f"-l:{name}"
        yield from files(link, named, static, depth + 1)
