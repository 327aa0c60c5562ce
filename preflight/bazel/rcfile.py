"""Finds rc files, follows their imports and splits their lines into words, as Bazel's client does."""

from __future__ import annotations

import operator
import os
import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from preflight.bazel.launcher import Launcher
from preflight.bazel.outcome import LimitReached, Outcome
from preflight.errors import Unknown
from preflight.host import Host
from preflight.model import Origin
from preflight.patterns import lazy_pattern
from preflight.version import Version

WORD_LIMIT = 500_000
DEPTH_LIMIT = 200
SIZE_LIMIT = 4 << 20

_QUOTED = r"""\\.?|"(?:[^"\\]+|\\.?)*"?|'(?:[^'\\]+|\\.?)*'?"""
_WORD = lazy_pattern(rf"""#.*|(?:[^ \t'"\\#]+|{_QUOTED})+""", re.DOTALL)
_QUOTING = lazy_pattern(_QUOTED, re.DOTALL)
_ESCAPE_OR_END = lazy_pattern(r"""\\(.?)|(["'])\Z""", re.DOTALL)
_BOUND = lazy_pattern(r"(>=|<=|==|!=|>|<)(\d+\.\d+\.\d+)(?:[-+].*)?|~(\d+(?:\.\d+){0,2})")
COMPARISONS = {
    ">=": operator.ge, "<=": operator.le, "==": operator.eq, "!=": operator.ne, ">": operator.gt, "<": operator.lt,
}  # fmt: skip


class Token(NamedTuple):
    text: str
    file: str | None = None  # None on the command line
    line: int | None = None
    lenient: bool = False  # it is from a `common` line, which drops the flags that only other commands have
    configs: tuple[str, ...] = ()  # the chain that brought it, outermost first

    def origin(self, name: str | None = None) -> Origin:
        return Origin("file", self.file, self.line, name) if self.file else Origin("argument", name=name or self.text)


class _Unreadable(Exception):
    """A file is missing. A `try-import` at any level above forgives that."""

    def __init__(self, path: str, named_by: Token) -> None:
        self.path, self.named_by = path, named_by


def split_lines(text: str, file: str) -> Iterator[list[Token]]:
    """The words of each logical line. A backslash at the end of a line is removed before anything else is read."""
    pieces: list[str] = []
    starts = [0]
    for number, line in enumerate([*text.split("\n"), ""], 1):
        line = line.removesuffix("\r")
        if line.endswith("\\"):
            pieces.append(line[:-1])
            starts.append(starts[-1] + len(line) - 1)
            continue
        first = number - len(pieces)
        words = (found for found in _WORD.finditer("".join((*pieces, line)).rstrip()) if found[0][0] != "#")
        tokens = (Token(_unquote(w[0]), file, first + bisect_right(starts, w.start()) - 1) for w in words)
        if kept := [token for token in tokens if token.text]:
            yield kept
        pieces, starts = [], [0]


def _unquote(word: str) -> str:
    def plain(found: re.Match[str]) -> str:
        part = found[0]
        if part[0] == "\\":
            return part[1:]
        return _ESCAPE_OR_END.sub(lambda end: end[1] or ("" if end[2] in (None, part[0]) else end[2]), part[1:])

    return _QUOTING.sub(plain, word)


class RcFiles:
    """`sections` maps `build` or `build:opt` to runs of words. A run is from one file, and is parsed as one."""

    def __init__(self, host: Host, workspace: str, launcher: Launcher, outcome: Outcome) -> None:
        self._host, self._workspace, self._launcher, self._outcome = host, workspace, launcher, outcome
        self.sections: dict[str, list[list[Token]]] = {}
        self._lines: dict[str, list[list[Token]] | None] = {}
        self._words = 0

    @property
    def files(self) -> list[str]:
        return [path for path, lines in self._lines.items() if lines is not None]

    def read(self, skipped: set[str], named: Sequence[Token]) -> None:
        """Reads the standard files except the `skipped` (system, workspace, home), then the `named` ones."""
        host, home = self._host, self._host.getenv("HOME") or self._host.getenv("USERPROFILE")
        windows = host.platform.system == "Windows"
        system = f"{host.getenv('ProgramData') or 'C:/ProgramData'}/bazel.bazelrc" if windows else "/etc/bazel.bazelrc"
        standard = {"system": system, "workspace": f"{self._workspace}/.bazelrc", "home": home and f"{home}/.bazelrc"}
        files: dict[str, Token | None] = {path: None for key, path in standard.items() if path and key not in skipped}
        for token in (*self._from_variable(), *named):
            if token.text == "/dev/null":
                break
            files.setdefault(host.absolute(token.text), token)
        seen: set[str] = set()
        for path, named_by in files.items():
            if self._load(path) is None and named_by is None:
                continue
            real = host.real(path) if host.in_project(path) else path
            try:
                if real not in seen:
                    seen.add(real)
                    self._include(path, named_by or Token(path), ())
            except _Unreadable as missing:
                self._refuse_missing(missing.path, missing.named_by)

    def _from_variable(self) -> list[Token]:
        value, major = self._host.getenv("BAZELRC"), self._launcher.major
        if value and major in (None, 8):
            self._outcome.doubt("$BAZELRC is set, and it is not known whether this Bazel reads it")
        return [Token(path) for path in value.split(",") if path] if value and (major or 0) >= 9 else []

    def _refuse_missing(self, path: str, named_by: Token) -> None:
        shown = path.removeprefix(self._workspace + "/")
        self._outcome.refuse("rc-file-missing", f"the rc file {shown} does not exist", named_by.origin(), shown)

    def _load(self, path: str) -> list[list[Token]] | None:
        if path not in self._lines:
            try:
                text = "" if path == "/dev/null" else self._host.text(path)
            except Unknown as reason:
                self._outcome.stop(str(reason))
                text = ""
            if text and len(text) > SIZE_LIMIT:
                raise LimitReached(f"{path} is larger than {SIZE_LIMIT >> 20} MB")
            self._lines[path] = None if text is None else list(split_lines(text, path))
        return self._lines[path]

    def _include(self, path: str, named_by: Token, above: tuple[str, ...]) -> None:
        if path in above:
            chain = " -> ".join(os.path.relpath(each, self._workspace) for each in (*above[above.index(path) :], path))
            self._outcome.refuse("rc-cycle", f"the rc files import each other: {chain}", named_by.origin(), chain)
            return
        if len(above) > DEPTH_LIMIT:
            raise LimitReached(f"rc files import each other more than {DEPTH_LIMIT} deep")
        lines = self._load(path)
        if lines is None:
            raise _Unreadable(path, named_by)
        for first, *rest in lines:
            self._words += 1 + len(rest)
            if self._words > WORD_LIMIT:
                raise LimitReached(f"the rc files come to more than {WORD_LIMIT:,} words")
            if first.text in ("import", "try-import"):
                self._import(first, rest, (*above, path))
            elif first.text == "try-import-if-bazel-version":
                if self._version_matches(first, rest):
                    self._import(first, rest[1:], (*above, path))
            elif rest:
                runs = self.sections.setdefault(first.text, [])
                if not runs or runs[-1][0].file != path:
                    runs.append([])
                runs[-1] += rest

    def _import(self, keyword: Token, rest: list[Token], above: tuple[str, ...]) -> None:
        if len(rest) != 1:
            message = f"`{keyword.text}` takes one path, and this line has {len(rest)}"
            self._outcome.refuse("rc-import-invalid", message, keyword.origin(), keyword.text)
            return
        text = rest[0].text
        anchored = text.startswith("%workspace%/")
        path = self._host.absolute(self._workspace + text.removeprefix("%workspace%") if anchored else text)
        try:
            self._include(path, rest[0], above)
        except _Unreadable as missing:
            if keyword.text != "import":
                return
            if not anchored or (self._launcher.major or 0) < 9:
                raise
            self._refuse_missing(missing.path, missing.named_by)  # Bazel 9 forgives this one nowhere

    def _version_matches(self, keyword: Token, rest: list[Token]) -> bool:
        launcher = self._launcher
        if (launcher.major or 8) < 8 or "(@non-git)" in (launcher.label or ""):
            return False  # an unknown command there, or a label that is no version
        if launcher.release is None or launcher.major == 8:
            self._outcome.doubt(f"{keyword.file}:{keyword.line} depends on the exact version of Bazel")
            return False
        bound = _BOUND.fullmatch(rest[0].text) if rest else None
        if bound is None:
            message = f"`{keyword.text}` needs a bound such as >=8.0.0 or ~9"
            self._outcome.refuse("rc-import-invalid", message, keyword.origin(), keyword.text)
            return False
        version = Version(launcher.release)
        if bound[3]:
            return version >= bound[3] and version == ".".join(bound[3].split(".")[:2])
        return bool(COMPARISONS[bound[1]](version, bound[2]))
