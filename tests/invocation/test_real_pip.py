"""Real pip and the real backend, which pip fetches from its index."""

import os
import subprocess
import sys

import pytest

from tests.support.lab import REPOSITORY, write_files

pytestmark = pytest.mark.needs("debian")

HEAD = """\
[build-system]
requires = ["scikit-build-core>=0.10"{more}]
build-backend = "scikit_build_core.build"
[project]
name = "sand-piper"
version = "1.02.post1"
"""
SETTINGS = """\
[tool.scikit-build]
build-dir = "out/{state}"
wheel.py-api = "cp39"
wheel.install-dir = "inner"
cmake.source-dir = "native"
cmake.args = ["-DFROM_ARGS=toml", "-DBEATEN=args"]
[tool.scikit-build.cmake.define]
BEATEN = "define"
LIST = ["a", "b"]
SETTING = "toml"
EXPORTED = "toml"
SWITCH = {env = "THE_SWITCH", default = false}
[[tool.scikit-build.overrides]]
if.env.THE_SWITCH = true
inherit.cmake.args = "append"
cmake.args = ["-DOVERRIDDEN=1"]
"""


@pytest.fixture(scope="module")
def environment(tmp_path_factory):
    """That of a user who has pip and no preflight."""
    folder = tmp_path_factory.mktemp("venv")
    subprocess.run([sys.executable, "-m", "venv", folder], check=True)
    kept = {name: value for name, value in os.environ.items() if name not in ("PYTHONPATH", "CC", "CXX")}
    return kept | {"PATH": f"{folder}/bin:/usr/bin:/bin"}


def run(*words, env, cwd=None):
    return subprocess.run(words, env=env, cwd=cwd, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT)


def test_the_derived_command_is_the_backends(tmp_path, environment):
    lists = "cmake_minimum_required(VERSION 3.21)\nproject(p C)\n"
    write_files(tmp_path, {"pyproject.toml": HEAD.format(more="") + SETTINGS, "native/CMakeLists.txt": lists})
    variables = {
        "THE_SWITCH": "yes",
        "CMAKE_ARGS": "-DFROM_ARGS='the shell' -DCMAKE_BUILD_TYPE=Debug",
        "SKBUILD_CMAKE_DEFINE": "EXPORTED=environment",
    }
    command = "pip install . -Ccmake.define.SETTING=pip -Ccmake.define.EXPORTED=pip -Ccmake.build-type=MinSizeRel"
    tool = REPOSITORY / "tools/compare_pip.py"
    done = run(sys.executable, tool, tmp_path, "--", *command.split(), env=environment | variables)
    assert done.returncode == 0, done.stdout
    assert "2 unknown, 0 differ\nthe configure passes" in done.stdout


def test_a_maintainer_turns_it_on_for_every_user(tmp_path, environment):
    project, dist = tmp_path / "project", tmp_path / "dist"
    build = [sys.executable, "-m", "build", "--outdir", dist]
    subprocess.run([*build, "--wheel", "--no-isolation", REPOSITORY], check=True, capture_output=True)
    files = {
        "pyproject.toml": HEAD.format(more=f', "build-preflight @ {next(dist.glob("*.whl")).as_uri()}"'),
        "preflight.yaml": 'requires: [{tool: gcc, version: ">=12", why: We shuffle vectors.}]\n',
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.21)\nproject(p C)\ninclude(preflight.cmake)\n"
        "add_executable(piper main.c)\ninstall(TARGETS piper DESTINATION ${SKBUILD_SCRIPTS_DIR})\n",
        "main.c": "int main(void) { return 0; }\n",
    }
    write_files(project, files)
    maintainer = environment | {"PYTHONPATH": str(REPOSITORY)}
    assert run(sys.executable, "-m", "preflight", "install", "cmake", env=maintainer, cwd=project).returncode == 0
    subprocess.run([*build, "--sdist", project], check=True, capture_output=True)
    install = ["pip", "install", "--no-cache-dir", next(dist.glob("sand_piper*.tar.gz"))]

    stopped = run(*install, env=environment | {"CC": "gcc-11"})
    assert stopped.returncode != 0
    assert "error[tool-version-unsupported]: the project needs gcc >=12" in stopped.stdout
    assert "We shuffle vectors." in stopped.stdout
    assert 'export CMAKE_ARGS="$CMAKE_ARGS "-DCMAKE_C_COMPILER=' in stopped.stdout
    assert "Building C object" not in stopped.stdout

    healthy = run(*install, env=environment)
    assert healthy.returncode == 0, healthy.stdout
    assert run("piper", env=environment).returncode == 0
