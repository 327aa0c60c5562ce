"""Tries a set of flags on a tiny source, and finds the flags at fault."""

from __future__ import annotations

import re
from collections.abc import Callable
from dataclasses import dataclass

from preflight.errors import Unknown
from preflight.facts.base import Partial, Value, fact
from preflight.facts.compiler import Compiler, first_that, installed_compilers, same_kind_first
from preflight.facts.dialect import TOOLCHAIN, UNSEEN_TOOLCHAIN
from preflight.facts.flags import Flag
from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern
from preflight.probes import allowlist
from preflight.probes.witness import Outcome

_MOST_REFUSALS = 6
# Every gcc and clang takes these, so they alone are not worth a process.
UNIVERSAL = lazy_pattern(
    r"-O[0-3s]?|-g[0-3]?|-w|-pipe|-pthread|-fPI[CE]|-rdynamic|-shared|-pedantic|-std=(?:c|gnu)\+\+1[147]"
    r"|-W(?:no-)?(?:all|extra|error|pedantic|shadow|conversion|unused(?:-parameter|-function|-variable)?|sign-compare)"
    r"|-fvisibility=(?:hidden|default)|-f(?:no-)?(?:strict-aliasing|omit-frame-pointer|exceptions)"
)
_NEVER_AT_FAULT = lazy_pattern(r"-fPI[CE]|-fvisibility=(?:hidden|default)|-pthread|-pipe|-L.*")
PATHS_AND_MACROS = ("-D", "-U", "-I", "-isystem", "-iquote", "-idirafter", "-include", "-imacros")
# No other flag makes up for these, short of one that changes the compiler itself.
_OUTRIGHT = lazy_pattern(
    r"unrecognized command.line option|unknown argument|no option .?-W|linker input file not found"
    r"|no such file or directory|Unsupported gpu architecture|is not defined for option|expected a number"
    r"|macro names? must be|single input file is required"
)
OTHER_COMPILER = (
    "-B",
    "-specs",
    "--specs",
    "--config",
    "-wrapper",
    "-fplugin",
    "-fpass-plugin",
    "--driver-mode",
    "-x",
)
_OTHER_TOOLS = (*TOOLCHAIN, *UNSEEN_TOOLCHAIN, "-fuse-ld", "--ld-path", "-forward-unknown", "--forward-unknown")
_ABOUT_WARNINGS = ("-Wno-", "-w", "-Q", "--start-no-unused")

Attempt = Callable[[Compiler, tuple[str, ...]], Outcome]


@dataclass
class Trial:
    """A command line, and the way to try part of it."""

    compiler: Compiler
    flags: list[Flag]
    attempt: Attempt
    is_safe: Callable[[Flag], bool]
    control: tuple[str, ...] = ()  # the beginnings of the flags that the control keeps
    cures: tuple[str, ...] = ()  # and of further flags that may cure a failure
    takes_usual_flags: bool = True  # nvcc does only if it forwards those that it does not know

    def run(self, flags: list[Flag], compiler: Compiler | None = None) -> Outcome:
        return self.attempt(compiler or self.compiler, tuple(part for flag in flags for part in flag.parts))

    @property
    def usable(self) -> list[Flag]:
        return [flag for flag in self.flags if flag.certain and self.is_safe(flag)]

    def refusals(self) -> list[Refusal]:
        tried = self.usable
        # Without these, many targets have the same flags and share one process.
        telling = [flag for flag in tried if not (self.takes_usual_flags and _NEVER_AT_FAULT.fullmatch(flag.text))]
        if self.run(telling).passed:
            return []
        found: list[Refusal] = []
        while len(found) < _MOST_REFUSALS and not (outcome := self.run(tried)).passed:
            control = [flag for flag in tried if flag.text.startswith(self.control)]
            try:
                if re.search(rf"witness\.c\w*:\d+:\d+: .*{re.escape(outcome.reason)}", outcome.log):
                    raise Unknown(f"the flags object to our own test source: {outcome.reason}")
                if not self.run(control).passed:
                    raise Unknown(f"{self.compiler} fails on a tiny source whatever the flags: {outcome.reason}")
                culprit = self._culprit(tried, control, outcome.reason)
                self._rule_out_cures(tried, culprit, outcome.reason)
            except Unknown:
                if found:
                    break
                raise
            found.append(Refusal(self, culprit, outcome.reason))
            tried = [flag for flag in tried if flag.parts != culprit.parts]
        return found

    def _culprit(self, tried: list[Flag], control: list[Flag], reason: str) -> Flag:
        """A flag that the complaint quotes, or else the one with which the complaint first appears."""
        for flag in reversed(tried):
            quoted = flag not in control and re.search(rf"(?<![\w-]){re.escape(flag.text)}(?![\w=+-])", reason)
            rest = [other for other in tried if other.parts != flag.parts]
            if quoted and flag.text != "-Werror" and reason not in self.run(rest).log:
                return flag
        suspects = sorted((flag for flag in tried if flag not in control), key=lambda flag: flag.text != "-Werror")
        passes, fails = 0, len(suspects)
        while fails - passes > 1:
            middle = (passes + fails) // 2
            chosen = [flag for flag in tried if flag in control or flag in suspects[:middle]]
            passes, fails = (passes, middle) if reason in self.run(chosen).log else (middle, fails)
        return suspects[fails - 1]

    def _rule_out_cures(self, tried: list[Flag], culprit: Flag, reason: str) -> None:
        """Raises Unknown if a flag that was left out may cure the failure."""
        place = max(index for index, flag in enumerate(self.flags) if flag.parts == culprit.parts)
        outright = _OUTRIGHT.search(reason) is not None and not culprit.text.startswith("-arch")
        overridden = culprit.text.partition("=")[0] + "="
        related = (*_OTHER_TOOLS, *self.cures, culprit.text[:2], *(_ABOUT_WARNINGS if "-Werror" in reason else ()))
        related = tuple(prefix for prefix in related if prefix != "-W" or culprit.text.startswith("-Wl"))
        possible = []
        for index, flag in enumerate(self.flags):
            if flag.certain and not flag.wild and self.is_safe(flag):
                continue
            if flag.wild:
                # One just before it may end in -Xclang.
                cures = index == place - 1 or not (outright or (index < place and "bad value" in reason))
                cures = cures or flag.text.startswith(OTHER_COMPILER)
            elif outright:
                # An unknown -f, as MPI's wrapper may give, is not taken for a plugin.
                cures = flag.could_start(OTHER_COMPILER) and not flag.text.startswith(f"-f{OPAQUE}")
            elif flag.opaque or not self.is_safe(flag):
                cures = flag.could_start((*OTHER_COMPILER, "-X", *related))
            else:
                cures = index > place and flag.text.startswith(overridden)
                possible += [flag] if flag.text.startswith(related) else []
            if cures:
                raise flag.doubt(f"whether {self.compiler} takes {culprit.text}")
        if possible and reason not in self.run([flag for flag in self.flags if flag in tried or flag in possible]).log:
            raise possible[0].doubt(f"whether {self.compiler} takes {culprit.text}")


class Refusal(Value):
    """A flag that a tool refuses. It prints as the flag."""

    def __init__(self, trial: Trial, flag: Flag, reason: str) -> None:
        super().__init__(flag.value.word)
        self._trial, self._flag, self._reason = trial, flag, reason

    @fact
    def reason(self) -> str:
        """The tool's complaint."""
        return self._reason

    @fact
    def is_given(self) -> bool:
        """Whether the tool certainly gets it, whatever its value."""
        return self.word.present

    @fact
    def is_stray(self) -> bool:
        """Whether it is no option but a bare word, which the compiler takes for a file."""
        return allowlist.is_stray(self.text)

    @fact
    def by(self) -> Compiler:
        """The compiler that was given the flag."""
        return self._trial.compiler

    @fact
    def accepted_by(self) -> Compiler | None:
        """Another installed compiler that takes all the flags, one of the same kind if there is one."""
        trial = self._trial
        if trial.compiler.id == "nvcc":
            return None
        others = trial.compiler.context.shared(installed_compilers, trial.compiler.language)
        others = same_kind_first(others, trial.compiler.id)
        # clang only warns of many options that it does not know or use.
        strict = [*trial.usable, Flag(("-Werror",), self.word, True)]
        if self._flag not in trial.usable:  # then no other compiler can be tried with it either
            return None
        return first_that(others, lambda other: trial.run(strict, other).passed)


def with_the_untried(refusals: list[Refusal], flags: list[Flag], question: str) -> list[Refusal]:
    for flag in flags:
        if not (flag.certain or flag.text.startswith((*PATHS_AND_MACROS, "-L")) or UNIVERSAL.fullmatch(flag.text)):
            return Partial(refusals, str(flag.doubt(question)))
    return refusals


def without_values(flags: list[Flag], is_safe: Callable[[Flag], bool]) -> list[Flag]:
    """Without each bare word that may be the value of an option before it which cannot be tried."""
    return [
        flag
        for before, flag in zip((None, *flags), flags, strict=False)
        if before is None or not allowlist.is_stray(flag.text) or is_complete(before, is_safe)
    ]


def is_complete(flag: Flag, is_safe: Callable[[Flag], bool]) -> bool:
    """Whether the next word is surely not its value."""
    has_value = len(flag.parts) == 2 or "=" in flag.text or flag.text.startswith(PATHS_AND_MACROS)
    return flag.certain and not flag.wild and (has_value or is_safe(flag))
