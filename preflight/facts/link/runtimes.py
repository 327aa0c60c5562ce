"""The C and C++ libraries that a link gets without naming them."""

from __future__ import annotations

import contextlib
import re
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.group import Group
from preflight.facts.link.code import Code
from preflight.probes import library

if TYPE_CHECKING:
    from preflight.facts.link.step import LinkFacts

_OF_CUDA = {f"-l{name}" for name in ("cudadevrt", "cudart_static", "rt", "pthread", "dl")}  # they hold no C++ library
_NEEDS_CXX_LIBRARY = r"\bstd::(?:(cout|cerr|clog)\s*<<|([io]?(f|string)stream|thread)\s+\w|to_string\()"


def has_cxx(link: LinkFacts) -> bool:
    is_cxx_driver = link.language != "C" or "++" in link.driver.name or link.line.has("--driver-mode")
    if is_cxx_driver or any("c++" in each.text for each in link.line.requests):
        return True
    unsure = (each for each in link.line.requests if not each.item.word.certain)
    is_plain = link.is_plain or (not link.line.open_ended and {each.text for each in unsure} == _OF_CUDA)
    if not is_plain or any(each.kind in ("shared", "module") for each in link.linked_targets):
        raise Unknown(f"{link} may get a C++ library through another")
    if any("c++" in name for each in link.libraries for name in each.linkage.needed):
        return True
    has_its_own = (
        library.defines(link.context.host, each.file, "_Znwm") for each in link.libraries if each.is_readable
    )
    return any(has_its_own) or any("c++" in each for each in link.added_by_a_wrapper)


def stream_or_thread(link: LinkFacts, group: Group) -> str | None:
    opens_std = link.source_matching(group, r"\busing (?:namespace std\b|std::c(?:out|err|log)\b)")
    is_bare = opens_std and not link.source_matching(group, r"[\w,][ *&]+(?:cout|cerr|clog)\s*[;=,)]")
    return link.code_matching(group, _NEEDS_CXX_LIBRARY + r"|(?<![\w:.>])(cout|cerr|clog)\s*<<" * bool(is_bare))


def shared_files(link: LinkFacts) -> list[str]:
    with contextlib.suppress(Unknown):
        if link.format == "elf" and not link.line.has("-(?:static(?:-pie)?|nostdlib|nodefaultlibs)$"):
            has_gnu = link.language != "C" and not link.line.has(r"-static-libstdc\+\+|-stdlib=libc\+\+")
            flags = ("-lc", "-lm", *(["-lstdc++"] if has_gnu else []))
            files = (each.path for flag in flags for each in link.files(flag))
            return [path for path in files if path and library.identity(link.context.host, path).kind == "shared"]
    return []


def lacks_libcxx(link: LinkFacts, symbol: str) -> bool:
    if link.line.has("--?stdlib=") or link.default_standard_library != "libstdc++" or link.added_by_a_wrapper:
        return False
    if link.shared_links or link.groups_with(["-stdlib=", "--stdlib=", "-nostdinc"]):
        raise Unknown(f"the code of {link} may bring parts of libc++")
    if any(
        re.search(r"namespace\s+(?:std|__1)\b|_LIBCPP_|3__1", link.context.shared(Code, each).own_text)
        for each in link.groups
    ):
        return False
    paths = (each.path for each in link.inputs.all if each.path)
    return not any(library.defines(link.context.host, path, symbol) for path in paths)
