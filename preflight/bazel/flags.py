"""Turns a run of words into flags, as Bazel's options parser does."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from preflight.bazel.flagtable import FALSE, TRUE, FlagTable, Spec
from preflight.bazel.outcome import Outcome
from preflight.bazel.rcfile import Token
from preflight.model import Origin, Word

# The flags whose values have a form of their own: a pattern that every valid one matches, and examples.
_FORMS = {"define": (r"[^=]+=", "NAME=VALUE"), "jobs": (r"[+\d]|auto|HOST_", "a number, auto, HOST_CPUS*.5")}


class Flag(NamedTuple):
    name: str  # the current long name, or a Starlark flag's label
    value: str | None  # 1 or 0 for a switch; None for a flag that only stands for others
    flag: str  # spelt as --name=value, --name or --noname
    origin: Origin
    configs: tuple[str, ...]  # the chain that brought it, outermost first

    @property
    def word(self) -> Word:
        return Word(self.value or "", self.origin)


class Run(NamedTuple):
    flags: list[Flag]
    residue: list[Token]  # the words that are no flags: target patterns, or a program's arguments


class FlagParser:
    def __init__(self, table: FlagTable, lineage: tuple[str, ...], outcome: Outcome, bazel: str) -> None:
        self._table, self._lineage, self._outcome, self._bazel = table, lineage, outcome, bazel
        self.aliases: dict[str, str] = {}

    def parse(self, tokens: Iterable[Token]) -> Run:
        run, words = Run([], []), iter(tokens)
        for token in words:
            if token.text == "--":
                run.residue.extend(words)
            elif not token.text.startswith("-"):
                run.residue.append(token)
            else:
                run.flags.extend(self.flag(token, words))
        return run

    def flag(self, token: Token, words: Iterator[Token]) -> list[Flag]:
        """One flag, followed by those that it stands for. It may take its value from `words`."""
        text = token.text
        name, equals, given = text[2:].partition("=")
        value, negated = given if equals else None, False
        if not text.startswith("--"):
            spec = self._table.abbreviated(text[1:2]) if text[2:] in ("", "-") else None
            if spec is None:
                self._malformed(token, f"{text} is not a flag that Bazel can read")
                return []
            value, negated = None, text[2:] == "-"
        elif starlark := self._starlark(token, name, value):
            return [starlark]
        elif (spec := self._table.get(name)) is None and name.startswith("no"):
            spec, negated = self._table.get(name[2:]), True
        if spec is None:
            return self._unknown(token, name, value)
        return self._builtin(token, spec, value, negated, words)

    def _starlark(self, token: Token, name: str, value: str | None) -> Flag | None:
        for prefix, implied in (("", "1"), ("no", "0")):
            label = name[len(prefix) :] if name.startswith(prefix) else ""
            label = self.aliases.get(label, label)
            if label.startswith(("//", "@")):
                text = f"--{prefix}{label}" + ("" if value is None else f"={value}")
                return Flag(label, implied if value is None else value, text, token.origin(f"--{name}"), token.configs)
        return None

    def _builtin(
        self, token: Token, spec: Spec, value: str | None, negated: bool, words: Iterator[Token]
    ) -> list[Flag]:
        name = spec.old_name_of or spec.name
        if negated and (value is not None or spec.takes_value != "bool"):
            cause = "takes no value" if spec.takes_value == "bool" else f"is wrong, as --{name} is not a switch"
            if self._table.exact or spec.takes_value == "bool":
                self._malformed(token, f"{token.text.partition('=')[0]} {cause}")
            return []
        if value is None and spec.takes_value == "yes":
            if (following := next(words, None)) is None:
                self._malformed(token, f"{token.text} needs a value")
                return []
            value = following.text
        if not spec.is_for(self._lineage):
            if token.lenient and spec.commands != "startup":
                return []
            if self._table.exact:
                self._misplaced(token, spec, value)
                return []
        origin = token.origin(f"--{name}")
        if spec.takes_value == "no":
            implied = (token._replace(text=word, lenient=True) for word in spec.expands_to.split())
            return [Flag(name, None, f"--{name}", origin, token.configs), *self.parse(implied).flags]
        value = ("0" if negated else "1") if value is None else value
        self._judge(spec, name, value, origin)
        if spec.takes_value == "bool" and value.lower() in TRUE | FALSE:
            on = value.lower() in TRUE
            return [Flag(name, str(int(on)), f"--{name}" if on else f"--no{name}", origin, token.configs)]
        if name == "flag_alias" and token.configs and self._table.exact:
            self._outcome.refuse("flag-misplaced", "a config cannot hold --flag_alias", origin, "--flag_alias", "build")
        if name == "flag_alias":
            alias, _, label = value.partition("=")
            self.aliases[alias] = label
        return [Flag(name, value, f"--{name}={value}", origin, token.configs)]

    def _judge(self, spec: Spec, name: str, value: str, origin: Origin) -> None:
        form, allowed = _FORMS.get(name, ("", ", ".join(spec.values.replace("BOOL", "true false").split())))
        is_unlisted = not spec.accepts(value) and (self._table.exact or name.endswith("compilation_mode"))
        if is_unlisted or (form and not re.match(form, value)):
            self._outcome.refuse("flag-value", f"--{name} does not take the value `{value}`", origin, name, allowed)

    def _unknown(self, token: Token, name: str, value: str | None) -> list[Flag]:
        origin = token.origin(f"--{name}")
        if not self._table.certainly_lacks(name):
            self._outcome.unlisted[f"--{name}"] = None
            return [Flag(name, value, token.text, origin, token.configs)]
        if not self._outcome.has_enough:
            message = f"{self._bazel} has no flag --{name}"
            self._outcome.refuse("flag-unknown", message, origin, f"--{name}", self._table.advice(name))
        return []

    def _misplaced(self, token: Token, spec: Spec, value: str | None) -> None:
        flag, command = f"--{spec.name}", self._lineage[-1]
        where = "a startup flag" if command == "startup" else f"a flag of `bazel {command}`"
        owners = spec.commands.replace("BUILD", "build").replace("ALL", "common").split()
        whole = token.text if value is None else f"{flag}={value}"
        self._outcome.refuse("flag-misplaced", f"{flag} is not {where}", token.origin(flag), whole, owners[0])

    def _malformed(self, token: Token, message: str) -> None:
        self._outcome.refuse("flag-malformed", message, token.origin(), token.text)
