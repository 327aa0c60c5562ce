"""A file inside a source archive that lies on disk."""

from __future__ import annotations

import io
import os
from itertools import islice

from preflight.errors import Unknown
from preflight.host import Host, files, probe

_LARGEST_ARCHIVE, _MOST_MEMBERS, _LONGEST_TEXT = 20 << 20, 5_000, 10_000


@probe("archive.opening", runs=False)
def opening(host: Host, path: str, name: str) -> str | None:
    """The first part of a file in the one folder at the top of a tar or zip archive."""
    import lzma
    import tarfile
    import zipfile
    import zlib

    with files.mapped(path) as data:
        if len(data) > _LARGEST_ARCHIVE:
            raise Unknown(f"{path} is larger than {_LARGEST_ARCHIVE >> 20} MB")
        packed = data[:]
    damaged = (tarfile.TarError, zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, KeyError, ValueError)
    try:
        if zipfile.is_zipfile(io.BytesIO(packed)):
            with zipfile.ZipFile(io.BytesIO(packed)) as zipped:
                member = _at_the_top(zipped.namelist(), name)
                return zipped.open(member).read(_LONGEST_TEXT).decode(errors="replace") if member else None
        with tarfile.open(fileobj=io.BytesIO(packed)) as tar:
            member = _at_the_top([each.name for each in islice(tar, _MOST_MEMBERS + 1)], name)
            content = tar.extractfile(member) if member else None
            return content.read(_LONGEST_TEXT).decode(errors="replace") if content else None
    except (OSError, RuntimeError, *damaged) as error:
        raise Unknown(f"{path} could not be unpacked: {error}") from None


def _at_the_top(members: list[str], name: str) -> str | None:
    paths = {os.path.normpath(each): each for each in members}
    tops = {path.partition("/")[0] for path in paths} - {"."}
    return paths.get(f"{tops.pop()}/{name}") if len(tops) == 1 and len(members) <= _MOST_MEMBERS else None
