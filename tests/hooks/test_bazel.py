"""tools/bazel, started as Bazelisk starts it."""

import os

import pytest

from tests.support.bazel import APP, binary
from tests.support.lab import LAB

ECHO = '#!/bin/sh\necho "real: $*"\n'
HOOK = "tools/bazel"


@pytest.fixture
def workspace(place):
    place.write(APP | {".bazelrc": "build --config=absent\n"})
    place.passes("preflight", "install", "bazel")
    place.install({"real": ECHO})
    path = f"{place.folder}/tools{os.pathsep}{place.env['PATH']}"
    place.env |= {"BAZEL_REAL": str(place.bin / "real"), "BAZELISK_SKIP_WRAPPER": "true", "PATH": path}
    return place


@pytest.mark.needs("bazel-7")
def test_with_real_bazel(workspace, tmp_path):
    workspace.folder = workspace.folder.rename(tmp_path / "plain")
    workspace.env |= {"BAZEL_REAL": str(LAB / "bazel-7/bin/bazel"), "JAVA_HOME": str(LAB / "bazel-7/lib/jvm")}
    build = (HOOK, "--batch", f"--output_base={tmp_path}/out", "build", "--noenable_bzlmod", "//:made")
    workspace.write({"BUILD": 'genrule(name = "made", outs = ["made.txt"], cmd = "echo made > $@")\n'})
    assert "--config=absent" in workspace.is_blocked(*build)
    assert "'absent' is not defined" in workspace.run(*build, PREFLIGHT_SKIP="1").stdout
    workspace.write({".bazelrc": "build --config=present\nbuild:present -c opt\n"})
    assert "Go ahead" in workspace.passes(*build)
    assert (workspace.folder / "bazel-bin/made.txt").read_text() == "made\n"


@pytest.mark.parametrize("words", ["version", "shutdown", "query build", "help build", "--output_base /tmp/x info"])
def test_other_commands_pass_straight_through(workspace, words):
    assert workspace.passes(HOOK, *words.split()) == f"real: {words}\n"


def test_standard_output_is_bazels_alone(workspace):
    workspace.write({".bazelrc": ""})
    done = workspace.run(HOOK, "run", "//:app", "--", "a  b", apart=True)
    assert done.stdout == "real: run //:app -- a  b\n" and "Go ahead" in done.stderr


@pytest.mark.parametrize("script", [None, "#!/bin/sh\necho Traceback >&2\necho ImportError >&2\nexit 1\n"])
def test_without_a_working_preflight_the_build_goes_on(workspace, script):
    workspace.install({"preflight": script}) if script else workspace.program.unlink()
    line, real = workspace.passes(HOOK, "build").splitlines()
    assert "not checked" in line and real == "real: build"


def test_it_finds_the_preflight_that_installed_it(workspace):
    workspace.env["PATH"] = "/usr/bin:/bin"
    workspace.passes(workspace.program, "install", "bazel")
    workspace.is_blocked(HOOK, "build")
    workspace.passes(workspace.program, "install", "bazel", "--remove")
    assert not (workspace.folder / "tools").exists()


def test_install(place):
    assert place.run("preflight", "install", "bazel").returncode == 2
    place.write(APP)
    place.install({"bazel": binary("7.7.1")})
    assert "never call" in place.passes("preflight", "install", "bazel")
    place.install({"bazel": "#!/bin/sh\n# reads .bazelversion, and sets BAZEL_REAL\n"})
    assert place.passes("preflight", "install", "bazel") == "tools/bazel is up to date.\n"
    place.write({HOOK: ECHO})
    assert [place.run("preflight", "install", "bazel", *more).returncode for more in ([], ["--remove"])] == [2, 2]
    assert (place.folder / HOOK).read_text() == ECHO
