"""Puts into the model what its commands keep in other files: in option files, and in scripts that wrap a tool."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterable, Iterator
from contextlib import suppress

from preflight.errors import Unknown
from preflight.facts.compiler import Compiler
from preflight.facts.context import Context
from preflight.host.files import is_within
from preflight.model import OPAQUE, CompileGroup, Link, LinkItem, Origin, Step, Trace, Word
from preflight.patterns import lazy_pattern
from preflight.probes import allowlist, compiler, wrappers

_LONGEST_FILE, _DEEPEST = 100_000, 4
_NAMES_A_FILE = ("@", "-Wl,@", "--config", "-optf", "--options-file")
# What a relative name stands for depends on the folder in which the tool runs.
_RELATIVE_INPUT = lazy_pattern(r"[^-/].*\.(?:a|o|so[.\d]*|c|cc|cpp|cu|s|S)")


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
        group.flags = _with_nvcc_files(context, group.flags)
        if any(re.match("-ccbin|--compiler-bindir", word.text) for word in group.flags):
            group.host, group.flags = Word(OPAQUE), [*group.flags, Word(OPAQUE)]
        elif (unwrapped := _compiler_behind(context, group.host)) and len(unwrapped[1]) + len(unwrapped[2]) == 0:
            group.host = unwrapped[0]
        return
    if unwrapped := _compiler_behind(context, group.compiler):
        group.compiler, before, after = unwrapped
        group.flags = [*before, *group.flags, *after]
    group.flags = _with_files(context, group.compiler, group.flags)


def _may_be_a_value(word: Word) -> bool:
    """Among the libraries, a path would be taken for one."""
    return re.match(r"(?:-Wl,)?/(?!.*\.(?:a|o|so[.\d]*)$)", word.text) is not None


def _unfold_link(context: Context, link: Link) -> None:
    if (unwrapped := _compiler_behind(context, link.driver)) and not any(map(_may_be_a_value, unwrapped[2])):
        link.driver, before, after = unwrapped
        link.flags, link.items = [*before, *link.flags], [*link.items, *map(LinkItem, after)]
    link.flags = _with_files(context, link.driver, link.flags)
    if any(item.word.text.startswith("-Wl,@") for item in link.items):
        link.items = [each for item in link.items for each in _items_of(context, item)]


def _items_of(context: Context, item: LinkItem) -> list[LinkItem]:
    words = list(_expanded(context, [item.word]))
    return [item] if words == [item.word] or any(map(_may_be_a_value, words)) else list(map(LinkItem, words))


def _unfold_step(context: Context, step: Step) -> None:
    for index, command in enumerate(step.commands if context.build.system == "cmake" else ()):
        first = command[0] if command else None
        if first and first.certain and os.path.isabs(first.text) and (unwrapped := _behind(context, first)):
            program, before, after = unwrapped
            if "/" in program.text and not any(re.search("[|;&<>]", word.text) for word in command):
                step.commands[index] = [program, *before, *command[1:], *after]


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


def _may_change(context: Context, path: str) -> bool:
    return context.may_appear(path) or (context.may_hold_more(path) and path not in context.build.configured)


def _behind(context: Context, word: Word) -> tuple[Word, list[Word], list[Word]] | None:
    """The program that a wrapper starts, and the arguments before and after its caller's."""
    wrapper = context.shared(_wrapper, word.text) if word.certain else None
    if wrapper is None:
        return None
    place = Origin("file", wrapper.script, wrapper.line)
    is_there = context.host.which(wrapper.program)
    program = word.derive(wrapper.program) if is_there else Word(wrapper.program, word.trace._replace(origin=place))
    return program, [Word(each, place) for each in wrapper.before], [Word(each, place) for each in wrapper.after]


def _compiler_behind(context: Context, word: Word) -> tuple[Word, list[Word], list[Word]] | None:
    """A flag that no probe may be given, such as -specs, has its effect on the probes only inside the script."""
    found = _behind(context, word)
    if not found or not re.fullmatch(compiler.NAMES, os.path.basename(found[0].text)):
        return None
    withheld = allowlist.vet(context.host, [each.text for each in (*found[1], *found[2])]).withheld
    return None if any(not each.startswith(("-I", "-L", "-Wl,", "/")) for each in withheld) else found


def _with_files(context: Context, driver: Word, flags: list[Word]) -> list[Word]:
    if not any(word.text.startswith(_NAMES_A_FILE) for word in flags):
        return flags
    flags = list(_expanded(context, flags))
    first: list[Word] = []
    for at, end, file in reversed(list(_values_of(flags, "--config"))):
        with suppress(Unknown):
            is_clang = context.shared(Compiler, driver, "CXX").id == "clang"
            if is_clang and (given := _read(context, file, has_comments=True)) is not None:
                # They come before all others, and clang does not complain of those that it has no use for.
                first = [*_expanded(context, given), file.derive("-Qunused-arguments"), *first]
                del flags[at:end]
    return first + flags


def _with_nvcc_files(context: Context, flags: list[Word]) -> list[Word]:
    flags = list(flags)
    for at, end, file in reversed(list(_values_of(flags, "-optf", "--options-file"))):
        if "," not in file.text and (given := _read(context, file)) is not None:
            flags[at:end] = given
    return flags


def _values_of(flags: list[Word], *options: str) -> Iterator[tuple[int, int, Word]]:
    """Each with the place of the words that it takes up."""
    for at, word in enumerate(flags):
        if word.text.startswith(options) and word.certain:
            option, equals, value = word.text.partition("=")
            if option in options and (equals or flags[at + 1 :]):
                yield (at, at + 1, word.derive(value)) if equals else (at, at + 2, flags[at + 1])


def _expanded(context: Context, words: Iterable[Word], depth: int = _DEEPEST) -> Iterator[Word]:
    """With the words of each `@file` in its place."""
    for word in words:
        prefix, at, path = word.text.partition("@")
        given = _read(context, word.derive(path)) if at and prefix in ("", "-Wl,") and depth else None
        if given is None or (prefix and any("," in each.text for each in given)):
            yield word
        else:
            yield from _expanded(context, (each.derive(prefix + each.text) for each in given), depth - 1)


class _Allowance:
    """Files that name each other could otherwise give any number of words."""

    def __init__(self, context: Context) -> None:
        self.words = 200_000


def _read(context: Context, file: Word, has_comments: bool = False) -> list[Word] | None:
    """None if what the tool will find there is not known."""
    allowance = context.shared(_Allowance)
    is_known = not file.opaque and os.path.isabs(file.text) and allowance.words > 0
    lines = context.shared(_words_in, file.text, has_comments) if is_known else None
    if lines is None:
        return None
    allowance.words -= 1 + len(lines)
    return [Word(text, Trace(Origin("file", file.text, line), (), file.origin), file.certain) for line, text in lines]


def _words_in(context: Context, path: str, has_comments: bool) -> list[tuple[int, str]] | None:
    try:
        text = None if _may_change(context, path) else context.host.text(path)
        if text is None or len(text) > _LONGEST_FILE or re.search("[\\\\\ufeff\0]|<CFGDIR>", text):
            return None
        lines = enumerate(text.split("\n"), 1)
        kept = ((at, line) for at, line in lines if not (has_comments and line.lstrip().startswith("#")))
        words = [(at, each) for at, line in kept for each in shlex.split(line)]
    except (Unknown, ValueError):
        return None
    return None if any(not each or each[0] == "$" or _RELATIVE_INPUT.fullmatch(each) for _, each in words) else words
