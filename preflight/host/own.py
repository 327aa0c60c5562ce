"""preflight's own process, as opposed to the machine that a check asks about. No snapshot replays these."""

from __future__ import annotations

import os
import shutil

from preflight.host import files


def folder() -> str:
    """Where the user started it. Paths are shown from here."""
    return os.getcwd()


def variable(name: str) -> str:
    return os.environ.get(name, "")


def is_on_path() -> bool:
    return shutil.which("preflight") is not None


def leave_pre_commit_environment() -> None:
    """pre-commit activates the environment that it made for preflight. The build would use the user's Python."""
    made = variable("VIRTUAL_ENV")
    if not variable("PRE_COMMIT") or not os.path.basename(made).startswith("py_env-"):
        return
    os.environ["PATH"] = os.pathsep.join(each for each in os.get_exec_path() if os.path.dirname(each) != made)
    del os.environ["VIRTUAL_ENV"]
    prefix = os.path.dirname(os.path.dirname(shutil.which("python") or "/bin/python"))
    if files.kind(os.path.join(prefix, "pyvenv.cfg")):
        os.environ["VIRTUAL_ENV"] = prefix
