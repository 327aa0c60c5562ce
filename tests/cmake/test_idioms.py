"""Common idioms whose values the reader models, each held against a real configure."""

import os
import subprocess

import pytest
from compare_cmake import compare

from tests.support.lab import LAB, write_files

RELEASES = [
    "cmake",
    *(
        pytest.param(str(LAB / name / "bin/cmake"), marks=pytest.mark.needs(name), id=name)
        for name in ("cmake-3.16", "cmake-4")
    ),
]


@pytest.fixture
def agrees(tmp_path):
    """Nothing is wrong, and the variables in `known` are not unknown."""

    def check(script, *arguments, program="cmake", minimum="3.16", known="", files=None, env=None):
        head = f"cmake_minimum_required(VERSION {minimum})\nproject(p C)\n"
        write_files(tmp_path, {"CMakeLists.txt": head + script, "a.c": "int main(void) {}\n", **(files or {})})
        result = compare([program, "-S.", "-Bbuild", *arguments], tmp_path, os.environ | (env or {}))
        assert result.wrong == []
        assert not {*known.split()} & {*result.unknown}

    return check


@pytest.mark.parametrize("program", RELEASES)
def test_checks_with_settings_for_the_link(agrees, program):
    script = """
        include(CheckCCompilerFlag)
        include(CheckIncludeFile)
        include(CheckFunctionExists)
        function(with name value command subject result)
          set(CMAKE_${name} "${value}")
          if(command STREQUAL "flag")
            check_c_compiler_flag("${subject}" ${result})
          elseif(command STREQUAL "header")
            check_include_file(${subject} ${result})
          else()
            check_function_exists(${subject} ${result})
          endif()
        endfunction()
        with(REQUIRED_FLAGS -Wl,--no-such flag "" by_flags)
        with(REQUIRED_FLAGS -Wl,--as-needed flag "" taken)
        with(REQUIRED_LINK_OPTIONS -Wl,--no-such flag -Wall by_options)
        with(REQUIRED_LIBRARIES -Wl,--no-such flag -Wl,--no-such by_libraries)
        with(EXE_LINKER_FLAGS -Wl,--no-such flag "" by_general)
        with(REQUIRED_DEFINITIONS -mno-such flag -Wall replaced)
        with(REQUIRED_FLAGS "-Wall;-mno-such" flag -Wall listed)
        with(REQUIRED_LIBRARIES nosuch header stdio.h unlinked)
        with(REQUIRED_LIBRARIES "-lm -ldl" function pow two_in_one)
        with(REQUIRED_FLAGS -lm function pow too_early)
    """
    agrees(script, program=program, known="by_flags taken by_options by_libraries by_general replaced two_in_one")


def test_a_check_without_extensions_or_a_level(agrees):
    script = "include(CheckSymbolExists)\nset(CMAKE_C_EXTENSIONS OFF)\ncheck_symbol_exists(strdup string.h has)"
    agrees(script, minimum="3.22", known="has")


def test_openmp_ignores_what_a_check_left_behind(agrees):
    agrees("set(CMAKE_REQUIRED_LIBRARIES nosuch)\nfind_package(OpenMP REQUIRED)", known="OpenMP_C_FLAGS")


def test_an_export_header_leaves_its_checks(agrees):
    script = """
        include(GenerateExportHeader)
        add_library(a SHARED a.c)
        generate_export_header(a)
        set(seen "${COMPILER_HAS_HIDDEN_VISIBILITY}")
    """
    agrees(script)


MODULES = {
    f"pc/{name}.pc": f"Name: {name}\nDescription: x\nVersion: 1\nCflags: {flags}\nLibs: -l{name}\n"
    for name, flags in {"one": "-I/usr/include", "two": "-isystem /opt/two -DTWO"}.items()
}


@pytest.mark.parametrize("program", RELEASES)
def test_pkg_config(agrees, tmp_path, program):
    script = """
        find_package(PkgConfig)
        set(A_FOUND FALSE)
        set(A_LIBRARIES "")
        pkg_check_modules(A one)
        pkg_check_modules(B two)
        pkg_search_module(C one)
        pkg_search_module(C two)
    """
    known = "A_FOUND A_LIBRARIES A_INCLUDE_DIRS B_INCLUDE_DIRS C_LIBRARIES"
    agrees(script, program=program, files=MODULES, env={"PKG_CONFIG_PATH": f"{tmp_path}/pc"}, known=known)


def test_pkg_config_is_asked_again_for_other_modules(read, tmp_path):
    env, script = {"PKG_CONFIG_PATH": f"{tmp_path}/pc"}, "find_package(PkgConfig)\npkg_check_modules(A {})"
    read(script.format("one"), files=MODULES)
    subprocess.run(["cmake", "-S.", "-Bbuild"], cwd=tmp_path, env=os.environ | env, check=True, capture_output=True)
    assert read(script.format("one two"), env=env).variable("A_LIBRARIES").value == "one;two"


@pytest.mark.parametrize("minimum", ["3.13", "3.22"])
def test_what_a_library_passes_on(agrees, minimum):
    library = """
        link_libraries(m)
        add_library(options INTERFACE)
        target_link_options(options INTERFACE -Wl,-O1)
        target_link_directories(options INTERFACE /opt/lib)
        add_library(core STATIC ../a.c)
        target_link_libraries(core PRIVATE options)
    """
    script = """
        add_subdirectory(lib)
        add_compile_options(-Wall)
        add_executable(app a.c)
        target_link_libraries(app core)
        target_compile_options(app BEFORE PRIVATE -Wno-all)
    """
    agrees(script, minimum=minimum, files={"lib/CMakeLists.txt": library})


def test_an_imported_target_with_a_mapped_configuration(agrees):
    script = """
        set(CMAKE_MAP_IMPORTED_CONFIG_DEBUG Release)
        add_library(dep INTERFACE IMPORTED)
        set_property(TARGET dep PROPERTY INTERFACE_COMPILE_DEFINITIONS $<$<CONFIG:Release>:DEP>)
        add_executable(app a.c)
        target_link_libraries(app dep)
    """
    agrees(script, "-DCMAKE_BUILD_TYPE=Debug")


def test_templates(agrees):
    lines = ["${${name}}", "${@name@}", "$CACHE{cached}", "# /* x */ #cmakedefine value"]
    script = 'set(name value)\nset(value 1)\nset(cached 2 CACHE STRING "")\n'
    script += "".join(f"configure_file({index}.in {index}.h)\n" for index in range(len(lines)))
    agrees(script, files={f"{index}.in": f"{line}\n" for index, line in enumerate(lines)})


@pytest.mark.parametrize("program", RELEASES)
def test_a_project_may_name_its_own_commands_like_the_checks(agrees, program):
    script = """
        macro(check_compiler_flag flag result)
          include(CheckCCompilerFlag)
          check_c_compiler_flag(${flag} ${result})
        endmacro()
        check_compiler_flag(-Wall first)
        check_compiler_flag(-Wextra second)
        if(NOT COMMAND check_linker_flag)
          function(check_linker_flag language flag result)
            set(${result} own PARENT_SCOPE)
          endfunction()
        endif()
        check_linker_flag(C -s third)
    """
    agrees(script, program=program, known="first second")


@pytest.mark.needs("cuda-12.4")
def test_the_old_cuda_module_shows_nvcc_to_other_directories(read, tmp_path):
    env = {"PATH": f"{LAB}/cuda-12.4/bin:{os.environ['PATH']}"}
    script = "add_subdirectory(sub)\nif(CUDA_NVCC_EXECUTABLE)\nset(seen 1)\nelse()\nmessage(FATAL_ERROR none)\nendif()"
    reading = read(script, languages="C CXX", files={"sub/CMakeLists.txt": "find_package(CUDA)"}, env=env)
    subprocess.run(["cmake", "-S.", "-Bbuild"], cwd=tmp_path, env=os.environ | env, check=True, capture_output=True)
    assert reading.variable("seen").value == "1"
