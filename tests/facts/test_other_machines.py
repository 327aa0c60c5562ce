"""Toolchains that cannot be installed here. The snapshots are constructed, not recorded."""

import json

import pytest

from preflight.host.snapshot import Snapshot
from tests.support.compiles import OneTarget

NVCC = "/opt/cuda/bin/nvcc"
PASSED = {"passed": True}


def on_machine(build, folder, *answers):
    entries = [{"probe": probe, "arguments": arguments, "answer": answer} for probe, arguments, answer in answers]
    (folder / "host.json").write_text(json.dumps({"version": 1, "answers": entries}))
    Snapshot(str(folder / "host.json")).install(build.host, {})
    return build.verdicts()


@pytest.mark.parametrize(
    ("flags", "verdicts"), [("-fopenmp", ["error apple-clang-lacks-openmp"]), ("-Xpreprocessor -fopenmp", [])]
)
def test_apple_clang_and_openmp(tmp_path, flags, verdicts):
    refused = {"passed": False, "log": "clang: error: unsupported option '-fopenmp'"}
    assert verdicts == on_machine(
        OneTarget(tmp_path, flags, compiler="/opt/xcode/c++"),
        tmp_path,
        ("compiler.identity", [], {"id": "apple-clang", "version": "15.0.0"}),
        ("witness.compile", ["/opt/xcode/c++", "CXX", ["-fopenmp"]], refused),
        ("witness.compile", [], PASSED),
    )


@pytest.mark.parametrize(
    ("nvcc", "gcc", "glibc", "clashes", "driver", "verdicts"),
    [
        ("12.8.93", "14.2", "41", True, None, ["error glibc-newer-than-toolkit"]),
        ("12.8.93", "14.2", "41", False, None, []),
        ("11.5.119", "11.4", "35", False, None, ["warning nvcc-11-breaks-std-function"]),
        ("11.7.64", "11.4", "35", False, None, []),
        ("13.0.88", "13.2", "39", False, "550.54.14", ["warning driver-older-than-toolkit"]),
        ("12.9.86", "13.2", "39", False, "550.54.14", []),
    ],
)
def test_cuda_toolkits(tmp_path, nvcc, gcc, glibc, clashes, driver, verdicts):
    clash = 'mathcalls.h(79): error: exception specification is incompatible with that of previous function "cospi"'
    loaded = driver and f"NVRM version: NVIDIA UNIX x86_64 Kernel Module  {driver}  Thu Feb 22 2024\n"
    assert verdicts == on_machine(
        OneTarget(tmp_path, "", {"a.cu": ""}, NVCC, "CUDA", "/opt/gcc/g++"),
        tmp_path,
        ("nvcc.identity", [], {"version": nvcc, "root": "/opt/cuda"}),
        ("nvcc.host_objection", [], None),
        ("nvcc.front_end", [], {"passed": False, "log": clash} if clashes else PASSED),
        ("compiler.identity", [], {"id": "gcc", "version": gcc}),
        ("compiler.macros", [], {"__GLIBC__": "2", "__GLIBC_MINOR__": glibc}),
        ("file.text", ["/proc/driver/nvidia/version"], loaded),
        ("file.kind", ["/opt/cuda/compat"], None),
    )


@pytest.mark.parametrize(
    ("flags", "gpus", "is_warned_of"),
    [
        ("-gencode arch=compute_80,code=sm_80", [90], True),
        ("-gencode arch=compute_80,code=sm_80", [86], False),
        ("-gencode arch=compute_80,code=sm_80", [90, 86], False),
        ("-gencode arch=compute_80,code=sm_80", [], False),
        ("-gencode arch=compute_80,code=sm_80 ?-gencode=arch=compute_90,code=sm_90", [90], False),
        ("--generate-code=arch=compute_80,code=[compute_80,sm_80]", [90], False),
        ("-arch=sm_80", [90], False),
        ("-arch=sm_100", [90], True),
        ("-arch=sm_90a", [90], False),
        ("-arch=sm_90a", [100], True),
        ("-arch=sm_100f", [103], False),
        ("-arch=sm_100f", [120], True),
        ("-arch=all-major", [90], False),
    ],
)
def test_code_for_the_gpu(tmp_path, flags, gpus, is_warned_of):
    assert ["warning gpu-lacks-code"] * is_warned_of == on_machine(
        OneTarget(tmp_path, flags, {"a.cu": ""}, NVCC, "CUDA", "/opt/gcc/g++"),
        tmp_path,
        ("nvcc.identity", [], {"version": "13.0.88"}),
        ("nvcc.gpu_capabilities", [], gpus),
        ("file.text", ["/proc/driver/nvidia/version"], "NVRM version: NVIDIA UNIX Open Kernel Module  580.178.04\n"),
    )


@pytest.mark.parametrize(
    ("built_with", "verdicts"), [("11.8", ["warning pytorch-built-for-another-cuda"]), ("12.1", [])]
)
def test_pytorchs_cuda(tmp_path, built_with, verdicts):
    assert verdicts == on_machine(
        OneTarget(tmp_path, "-isystem/opt/torch/include", {"a.cu": ""}, NVCC, "CUDA", "/opt/gcc/g++"),
        tmp_path,
        ("nvcc.identity", [], {"version": "12.4.131"}),
        ("file.text", ["/opt/torch/version.py"], f"cuda: Optional[str] = '{built_with}'\n"),
    )


@pytest.mark.parametrize(("here", "verdicts"), [({}, ["warning cpu-lacks-instructions"]), ({"__AVX2__": "1"}, [])])
def test_a_cpu_without_avx2(tmp_path, here, verdicts):
    assert verdicts == on_machine(
        OneTarget(tmp_path, "-mavx2", compiler="/opt/gcc/g++"),
        tmp_path,
        ("machine.platform", [], {"system": "Linux", "machine": "x86_64"}),
        ("compiler.macros", ["/opt/gcc/g++", "CXX", ["-mavx2"]], {"__AVX2__": "1"}),
        ("compiler.macros", ["/opt/gcc/g++", "CXX", ["-march=native"]], here),
    )
