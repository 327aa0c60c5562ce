"""LLVM bitcode: who wrote it."""

from __future__ import annotations

import re
import string
import struct

from preflight.probes.binary import Bytes

MAGIC = (b"BC\xc0\xde", b"\xde\xc0\x17\x0b")
_IDENTIFICATION_BLOCK = 13
_CHAR6 = string.ascii_lowercase + string.ascii_uppercase + string.digits + "._"


class _Bits:
    def __init__(self, data: bytes) -> None:
        self._rest = int.from_bytes(data, "little")

    def fixed(self, width: int) -> int:
        value = self._rest & ((1 << width) - 1)
        self._rest >>= width
        return value

    def variable(self, width: int) -> int:
        value = self.fixed(width - 1)
        return value | self.variable(width) << (width - 1) if self.fixed(1) else value


def producer(data: Bytes) -> str | None:
    """The LLVM release in the block that opens the file. Apple's numbers, which are its own, give None."""
    start = struct.unpack_from("<I", data, 8)[0] if data[:4] == MAGIC[1] else 0
    opening = _Bits(data[start + 4 : start + 8])
    if opening.fixed(2) != 1 or opening.variable(8) != _IDENTIFICATION_BLOCK:
        return None
    width = min(opening.variable(4), 32)
    bits = _Bits(data[start + 12 : start + 140])
    # LLVM defines one abbreviation, an array of six-bit characters, and uses it if the text allows.
    bits.fixed(width + 5 + 9 + 4 + 4)
    if bits.fixed(width) == 4:
        text = "".join(_CHAR6[bits.fixed(6)] for _ in range(min(bits.variable(6), 64)))
    else:
        bits.variable(6)
        text = "".join(chr(bits.variable(6) & 0x7F) for _ in range(min(bits.variable(6), 64)))
    found = re.match(r"LLVM(\d{1,3}(?:\.\d{1,3})*)", text)
    return found[1] if found else None
