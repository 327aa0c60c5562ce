"""Bazel's names for targets and files."""

from __future__ import annotations

import os
from typing import NamedTuple


class Label(NamedTuple):
    repository: str  # empty for the workspace itself
    package: str
    name: str

    def __str__(self) -> str:
        return f"{'@' + self.repository if self.repository else ''}//{self.package}:{self.name}"

    @property
    def path(self) -> str:
        """Where the file of this name is, from the top of its repository."""
        return os.path.join(self.package, self.name)


def parse_label(text: str, package: str) -> Label:
    """A label as it is written in `package`."""
    if not text.startswith(("@", "//")):
        return Label("", package, text.removeprefix(":"))
    # A canonical name, with two @, keeps one: it needs no declaration.
    repository, slashes, rest = text.removeprefix("@").partition("//")
    repository = "" if repository == "@" else repository
    if not slashes:
        return Label(repository, "", repository)
    package, colon, name = rest.partition(":")
    return Label(repository, package, name if colon else package.rpartition("/")[2])
