"""The relocatable GPU code in an archive or an object."""

from __future__ import annotations

import re
from itertools import islice
from typing import NamedTuple

from preflight.host import Host, files, probe
from preflight.version import Version

# A fat binary whose first entry is machine code: the version of its format, and its architecture.
_FAT_BINARY = rb"(?s)\x50\xed\x55\xba\x01\x00\x10\x00.{8}\x02\x00.{22}([\x07\x08])\x00\x01\x00(.)\x00{3}"
# In format 7 the toolkit's release follows the ELF header's machine, and compression leaves that pair as it is.
_RELEASE = rb"(?s)\x7fELF\x02\x01\x01\x33\x07.{0,12}?\xbe\x00([\x64-\x81])"
_MOST_OBJECTS = 200


class DeviceCode(NamedTuple):
    architecture: int
    release: Version  # of the toolkit that made it; the major version alone from 13 on


@probe("library.device_code", runs=False)
def relocatable(host: Host, path: str) -> tuple[DeviceCode, ...]:
    found = set()
    with files.mapped(path) as content:
        if content.find(b"__nv_relfatbin") < 0 or content.find(b".nv_fatbin") >= 0:
            return ()
        for header in islice(re.finditer(_FAT_BINARY, content), _MOST_OBJECTS):
            architecture = header[2][0]
            if header[1] == b"\x08" and architecture < 100:  # CUDA 12.8 uses that format from 100 on
                found.add(DeviceCode(architecture, Version("13")))
            elif release := re.search(_RELEASE, content[header.end() : header.end() + 400]):
                found.add(DeviceCode(architecture, Version("{}.{}".format(*divmod(release[1][0], 10)))))
    return tuple(sorted(found))
