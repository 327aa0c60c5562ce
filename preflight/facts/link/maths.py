"""Calls of libm that a compiler leaves in. It works out one with a constant, and drops one whose result is unused."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from preflight.facts.link.usage import Calls
from preflight.facts.scan.brackets import arguments_in, closed

if TYPE_CHECKING:
    from preflight.facts.link.step import LinkFacts

# Those that a compiler has no instructions for, or none that set errno.
FUNCTIONS = (
    r"(?:a?(?:sin|cos|tan)h?|atan2|exp(?:2|m1)?|log(?:2|10|1p)?|pow|sqrt|cbrt|hypot|fmod|remainder|erfc?"
    r"|[lt]gamma)[fl]?"
)
_LOOSE = ["-fno-math-errno", "-ffast-math", "-funsafe-math", "-ffinite-math", "-ffp-model", "-Ofast", "-fwhole-program"]
_CAST = r"\((?:int|long|float|double|unsigned)\)"
_READS = r"(?:ato[fi]|strtod)\s*\([^()]*\[[^()]*\)"  # an argument of the program
_NUMBER = r"\s*(\d+\.?\d*)f?\s*"
_SINGLE = r"\s*-?(\w+)(?:\s*[*/+-]\s*(?:[1-9][\d.]*|0\.\d*[1-9]|M_PI))*\s*"


def is_called(link: LinkFacts, calls: Calls, name: str) -> bool:
    if calls.code.group.last_flag(_LOOSE):
        return False
    if calls.code.is_unoptimised:
        used = rf"(?:[=(,+*/|&<>-]|\breturn|{_CAST})\s*"
        found = (each for text in calls.texts for each in _arguments(text, used, name))
        return any(_needs_library(name, each, [_is_variable(calls, one) for one in each]) for each in found)
    return not calls.code.group.lto and not link.line.has("--?gc-sections") and _survives_optimiser(calls, name)


def _arguments(text: str, before: str, name: str) -> Iterator[list[str]]:
    for found in re.finditer(rf"{before}\b{name}\s*\(", text):
        yield arguments_in(text[found.end() : closed(text, found.end(), "()") - 1])


def _is_variable(calls: Calls, argument: str) -> bool:
    plain = re.sub(_CAST, "", re.sub(_READS, "given", argument))
    plain = re.sub(r"(?<!\w)\([\w ]+\)(?=\s*[\w(+-])", "", plain)  # it may be a cast to a type of the project's
    is_call = re.search(r"\w\s*\(|\*\s*0\b(?!\.\d)|\bsizeof\b", plain)
    return not is_call and calls.is_variable(re.sub("[()]", " ", plain))


def _needs_library(name: str, arguments: list[str], variable: list[bool]) -> bool:
    """With a number for one of two arguments it does too, except for those that have a shortcut."""
    if all(variable) or not any(variable):
        return any(variable)
    number = re.fullmatch(_NUMBER, arguments[variable.index(False)])
    return number is not None and float(number[1]) > 2 and name.startswith(("pow", "fmod", "atan2"))


def _survives_optimiser(calls: Calls, name: str) -> bool:
    """Whether an exported function returns or prints the result for a value that it was given."""
    for outline in (source.outline for source in calls.sources):
        for function in outline.exports:
            body = outline.bodies[function][0]
            if body not in outline.exported or calls.may_be_local(function):
                continue
            text = calls.opening_of(body)
            given = re.findall(r"\b(?:double|float) (\w+)\s*[,)]", outline.heads[function][-1])
            given = [each for each in given if not re.search(rf"\b{each}\s*[*/+-]?=(?!=)|&\s*{each}\b", text)]
            used = r"(?:\breturn|\bprintf\s*\([^;()]*,)\s*(?:(?:[1-9][\d.]*|0\.\d*[1-9])\s*[*/+-]\s*)?"
            for each in _arguments(re.sub(_READS, "given", text), used, name):
                names = (re.fullmatch(_SINGLE, one) for one in each)
                variable = [found is not None and found[1] in (*given, "given") for found in names]
                # A power of two becomes exp2.
                if _needs_library(name, each, variable) and variable[0]:
                    return True
    return False
