#!/usr/bin/env python3
"""Does a verdict survive what real projects have around their faults?

    variations.py [--with NAME]... PATH...

Each CMake case is checked once for each variation. A verdict that changes counts only if the real build still does what
the case expects.
"""

import re
import sys
from collections import Counter
from concurrent.futures import ThreadPoolExecutor

import scenarios
from scenarios import Entry

TOP = "CMakeLists.txt"
HOUSEKEEPING = """
include(GNUInstallDirs)
include(CMakeDependentOption)
include(CTest)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
find_package(Git QUIET)
execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${CMAKE_SOURCE_DIR}
  OUTPUT_VARIABLE AROUND_COMMIT OUTPUT_STRIP_TRAILING_WHITESPACE ERROR_QUIET)
string(TIMESTAMP AROUND_DAY "%Y-%m-%d")
configure_file(${CMAKE_SOURCE_DIR}/around/stamp.h.in ${CMAKE_BINARY_DIR}/around/stamp.h)
include_directories(${CMAKE_BINARY_DIR}/around)
add_definitions(-DAROUND_DAY="${AROUND_DAY}")
find_program(AROUND_FORMATTER clang-format)
add_custom_target(check-format COMMAND ${AROUND_FORMATTER} -i ${CMAKE_SOURCE_DIR}/around/stamp.h.in)
"""
SCRIPT = """
execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/around/version.sh OUTPUT_VARIABLE AROUND_VERSION
  OUTPUT_STRIP_TRAILING_WHITESPACE)
add_definitions(-DAROUND_VERSION=${AROUND_VERSION})
"""
DOWNLOAD = """
include(FetchContent)
FetchContent_Declare(around URL file://${CMAKE_SOURCE_DIR}/around/PLACE/checks.tar)
FetchContent_MakeAvailable(around)
"""
GENERATOR = """
add_custom_command(OUTPUT ${CMAKE_BINARY_DIR}/around_notes.txt
  COMMAND sh ${CMAKE_SOURCE_DIR}/around/version.sh > ${CMAKE_BINARY_DIR}/around_notes.txt)
add_custom_target(around_notes ALL DEPENDS ${CMAKE_BINARY_DIR}/around_notes.txt)
"""
KERNEL = """
set(CMAKE_CUDA_COMPILER $ENV{LAB}/cuda-12.9/bin/nvcc)
set(CMAKE_CUDA_ARCHITECTURES 75)
enable_language(CUDA)
get_directory_property(around_targets BUILDSYSTEM_TARGETS)
foreach(around_target IN LISTS around_targets)
  get_target_property(around_type ${around_target} TYPE)
  if(around_type MATCHES "EXECUTABLE|SHARED|MODULE")
    target_sources(${around_target} PRIVATE ${CMAKE_SOURCE_DIR}/around/kernel.cu)
  endif()
endforeach()
"""
PACKAGES = """
find_package(Threads REQUIRED)
find_package(ZLIB REQUIRED)
find_package(SQLite3 REQUIRED)
link_libraries(Threads::Threads ZLIB::ZLIB SQLite::SQLite3 ${CMAKE_DL_LIBS})
"""
PYTHON = """
set(Python3_EXECUTABLE /usr/bin/python3)
find_package(Python3 REQUIRED COMPONENTS Interpreter Development)
link_libraries(Python3::Python)
"""
FILES = {
    "around/kernel.cu": "static __global__ void around_fill(int* v) { *v = 1; }\n",
    "around/stamp.h.in": '#define AROUND_COMMIT "@AROUND_COMMIT@"\n',
    "around/version.sh": "echo 3\n",
    "around/checks/CMakeLists.txt": "add_library(around_checks INTERFACE)\n",
}
PACK = """(cd $PROJECT/around && for place in some/thing fmtlib/fmt; do
  mkdir -p $place && tar -cf $place/checks.tar checks
done)
"""


def _with_code(code: str, after: str = r"(?im)^project\s*\([^()]*\)\n"):
    def vary(scenario: Entry, case: Entry) -> Entry | None:
        files = scenario.get("files", {}) | case.get("files", {})
        text, count = re.subn(after, lambda line: line[0] + code, files.get(TOP, ""), count=1)
        setup = PACK + case.get("setup", "")
        return case | {"files": files | FILES | {TOP: text}, "setup": setup} if count else None

    return vary


def _with_argument(argument: str, rival: str):
    def vary(scenario: Entry, case: Entry) -> Entry | None:
        is_free = not re.search(f"{rival}|--preset|--build|-P ", case["command"])
        return case | {"command": f"{case['command']} {argument}"} if is_free else None

    return vary


VARIATIONS = {
    "housekeeping": _with_code(HOUSEKEEPING),
    "script": _with_code(SCRIPT),
    "download": _with_code(DOWNLOAD.replace("PLACE", "some/thing")),
    "known-download": _with_code(DOWNLOAD.replace("PLACE", "fmtlib/fmt")),
    "generator": _with_code(GENERATOR),
    "kernel": _with_code(KERNEL, after=r"(?s)\A(?!.*CUDA).+"),
    "packages": _with_code(PACKAGES),
    "python": _with_code(PYTHON, after=r"(?ims)\A(?!.*python).*?^project\s*\([^()]*\)\n"),
    "release": _with_argument("-DCMAKE_BUILD_TYPE=Release", "BUILD_TYPE"),
    "ninja": _with_argument("-GNinja", "-G"),
}


def outcome(scenario: Entry, case: Entry) -> tuple[bool, str | None]:
    """Whether the varied case is still what it says, and what preflight gets wrong."""
    fault = scenarios.fault_of(scenarios.judge_verdict, scenario, case)
    return not (fault and scenarios.fault_of(scenarios.judge_truth, scenario, case)), fault


def main() -> int:
    parser = scenarios.parser_for(__doc__)
    parser.add_argument("--with", dest="names", action="append", choices=VARIATIONS, help="by default, all")
    args = parser.parse_args()
    work = [
        (name, label, scenario, varied)
        for name in args.names or VARIATIONS
        for label, scenario, case in scenarios.cases_in(args)
        if case["command"].startswith("cmake ") and (varied := VARIATIONS[name](scenario, case))
    ]
    total: Counter[tuple[str, str]] = Counter()
    right = total.copy()
    with ThreadPoolExecutor(args.jobs) as pool:
        outcomes = pool.map(lambda job: outcome(*job[2:]), work)
        for (name, label, _, case), (counts, fault) in zip(work, outcomes, strict=True):
            total[name, case["expect"]] += counts
            right[name, case["expect"]] += not fault
            if counts and fault:
                print(f"{name}: {label}: {fault}", flush=True)
    for name in args.names or VARIATIONS:
        print(f"{name}: " + ", ".join(f"{each} {right[name, each]}/{total[name, each]}" for each in scenarios.VERDICTS))
    return right.total() != total.total()


if __name__ == "__main__":
    sys.exit(main())
