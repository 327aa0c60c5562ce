"""How many compiles a build starts at once."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from preflight.errors import Unknown
from preflight.facts.context import Context
from preflight.host.capacity import capacity

if TYPE_CHECKING:
    from preflight.cmake.run import Run


def cmake_jobs(context: Context, run: Run) -> int:
    if run.get("CMAKE_JOB_POOL_COMPILE") or run.properties.value("JOB_POOLS"):
        raise Unknown("the project limits its jobs with a pool")
    built = [target for target in context.build.targets if target.built is not False]
    sources = sum(len(group.sources) for target in built for group in target.groups)
    is_counted = not context.build.incomplete and all(target.all_sources_known for target in built)
    asked = _asked(context, run)
    return min(asked or sources, sources) if is_counted or not asked else asked


def _asked(context: Context, run: Run) -> int | None:
    """None for no limit."""
    host, generator = context.host, run.text("CMAKE_GENERATOR")
    level = host.getenv("CMAKE_BUILD_PARALLEL_LEVEL") or ""
    if run.command.jobs is not None or level.isdecimal():
        return run.command.jobs if run.command.jobs is not None else int(level[:9])
    if generator.startswith("Ninja"):
        processors = capacity(host).processors
        return processors + (2 if processors > 2 else 1)
    if not generator.endswith("Makefiles"):
        raise Unknown("the generator's number of jobs is not known")
    exported = re.findall(r"(?:^|\s)(?:-?j|--jobs=?)\s*(\d{0,9})", host.getenv("MAKEFLAGS") or "")
    return None if run.command.unlimited_jobs else int(exported[-1] or 0) if exported else 1
