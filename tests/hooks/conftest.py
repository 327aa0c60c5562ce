import os
import subprocess
import sys

import pytest

from preflight.cli.check import CHECKING
from tests.support.lab import REPOSITORY, write_files


class Place:
    """A project, and a shell in it whose PATH has this checkout's preflight."""

    def __init__(self, scratch):
        self.folder, self.bin = scratch / "my project", scratch / "bin"
        self.folder.mkdir()
        self.program = self.bin / "preflight"
        start = f"import sys\nsys.path.insert(0, {str(REPOSITORY)!r})\nfrom preflight.cli import main\nmain()\n"
        self.install({"preflight": f"#!{sys.executable}\n{start}"})
        self.env = {"PATH": f"{self.bin}{os.pathsep}/usr/bin{os.pathsep}/bin", "HOME": str(scratch), "LANG": "C.UTF-8"}

    def write(self, files):
        write_files(self.folder, files)

    def install(self, programs):
        write_files(self.bin, programs)

    def run(self, *command, apart=False, **env):
        done = subprocess.run(
            list(map(str, command)),
            cwd=self.folder,
            env=self.env | env,
            text=True,
            stdin=subprocess.DEVNULL,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE if apart else subprocess.STDOUT,
            timeout=300,
        )
        done.stdout = done.stdout.replace(f"{CHECKING}\n", "")  # it comes only on a slow machine
        return done

    def passes(self, *command, **env):
        done = self.run(*command, **env)
        assert done.returncode == 0, done.stdout
        return done.stdout

    def is_blocked(self, *command, **env):
        done = self.run(*command, **env)
        assert done.returncode != 0, done.stdout
        assert "Blocked: " in done.stdout and "PREFLIGHT_SKIP=1" in done.stdout, done.stdout
        return done.stdout

    def track(self):
        self.env |= {f"GIT_{who}_{key}": "t@t.test" for who in ("AUTHOR", "COMMITTER") for key in ("NAME", "EMAIL")}
        self.passes("git", "init", "-q")
        self.passes("git", "add", "-A")


@pytest.fixture
def place(tmp_path):
    return Place(tmp_path)
