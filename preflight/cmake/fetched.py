"""Reading a project with an installed CMake, where the real build will fetch a newer one."""

from __future__ import annotations

from preflight.cmake.policies import NEWEST_KNOWN
from preflight.cmake.run import Run
from preflight.errors import Unknown
from preflight.host import Host
from preflight.probes import cmake
from preflight.version import Version

# Modules that list the releases which they can find, or that an old CMake does not have.
_CHANGING_MODULES = frozenset(
    ("Boost", "BLAS", "LAPACK", "Lua", "Msys", "OpenSP", "Perl", "PostgreSQL", "Ruby", "SDL_gfx", "SWIG",
     "TCL", "wxWidgets")
)  # fmt: skip
_RELEASES = (f"{NEWEST_KNOWN}.99", *(f"4.{minor}.99" for minor in range(3, -1, -1)),
             *(f"3.{minor}.99" for minor in range(31, 14, -1)))  # fmt: skip


def stand_in(host: Host, program: str | None, versions: str) -> cmake.Identity:
    """The newest release that may be fetched, with the modules of the installed one."""
    pinned = [each for clause in versions.split(",") if "==" in clause and (each := Version.find(clause))]
    fitting = (each for each in (*map(Version, _RELEASES), *pinned) if each.satisfies(versions, exactly=True))
    try:
        root = cmake.identity(host, program).root if program else ""
    except Unknown:
        root = ""
    return cmake.Identity(Version(".".join(map(str, next(fitting, Version(NEWEST_KNOWN)).parts[:2]))), root)


def may_find_more(run: Run, package: str) -> bool:
    return run.command.fetched_versions is not None and package in _CHANGING_MODULES
