"""Writes and removes the two build hooks. Each function returns what to tell the user."""

from __future__ import annotations

import contextlib
import shlex
import shutil
import sys
from pathlib import Path

from preflight.bazel.launcher import find_launcher, script_run_instead
from preflight.errors import InputError
from preflight.host import Host
from preflight.invocation import Invocation, locate
from preflight.invocation.discovery import WORKSPACE_FILES

_SHIPPED = Path(__file__).parent
_POINTER = ".preflight-local"
_EMPTIED = """\
# Written by `preflight install cmake`, and emptied by its --remove.
# A build folder or an include() that names this file needs it to exist. Once none does, delete it.
"""


def cmake(folder: Path, remove: bool) -> list[str]:
    path = folder / "preflight.cmake"
    if remove:
        if not _is_ours(path, "cmake"):
            return [f"{path} is not installed."]
        _write(path, _EMPTIED, "cmake")
        _drop_pointer(folder)
        return [f"Emptied {path}. Delete it once no include() and no build folder names it."]
    return [
        _write(path, (_SHIPPED / "preflight.cmake").read_text(), "cmake"),
        *_leave_pointer(folder),
        "To turn it on, add this line to the CMakeLists.txt beside it, after project():",
        "  include(${CMAKE_CURRENT_LIST_DIR}/preflight.cmake)",
        "For a project that is not yours, add this to the cmake command instead:",
        f"  -DCMAKE_PROJECT_INCLUDE={shlex.quote(str(path.absolute()))}",
    ]


def bazel(folder: Path, remove: bool) -> list[str]:
    host = Host.current()
    invocation = locate(host, str(folder), ["bazel", "build"])
    workspace = folder if invocation.source == host.cwd else Path(invocation.source)
    path = workspace / "tools" / "bazel"
    if remove:
        if not _is_ours(path, "bazel"):
            return [f"{path} is not installed."]
        path.unlink()
        _drop_pointer(path.parent)
        with contextlib.suppress(OSError):
            path.parent.rmdir()
        return [f"Removed {path}."]
    if not any(host.is_file(f"{invocation.source}/{name}") for name in WORKSPACE_FILES):
        raise InputError("no Bazel workspace here", str(folder))
    said = [_write(path, (_SHIPPED / "bazel.sh").read_text(), "bazel"), *_leave_pointer(path.parent)]
    if path.stat().st_mode & 0o111 != 0o111:
        path.chmod(0o755)
    if reason := _why_never_called(host, invocation._replace(assumed="either name"), path):
        said += [f"{reason} Use Bazelisk, or `preflight run -- bazel build ...`."]
    return said


def _why_never_called(host: Host, invocation: Invocation, path: Path) -> str | None:
    launcher = find_launcher(host, invocation)
    program = launcher.program.text
    if launcher.kind == "missing":
        return "There is no bazel on PATH, so nothing calls the hook yet."
    if launcher.kind in ("binary", "conda"):
        return f"The bazel on PATH ({program}) is not Bazelisk, and will never call the hook."
    if launcher.kind == "other":
        return f"The bazel on PATH ({program}) is not a launcher that preflight knows, and may never call the hook."
    chosen = script_run_instead(host, invocation.source, launcher.kind)
    if chosen is None or not path.samefile(chosen):
        cause = f"it runs {chosen}" if chosen else "BAZELISK_SKIP_WRAPPER or BAZELISK_WRAPPER_DIRECTORY is set"
        return f"The bazel on PATH ({program}) will never call the hook: {cause}."
    return None


def _is_ours(path: Path, kind: str) -> bool:
    """False if there is no such file. One that somebody else wrote is an error."""
    if not path.exists() and not path.is_symlink():
        return False
    if not path.is_file() or f"# Written by `preflight install {kind}`".encode() not in path.read_bytes()[:100]:
        raise InputError("preflight did not write this file, and leaves it as it is", str(path))
    return True


def _write(path: Path, text: str, kind: str) -> str:
    if _is_ours(path, kind) and path.read_text(errors="replace") == text:
        return f"{path} is up to date."
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, newline="\n")
    return f"Wrote {path}."


def _leave_pointer(folder: Path) -> list[str]:
    """A hook gets committed, so the way to a preflight that is not on PATH goes in a folder that git ignores."""
    if shutil.which("preflight"):
        return []
    script = Path(sys.argv[0]).absolute()
    words = [sys.executable, *(["-m", "preflight"] if script.name == "__main__.py" else [str(script)])]
    pointer = folder / _POINTER
    if pointer.is_symlink():
        raise InputError("this is a link, and preflight does not write through it", str(pointer))
    pointer.mkdir(exist_ok=True)
    for name, text in {".gitignore": "*\n", "preflight": f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n'}.items():
        (pointer / name).unlink(missing_ok=True)  # a checkout may hold a link of that name
        (pointer / name).write_text(text)
    (pointer / "preflight").chmod(0o755)
    return [f"preflight is not on PATH, so on this machine the hook finds it through {pointer}, which git ignores."]


def _drop_pointer(folder: Path) -> None:
    if (folder / _POINTER).is_symlink():
        return
    with contextlib.suppress(OSError):
        for name in ("preflight", ".gitignore"):
            (folder / _POINTER / name).unlink()
        (folder / _POINTER).rmdir()
