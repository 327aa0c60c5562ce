"""Makes a change in a Bazel build: in its flags, its environment, its rc files or its BUILD files."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator

from preflight.bazel.flagtable import FlagTable
from preflight.bazel.reader import Reading
from preflight.facts.roots import Roots
from preflight.host import Host
from preflight.model import Word
from preflight.patterns import lazy_pattern
from preflight.remedy import texts
from preflight.remedy.draft import Draft, Editor

_OPTIONS = {"C": ("conlyopt",), "CXX": ("cxxopt",), "executable": ("linkopt",), "shared": ("linkopt",)}
_RC_WORD = lazy_pattern(r"""(?:[^\s"'\\#]|\\.|"[^"]*"|'[^']*')+|#.*""")
_LISTS = ((r"((?:--\w+_env=)?BAZEL_\w+(?:OPTS|LIBS)=)(.*)", ":"), (r"(--\w*per_file_copt=[^@]*@)(.*)", ","))
_NOTHING = "--show_progress"  # on by default; a config without any flag is not defined
_PATTERN = lazy_pattern(r"[/:@]|\.\.\.")


class BazelEditor(Editor):
    def __init__(self, host: Host, roots: Roots) -> None:
        super().__init__(host, roots)
        self._reading: Reading = roots.reading

    def replace(self, word: Word, by: list[str], draft: Draft) -> Iterator[Draft]:
        origin, old = word.origin, word.text
        if word.trace.via:  # the value of a variable, which may since have been looked up on PATH
            old = word.trace.via[0].value or old if word.text.endswith(f"/{word.trace.via[0].value}") else old
        if origin.kind == "environment":
            yield from self.replace_in_environment(origin.name or "", old, ":".join(by), draft)
        elif origin.kind == "argument":
            end = (*draft.command, "--").index("--")
            if (words := _replaced(list(draft.command[1:end]), old, by)) is not None:
                yield draft._replace(command=(draft.command[0], *words, *draft.command[end:]))
        elif origin.file in self._reading.options.rc_files:
            yield from self.edit(origin, _in_rc_line(self.lines(origin, draft), old, by), draft)
        else:
            yield from self.edit(origin, _in_starlark(self.lines(origin, draft), old, by), draft)

    def use_compiler(self, language: str, path: str, draft: Draft) -> Iterator[Draft]:
        if language != "CUDA" and (driver := self.sibling_compiler(path, "C")):
            yield from self.set_environment("CC", driver, draft)

    def set_environment(self, name: str, value: str | None, draft: Draft) -> Iterator[Draft]:
        word = self._reading.variables.get(name)
        if word is None or word.origin.kind == "environment":
            yield draft.with_variable(name, value)
        else:
            yield from self.replace(
                Word(f"{name}={word.text}", word.origin), [f"{name}={value}"] if value else [], draft
            )
        if value:
            yield from self.add_arguments([f"--repo_env={name}={value}"], draft)

    def add_flags(self, step: str, flags: list[str], draft: Draft) -> Iterator[Draft]:
        for prefixes in (("",), ("", "host_")) if step in _OPTIONS else ():
            options = [f"--{prefix}{name}={flag}" for prefix in prefixes for name in _OPTIONS[step] for flag in flags]
            yield from self.add_arguments(options, draft)

    def add_arguments(self, arguments: list[str], draft: Draft) -> Iterator[Draft]:
        """A startup flag goes before the command, and any other after the flags that are there."""
        table, words = FlagTable(self._reading.launcher), list(draft.command)
        for argument in (each for each in arguments if each not in draft.command):
            spec = table.get(argument.partition("=")[0].removeprefix("--"))
            words.insert(1 if spec and spec.commands == "startup" else [*words, "--"].index("--"), argument)
        yield draft._replace(command=tuple(words))


def _replaced(words: list[str], old: str, by: list[str]) -> list[str] | None:
    """The words with `old` replaced, where it is a word, a flag's name or a flag's value. None if it is nowhere."""
    result: list[str] = []
    rest = list(words)
    while rest:
        word = rest.pop(0)
        name, _, value = word.partition("=")
        is_name = name == old and old.startswith("--")
        has_own_value = word.startswith("--") and word == name and rest and not _PATTERN.match(rest[0])
        if word == old and not is_name and result and re.fullmatch(r"--\w*(?:opt|_env)", result[-1]):
            option = result.pop()
            result += [f"{option}={each}" for each in by]
        elif is_name and has_own_value and not rest[0].startswith("-") and not by:
            return None  # the next word may be its value, or a target
        elif word == old or (is_name and not by):
            result += by
        elif is_name or (name.startswith("--") and value == old):
            result += [f"{each}={value}" if is_name else f"{name}={each}" for each in by]
        else:
            result.append(_in_list(word, old, by))
    if result == words and len(by) == 1 and old.startswith("--") and "=" in old:
        # The flag may have a short name, or its value as the next word.
        (name, _, value), (new_name, _, new) = old.partition("="), by[0].partition("=")
        return _replaced(words, value, [new]) if name == new_name and value in words else None
    return None if result == words else result


def _in_list(word: str, old: str, by: list[str]) -> str:
    """A word that holds a list of flags, with `old` replaced in it."""
    for pattern, separator in _LISTS:
        if found := re.fullmatch(pattern, word):
            items = (new for item in found[2].split(separator) for new in (by if item == old else [item]))
            return found[1] + separator.join(items)
    return word


def _in_rc_line(line: str, old: str, by: list[str]) -> str | None:
    body = line.rstrip("\\\r")
    spelt = _RC_WORD.findall(body)
    comment = [spelt.pop()] if spelt and spelt[-1].startswith("#") else []
    plain = [re.sub(r"""["']""", "", each) for each in spelt]
    words = _replaced(plain, old, by)
    if words is None:
        return None
    if len(words) == 1 and words[0] == plain[0] and re.fullmatch(r"\w+", words[0]) and body == line.rstrip("\r"):
        words = []  # a command without flags says nothing
    elif words == plain[:1] and re.fullmatch(r"\w+:\S+", words[0]):
        words.append(_NOTHING)
    as_written = dict(zip(plain, spelt, strict=True))
    indent = body[: len(body) - len(body.lstrip())]
    ending = line[len(body.rstrip()) :]
    return indent + " ".join([*(as_written.get(each) or shlex.quote(each) for each in words), *comment]) + ending


def _in_starlark(text: str, old: str, by: list[str]) -> str | None:
    """`old` is a whole string, an item of `defines`, or a word of a string that Bazel splits."""
    for prefix in ("", "-D") if all(each.startswith("-D") for each in (old, *by)) else ("",):
        quoted = ", ".join(f'"{_escaped(each.removeprefix(prefix))}"' for each in by)
        parts = re.split(rf"""(["']){re.escape(old.removeprefix(prefix))}\1(,[ \t]*)?""", text)
        if len(parts) > 1:
            parts[1::3] = [quoted] * (len(parts) // 3)
            parts[2::3] = [comma if by and comma else "" for comma in parts[2::3]]
            return "".join(parts)
    return texts.rewritten(text, old, shlex.join(by), lambda new, before: _escaped(new))


def _escaped(text: str) -> str:
    return re.sub(r'["\\]', r"\\\g<0>", text)
