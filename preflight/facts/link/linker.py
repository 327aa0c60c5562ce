"""The tools and the options of a link step."""

from __future__ import annotations

import os
import re

from preflight.errors import Unknown
from preflight.facts.base import OfTarget, Value, fact, fact_function
from preflight.facts.compiler import Compiler
from preflight.facts.context import Context
from preflight.facts.link import line as link_line
from preflight.facts.link.search import Search
from preflight.model import Language, Link, Target
from preflight.probes import linker, llvm, witness, wrappers
from preflight.version import Version


class Linker(OfTarget):
    """How a target is linked. It prints as the target."""

    def __init__(self, context: Context, target: Target, link: Link) -> None:
        self.context = context
        self.target = target
        self.line = link_line.read(link)
        self._driver = context.shared(Compiler, link.driver, link.language)
        self._language = link.language
        self.folder = link.folder
        self.given_run_path = link.run_path
        self.search = Search(context, target, self._driver, self.line)

    @fact
    def driver(self) -> Compiler:
        """The compiler that runs the linker."""
        return self._driver

    @fact
    def language(self) -> Language:
        """The language of that compiler."""
        return self._language

    @fact
    def format(self) -> str:
        """The kind of file that it makes: elf, mach-o or coff."""
        return self.search.format

    @fact
    def architectures(self) -> list[str]:
        """The processor that it links for; several for a universal binary."""
        return self.search.architectures

    @fact_function
    def option(self, pattern: str) -> Value | None:
        """The last option of the driver or the linker that matches, with `-Wl,` taken off and `=` before a value."""
        found = [option for option in self.line.options if re.fullmatch(pattern, option.text)]
        if found and found[-1].certain:
            return Value(found[-1])
        if found or self.line.open_ended:
            raise Unknown(f"some link options of {self} are known only when configuring")
        return None

    @property
    def command(self) -> linker.LinkCommand:
        chosen = (self.option("-fuse-ld=.*"), self.option("--?(?:no-?)?pie|--?static(?:-pie)?"))
        if self.option("--ld-path=.*|-B/.*|-fuse-ld=.*/.*|--?specs=.*"):
            raise Unknown(f"{self} is linked by a linker of its own")
        flags = (*self.search.toolchain_flags, *(each.text.replace("--", "-", 1) for each in chosen if each))
        return linker.command(self.context.host, self.driver.command, flags)

    @fact
    def linker(self) -> str:
        """The linker's path."""
        named = self.option("--ld-path=.*") or self.option("-fuse-ld=.*")
        path = named.text.partition("=")[2] if named else ""
        if self.driver.id == "clang" and os.path.isabs(path) and self.context.host.is_file(path):
            return path
        return self._behind_prefix(f"ld.{path}" if path else "ld") or self.command.linker

    def _behind_prefix(self, name: str) -> str | None:
        """A driver looks first in the folder of a `-B`, where a copy for its own target would come before."""
        prefixes = [
            each for each in self.line.options if re.match("-B(?!static|dynamic|symbolic)|--?specs|--prefix", each.text)
        ]
        if len(prefixes) != 1 or not prefixes[0].certain or self.line.open_ended or self.line.has("--ld-path"):
            return None
        host, folder = self.context.host, prefixes[0].text.removeprefix("-B").rstrip("/")
        if not os.path.isabs(folder) or self.context.may_appear(folder) or "/" in name:
            return None
        has_rivals = any(
            each.endswith(f"-{name}") or "-linux-" in each or "real-ld" in each for each in host.entries(folder)
        )
        found = None if has_rivals else host.which(f"{folder}/{name}")
        return None if found and wrappers.is_script(host, found) else found

    @fact
    def uses_lld(self) -> bool:
        """Whether the linker is LLVM's."""
        return "lld" in os.path.basename(self.context.host.real(self.linker))

    @fact
    def uses_gnu_ld(self) -> bool:
        """Whether the linker is the classic one of binutils, which checks the most."""
        name = os.path.basename(self.context.host.real(self.linker))
        return self.format == "elf" and re.fullmatch(r"(?:.*-)?ld(?:\.bfd)?", name) is not None

    @fact
    def lacks_zstd(self) -> bool:
        """Whether the linker refuses to write sections that are compressed with zstd, and so cannot read them."""
        chosen = self.option("-fuse-ld=.*")
        if self.linker != self.command.linker:
            raise Unknown(f"{self} is linked by a linker of its own")
        flags = (*self.search.toolchain_flags, *([chosen.text] if chosen else []), "-Wl,--compress-debug-sections=zstd")
        outcome = witness.links(self.context.host, self.driver.command, "C", flags, witness.PROGRAM)
        return not outcome.passed and "zstd" in outcome.reason

    @fact
    def pie(self) -> bool:
        """Whether it makes a position-independent executable."""
        return self.target.kind == "executable" and not self.line.has("-r$") and self.command.pie

    @property
    def added_by_a_wrapper(self) -> list[str]:
        """The libraries that the driver links unasked, beyond its language's runtime."""
        runtime = ("-lstdc++", "-lc++", "-lm") if "++" in self.driver.name or self.language != "C" else ()
        return [each for each in self.command.extra_libraries if each not in runtime]

    @property
    def drops_unused(self) -> bool:
        """Whether a shared library is left out unless something before it uses it."""
        stated = {each.text for each in self.line.options if each.text.endswith("-as-needed")}
        return self.command.as_needed and "--no-as-needed" not in stated and not self.line.has("-fsanitize")

    @property
    def may_drop_libraries(self) -> bool:
        return self.drops_unused or self.line.has("--?as-needed")

    @fact
    def checks_symbols(self) -> bool:
        """Whether an undefined symbol in its objects fails the link."""
        strict = self.target.kind == "executable" or self.line.has("--?no-undefined$|-zdefs")
        return strict and not self.option(
            "--?(?:unresolved-symbols=.*|warn-unresolved-symbols|noinhibit-exec)|-zundefs"
        )

    @fact
    def checks_shared_symbols(self) -> bool:
        """Whether it is the link of a program, and no option allows its shared libraries to leave a symbol open."""
        return self.target.kind == "executable" and self.checks_symbols and not self.option("--?allow-shlib-undefined")

    @fact
    def default_standard_library(self) -> str | None:
        """The C++ library that the driver takes without `-stdlib`."""
        flags = tuple(each for each in self.search.toolchain_flags if "stdlib" not in each)
        driver = self.context.shared(Compiler, self.driver.word, "CXX")
        return driver.identity(flags).standard_library

    @fact
    def bitcode_reader(self) -> Version | None:
        """The release of LLVM that reads bitcode for it: lld's, or that of clang's plugin. None if nothing does."""
        if self.uses_lld:
            return llvm.tool_release(self.context.host, self.linker)
        if self.format != "elf" or self.option("--?plugin=.*") or self.driver.id not in ("gcc", "clang"):
            raise Unknown(f"it is not known what reads bitcode for {self}")
        lto = self.option("-f(?:no-)?lto(?:=.*)?")
        return self.driver.version if self.driver.id == "clang" and lto and lto.text != "-fno-lto" else None
