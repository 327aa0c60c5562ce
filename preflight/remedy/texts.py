"""Finds a value in the text that it was written in, and puts another in its place."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator

from preflight.patterns import lazy_pattern

_OPTION = lazy_pattern(r"-(?:isystem|[DILl]|Wl,)")
_NUMBER = lazy_pattern(r"\d+")
_PADDING = " \t;"

Escape = Callable[[str, str], str]  # from the new text, and all that stands before it


def _spellings(old: str, new: str) -> Iterator[tuple[str, str, str]]:
    """The ways in which `old` may have been written: what must precede it, its text, and `new` written alike."""
    start = r"(?<![^\s;\"'(=:,])" if new else r"(?<![^\s;\"'(:])"
    yield start, old, new
    option = _OPTION.match(old)
    if option and not new:  # an option that is written apart from its value must go with it
        yield start, ("LINKER:" if option[0] == "-Wl," else f"{option[0]} ") + old.removeprefix(option[0]), new
    if option and ((not new and option[0] != "-isystem") or new.startswith(option[0]) or option[0] == "-l"):
        old, new = old.removeprefix(option[0]), re.sub(rf"(^|[ ;]){option[0]}", r"\1", new)
        yield start, old, new
    name, blank, value = old.partition(" ")
    if blank and new.startswith(name + blank):  # an option and its value may be two items
        yield start, value, new.removeprefix(name + blank)
    # The start of a path may come from a variable.
    ends = (at for at in range(1, len(old)) if old[at] == "/" and new.startswith(old[: at + 1]))
    yield from (("(?<=})", old[at:], new[at:]) for at in ends)
    # A number from which the word was put together, as compute_35 is from a list of architectures.
    if _NUMBER.split(old) == _NUMBER.split(new):
        numbers = {pair for pair in zip(_NUMBER.findall(old), _NUMBER.findall(new), strict=True) if pair[0] != pair[1]}
        yield from ((start, *pair) for pair in numbers if len(numbers) == 1)


def rewritten(text: str, old: str, new: str, escape: Escape = lambda new, before: new) -> str | None:
    """`text` with `new` wherever `old` stands as a whole; None if it stands nowhere. An empty `new` removes it."""
    for start, before, after in _spellings(old, new):
        end = r"/?(?![^\s;\"')>,])" if after else r"(?![^\s;\"')>])"
        found = list(re.finditer(start + re.escape(before) + end, text)) if before else []
        for each in reversed(found):
            head, tail = text[: each.start()], text[each.end() :]
            text = head + escape(after, head) + tail if after else _joined(head, tail)
        if found:
            return text
    return None


def _joined(head: str, tail: str) -> str:
    """Closes the gap of a removed item, and keeps the line's indentation."""
    if head.rpartition("\n")[2].strip() and head[-1] in _PADDING:
        return head[:-1] + tail
    return head + tail.lstrip(_PADDING)


def piece(value: str, old: str, new: str) -> str | None:
    """What `value` must become if it is a piece of `old`, as `avx` is of `-mavx`."""
    if not value or value not in old:
        return None
    for head, *rest in (old.rsplit(value, 1), old.split(value)):
        if found := re.fullmatch(re.escape(head) + "(.+)" + r"(?:\1)".join(map(re.escape, rest)), new):
            return found[1]
    return None


def changed_value(value: str, old: str, new: str) -> str | None:
    """The value of a variable from which `old` came, once it gives `new`."""
    whole = rewritten(value, old, new)
    return piece(value, old, new) if whole is None else whole
