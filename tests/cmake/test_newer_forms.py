"""A form of a command that a later CMake brought is blocked exactly where the real one stops at it."""

import subprocess

import pytest

import preflight
from tests.support.lab import LAB, write_files

PROGRAM, INTERFACE = "add_executable(a m.c)\n", "add_library(i INTERFACE)\n"
NEWER = [
    "add_library(i INTERFACE m.c)",
    "add_library(i STATIC IMPORTED)\nadd_library(a::i ALIAS i)",
    INTERFACE + "set_target_properties(i PROPERTIES EXPORT_NAME j CXX_STANDARD 17)",
    INTERFACE + "set_property(TARGET i PROPERTY FOLDER x)",
    INTERFACE + "get_target_property(v i SOURCES)",
    INTERFACE + "target_sources(i PRIVATE m.c)",
    "find_package(Threads GLOBAL)",
    "execute_process(COMMAND true OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)",
    "execute_process(COMMAND true OUTPUT_VARIABLE o ECHO_OUTPUT_VARIABLE)",
    PROGRAM + "install(TARGETS a RUNTIME_DEPENDENCY_SET s DESTINATION bin)",
    PROGRAM + "install(TARGETS a FILE_SET HEADERS DESTINATION bin)",
    "cmake_host_system_information(RESULT r QUERY DISTRIB_ID)",
    "add_subdirectory(sub sub SYSTEM)",
    "file(GENERATE OUTPUT x CONTENT y NEWLINE_STYLE UNIX)",
    "list(SORT x COMPARE NATURAL)",
    "try_compile(r SOURCES ${CMAKE_SOURCE_DIR}/m.c)",
    "add_custom_command(OUTPUT x$<CONFIG> COMMAND touch x)",
    "define_property(TARGET PROPERTY A)",
    PROGRAM + "target_link_libraries(a $<LINK_LIBRARY:WHOLE_ARCHIVE,m>)",
    PROGRAM + "target_compile_options(a PRIVATE $<$<CONFIG:Debug,Release>:-g>)",
]
NEAR_MISSES = [
    "add_library(i INTERFACE IMPORTED GLOBAL)",
    "add_library(i STATIC IMPORTED GLOBAL)\nadd_library(a::i ALIAS i)",
    "add_library(i STATIC IMPORTED)\nset_property(TARGET i PROPERTY IMPORTED_GLOBAL 1)\nadd_library(j ALIAS i)",
    INTERFACE + "set_target_properties(i PROPERTIES EXPORT_NAME VERSION INTERFACE_SOURCES m.c)",
    PROGRAM + "set_target_properties(a PROPERTIES FOLDER x)",
    "execute_process(COMMAND true COMMAND_ERROR_IS_FATAL ANY)",
    PROGRAM + "install(TARGETS a DESTINATION bin INCLUDES DESTINATION include FILE_SET HEADERS)",
    "add_custom_command(OUTPUT x COMMAND echo $<CONFIG>)",
    "if(CMAKE_VERSION VERSION_GREATER 3.19)\nadd_library(i INTERFACE m.c)\nendif()",
]


def outcomes(folder, program, text):
    """The rules that block it, and whether the real configure fails."""
    head = "cmake_minimum_required(VERSION 3.16)\nproject(p C)\n"
    write_files(folder, {"CMakeLists.txt": f"{head}{text}\n", "m.c": "int main() {}\n", "sub/CMakeLists.txt": ""})
    command = [str(program), "-S", str(folder), "-B", str(folder / "build")]
    rules = [each.rule for each in preflight.check(folder, command).findings if each.severity == "error"]
    return rules, subprocess.run(command, capture_output=True).returncode != 0


@pytest.mark.needs("cmake-3.16", "cmake-4")
@pytest.mark.parametrize("text", NEWER)
def test_only_the_older_release_is_blocked(tmp_path, text):
    assert outcomes(tmp_path / "old", LAB / "cmake-3.16/bin/cmake", text) == (["cmake-too-old"], True)
    assert outcomes(tmp_path / "new", LAB / "cmake-4/bin/cmake", text) == ([], False)


@pytest.mark.needs("cmake-3.16")
@pytest.mark.parametrize("text", NEAR_MISSES)
def test_a_near_miss_is_left_alone(tmp_path, text):
    assert outcomes(tmp_path, LAB / "cmake-3.16/bin/cmake", text) == ([], False)
