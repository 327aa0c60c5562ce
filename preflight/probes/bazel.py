"""What a program called `bazel` is. It is read and never run: a launcher may download, or run the project's code."""

from __future__ import annotations

import os
from typing import NamedTuple

from preflight.host import Host, files, probe

_SCRIPT_LIMIT = 1 << 16


class Program(NamedTuple):
    kind: str  # binary, conda, installer, bazelisk or other
    label: str | None = None  # of the real binary: the program itself, or the bazel-real beside it


@probe("bazel.program", runs=False)
def identify(host: Host, path: str) -> Program:
    if label := _label(path):
        return Program("binary", label)
    real = files.real(path)
    with files.mapped(real) as content:
        script = content[:_SCRIPT_LIMIT] if content[:2] == b"#!" else b""
        is_go_bazelisk = not script and content.find(b"github.com/bazelbuild/bazelisk") >= 0
    beside = _label(os.path.join(os.path.dirname(real), "bazel-real"))
    if b".bazelversion" in script and b"BAZEL_REAL" in script and b"BAZELISK_" not in script:
        return Program("installer", beside)
    if is_go_bazelisk or b"bazelisk" in script.lower() or "bazelisk" in os.path.basename(real):
        return Program("bazelisk")
    if b"bazel-real" in script and b"tools/bazel" not in script and beside:
        return Program("conda", beside)
    return Program("other")


def _label(path: str) -> str | None:
    return (files.zip_member(path, "build-label.txt") or "").strip() or None
