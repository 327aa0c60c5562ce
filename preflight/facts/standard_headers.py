"""Standard headers that do not compile: because of a flag, or because a file of the project hides one of them."""

from __future__ import annotations

import os
import re
from functools import cached_property

from preflight.facts.base import Value, fact
from preflight.facts.context import Context
from preflight.facts.dialect import Dialect
from preflight.facts.flags import Flag
from preflight.facts.includes import Include, budget_for
from preflight.facts.missing_headers import is_standard_header
from preflight.facts.refusals import OTHER_COMPILER
from preflight.facts.scan.outside import unshown_macros
from preflight.facts.scan.setup import Folder, search_folders
from preflight.facts.scan.spots import texts_of, walk_of
from preflight.facts.scan.survey import surveyed
from preflight.facts.scan.walk import Event
from preflight.model import Word
from preflight.patterns import lazy_pattern
from preflight.probes import allowlist, headers, witness

_TRIES = 2  # for the whole build
_NEVER_DEFINE = lazy_pattern(r"-D(?:_TIME_BITS|min|max|byte)(?:=.*)?|-ffreestanding")
_WARNED_OF = lazy_pattern(r"-D(?:_BSD_SOURCE|_SVID_SOURCE|_FORTIFY_SOURCE)(?:=.*)?")
_DEPRECATED = ("ciso646", "cstdbool", "cstdalign", "ccomplex", "ctgmath", "strstream")
_OF_THE_C_LIBRARY = (
    "features.h",
    "endian.h",
    "sched.h",
    "pthread.h",
    "unistd.h",
    "alloca.h",
    "strings.h",
    "sys",
    "bits",
)


class BrokenHeader(Include):
    """An `#include` of a standard header that may not compile. It prints as the header's name."""

    def __init__(self, dialect: Dialect, event: Event, flag: Flag | None, hider: tuple[Folder, str] | None) -> None:
        super().__init__(dialect, event)
        self._flag, self._hider = flag, hider

    @fact
    def cause(self) -> Value | None:
        """The flag that breaks it, or that puts `hidden_by` on the include path."""
        flag = self._hider[0].flag if self._hider else self._flag
        return flag.value if flag else None

    @fact
    def hidden_by(self) -> Value | None:
        """The file of the project that the library's headers take for one of their own."""
        return Value(Word(os.path.join(self._hider[0].path, self._hider[1]))) if self._hider else None

    @fact
    def failure(self) -> str | None:
        """What the compiler says of the standard headers up to here, if they pass without the cause."""
        if not self.certain or not self._can_be_shown():
            return None
        if self._hider:
            return self._failure_when_hidden(self._hider[1])
        outcome = self._try(self._flags)
        if outcome.passed or not re.search(r"(?m)^/\S+:\d+:\d+: error: ", outcome.log):
            return None
        cause = self._flag.text if self._flag else None
        is_the_cause = cause is None or self._try(tuple(flag for flag in self._flags if flag != cause)).passed
        return outcome.reason if is_the_cause else None

    @cached_property
    def _flags(self) -> tuple[str, ...]:
        return (*self.header_flags, *self.dialect.warning_flags)

    def _try(self, flags: tuple[str, ...], name: str = "", stand_in: tuple[str, ...] = ()) -> witness.Outcome:
        host, native = self.dialect.context.host, self.dialect.native
        lines = (*self.walk.prelude[: self.exact.prelude if self.exact else 0], f"#include <{self.name}>")
        return headers.parsed(host, native.command, native.language, flags, lines, name, stand_in)

    def _can_be_shown(self) -> bool:
        """Whether all that comes before it and could matter to the library is known, and can be passed on."""
        dialect, exact, host = self.dialect, self.exact, self.dialect.context.host
        dialect.require_known(("-I", "-i"), f"how {dialect} reads <{self}>")
        if exact is None or exact.blind or exact.lacking or self.setup.doubt or not self.setup.macros.flags_are_known:
            return False
        if any(flag.could_start((*OTHER_COMPILER, "-X")) for flag in dialect.native_flags):
            return False
        earlier = [each for each in self.walk.events[: self.walk.events.index(exact)] if each.kind == "include"]
        if not all(each.certain and (_is_standard(each) or host.in_project(each.path or "")) for each in earlier):
            return False
        if self._defined_outside(self.walk.header_assumptions, self.prelude):
            return False
        own = {name for _, name in _own_headers(dialect)} - {self._hider[1] if self._hider else ""}
        unshown = unshown_macros(self.walk) - {"__SSP__"}  # Bazel's -fstack-protector, which breaks no header
        reserved = (name for name in unshown if name.startswith("_") or name.islower())
        silenced = (re.search(r"diagnostic|system_header|push_macro", text) for text in texts_of(self.walk))
        return not (own or any(reserved) or any(silenced) or any(map(dialect.context.may_appear, self.walk.entered)))

    def _failure_when_hidden(self, name: str) -> str | None:
        """A stand-in has the file's outside includes and plain macros. What it lacks must be spelt nowhere."""
        context, path = self.dialect.context, str(self.hidden_by)
        # A folder that -idirafter names too is searched last.
        late = (each.path for each in self.setup.folders if each.option == "-idirafter")
        if context.may_appear(path) or os.path.dirname(path) in late or self.setup.find(name, None) != path:
            return None
        if re.match(r"\s*v?\d+\.\d", context.host.text(path) or ""):
            outcome = self._try(self._flags, name, (headers.NO_CODE,))
            return "it is no source code" if re.search(rf"(?m)^\./{name}:1:1: error", outcome.log) else None
        walk = walk_of(self.dialect, path)
        includes = [each for each in walk.events if each.kind == "include"]
        if walk.is_blind or not all(each.certain and each.path for each in includes):
            return None
        own = "\n".join((*texts_of(walk), *texts_of(self.walk), *self.dialect.certain_flags(("-D",))))
        if "##" in own or self._defined_outside(walk.header_assumptions, (*self.prelude, *walk.prelude)):
            return None
        log = self._try(self._flags, name, tuple(walk.prelude)).log
        lacked = re.findall(
            r"(?m)^/\S+: error: ((?=.*(?:declared|no member|unknown type|does not name))[^']*'(\w+)'.*)", log
        )
        said = next((line for line, word in lacked if not re.search(rf"\b{word}\b", own)), None)
        return said if said and self._try(self._flags).passed else None


def broken_headers(dialect: Dialect) -> list[BrokenHeader]:
    if dialect.language == "CUDA" or dialect.target.built is not True or not dialect.group.sources:
        return []
    return dialect.context.shared(_suspects, dialect)


def _suspects(context: Context, dialect: Dialect) -> list[BrokenHeader]:
    tries = context.shared(budget_for, "standard headers", _TRIES)
    if tries.steps <= 0:
        return []
    is_strict = any(flag in ("-Werror", "-Werror=cpp") for flag in dialect.certain_flags(("-Werror",)))
    flag = next((each for each in dialect.native_flags if _is_suspect(dialect, each, is_strict)), None)
    hider = next((each for each in _own_headers(dialect) if _may_hide(context, *each)), None)
    if not (flag or hider or is_strict):
        return []
    outside = (each for each in surveyed(dialect) if each.certain and not context.host.in_project(each.path or ""))
    includes = [each for each in outside if each.kind == "include" and each.path and _is_standard(each)]
    if flag or hider:  # the last of one source stands for those before it
        chosen = [each for each in includes if each.source == includes[0].source and not each.blind][-1:]
    else:
        chosen = [each for each in includes if each.text in _DEPRECATED][:1]
    tries.steps -= len(chosen)
    return [BrokenHeader(dialect, event, flag, hider) for event in chosen]


def _is_standard(event: Event) -> bool:
    return is_standard_header(event.text) or event.text in (*_DEPRECATED, *_OF_THE_C_LIBRARY)


def _is_suspect(dialect: Dialect, flag: Flag, is_strict: bool) -> bool:
    if not (_NEVER_DEFINE.fullmatch(flag.text) or (is_strict and _WARNED_OF.fullmatch(flag.text))):
        return False
    if "FORTIFY" in flag.text and dialect.certain_flags(("-O",))[-1:] not in ((), ("-O0",)):
        return False
    if "TIME_BITS" in flag.text and dialect.certain_flags(("-D_FILE_OFFSET_BITS",)):
        return False
    return flag.certain and allowlist.is_safe(dialect.context.host, flag.parts)


def _own_headers(dialect: Dialect) -> list[tuple[Folder, str]]:
    """The project's files on the include path that are named like the library's, each with its folder."""
    context = dialect.context
    searched = (each for each in search_folders(dialect) if each.option in ("-I", "-isystem"))
    own = (each for each in searched if context.host.in_project(each.path))
    return [(folder, name) for folder in own for name in context.shared(_named_like_the_library, folder.path)]


def _named_like_the_library(context: Context, folder: str) -> list[str]:
    names = (name for name in context.host.entries(folder) if is_standard_header(name) or name in _OF_THE_C_LIBRARY)
    return [name for name in names if name in ("sys", "bits") or context.host.is_file(f"{folder}/{name}")]


def _may_hide(context: Context, folder: Folder, name: str) -> bool:
    text = context.host.text(f"{folder.path}/{name}")
    return folder.flag.certain and text is not None and "include_next" not in text
