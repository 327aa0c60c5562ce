"""Which compiler will run, and with which flags."""

import pytest

from preflight.model import OPAQUE
from tests.support.bazel import ARCHIVE, binary
from tests.support.lab import LAB, write_files

NOT_FOUND = [("compiler-not-found", "error")]
REFUSED = [("compiler-rejects-flag", "error")]


def group_flags(reading, target=0, group=0):
    return [word.text for word in reading.build.targets[target].groups[group].flags if OPAQUE not in word.text]


@pytest.mark.parametrize(
    ("release", "flags", "compiler"),
    [
        ("7.7.1", "", "/shell"),
        ("7.7.1", "--incompatible_strict_action_env --host_action_env=CC=/host", "/shell"),
        ("7.7.1", "--action_env=CC=/action --action_env=CC", "/action"),
        ("7.7.1", "--repo_env=CC=/repo --action_env=CC=/action", "/repo"),
        ("7.7.1", "--action_env=CC=/action --repo_env=CC=/repo --repo_env=CC", "/shell"),
        ("7.7.1", "--repo_env=CC=", "/usr/bin/gcc"),
        ("9.0.0", "--action_env=CC=/action", "/shell"),
        ("9.0.0", "--action_env=CC=/action --noincompatible_repo_env_ignores_action_env", "/action"),
    ],
)
def test_where_cc_comes_from(workspace, release, flags, compiler):
    reading = workspace.install({"bazel": binary(release)}).read(f"bazel build {flags} //:app", CC="/shell")
    assert reading.build.targets[0].groups[0].compiler.text == compiler


@pytest.mark.parametrize(
    ("files", "flags"),
    [
        ({"MODULE.bazel": 'register_toolchains("//t:all")'}, ""),
        ({"MODULE.bazel": 'include("//:t.MODULE.bazel")', "t.MODULE.bazel": 'register_toolchains("//t")'}, ""),
        ({"WORKSPACE": 'load(":t.bzl", "t")\nt()', "t.bzl": 'def t():\n  native.register_toolchains("//t")'}, ""),
        ({"WORKSPACE": 'load("@llvm//:t.bzl", "setup")\nsetup()'}, ""),
        ({"WORKSPACE": 'load(":t.bzl", a = "b", "c")'}, ""),  # Starlark, but not Python
        ({}, "--extra_toolchains=//t"),
        ({}, "--platforms=//p:arm"),
        ({}, "--remote_executor=grpc://farm"),
        ({}, "--repo_env=BAZEL_DO_NOT_DETECT_CPP_TOOLCHAIN=1"),
        ({}, "--crosstool_top=//t --noincompatible_enable_cc_toolchain_resolution"),
    ],
)
def test_nothing_blocks_where_something_else_picks_the_compiler(workspace, files, flags):
    outcome = workspace.write(files).outcome(f"bazel build {flags} --copt=/W4 //:app", CC="absent")
    assert outcome.matches == []
    assert "compiler-rejects-flag" in [each.rule for each in outcome.unchecked]


@pytest.mark.parametrize(
    ("files", "flags"),
    [
        ({}, "--crosstool_top=//t"),
        ({}, "--remote_executor=grpc://farm --remote_executor="),
        ({}, "--nobuild"),
        ({"MODULE.bazel": 'register_toolchains("//t:all")'}, "--noenable_bzlmod"),
        (
            {"WORKSPACE": 'load("@bazel_tools//repo:http.bzl", "http_archive")\nhttp_archive(name = "a")'},
            "",
        ),
        ({"BUILD": 'cc_library(name = "app", hdrs = ["app.h"])'}, ""),
    ],
)
def test_cc_must_exist_where_bazel_configures_the_toolchain(workspace, files, flags):
    assert workspace.write(files).found(f"bazel build {flags} //:app", CC="absent") == NOT_FOUND


def test_cc_is_one_program(workspace):
    assert workspace.found(CC="ccache gcc") == NOT_FOUND


@pytest.mark.parametrize(
    "command", ["bazel build //:notes", "bazel query //:app", "bazel build", "bazel build //:absent"]
)
def test_cc_does_not_matter_without_a_cxx_target(workspace, command):
    workspace.write({"BUILD": 'cc_binary(name = "app")\nfilegroup(name = "notes", srcs = ["app.cc"])'})
    assert workspace.found(command, CC="absent") == []


def test_the_order_of_flags(workspace):
    workspace.write(
        {"BUILD": 'cc_binary(name = "app", srcs = ["app.cc", "c.c"], copts = ["-DOWN -DSPLIT"])', "c.c": ""}
    )
    reading = workspace.read(
        "bazel build --per_file_copt=app\\.cc@-DFILE --cxxopt=-DCXX --conlyopt=-DC '--copt=-DA -DB' //:app"
    )
    assert "-std=c++14" in group_flags(reading)
    assert group_flags(reading)[-5:] == ["-DA -DB", "-DCXX", "-DOWN", "-DSPLIT", "-DFILE"]
    assert group_flags(reading, group=1)[-4:] == ["-DA -DB", "-DC", "-DOWN", "-DSPLIT"]


def test_a_downloaded_module_may_bring_a_toolchain_with_another_standard(workspace):
    workspace.write({"MODULE.bazel": 'bazel_dep(name = "rules_cc", version = "0.2.14")'})
    assert "-std=c++14" not in group_flags(workspace.read())
    assert "-std=c++14" in group_flags(workspace.read("bazel build --noenable_bzlmod //:app"))


def test_bazel_cxxopts_replaces_the_default_standard(workspace):
    flags = group_flags(workspace.read(BAZEL_CXXOPTS="-Wextra:-DA=b%:c"))
    assert {"-Wextra", "-DA=b:c"} <= set(flags)
    assert not any(flag.startswith("-std") for flag in flags)


@pytest.mark.parametrize(
    ("flags", "found"),
    [
        ("--copt=-fno-such-flag", REFUSED),
        ("--cxxopt=-stdlib=libc++", REFUSED),
        ("--cxxopt=/std:c++17", REFUSED),
        ("--per_file_copt=.*/*pp.*@-fno-such-flag", REFUSED),
        ("--linkopt=-fno-such-flag", [("linker-rejects-flag", "error")]),
        ("--linkopt=-lno_such_library", [("library-not-found", "error")]),
        ("--copt=-I/opt/sdk/include", [("bazel-absolute-include-path", "warning")]),
        ("--copt=-isystem --copt=/opt/sdk/include", [("bazel-absolute-include-path", "warning")]),
        ("--copt=-I/usr/local/include --copt=-Iexternal/sdk --copt=-Igenerated", []),
        ("--conlyopt=-fno-such-flag --host_copt=-fno-such-flag", []),
        ("--per_file_copt=-app@-fno-such-flag --per_file_copt=(a+)+$@-fno-such-flag", []),
        ("--copt=-fno-such-flag --nobuild", []),
        ("--copt=-fno-such-flag --output_groups=lint_report", []),
        ("--copt=-fno-such-flag --output_groups=+lint_report", REFUSED),
        ("--linkopt=-Wl,--icf=all", []),  # the default linker lacks it, but Bazel picks gold or lld
    ],
)
def test_flags_are_tried_on_the_compiler_that_gets_them(workspace, flags, found):
    assert workspace.found(f"bazel build {flags} //:app") == found


def test_a_library_is_found_through_action_env(workspace, tmp_path):
    write_files(tmp_path, {"lib/libsdk.a": "!<arch>\n"})
    command = "bazel build --linkopt=-lsdk //:app"
    assert workspace.found(command) == [("library-not-found", "error")]
    assert workspace.found(f"{command} --action_env=LIBRARY_PATH={tmp_path}/lib") == []


def test_a_bad_flag_is_a_warning_if_cxx_is_only_likely(workspace):
    workspace.write({"WORKSPACE": ARCHIVE})
    workspace.write({"BUILD": 'load("@x//:d.bzl", "x_cc_binary")\nx_cc_binary(name = "app", srcs = ["app.cc"])'})
    assert workspace.found("bazel build --copt=-fno-such-flag //:app") == [("compiler-rejects-flag", "warning")]


def test_a_compiler_in_the_workspace_is_not_run(workspace):
    planted = workspace.root / "bin/gcc"
    workspace.write({"bin/gcc": '#!/bin/sh\ntouch "$0.ran"\n'})
    for line in (f"--repo_env=CC={planted}", f"--action_env=PATH={planted.parent}", f"--copt=-B{planted.parent}"):
        assert workspace.write({".bazelrc": f"build --linkopt=-s {line}"}).found() == []
    assert not planted.with_suffix(".ran").exists()


CUDA_BUILD = (
    'load("@local_config_cuda//cuda:build_defs.bzl", "cuda_library")\ncuda_library(name = "app", srcs = ["k.cc"])'
)


@pytest.mark.needs("cuda-12.0", "gcc-13")
def test_the_general_cuda_rules_hold_for_what_configure_wrote(workspace):
    (host,) = (LAB / "gcc-13/bin").glob("*-linux-gnu-gcc")
    rc = f"build --repo_env TF_NEED_CUDA=1 --action_env CUDA_TOOLKIT_PATH={LAB}/cuda-12.0\n"
    workspace.write({"BUILD": CUDA_BUILD, "k.cc": "", ".bazelrc": rc})
    assert workspace.found() == []
    assert workspace.found(TF_CUDA_COMPUTE_CAPABILITIES="8.0,sm_120") == [("nvcc-lacks-architecture", "error")]
    assert workspace.found(GCC_HOST_COMPILER_PATH=str(host)) == [("nvcc-refuses-host", "error")]
    assert workspace.found(GCC_HOST_COMPILER_PATH=str(host), HERMETIC_CUDA_VERSION="12.6.0") == []


def test_nvcc_is_never_the_one_on_path_and_its_host_is_never_cc(workspace, tmp_path):
    write_files(tmp_path, {"second/bin/nvcc": "#!/bin/sh\n"})
    workspace.install({"nvcc": "#!/bin/sh\n"})
    nvcc = workspace.read(TF_NEED_CUDA="1", TF_CUDA_PATHS=f"{tmp_path}/first,{tmp_path}/second", CC="/cc").nvcc
    assert (nvcc.compiler.text, nvcc.host.text) == (f"{tmp_path}/second/bin/nvcc", "/usr/bin/gcc")
