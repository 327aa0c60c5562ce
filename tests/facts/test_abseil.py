"""Abseil under an old nvcc in a CMake build. nvcc 11 cannot be installed, so a stand-in prints its version."""

import pytest

import preflight
from tests.support.lab import write_files

RULE = "nvcc-lacks-builtin-bit-cast"
LISTS = """\
cmake_minimum_required(VERSION 3.18)
project(p CXX CUDA)
add_library(kernels kernel.cu host.cc)
target_include_directories(kernels PRIVATE third_party/abseil-cpp)
"""
FETCHED = """\
include(FetchContent)
FetchContent_Declare(absl GIT_REPOSITORY https://example.org/abseil-cpp.git GIT_TAG {tag})
FetchContent_MakeAvailable(absl)
target_include_directories(kernels PRIVATE ${{absl_SOURCE_DIR}})
"""
CASTS = "third_party/abseil-cpp/absl/base/casts.h"
USE = '#include "absl/base/casts.h"\nint Bits(float x) { return absl::bit_cast<int>(x); }\n'
NEW_CASTS = "template <class To, class From> To bit_cast(From x) { return __builtin_bit_cast(To, x); }\n"
OLD_CASTS = "// One day, __builtin_bit_cast.\ntemplate <class To, class From> To bit_cast(From x);\n"


@pytest.fixture
def verdicts(tmp_path):
    def check(files, release="11.3"):
        nvcc = f'#!/bin/sh\necho "Cuda compilation tools, release {release}, V{release}.109"\n'
        write_files(tmp_path, {"cuda/bin/nvcc": nvcc})
        project = write_files(tmp_path / "p", {"CMakeLists.txt": LISTS, "kernel.cu": USE, "host.cc": ""} | files)
        tools = [f"-DCMAKE_CUDA_COMPILER={tmp_path}/cuda/bin/nvcc", "-DCMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-12"]
        report = preflight.check(project, ["cmake", "-S", ".", "-B", "build", *tools])
        return [finding.severity for finding in report.findings if finding.rule == RULE]

    return check


pytestmark = pytest.mark.needs("debian")


def test_a_vendored_copy_is_judged_by_its_header(verdicts):
    assert verdicts({CASTS: NEW_CASTS}) == ["error"]
    assert verdicts({CASTS: NEW_CASTS}, release="11.8") == []
    assert verdicts({CASTS: OLD_CASTS}) == []


def test_abseil_that_only_the_host_compiler_sees_is_harmless(verdicts):
    assert verdicts({CASTS: NEW_CASTS, "kernel.cu": "", "host.cc": USE}) == []


@pytest.mark.parametrize(("tag", "found"), [("20230125.3", ["error"]), ("20211102.0", []), ("master", [])])
def test_a_fetched_copy_is_judged_by_its_tag(verdicts, tag, found):
    assert verdicts({"CMakeLists.txt": LISTS + FETCHED.format(tag=tag)}) == found
