"""Reads the words of a link command as a gcc-like driver and its linker do."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import NamedTuple

from preflight.model import OPAQUE, Link, LinkItem, Word
from preflight.patterns import lazy_pattern

_TAKES_A_VALUE = lazy_pattern(
    r"-(?:[BFILTbeflouxz]|arch|target|isysroot|isystem|include|specs|i?framework|bundle_loader|force_load)"
    r"|-(?:weak|lazy|needed|reexport|upward|merge|sub|delay)_(?:framework|library)"
    r"|--?(?:sysroot|rpath(?:-link)?|soname|version-script|dynamic-list|script|retain-symbols-file|Map|plugin|install_name|R|h"
    r"|library(?:-path|-directory)?|auxiliary|dynamic-linker|exclude-libs|just-symbols|(?:un|re)?exported_symbols_list|out-implib|undefined|wrap|format)"
)
_LIBRARY_FILE = lazy_pattern(r"\.(?:a|o|lib|dylib|tbd|so(?:\.[\d.]+)?)$")
# The driver compiles these, or the linker takes them as something else than a library.
_OTHER_INPUT = lazy_pattern(r"(?i)\.(?:c|cc|cpp|cxx|h|hpp|s|f\d*|m|mm|def|res|rc|exp|manifest|x?c?framework|natvis)/?$")
_STATIC, _DYNAMIC = ("-Bstatic", "-dn", "-non_shared"), ("-Bdynamic", "--Bdynamic", "-dy", "--dy", "-call_shared")


class Request(NamedTuple):
    """A library that the line asks for: a path, `-lname`, or a target of the build."""

    item: LinkItem
    text: str
    static: bool = False
    whole: bool = False
    among_flags: bool = False


@dataclass
class LinkLine:
    requests: list[Request] = field(default_factory=list)
    folders: list[Word] = field(default_factory=list)  # of -L; an opaque one stands for whatever may hold a -L
    options: list[Word] = field(default_factory=list)  # for the driver and the linker alike, without -Wl

    def has(self, pattern: str) -> bool:
        return any(re.match(pattern, option.text) for option in self.options)

    @property
    def open_ended(self) -> bool:
        """Whether it may hold options or libraries that cannot be seen."""
        return any(folder.opaque for folder in self.folders)


def read(link: Link) -> LinkLine:
    line = LinkLine(options=list(map(Word, link.implied)))
    words = [(LinkItem(word), False) for word in link.flags] + [(item, True) for item in link.items]
    all_static = any(word.text in ("-static", "-static-pie") for word in link.flags)
    # The driver moves its own -static before all libraries.
    pairs = pairwise([Word(""), *(each.word for each in link.items)])
    all_static |= any(word.certain and word.text == "-static" and before.text != "-Xlinker" for before, word in pairs)
    static, whole, saved = all_static, False, []
    as_data = False
    tokens = ((item, listed, text) for item, listed in words for text in _arguments(item, link.through_shell))
    for item, listed, text in tokens:
        if _TAKES_A_VALUE.fullmatch(text) and not item.target:
            item, _, value = next(tokens, (item, listed, ""))
            text += value if len(text) == 2 else f"={value}"
        text = re.sub(r"^--library=", "-l", re.sub(r"^--library-(?:path|directory)=|^(?i:[-/]libpath:)", "-L", text))
        if item.target:
            line.requests.append(Request(item, text, static, whole))
        elif text.startswith("-L"):
            line.folders.append(item.word.derive(text[2:]))
        elif text.startswith((OPAQUE, "@")):
            line.folders.append(item.word.derive(OPAQUE))
        elif _is_library(text, listed) and not as_data:
            line.requests.append(Request(item, text, static, whole, not listed))
        else:
            line.options.append(item.word.derive(text))
            if text == "--push-state":
                saved.append((static, whole))
            elif text == "--pop-state" and saved:
                static, whole = saved.pop()
            elif text in (*_STATIC, *_DYNAMIC, "-static"):
                static = text not in _DYNAMIC
            elif text.endswith("-whole-archive"):
                whole = "no-" not in text
            elif chosen := re.fullmatch(r"(?:-b|--?format=)(binary|default|elf.*)", text):
                as_data = chosen[1] == "binary"
    return line


def _arguments(item: LinkItem, through_shell: bool) -> Iterator[str]:
    text = item.word.text
    if item.target or (not text.startswith("-") and text):
        yield text
        return
    # A flag reaches the shell as it was written, so one item may be several arguments.
    for word in text.split() if through_shell and re.search(r"\s-\S|^-\S+\s+/", text) else [text]:
        if word != "-Xlinker":
            yield from word.split(",")[1:] if word.startswith("-Wl,") else [word]


def _is_library(text: str, listed: bool) -> bool:
    if text.startswith("-l"):
        return not text.endswith("-NOTFOUND") and not re.match(r"-l(?:$|to_library|azy[-_]|d[-_](?:classic|new))", text)
    if _OTHER_INPUT.search(text) or text.endswith("-NOTFOUND"):
        return False
    if re.match(r"/(?:[A-Z]+$|[A-Za-z]+:)", text):  # an option of Microsoft's linker
        return False
    absolute = os.path.isabs(text) or re.match(r"[A-Za-z]:[/\\]", text)
    return bool(absolute and (listed or _LIBRARY_FILE.search(text)))
