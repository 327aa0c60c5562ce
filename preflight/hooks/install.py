"""Writes and removes the two build hooks. Each function returns what to tell the user."""

from __future__ import annotations

import os
import pkgutil
import shlex
import sys

from preflight.bazel.launcher import find_launcher, script_run_instead
from preflight.errors import InputError
from preflight.host import Host, editing, files, own
from preflight.invocation import Invocation, locate
from preflight.invocation.discovery import WORKSPACE_FILES

_POINTER = ".preflight-local"
_EMPTIED = """\
# Written by `preflight install cmake`, and emptied by its --remove.
# A build folder or an include() that names this file needs it to exist. Once none does, delete it.
"""


def cmake(folder: str, remove: bool) -> list[str]:
    path = os.path.normpath(f"{folder}/preflight.cmake")
    if remove:
        if not _is_ours(path, "cmake"):
            return [f"{path} is not installed."]
        _write(path, _EMPTIED, "cmake")
        _drop_pointer(folder)
        return [f"Emptied {path}. Delete it once no include() and no build folder names it."]
    return [
        _write(path, _shipped("preflight.cmake"), "cmake"),
        *_leave_pointer(folder),
        "To turn it on, add this line to the CMakeLists.txt beside it, after project():",
        "  include(${CMAKE_CURRENT_LIST_DIR}/preflight.cmake)",
        "For a project that is not yours, add this to the cmake command instead:",
        f"  -DCMAKE_PROJECT_INCLUDE={shlex.quote(os.path.abspath(path))}",
    ]


def bazel(folder: str, remove: bool) -> list[str]:
    host = Host.current()
    invocation = locate(host, folder, ["bazel", "build"])
    workspace = folder if invocation.source == host.cwd else invocation.source
    tools = os.path.normpath(f"{workspace}/tools")
    path = f"{tools}/bazel"
    if remove:
        if not _is_ours(path, "bazel"):
            return [f"{path} is not installed."]
        _drop_pointer(tools)
        editing.remove(path, tools)
        return [f"Removed {path}."]
    if not any(host.is_file(f"{invocation.source}/{name}") for name in WORKSPACE_FILES):
        raise InputError("no Bazel workspace here", folder)
    said = [_write(path, _shipped("bazel.sh"), "bazel"), *_leave_pointer(tools)]
    if reason := _why_never_called(host, invocation._replace(assumed="either name"), path):
        said += [f"{reason} Use Bazelisk, or `preflight run -- bazel build ...`."]
    return said


def _why_never_called(host: Host, invocation: Invocation, path: str) -> str | None:
    launcher = find_launcher(host, invocation)
    program = launcher.program.text
    if launcher.kind == "missing":
        return "There is no bazel on PATH, so nothing calls the hook yet."
    if launcher.kind in ("binary", "conda"):
        return f"The bazel on PATH ({program}) is not Bazelisk, and will never call the hook."
    if launcher.kind == "other":
        return f"The bazel on PATH ({program}) is not a launcher that preflight knows, and may never call the hook."
    chosen = script_run_instead(host, invocation.source, launcher.kind)
    if chosen is None or files.real(path) != files.real(chosen):
        cause = f"it runs {chosen}" if chosen else "BAZELISK_SKIP_WRAPPER or BAZELISK_WRAPPER_DIRECTORY is set"
        return f"The bazel on PATH ({program}) will never call the hook: {cause}."
    return None


def _shipped(name: str) -> str:
    return (pkgutil.get_data(__package__, name) or b"").decode()


def _is_ours(path: str, kind: str) -> bool:
    """False if there is no such file. One that somebody else wrote is an error."""
    if not files.kind(path) and not files.link_target(path):
        return False
    text = files.text(path) if files.kind(path) in ("file", "program") else None
    if f"# Written by `preflight install {kind}`" not in (text or "")[:100]:
        raise InputError("preflight did not write this file, and leaves it as it is", path)
    return True


def _write(path: str, text: str, kind: str) -> str:
    is_script = text.startswith("#!")
    is_current = _is_ours(path, kind) and (files.text(path) or "").replace("\r\n", "\n") == text
    if is_current and (files.kind(path) == "program" or not is_script):
        return f"{path} is up to date."
    editing.make_folder(os.path.dirname(path) or ".")
    editing.write_file(path, text, is_script)
    return f"Wrote {path}."


def _leave_pointer(folder: str) -> list[str]:
    """A hook gets committed, so the way to a preflight that is not on PATH goes in a folder that git ignores."""
    if own.is_on_path():
        return []
    script = os.path.abspath(sys.argv[0])
    words = [sys.executable, *(["-m", "preflight"] if script.endswith("__main__.py") else [script])]
    pointer = os.path.normpath(f"{folder}/{_POINTER}")
    if files.link_target(pointer):
        raise InputError("this is a link, and preflight does not write through it", pointer)
    _drop_pointer(folder)  # a checkout may hold links of these names
    editing.make_folder(pointer)
    editing.write_file(f"{pointer}/.gitignore", "*\n")
    editing.write_file(f"{pointer}/preflight", f'#!/bin/sh\nexec {shlex.join(words)} "$@"\n', executable=True)
    return [f"preflight is not on PATH, so on this machine the hook finds it through {pointer}, which git ignores."]


def _drop_pointer(folder: str) -> None:
    pointer = f"{folder}/{_POINTER}"
    if not files.link_target(pointer):
        editing.remove(f"{pointer}/preflight", f"{pointer}/.gitignore", pointer)
