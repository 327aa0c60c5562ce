"""The machine that builds."""

from __future__ import annotations

from preflight.facts.base import Facts, fact, fact_function
from preflight.facts.context import Context
from preflight.facts.installing import install_command
from preflight.host.capacity import capacity
from preflight.model import Origin
from preflight.probes import package_versions, versions
from preflight.version import Version


class EnvironmentVariable(Facts):
    """A variable of the environment that is set. It prints as its value."""

    def __init__(self, name: str, value: str) -> None:
        self._name = name
        self._value = value

    @property
    def origin(self) -> Origin:
        return Origin("environment", name=self._name)

    def __str__(self) -> str:
        return self._value

    @fact
    def name(self) -> str:
        """Its name."""
        return self._name

    @fact
    def text(self) -> str:
        """Its value."""
        return self._value


class Machine(Facts):
    """The machine that builds. A relative path starts at the top source folder."""

    def __init__(self, context: Context) -> None:
        self.context = context
        self._host = context.host

    def __str__(self) -> str:
        return f"{self.system} on {self.architecture}"

    def _absolute(self, path: str) -> str:
        return self._host.absolute(path, self.context.build.source)

    @fact
    def system(self) -> str:
        """Linux, Darwin or Windows, as `uname -s` spells it."""
        return self._host.platform.system

    @fact
    def architecture(self) -> str:
        """The processor, as `uname -m` spells it: x86_64, aarch64, arm64 and so on."""
        return self._host.platform.machine

    @fact
    def release(self) -> Version | None:
        """The kernel's version."""
        return Version.find(self._host.platform.release)

    @fact
    def distributions(self) -> list[str]:
        """The Linux distribution and those that it is like, such as ubuntu and debian."""
        return list(self._host.platform.distributions)

    @fact
    def processors(self) -> int:
        """How many processors a build may use."""
        return capacity(self._host).processors

    @fact
    def megabytes(self) -> int:
        """The size of the memory, or the container's limit if that is lower."""
        return capacity(self._host).megabytes

    @fact_function
    def header_version(self, path: str, prefix: str) -> Version | None:
        """The version that a header states in macros such as `prefix`_MAJOR, or `prefix`_VERSION as text."""
        return package_versions.header_version(self._host, self._absolute(path), prefix)

    @fact_function
    def soname_version(self, path: str) -> Version | None:
        """The numbers in a shared library's soname, or in its file's name where that has more of them."""
        return package_versions.soname_version(self._host, self._absolute(path))

    @fact_function
    def which(self, name: str) -> str | None:
        """The path of the program that a shell would start for `name`."""
        return self._host.which(name)

    @fact_function
    def programs(self, name: str) -> list[str]:
        """Every program of this name on PATH, and those with a version at the end of it, such as ld.lld-16."""
        return list(versions.programs(self._host, name, tuple(self._host.search_path())))

    @fact_function
    def other_versions(self, path: str) -> list[str]:
        """What differs from `path` only in a version number, as /usr/lib/llvm-16 does from /usr/lib/llvm-14."""
        return list(versions.other_versions(self._host, self._absolute(path)))

    @fact_function
    def install(self, name: str) -> str | None:
        """The command that installs a common package, library, header or program on this system."""
        return install_command(self._host, name)

    @fact_function
    def exists(self, path: str) -> bool:
        """Whether anything is at `path` now. `build.lacks` also allows for what the build makes."""
        return self._host.exists(self._absolute(path))

    @fact_function
    def is_file(self, path: str) -> bool:
        """Whether `path` is a regular file, or a link to one."""
        return self._host.is_file(self._absolute(path))

    @fact_function
    def is_folder(self, path: str) -> bool:
        """Whether `path` is a folder, or a link to one."""
        return self._host.is_folder(self._absolute(path))

    @fact_function
    def real_path(self, path: str) -> str:
        """`path` with its symbolic links resolved."""
        return self._host.real(self._absolute(path))

    @fact_function
    def environment(self, name: str) -> EnvironmentVariable | None:
        """The variable of the build's environment, if it is set."""
        value = self._host.getenv(name)
        return None if value is None else EnvironmentVariable(name, value)
