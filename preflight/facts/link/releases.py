"""Many C++ libraries put their release into every symbol, by an inline namespace such as fmt::v10."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

from preflight.facts.base import Facts, fact
from preflight.facts.link.code import Code
from preflight.facts.link.inputs import FLAGS
from preflight.facts.link.sketch import sketch_of
from preflight.host.files import is_within
from preflight.model import Origin
from preflight.probes import symbols

if TYPE_CHECKING:
    from preflight.facts.group import Group
    from preflight.facts.link.library import Library


class OtherRelease(Facts):
    """Headers whose inline namespace is not that of the library. It prints as the header that names it."""

    def __init__(self, origin: Origin, header: str, ours: str, theirs: str, call: str | None) -> None:
        self._origin, self._header, self._ours, self._theirs, self._call = origin, header, ours, theirs, call

    @property
    def origin(self) -> Origin:
        return self._origin

    def __str__(self) -> str:
        return self._header

    @fact
    def in_headers(self) -> str:
        """The namespace that the headers declare, such as fmt::v9."""
        return self._ours

    @fact
    def in_library(self) -> str:
        """The namespace of the library's symbols."""
        return self._theirs

    @fact
    def call(self) -> str | None:
        """A function of that namespace that the sources certainly call. None if an inline overload may be meant."""
        return self._call


def other_release(library: Library, group: Group) -> OtherRelease | None:
    """Only headers from outside the library's own prefix are suspected."""
    sketch = library.context.shared(sketch_of, group.target)
    prefix = re.sub(r"(?:/lib(?:64)?(?:/[\w-]+-gnu)?)?/[^/]+$", "", library.host.real(library.file))
    foreign = [path for path in (sketch.headers if sketch else ()) if not is_within(path, f"{prefix}/include")]
    for outer, inner in symbols.inline_namespaces(library.host, library.file).items() if foreign else ():
        if any(_belongs_to(outer, path) for path in foreign) and (found := _confirmed(library, group, outer, inner)):
            return found
    return None


def _belongs_to(namespace: str, header: str) -> bool:
    return namespace.lower() in os.path.splitext(header.lower())[0].split("/")[-4:]


def _may_compile_it(library: Library, code: Code, outer: str) -> bool:
    """Whether the headers' own release may be compiled into the link: by a target, or as headers alone."""
    link = library.link
    sources = (word.text for group in (*link.groups, *link.shared_groups) for word in group.group.sources)
    is_built = any(_belongs_to(outer, each) for each in (*sources, *(each.name for each in link.linked_targets)))
    return is_built or code.has_macro(f"{outer.upper()}_HEADER_ONLY")


def _confirmed(library: Library, group: Group, outer: str, theirs: str) -> OtherRelease | None:
    link, host, code = library.link, library.host, library.context.shared(Code, group)
    texts = {path: code.texts.text(path) or "" for path in code.header_paths if _belongs_to(outer, path)}
    steering = rf"HEADER_ONLY|NAMESPACE|\b{theirs}\b"
    if re.search(steering, " ".join(group.certain_flags(("-D",)))) or code.mentions(steering):
        return None
    if _may_compile_it(library, code, outer):
        return None
    alike = re.sub(r"\d+", r"\\d+", theirs)
    opening = rf"\b(?:inline namespace|define \w*NAMESPACE\w*) +({alike})\b"
    named = {name: path for path, text in texts.items() for name in re.findall(opening, text)}
    calls = link.usage.calls.get(code)
    if len(named) != 1 or calls is None or theirs in named:
        return None
    [(ours, header)] = named.items()
    if any(symbols.has_namespace(host, path, outer, ours) for path in link.inputs.after(FLAGS)):
        return None
    outlines = dict(zip(code.header_paths, code.headers, strict=True))
    declared = {name for path in texts for name in outlines[path].declared}
    declared -= {name for path, each in outlines.items() if path not in texts for name in each.heads}
    reached = tuple(sorted(declared & link.possible_usage.names))
    used = symbols.directly_in(host, library.file, reached, outer, theirs)
    if not used or any(map(link.compiles, used)):
        return None
    certain = (name for name in used if name in calls.names & link.usage.names and not link.inputs.compiled_by(name))
    call = next((name for name in certain if not (calls.is_inline(name) or calls.may_be_indirect(name))), None)
    return OtherRelease(library.origin, header, f"{outer}::{ours}", f"{outer}::{theirs}", call)
