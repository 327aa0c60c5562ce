"""How much a build may use of this machine, or of the container that it runs in."""

from __future__ import annotations

import os
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.host import files
from preflight.host.machine import Host
from preflight.host.questions import probe

_MEMORY_LIMITS = ("/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes")


class Capacity(NamedTuple):
    processors: int
    megabytes: int


@probe("machine.capacity", runs=False)
def capacity(host: Host) -> Capacity:
    if not hasattr(os, "sysconf"):
        raise Unknown("the size of the memory is not known on this system")
    limits = [int(text) for path in _MEMORY_LIMITS if (text := (files.text(path) or "").strip()).isdecimal()]
    memory = min([os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE"), *limits])
    processors = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return Capacity(processors, memory >> 20)
