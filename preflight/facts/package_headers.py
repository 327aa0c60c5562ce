"""Headers of an installed package that cannot be preprocessed here: they reach an `#error`, or lack a header."""

from __future__ import annotations

import re
from contextlib import suppress
from typing import Literal

from preflight.errors import Unknown
from preflight.facts.base import Value, fact
from preflight.facts.bazel_headers import is_of_a_repository
from preflight.facts.context import Context
from preflight.facts.dialect import Dialect
from preflight.facts.includes import Line, budget_for
from preflight.facts.package_lines import package_lines, sources_using_packages
from preflight.facts.package_trial import PackageTrial, is_among_first
from preflight.facts.scan.outside import preprocessed_by_nvcc
from preflight.facts.scan.setup import search_folders, setup_of
from preflight.facts.scan.survey import surveyed
from preflight.facts.scan.walk import Event
from preflight.facts.standards import ASKS_FOR_STANDARD
from preflight.host.files import is_within
from preflight.probes import headers

# In directives, for all of C and C++, and again for CUDA. Healthy builds pay for it, and a package checks its
# needs in its first headers.
_STEPS = 4_000
_STOP = (
    r"(?m)^(?P<file>/[^:\n]+):(?P<line>\d+):\d+: (?:fatal )?error: "
    r"(?:(?P<gcc>\S+): No such file|'(?P<clang>\S+)' file not found)?"
)


class PackageStop(Line):
    """An `#include` of the project that seems to lead a package's headers to a stop. It prints as the header's name."""

    def __init__(self, dialect: Dialect, event: Event, cause: Event) -> None:
        super().__init__(dialect, event)
        self._cause = cause

    @fact
    def stops_in(self) -> str:
        """The package's header that holds the line at which the compile stops."""
        return self._cause.file

    @fact
    def absent_header(self) -> str | None:
        """The header that this line includes in vain; None if it is an `#error`."""
        return self._cause.text if self._cause.kind == "include" else None

    @fact
    def failure(self) -> str | None:
        """What the preprocessor says of the package's headers alone, if it stops at that very line."""
        dialect, lines = self.dialect, (*self.prelude, f"#include <{self.event.text}>")
        if dialect.host:
            outcome = preprocessed_by_nvcc(dialect, headers.safe_source(lines))
        else:
            host, command = dialect.context.host, dialect.native.command
            outcome = headers.accepted(host, command, dialect.language, self.header_flags, lines, False)
        is_there = f"/{self._cause.file.rpartition('/')[2]}:{self._cause.line}:" in outcome.log
        return outcome.reason if not outcome.passed and is_there else None


def package_stops(dialect: Dialect) -> list[PackageStop]:
    if (dialect.language == "CUDA" and not dialect.host) or not dialect.group.sources:
        return []
    sources = sources_using_packages(dialect)
    if not sources or setup_of(dialect).doubt:
        return []
    found, end = dialect.context.shared(_walked, dialect)
    if found or end == "read":
        return found
    with suppress(Unknown):
        trial = PackageTrial(dialect, sources[0])
        is_suspect = trial.includes and (end == "cut short" or trial.is_steered)
        if is_suspect and is_among_first(dialect.context, 1, "large packages", dialect.group):
            return _stop_further_on(dialect, trial)
    return []


def _walked(context: Context, dialect: Dialect) -> tuple[list[PackageStop], Literal["read", "blind", "cut short"]]:
    """The stop that a walk meets, and how far it has seen. The toolkit's own headers use up the steps under nvcc."""
    purpose = "package stops under nvcc" if dialect.host else "package stops"
    is_blind = False
    for entry, event in package_lines(dialect, sources_using_packages(dialect), purpose, _STEPS):
        is_blind |= event.blind
        if event.certain and not event.blind and _is_a_stop(dialect, event):
            return [PackageStop(dialect, entry, event)], "read"
    is_spent = context.shared(budget_for, purpose, _STEPS).steps <= 0
    if is_spent and not dialect.host:
        return [], "cut short"
    return [], "blind" if is_blind or is_spent else "read"


def _stop_further_on(dialect: Dialect, trial: PackageTrial) -> list[PackageStop]:
    """The compiler gets through a large package much faster than a walk, and past an `#include MACRO`."""
    outcome = trial.outcome(parse=False)
    stop = re.search(_STOP, outcome.log)
    if not stop or not (entry := trial.culprit(outcome)):
        return []
    # The host compiler was asked, which lacks the macros of nvcc's flags. The toolkit's headers need none of them.
    if dialect.host and not any(is_within(stop["file"], each) for each in trial.walk.setup.toolkit_folders):
        return []
    absent = stop["gcc"] or stop["clang"]
    kind, text = ("include", absent) if absent else ("error", outcome.reason)
    cause = entry._replace(kind=kind, text=text, file=stop["file"], line=int(stop["line"]), path=None, quoted=True)
    return [PackageStop(dialect, entry, cause)] if _is_a_stop(dialect, cause) else []


def _is_a_stop(dialect: Dialect, event: Event) -> bool:
    if event.lacking or dialect.context.may_appear(event.file):
        return False
    if event.kind == "include":
        return event.path is None and not setup_of(dialect).may_be_supplied(event.text, event.beside)
    return event.kind == "error" and not ASKS_FOR_STANDARD.search(event.text)


def reordered_system_folder(dialect: Dialect) -> Value | None:
    named = [each for each in search_folders(dialect) if each.option == "-isystem" and each.flag.certain]
    if dialect.language == "C" or not any(each.path.endswith("/usr/include") for each in named):
        return None
    folder = next((each for each in named if each.path == dialect.identity.include_folders[-1]), None)
    if folder is None or setup_of(dialect).doubt:
        return None
    if dialect.context.build.system == "bazel" and is_of_a_repository(folder.flag.word):
        return None
    # nvcc includes <cmath> in every source.
    includes = [e for e in surveyed(dialect) if e.kind == "include" and e.certain and not e.assumed and e.path]
    names = ["cmath"] if dialect.host else [event.text for event in includes if "/c++/" in (event.path or "")]
    lines = tuple(f"#include <{name}>" for name in dict.fromkeys(names))
    flags = (*setup_of(dialect).macros.flags, *dialect.certain_flags(("-I", "-isystem", "-idirafter")))
    outcome = headers.accepted(dialect.context.host, dialect.native.command, "CXX", flags, lines, False)
    return folder.flag.value if "#include_next" in outcome.log and not outcome.passed else None
