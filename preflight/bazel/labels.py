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


TOP = Label("", "", "")


def parse_label(text: str, base: Label) -> Label:
    """A label as it is written in the package of `base`."""
    if not text.startswith(("@", "//")):
        return Label(base.repository, base.package, text.removeprefix(":"))
    # A canonical name, with two @, keeps one: it needs no declaration.
    repository, slashes, rest = text.removeprefix("@").partition("//")
    repository = base.repository if text[0] == "/" else "" if repository == "@" else repository
    if not slashes:
        return Label(repository, "", repository)
    package, colon, name = rest.partition(":")
    return Label(repository, package, name if colon else package.rpartition("/")[2])
