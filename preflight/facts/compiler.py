"""A compiler that the build runs."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Callable

from preflight.errors import Unknown
from preflight.facts.base import Value, fact
from preflight.facts.context import Context
from preflight.model import Origin, Word
from preflight.probes import compiler, nvcc, versions, wrappers
from preflight.version import Version

_ARCHITECTURES = {"amd64": "x86_64", "arm64": "aarch64", "ppc64le": "powerpc64le", "ppc64": "powerpc64"}


class Program(Value):
    """A program that the build starts. It prints as its path, or as the name that was given."""

    def __init__(self, context: Context, word: Word) -> None:
        super().__init__(word)
        self.context = context

    @fact
    def name(self) -> str:
        """Its file name."""
        return re.split(r"[/\\]", self.text)[-1]

    @fact
    def path(self) -> str | None:
        """Where it is, or None if it is not on this machine and the build does not make it."""
        if not self.word.certain:
            raise Unknown(f"whether {self} is run is known only when configuring")
        found = self.context.host.which(self.text)
        is_made = found is None and any(each.output == self.text for each in self.context.build.targets)
        if is_made or (found is None and os.path.isabs(self.text) and self.context.may_appear(self.text)):
            raise Unknown(f"the build may create {self}")
        if found is None and "/" not in self.text and self.context.build.may_fetch(self.text):
            raise Unknown(f"pip may install {self}")
        return found


class Compiler(Program):
    """A compiler. It prints as its path, or as the name that was given."""

    def __init__(self, context: Context, word: Word, language: str) -> None:
        super().__init__(context, word)
        self.language = "CXX" if language == "CUDA" else language
        self._for_cuda = language == "CUDA"

    @property
    def command(self) -> str:
        """The path by which probes run it."""
        if not self.word.certain:
            raise Unknown(f"the compiler {self} is chosen only when configuring")
        return self.text if os.path.isabs(self.text) else self.path or self.text

    @property
    def is_script(self) -> bool:
        with contextlib.suppress(Unknown):
            return wrappers.is_script(self.context.host, self.command)
        return False

    def identity(self, flags: tuple[str, ...] = ()) -> compiler.Identity:
        return compiler.identity(self.context.host, self.command, self.language, flags)

    @fact
    def id(self) -> compiler.Family:
        """gcc, clang, apple-clang, nvcc, msvc, clang-cl or other."""
        name = self.name.lower().removesuffix(".exe")
        if name in ("cl", "clang-cl"):
            return "msvc" if name == "cl" else "clang-cl"
        return "nvcc" if self._for_cuda and name.startswith("nvcc") else self.identity().id

    @fact
    def version(self) -> Version:
        """Its own version."""
        return nvcc.identity(self.context.host, self.command).version if self.id == "nvcc" else self.identity().version

    @fact
    def has_conda_sysroot(self) -> bool:
        """Whether it takes its C library from a conda environment, and so does not search the system's folders."""
        return any(re.search(r"-conda\w*-linux-gnu/.*sysroot/", each) for each in self.identity(()).include_folders)

    @fact
    def major(self) -> int:
        """The first number of its version."""
        return self.version.major

    @fact
    def installed_instead(self) -> Compiler | None:
        """A gcc or clang on PATH for the same language, of the kind that its name suggests if there is one."""
        others = [] if self._for_cuda else self.context.shared(installed_compilers, self.language)
        return first_that(same_kind_first(others, self.name), lambda other: other.answers)

    @fact
    def alternatives(self) -> list[Compiler]:
        """The other installed compilers for the same language and processor, those of its own kind first."""
        host, language = self.context.host, "CUDA" if self._for_cuda else self.language
        beside = versions.other_versions(host, self.text) if os.path.isabs(self.text) else ()
        if self._for_cuda:
            on_path = versions.programs(host, "nvcc", tuple(host.search_path()))
            paths = [*on_path, *beside, *versions.other_versions(host, "/usr/local/cuda-0/bin/nvcc")]
        else:
            paths = [*(each.text for each in self.context.shared(installed_compilers, language)), *beside]
        distinct = {host.real(path): path for path in reversed(paths)}
        distinct.pop(host.real(self.text), None)
        others = [Compiler(self.context, Word(path), language) for path in paths if path in distinct.values()]
        others = same_kind_first(others, self.name)
        return [other for other in others if other.answers and (self._for_cuda or self._builds_like(other))]

    def _builds_like(self, other: Compiler) -> bool:
        if not self.answers:  # a name such as aarch64-linux-gnu-gcc is for another processor
            return re.search(r"\w-\w+-(?:gcc|g\+\+|clang)", self.name) is None
        return architecture_of(self.identity().target) == architecture_of(other.identity().target)

    @fact
    def title(self) -> str:
        """Its kind and version, such as `gcc 12.2.0`."""
        return f"{self.id} {self.version}"

    @fact
    def gcc_like(self) -> bool:
        """Whether it is gcc, clang or Apple's clang."""
        return self.id in ("gcc", "clang", "apple-clang")

    @fact
    def answers(self) -> bool:
        """Whether it told us its kind and version."""
        try:
            return bool(self.title)
        except Unknown:
            return False


def installed_compilers(context: Context, language: str) -> list[Compiler]:
    """The gccs and then the clangs on PATH, each newest first."""
    paths = compiler.installed(context.host, "C" if language == "C" else "CXX", tuple(context.host.search_path()))
    return [Compiler(context, Word(path, Origin("environment", name="PATH")), language) for path in paths]


def same_kind_first(compilers: list[Compiler], name: str) -> list[Compiler]:
    """By their names, so that none has to be run."""
    return sorted(compilers, key=lambda each: ("clang" in each.name) != ("clang" in name))


def first_that(compilers: list[Compiler], works: Callable[[Compiler], bool]) -> Compiler | None:
    for candidate in compilers:
        with contextlib.suppress(Unknown):
            if works(candidate):
                return candidate
    return None


def architecture_of(triple: str, pointer_size: int = 0) -> str:
    """The processor of a target triple. gcc prints its default triple even under `-m32`."""
    name = triple.partition("-")[0].lower()
    name = _ARCHITECTURES.get(name, name)
    if re.fullmatch(r"i\d86|x86|x86_64", name):
        return "x86_64" if pointer_size == 8 or (name == "x86_64" and pointer_size != 4) else "x86"
    return "arm" if name.startswith(("arm", "thumb")) else name
