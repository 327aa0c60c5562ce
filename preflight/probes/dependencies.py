"""What an object of an earlier build was made from, by the records of its build tool."""

from __future__ import annotations

import os
import struct

from preflight.errors import Unknown
from preflight.host import Host, probe
from preflight.probes.binary import Bytes, opened

_NINJA_HEADER = b"# ninjadeps\n\4\0\0\0"
_LISTS_INPUTS = 1 << 31


@probe("build.ninja_inputs", runs=False)
def ninja_inputs(host: Host, folder: str, output: str) -> tuple[str, ...]:
    with opened(f"{folder}/.ninja_deps") as data:
        try:
            return _last_record(data, output)
        except (struct.error, IndexError):
            raise Unknown(f"{folder}/.ninja_deps is damaged") from None


def _last_record(data: Bytes, output: str) -> tuple[str, ...]:
    """A record is a path, or the number of an output's path, its time, and the numbers of its inputs."""
    paths: list[str] = []
    inputs: tuple[int, ...] = ()
    at = len(_NINJA_HEADER) if data[: len(_NINJA_HEADER)] == _NINJA_HEADER else len(data)
    while at < len(data):
        (head,) = struct.unpack_from("<I", data, at)
        size, at = head & ~_LISTS_INPUTS, at + 4
        if not head & _LISTS_INPUTS:
            paths.append(os.fsdecode(data[at : at + size - 4].rstrip(b"\0")))
        elif paths[struct.unpack_from("<I", data, at)[0]] == output:
            inputs = struct.unpack_from(f"<{size // 4}I", data, at)[3:]
        at += size
    return tuple(paths[each] for each in inputs)
