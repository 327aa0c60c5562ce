"""The Python environment in which the backend runs, and what pip puts there first."""

from __future__ import annotations

import os
import re
from collections.abc import Iterable

from preflight.errors import Unknown
from preflight.host import Host
from preflight.invocation.pip.frontend import PipCommand
from preflight.probes import installers, python

# What a build requirement brings for CMake to find, besides things of its own name. One that is not listed may bring
# anything, since what it depends on is known only to the index.
_BRINGS = {
    **dict.fromkeys(
        ("scikit-build-core", "scikit-build", "setuptools", "setuptools-scm", "setuptools-git-versioning", "wheel",
         "packaging", "pathspec", "tomli", "typing-extensions", "hatchling", "hatch-vcs", "hatch-fancy-pypi-readme",
         "build-preflight", "cmake", "ninja", "pybind11", "pybind11-global", "pybind11-stubgen", "cython",
         "cython-cmake", "swig", "jinja2", "pyyaml", "cffi"),
        "",
    ),
    "nanobind": "robin",
    "numpy": "f2py npy",
    "torch": "caffe2 aten c10 kineto cudnn nccl cusparselt cufile triton",
}  # fmt: skip


def distribution(requirement: str) -> str:
    """The normalised name in a requirement such as `Cython[x] >= 3`."""
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement.strip())[0]).lower()


class BuildEnvironment:
    def __init__(self, host: Host, command: PipCommand, requirements: Iterable[str]) -> None:
        self.isolated = command.isolated
        self.requirements: dict[str, str] = {}  # by name, what pip will install
        self.require(requirements)
        self._inherits_path = command.tool != "pip" and bool(host.getenv("PYTHONPATH"))
        self.python: python.Interpreter | None = None
        try:
            self.program = _interpreter(host, command)
            self.python = python.identity(host, self.program)
        except Unknown:
            self.program = ""
        # A virtual environment whose Python may not be run answers as its base does, with other packages.
        if self.python and os.path.dirname(self.python.executable) != os.path.dirname(self.program):
            self.python = None if host.in_project(self.program) else self.python

    def require(self, requirements: Iterable[str]) -> None:
        if self.isolated:
            self.requirements |= {distribution(each): each for each in requirements}

    @property
    def may_hold_anything(self) -> bool:
        return any(name not in _BRINGS for name in self.requirements) if self.isolated else self.python is None

    def brings(self, name: str) -> bool:
        """Whether a build requirement is named for this package, program, library or header."""
        words = (word for each in self.requirements for word in (each, *_BRINGS.get(each, "").split()))
        return any(word.replace("-", "") in re.sub(r"[-_]", "", name.lower()) for word in words)

    def may_hold(self, name: str) -> bool:
        return self.may_hold_anything or self.brings(name)

    def hides(self, program: str, package: str) -> bool:
        """Whether isolation certainly keeps this interpreter from importing the package."""
        is_ours = self.python is not None and program == self.python.executable
        return self.isolated and is_ours and not self._inherits_path and not self.may_hold(package)


def _interpreter(host: Host, command: PipCommand) -> str:
    if command.python:
        named = host.which(os.path.join(command.python, "bin/python")) or host.which(command.python)
    elif command.tool == "uv":
        named = _chosen_by_uv(host, command)
    else:
        script = host.which(command.program)
        named = script and host.which(installers.interpreter_of(host, script) or "")
        if script and named and host.trust.runnable(script, r"pip[\d.]*|pyproject-build") == script:
            host.trust.add_tool(named, "python")  # to name pip is to name the Python that runs it
    if not named:
        raise Unknown("the interpreter was not found")
    if "/shims/" in named and _above(host, ".python-version"):
        raise Unknown("the project chooses the release behind the shim")
    return named


def _chosen_by_uv(host: Host, command: PipCommand) -> str | None:
    if command.system:
        return None if host.getenv("VIRTUAL_ENV") else host.which("python3")
    folder = host.getenv("VIRTUAL_ENV") or host.getenv("CONDA_PREFIX") or _above(host, ".venv")
    return host.which(f"{folder}/bin/python") if folder else None


def _above(host: Host, name: str) -> str | None:
    folder = host.cwd
    while not host.exists(os.path.join(folder, name)):
        if folder == os.path.dirname(folder):
            return None
        folder = os.path.dirname(folder)
    return os.path.join(folder, name)
