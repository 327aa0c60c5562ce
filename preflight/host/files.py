"""The file system, read and never written."""

from __future__ import annotations

import contextlib
import mmap
import os
import stat
from collections.abc import Iterator
from typing import Literal, TextIO

from preflight.errors import InputError, Unknown

TEXT_LIMIT = 32 << 20

Mapped = mmap.mmap | bytes
Kind = Literal["file", "program", "folder", "special"]


def is_within(path: str, folder: str) -> bool:
    return path == folder or path.startswith(folder.rstrip("/") + "/")


def kind(path: str) -> Kind | None:
    try:
        mode = os.stat(path).st_mode
    except (OSError, ValueError):
        return None
    if stat.S_ISDIR(mode):
        return "folder"
    if not stat.S_ISREG(mode):
        return "special"
    return "program" if mode & 0o111 else "file"


def entries(path: str) -> tuple[str, ...]:
    try:
        return tuple(sorted(os.listdir(path)))
    except (OSError, ValueError):
        return ()


def entries_starting(path: str, prefix: str) -> tuple[str, ...]:
    """The names that start with `prefix` in any letter case, in the order of the disk, as CMake meets them."""
    try:
        return tuple(name for name in os.listdir(path) if name.lower().startswith(prefix.lower()))
    except (OSError, ValueError):
        return ()


def subfolders(path: str) -> tuple[str, ...]:
    """The names of the folders in a folder, without links to folders."""
    try:
        with os.scandir(path) as listing:
            return tuple(sorted(each.name for each in listing if each.is_dir(follow_symlinks=False)))
    except (OSError, ValueError):
        return ()


def link_target(path: str) -> str | None:
    try:
        return os.readlink(path)
    except (OSError, ValueError):
        return None


def real(path: str) -> str:
    try:
        return os.path.realpath(path)
    except ValueError:
        return path


def modified(path: str) -> float | None:
    return os.stat(path).st_mtime if kind(path) else None


@contextlib.contextmanager
def mapped(path: str) -> Iterator[Mapped]:
    """A file's bytes, without loading them."""
    if kind(path) not in ("file", "program"):
        raise Unknown(f"{path} is not a regular file")
    try:
        with open(path, "rb") as file:
            view = mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if os.path.getsize(path) else None
    except OSError as error:
        raise Unknown(f"{path} could not be read: {error.strerror}") from None
    with view or contextlib.nullcontext(b"") as content:
        yield content


def text(path: str) -> str | None:
    """A file's text with its BOM and line ends as they are, or None if there is no such file."""
    found = kind(path)
    if found in (None, "folder"):
        return None
    if found == "special":
        raise Unknown(f"{path} is not a regular file")
    try:
        with open(path, "rb") as file:
            stated = os.fstat(file.fileno()).st_size or TEXT_LIMIT  # /proc states no size
            content = file.read(min(stated, TEXT_LIMIT) + 1)
    except OSError as error:
        raise Unknown(f"{path} could not be read: {error.strerror}") from None
    if len(content) > TEXT_LIMIT:
        raise Unknown(f"{path} is larger than {TEXT_LIMIT >> 20} MB")
    return content.decode(errors="surrogateescape")


def stream(path: str | None) -> TextIO:
    """A file or a pipe of any length, or (None) standard input, with its line ends as they are."""
    if path and kind(path) in (None, "folder"):
        raise InputError("a folder, not a file" if kind(path) else "no such file", path)
    if path and path != os.devnull and stat.S_IFMT(os.stat(path).st_mode) in (stat.S_IFCHR, stat.S_IFBLK):
        raise InputError("a device, not a file", path)
    return open(path or 0, encoding="utf-8", errors="replace", newline="", closefd=bool(path))


def zip_member(path: str, name: str) -> str | None:
    """The start of a text file in a zip archive, or None if `path` is no archive that holds it."""
    import zipfile
    import zlib

    if kind(path) not in ("file", "program"):
        return None
    try:
        with zipfile.ZipFile(path) as archive, archive.open(name) as member:
            return member.read(4096).decode(errors="replace")
    except (OSError, KeyError, ValueError, EOFError, RuntimeError, zipfile.BadZipFile, zlib.error):
        return None
