#!/usr/bin/env python3
"""Holds the CMake command that preflight derives against the one that scikit-build-core really runs.

    tools/compare_pip.py FOLDER [-- pip install . ...]

It runs the command in a copy of FOLDER as far as the end of the configure, so it fetches the build requirements and
runs the project's code. Nothing is compiled or installed. It needs Linux, and CMake 3.21 or newer.
"""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from preflight.host import Host
from preflight.invocation.cmake import CMakeCommand, parse_command
from preflight.invocation.pip.backend import TEMPORARY
from preflight.invocation.pip.derive import cmake_command
from preflight.model import OPAQUE

# As a toolchain file it sees the real process without changing the backend's choice of CMake or of its arguments.
RECORDER = """
get_property(in_test GLOBAL PROPERTY IN_TRY_COMPILE)
if(NOT EXISTS "${CMAKE_CURRENT_LIST_DIR}/cmdline" AND NOT in_test)
  execute_process(COMMAND sh -c [[cat /proc/$PPID/cmdline > cmdline; cat /proc/$PPID/environ > environ]]
    WORKING_DIRECTORY "${CMAKE_CURRENT_LIST_DIR}")
  file(COPY "${CMAKE_BINARY_DIR}/CMakeInit.txt" DESTINATION "${CMAKE_CURRENT_LIST_DIR}")
endif()
"""
INITIAL_ENTRY = re.compile(r'(?m)^set\((\S+) (?:\[===\[(.*)\]===\]|"?(\w+)"?) CACHE')
OWN_FOLDER = re.compile(r"[^;]*/(?=wheel/(?:platlib|data|headers|scripts|null|metadata))")
FETCHED = re.compile(r"[^;]*/(?:pip-build-env-|build-env-|builds-v\d)[^;]*")
BACKPORT = re.compile(r";?[^;]*/scikit_build_core/resources/find_python")  # we have a model of FindPython instead


def run_backend(project: Path, words: list[str], records: Path) -> str:
    (records / "recorder.cmake").write_text(RECORDER)
    steering = {
        "CMAKE_TOOLCHAIN_FILE": str(records / "recorder.cmake"),
        "SKBUILD_BUILD_TOOL_ARGS": "--stop-before-compiling",  # which the build tool refuses
    }
    done = subprocess.run(words, cwd=project, env=os.environ | steering, capture_output=True, text=True, check=False)
    if not (records / "cmdline").exists():
        sys.exit(f"the backend did not start CMake:\n{done.stdout}{done.stderr}")
    return done.stdout + done.stderr


def values_of(command: CMakeCommand) -> dict[str, str]:
    return {each.name: each.value for each in command.definitions}


def compare(host: Host, derived: CMakeCommand, records: Path) -> tuple[dict[str, str], dict[str, str]]:
    """What we say and what is so, by name."""
    words, variables = ((records / name).read_text().split("\0")[:-1] for name in ("cmdline", "environ"))
    environment = dict(each.partition("=")[::2] for each in variables)
    real = parse_command(host, words)
    initial = {
        name: text or word for name, text, word in INITIAL_ENTRY.findall((records / "CMakeInit.txt").read_text())
    }
    if modules := BACKPORT.sub("", initial.pop("CMAKE_MODULE_PATH", "")):
        initial["CMAKE_MODULE_PATH"] = modules
    theirs = initial | values_of(real)
    theirs["the source folder"], theirs["cmake"] = real.source, words[0]
    theirs["the generator"] = real.generator.text if real.generator else environment["CMAKE_GENERATOR"]
    ours = values_of(derived)
    ours["the source folder"] = derived.source
    ours["cmake"] = derived.program if derived.fetched_versions is None else ""
    ours["the generator"] = (derived.generator or derived.environment["CMAKE_GENERATOR"]).text
    for name in {"CC", "CXX", *derived.environment} - {"CMAKE_GENERATOR"}:
        word = derived.environment.get(name)
        ours[f"${name}"], theirs[f"${name}"] = word.text if word else os.environ[name], environment.get(name, "")
    if not derived.folder.startswith(TEMPORARY):
        ours["the build folder"], theirs["the build folder"] = derived.folder, real.folder
    # What lies in the isolated environment has no name that could be known.
    tidy = {name: FETCHED.sub("", OWN_FOLDER.sub(f"{TEMPORARY}/", value)) for name, value in theirs.items()}
    return ours, {name: value.strip(";") if value != theirs[name] else value for name, value in tidy.items()}


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument("command", nargs="*", default=["pip", "install", "."])
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        records = Path(scratch).resolve()
        project = Path(shutil.copytree(options.folder, records / "project", symlinks=True))
        host = Host(str(project), os.environ)
        derived = cmake_command(host, options.command)
        check = [sys.executable, "-m", "preflight", "check", str(project), "--", *options.command]
        checked = subprocess.run(check, cwd=sys.path[0], capture_output=True, text=True, check=False)
        passes = "Build files have been written" in run_backend(project, options.command, records)
        ours, theirs = compare(host, derived, records)
    unknown = [name for name, value in ours.items() if OPAQUE in value]
    wrong = [name for name in {**ours, **theirs} if name not in unknown and ours.get(name) != theirs.get(name)]
    for name in wrong:
        print(f"{name}: derived {ours.get(name)!r}, real {theirs.get(name)!r}")
    print(f"{len(ours.keys() - {*unknown, *wrong})} agree, {len(unknown)} unknown, {len(wrong)} differ")
    verdict = (checked.stdout or checked.stderr).splitlines()[-1]
    print(f"the configure {'passes' if passes else 'fails'}; preflight: {verdict}")
    return int(bool(wrong) or (passes and checked.returncode != 0))


if __name__ == "__main__":
    sys.exit(main())
