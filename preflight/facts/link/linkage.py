"""A call between C and C++ without `extern "C"`. The two sides then spell the function's symbol differently."""

from __future__ import annotations

import os
import re
from typing import TYPE_CHECKING

from preflight.facts.link.code import Code, groups_in, included_names
from preflight.facts.link.inputs import FLAGS
from preflight.facts.link.offers import Offers
from preflight.facts.link.outline import plain_code
from preflight.facts.link.sketch import Sketch, sketch_of
from preflight.facts.link.unmet import Unmet
from preflight.facts.scan.setup import setup_of
from preflight.model import Target
from preflight.probes import symbols

if TYPE_CHECKING:
    from preflight.facts.group import Group
    from preflight.facts.link.step import LinkFacts

_MOST_LIBRARIES, _MOST_SUSPECTS = 12, 4
_C_LINKAGE = '"C"'  # the `extern` may be elsewhere
_UNFOLLOWED = r"(?m)^[ \t]*#[ \t]*include(?:_next|[ \t]+\w)"
_UNREAD_MACRO = r"\w*(?:BEGIN_\w*DECLS|EXTERN_?C)\w*"  # of the headers that are not read
_RENAMES = r"\b_*(?:asm|alias|ifunc|weak\w*|overloadable|redefine_extname)_*\b"
_NAMES_FOR = {True: symbols.plain_names, False: symbols.mangled_names}  # by whether the language is C


def mismatched_call(link: LinkFacts, holder: Target, sketch: Sketch) -> Unmet | None:
    for group in link.context.shared(groups_in, holder):
        for name in sorted(_suspects(link, group, sketch))[:_MOST_SUSPECTS]:
            if namesake := _confirmed(link, group, name):
                return Unmet(holder.origin, name, None, namesake=namesake)
    return None


def _suspects(link: LinkFacts, group: Group, sketch: Sketch) -> set[str]:
    """What the group seems to call, and something of the other language seems to define."""
    context, host, is_c = link.context, link.context.host, group.language == "C"
    targets = (link.target, *link.linked_targets)
    sketches = [each for target in targets if (each := context.shared(sketch_of, target))]
    names = sketch.calls_in[is_c].difference(*(each.for_both | each.defines_in[is_c] for each in sketches), ["main"])
    found = {name for each in sketches for name in names & each.defines_in[not is_c]}
    libraries = [each.file for each in link.libraries if each.is_readable]
    if names and 0 < len(libraries) <= _MOST_LIBRARIES:
        declared = names & sketch.declares
        for path in (each for each in sketch.headers if not symbols.has_c_linkage(host, each)):
            declared.update(symbols.declares(host, path, tuple(sorted(names))))
        theirs = _NAMES_FOR[not is_c]
        found.update(name for path in libraries if declared for name in theirs(host, path, tuple(sorted(declared))))
    return found


def _confirmed(link: LinkFacts, group: Group, name: str) -> str | None:
    """Where the function is defined, if all its definitions are for the other language."""
    context, host, is_c = link.context, link.context.host, group.language == "C"
    code = context.shared(Code, group)
    if name.startswith("_") or not _has_own_linkage(code, name) or not _is_called(link, code, name):
        return None
    ours, theirs = _NAMES_FOR[is_c], _NAMES_FOR[not is_c]
    files = link.inputs.after(FLAGS)
    # The C library's headers, which are not all read, declare its functions for C.
    is_standard = any(symbols.plain_names(host, path, (name,)) for path in link.inputs.from_driver)
    if is_standard or any(ours(host, path, (name,)) for path in files) or link.added_by_a_wrapper:
        return None
    codes = (context.shared(Code, each) for each in (*link.groups, *link.shared_groups))
    definers = [each for each in codes if context.shared(Offers, each).may_define(name)]
    for each in definers:
        may_paste = "##" in context.shared(Offers, each).words or f"{len(name)}{name}" in each.own_text
        if (each.group.language == "C") == is_c or may_paste or not _has_own_linkage(each, name):
            return None
    sources = (path for each in definers for path in each.paths if name in each.texts.outline(path).exports)
    return next(sources, None) or next((path for path in files if theirs(host, path, (name,))), None)


def _is_called(link: LinkFacts, code: Code, name: str) -> bool:
    calls = link.usage.calls.get(code)
    if calls is None or name not in calls.direct or calls.may_be_indirect(name) or calls.is_inline(name):
        return False
    heads = calls.heads(name)
    is_for_the_gpu = any(re.search("__device__|__global__|DEVICE", head) for head in heads)
    return bool(heads) and not (is_for_the_gpu or calls.is_pure(name) or code.may_be_standard(name))


def _has_own_linkage(code: Code, name: str) -> bool:
    """Whether the name certainly has the linkage of the group's language, and no other symbol."""
    texts = {path: code.texts.text(path) or "" for path in (*code.paths, *code.header_paths)}
    naming = {path for path, text in texts.items() if name in text and re.search(rf"\b{name}\b", text)}
    flags = code.group.group.flags
    is_changed = any(word.opaque or word.text.startswith("-x") or "extern" in word.text for word in flags)
    if is_changed or not code.complete or code.has_unseen_start:
        return False
    if any(re.search(_UNFOLLOWED, text) for text in texts.values()):
        return False
    if any(re.search(_RENAMES, plain_code(texts[path])) for path in naming):
        return False
    if code.group.language == "C":
        return "++" not in code.group.compiler.name
    # An `extern "C"` may stand around an #include, come from a macro, or be left open by a header.
    words = {word for path in _with_includers(code, texts, naming) for word in _words(texts[path])}
    opening = (plain_code(text) for text in texts.values() if _C_LINKAGE in text)
    is_left_open = any(_braces(re.sub(r"(?m)^ ?# ?define(?:\\\n|.)*", "", text)) for text in opening)
    return not is_left_open and words.isdisjoint(_linkage_words(texts, words))


def _braces(text: str) -> int:
    return text.count("{") - text.count("}")


def _words(text: str) -> set[str]:
    """With one that stands for `extern "C"`."""
    return set(re.findall(r"\w+", plain_code(text.replace(_C_LINKAGE, " EXTERN_C "))))


def _linkage_words(texts: dict[str, str], words: set[str]) -> set[str]:
    """The words that stand for `extern "C"`, themselves or through other macros."""
    defined = (each for text in texts.values() for each in re.findall(r"#\s*define\s+(\w+)((?:\\\r?\n|.)*)", text))
    macros = [(name, _words(body)) for name, body in defined if re.search("[A-Za-z]{3}", body)]
    found = {word for word in words.union(*(body for _, body in macros)) if re.fullmatch(_UNREAD_MACRO, word)}
    while more := {name for name, body in macros if name not in found and not body.isdisjoint(found)}:
        found |= more
    return found


def _with_includers(code: Code, texts: dict[str, str], paths: set[str]) -> set[str]:
    find = setup_of(code.group).find
    includes = {
        path: {find(*each) for each in included_names(text, os.path.dirname(path))} for path, text in texts.items()
    }
    while more := {path for path, included in includes.items() if path not in paths and included & paths}:
        paths = paths | more
    return paths
