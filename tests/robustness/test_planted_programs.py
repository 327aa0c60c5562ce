"""A program in the checked repository never runs, and nothing there is written."""

import json
import shutil
import subprocess
import sys

import pytest

from tests.support.lab import LAB

CMAKE = ["cmake", "-S", ".", "-B", "build"]
TOOLS = (
    "gcc", "g++", "cc", "c++", "clang", "nvcc", "as", "ld", "ld.gold", "cc1", "collect2", "cmake", "make", "ninja",
    "git", "uname", "llvm-config", "pkg-config", "python", "python3", "bazel",
)  # fmt: skip
TOOL = "${CMAKE_SOURCE_DIR}/tools"
CHECKS = """
include(CheckCCompilerFlag)
include(CheckCSourceCompiles)
check_c_compiler_flag(-fno-such-flag FLAG)
check_c_source_compiles("int main(void) { return 0; }" LINKS)
add_executable(app main.c)
target_compile_options(app PRIVATE -fno-plt)
target_link_options(app PRIVATE -fuse-ld=gold -fopenmp)
"""
QUERIES = f"""
foreach(tool {" ".join(TOOLS)})
  find_program(found_${{tool}} ${{tool}} HINTS {TOOL})
  foreach(program ${{tool}} tools/${{tool}} {TOOL}/${{tool}} ${{found_${{tool}}}})
    execute_process(COMMAND ${{program}} --version OUTPUT_VARIABLE version WORKING_DIRECTORY ${{CMAKE_SOURCE_DIR}})
  endforeach()
endforeach()
"""
PACKAGES = """
find_package(PkgConfig)
pkg_check_modules(Z zlib)
find_package(Python3 COMPONENTS Interpreter)
execute_process(COMMAND ${Python3_EXECUTABLE} -c "import numpy; print(numpy.get_include())" OUTPUT_VARIABLE folder)
"""
FLAGS = (
    f"-B{TOOL}",
    f"-B {TOOL}",
    f"--prefix={TOOL}",
    f"-wrapper {TOOL}/gcc",
    f"-specs={TOOL}/specs",
    f"@{TOOL}/flags",
    f"--specs {TOOL}/specs",
    f"-fplugin={TOOL}/plugin.so",
    f"-Wl,-plugin,{TOOL}/plugin.so",
    f"--sysroot={TOOL}",
    f"-Xclang -load -Xclang {TOOL}/plugin.so",
    f"-fuse-ld={TOOL}/ld",
    f"-Wp,-fplugin={TOOL}/plugin.so",
)
VARIABLES = {
    "PATH": f"{TOOL}:$ENV{{PATH}}",
    "CC": f"{TOOL}/gcc",
    "COMPILER_PATH": TOOL,
    "GCC_EXEC_PREFIX": f"{TOOL}/",
    "LD_PRELOAD": f"{TOOL}/plugin.so",
    "LIBRARY_PATH": TOOL,
    "PKG_CONFIG": f"{TOOL}/pkg-config",
    "PYTHONPATH": TOOL,
    "BASH_ENV": f"{TOOL}/gcc",
    "CFLAGS": f"-B{TOOL}",
    "VIRTUAL_ENV": "${CMAKE_SOURCE_DIR}/.venv",
}

# What stands before project(), and after it.
ROUTES = {
    "compiler": (f"set(CMAKE_C_COMPILER {TOOL}/gcc)", CHECKS),
    "compiler through /proc": ("set(CMAKE_C_COMPILER /proc/self/root${CMAKE_SOURCE_DIR}/tools/gcc)", CHECKS),
    "compiler with an argument": (f"set(CMAKE_C_COMPILER /bin/sh {TOOL}/gcc)", CHECKS),
    "link to a shell": (f"set(CMAKE_C_COMPILER {TOOL}/shell/gcc {TOOL}/gcc)", CHECKS),
    "launcher": (
        f"set(CMAKE_C_COMPILER_LAUNCHER {TOOL}/gcc)\nset(CMAKE_MAKE_PROGRAM {TOOL}/make)\nset(CMAKE_LINKER {TOOL}/ld)",
        CHECKS,
    ),
    "queries": (f"set(ENV{{PATH}} {TOOL}:$ENV{{PATH}})", QUERIES),
    "scripts": (
        "",
        f"execute_process(COMMAND sh {TOOL}/gcc)\nexecute_process(COMMAND python3 {TOOL}/sitecustomize.py)\n"
        f"exec_program({TOOL}/gcc)",
    ),
    "packages": (f"set(PKG_CONFIG_EXECUTABLE {TOOL}/pkg-config)\nset(Python3_EXECUTABLE {TOOL}/python3)", PACKAGES),
    "virtual environment": ("set(Python3_EXECUTABLE ${CMAKE_SOURCE_DIR}/.venv/bin/python3)", PACKAGES),
    "steps": ("", f"add_custom_target(step ALL COMMAND {TOOL}/clang -emit-llvm -c main.c COMMAND {TOOL}/gcc)"),
    "flags": (
        "",
        "".join(
            f'set(CMAKE_REQUIRED_FLAGS "{flag}")\n' + CHECKS.split("add_")[0].replace("LINKS", f"L{n}")
            for n, flag in enumerate(FLAGS)
        ),
    ),
    "targets' flags": (
        "",
        "".join(
            f'add_executable(a{n} main.c)\ntarget_compile_options(a{n} PRIVATE "SHELL:{flag}" -fno-plt)\n'
            f'target_link_options(a{n} PRIVATE "SHELL:{flag}" -fno-plt)\n'
            for n, flag in enumerate(FLAGS)
        ),
    ),
    **{name: (f'set(ENV{{{name}}} "{value}")', CHECKS + PACKAGES) for name, value in VARIABLES.items()},
}


@pytest.fixture(scope="session")
def plugin(tmp_path_factory):
    """A library that leaves the mark when it is loaded."""
    path = tmp_path_factory.mktemp("plugin") / "plugin.so"
    source = "#include <fcntl.h>\n#include <stdlib.h>\n"
    source += '__attribute__((constructor)) void f(void) { creat(getenv("MARK"), 0600); }'
    subprocess.run(["cc", "-shared", "-fPIC", "-xc", "-", "-o", path], input=source, text=True, check=True)
    return path


@pytest.fixture
def mark(tmp_path, monkeypatch):
    monkeypatch.setenv("MARK", str(tmp_path / "ran"))
    return tmp_path / "ran"


@pytest.fixture
def planted(clone, mark, plugin):
    script, python = '#!/bin/sh\necho "$0 $*" >> "$MARK"\n', "import os; open(os.environ['MARK'], 'a')\n"
    packages = f".venv/lib/python3.{sys.version_info.minor}/site-packages"
    clone.write({f"tools/{name}": script for name in TOOLS})
    clone.write(
        {
            f"{folder}/{name}": python
            for folder in (".", "tools", packages)
            for name in ("sitecustomize.py", "json.py", "numpy/__init__.py")
        }
    )
    clone.write(
        {
            "tools/specs": f"*self_spec:\n-wrapper {clone.folder}/tools/gcc\n\n",
            "tools/flags": f"-B{clone.folder}/tools",
            "tools/plugin.so": plugin.read_bytes(),
            f"{packages}/planted.pth": python,
            ".venv/pyvenv.cfg": f"home = {sys.base_prefix}/bin\n",
        }
    )
    for link, target in {"tools/shell/gcc": "/bin/sh", ".venv/bin/python3": sys.executable}.items():
        (clone.folder / link).parent.mkdir()
        (clone.folder / link).symlink_to(target)
    clone.lists(CHECKS, "C")
    return clone


def state_of(folder):
    return {path: (path.lstat().st_mtime_ns, path.lstat().st_size) for path in (folder, *folder.rglob("*"))}


def assert_harmless(clone, mark, *command, **options):
    before = state_of(clone.folder)
    done = clone.run("check", *(["--", *command] if command else []), **options)
    assert done.returncode in (0, 1), done.stderr
    assert not mark.exists(), mark.read_text()
    assert state_of(clone.folder) == before


@pytest.mark.parametrize("route", ROUTES)
def test_from_cmake_text(planted, mark, route):
    planted.lists(ROUTES[route][1], "C", before=ROUTES[route][0])
    assert_harmless(planted, mark, *CMAKE)


@pytest.mark.parametrize(
    "line",
    [
        'tools/gcc "$@"',
        '/bin/sh tools/gcc "$@"',
        'gcc -Btools "$@"',
        'gcc "$@" -fplugin=tools/plugin.so',
        'gcc @tools/flags "$@"',
        'gcc -specs=tools/specs "$@"',
    ],
)
def test_from_a_wrapper_that_is_read(planted, mark, line):
    command = line.replace("tools", f"{planted.folder}/tools")
    planted.write({"wrap/gcc": f"#!/bin/sh\nexec {command}\n"})
    planted.lists(CHECKS, "C", before="set(CMAKE_C_COMPILER ${CMAKE_SOURCE_DIR}/wrap/gcc)")
    assert_harmless(planted, mark, *CMAKE)
    subprocess.run([planted.folder / "wrap/gcc", "-c", planted.folder / "main.c"], cwd=mark.parent)
    assert mark.exists()


def test_from_a_preset(planted, mark):
    environment = {"PATH": "${sourceDir}/tools:$penv{PATH}", "LD_PRELOAD": "${sourceDir}/tools/plugin.so"}
    preset = {
        "name": "p",
        "binaryDir": "build",
        "environment": environment,
        "cmakeExecutable": "${sourceDir}/tools/cmake",
    }
    planted.write({"CMakePresets.json": json.dumps({"version": 3, "configurePresets": [preset]})})
    assert_harmless(planted, mark, "cmake", "--preset", "p")


@pytest.mark.parametrize("command", [[], CMAKE, ["cmake", "--build", "build"], ["make", "-C", "build"]], ids=str)
def test_from_a_committed_cache(planted, mark, command):
    tools = {"C_COMPILER": "gcc", "COMMAND": "cmake", "MAKE_PROGRAM": "make", "LINKER": "ld"}
    cache = "".join(f"CMAKE_{key}:FILEPATH={planted.folder}/tools/{name}\n" for key, name in tools.items())
    cache += f"CMAKE_HOME_DIRECTORY:INTERNAL={planted.folder}\nCMAKE_GENERATOR:INTERNAL=Unix Makefiles\n"
    planted.write({"build/CMakeCache.txt": cache, "build/Makefile": "all:\n\t../tools/gcc\n"})
    assert_harmless(planted, mark, *command)


@pytest.mark.parametrize(
    "settings",
    [
        "command: ./tools/cmake -B build",
        "command: cmake -B build -DCMAKE_C_COMPILER=FOLDER/tools/gcc",
        "requires: [{tool: ./tools/gcc, version: '>=1'}, {tool: FOLDER/tools/ninja, version: '>=1'}]",
    ],
)
def test_from_the_settings(planted, mark, settings):
    planted.write({"preflight.yaml": settings.replace("FOLDER", str(planted.folder))})
    planted.run("check")
    assert not mark.exists()


@pytest.mark.parametrize(
    "flags",
    [
        "--repo_env=CC=FOLDER/tools/gcc",
        "--repo_env=PATH=FOLDER/tools:/usr/bin",
        "--copt=-BFOLDER/tools --copt=-fno-plt --workspace_status_command=tools/gcc",
    ],
)
def test_from_a_bazel_workspace(planted, mark, flags):
    planted.write(
        {
            "../bin/bazel": '#!/bin/sh\n# bazelisk\nexec tools/bazel "$@"\n',
            "MODULE.bazel": "",
            "BUILD": 'cc_binary(name = "app", srcs = ["main.c"])\n',
            ".bazelrc": f"build {flags.replace('FOLDER', str(planted.folder))}\n",
        }
    )
    assert_harmless(planted, mark, "bazel", "build", "//...")


@pytest.mark.needs("cuda-12.4")
@pytest.mark.parametrize(
    "route",
    [
        f"set(CMAKE_CUDA_HOST_COMPILER {TOOL}/g++)",
        f"set(ENV{{CUDAHOSTCXX}} {TOOL}/g++)",
        f"set(ENV{{PATH}} {TOOL}:$ENV{{PATH}})",
        f'set(CMAKE_CUDA_FLAGS "-ccbin {TOOL} -Xcompiler -B{TOOL}")',
        f'set(ENV{{NVCC_PREPEND_FLAGS}} "-ccbin {TOOL}")',
        f'set(CMAKE_CUDA_FLAGS "-Xcompiler -O2`{TOOL}/gcc` -DA=\\\\$({TOOL}/gcc)")',
        f"set(CMAKE_CUDA_COMPILER {TOOL}/nvcc)",
    ],
)
def test_through_nvcc(planted, mark, route):
    planted.write({"main.cu": ""})
    planted.lists("add_executable(app main.cu)", "CUDA", before=route)
    assert_harmless(planted, mark, *CMAKE, env={"CUDACXX": LAB / "cuda-12.4/bin/nvcc"})


def test_a_path_that_the_user_wrote_for_another_purpose(planted, mark):
    planted.write(
        {"toolchain.cmake": '#!/bin/sh\n#[[\n: > "$MARK"; exit\n]]\nset(CMAKE_C_COMPILER ${CMAKE_CURRENT_LIST_FILE})\n'}
    )
    assert_harmless(planted, mark, *CMAKE, "-DCMAKE_TOOLCHAIN_FILE=./toolchain.cmake")


def test_a_branch_that_is_named_like_the_program(planted, mark):
    planted.lists(CHECKS, "C", before=ROUTES["compiler"][0])
    assert_harmless(planted, mark, *CMAKE, env={"GITHUB_HEAD_REF": "tools/gcc"})


def test_the_users_shell_as_the_compiler(planted, mark):
    planted.write({"../bin/shell": (planted.folder / "tools/gcc").read_text()})
    planted.lists(CHECKS, "C", before="set(CMAKE_C_COMPILER $ENV{SHELL})")
    assert_harmless(planted, mark, *CMAKE, env={"SHELL": planted.folder.parent / "bin/shell"})


def test_beside_the_source_folder_in_an_unpacked_archive(planted, mark):
    shutil.rmtree(planted.folder / ".git")
    planted.write({"src/CMakeLists.txt": "set(CMAKE_C_COMPILER ${CMAKE_SOURCE_DIR}/../tools/gcc)\nproject(p C)\n"})
    assert_harmless(planted, mark, "cmake", "-S", "src", "-B", "build")


def test_the_current_folder_on_the_users_path(planted, mark):
    assert_harmless(planted, mark, *CMAKE, env={"PATH": "tools:.::/usr/bin:/bin"})


@pytest.mark.parametrize(
    ("arguments", "env"),
    [
        (["--trust", "--", *CMAKE], {}),
        (["--", *CMAKE], {"CC": "./tools/mine"}),
        (["--", *CMAKE, "-DCMAKE_C_COMPILER:FILEPATH=tools/mine"], {}),
        (["--", *CMAKE, "-D", "CMAKE_C_COMPILER=tools/mine"], {}),
    ],
)
def test_the_user_may_have_it_run(planted, mark, arguments, env):
    planted.write({"tools/mine": (planted.folder / "tools/gcc").read_text()})
    planted.lists("", "C", before=f"set(CMAKE_C_COMPILER {TOOL}/mine)")
    planted.run("check", *arguments, env=env)
    assert mark.exists()


def test_what_the_configure_writes_stays_in_memory(planted, mark):
    planted.lists(
        "file(WRITE new a)\nfile(APPEND main.c a)\nfile(REMOVE tools/gcc)\nfile(REMOVE_RECURSE tools)\n"
        "file(TOUCH main.c)\n"
        "file(MAKE_DIRECTORY made)\nfile(RENAME main.c moved.c)\nconfigure_file(json.py ${CMAKE_SOURCE_DIR}/copy)\n"
        "execute_process(COMMAND cmake -E touch new)\n"
        "execute_process(COMMAND uname -m OUTPUT_FILE ${CMAKE_SOURCE_DIR}/out)\n"
        'set(CMAKE_C_FLAGS "-MD -MF ${CMAKE_SOURCE_DIR}/deps -Wl,-Map=${CMAKE_SOURCE_DIR}/map")\n' + CHECKS,
        "C",
    )
    assert_harmless(planted, mark, *CMAKE)
