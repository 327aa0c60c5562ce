"""The options that a command gets: its rc lines, then its own, with each --config expanded in place."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain

from preflight.bazel.flags import Flag, FlagParser, Run
from preflight.bazel.flagtable import COMMANDS, FlagTable, lineage
from preflight.bazel.launcher import Launcher
from preflight.bazel.outcome import LimitReached, Outcome
from preflight.bazel.rcfile import DEPTH_LIMIT, RcFiles, Token
from preflight.host import Host
from preflight.model import Origin

EXPANSION_LIMIT = 200_000

_PLATFORM_CONFIGS = {"Darwin": "macos"}
_HELP = ("--help", "-help", "-h", "--version")
_BAZELISK_FLAGS = ("--strict", "--migrate", "--bisect", "--print_env")


class Options:
    """`flags` is in effect order, overridden ones included."""

    def __init__(self, command: str, flags: list[Flag], residue: list[Token], rc_files: list[str]) -> None:
        self.command, self.flags, self.residue, self.rc_files = command, flags, residue, rc_files
        self.sections: list[str] = []  # of the rc files, such as build:release
        self.startup: list[Flag] = []  # of the command and of the rc files
        self._by_name: dict[str, list[Flag]] = {}
        for flag in flags:
            self._by_name.setdefault(flag.name, []).append(flag)

    def every(self, name: str) -> list[Flag]:
        return self._by_name.get(name, [])

    def last(self, name: str) -> Flag | None:
        return self.every(name)[-1] if name in self._by_name else None

    def value(self, name: str) -> str:
        flag = self.last(name)
        return (flag.value or "") if flag else ""

    def is_on(self, name: str, default: bool = False) -> bool:
        return self.value(name) == "1" if name in self._by_name else default


def read_options(
    host: Host, workspace: str, arguments: Sequence[str], launcher: Launcher, aliases: Mapping[str, str], out: Outcome
) -> Options:
    table, bazel = FlagTable(launcher), f"Bazel {launcher.version}"
    startup_parser = FlagParser(table, ("startup",), out, bazel)
    words = (Token(argument) for argument in arguments)
    startup, command = _split_command(startup_parser, words, launcher, out)
    rc = RcFiles(host, workspace, launcher, out)
    commands = lineage(command, launcher.major)
    expander = _Expander(rc, FlagParser(table, commands, out, bazel), commands, out)
    expander.parser.aliases.update(aliases)
    try:
        if not startup.is_on("ignore_all_rc_files"):
            skipped = {place for place in ("system", "workspace", "home") if not startup.is_on(f"{place}_rc", True)}
            rc.read(skipped, [Token(flag.value or "") for flag in startup.every("bazelrc")])
        startup.flags += startup_parser.parse(chain.from_iterable(rc.sections.get("startup", ()))).flags
        system = host.platform.system
        run = expander.expand(list(words), _PLATFORM_CONFIGS.get(system, system.lower()))
    except LimitReached as limit:
        out.stop(str(limit))
        run = Run([], [])
    options = Options(command, run.flags, run.residue, rc.files)
    options.sections, options.startup = list(rc.sections), startup.flags
    return options


def _split_command(parser: FlagParser, words: Iterator[Token], launcher: Launcher, out: Outcome) -> tuple[Options, str]:
    """Takes the startup flags and the command from the front of `words`."""
    flags: list[Flag] = []
    command = "help"
    for token in words:
        if token.text in _HELP:
            break
        if not token.text.startswith("-"):
            command = token.text
            break
        if launcher.kind in ("binary", "conda") or not token.text.startswith(_BAZELISK_FLAGS):
            flags += parser.flag(token, words)
    if command not in COMMANDS:
        if launcher.release:
            out.refuse("command-unknown", f"Bazel has no command `{command}`", Token(command).origin(), command)
        else:
            out.doubt(f"`{command}` is not a command that preflight knows")
        command = "help"
        list(words)  # whose flags these are is not known
    return Options("startup", flags, [], []), command


class _Expander:
    """A config is flattened as text, with those that it names, and only then parsed.

    So a `--` in it, or in a config that it names, makes target patterns of all its later words.
    """

    def __init__(self, rc: RcFiles, parser: FlagParser, commands: tuple[str, ...], outcome: Outcome) -> None:
        self._rc, self.parser, self._outcome = rc, parser, outcome
        self._sections = ("always", "common", *commands)
        self._residue: list[Token] = []
        self._words = 0

    def expand(self, command_line: list[Token], platform: str) -> Run:
        written = [flag for tokens in (*self._runs("", ()), command_line) for flag in self._parse(tokens)]
        flags: list[Flag] = []
        for flag in written:
            flags.append(flag)
            if flag.name == "config":
                flags += self._parse(self._flattened(flag.value or "", flag.origin, ()))
        mentions = [index for index, flag in enumerate(flags) if flag.name == "enable_platform_specific_config"]
        if mentions and flags[mentions[-1]].value == "1" and self._runs(f":{platform}", ()):
            after = mentions[-1] + 1
            flags[after:after] = self._parse(self._flattened(platform, flags[after - 1].origin, ()))
        return Run(flags, self._residue)

    def _parse(self, tokens: list[Token]) -> list[Flag]:
        run = self.parser.parse(tokens)
        self._residue += run.residue
        return run.flags

    def _runs(self, suffix: str, configs: tuple[str, ...]) -> list[list[Token]]:
        """The words of a config's lines (`:name`) or of the plain lines, for this command."""
        return [
            [Token(text, file, line, section == "common", configs) for text, file, line, *_ in tokens]
            for section in self._sections
            for tokens in self._rc.sections.get(section + suffix, ())
        ]

    def _flattened(self, name: str, named_at: Origin, active: tuple[str, ...]) -> list[Token]:
        if name in active:
            cycle = " -> ".join((*active[active.index(name) :], name))
            self._outcome.refuse("config-cycle", f"the config {name} expands to itself: {cycle}", named_at, name)
            return []
        if len(active) > DEPTH_LIMIT:
            raise LimitReached(f"configs name each other more than {DEPTH_LIMIT} deep")
        own = [token for tokens in self._runs(f":{name}", (*active, name)) for token in tokens]
        if not own:
            self._undefined(name, named_at)
        self._words += len(own)
        if self._words > EXPANSION_LIMIT:
            raise LimitReached(f"the configs expand to more than {EXPANSION_LIMIT:,} words")
        words = []
        for token in own:
            words.append(token)
            if token.text == "--config":
                message = "inside a config, --config needs an = before its value"
                self._outcome.refuse("flag-malformed", message, token.origin(), token.text)
            elif token.text.startswith("--config="):
                words += self._flattened(token.text.partition("=")[2], token.origin("--config"), token.configs)
        return words

    def _undefined(self, name: str, named_at: Origin) -> None:
        if self._outcome.has_enough:
            return
        from difflib import get_close_matches

        command = self._sections[-1]
        defined = [section.partition(":")[::2] for section in self._rc.sections if ":" in section]
        others = [owner for owner, config in defined if config == name]
        usable = {config.lower(): config for owner, config in defined if owner in self._sections}
        close = get_close_matches(name.lower()[:200], list(usable)[:2000], 1, 0.75)
        detail = f"The nearest config is {usable[close[0]]}." if close else ""
        detail = f"It has lines only for `{others[0]}`." if others else detail
        message = f"no rc file in effect defines --config={name} for `bazel {command}`"
        self._outcome.refuse("config-undefined", message, named_at, name, detail)
