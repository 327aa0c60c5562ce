import json
import os
import subprocess
import sys

import pytest

from tests.support.lab import REPOSITORY, write_files


class Clone:
    """A project that is checked through the command line. `../bin` is first on the PATH."""

    def __init__(self, folder):
        self.folder = folder
        self.write({".git/HEAD": "", "main.c": "int main(void) { return 0; }\n"})

    def write(self, files):
        write_files(self.folder, files)

    def lists(self, body, languages="NONE", before=""):
        self.write(
            {"CMakeLists.txt": f"cmake_minimum_required(VERSION 3.16)\n{before}\nproject(p {languages})\n{body}\n"}
        )

    def start(self, *arguments, env=None, through=(), **streams):
        path = f"{self.folder.parent}/bin:{os.environ['PATH']}"
        variables = os.environ | {"PYTHONPATH": str(REPOSITORY), "HOME": str(self.folder.parent), "PATH": path}
        variables = {name: str(value) for name, value in (variables | (env or {})).items() if value is not None}
        # As the installed program starts: `python -m` would itself import from the current folder.
        command = [sys.executable, "-c", "import sys; del sys.path[0]; from preflight.cli import main; main()"]
        streams = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "cwd": self.folder} | streams
        return subprocess.Popen([*through, *command, *map(str, arguments)], env=variables, text=True, **streams)

    def run(self, *arguments, **options):
        with self.start(*arguments, **options) as child:
            try:
                output = child.communicate(timeout=120)
            finally:
                child.kill()
        assert "Traceback" not in output[1]
        return subprocess.CompletedProcess(arguments, child.returncode, *output)

    def check(self, *command, **options):
        done = self.run("check", "--format", "json", "--", *(command or ("cmake", "-S", ".", "-B", "build")), **options)
        assert done.returncode in (0, 1), done.stderr
        assert "preflight failed with" not in done.stdout
        return json.loads(done.stdout)

    def found(self, *command, **options):
        return [each["rule"] for each in self.check(*command, **options)["findings"]]


@pytest.fixture
def clone(tmp_path):
    return Clone(tmp_path / "project")
