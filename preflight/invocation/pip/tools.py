"""The CMake and the build tool that scikit-build-core chooses."""

from __future__ import annotations

import contextlib
import re

from preflight.errors import Unknown
from preflight.host import Host
from preflight.invocation.pip.environment import BuildEnvironment
from preflight.invocation.pip.settings import Settings
from preflight.model import OPAQUE
from preflight.probes import cmake, python
from preflight.probes.queries import query
from preflight.version import Version

_OLDEST_CMAKE = "3.15"


def cmake_wanted(host: Host, settings: Settings, source: str) -> str:
    """The versions that the backend accepts."""
    stated = settings.text("cmake.version", "CMakeLists.txt")
    if stated != "CMakeLists.txt":
        return stated
    lowest = settings.text("cmake.minimum-version")
    policy = Version.find(settings.text("minimum-version"))
    if not lowest and (policy is None or policy >= "0.10"):
        text = host.text(f"{source}/CMakeLists.txt") or ""
        found = re.search(r'(?i)\bcmake_minimum_required\s*\(\s*VERSION\s+"?(\d+(?:\.\d+)+)', re.sub(r"#.*", "", text))
        lowest = found[1] if found and Version(found[1]) >= _OLDEST_CMAKE else ""
    return f">={lowest or _OLDEST_CMAKE}"


def choose_cmake(host: Host, environment: BuildEnvironment, wanted: str) -> tuple[str, bool]:
    """The CMake to read the project with, and whether it only stands in for one that the backend will fetch."""
    if named := host.getenv("CMAKE_EXECUTABLE"):
        return named, False
    installed = [
        each for each in (_packaged(host, environment, "cmake"), *map(host.which, ("cmake", "cmake3"))) if each
    ]
    for program in [] if "cmake" in environment.requirements else installed:
        try:
            tool = cmake.identity(host, program)
        except Unknown:
            return program, False
        # The launcher of pip's cmake package cannot import that package under isolation.
        is_hidden = environment.isolated and "/cmake/data/" in tool.program and "/cmake/data/" not in host.real(program)
        if tool.version.satisfies(wanted, exactly=True) and not is_hidden:
            return program, False
    return next(iter(installed), "cmake"), environment.isolated or environment.python is None


def choose_build_tool(
    host: Host, environment: BuildEnvironment, settings: Settings, generator: str | None
) -> tuple[str | None, str | None]:
    """The generator, if the backend chooses it, and CMAKE_MAKE_PROGRAM, which is OPAQUE for a Ninja that it fetches."""
    if "Ninja" not in (generator or "Ninja") or (generator is None and host.platform.system == "Windows"):
        return None, None
    names = ("ninja-build", "ninja", "samu")
    installed = filter(None, (_packaged(host, environment, "ninja"), *map(host.which, names)))
    wanted = settings.text("ninja.version")
    ninja = next((each for each in installed if not wanted or _may_be_of(host, each, wanted)), None)
    if "ninja" in environment.requirements or (not ninja and (environment.isolated or environment.python is None)):
        ninja = OPAQUE
    if ninja or generator or not settings.switch("ninja.make-fallback", True):
        return generator or "Ninja", ninja
    return "Unix Makefiles", host.which("gmake") or host.which("make")


def _may_be_of(host: Host, program: str, wanted: str) -> bool:
    try:
        version = Version.find(query(host, program, ("--version",)).stdout)
    except Unknown:
        return True
    return version is not None and version.satisfies(wanted, exactly=True)


def _packaged(host: Host, environment: BuildEnvironment, name: str) -> str | None:
    """The program of the Python package of that name, which the backend prefers to the one on PATH."""
    with contextlib.suppress(Unknown):
        if environment.python and not environment.isolated:
            folder = python.package_folder(host, environment.program, name)
            beside = environment.python.executable.rpartition("/")[0]
            return folder and (host.which(f"{folder}/data/bin/{name}") or host.which(f"{beside}/{name}"))
    return None
