"""The build that is being checked."""

from __future__ import annotations

from typing import Literal, NamedTuple


class Invocation(NamedTuple):
    system: Literal["cmake", "bazel"]
    command: tuple[str, ...]  # runs in the host's current folder
    source: str  # the top CMake source folder, or the Bazel workspace
    folder: str | None  # the build folder
    assumed: str | None = None  # one line for the user, if they gave no command
    guess: str | None = None  # why the real build may be another, as a clause. A guessed build never blocks.
    through_pip: bool = False  # the command is pip's, uv's or build's, and CMake's is derived from it
    handover: str | None = None  # the file in which the CMake hook has written the real state
