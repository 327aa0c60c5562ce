"""The ways in which preflight changes a file: for `--fix`, `install` and `snapshot`."""

from __future__ import annotations

import contextlib
import os
import shutil
import tempfile
from collections.abc import Mapping

from preflight.errors import InputError


def replace_files(texts: Mapping[str, str]) -> None:
    """Every new text is written beside its file before the first takes a file's place. Modes and links stay."""
    with contextlib.ExitStack() as cleanup:
        staged = {}
        try:
            for name, text in texts.items():
                path = os.path.realpath(name)
                folder = cleanup.enter_context(tempfile.TemporaryDirectory(".preflight", dir=os.path.dirname(path)))
                staged[path] = os.path.join(folder, "new")
                with open(staged[path], "wb") as file:
                    file.write(text.encode(errors="surrogateescape"))
                shutil.copymode(path, staged[path])
            for path, new in staged.items():
                os.replace(new, path)
        except OSError as error:
            raise InputError(f"could not be changed: {error.strerror}", path) from None


def write_file(path: str, text: str, executable: bool = False) -> None:
    with open(path, "wb") as file:
        file.write(text.encode(errors="surrogateescape"))
    if executable:
        os.chmod(path, 0o755)


def make_folder(path: str) -> None:
    os.makedirs(path, exist_ok=True)


def remove(*paths: str) -> None:
    """Files, links and empty folders, in this order. What is absent, or a folder that holds more, is left."""
    for path in paths:
        if os.path.isdir(path) and not os.path.islink(path):
            with contextlib.suppress(OSError):
                os.rmdir(path)
        elif os.path.lexists(path):
            os.unlink(path)
