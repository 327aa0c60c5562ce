"""A class that derives from one whose library was compiled without RTTI."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from preflight.facts.base import Value, fact
from preflight.facts.link.brackets import closed
from preflight.facts.link.code import Code
from preflight.facts.link.outline import without_comments
from preflight.facts.link.sketch import sketch_of
from preflight.model import Word
from preflight.probes import symbols

if TYPE_CHECKING:
    from preflight.facts.group import Group
    from preflight.facts.link.step import LinkFacts


class BaseClass(Value):
    """A class of the build that has no type information. It points at the flag that turns RTTI off."""

    def __init__(self, word: Word, group: Group) -> None:
        super().__init__(word)
        self._group = group

    @fact
    def library(self) -> str:
        """The target that defines it."""
        return self._group.target.name


def base_in_file(link: LinkFacts, group: Group, path: str) -> str | None:
    bases = _bases(link, group)
    lacking = symbols.without_type_information(link.context.host, path, tuple(sorted(bases))) if bases else ()
    return next((base for base in lacking if base not in link.usage.defined and _is_needed(link, group, base)), None)


def base_in_build(link: LinkFacts, group: Group) -> BaseClass | None:
    codes = [link.context.shared(Code, each) for each in (*link.groups, *link.shared_groups) if each.language != "C"]
    for base in sorted(_bases(link, group)):
        homes = [code for code in codes if code.mentions(rf"\b{base}\s*::\s*~?\w+\s*\(")]
        # An exception of that class gets type information whatever the flags.
        if not homes or any(code.group.rtti or re.search(r"\b(?:throw|catch)\b", code.own_text) for code in homes):
            continue
        if not _is_needed(link, group, base) or not all(code.complete for code in codes):
            continue
        defined = rf"\b{base}\s*::\s*~?\w+\s*\([^;{{]*(?:\{{|= default)"
        is_known = link.is_plain and all(each.all_objects_known for each in (link.target, *link.linked_targets))
        is_alone = all(symbols.lacks(each.host, each.file, (base,)) for each in link.libraries)
        flag = homes[0].group.last_flag(["-fno-rtti"])
        if flag and is_known and is_alone and homes[0].mentions(defined):
            return BaseClass(flag.word.derive(base), homes[0].group)
    return None


def _bases(link: LinkFacts, group: Group) -> dict[str, set[str]]:
    sketch = link.context.shared(sketch_of, group.target)
    return sketch.bases if sketch else {}


def _is_needed(link: LinkFacts, group: Group, base: str) -> bool:
    """A class needs its table, and so the type information of its base, only where it is constructed."""
    calls = link.usage.calls.get(link.context.shared(Code, group))
    if not calls or not _has_key_function(calls.code, base):
        return False
    # An optimiser does without a local object that is given to nothing.
    given = "" if calls.code.is_unoptimised else r"(?s:.*)[(,=]\s*&?\1\s*[,);]"
    made = r"\bnew\s+{0}\b|make_\w+<{0}>|(?<![\w:]){0}\s+(\w+)\s*[;({{]" + given
    return any(re.search(made.format(name), text) for name in _bases(link, group)[base] for text in calls.texts)


def _has_key_function(code: Code, name: str) -> bool:
    """The type information of a class goes where the first virtual function is that its header does not define."""
    for text in (without_comments(code.texts.text(path) or "") for path in code.header_paths):
        if opening := re.search(rf"\b(?:class|struct)\s+(?:\w+\s+)?{name}\b[^;{{]*\{{", text):
            members = text[opening.end() : closed(text, opening.end(), "{}")]
            defines_more = re.search(
                rf"\b{name}::(?:~?\w+|operator\W+)\s*\([^;{{]*(?:\{{|= default)", text.replace(members, "")
            )
            while (outer := re.sub(r"\{[^{}]*\}", "=;", members)) != members:  # an inner class has its own
                members = outer
            return bool(re.search(r"\bvirtual\b[^;{=]*;", members)) and not defines_more
    return False
