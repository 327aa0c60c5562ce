"""What the reader answers for CMake's checks of the compiler, against the answers of the real modules."""

import os
import subprocess

import pytest

from tests.support.lab import LAB

FLAGS = [
    "-Wall", "-Wlogical-op", "-Wshorten-64-to-32", "-Wno-such-warning", "-Wno-maybe-uninitialized", "-fno-such-flag",
    "-Wstrict-prototypes", "-Werror=implicit-int", "-std=c11", "-ffat-lto-objects", "-fno-tree-pre", "-mfpu=neon",
    "-flto", "-fopenmp", "-fsanitize=address", "--coverage", "-m32", "-Wl,--no-such", "-fuse-ld=gold", "-pthread",
]  # fmt: skip
LINKER_FLAGS = ["-Wl,--as-needed", "-Wl,--no-such", "-Wl,-z,nosuch", "-Wlogical-op"]


def checks(has_linker_check):
    lines = ["include(CheckCXXCompilerFlag)", "include(CheckIPOSupported)", "check_ipo_supported(RESULT ipo)"]
    asked = {"ipo": "LTO"}
    for index, flag in enumerate(FLAGS):
        lines.append(f"check_cxx_compiler_flag({flag} flag{index})")
        asked[f"flag{index}"] = flag
    for index, flag in enumerate(LINKER_FLAGS if has_linker_check else ()):
        lines += ["include(CheckLinkerFlag)", f"check_linker_flag(CXX {flag} link{index})"]
        asked[f"link{index}"] = f"linker {flag}"
    lines += [f'file(APPEND ${{CMAKE_BINARY_DIR}}/answers "${{{name}}}\\n")' for name in asked]
    return "\n".join(lines), asked


@pytest.mark.parametrize(
    ("release", "compiler", "most_unknown"),
    [
        pytest.param(None, "g++", 2),
        pytest.param(None, "clang++-14", 3, marks=pytest.mark.needs("debian")),
        pytest.param("cmake-4", "clang++-19", 3, marks=pytest.mark.needs("debian", "cmake-4")),
        pytest.param("cmake-3.16", "g++", 3, marks=pytest.mark.needs("cmake-3.16")),
    ],
)
def test_an_answer_is_that_of_the_real_module(read, tmp_path, release, compiler, most_unknown):
    env = {"CXX": compiler, "PATH": f"{LAB / release / 'bin'}:{os.environ['PATH']}" if release else os.environ["PATH"]}
    script, asked = checks(release != "cmake-3.16")
    reading = read(script, languages="CXX", env=env, minimum="3.16")
    subprocess.run(["cmake", "-S.", "-Bbuild"], cwd=tmp_path, env=os.environ | env, check=True, capture_output=True)
    real = dict(zip(asked.values(), (tmp_path / "build/answers").read_text().splitlines(), strict=True))
    ours = {flag: reading.variable(name).value for name, flag in asked.items()}
    unknown = [flag for flag, value in ours.items() if value is None]
    assert {flag: value for flag, value in ours.items() if flag not in unknown and value != real[flag]} == {}
    assert len(unknown) <= most_unknown, unknown


@pytest.mark.parametrize("release", [None, pytest.param("cmake-4", marks=pytest.mark.needs("cmake-4"))])
@pytest.mark.parametrize(
    "line",
    [
        *(f"include({each})" for each in ("CTest", "CPack", "CheckTypeSize", "CheckCXXCompilerFlag", "FeatureSummary")),
        *(f"include({each})" for each in ("FetchContent", "ExternalProject", "GenerateExportHeader", "GoogleTest")),
        *(f"find_package({each})" for each in ("PkgConfig", "Threads", "OpenMP", "Python3", "Doxygen")),
    ],
)
def test_no_command_that_a_real_module_defines_is_denied(read, tmp_path, release, line):
    env = {"PATH": f"{LAB / release / 'bin'}:{os.environ['PATH']}"} if release else {}
    listing = "get_cmake_property({0} COMMANDS)\n"
    script = f"{listing.format('before')}{line}\n{listing.format('after')}list(REMOVE_ITEM after ${{before}})\n"
    read(script + 'file(WRITE ${CMAKE_BINARY_DIR}/commands "${after}")', languages="CXX", env=env)
    subprocess.run(["cmake", "-S.", "-Breal"], cwd=tmp_path, env=os.environ | env, check=True, capture_output=True)
    # One that starts with _ is a private one, or the earlier definition of one that was defined twice.
    real = [name for name in (tmp_path / "real/commands").read_text().split(";") if not name.startswith("_")]
    guards = "".join(f"if(NOT COMMAND {name})\nmessage(FATAL_ERROR {name})\nendif()\n" for name in real)
    assert real
    assert not read(f"{line}\n{guards}", languages="CXX", env=env).build.rejections
