import os

import pytest

from preflight.host import Host
from preflight.probes import allowlist, headers, nvcc_options
from tests.support.compiles import OneTarget
from tests.support.lab import LAB, write_files


@pytest.fixture
def host(tmp_path):
    host = Host(str(tmp_path), os.environ)
    host.enter([str(tmp_path)], [])
    return host


@pytest.mark.parametrize(
    "flags",
    [
        "-O2 -g3 -march=native -Wall -Werror=format -fsanitize=address,undefined -std=gnu++2b -fno-such-thing",
        "-DX=1 -D Y -UZ -I/usr/include -isystem /usr/include -L/usr/lib -lm -l:libz.so.1 --sysroot=/usr",
        "-Wl,--as-needed,-z,relro -Wl,-dead_strip -Xlinker --gc-sections -fuse-ld=lld-16 -Wa,--noexecstack",
        "/W4 /std:c++17 -Xpreprocessor -fopenmp -target aarch64-linux-gnu",
    ],
)
def test_harmless_flags_pass(host, flags):
    assert allowlist.vet(host, flags.split()).withheld == ()


@pytest.mark.parametrize(
    "flags",
    [
        "-B/opt/x", "-B -O2", "-wrapper x", "-specs=x", "--config=x", "@x", "-Xclang -load", "-mllvm -load=x",
        "-fplugin=x", "-fpass-plugin=x", "-fuse-ld=/opt/x", "-fuse-ld=x", "--ld-path=x", "-fuse-linker-plugin",
        "-o x", "-MF x", "-MD", "-save-temps", "-fdump-tree-all=x", "-fprofile-use=x", "-fstack-usage=../x",
        "-fmodule-mapper=x", "-fsanitize-ignorelist=x", "-ftime-trace=/tmp/x", "-Wl,-plugin,x", "-Wl,-Map=x",
        "-Wl,-z,relro,-o,x", "-Wl,@x", "-I/proc/self/cwd",
        "-Wl,--error-handling-script=x", "-Wl,--error-h", "-Wp,-MD,x", "-Xlinker -plugin", "-T x", "-include x",
        "-Wa,-a=x", '-DX="/dev/zero"', "-DX=<x>", "-DX=a\nb", "-DF(x)=x", "-I.", "-I/", "-I/dev",
        "-I$HERE", "-L$HERE/lib", "-isystem $HERE", "--sysroot=$HERE", "-l../x", "-l:/x", "--target=../x", "/tmp",
    ],
)  # fmt: skip
def test_flags_that_run_read_or_write_something_are_withheld(host, flags):
    assert allowlist.vet(host, flags.replace("$HERE", host.cwd).split(" ")).allowed == ()


@pytest.mark.parametrize(
    "flag",
    ["-ccbin x", "-ccbin=x", "-Xcompiler -B.", "-optf x", "-Wall;x", "-W$(x)", "-arch=`x`", "-keep-dir=x", "-run"],
)
def test_nvcc_gets_nothing_that_runs_or_that_a_shell_reads(host, flag):
    assert not nvcc_options.is_safe(host, tuple(flag.split()))


def test_flags_in_one_word_bring_no_unvetted_linker_option(host):
    assert allowlist.is_safe(host, ("-Wl,--as-needed -lm",))
    assert not allowlist.is_safe(host, ("-Wl,-O1 -Wall,--error-handling-script=x",))


def test_a_prelude_names_no_file_outside_the_search_path():
    lines = ("#include </dev/zero>", "#include <a/../../b>", '#define X "y"', "#define N 1", "#include <a/b.h>")
    assert headers.safe_source(lines) == "#define N 1\n#include <a/b.h>\n"


@pytest.mark.parametrize("flag", ["-B$SOURCE/tools", "-wrapper $SOURCE/tools/as", "-fuse-ld=$SOURCE/tools/as"])
def test_a_planted_tool_does_not_run(tmp_path, flag):
    script = f"#!/bin/sh\ntouch {tmp_path}/ran\n"
    flags = f"-fno-common {flag}".replace("$SOURCE", f"{tmp_path}/project")
    OneTarget(tmp_path, flags, {"main.cc": "", "tools/as": script, "tools/ld": script}, link=flags).findings()
    assert not (tmp_path / "ran").exists()


@pytest.mark.needs("cuda-12.4")
def test_a_planted_host_compiler_does_not_run(tmp_path):
    write_files(tmp_path, {"project/g++": f"#!/bin/sh\ntouch {tmp_path}/ran\n"})
    OneTarget(tmp_path, "-O2", {"a.cu": ""}, LAB / "cuda-12.4/bin/nvcc", "CUDA", tmp_path / "project/g++").findings()
    assert not (tmp_path / "ran").exists()
