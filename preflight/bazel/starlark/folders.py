"""The workspace's folders: which are packages, and what `glob()` finds in them."""

from __future__ import annotations

import os
from collections.abc import Iterator
from contextlib import suppress
from fnmatch import fnmatchcase
from typing import Any

from preflight.bazel.starlark.values import UNKNOWN, Budget
from preflight.errors import Unknown
from preflight.host import Host
from preflight.host.files import is_within

BUILD_FILES = ("BUILD.bazel", "BUILD")
_NOT_WALKED = (".git", "bazel-")
_MOST_OUTSIDE = 1500  # files and folders that one `**` may look at


class Folders:
    """Paths are relative to the workspace, or absolute in one of the local repositories."""

    def __init__(self, host: Host, root: str, budget: Budget) -> None:
        self._host, self._root, self._budget = host, root, budget
        self._entries: dict[str, dict[str, None]] = {}
        self._ignored: dict[str, tuple[str, ...]] = {}
        self.repositories: set[str] = set()

    def may_read(self, path: str) -> bool:
        return self._host.in_project(path) or any(is_within(path, folder) for folder in self.repositories)

    def entries(self, folder: str) -> dict[str, None]:
        if folder not in self._entries:
            path = os.path.normpath(os.path.join(self._root, folder))
            self._entries[folder] = dict.fromkeys(self._host.entries(path) if self.may_read(path) else ())
            self._budget.spend(1 + len(self._entries[folder]) // 8)
        return self._entries[folder]

    def exists(self, path: str) -> bool:
        folder, name = os.path.split(path)
        return name in self.entries(folder)

    def ignored(self, top: str) -> tuple[str, ...]:
        """The folders in the .bazelignore of the repository at `top`, each with a final slash."""
        if top not in self._ignored:
            path, text = os.path.join(top, ".bazelignore"), None
            with suppress(Unknown):
                text = self._host.text(os.path.join(self._root, path)) if self.exists(path) else None
            lines = filter(None, map(str.strip, (text or "").splitlines()))
            self._ignored[top] = tuple(os.path.normpath(line) + "/" for line in lines)
        return self._ignored[top]

    def build_file(self, package: str) -> str | None:
        present = (name for name in BUILD_FILES if name in self.entries(package))
        kinds = ((name, self._host.kind(os.path.join(self._root, package, name))) for name in present)
        return next((name for name, kind in kinds if kind not in (None, "folder")), None)

    def children(self, folder: str) -> Iterator[str]:
        """The folders directly below. Links are left out: they lead to Bazel's outputs, or round in circles."""
        for name in self.entries(folder):
            path = os.path.join(self._root, folder, name)
            if name != ".git" and self._host.is_folder(path) and self._host.link_target(path) is None:
                yield os.path.join(folder, name)

    def glob(self, package: str, include: Any, exclude: Any, only_files: bool) -> Any:
        if not all(isinstance(each, list) and all(isinstance(p, str) for p in each) for each in (include, exclude)):
            return UNKNOWN
        tops = {os.path.dirname(each.partition("*")[0]) for each in (*include, *exclude) if "**" in each}
        if not all(self._can_walk(os.path.join(package, top).rstrip("/")) for top in tops):
            return UNKNOWN
        found, dropped = (
            {path for pattern in patterns for path in self._matches(package, pattern.split("/"))}
            for patterns in (include, exclude)
        )
        if only_files and self._host.in_project(os.path.join(self._root, package)):
            dropped.update(child for folder in set(map(os.path.dirname, found)) for child in self.children(folder))
        return sorted(path.removeprefix(package + "/") if package else path for path in found - dropped)

    def _can_walk(self, top: str) -> bool:
        """Bazel's `**` follows links to folders, and outside the project it may take in all of /usr."""
        is_limited = not self._host.in_project(os.path.join(self._root, top))
        folders, seen = [top], 0
        for folder in folders:
            seen += len(self.entries(folder))
            if is_limited and seen > _MOST_OUTSIDE:
                return False
            children = list(self.children(folder))
            others = {os.path.join(folder, name) for name in self.entries(folder) if not name.startswith(_NOT_WALKED)}
            if any(self._host.is_folder(os.path.join(self._root, path)) for path in others.difference(children)):
                return False
            folders += (child for child in children if not self.build_file(child))
        return True

    def matches_nothing(self, package: str, pattern: str) -> bool:
        """Bazel's `**` follows links, so that is judged only where its folder is empty or absent."""
        fixed, deep, _ = pattern.partition("**")
        if self._host.platform.system != "Linux" or not self._host.in_project(os.path.join(self._root, package)):
            return False
        return not any(self._matches(package, (fixed + "*" * bool(deep)).split("/")))

    def _matches(self, folder: str, segments: list[str]) -> Iterator[str]:
        first, rest = segments[0], segments[1:]
        self._budget.spend(1 + len(self.entries(folder)) // 2)
        if first == "**":
            yield from self._matches(folder, rest or ["*"])
            for child in self.children(folder):
                if not self.build_file(child):
                    yield from self._matches(child, segments)
            return
        takes_hidden = first == "*" or first.startswith(".")
        for name in self.entries(folder):
            if fnmatchcase(name, first.replace("[", "[[]")) and (takes_hidden or not name.startswith(".")):
                path = os.path.join(folder, name)
                if not rest:
                    yield path
                elif not self.build_file(path):
                    yield from self._matches(path, rest)
