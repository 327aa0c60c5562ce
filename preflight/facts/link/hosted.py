"""What the rules about a module ask of it. Its link leaves undefined symbols to the program that loads it."""

from __future__ import annotations

import contextlib
import os
import re

from preflight.errors import Unknown
from preflight.facts.context import Context
from preflight.facts.includes import Include
from preflight.facts.link.code import Code, Texts, groups_in
from preflight.facts.link.outline import plain_code
from preflight.facts.link.step import LinkFacts
from preflight.facts.scan.survey import surveyed
from preflight.model import Target


def header(context: Context, target: Target, pattern: str) -> Include | None:
    for group in context.shared(groups_in, target):
        with contextlib.suppress(Unknown):
            for line in surveyed(group):
                if line.kind == "include" and line.certain and re.fullmatch(pattern, line.text):
                    return Include(group, line)
    return None


def is_beside(context: Context, include: Include, pattern: str) -> bool:
    text = context.shared(Texts).text(include.event.source) or ""
    return bool(re.search(pattern, text) and re.search(pattern, plain_code(text)))


def may_load(link: LinkFacts, pattern: str) -> bool:
    links, doubtful = [link], None
    for each in links:  # grows as it goes
        names = [os.path.basename(request.text) for request in each.line.requests]
        names += [name for library in each.libraries for name in (library.name, *library.linkage.needed)]
        if any(re.search(pattern, name) for name in names):
            return True
        is_open = each.line.open_ended or any(request.item.word.opaque for request in each.line.requests)
        doubtful = each if is_open else doubtful
        links += [other for other in each.shared_links if other not in links]
    if doubtful:
        raise Unknown(f"some libraries of {doubtful} are known only when configuring")
    return False


def may_define_class(link: LinkFacts, name: str) -> bool:
    codes = [link.context.shared(Code, group) for group in (*link.groups, *link.shared_groups)]
    opening = rf"\b(?:class|struct)\s+(?:\w+\s+)?{name}\s*(?:final\s*)?(?::[^:;{{][^;{{]*)?\{{"
    if any(code.mentions(rf"{opening}|\b{name}::~?\w+\s*\([^;()]*\)[\w\s]*[{{:=]") for code in codes):
        return True
    texts = {path: code.texts.text(path) or "" for code in codes for path in code.header_paths}
    return sum(name in text and bool(re.search(opening, plain_code(text))) for text in texts.values()) > 1
