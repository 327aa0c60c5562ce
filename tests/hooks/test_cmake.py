"""The CMake hook, under real CMake and followed by a real build."""

import json
import shlex

import pytest

from tests.support.lab import LAB

CMAKES = [
    pytest.param(LAB / "cmake-3.16/bin/cmake", marks=pytest.mark.needs("cmake-3.16"), id="3.16"),
    pytest.param("cmake", id="default"),
    pytest.param(LAB / "cmake-4/bin/cmake", marks=pytest.mark.needs("cmake-4"), id="4"),
]
HEAD = "cmake_minimum_required(VERSION 3.16)\nproject(p C)\ninclude(${CMAKE_CURRENT_LIST_DIR}/preflight.cmake)\n"
ASK = "execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/ask.sh OUTPUT_VARIABLE SAID OUTPUT_STRIP_TRAILING_WHITESPACE)\n"
TRY = "try_compile(WORKS ${CMAKE_BINARY_DIR}/try ${CMAKE_SOURCE_DIR}/main.c)\n"
APP = "add_executable(app main.c)\n"
BROKEN = f"{HEAD}{ASK}{APP}target_compile_options(app PRIVATE ${{SAID}})\n"


@pytest.fixture
def project(place):
    place.write({"CMakeLists.txt": BROKEN, "main.c": "int main(void) { return 0; }\n", "ask.sh": "echo -fno-such\n"})
    place.passes("preflight", "install", "cmake")
    return place


@pytest.mark.parametrize("cmake", CMAKES)
def test_it_blocks_what_a_script_hides_and_lets_the_repaired_project_build(project, cmake):
    report = json.loads(project.passes("preflight", "check", "-q", "--format", "json", "--", cmake, "-B", "build"))
    assert "compiler-rejects-flag" in [each["rule"] for each in report["unchecked"]]
    log = project.is_blocked(cmake, "-B", "build")
    assert "refuses -fno-such" in log and "CMakeLists.txt:4" in log
    assert project.run("make", "-C", "build").returncode != 0
    project.write({"ask.sh": "echo -O1\n"})
    log = project.passes(cmake, "-B", "build", "-DUNUSED=1")
    assert log.count("preflight: Go ahead") == 1
    assert log.count("Warning") == 1 and "UNUSED" in log  # CMake's own, and none of the hook's making
    project.passes(cmake, "--build", "build")


@pytest.mark.parametrize(("generator", "tool"), [("Unix Makefiles", "make"), ("Ninja", "ninja")])
def test_a_block_stops_the_build_tool_of_a_folder_that_once_passed(project, generator, tool):
    project.passes("cmake", "-G", generator, "-B", "build", PREFLIGHT_SKIP="1")
    assert "-fno-such" in project.run(tool, "-C", "build").stdout  # the fault is real
    project.write({"ask.sh": "echo -O1\n"})
    project.passes("cmake", "-B", "build")
    assert "preflight" not in project.passes(tool, "-C", "build")
    project.write({"ask.sh": "echo -fno-such\n"})
    project.is_blocked("cmake", "-B", "build")
    project.is_blocked(tool, "-C", "build")


@pytest.mark.parametrize(
    ("body", "said", "cause"),
    [
        (f"{TRY}if(WORKS)\nadd_definitions(-fno-such)\nendif()\n{APP}", "", "-fno-such"),
        (f"{ASK}add_definitions(${{SAID}})\n{APP}", "-fno-such", "-fno-such"),
        (f"{ASK}{APP}target_link_libraries(app ${{SAID}})\n", "nosuchlibrary", "nosuchlibrary"),
        ("add_subdirectory(sub)\n", "-fno-such", "-fno-such"),
        (f"{ASK}add_subdirectory(${{SAID}})\n", "plain", "-fno-such"),
        (f"function(f)\n{ASK}add_library(i INTERFACE IMPORTED GLOBAL)\nadd_library(p::i ALIAS i)\n"
         f"set_property(TARGET i PROPERTY INTERFACE_COMPILE_OPTIONS ${{SAID}})\nendfunction()\n"
         f"f()\n{APP}target_link_libraries(app p::i)\n", "-fno-such", "-fno-such"),
        (f"{APP}function(late)\ntarget_compile_options(app PRIVATE -fno-such)\nendfunction()\n"
         "cmake_language(DEFER CALL cmake_language DEFER CALL late)\n", "", "-fno-such"),
    ],
    ids=["try_compile", "add_definitions", "library", "subdirectory", "unread directory", "alias", "deferred"],
)  # fmt: skip
def test_other_hiding_places(project, body, said, cause):
    below = 'set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} ${SAID}")\nadd_executable(app ../main.c)\n'
    plain = "add_executable(app ../main.c)\ntarget_compile_options(app PRIVATE -fno-such)\n"
    project.write({"CMakeLists.txt": HEAD + body, "ask.sh": f"echo {said}\n"})
    project.write({"sub/CMakeLists.txt": ASK + below, "plain/CMakeLists.txt": plain})
    assert cause in project.is_blocked("cmake", "-B", "build")


@pytest.mark.parametrize("cmake", CMAKES)
def test_what_only_seems_broken_builds(project, cmake):
    """An early value, a source's own flag, a subdirectory's imported target, and a target that is left out."""
    top = f"""{HEAD}{ASK}set(FLAG -O1)
add_subdirectory(sub)
add_subdirectory(unused EXCLUDE_FROM_ALL)
add_executable(app main.c)
target_compile_options(app PRIVATE ${{FLAG}} ${{SAID}})
target_link_libraries(app PRIVATE lib)
set(FLAG -fno-such)
set(SAID -fno-such)
"""
    sub = """execute_process(COMMAND sh -c "printf lib.c" OUTPUT_VARIABLE FILE)
execute_process(COMMAND sh -c "printf maths" OUTPUT_VARIABLE NAME)
add_library(${NAME} INTERFACE IMPORTED)
set_property(TARGET ${NAME} PROPERTY INTERFACE_LINK_LIBRARIES m)
add_library(lib STATIC ${FILE})
target_link_libraries(lib PUBLIC ${NAME})
set_source_files_properties(${FILE} PROPERTIES INCLUDE_DIRECTORIES ${CMAKE_CURRENT_SOURCE_DIR}/own)
"""
    unused = "add_executable(unused ../main.c)\ntarget_compile_options(unused PRIVATE -fno-such)\n"
    project.write({"CMakeLists.txt": top, "sub/CMakeLists.txt": sub, "unused/CMakeLists.txt": unused})
    project.write({"sub/lib.c": '#include "own.h"\n', "sub/own/own.h": "int own;\n", "ask.sh": "echo -g\n"})
    assert "preflight: Go ahead" in project.passes(cmake, "-B", "build")
    project.passes(cmake, "--build", "build")


@pytest.mark.parametrize("cmake", CMAKES)
def test_odd_projects_configure_as_without_it(project, cmake):
    """Names that the module uses too, keywords among the libraries, a folder added twice, and a generated source."""
    top = f"""set(PROJECT p)
{HEAD}set(SOURCES main.c)
set(value "a;[b" CACHE STRING "")
foreach(NAME one two)
  add_subdirectory(twice ${{NAME}})
endforeach()
file(GENERATE OUTPUT ${{CMAKE_BINARY_DIR}}/made.c CONTENT "int made;")
add_executable(app main.c ${{CMAKE_BINARY_DIR}}/made.c)
target_link_libraries(app one two $<$<AND:$<NOT:0>,1>:m>)
"""
    project.write({"CMakeLists.txt": top, "twice/CMakeLists.txt": "add_library(${NAME} f.c)\n", "twice/f.c": "int f;"})
    log = project.passes(cmake, "-B", "build", "-Werror=dev")
    assert "preflight: Go ahead" in log and "Warning" not in log
    project.passes(cmake, "--build", "build")


@pytest.mark.parametrize("cmake", CMAKES)
def test_it_runs_once_under_fetchcontent_and_not_in_a_test_project(project, cmake):
    user = """cmake_minimum_required(VERSION 3.16)
project(user C)
try_compile(OK ${CMAKE_BINARY_DIR}/t ${CMAKE_SOURCE_DIR}/dep p CMAKE_FLAGS -DX=1 OUTPUT_VARIABLE LOG)
if(NOT OK OR LOG MATCHES "preflight:")
  message(FATAL_ERROR "${LOG}")
endif()
include(FetchContent)
FetchContent_Declare(dep SOURCE_DIR ${CMAKE_SOURCE_DIR}/dep)
FetchContent_MakeAvailable(dep)
add_executable(user main.c)
target_compile_options(user PRIVATE -fno-such)
"""
    project.write({"CMakeLists.txt": user, "dep/CMakeLists.txt": f"{HEAD}add_executable(app ../main.c)\n"})
    project.passes("preflight", "install", "cmake", "dep")
    assert project.is_blocked(cmake, "-B", "build").count("Blocked: ") == 1


def test_a_project_that_is_not_yours_and_removal(project):
    project.write({"CMakeLists.txt": BROKEN.replace("include(", "#")})
    option = f"-DCMAKE_PROJECT_INCLUDE={project.folder}/preflight.cmake"
    project.is_blocked("cmake", "-B", "build", option)
    project.passes("preflight", "install", "cmake", "--remove")
    assert "preflight" not in project.passes("cmake", "-B", "build")
    project.passes("preflight", "install", "cmake")
    project.is_blocked("cmake", "-B", "build")


@pytest.mark.parametrize("script", [None, "#!/bin/sh\necho Traceback >&2\necho ImportError >&2\nexit 1\n"])
def test_without_a_working_preflight_the_configure_goes_on(project, script):
    project.install({"preflight": script}) if script else project.program.unlink()
    [line] = [each for each in project.passes("cmake", "-B", "build").splitlines() if "preflight " in each]
    assert "not checked" in line and ("ImportError" in line) == bool(script)


def test_a_newer_format_is_named_and_does_not_block(project):
    module = (project.folder / "preflight.cmake").read_text()
    project.write({"preflight.cmake": module.replace('preflight-state "" 1', 'preflight-state "" 2')})
    assert "reads format 1" in project.passes("cmake", "-B", "build")


def test_it_finds_the_preflight_that_installed_it_and_git_does_not_see_how(project):
    project.env["PATH"] = "/usr/bin:/bin"
    project.passes(project.program, "install", "cmake")
    project.track()
    assert project.run("git", "grep", "--cached", "-F", project.bin).returncode == 1
    project.is_blocked("cmake", "-B", "build")


def test_installing_twice_and_over_a_foreign_file(project):
    stamp = (project.folder / "preflight.cmake").stat().st_mtime_ns
    assert "up to date" in project.passes("preflight", "install", "cmake")
    assert (project.folder / "preflight.cmake").stat().st_mtime_ns == stamp
    project.write({"preflight.cmake": "# mine\n"})
    assert [project.run("preflight", "install", "cmake", *more).returncode for more in ([], ["--remove"])] == [2, 2]
    assert (project.folder / "preflight.cmake").read_text() == "# mine\n"


def test_it_does_not_write_through_a_link_in_the_checkout(project):
    (project.folder / ".preflight-local").symlink_to(project.bin)
    before = project.program.read_text()
    assert project.run(project.program, "install", "cmake", PATH="/usr/bin:/bin").returncode == 2
    project.passes("preflight", "install", "cmake", "--remove")
    assert project.program.read_text() == before


def test_the_command_that_it_names_gives_a_remedy_for_the_new_cache(project):
    project.write(
        {"CMakeLists.txt": HEAD + 'set(WARN -Wno-such-thing CACHE STRING "")\nadd_definitions(${WARN})\n' + APP}
    )
    log = project.is_blocked("cmake", "-B", "build", "-DWARN=-Wsuch-thing")
    command = shlex.split(log.partition("with that cache, run: ")[2].splitlines()[0])
    remedy = json.loads(project.run(*command, "-q", "--format", "json").stdout)["remedy"]
    project.passes(*remedy["command"])
    project.passes("cmake", "--build", "build")
