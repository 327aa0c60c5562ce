"""Links on Windows and macOS, on constructed snapshots."""

import json

import pytest

from preflight.engine import catalogue
from preflight.engine.evaluate import evaluate
from preflight.facts.context import Context
from preflight.facts.roots import Roots
from preflight.host import Host
from preflight.host.snapshot import Snapshot
from preflight.model import Build, CompileGroup, Link, LinkItem, Origin, Setting, Target, Trace, Word
from tests.support.lab import write_files

CL = "C:/VS/bin/Hostx64/x64/cl.exe"
APPLE = {"id": "apple-clang", "version": "15.0", "target": "arm64-apple-darwin23", "standard_library": "libc++"}


@pytest.fixture
def check(tmp_path):
    def check(rule, compiler, path, answers, flags=()):
        entries = [{"probe": name, "answer": answer} for name, answer in answers.items()]
        source = "int cblas_dgemm(); int main() { return cblas_dgemm(); }"
        write_files(tmp_path, {"main.cc": source, "host.json": json.dumps({"version": 1, "answers": entries})})
        host = Host(str(tmp_path), {})
        Snapshot(str(tmp_path / "host.json")).install(host, {})
        host.enter([str(tmp_path)], [])
        origin = Origin("argument", name="BLAS_LIBRARY")
        item = LinkItem(Word(path, Trace(origin, (Setting("BLAS_LIBRARY", path, origin),))))
        group = CompileGroup("CXX", Word(compiler), [Word(each) for each in flags], [Word(str(tmp_path / "main.cc"))])
        target = Target("app", "executable", origin, True, None, [group], Link("CXX", Word(compiler), [], [item]))
        roots = Roots(Context(host, Build("cmake", str(tmp_path), None, [target])), None)
        outcome = evaluate([catalogue.load()[rule]], {"build": roots.build})
        assert outcome.unchecked == []
        return [(match.finding.severity, match.finding.fix) for match in outcome.matches]

    return check


def library(kind, form, *architectures):
    return {"file.kind": "file", "library.identity": {"kind": kind, "format": form, "architectures": architectures}}


@pytest.mark.parametrize(
    ("slices", "blocks"), [(["x86_64"], True), (["aarch64"], False), (["x86_64", "aarch64"], False)]
)
def test_intel_homebrew_on_apple_silicon(check, slices, blocks):
    answers = library("shared", "mach-o", *slices) | {
        "compiler.identity": APPLE,
        "library.lookup": {"cblas_dgemm": "c"},
    }
    found = check("library-lacks-apple-architecture", "/usr/bin/c++", "/usr/local/lib/libblas.dylib", answers)
    assert [(severity, "/opt/homebrew" in fix) for severity, fix in found] == [("error", True)] * blocks


@pytest.mark.parametrize("there", [None, "file"])
def test_sdk_gone(check, there):
    answers = library("stub", "mach-o") | {"file.kind": there}
    found = check("apple-sdk-gone", "/usr/bin/c++", "/SDKs/MacOSX13.1.sdk/usr/lib/libblas.tbd", answers)
    assert [severity for severity, _ in found] == ([] if there else ["error"])


@pytest.mark.parametrize(("machine", "blocks"), [("x86", True), ("x86_64", False)])
def test_x86_and_x64(check, machine, blocks):
    found = check("library-of-another-windows-machine", CL, "C:/blas/blas.lib", library("archive", "coff", machine))
    assert [severity for severity, _ in found] == ["error"] * blocks


@pytest.mark.parametrize(("runtime", "warns"), [("MTd", True), ("MD", False), (None, False)])
def test_msvc_runtime(check, runtime, warns):
    answers = library("archive", "coff", "x86_64") | {"library.objects": {"msvc_runtime": runtime}}
    found = check("msvc-runtime-mix", CL, "C:/blas/blas.lib", answers, ["-MD"])
    assert [(severity, fix.endswith("=MultiThreadedDebug.")) for severity, fix in found] == [("warning", True)] * warns
