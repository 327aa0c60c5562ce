"""What a compiler driver does when it links."""

from __future__ import annotations

import os
import re
from typing import NamedTuple

from preflight.errors import Unknown
from preflight.host import Host, probe
from preflight.probes.compiler import run_compiler

_EXTRA_LIBRARY = r"-l(?!(?:c|gcc(?:_s|_eh)?|unwind)$).+|/(?!.*/libclang_rt\.builtins).*\.(?:a|so)"


class LinkCommand(NamedTuple):
    linker: str
    pie: bool = False
    as_needed: bool = False  # whether it drops a shared library that nothing before it uses
    run_path: tuple[str, ...] = ()
    extra_libraries: tuple[str, ...] = ()  # that a wrapper such as mpicc adds


@probe("linker.command")
def command(host: Host, driver: str, flags: tuple[str, ...]) -> LinkCommand:
    """The linker that the driver starts for an executable, and whether it asks for a position-independent one."""
    done = run_compiler(host, driver, flags, ["-###", "main"], main="")
    words = re.findall(r'"([^"]*)"|(\S+)', done.stderr.rpartition("\n ")[2].partition("\n")[0])
    arguments = [quoted or bare for quoted, bare in words]
    if done.status or not arguments or "error:" in done.stderr:
        raise Unknown(f"{driver} did not show its link line")
    linker = arguments[0]
    if os.path.basename(linker) == "collect2":
        chosen = [flag.partition("=")[2] for flag in flags if flag.startswith("-fuse-ld=")]
        name = f"ld.{chosen[-1]}" if chosen else "ld"
        linker = run_compiler(host, driver, (), [f"-print-prog-name={name}"]).stdout.strip()
    switches = (
        [each for each in arguments[: arguments.index("main")] if each.endswith("-as-needed")]
        if "main" in arguments
        else []
    )
    run_path = tuple(re.findall(r"-rpath[ =](\S+)", " ".join(arguments)))
    extra = tuple(each for each in arguments if re.fullmatch(_EXTRA_LIBRARY, each) and "plugin" not in each)
    as_needed = switches[-1:] == ["--as-needed"]
    return LinkCommand(host.which(linker) or linker, "-pie" in arguments, as_needed, run_path, extra)


@probe("loader.folders", runs=False)
def loader_folders(host: Host) -> tuple[str, ...]:
    """The folders of ld.so.conf, in which the linker looks for the libraries that a library needs."""
    files = ["/etc/ld.so.conf", *(f"/etc/ld.so.conf.d/{name}" for name in host.entries("/etc/ld.so.conf.d"))]
    listed = [folder for file in files for folder in re.findall(r"(?m)^\s*(/[^\s#]*)", host.text(file) or "")]
    return (*listed, "/lib64", "/usr/lib64", "/lib", "/usr/lib")
