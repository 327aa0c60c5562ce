import json
import os
import subprocess
import sys

import pytest

from tests.support.lab import REPOSITORY, write_files

RULE = """\
summary: A flag is banned.
each: {group: build.groups, flag: group.flags}
when: startswith(flag.text, "-DBANNED")
severity: warning
at: flag
message: "{flag} is banned"
fix: Remove {flag}.
"""
LISTS = """\
cmake_minimum_required(VERSION 3.16)
project(p CXX)
option(FAST "" OFF)
add_executable(app main.cpp)
target_compile_options(app PRIVATE -DBANNED)
"""


class Checkout:
    """A CMake project with a rule of its own, which warns of line 5."""

    def __init__(self, folder):
        self.folder = folder
        self.write(
            {
                ".git/HEAD": "",
                "CMakeLists.txt": LISTS,
                "main.cpp": "int main() {}\n",
                "preflight.yaml": "rules: [own]\n",
                "own/banned-flag.yaml": RULE,
            }
        )

    def write(self, files):
        write_files(self.folder, files)

    def append(self, name, text):
        self.write({name: (self.folder / name).read_text() + text})

    def start(self, *arguments, env=None, **streams):
        variables = os.environ | {"PYTHONPATH": str(REPOSITORY), "HOME": str(self.folder.parent)} | (env or {})
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE} | streams
        command = [sys.executable, "-m", "preflight", *map(str, arguments)]
        return subprocess.Popen(command, cwd=self.folder, env=variables, text=True, **streams)

    def run(self, *arguments, **options):
        with self.start(*arguments, **options) as child:
            output = child.communicate(timeout=60)
        return subprocess.CompletedProcess(arguments, child.returncode, *output)

    def json(self, verb, *arguments, **options):
        done = self.run(verb, "--format", "json", *arguments, **options)
        assert done.returncode in (0, 1), done.stderr
        return json.loads(done.stdout)

    def found(self, *arguments, **options):
        return [(each["rule"], each["severity"]) for each in self.json("check", *arguments, **options)["findings"]]


@pytest.fixture
def checkout(tmp_path):
    return Checkout(tmp_path / "my project")
