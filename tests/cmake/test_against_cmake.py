"""The reader against real CMake: seeded random input to `cmake -P`, and whole projects to a real configure."""

import json
import os
import random
import subprocess

import pytest
from compare_cmake import compare

from tests.support.lab import LAB, write_files

PIECES = [
    "a", "B", "1", " ", " ", "\t", "\n", ";", "\\;", "\\ ", "\\n", '\\"', "\\\\", "\\$", "\\(", "\\#", "${v}",
    "${empty}", "${list}", "${${name}}", "$ENV{NO_SUCH}", "$", "@v@", '"q r"', '"${list}"', '""', '"\\\n"', '"(#"',
    "(x)", "[", "]", " [[b;${v}]] ", " [=[\n]]]=] ", " #[[c]] ", " # c )\n", "'", "=", "$(make)", "é",
]  # fmt: skip
OPERANDS = [
    "ON", "off", "1", "0", "2", "0.0", "1.10", "1.9", "10", "y", "NOTFOUND", "x-NOTFOUND", "v", "empty", "zero",
    "unset", "list", "name", '"v"', '"ON"', '""', "${v}", '"${list}"', "b",
]  # fmt: skip
BINARY = [
    "EQUAL",
    "LESS",
    "GREATER_EQUAL",
    "STREQUAL",
    "STRLESS",
    "VERSION_LESS",
    "VERSION_EQUAL",
    "IN_LIST",
    "MATCHES",
]
PRELUDE = 'set(v text)\nset(empty "")\nset(zero 0)\nset(list "a;b;;c")\nset(name v)\n'


def random_condition(rng, depth=0):
    def term():
        kind = rng.random()
        if kind < 0.15 and depth < 2:
            return f"({random_condition(rng, depth + 1)})"
        if kind < 0.25:
            return f"DEFINED {rng.choice(OPERANDS)}"
        if kind < 0.6:
            operator = rng.choice(BINARY)
            right = rng.choice(['"^t"', '"1$"', "b"]) if operator == "MATCHES" else rng.choice(OPERANDS)
            return f"{rng.choice(OPERANDS)} {operator} {right}"
        return rng.choice(OPERANDS)

    terms = ["NOT " * (rng.random() < 0.3) + term() for _ in range(rng.randint(1, 5))]
    return terms[0] + "".join(f" {rng.choice(['AND', 'OR'])} {each}" for each in terms[1:])


def results_of_cmake(tmp_path, script, count):
    dump = "".join(f'file(APPEND out.txt "${{r{index}}}<end>")\n' for index in range(count))
    write_files(tmp_path, {"script.cmake": f"cmake_minimum_required(VERSION 3.22)\n{script}{dump}"})
    done = subprocess.run(["cmake", "-P", "script.cmake"], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return (tmp_path / "out.txt").read_bytes().decode().split("<end>")[:-1]


def assert_same(read, tmp_path, script, inputs):
    real, reading = results_of_cmake(tmp_path, script, len(inputs)), read(script)
    ours = [reading.variable(f"r{index}").value for index in range(len(inputs))]
    assert [case for case in zip(inputs, ours, real, strict=True) if case[1] != case[2]] == []


@pytest.mark.parametrize("seed", range(3))
def test_arguments(read, tmp_path, seed):
    rng = random.Random(seed)
    inputs = ["".join(rng.choices(PIECES, k=rng.randint(1, 6))) for _ in range(300)]
    # Brackets that open an argument by chance would never close.
    inputs = [
        each
        for each in inputs
        if "[[" not in each.replace(" [[b;", "").replace("#[[c", "") and "[=" not in each.replace(" [=[", "")
    ]
    show = "function(show out)\nset(text)\nforeach(i RANGE 1 ${ARGC})\nif(i LESS ARGC)\n"
    show += 'string(APPEND text "<${ARGV${i}}>")\nendif()\nendforeach()\n'
    show += 'set(${out} "${text}" PARENT_SCOPE)\nendfunction()\n'
    calls = "".join(f"show(r{index} {each})\n" for index, each in enumerate(inputs))
    assert_same(read, tmp_path, PRELUDE + show + calls, inputs)


@pytest.mark.parametrize("seed", range(3))
def test_conditions(read, tmp_path, seed):
    rng = random.Random(seed)
    inputs = [random_condition(rng) for _ in range(400)]
    tests = "".join(f"if({each})\nset(r{n} 1)\nelse()\nset(r{n} 0)\nendif()\n" for n, each in enumerate(inputs))
    assert_same(read, tmp_path, PRELUDE + tests, inputs)


def random_json(rng, depth=0):
    kind = rng.random()
    if depth < 3 and kind < 0.3:
        return [random_json(rng, depth + 1) for _ in range(rng.choice([0, 1, 2, 4, 9, 30][: 6 - 2 * depth]))]
    if depth < 3 and kind < 0.5:
        return {rng.choice(["b", "a", "B", "name"]): random_json(rng, depth + 1) for _ in range(rng.randint(0, 3))}
    return rng.choice([True, False, None, 7, -80, "", "a;b", 'say "x"', "src/main.cpp", "x" * rng.randint(1, 70)])


@pytest.mark.parametrize("seed", range(3))
def test_json(read, tmp_path, seed):
    rng = random.Random(seed)
    values = [random_json(rng) for _ in range(150)]
    questions = [(each, mode) for each in values for mode in ("GET @ v", "TYPE @ v")]
    questions += [(each, "LENGTH @ v") for each in values if isinstance(each, dict | list)]
    questions += [(each, "MEMBER @ v 0") for each in values if each and isinstance(each, dict)]
    questions += [(each, "GET @ v 0") for each in values if each and isinstance(each, list)]
    inputs = [mode.replace("@", f"[=[{json.dumps({'v': each})}]=]") for each, mode in questions]
    assert_same(read, tmp_path, "".join(f"string(JSON r{n} {each})\n" for n, each in enumerate(inputs)), inputs)


PROJECT = {
    "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.16)
        project(shapes VERSION 1.2.3 LANGUAGES C CXX)
        include(CheckCXXCompilerFlag)
        include(CheckSymbolExists)
        include(GNUInstallDirs)
        find_package(Threads REQUIRED)
        check_symbol_exists(printf stdio.h HAVE_PRINTF)
        foreach(flag -Wall -Wno-such-thing-at-all -fno-such-flag)
          string(MAKE_C_IDENTIFIER "HAS${flag}" result)
          check_cxx_compiler_flag(${flag} ${result})
          if(${result})
            add_compile_options($<$<COMPILE_LANGUAGE:CXX>:${flag}>)
          endif()
        endforeach()
        set(CMAKE_CXX_STANDARD 14)
        set(CMAKE_CXX_VISIBILITY_PRESET hidden)
        add_definitions(-DTOP=1 -fno-common)
        add_subdirectory(lib)
        add_library(plugin MODULE a.cc)
        target_link_libraries(plugin PRIVATE shapes::core)
        add_executable(app a.cc b.c)
        set_source_files_properties(b.c PROPERTIES COMPILE_DEFINITIONS ONLY_B COMPILE_OPTIONS -O1)
        target_link_libraries(app PRIVATE front debug dl optimized m Threads::Threads)
        target_link_options(app PRIVATE LINKER:-z,now)
    """,
    "lib/CMakeLists.txt": """
        add_library(headers INTERFACE)
        target_include_directories(headers SYSTEM INTERFACE $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>)
        target_compile_features(headers INTERFACE cxx_std_20)
        add_library(core STATIC ../a.cc)
        add_library(shapes::core ALIAS core)
        set_target_properties(core PROPERTIES POSITION_INDEPENDENT_CODE ON OUTPUT_NAME shapes_core)
        target_compile_definitions(core PUBLIC CORE $<$<CONFIG:Release>:FAST> PRIVATE INSIDE)
        target_link_libraries(core PUBLIC headers PRIVATE rt)
        add_library(front STATIC ../a.cc)
        add_library(back STATIC ../a.cc)
        target_link_libraries(front PRIVATE back core)
        target_link_libraries(back PRIVATE front)
    """,
    "a.cc": "int main() {}\n",
    "b.c": "int b;\n",
}


@pytest.mark.parametrize(
    "program",
    [
        "cmake",
        *(
            pytest.param(str(LAB / name / "bin/cmake"), marks=pytest.mark.needs(name), id=name)
            for name in ("cmake-3.16", "cmake-4")
        ),
    ],
)
def test_a_whole_project(tmp_path, program):
    write_files(tmp_path, PROJECT)
    result = compare([program, "-S", ".", "-B", "build", "-DCMAKE_BUILD_TYPE=Release"], tmp_path, dict(os.environ))
    assert result.wrong == []
    assert result.known_targets == result.targets == 5


CUDA_TARGETS = {
    "none": "",
    "by_feature": "target_compile_features(T PRIVATE cxx_std_20)",
    "own_level": "set_target_properties(T PROPERTIES CUDA_STANDARD 14 CXX_STANDARD 17)",
    "own_feature": "target_compile_features(T PRIVATE cuda_std_20 cxx_std_11)",
    "met": "set_target_properties(T PROPERTIES CXX_STANDARD 11)\ntarget_compile_features(T PRIVATE cuda_std_17)",
}


@pytest.mark.needs("debian", "cmake-4", "cuda-12.4")
@pytest.mark.parametrize(("minimum", "languages"), [("3.18", "CXX CUDA"), ("3.22", "CXX CUDA"), ("3.22", "CUDA")])
def test_cuda_follows_the_standard_of_cxx(tmp_path, minimum, languages):
    lines = [f"cmake_minimum_required(VERSION {minimum})", f"project(p {languages})"]
    for name, text in CUDA_TARGETS.items():
        if "CXX" in languages or "cxx_std" not in text:
            lines += [f"add_library({name} a.cu)", text.replace("(T ", f"({name} ")]
    write_files(tmp_path, {"CMakeLists.txt": "\n".join(lines), "a.cu": ""})
    path = f"{LAB}/cuda-12.4/bin:{LAB}/cmake-4/bin:{os.environ['PATH']}"
    command = ["cmake", "-S.", "-Bbuild", "-DCMAKE_CUDA_ARCHITECTURES=70"]
    result = compare(command, tmp_path, {**os.environ, "PATH": path, "CXX": "clang++-14"})
    assert result.wrong == []
    assert result.known_targets == result.targets > 0


def test_a_glob_keeps_the_spelling_of_its_pattern(tmp_path):
    script = """cmake_minimum_required(VERSION 3.16)
        set(CMAKE_SKIP_RPATH TRUE)
        project(p NONE)
        file(GLOB plain ${CMAKE_SOURCE_DIR}/sub/../sub/*.h ./sub//*.h sub/x.h)
        file(GLOB_RECURSE deep sub/../sub/*.h)
        file(GLOB relative RELATIVE ${CMAKE_SOURCE_DIR} sub/../sub/*.h)
    """
    write_files(tmp_path, {"CMakeLists.txt": script, "sub/x.h": "", "sub/more/y.h": ""})
    result = compare(["cmake", "-S.", "-Bbuild"], tmp_path, dict(os.environ))
    assert result.wrong == []
    assert not {"plain", "deep", "relative"} & {*result.unknown}


def test_copied_requirements_and_link_folders(tmp_path):
    script = """cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_library(base INTERFACE)
        target_include_directories(base INTERFACE base)
        target_compile_options(base INTERFACE -Wall)
        add_executable(app a.c)
        target_include_directories(app PRIVATE own)
        target_link_libraries(app base)
        target_link_directories(app PRIVATE /usr/lib ${CMAKE_SOURCE_DIR} /lib64)
        add_library(twin OBJECT a.c)
        target_include_directories(twin PRIVATE $<TARGET_PROPERTY:app,INCLUDE_DIRECTORIES>)
        target_compile_options(twin PRIVATE $<TARGET_PROPERTY:app,COMPILE_OPTIONS>)
    """
    write_files(tmp_path, {"CMakeLists.txt": script, "a.c": ""})
    result = compare(["cmake", "-S.", "-Bbuild"], tmp_path, dict(os.environ))
    assert result.wrong == []
    assert result.known_targets == result.targets == 2


@pytest.mark.needs("debian")
def test_blas_is_known(tmp_path):
    script = "cmake_minimum_required(VERSION 3.18)\nproject(p C)\nfind_package(BLAS REQUIRED)\n"
    write_files(tmp_path, {"CMakeLists.txt": script})
    result = compare(["cmake", "-S.", "-Bbuild"], tmp_path, dict(os.environ))
    assert result.wrong == []
    assert "BLAS_LIBRARIES" not in result.unknown
