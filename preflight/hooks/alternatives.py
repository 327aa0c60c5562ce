"""The builds that a project offers besides the default one: its presets, or its Bazel configs."""

from __future__ import annotations

import shlex
from collections.abc import Iterator
from typing import Any

from preflight.host import Host
from preflight.invocation import Invocation
from preflight.invocation.base import PresetError
from preflight.invocation.presets import Presets

_COMMANDS = {"common": "build", "always": "build", "build": "build", "test": "test", "coverage": "coverage"}


def alternatives(host: Host, invocation: Invocation, reading: Any) -> Iterator[tuple[str, Invocation]]:
    """Each with the option that selects it."""
    program, source = invocation.command[0], invocation.source
    if invocation.system == "cmake":
        cmake, folder = "cmake" if invocation.through_pip else program, f"{source}/build"
        for name in _presets(host, source):
            command = (cmake, "-S", source, "-B", folder, "--preset", name, "--fresh")
            yield shlex.join(["--preset", name]), Invocation("cmake", command, source, folder)
    elif reading:
        sections = (section.partition(":") for section in reading.options.sections)
        for verb, name in {(_COMMANDS[owner], name): None for owner, _, name in sections if owner in _COMMANDS}:
            if name:
                yield f"--config={name}", invocation._replace(command=(program, verb, f"--config={name}"))


def _presets(host: Host, source: str) -> list[str]:
    if not host.exists(f"{source}/CMakePresets.json"):
        return []
    try:
        return Presets(host, source).offered()
    except PresetError:
        return ["default"]  # whatever its name, the file is refused
