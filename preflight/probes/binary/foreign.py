"""The formats of macOS and Windows: Mach-O and COFF."""

from __future__ import annotations

import re
import struct

from preflight.probes.binary import Bytes, span, text_at

MACH_O = (b"\xcf\xfa\xed\xfe", b"\xce\xfa\xed\xfe")
UNIVERSAL = (b"\xca\xfe\xba\xbe", b"\xca\xfe\xba\xbf")

_MACH_CPUS = {7: "x86", 0x1000007: "x86_64", 12: "arm", 0x100000C: "aarch64", 0x200000C: "arm64_32", 18: "powerpc"}
_COFF_MACHINES = {0x14C: "x86", 0x8664: "x86_64", 0xAA64: "aarch64", 0x1C4: "arm"}


def mach_o(data: Bytes) -> tuple[str, str | None]:
    """Its kind and architecture."""
    cpu, kind = struct.unpack_from("<I4xI", data, 4)
    return {1: "object", 2: "executable"}.get(kind, "shared"), _MACH_CPUS.get(cpu)


def slices(data: Bytes) -> dict[str, tuple[int, int]]:
    """The start and size of each architecture's part of a universal file."""
    (count,) = struct.unpack_from(">I", data, 4)
    layout = ">I4xII4x" if data[:4] == UNIVERSAL[0] else ">I4xQQ8x"
    if not 0 < count < 20:  # a Java class has the same magic
        raise ValueError("not a universal file")
    rows = struct.iter_unpack(layout, span(data, 8, count * struct.calcsize(layout)))
    return {_MACH_CPUS.get(cpu, f"CPU {cpu}"): (start, size) for cpu, start, size in rows}


def mach_o_exported_names(data: Bytes) -> bytes:
    """The names that it defines, without their leading underscore, between zero bytes."""
    wide = data[:4] == MACH_O[0]
    at = 32 if wide else 28
    for _ in range(min(struct.unpack_from("<I", data, 16)[0], 4096)):
        command, size = struct.unpack_from("<II", data, at)
        if command == 2:
            table, count, strings = struct.unpack_from("<III", data, at + 8)
            layout = "<IB11x" if wide else "<IB7x"
            rows = struct.iter_unpack(layout, span(data, table, count * struct.calcsize(layout)))
            names = (text_at(data, strings + name).removeprefix("_") for name, kind in rows if kind == 0x0F)
            return "\0".join(("", *names, "")).encode()
        at += size
    raise ValueError("no symbol table")


def coff_architecture(data: Bytes) -> str | None:
    """Of an object, an import stub or a DLL; None if it is none of them."""
    if len(data) < 20:
        return None
    at = 6 if data[:4] == b"\0\0\xff\xff" else 0
    if data[:2] == b"MZ":
        at = struct.unpack_from("<I", data, 60)[0] + 4
    return _COFF_MACHINES.get(struct.unpack_from("<H", data, at)[0])


def msvc_runtime(data: Bytes) -> str | None:
    """The runtime that a C++ object insists on: MT, MTd, MD or MDd."""
    found = re.search(rb'(?i)/FAILIFMISMATCH:"?RuntimeLibrary=(M[TD]d?)_', data)
    return found[1].decode() if found else None
