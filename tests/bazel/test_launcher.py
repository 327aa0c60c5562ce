"""Which Bazel will run."""

import pytest

from tests.support.bazel import binary
from tests.support.lab import LAB, write_files

# Each leaves a file behind if it is ever run.
BAZELISK = '#!/bin/sh\n# bazelisk\ntouch "$0.ran"\n'
INSTALLER = '#!/bin/sh\n# reads .bazelversion, and exports BAZEL_REAL\ntouch "$0.ran"\n'
HOOK = '#!/bin/sh\ntouch "$0.ran"\nexec "$BAZEL_REAL" --bazelrc=generated.rc "$@"\n'


@pytest.mark.needs("bazel-6", "bazel-7", "bazel-9")
@pytest.mark.parametrize("release", ["6.6.0", "7.7.1", "9.0.0"])
@pytest.mark.parametrize(("program", "kind"), [("bazel", "conda"), ("bazel-real", "binary")])
def test_real_programs_are_recognised(workspace, release, program, kind):
    launcher = workspace.read(f"{LAB}/bazel-{release[0]}/bin/{program} build").launcher
    assert (launcher.kind, launcher.release) == (kind, release)


@pytest.mark.parametrize(
    ("files", "home", "env", "version"),
    [
        ({}, {}, {}, "None"),
        ({".bazelversion": "7.4.1\r\n6.0.0\r\n"}, {}, {}, "7.4.1"),
        ({".bazelversion": "7.x"}, {}, {}, "7"),
        ({".bazelversion": "latest-1"}, {}, {}, "None"),
        ({".bazelversion": "80dc1b2" * 5}, {}, {}, "None"),
        ({".bazelversion": "fork/8.0.0rc3"}, {}, {}, "8.0.0"),
        ({".bazelversion": "7.4.1"}, {".bazeliskrc": "USE_BAZEL_VERSION=6.1.0"}, {}, "6.1.0"),
        ({".bazeliskrc": "USE_BAZEL_VERSION=8.1.0"}, {".bazeliskrc": "USE_BAZEL_VERSION=6.1.0"}, {}, "8.1.0"),
        ({".bazeliskrc": "USE_BAZEL_VERSION=8.1.0"}, {}, {"USE_BAZEL_VERSION": "9.0.0"}, "9.0.0"),
        ({}, {}, {"USE_BAZEL_FALLBACK_VERSION": "warn:7.0.2"}, "7.0.2"),
    ],
)
def test_bazelisk_takes_the_pin(workspace, files, home, env, version):
    write_files(workspace.home, home)
    launcher = workspace.install({"bazel": BAZELISK}).write(files).read(**env).launcher
    assert (launcher.kind, str(launcher.version)) == ("bazelisk", version)


def test_the_binary_ignores_the_pin_and_the_hook(workspace):
    workspace.write({".bazelversion": "6.5.0\n", "tools/bazel": HOOK})
    assert workspace.found("bazel build --config=x") == [
        ("bazel-config-undefined", "error"),
        ("bazel-version-not-pinned-one", "warning"),
    ]


def test_the_installers_script_needs_the_exact_version(workspace):
    workspace.install({"bazel": INSTALLER, "bazel-real": binary("7.7.1"), "bazel-6.5.0-linux-x86_64": binary("6.5.0")})
    assert workspace.read().launcher.release == "7.7.1"
    assert workspace.write({".bazelversion": "6.5.0"}).read().launcher.release == "6.5.0"
    assert workspace.write({".bazelversion": "7.7.0"}).found() == [("bazel-version-not-pinned-one", "error")]
    assert workspace.write({"tools/bazel": HOOK}).found() == []


@pytest.mark.parametrize("launcher", [BAZELISK, INSTALLER])
def test_a_projects_hook_never_runs_and_leaves_the_flags_unknown(workspace, tmp_path, launcher):
    workspace.install({"bazel": launcher}).write({".bazelversion": "7.7.1", "tools/bazel": HOOK})
    outcome = workspace.outcome("bazel build --config=generated --copt=/W4 //:app", CC="absent")
    assert outcome.matches == []
    assert "tools/bazel" in {each.rule: each.reason for each in outcome.unchecked}["bazel-config-undefined"]
    assert workspace.found("tools/bazel build --config=generated") == []
    assert list(tmp_path.rglob("*.ran")) == []


def test_a_hook_that_is_skipped_does_not_count(workspace):
    workspace.install({"bazel": BAZELISK}).write({"tools/bazel": HOOK})
    assert workspace.found("bazel build --config=x", BAZELISK_SKIP_WRAPPER="1") == [("bazel-config-undefined", "error")]


def test_inside_a_hook_the_version_is_that_of_bazel_real(workspace):
    workspace.install({"real": binary("9.0.0")}).write({"tools/bazel": HOOK, ".bazelversion": "7.x"})
    inside = {"PATH": f"{workspace.root}/tools", "BAZEL_REAL": f"{workspace.bin}/real"}
    assert workspace.read(**inside).launcher.release == "9.0.0"
    assert workspace.found("bazel build --distinct_host_configuration", **inside) == [("bazel-flag-unknown", "error")]


def test_an_absent_bazel_is_a_finding_beside_the_others(workspace):
    assert workspace.found("bazel build --config=x", PATH=str(workspace.home)) == [
        ("bazel-config-undefined", "error"),
        ("bazel-missing", "error"),
    ]
