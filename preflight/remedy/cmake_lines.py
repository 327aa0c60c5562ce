"""Changes the text of one CMake command."""

from __future__ import annotations

import os
import re
from collections import Counter
from collections.abc import Callable, Iterator

from preflight.cmake import lexer
from preflight.patterns import lazy_pattern
from preflight.remedy import texts

# A line that a -D has no say over.
ASSIGNMENT = lazy_pattern(r"(?is)\W*(?:list|string|set(?!.*\bCACHE\b(?!\s+INTERNAL|.*\bFORCE\b)))\s*\(")
_SET = r"(?s)(\W*(?i:set)\s*\(\s*{name})\s(.*?)(\s+(?:CACHE\s.*|PARENT_SCOPE\s*))?(\)[^()]*)"
_LIST_OF_FLAGS = lazy_pattern(r"(?is)(\W*)(?:list\s*\(\s*(APPEND)\s|set\s*\()\s*(CMAKE_\w+_FLAGS\w*)\s([^()]*)(\).*)")
_TAKES_PAIRS = lazy_pattern(r"(?i)\W*set_\w+_properties\b")
_TAKES_MODULES = lazy_pattern(r"(?i)\W*pkg_\w+\s*\(")  # its words are no libraries, however alike
_BLOCKS = ("if", "foreach", "while", "function", "macro")
_REFERENCE = lazy_pattern(r"\$(ENV)?\{(\w+)\}")
_COMPOSED = lazy_pattern(r'[^\s;"()]*\$(?:ENV)?\{\w+\}[^\s;"()]*')


def escaped(text: str, before: str) -> str:
    if len(re.findall(r'(?<!\\)"', before)) % 2:
        return re.sub(r'["\\]|\$(?!<)', r"\\\g<0>", text)
    argument = re.split(r"[\s(]", before)[-1]
    between = "$<SEMICOLON>" if argument.count("$<") > argument.count(">") else " "  # a blank would cut the expression
    return re.sub(r'["\\ \t()#\[]|\$(?!<)', r"\\\g<0>", text).replace(";", between)


def rewritten(command: str, old: str, new: str) -> Iterator[str]:
    """With `new` where `old` is written. A removed argument may have to leave an empty one in its place."""
    changed = None if _TAKES_MODULES.match(command) else texts.rewritten(command, old, new, escaped)
    if changed is None:
        yield from _flags_in_one_string(command) if ";" in old and ";" not in new else ()
        return
    lost = len(lexer.arguments(command)) - len(lexer.arguments(changed))
    if not lost or not _TAKES_PAIRS.match(command):
        yield changed
    if lost > 0 and not new and (emptied := texts.rewritten(command, old, '""')):
        yield emptied


def recomposed(command: str, old: str, new: str, value_of: Callable[[str, bool], str | None]) -> Iterator[str]:
    """With `new` for the word whose variables make `old`. `value_of` is told whether a name is of the environment.

    A word in a loop or a function stands for several, so there only its folder is changed.
    """
    folder, name = os.path.split(old)
    for word in _COMPOSED.findall(command):
        if _REFERENCE.sub(lambda found: value_of(found[2], bool(found[1])) or found[0], word).rstrip("/") == old:
            yield from rewritten(command, word, new)
        elif folder and word.startswith(folder + "/") and os.path.basename(new) == name:
            yield command.replace(word, escaped(os.path.dirname(new), "") + word.removeprefix(folder))


def assigned(command: str, name: str, value: str) -> str | None:
    """A `set()` that beats the cache, with another value."""
    found = _assignment(command, name)
    argument = value if re.fullmatch(r"[\w./+:@=-]+", value) else '"' + escaped(value, '"') + '"'
    return f"{found[1]} {argument}{found[3] or ''}{found[4]}" if found else None


def overwrites(command: str, name: str) -> bool:
    """Whether it sets the variable without a look at its earlier value."""
    return _assignment(command, name) is not None and f"${{{name}}}" not in command


def with_flags(command: str, name: str, flags: str) -> str | None:
    """A command that sets or extends a string of flags, with these after its own."""
    added = escaped(flags, '"')
    if found := re.fullmatch(rf'(?s)(.*\b{name}\s+"(?:[^"\\]|\\.)*)(".*)', command):
        return f"{found[1]}{' ' * (not found[1].endswith(chr(34)))}{added}{found[2]}"
    found = _assignment(command, name)
    if found and re.fullmatch(r'\s*[^\s"#]+\s*', found[2]):
        return f'{found[1]} "{found[2].strip()} {added}"{found[3] or ""}{found[4]}'
    return None


def end_of_project(text: str) -> int | None:
    """The last line of a file's project() command."""
    ends = (end for name, _, line, end in lexer.commands(text) if name.lower() == "project" and always_runs(text, line))
    return next(ends, None)


def always_runs(text: str, line: int | None) -> bool:
    """Whether the command at this line of a file is in no block."""
    above = Counter(name.lower() for name, _, start, _ in lexer.commands(text) if start < (line or 0))
    return all(above[block] == above[f"end{block}"] for block in _BLOCKS)


def _assignment(command: str, name: str) -> re.Match[str] | None:
    return re.fullmatch(_SET.format(name=re.escape(name)), command) if ASSIGNMENT.match(command) else None


def _flags_in_one_string(command: str) -> Iterator[str]:
    """A command that makes a list of one of CMake's strings of flags, put right."""
    found = _LIST_OF_FLAGS.fullmatch(command)
    if found and not re.search(r"\b(?:CACHE|PARENT_SCOPE)\b", found[4]):
        indent, appends, name, arguments, rest = found.groups()
        flags = " ".join(each for _, each in lexer.arguments(arguments))
        yield f'{indent}string(APPEND {name} " {flags}"{rest}' if appends else f'{indent}set({name} "{flags}"{rest}'
