"""What a script that stands in a tool's place starts, if the build leaves the script as it is."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from preflight.facts.context import Context
from preflight.host.files import is_within
from preflight.model import Origin, Word
from preflight.probes import allowlist, compiler, wrappers


class Inner(NamedTuple):
    program: Word
    before: list[Word]  # the arguments around the caller's
    after: list[Word]


def behind(context: Context, word: Word) -> Inner | None:
    wrapper = context.shared(_wrapper, word.text) if word.certain else None
    if wrapper is None:
        return None
    place = Origin("file", wrapper.script, wrapper.line)
    is_there = context.host.which(wrapper.program)
    program = word.derive(wrapper.program) if is_there else Word(wrapper.program, word.trace._replace(origin=place))
    return Inner(program, [Word(each, place) for each in wrapper.before], [Word(each, place) for each in wrapper.after])


def compiler_behind(context: Context, word: Word) -> Inner | None:
    """A flag that no probe may be given, such as -specs, has its effect on the probes only inside the script."""
    inner = behind(context, word)
    if not inner or not re.fullmatch(compiler.NAMES, os.path.basename(inner.program.text)):
        return None
    withheld = allowlist.vet(context.host, [each.text for each in (*inner.before, *inner.after)]).withheld
    return inner if all(each.startswith(("-I", "-L", "-Wl,", "/")) for each in withheld) else None


def _wrapper(context: Context, path: str) -> wrappers.Wrapper | None:
    wrapper = wrappers.wrapper_of(context.host, path)
    if wrapper is None or _is_made(context, path) or _is_made(context, wrapper.script):
        return None
    return None if wrapper.searches_path and context.build.system == "bazel" else wrapper  # actions have their own PATH


def _is_made(context: Context, script: str) -> bool:
    """A command counts as writing whatever it names, but is not taken to write its own program."""
    starters = {
        target
        for target in context.build.targets
        for step in target.steps
        if any(line and line[0].text == script for line in step.commands)
    }
    is_output = any(word.text == script for each in starters for step in each.steps for word in step.outputs)
    others = (each for each in context.build.suppliers if each.target not in starters)
    return is_output or context.may_hold_more(script) or any(is_within(script, each.path) for each in others)
