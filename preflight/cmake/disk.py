"""The files as the configure would see them: the real ones, under what it has written so far in memory."""

from __future__ import annotations

import os
import posixpath
import re

from preflight.cmake.signals import LimitReached
from preflight.cmake.state import State, Table
from preflight.cmake.values import bare, known, split
from preflight.errors import Unknown
from preflight.host import Host
from preflight.host.files import is_within
from preflight.model import OPAQUE

_GONE = "gone"


def tidy(path: str) -> str:
    if "/." in path or "//" in path or path.endswith("/"):
        return posixpath.normpath(path).replace("//", "/")
    return path


class Disk:
    def __init__(self, state: State, host: Host) -> None:
        self._state, self._host = state, host
        self._kinds, self._texts = Table(), Table()
        self._children: dict[str, set[str]] = {}
        self._emptied: tuple[str, ...] = ()
        self.supplied: dict[str, None] = {}  # what another process may have filled
        self.patched: set[str] = set()  # the files, and folders of files, that another process may have edited

    @property
    def written(self) -> list[str]:
        return [path for path in self._kinds if bare(self._kinds.value(path) or _GONE) not in ("folder", _GONE)]

    @property
    def known_texts(self) -> dict[str, str]:
        """Of the files that are written on every branch, and whose folder stays."""
        gone = tuple(f"{path}/" for path in self._kinds if _GONE in (self._kinds.value(path) or ""))
        texts = ((path, self._texts.value(path)) for path in self._kinds if self._kinds.value(path) == "file")
        return {path: text for path, text in texts if text is not None and known(text) and not path.startswith(gone)}

    @property
    def made_folders(self) -> list[str]:
        return [path for path in self._kinds if bare(self._kinds.value(path) or _GONE) not in ("file", _GONE)]

    @property
    def removed(self) -> list[str]:
        """The files of the project that are there now, and that configuring removes."""
        gone = (path for path in self._kinds if bare(self._kinds.value(path) or "") == _GONE)
        return [path for path in gone if self._host.in_project(path) and self._host.is_file(path)]

    def is_written(self, path: str) -> bool:
        return tidy(path) in self._texts

    def may_have_changed(self, path: str) -> bool:
        return self.is_written(path) or self.may_be_supplied(tidy(path))

    def is_absolute(self, path: str) -> bool:
        return path.startswith(("/", "~")) or (self._host.platform.system == "Windows" and path[1:2] == ":")

    def resolve(self, path: str, base: str) -> str:
        if path.startswith(OPAQUE) or not known(path[:1]):
            return path if bare(path).startswith(("/", OPAQUE)) else f"{path[0]}{base}/{path[1:]}"
        return tidy(self.expand_home(path) if self.is_absolute(path) else f"{base}/{path}")

    def expand_home(self, path: str) -> str:
        """A shell leaves the `~` of `-DX=~/a` alone, and CMake then expands it wherever it takes a path."""
        if not path.startswith("~"):
            return path
        user, slash, rest = path[1:].partition("/")
        return (OPAQUE if user else self._host.getenv("HOME") or OPAQUE) + slash + rest

    def supply(self, path: str) -> None:
        """Notes that files may appear at or under `path`. Of a partly known path, the known folder counts."""
        for item in split(bare(path)):
            folder = os.path.dirname(item.partition(OPAQUE)[0]) if OPAQUE in item else item
            if folder.strip("/"):
                self.supplied[tidy(folder)] = None
                if known(item) and self._host.kind(folder) != "folder":  # what it held until now says nothing
                    self._state.assign(self._texts, tidy(folder), OPAQUE)

    def may_be_supplied(self, path: str) -> bool:
        return any((path + "/").startswith(folder + "/") or folder.startswith(path + "/") for folder in self.supplied)

    def kind(self, path: str) -> str | None:
        if not known(path):
            raise Unknown("the path is known only when configuring")
        made = self._kinds.value(tidy(path))
        if made is not None and known(made) and made != _GONE:
            return made
        if made == _GONE and not self.may_be_supplied(tidy(path)):
            return None
        if path.startswith(self._emptied):
            raise Unknown(f"configuring removes the folder of {path}, and may fill it again")
        real = self._host.kind(path) or (self._host.kind(tidy(path)) if ".." in path and self._kinds else None)
        if (made is not None and bare(made) != real) or (real is None and self.may_be_supplied(tidy(path))):
            raise Unknown(f"configuring may create or remove {path}")
        return real

    def is_known_folder(self, path: str) -> bool:
        return known(path) and (self._kinds.value(path) == "folder" or self._host.is_folder(path))

    def is_file(self, path: str) -> bool:
        return self.kind(path) in ("file", "program")

    def is_readable(self, path: str) -> bool:
        """CMake takes its code from a device or a pipe too."""
        return self.kind(path) not in (None, "folder")

    def text(self, path: str) -> str | None:
        """The text, which may be unknown, or None if there is no such file."""
        if not self.is_readable(path):
            return None
        if any(is_within(tidy(path), each) for each in self.patched):
            raise Unknown(f"configuring may edit {path}")
        written = self._texts.value(tidy(path))
        return self._real_text(path) if written is None else written

    def _real_text(self, path: str) -> str | None:
        is_special = self._host.kind(path) == "special"
        if is_special and self._host.real(path) == "/dev/null":
            return ""
        try:
            return self._host.text(path)
        except Unknown as unknown:
            if self._state.doubt or not (is_special or self._host.in_project(path)):
                raise
            raise LimitReached(str(unknown)) from None

    def entries(self, folder: str) -> list[str]:
        folder = tidy(folder)
        names = self._host.entries(folder)
        if folder not in self._children:
            return list(names)
        return [name for name in sorted({*names, *self._children[folder]}) if self.kind(f"{folder}/{name}")]

    def subfolders(self, folder: str) -> set[str]:
        """Without those that are links."""
        made = (name for name in self._children.get(tidy(folder), ()) if not self._host.exists(f"{folder}/{name}"))
        return {*self._host.subfolders(folder), *(name for name in made if self.kind(f"{folder}/{name}") == "folder")}

    def entries_starting(self, folder: str, start: str) -> list[str]:
        made = (each for each in self._children.get(tidy(folder), ()) if each.lower().startswith(start.lower()))
        return list(dict.fromkeys((*self._host.entries_starting(folder, start), *sorted(made))))

    def write(self, path: str, text: str, kind: str = "file") -> None:
        if not known(path):
            self.supply(path)
            return
        self._mark(path, kind)
        self._state.assign(self._texts, path, text if known(text) else OPAQUE)

    def make_folder(self, path: str) -> None:
        if not known(path):
            self.supply(path)
        elif self._kinds.value(path) != "folder" and not re.fullmatch(r"(\w:)?/*", path):
            self._mark(path, "folder")

    def remove(self, path: str) -> None:
        if known(path):
            self._state.assign(self._kinds, path, _GONE)
            if self._host.is_folder(path):
                self._emptied += (path + "/",)

    def _mark(self, path: str, kind: str) -> None:
        parent, name = os.path.split(path)
        self._state.assign(self._kinds, path, kind)
        self._children.setdefault(parent, set()).add(name)
        if self._kinds.value(parent) != "folder" and not self._host.is_folder(parent):
            self.make_folder(parent)
