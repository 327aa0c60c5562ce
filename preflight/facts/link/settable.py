"""A value that a fix replaces."""

from __future__ import annotations

import re
import shlex

from preflight.facts.base import Value, fact, fact_function
from preflight.facts.context import Context
from preflight.model import Word


class Settable(Value):
    """A path or a name of the configuration. It prints as its text."""

    def __init__(self, context: Context, word: Word) -> None:
        super().__init__(word)
        self.context = context

    @fact
    def described(self) -> str:
        """Its text, with the variable that it came from."""
        telling = self.variable and not re.fullmatch(
            r"HOME|(?:CMAKE|PROJECT)_\w*(?:SOURCE|BINARY|LIST)_DIR", self.variable
        )
        return f"{self} (from {self.variable})" if telling else str(self)

    @fact
    def is_set_by_a_package(self) -> bool:
        """Whether the config file of an installed package wrote it, so that the user has nothing to change."""
        file = self.word.origin.file or ""
        return file.lower().endswith("config.cmake") and not self.context.host.in_project(file)

    @fact_function
    def setting(self, value: str) -> str | None:
        """The `set()`, `-D` or `export` that makes it `value`. None if no variable holds just it."""
        first = next(iter(self.word.trace.via), None)
        if not first or (first.value or "").rstrip("/") != self.word.text.rstrip("/"):
            return None
        if first.origin.kind == "environment":
            return f"export {first.origin.name or first.name}={shlex.quote(value)}"
        if first.origin.kind == "file" and first.origin.file and first.origin.line:
            lines = (self.context.host.text(first.origin.file) or "").split("\n")
            command = " ".join(lines[first.origin.line - 1 : first.origin.end_line or first.origin.line])
            if not re.search(r"\bCACHE\b|(?i:\bfind_|option)", command):
                plain = re.fullmatch(r"[\w./+:@-]+", value)
                argument = value if plain else '"' + re.sub(r'([\\"$])', r"\\\1", value) + '"'
                return f"set({first.name} {argument})" if re.search(r"(?i)\bset\s*\(", command) else None
        return shlex.quote(f"-D{first.name}={value}")
