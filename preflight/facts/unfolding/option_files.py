"""The words of `@file`, of clang's `--config` and of nvcc's `--options-file`."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterable, Iterator
from contextlib import suppress

from preflight.errors import Unknown
from preflight.facts.compiler import Compiler
from preflight.facts.context import Context
from preflight.model import Origin, Trace, Word
from preflight.patterns import lazy_pattern

_LONGEST_FILE, _DEEPEST = 100_000, 4
_NAMES_A_FILE = ("@", "-Wl,@", "--config")
# What a relative name stands for depends on the folder in which the tool runs.
_RELATIVE_INPUT = lazy_pattern(r"[^-/].*\.(?:a|o|so[.\d]*|c|cc|cpp|cu|s|S)")


def for_driver(context: Context, driver: Word, flags: list[Word]) -> list[Word]:
    if not any(word.text.startswith(_NAMES_A_FILE) for word in flags):
        return flags
    flags = list(expanded(context, flags))
    first: list[Word] = []
    for at, end, file in reversed(list(_values_of(flags, "--config"))):
        with suppress(Unknown):
            is_clang = context.shared(Compiler, driver, "CXX").id == "clang"
            if is_clang and (given := _read(context, file, has_comments=True)) is not None:
                # They come before all others, and clang does not complain of those that it has no use for.
                first = [*expanded(context, given), file.derive("-Qunused-arguments"), *first]
                del flags[at:end]
    return first + flags


def for_nvcc(context: Context, flags: list[Word]) -> list[Word]:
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


def expanded(context: Context, words: Iterable[Word], depth: int = _DEEPEST) -> Iterator[Word]:
    """With the words of each `@file` in its place."""
    for word in words:
        prefix, at, path = word.text.partition("@")
        given = _read(context, word.derive(path)) if at and prefix in ("", "-Wl,") and depth else None
        if given is None or (prefix and any("," in each.text for each in given)):
            yield word
        else:
            yield from expanded(context, (each.derive(prefix + each.text) for each in given), depth - 1)


class _Allowance:
    """Files that name each other could otherwise give any number of words."""

    def __init__(self, context: Context) -> None:
        self.words = 50_000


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


def _may_change(context: Context, path: str) -> bool:
    return context.may_appear(path) or (context.may_hold_more(path) and path not in context.build.configured)
