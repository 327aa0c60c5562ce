"""Check macros whose test the compiler cannot settle, so that the call behind it stays in the object."""

from __future__ import annotations

import re

from preflight.facts.link.usage import Calls
from preflight.facts.scan.brackets import arguments_in, closed

# Even without optimisation the type may settle any other comparison, as with `size >= 0` or `byte != EOF`.
_TEST = r"[\s!]*(\w+)\s*(?:(?:[!=]=\s*(?:[01]|NULL|nullptr)|>\s*0)\s*)?"
_PLAIN_TYPE = r"(?:\b(?:bool|char|double|float|int|long|short|size_t|unsigned|u?int\d+_t) |\* ?)"


def expansion(calls: Calls, macro: str) -> str | None:
    """What is kept of the macro at a use where it tests only variables."""
    if not calls.is_macro(macro) or not calls.code.is_unoptimised:
        return None
    for text in calls.texts:
        for use in re.finditer(rf"\b{macro}\s*\(", text):
            given = arguments_in(text[use.end() : closed(text, use.end(), "()") - 1])
            has_constants = re.search(r"\b(?:constexpr|enum)\b", text[: use.start()])
            if not has_constants and all(_is_open(calls, each) for each in given):
                code = calls.expansion(macro, given)
                tests = re.finditer(r"\b(?:if|while|switch|for)\s*\(", code)
                bare = (re.sub("[()]", "", code[each.end() : closed(code, each.end(), "()")]) for each in tests)
                is_open = all(each == "0" or _is_open(calls, each) for each in bare)
                return code if is_open and not re.search(r"\?|&&|\|\|", code) else None
    return None


def _is_open(calls: Calls, test: str) -> bool:
    """Whether it asks about a plain variable. An array, a function and a constant all have a known value."""
    found = re.fullmatch(_TEST, test)
    if not found or not calls.is_variable(found[1]):
        return False
    name = found[1]
    fixed = rf"\bconst(?:expr)?\b[^;(){{}}]*\b{name}\b\s*[=({{]|[\w,*] ?\b{name} ?(?:\(|\[\w*\] ?[;,=\[])"
    return calls.code.mentions(rf"{_PLAIN_TYPE}{name} ?[=;,)]") and not calls.code.mentions(fixed)
