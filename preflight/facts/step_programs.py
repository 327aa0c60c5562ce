"""The programs that a target's custom commands start."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from itertools import dropwhile, islice

from preflight.facts.base import fact
from preflight.facts.compiler import Program
from preflight.facts.context import Context
from preflight.model import Step, Target, Word
from preflight.patterns import lazy_pattern
from preflight.probes import scripts

_PLAIN_NAME = lazy_pattern(r"[\w./][\w./+-]*")  # to make, a leading dash means that it may fail
_SHELL_WORDS = lazy_pattern(
    r"cd|export|source|\.|set|unset|if|for|while|case|eval|exec|exit|command|type|ulimit|umask|time|trap"
    r"|(?:un)?alias|getopts|hash|jobs|local|read(?:only)?|shift|times|until|wait"
)


class StepProgram(Program):
    """The first word of a custom command. It prints as that word."""

    @fact
    def searched_by(self) -> str | None:
        """The variable whose search found nothing, if the word is such a result: VARIABLE-NOTFOUND."""
        return self.text.removesuffix("-NOTFOUND") if self.text.endswith("-NOTFOUND") else None

    @fact
    def script(self) -> str | None:
        """The script whose `#!` line names it, if a genrule starts it in that way."""
        file = self.origin.file
        is_interpreter = file and self.origin.line == 1 and scripts.interpreter_of(self.context.host, file)
        return os.path.relpath(file, self.context.build.source) if file and is_interpreter else None

    @fact
    def may_be_a_target(self) -> bool:
        """Whether it is a bare name that a package which we could not read may define as a target."""
        return "/" not in self.text and self.searched_by is None and self.context.shared(_has_unread_parts)


def step_programs(context: Context, target: Target) -> list[StepProgram]:
    return [StepProgram(context, word) for step in target.steps if step.runs for word in _first_words(context, step)]


def may_hide_failure(command: list[Word]) -> bool:
    """Whether the shell goes on after it fails, or reports another program's status."""
    return any(re.search(r"[|;]|^&$", word.text) for word in command)


def _first_words(context: Context, step: Step) -> Iterator[Word]:
    names, outputs = context.shared(_made_by_the_build)
    for command in filter(None, step.commands):
        first = _behind_env(command) or command[0]
        if not first.certain or _SHELL_WORDS.fullmatch(first.text) or not _PLAIN_NAME.fullmatch(first.text):
            return  # it may change the folder or the PATH of the later ones
        if first.text in names or any(word.opaque for word in command) or may_hide_failure(command):
            continue
        path = context.host.absolute(first.text, step.folder)
        if "/" not in first.text:
            nearby = (f"{each}/{first.text}" for each in context.host.search_path() if not each.startswith("/"))
            is_nearby = any(context.host.exists(context.host.absolute(each, step.folder)) for each in nearby)
            on_path = [f"{each.rstrip('/')}/{first.text}" for each in context.host.search_path()]
            is_made = any(each in outputs or context.may_appear(each) for each in on_path)
            if not (context.build.may_fetch(first.text) or is_nearby or is_made):
                yield first
        elif (
            not context.host.exists(path)
            and path not in outputs
            and not (context.build.folder and path.startswith(context.build.folder + "/"))
        ):
            yield first.derive(path)


def _behind_env(command: list[Word]) -> Word | None:
    """The program of `cmake -E env`, if it is a path or a failed search, so that no PATH matters."""
    is_env = os.path.basename(command[0].text) == "cmake" and [each.text for each in command[1:3]] == ["-E", "env"]
    rest = dropwhile(lambda word: word.certain and re.match(r"\w+=", word.text), command[3:] if is_env else ())
    return next((each for each in islice(rest, 1) if each.certain and re.match(r"/|\w+-NOTFOUND$", each.text)), None)


def _made_by_the_build(context: Context) -> tuple[set[str], set[str | None]]:
    targets = context.build.targets
    return {target.name for target in targets}, {target.output for target in targets}


def _has_unread_parts(context: Context) -> bool:
    links = (target.link for target in context.build.targets if target.link)
    return context.build.incomplete is not None or any(item.word.opaque for link in links for item in link.items)
