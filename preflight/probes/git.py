"""The state of a checkout, from git's own files. git never runs, since a repository's settings can name programs."""

from __future__ import annotations

import os
import re
import struct
from collections.abc import Iterator
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.host import Host, files, probe
from preflight.probes.binary import Bytes

_GITLINK = 0o160000
_STAT_SIZE = 40
_EXTENDED, _STAGE = 0x4000, 0x3000
_MOST_LINKS = 5


class Submodule(NamedTuple):
    path: str  # from the top of the checkout
    recorded: str
    checked_out: str


@probe("git.submodules", runs=False)
def submodules(host: Host, top: str) -> tuple[Submodule, ...]:
    """Those that are checked out. As in `git submodule status`, what the parent records is what its index holds."""
    folder = _git_folder(top)
    if not files.kind(f"{folder}/index"):
        return ()
    is_sha256 = re.search(r"(?i)objectformat\s*=\s*sha256", files.text(f"{_common(folder)}/config") or "")
    with files.mapped(f"{folder}/index") as index:
        try:
            links = list(_gitlinks(index, 32 if is_sha256 else 20))
        except (struct.error, IndexError, ValueError):
            raise Unknown(f"{folder}/index is damaged") from None
    inside = ((path, commit) for path, commit in links if files.is_within(os.path.normpath(f"{top}/{path}"), top))
    return tuple(Submodule(path, commit, head) for path, commit in inside if (head := _head(f"{top}/{path}")))


@probe("git.has_tags", runs=False)
def has_tags(host: Host, top: str) -> bool:
    """Whether the checkout may have a tag."""
    common = _common(_git_folder(top))
    if not files.kind(f"{common}/HEAD") or files.kind(f"{common}/reftable"):
        raise Unknown(f"the references of {top} could not be read")
    return bool(files.entries(f"{common}/refs/tags")) or " refs/tags/" in (files.text(f"{common}/packed-refs") or "")


def _git_folder(top: str) -> str:
    named = files.text(f"{top}/.git")  # a file in a submodule and in a worktree
    return os.path.join(top, named.removeprefix("gitdir:").strip() if named else ".git")


def _common(folder: str) -> str:
    return os.path.join(folder, (files.text(f"{folder}/commondir") or "").strip())


def _head(top: str) -> str | None:
    folder = _git_folder(top)
    value = (files.text(f"{folder}/HEAD") or "").strip()
    for _ in range(_MOST_LINKS):
        if not value.startswith("ref:"):
            break
        name, common = value.removeprefix("ref:").strip(), _common(folder)
        packed = re.search(rf"(?m)^(\w+) {re.escape(name)}$", files.text(f"{common}/packed-refs") or "")
        value = (files.text(f"{common}/{name}") or (packed[1] if packed else "")).strip()
    return value if re.fullmatch(r"[0-9a-f]{40}|[0-9a-f]{64}", value) else None


def _gitlinks(index: Bytes, hash_size: int) -> Iterator[tuple[str, str]]:
    magic, version, count = struct.unpack_from(">4sII", index)
    if magic != b"DIRC" or version not in (2, 3, 4):
        raise ValueError(version)
    start, name = 12, b""
    for _ in range(count):
        mode, commit, flags = struct.unpack_from(f">24xI12x{hash_size}sH", index, start)
        at = start + _STAT_SIZE + hash_size + (4 if flags & _EXTENDED else 2)
        dropped, at = _varint(index, at) if version == 4 else (len(name), at)
        if (end := index.find(b"\0", at)) < 0 or len(name) > 1 << 16:
            raise ValueError(at)
        name = name[: len(name) - dropped] + index[at:end]
        start = end + 1 if version == 4 else start + ((end - start + 8) & ~7)
        if mode == _GITLINK and name and not flags & _STAGE:
            yield os.fsdecode(name), commit.hex()


def _varint(index: Bytes, at: int) -> tuple[int, int]:
    """How much of the previous name to drop, and where the rest of this one starts."""
    value = -1
    for end in range(at, at + 4):
        value = (value + 1) << 7 | index[end] & 0x7F
        if index[end] < 0x80:
            return value, end + 1
    raise ValueError(at)
