"""Bazel workspaces for tests. The `bazel` on their PATH is a stand-in with a label, which is all that is read of it."""

import io
import os
import shlex
import zipfile
from functools import cache

from preflight import bazel
from preflight.engine import catalogue
from preflight.engine.evaluate import evaluate
from preflight.facts.context import Context
from preflight.facts.roots import Roots
from preflight.host import Host
from preflight.invocation import locate
from tests.support.lab import write_files

APP = {
    "WORKSPACE": "",
    "BUILD": 'cc_binary(name = "app", srcs = ["app.cc"])\n',
    "app.cc": "int main() {}\n",
}
ARCHIVE = 'load("@bazel_tools//tools/build_defs/repo:http.bzl", "http_archive")\nhttp_archive(name = "x")\n'


def binary(label):
    """Like the real binary, a program that is also a zip with its label."""
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as contents:
        contents.writestr("build-label.txt", label)
    return b"#!/bin/false\n" + archive.getvalue()


@cache
def _rules():
    return [catalogue.read(path) for path in catalogue.paths_in(catalogue.shipped_folder())]


class Workspace:
    def __init__(self, scratch, files=APP, version="7.7.1"):
        self.root, self.bin, self.home = scratch / "workspace", scratch / "bin", scratch / "home"
        self.env = {"PATH": f"{self.bin}{os.pathsep}/usr/bin{os.pathsep}/bin", "HOME": str(self.home)}
        self.write(files)
        self.install({"bazel": binary(version)})

    def write(self, files):
        write_files(self.root, files)
        return self

    def install(self, programs):
        write_files(self.bin, programs)
        return self

    def _read(self, command, env):
        host = Host(str(self.root), self.env | env)
        words = shlex.split(command)
        invocation = locate(host, None, words)
        host.enter([invocation.source], words)
        return host, bazel.read(host, invocation)

    def read(self, command="bazel build //:app", **env):
        return self._read(command, env)[1]

    def flags(self, command="bazel build", **env):
        return [flag.flag for flag in self.read(command, **env).flags]

    def outcome(self, command="bazel build //:app", **env):
        host, reading = self._read(command, env)
        outcome = evaluate(_rules(), Roots(Context(host, reading.build), reading).names())
        assert outcome.incomplete == []
        return outcome

    def findings(self, command="bazel build //:app", **env):
        return [match.finding for match in self.outcome(command, **env).matches]

    def found(self, command="bazel build //:app", **env):
        return sorted({(finding.rule, finding.severity) for finding in self.findings(command, **env)})
