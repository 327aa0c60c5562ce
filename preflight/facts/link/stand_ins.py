"""A header may define a class of its own under an old standard, and make it an alias of the standard one later."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from preflight.facts.base import Facts, fact
from preflight.facts.group import Group
from preflight.facts.link.code import Code
from preflight.facts.link.inputs import FLAGS
from preflight.facts.link.offers import Offers
from preflight.facts.link.sketch import Sketch, sketch_of
from preflight.facts.link.usage import Calls
from preflight.model import Origin
from preflight.probes import symbols

if TYPE_CHECKING:
    from preflight.facts.link.library import Library
    from preflight.facts.link.step import LinkFacts

_STANDARD = {"string_view": "St17basic_string_view", "optional": "St8optional", "span": "St4span", "any": "St3any"}
_ALIAS = rf"\busing (?:(\w+) ?= ?)?(?:::)?std::({'|'.join(_STANDARD)})\b"


class OtherStandard(Facts):
    """A group that defines a function with another type than its caller passes. It prints as the function."""

    def __init__(self, group: Group, call: str) -> None:
        self._group, self._call = group, call

    @property
    def origin(self) -> Origin:
        return self._group.origin

    def __str__(self) -> str:
        return self._call

    @fact
    def group(self) -> Group:
        """That group."""
        return self._group


def is_suspect(library: Library, sketch: Sketch) -> bool:
    """Whether a function that seems to be called has a parameter whose type is named like one of these."""
    return symbols.has_marked(library.host, library.file, *sketch.demand, r"(?i)\d\w*(?:view|piece|optional|span|any)")


def mismatched_call(library: Library, group: Group) -> str | None:
    code = library.link.context.shared(Code, group)
    for path, name, standard in _stand_ins(code):
        calls, is_alias = library.link.usage.calls.get(code), _is_alias(code, path, name)
        marks = (f"{len(name)}{name}", _STANDARD[standard])
        if (
            calls
            and is_alias is not None
            and (found := _taking(library, calls, name, *(marks if is_alias else marks[::-1])))
        ):
            return found
    return None


def mismatch_in_build(link: LinkFacts, group: Group) -> OtherStandard | None:
    """Only a small build is searched."""
    context, others = link.context, [each for each in (*link.groups, *link.shared_groups) if each.language == "CXX"]
    if group.language != "CXX" or all(each.standard_year == group.standard_year for each in others):
        return None
    if not all(context.shared(sketch_of, each.target) for each in others):
        return None
    code = context.shared(Code, group)
    for path, name, _ in _stand_ins(code):
        calls, ours = link.usage.calls.get(code), _is_alias(code, path, name)
        for call in _with_it_in_the_symbol(calls, path, name) if calls and ours is not None else ():
            homes = [each for each in others if context.shared(Offers, context.shared(Code, each)).may_define(call)]
            home = context.shared(Code, homes[0]) if len(homes) == 1 else None
            is_other = (
                home
                and call in home.defines
                and path in home.header_paths
                and _is_alias(home, path, name) is (not ours)
            )
            if is_other and all(symbols.lacks(context.host, each, (call,)) for each in link.inputs.after(FLAGS)):
                return OtherStandard(homes[0], call)
    return None


def _stand_ins(code: Code) -> Iterator[tuple[str, str, str]]:
    """Each header that has a class and an alias of one name, with that name and the standard type."""
    for path in code.header_paths:
        text = code.texts.text(path) or ""
        for alias, standard in set(re.findall(_ALIAS, text)) if "std::" in text else ():
            if _has_class(text, alias or standard):
                yield path, alias or standard, standard


def _has_class(text: str, name: str) -> bool:
    return re.search(rf"\b(?:class|struct) {name}\s*[{{:]", text) is not None


def _is_alias(code: Code, header: str, name: str) -> bool | None:
    compiled = code.certain_text(header)
    is_alias = any(name == (alias or standard) for alias, standard in re.findall(_ALIAS, compiled))
    return is_alias if is_alias != _has_class(compiled, name) else None


def _taken_by(calls: Calls, parameter: str) -> list[str]:
    """The called functions that the headers declare with the type."""
    takes = rf"(?s)\(.*(?<!std::)\b{parameter}\b"
    called = (name for name in sorted(calls.direct) if not calls.is_inline(name))
    return [name for name in called if (heads := calls.heads(name)) and all(re.search(takes, each) for each in heads)]


def _with_it_in_the_symbol(calls: Calls, header: str, name: str) -> Iterator[str]:
    """Those of which it is plainly a parameter's type, and that are called by a symbol of C++."""
    if re.search(r'extern\s*"C"|_DECLS\b|EXTERN_C', calls.code.own_text):
        return
    spaces = "|".join(re.findall(r"\bnamespace (\w+) ?\{", calls.code.certain_text(header)))
    parameter = rf"^[^=]*?[(,]\s*(?:const )?(?:(?:{spaces})::)*{name}(?:<[^()]*>)?[\s&*]*\w*\s*[,)]"
    for call in _taken_by(calls, name):
        if not calls.is_virtual(call) and all(re.search(parameter, head) for head in calls.heads(call)):
            yield call


def _taking(library: Library, calls: Calls, parameter: str, theirs: str, ours: str) -> str | None:
    """One of those that the library defines with the other type only."""
    names = tuple(name for name in _taken_by(calls, parameter) if name in library.wanted_names)
    found = symbols.marked_only(library.host, library.file, names, library.link.usage.scopes, theirs, ours)
    return next(iter(found), None)
