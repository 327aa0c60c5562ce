import pytest

from tests.support.compiles import OneTarget
from tests.support.lab import LAB

REFUSED = ["error compiler-rejects-flag"]
debian = pytest.mark.needs("debian")


@pytest.mark.parametrize(
    ("flags", "culprits"),
    [
        ("-O2 -mtune=nothing -Wall", ["-mtune=nothing"]),
        ("-Wthread-safety -fno-such-thing", ["-Wthread-safety", "-fno-such-thing"]),
        ("-fdiagnostics-color=always -fno-such-thing *", ["-fno-such-thing"]),
        ("-Wall /W4", ["/W4"]),
        ("-fno-such-thing -O2 *", ["-fno-such-thing"]),
        ("* -O2 -mtune=nothing ?-mavx ?-Wshadow", ["-mtune=nothing"]),
        ("-mtune=nothing -mtune=generic", []),
        ("-Wno-thread-safety -Werror", []),
        ("?-fno-such-thing", []),
        ("-Xlinker -fno-such-thing", []),
    ],
)
def test_the_flags_at_fault_are_named(tmp_path, flags, culprits):
    assert sorted(map(str, OneTarget(tmp_path, flags).group.refused_flags)) == culprits


@pytest.mark.parametrize(
    "flags",
    [
        "-mtune=nothing -O2 *",
        "-mtune=nothing ?-mtune=generic",
        "-mtune=nothing -mtune=*",
        "-mtune=nothing @more.rsp",
        "-fno-such-thing -specs=own.specs",
        "* -fno-such-thing",
        "-fsanitize=address,thread ?-fno-sanitize=thread",
        "-Werror -Wstack-usage=1 -Wframe-larger-than=0",
    ],
)
def test_a_failure_that_an_unseen_flag_may_cure_or_that_is_our_own_does_not_block(tmp_path, flags):
    assert OneTarget(tmp_path, flags).verdicts() == []


@debian
@pytest.mark.parametrize(
    ("more", "verdicts"),
    [("", REFUSED), ("?-Wshadow", REFUSED), ("?-Wno-unknown-warning-option", []), ("?-w", []), ("-Wno-*", [])],
)
def test_an_unknown_warning_under_werror(tmp_path, more, verdicts):
    build = OneTarget(tmp_path, f"-Wlogical-op -Werror {more}", compiler="clang++-16")
    assert build.verdicts() == verdicts
    assert all("-Wlogical-op:" in finding.message for finding in build.findings())


def test_common_flags_start_no_process(tmp_path):
    build = OneTarget(tmp_path, "-O2 -g -Wall -fPIC -DX=1 -I/opt/x", link="-O2 -rdynamic")
    assert build.verdicts() == []
    assert not [question for question in build.host.answers.known if question.name.startswith("witness")]


@pytest.mark.parametrize(
    ("flags", "link", "items", "verdicts"),
    [
        ("", "-Wl,-dead_strip_dylibs,-no_compact_unwind", "", ["error linker-rejects-flag"]),
        ("", "-Wl,--icf=all", "", ["error linker-rejects-flag"]),
        ("", "-Wl,--icf=all -fuse-ld=gold", "", []),
        ("", "-Wl,--icf=all ?-fuse-ld=gold", "", []),
        ("", "-Wl,--icf=all -B/opt/mold", "", []),
        ("", "-Wl,--no-such-option", "", ["error linker-rejects-flag"]),
        ("", "-Wl,--dynamic-list -Wl,exports.txt", "", []),
        ("", "-Wl,--just-symbols -Wl,exports.txt", "", []),
        ("", "-fuse-ld=lld-3", "", ["error linker-not-found"]),
        ("", "-Wl,-Bstatic -Wl,-lz,-Bdynamic -Wl,--gc-sections", "", []),
        ("-fsanitize=address,thread", "-fsanitize=address,thread", "", ["error sanitizers-conflict"]),
        ("-fsanitize=address", "", "", ["error instrumentation-not-linked"]),
        ("--coverage", "", "", ["error instrumentation-not-linked"]),
        ("--coverage", "", "-lgcov", []),
        ("-fsanitize=address", "", "-lasan", []),
        ("-fsanitize=address", "", "*", []),
        ("-fsanitize=address -fno-sanitize=all", "", "", []),
    ],
)
def test_link_options(tmp_path, flags, link, items, verdicts):
    assert OneTarget(tmp_path, flags, link=link, items=items).verdicts() == verdicts


def test_instructions_that_an_old_assembler_lacks(tmp_path, monkeypatch):
    tools = tmp_path / "tools"
    tools.mkdir()
    (tools / "as").write_text('#!/bin/sh\nfor last; do :; done\n! grep -q vpdpbusd "$last"\n')
    (tools / "as").chmod(0o755)
    build = OneTarget(tmp_path, "-mavx512vnni -mavx512bf16")
    if build.group.architecture != "x86_64":
        pytest.skip("needs an x86-64 compiler")
    assert build.group.processor.beyond_the_assembler == []
    monkeypatch.setenv("COMPILER_PATH", str(tools))
    assert OneTarget(tmp_path, "-mavx512vnni -mavx512bf16").group.processor.beyond_the_assembler == ["AVX512VNNI"]


@pytest.mark.needs("cuda-12.4", "debian")
@pytest.mark.parametrize(
    ("flags", "verdicts"),
    [
        ("-Wall -march=native -keep -Werror all-warnings -Xcompiler -Werror -Xptxas -v", []),
        ("-Werror -I/opt/x", ["error nvcc-rejects-flag"]),
        ("-Ofast", ["error nvcc-rejects-flag"]),
        ("-std=c++23", ["error nvcc-rejects-flag"]),
        ("--generate-code=arch=compute_8.6,code=[sm_8.6]", ["error nvcc-lacks-architecture"]),
        ("-gencode arch=compute_35,code=sm_35 *", ["error nvcc-lacks-architecture"]),
        ("-arch=sm_90a", []),
        ("-Wthread-safety", REFUSED),
        ("-Xcompiler -Wall,-Wthread-safety", REFUSED),
        ("-Xcompiler=-fsanitize=address,undefined", ["error comma-splits-host-option"]),
        ('-Xcompiler="-fsanitize=address,undefined" -Xcompiler=-fsanitize=address\\,undefined', []),
    ],
)
def test_nvcc_flags(tmp_path, flags, verdicts):
    flags = f"-forward-unknown-to-host-compiler {flags}"
    build = OneTarget(tmp_path, flags, {"a.cu": ""}, LAB / "cuda-12.4/bin/nvcc", "CUDA", "g++-12")
    assert build.verdicts() == verdicts


@pytest.mark.needs("cuda-12.4", "gcc-15", "debian")
def test_a_refused_host_is_answered_with_one_that_is_installed(tmp_path):
    build = OneTarget(tmp_path, "", {"a.cu": ""}, LAB / "cuda-12.4/bin/nvcc", "CUDA", LAB / "gcc-15/bin/g++")
    (finding,) = build.findings()
    assert (finding.rule, "export CUDAHOSTCXX=/usr/bin/g++-12" in finding.fix) == ("nvcc-refuses-host", True)
