"""Takes what is private out of a text that will be shared: secrets, and the user's own folders."""

from __future__ import annotations

import re
from collections.abc import Mapping, Sequence
from typing import Any

from preflight.host import files
from preflight.patterns import lazy_pattern

MASK = "***"
PLACES = ("SOURCE", "BUILD", "REPOSITORY", "HOME")

_SURELY_SECRET = r"token(?!iz)|secret|passw(?:or)?d|passphrase|credential|(?:api|access|private|license)[_-]?key"
_SECRET_NAME = lazy_pattern(
    rf"(?i){_SURELY_SECRET}|authorization|cookie|signature|(?<![a-z])"
    r"(?:auth|key|pass|pat|sig|dsn)(?![a-z])|[_-]pwd"
)
# A switch is no secret and may decide a finding, and neither is a reference to another variable.
_HARMLESS = lazy_pattern(r"(?i)[\"']?(?:on|off|yes|no|true|false|[01]|\$\{\w+\}|)[\"']?")
_VALUE = r"""(?:(?i:bearer|basic|token) +)?(?:\\?"[^"\n]*"|'[^'\n]*'|[^\s"'&]+)"""
_NAME = lazy_pattern(r"(?<![\w.-])[\w.-]+(?::[A-Z]+)?=|(?<![\w-])(?:--[\w-]+ +(?!-)|[A-Z][\w-]+: +)")
_TOKEN_STARTS = "gh[pousr]_|github_pat_|glpat-|hf_|sk-|xox[a-z]-|pypi-Ag|npm_|AKIA|ASIA|AIza|eyJ"
_SHAPES = (
    r"(://)[^/\s@]+(?=@)",
    rf"(--\w*header[= ][\"']?[\w-]+[=:] ?){_VALUE}",
    rf"(?i)(\bset\( *\w{{0,80}}?(?:{_SURELY_SECRET}) +)(?!(?:on|off|true|false)\b)(?:\"[^\"$\n]+\"|[^\s\"$)]+)",
    r"(?i)(\bbearer +)[\w.~+/=-]{8,}",
    rf"()(?<![\w-])(?:{_TOKEN_STARTS})(?=[\w.-]*[0-9A-Z])[\w.-]{{16,}}",
    r"(?s)(-----BEGIN [A-Z ]*PRIVATE KEY-----).*?(?=-----END|\Z)",
)


def is_secret(name: str, value: str) -> bool:
    if name.startswith("__") and name.endswith("__"):  # a compiler's own macro
        return False
    return bool(_SECRET_NAME.search(name.removeprefix("-D"))) and not _HARMLESS.fullmatch(value)


def without_secrets(text: str) -> str:
    """Masking twice changes nothing, so a masked question still finds its answer in a snapshot."""
    for shape in _SHAPES:
        text = re.sub(shape, rf"\g<1>{MASK}", text)
    pieces, done = [], 0
    for name in _NAME.finditer(text):
        if name.start() >= done and _SECRET_NAME.search(name[0].removeprefix("-D")):
            value = re.compile(_VALUE).match(text, name.end())
            if value and is_secret(name[0], value[0]):
                pieces += [text[done : value.start()], MASK]
                done = value.end()
    return "".join(pieces) + text[done:]


class Masker:
    """`places` gives the folders of PLACES, as far as there are any."""

    def __init__(self, places: Mapping[str, str], environment: Mapping[str, str]) -> None:
        folders = {name: places[name].rstrip("/") for name in reversed(PLACES) if places.get(name, "").strip("/")}
        self._names = {each: name for name, folder in folders.items() for each in (files.real(folder), folder)}
        spellings = "|".join(map(re.escape, sorted(self._names, key=len, reverse=True))) or "(?!)"
        # A path starts a word, or follows a flag such as -I or a URL's scheme.
        self._folder = re.compile(rf"((?<![\w./-])(?:-\w+|//)?)({spellings})(?![\w.-]*[\w-])")
        secrets = (value for name, value in environment.items() if is_secret(name, value) and len(value) >= 6)
        self._secrets = sorted((value for value in secrets if not value.startswith("/")), key=len, reverse=True)

    def text(self, text: str) -> str:
        for secret in self._secrets:
            text = text.replace(secret, MASK)
        text = re.sub(rf"\$(?=(?:{'|'.join(PLACES)})\b)", "$$", without_secrets(text))
        return self._folder.sub(lambda found: f"{found[1]}${self._names[found[2]]}", text)

    def value(self, name: str, value: str) -> str:
        return MASK if is_secret(name, value) else self.text(value)

    def command(self, words: Sequence[str]) -> list[str]:
        """Here it is known where a word ends, so a secret may hold spaces."""
        masked = []
        for before, word in zip(("", *words), words, strict=False):
            name, equals, value = word.partition("=")
            if equals and is_secret(name, value):
                masked.append(f"{self.text(name)}={MASK}")
            elif re.fullmatch(r"--\w*header", before):
                masked.append(re.sub("(?s)([=:]).*", rf"\1{MASK}", word))
            else:
                is_value = re.fullmatch(r"--[\w-]+", before) and not word.startswith("-")
                masked.append(self.value(before, word) if is_value else self.text(word))
        return masked

    def data(self, value: Any) -> Any:
        """The same for every text in JSON data."""
        if isinstance(value, list):
            return [self.data(each) for each in value]
        if isinstance(value, dict):
            return {
                self.text(key): self.value(key, each) if isinstance(each, str) else self.data(each)
                for key, each in value.items()
            }
        return self.text(value) if isinstance(value, str) else value
