"""The build that is being checked, and why a preset may give none."""

from __future__ import annotations

from typing import Literal, NamedTuple

from preflight.model import Origin, Word


class Invocation(NamedTuple):
    system: Literal["cmake", "bazel"]
    command: tuple[str, ...]  # runs in the host's current folder
    source: str  # the top CMake source folder, or the Bazel workspace
    folder: str | None  # the build folder
    assumed: str | None = None  # one line for the user, if they gave no command
    guess: str | None = None  # why the real build may be another, as a clause. A guessed build never blocks.
    through_pip: bool = False  # the command is pip's, uv's or build's, and CMake's is derived from it
    handover: str | None = None  # the file in which the CMake hook has written the real state
    supplied: tuple[str, ...] = ()  # files and folders that may be written before it starts
    linked: tuple[Word, ...] = ()  # libraries that a build around it expects it to build or install


class PresetError(Exception):
    """The preset cannot be used. If that is `certain`, CMake refuses it too."""

    def __init__(self, message: str, origin: Origin, subject: str = "", certain: bool = True) -> None:
        super().__init__(message)
        self.origin, self.subject, self.certain = origin, subject, certain
