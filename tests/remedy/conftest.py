import os
import subprocess

import pytest

from preflight import pipeline
from preflight.engine.policy import Policy
from preflight.project import open_project
from preflight.report.remedy import edited_files, shell_lines
from tests.support.lab import write_files

HEAD = "cmake_minimum_required(VERSION 3.16)\nproject(p C)\n"
BANNED = """\
summary: A macro is banned.
each: {group: build.groups, flag: group.flags}
when: startswith(flag.text, "-DBAD")
severity: error
message: "{flag} is banned"
remedies: %s
"""


class Project:
    """A C project with a rule of its own, whose remedy turns -DBAD into -DGOOD."""

    def __init__(self, folder):
        self.folder = folder
        self.write({"main.c": "int main(void) { return 0; }\n", "preflight.yaml": "rules: [own]\n"})
        self.lists("")
        self.propose("{replace: flag, with: -DGOOD}")

    def write(self, files):
        write_files(self.folder, files)

    def lists(self, text):
        self.write({"CMakeLists.txt": f"{HEAD}{text}\nadd_executable(app main.c)\n"})

    def propose(self, remedies):
        self.write({"own/banned.yaml": BANNED % remedies})

    def remedy(self, *command):
        project = open_project(None, command or ("cmake", "-B", "build"))
        report = pipeline.check_and_remedy(project.host, project.invocation, Policy(project.settings)).report
        assert report.blocked
        assert [each.message for each in report.findings if each.severity == "note"] == []
        self.host = project.host
        return report.remedy

    def edits(self, *command):
        return [(os.path.basename(file), line, text) for file, line, text in self.remedy(*command).edits]

    def shell(self, *lines):
        done = subprocess.run(["bash", "-ec", "\n".join(lines)], capture_output=True, text=True, check=False)
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    def follow(self, remedy):
        """Does what the report says, as a user would."""
        self.write(edited_files(remedy, self.host))
        return self.shell(*shell_lines(remedy, self.host, os.getcwd()))


@pytest.fixture
def project(tmp_path, monkeypatch):
    made = Project(tmp_path / "my project")
    monkeypatch.chdir(made.folder)
    monkeypatch.setenv("HOME", str(tmp_path))
    for name in ("CC", "CXX", "CFLAGS", "CMAKE_ARGS", "CMAKE_GENERATOR"):
        monkeypatch.delenv(name, raising=False)
    return made
