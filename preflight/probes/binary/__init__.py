"""Readers of binary formats. They scan mapped bytes, and look only at what a question needs."""

from __future__ import annotations

import contextlib
import struct
from collections.abc import Iterator
from typing import TypeAlias

from preflight.errors import Unknown
from preflight.host import files

Bytes: TypeAlias = files.Mapped


@contextlib.contextmanager
def opened(path: str) -> Iterator[Bytes]:
    """A file's bytes. The readers trust the offsets in them, and here whatever that leads to becomes Unknown."""
    try:
        with files.mapped(path) as data:
            yield data
    except (struct.error, LookupError, ValueError, OverflowError):
        raise Unknown(f"{path} is truncated or corrupt") from None


def span(data: Bytes, start: int, size: int) -> bytes:
    if size < 0 or start + size > len(data):
        raise ValueError("past the end")
    return data[start : start + size]


def text_at(data: Bytes, start: int) -> str:
    """The name that starts at `start` and ends with a zero byte."""
    end = data.find(b"\0", start, start + (1 << 16))
    return span(data, start, end - start).decode(errors="replace")
