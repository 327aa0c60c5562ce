"""Puts into the model what its commands keep in other files: in option files, and in scripts that wrap a tool."""

from __future__ import annotations

import os
import re

from preflight.facts.context import Context
from preflight.facts.unfolding import option_files, scripts
from preflight.model import OPAQUE, CompileGroup, Link, LinkItem, Step, Word


def unfold(context: Context) -> None:
    for target in (*context.build.targets, *context.build.trials):
        for group in target.groups:
            _unfold_group(context, group)
        if target.link:
            _unfold_link(context, target.link)
        for step in target.steps:
            _unfold_step(context, step)


def _unfold_group(context: Context, group: CompileGroup) -> None:
    if group.host:
        group.flags = option_files.for_nvcc(context, group.flags)
        if any(re.match("-ccbin|--compiler-bindir", word.text) for word in group.flags):
            group.host, group.flags = Word(OPAQUE), [*group.flags, Word(OPAQUE)]
        elif (inner := scripts.compiler_behind(context, group.host)) and not (inner.before or inner.after):
            group.host = inner.program
        return
    if inner := scripts.compiler_behind(context, group.compiler):
        group.compiler, group.flags = inner.program, [*inner.before, *group.flags, *inner.after]
    group.flags = option_files.for_driver(context, group.compiler, group.flags)


def _unfold_link(context: Context, link: Link) -> None:
    if (inner := scripts.compiler_behind(context, link.driver)) and not any(map(_may_be_a_value, inner.after)):
        link.driver, link.flags = inner.program, [*inner.before, *link.flags]
        link.items = [*link.items, *map(LinkItem, inner.after)]
    link.flags = option_files.for_driver(context, link.driver, link.flags)
    if any(item.word.text.startswith("-Wl,@") for item in link.items):
        link.items = [each for item in link.items for each in _items_of(context, item)]


def _items_of(context: Context, item: LinkItem) -> list[LinkItem]:
    words = list(option_files.expanded(context, [item.word]))
    return [item] if words == [item.word] or any(map(_may_be_a_value, words)) else list(map(LinkItem, words))


def _may_be_a_value(word: Word) -> bool:
    """Among the libraries, a path would be taken for one."""
    return re.match(r"(?:-Wl,)?/(?!.*\.(?:a|o|so[.\d]*)$)", word.text) is not None


def _unfold_step(context: Context, step: Step) -> None:
    for index, command in enumerate(step.commands if context.build.system == "cmake" else ()):
        inner = scripts.behind(context, command[0]) if command and os.path.isabs(command[0].text) else None
        if inner and "/" in inner.program.text and not any(re.search("[|;&<>]", word.text) for word in command):
            step.commands[index] = [inner.program, *inner.before, *command[1:], *inner.after]
