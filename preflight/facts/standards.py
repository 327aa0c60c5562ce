"""The language standard that was asked for, and the one that the code needs."""

from __future__ import annotations

import re
from contextlib import suppress
from functools import cached_property
from itertools import islice

from preflight.errors import Unknown
from preflight.facts.base import Value, fact
from preflight.facts.dialect import Dialect, year_of
from preflight.facts.includes import Line
from preflight.facts.package_lines import is_of_a_package, package_lines, sources_using_packages
from preflight.facts.scan.functions import bare_code, enclosing_calls, without_comments
from preflight.facts.scan.setup import setup_of
from preflight.facts.scan.survey import surveyed
from preflight.facts.scan.walk import Event
from preflight.model import Standard
from preflight.patterns import lazy_pattern
from preflight.probes import headers, spelling, witness
from preflight.probes.directives import ANNOUNCED_BY, ASSERTION, NEWER_NAMES

_PACKAGE_STEPS = 60_000  # in directives, for all the headers outside the project
ASKS_FOR_STANDARD = lazy_pattern(r"(?i)c\+\+ ?(14|17|20|23)\b")
_MAY_DROP_ITS_ARGUMENTS = lazy_pattern(r"assert|[A-Z][A-Z\d_]{2,}")  # as a macro of an outside header
_MOST_UNANNOUNCED = 7
_SPELLINGS = {"20": "2a", "23": "2b"}  # these work with old compilers too


class RequestedStandard(Value):
    """A standard that was asked of the build system. It prints as its level, such as 17."""

    def __init__(self, standard: Standard) -> None:
        super().__init__(standard.level)
        self._standard = standard

    @fact
    def required(self) -> bool:
        """Whether the build system may not fall back to an older one."""
        return self._standard.required and self.word.certain

    @fact
    def has_flag(self) -> bool:
        """Whether the build system knows a flag for it with this compiler."""
        if self._standard.spelt is None:
            raise Unknown(f"whether the build system has a flag for standard {self} is not known")
        return self._standard.spelt


class Demand(Line):
    """A line of the project that needs a newer standard, itself or by the header that it includes."""

    def __init__(self, dialect: Dialect, event: Event, cause: Event, level: str) -> None:
        super().__init__(dialect, event)
        self._cause, self._level = cause, level

    def __str__(self) -> str:
        return f"<{self.event.text}>" if self.event.kind == "include" else f"std::{self.event.text}"

    @fact
    def needed(self) -> str:
        """The standard that it needs, such as 17."""
        return self._level

    @fact
    def failure(self) -> str | None:
        """What the compiler says of that code alone, if it fails and the newer standard cures it."""
        failed = self._try(())
        if failed.passed or self._is_excused:
            return None
        lacked = re.search(r"'(\w+)'.* 'std'", failed.reason)
        if lacked and _level_of(lacked[1]) == self._level and self.event.kind == "include":
            return failed.reason  # plain enough to spare the seconds that the headers take to pass
        try:
            return failed.reason if self._try(_flags_for(self._level)).passed else None
        except Unknown:  # a large library's headers take longer to pass than to fail
            if re.search(r"std\b|[Cc]\+\+ ?\d\d", failed.reason):
                return failed.reason
            raise

    @fact
    def failure_as_it_is(self) -> str | None:
        """What the compiler says of that name of the standard library, if it does not have it."""
        outcome = self._try(())
        words = self.event.text.replace("::", "|")
        is_about_it = not outcome.passed and re.search(rf"'(?:std::)?(?:{words})'(?! file)", outcome.reason)
        return outcome.reason if is_about_it and self.setup.macros.flags_are_known and not self._is_excused else None

    @fact
    def may_be_worked_around(self) -> bool:
        """Whether a macro or a declaration that we could not see may make up for it."""
        if self.event.kind == "uses":
            return self.exact is None or self.exact.blind
        if self._cause.certain and not self._cause.assumed:
            return False
        unsure = (flag for flag in self.dialect.native_flags if not flag.certain and flag.opaque)
        named = (re.match(r"-D(\w+)=", flag.text) for flag in unsure if flag.could_start(("-D",)))
        names = tuple(each[1] if each else "" for each in named)
        unsure_macro = "" in names or (bool(names) and self._unspelt(names) != names)
        return (
            unsure_macro
            or self.exact is None
            or self.exact.blind
            or self.setup.may_hide(self.event.text, self.event.path or "")
        )

    def _unspelt(self, names: tuple[str, ...]) -> tuple[str, ...]:
        """The macros that neither the package's headers nor the project's files mention."""
        host = self.dialect.context.host
        own = [host.text(path) or "" for path in self.walk.entered if host.in_project(path)]
        tested = re.findall(r"(?m)^\s*#\s*(?:if|elif|define).*", "\n".join(own))
        headers = tuple(
            dict.fromkeys(each.path for each in self.walk.events if each.path and is_of_a_package(self.dialect, each))
        )
        outside = self.setup.outside_folders
        return tuple(each for each in spelling.unspelt(host, headers, outside, names) if each not in " ".join(tested))

    @cached_property
    def _is_excused(self) -> bool:
        """Whether a macro may drop the name, or the project or a library gives std a stand-in for it."""
        if self.event.kind != "uses":
            return False
        host, name, walk = self.dialect.context.host, self.event.text, self.walk
        code = bare_code(host.text(self.event.file) or "")
        line = sum(len(each) + 1 for each in code.split("\n")[: self.event.line - 1])
        calls = enclosing_calls(code, code.find(f"std::{name}", line))
        if any(map(walk.may_define, (*name.split("::"), "std", "_LIBCPP_ENABLE_EXPERIMENTAL", *calls))):
            return True
        forced = (flag.parts[-1] for flag in self.setup.forced)
        if any(map(_MAY_DROP_ITS_ARGUMENTS.fullmatch, calls)) or not all(map(host.in_project, forced)):
            return True
        name = "(?:ranges|views)" if "::" in name else name
        inside = rf"(?:\w+\(\w*\)\s*)?\{{.*?(?:(?<!\bstd::)\b{name}\b|using\s+namespace)"
        declares = (
            rf"(?s)namespace\s+(?:\w+::)*std\b\s*(?:=|::{name}\b|{inside})|define\s+\w+\s+std(?:::ranges)?[ \r]*\n"
        )
        texts = (without_comments(host.text(path) or "") for path in walk.entered if host.in_project(path))
        if any(re.search(declares, text) for text in texts):
            return True
        libraries = (each for each in walk.events if each.path and is_of_a_package(self.dialect, each))
        with suppress(Unknown):  # a large library takes too long
            return any(libraries) and self._try((), headers.safe_source(self.prelude)).passed
        return False

    def _try(self, more_flags: tuple[str, ...], prelude: str = "") -> witness.Outcome:
        host, command = self.dialect.context.host, self.dialect.native.command
        if self.event.kind == "include":
            lines = (*self.prelude, f"#include <{self.event.text}>")
            is_parsed = self._cause.kind == "uses" or self._cause.text.startswith(ASSERTION)
            return headers.accepted(host, command, "CXX", (*self.header_flags, *more_flags), lines, is_parsed)
        name = self.event.text
        is_namespace = name in ("filesystem", "ranges", "views", "numbers")
        use = f"namespace used = std::{name};" if is_namespace else f"using std::{name};"
        source = f"#include <cstddef>\n#include <{NEWER_NAMES[name][1]}>\n{use}\n"
        return witness.compiles(host, command, "CXX", (*self.header_flags, *more_flags), prelude + source)


def demands_of(dialect: Dialect) -> list[Demand]:
    if dialect.language == "C" or not dialect.group.sources:
        return []
    uses = [event for event in surveyed(dialect) if event.certain and event.kind == "uses"]
    sources = sources_using_packages(dialect)
    if not uses and not sources:
        return []
    own = [Demand(dialect, event, event, level) for event in uses if (level := _level_needed(dialect, event))]
    own.sort(key=lambda demand: (-int(demand.needed), len(demand.event.assumed)))
    # Few packages need more than C++17, and looking costs time on every healthy build.
    return own[:1] + (_demand_of_packages(dialect, sources) if dialect.standard_year < 2017 else [])


def unannounced_names(dialect: Dialect) -> list[Demand]:
    uses = (
        (event for event in surveyed(dialect) if event.kind == "uses" and event.certain)
        if dialect.language != "C"
        else ()
    )
    late = {event.text: event for event in uses if event.text in ANNOUNCED_BY}
    absent = (event for event in late.values() if not _is_announced(dialect, event))
    return [Demand(dialect, event, event, NEWER_NAMES[event.text][0]) for event in islice(absent, _MOST_UNANNOUNCED)]


def _is_announced(dialect: Dialect, use: Event) -> bool:
    """Under the standard that brought the name, if the one in effect is older."""
    level = _level_needed(dialect, use)
    flags = (*setup_of(dialect).macros.flags, *(_flags_for(level) if level else ()))
    macros = tuple(dict.fromkeys(ANNOUNCED_BY.values()))
    announced = headers.values(
        dialect.context.host, dialect.native.command, "CXX", flags, ("#include <version>",), macros
    )
    return ANNOUNCED_BY[use.text] in announced


def _flags_for(level: str) -> tuple[str, ...]:
    return (f"-std=gnu++{_SPELLINGS.get(level, level)}",)


def _demand_of_packages(dialect: Dialect, sources: list[str]) -> list[Demand]:
    found: dict[tuple[str, str], Demand] = {}
    for entry, event in package_lines(dialect, sources, "packages", _PACKAGE_STEPS):
        if (event.certain or event.kind == "error") and (level := _level_needed(dialect, event)):
            found.setdefault((event.kind, level), Demand(dialect, entry, event, level))
    return sorted(found.values(), key=lambda demand: -int(demand.needed))[:2]


def _level_needed(dialect: Dialect, event: Event) -> str | None:
    """The standard that the line asks for, if it is above the one in effect."""
    asked = ASKS_FOR_STANDARD.search(event.text) if event.kind == "error" else None
    level = NEWER_NAMES[event.text][0] if event.kind == "uses" else asked[1] if asked else None
    return level if level and year_of(level) > dialect.standard_year else None


def _level_of(name: str) -> str:
    """The standard that brought this name of std, as far as is known. The traits got their `_v` forms in C++17."""
    return "17" if re.fullmatch(r"is_\w+_v", name) else NEWER_NAMES.get(name, ("",))[0]
