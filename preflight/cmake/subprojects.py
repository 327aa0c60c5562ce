"""Which variables and targets a subproject that could not be read may have handed to its parent."""

from __future__ import annotations

import re
from functools import lru_cache
from itertools import pairwise
from typing import TYPE_CHECKING

from preflight.cmake.reserved import PLATFORM_NAMES
from preflight.cmake.syntax import Call
from preflight.model import OPAQUE
from preflight.patterns import lazy_pattern

if TYPE_CHECKING:
    from preflight.cmake.run import Run

_USUAL = r"[\w.+-]+_(?:SOURCE_DIR|BINARY_DIR|INCLUDE_DIRS?|LIBRARIES|VERSION\w*)"
_OF_A_SEARCH = lazy_pattern(
    r"[\w.+-]+_(?:INCLUDES?(?:_\w+)?|LIBRAR\w+|LIBS|ROOT_DIR|FOUND|VERSION\w*|EXECUTABLE|DEFINITIONS|CFLAGS|LDFLAGS)"
)
_ASSIGNED = r"(?i)(?:\b(?:set|unset|\w*option)\s*\(\s*|\b(?:APPEND|PREPEND)\s+|-D)(\w+)"
# Well-known projects that bundle no other package, by their address, with what their targets' names have in them.
_SELF_CONTAINED = {
    "google/googletest": "sample",
    "google/benchmark": "benchmark",
    "catchorg/Catch2": "catch",
    "(?:doctest|onqtam)/doctest": "doctest",
    "fmtlib/fmt": "fmt",
    "gabime/spdlog": "spdlog",
    "nlohmann/json": "json",
    "CLIUtils/CLI11": "CLI11",
    "jarro2783/cxxopts": "cxxopts",
    "p-ranav/argparse": "argparse",
    "pybind/pybind11": "pybind11|python",
}
# What any of them may add for its own tests and upkeep.
_AROUND_THEM = r".*(?:test|gmock|catch|bench|example|Experimental|Nightly|Continuous).*|uninstall|format|docs?|check"


def may_export(run: Run, name: str) -> bool:
    """Any name that the project spells out and never sets itself, and any with a usual ending."""
    if run.scope.value("CMAKE_FIND_PACKAGE_NAME") or name.startswith(("CMAKE_", "PROJECT_", *"0123456789")):
        return False
    if re.fullmatch(_USUAL, name):
        return True
    site, project = run.site, run.cache.value("CMAKE_PROJECT_NAME") or ""
    if not isinstance(site, Call) or name not in site.text or not run.host.in_project(site.file):
        return False
    if name.upper().startswith(f"{project.upper()}_") or re.fullmatch(PLATFORM_NAMES, name):
        return False
    own = (site.file, f"{run.top.source}/CMakeLists.txt")
    return not any(name in _assigned_in(run.host.text(path) or "") for path in own)


def is_search_result(name: str) -> bool:
    """A package's config file looks for its dependencies, and leaves such variables of theirs behind."""
    return _OF_A_SEARCH.fullmatch(name) is not None


@lru_cache(maxsize=64)
def _assigned_in(text: str) -> frozenset[str]:
    return frozenset(re.findall(_ASSIGNED, text))


def targets_of(name: str, details: list[str]) -> str:
    """An expression for the targets that a download may make. As a name, OPAQUE asks whether any code was skipped."""
    addresses = (value for key, value in pairwise(details) if key in ("URL", "GIT_REPOSITORY"))
    for place, targets in _SELF_CONTAINED.items() if (address := next(addresses, "")) else ():
        if re.search(rf"(?i)/{place}(?:\.git$|/|$)", address):
            return rf"{OPAQUE}|(?i:.*(?:{re.escape(name)}|{targets}).*|{_AROUND_THEM})"
    return ".*"
