"""`requires:` against what the build will use."""

import subprocess

import pytest

from preflight.errors import InputError
from preflight.host import Host
from preflight.probes.package_versions import header_version
from preflight.version import Version
from tests.support.lab import write_files
from tests.support.projects import C_PROJECT, check, found

TOOL, PACKAGE = [("tool-version-unsupported", "error")], [("package-version-unsupported", "error")]


def lay_out(folder, line, lists="", files=None):
    own = {"preflight.yaml": f"requires:\n  - {line}\n", "CMakeLists.txt": C_PROJECT + lists, "a.c": ""}
    return write_files(folder, own | (files or {}))


@pytest.mark.parametrize(
    ("version", "clauses", "fits"),
    [
        ("12.4.131", ">=11.8,<13", True),
        ("13.0", ">=11.8, <13", False),
        ("12.4", "<=12", True),
        ("12.4", ">12", False),
        ("12.4.1", "!=12.4", False),
        ("2.9", ">=2.10", False),
        ("2.9", "==2.*", True),
        ("3.0", "~=2.1", False),
    ],
)
def test_comparisons_are_at_the_precision_written(version, clauses, fits):
    assert Version(version).satisfies(clauses) == fits


@pytest.mark.parametrize(
    ("line", "complaint"),
    [
        ("{tool: cmake}", "the key version is missing"),
        ("{tool: cmake, version: 3.26}", 'such as ">=3.26"'),
        ("{tool: cmake, verison: '>=3'}", "did you mean version"),
        ("{tool: a, package: b, version: '>=3'}", "one of the keys"),
        ("{tool: ./planted, version: '>=3'}", "the name of a tool"),
        ("{tool: a, version: '>=3', when: A AND B}", "expected NAME"),
        ("{memory_per_job: 2}", "such as 2 GB"),
        ("cmake", "expected a mapping"),
    ],
)
def test_a_bad_line_is_an_error_with_its_place(tmp_path, line, complaint):
    with pytest.raises(InputError, match=f"preflight.yaml:2: .*{complaint}"):
        check(lay_out(tmp_path, line))


@pytest.mark.parametrize(
    ("when", "applies"), [("FAST", True), ("NOT FAST", False), ("KIND=gpu", True), ("KIND=cpu", False)]
)
def test_when(tmp_path, when, applies):
    lay_out(tmp_path, f"{{tool: cmake, version: '>=99', when: {when}}}", 'option(FAST "" ON)\nset(KIND gpu)\n')
    assert found(tmp_path) == TOOL * applies


def test_a_misspelt_when_is_listed_as_unchecked(tmp_path):
    report = check(lay_out(tmp_path, "{tool: cmake, version: '>=99', when: FSAT}"))
    assert not report.findings
    assert any("FSAT" in each.reason for each in report.unchecked)


def test_in_pyproject(tmp_path):
    table = '[tool.preflight]\nrequires = [{tool = "cmake", version = ">=99"}]\n'
    assert found(write_files(tmp_path, {"pyproject.toml": table, "CMakeLists.txt": C_PROJECT})) == TOOL


def test_the_copy_that_cmake_finds_counts(tmp_path):
    write_files(tmp_path, {f"{n}/bison": f"#!/bin/sh\necho 'bison (GNU Bison) {n}.1'\n" for n in (2, 3)})
    line, path = "{tool: bison, version: '>=3'}", f"{tmp_path}/2:/usr/bin:/bin"
    project = lay_out(tmp_path / "p", line, "find_program(BISON bison)\n")
    assert found(project, PATH=path) == TOOL
    assert found(project, f"cmake -S . -B build -DCMAKE_PROGRAM_PATH={tmp_path}/3", PATH=path) == []
    assert found(lay_out(project, line), PATH=path) == [("tool-version-unsupported", "warning")]


def test_a_tool_that_is_not_known_to_be_harmless_is_not_run(tmp_path):
    write_files(tmp_path, {"bin/wipe": f"#!/bin/sh\ntouch {tmp_path}/ran\n"})
    report = check(lay_out(tmp_path / "p", "{tool: wipe, version: '>=3'}"), PATH=f"{tmp_path}/bin:/usr/bin:/bin")
    assert [each.rule for each in report.unchecked] == ["tool-version-unsupported"]
    assert not (tmp_path / "ran").exists()


def test_a_misspelt_tool_is_no_clean_pass(tmp_path):
    [unchecked] = check(lay_out(tmp_path, "{tool: cmaek, version: '>=3'}")).unchecked
    assert "cmaek is not a tool" in unchecked.reason


@pytest.mark.parametrize(
    ("text", "version"),
    [
        ("#define NCCL_MAJOR 2\n#define NCCL_MINOR 18\n#define NCCL_PATCH 3\n", "2.18.3"),
        ("# define NCCL_VERSION_MAJOR (2)\r\n#define NCCL_VERSION_MINOR 8 // b\r\n", "2.8"),
        ('#define LIBNCCL_VERSION_STRING "1.2.13-dev"\n', "1.2.13"),
        ('#define NCCL_LIB_VERSION "1_74"\n', "1.74"),
        ("/*\n#define NCCL_MAJOR 1\n*/\n#define OTHER_MAJOR 3\n#define NCCL_VERSION 21803\n", "None"),
    ],
)
def test_header_macros(tmp_path, text, version):
    write_files(tmp_path, {"nccl.h": text})
    assert str(header_version(Host(str(tmp_path), {}), f"{tmp_path}/nccl.h", "nccl")) == version


@pytest.mark.parametrize(("versions", "expected"), [(">=2.10", PACKAGE), (">=2.8", [])])
@pytest.mark.parametrize(
    "lists",
    [
        "add_library(a a.c)\ntarget_include_directories(a PRIVATE ring/include)\n",
        "find_path(RING_INCLUDE_DIR ring.h PATHS ${CMAKE_SOURCE_DIR}/ring/include)\n",
        "find_package(Ring CONFIG REQUIRED PATHS ${CMAKE_SOURCE_DIR}/ring)\n",
    ],
)
def test_a_package_without_a_stated_version(tmp_path, lists, versions, expected):
    files = {
        "ring/include/ring.h": "#define RING_MAJOR 2\n#define RING_MINOR 8\n",
        "ring/RingConfig.cmake": "add_library(Ring::ring INTERFACE IMPORTED)\n"
        "set_target_properties(Ring::ring PROPERTIES INTERFACE_INCLUDE_DIRECTORIES ${CMAKE_CURRENT_LIST_DIR}/include)",
    }
    assert found(lay_out(tmp_path, f"{{package: ring, version: '{versions}'}}", lists, files)) == expected


def test_a_package_that_the_build_does_not_use(tmp_path):
    assert found(lay_out(tmp_path, "{package: ZLIB, version: '>=99'}", "add_library(a a.c)\n")) == []


def test_one_job_that_does_not_fit(tmp_path):
    (finding,) = check(lay_out(tmp_path, "{memory_per_job: 900000 GB}", "add_library(a a.c)\n")).findings
    assert (finding.severity, finding.origin.line) == ("warning", 2)
    assert "swap" in finding.fix


@pytest.mark.parametrize(("versions", "expected"), [(">=7", []), (">=8", PACKAGE)])
def test_the_header_beside_a_linked_library_beats_its_soname(tmp_path, versions, expected):
    prefix = write_files(tmp_path / "prefix", {"include/ring.h": '#define RING_VERSION "7.88"\n', "lib/a.c": ""})
    subprocess.run(["cc", "-shared", "-Wl,-soname,libring.so.4", "-olibring.so", "a.c"], cwd=prefix / "lib", check=True)
    lists = f"add_library(a SHARED a.c)\ntarget_link_libraries(a {prefix}/lib/libring.so)\n"
    assert found(lay_out(tmp_path / "p", f"{{package: ring, version: '{versions}'}}", lists)) == expected
