"""`check --commit`, and its place in pre-commit."""

import json
import shutil
import sys

import pytest
import yaml

from preflight.hooks import pre_commit
from tests.support.bazel import APP, binary
from tests.support.lab import REPOSITORY

HEAD = "cmake_minimum_required(VERSION 3.16)\nproject(p C)\nadd_executable(app main.c)\n"
GUARD = 'option(A "" OFF)\nif(A)\nmessage(FATAL_ERROR "A is gone")\nendif()\n'
FILES = {"CMakeLists.txt": HEAD, "main.c": "int main(void) { return 0; }\n"}
CONFIG = ".pre-commit-config.yaml"


def findings(place, *options):
    done = place.run("preflight", "check", "--format", "json", *options, apart=True)
    assert done.returncode in (0, 1), done.stderr
    return json.loads(done.stdout)["findings"]


def severities(place):
    """Of a plain check, and of one for a commit."""
    return [{each["severity"] for each in findings(place, *options)} for options in ([], ["--commit"])]


@pytest.mark.parametrize(
    ("lines", "severity"),
    [
        ("add_executable(other absent.c)", "error"),
        ("if(", "error"),
        (f"set(A ON CACHE BOOL x)\n{GUARD}", "error"),
        ("target_link_libraries(app no::such)", "error"),
        ("set(CMAKE_CUDA_COMPILER absent-nvcc)\nenable_language(CUDA)", "warning"),
        ("find_package(Absent REQUIRED)", "warning"),
        ("cmake_minimum_required(VERSION 9.0)", "warning"),
        ("target_compile_options(app PRIVATE -fno-such)", "warning"),
        ('if(NOT DEFINED ENV{SDK})\nmessage(FATAL_ERROR "no SDK")\nendif()', "warning"),
        ('if(CMAKE_C_COMPILER_VERSION VERSION_LESS 99)\nmessage(FATAL_ERROR "old")\nendif()', "warning"),
        ("include(/opt/absent/sdk.cmake)", "warning"),
        ("include(${CMAKE_SOURCE_DIR}/ignored.cmake)", "warning"),
        (f"include(untracked.cmake OPTIONAL)\n{GUARD}", "warning"),
        ("add_subdirectory(module)", "warning"),
    ],
)
def test_only_what_follows_from_tracked_files_blocks(place, lines, severity):
    place.write(FILES | {"CMakeLists.txt": f"{HEAD}{lines}\n", ".gitignore": "ignored.cmake\n"})
    place.write({".gitmodules": '[submodule "module"]\n\tpath = module\n\turl = ../module\n'})
    place.track()
    place.write({"untracked.cmake": "set(A ON CACHE BOOL x)\n"})
    (place.folder / "module").mkdir()
    assert severities(place) == [{"error"}, {severity}]


def test_a_tracked_sample_stays_blocked(place):
    shutil.copytree(REPOSITORY / "sample_projects/blas_library_is_a_folder", place.folder, dirs_exist_ok=True)
    place.track()
    assert "library-variable-is-directory" in place.is_blocked("preflight", "check", "--commit")


def test_a_preset_that_is_not_selected(place):
    elsewhere = {"type": "equals", "lhs": "${hostSystemName}", "rhs": "Other"}
    presets = [
        {"name": "good"},
        {"name": "bad", "cacheVariables": {"A": "ON"}},
        {"name": "orphan", "inherits": "absent"},
        {"name": "elsewhere", "condition": elsewhere},
        {"name": "cross", "cacheVariables": {"CMAKE_C_COMPILER": "absent-gcc"}},
    ]
    place.write(FILES | {"CMakeLists.txt": HEAD + GUARD})
    place.write({"CMakePresets.json": json.dumps({"version": 3, "configurePresets": presets})})
    place.track()
    assert findings(place) == []
    found = [(each["severity"], each["message"].partition(",")[0]) for each in findings(place, "--commit")]
    assert found == [("warning", "with --preset bad"), ("warning", "with --preset orphan")]


def test_bazel(place):
    place.write(APP | {".bazelrc": "build:good -c opt\nbuild:bad --config=absent\ntest:odd --no_such_flag\n"})
    place.install({"bazel": binary("7.7.1")})
    place.track()
    found = [(each["severity"], each["message"].partition(",")[0]) for each in findings(place, "--commit")]
    assert found == [("warning", "with --config=bad"), ("warning", "with --config=odd")]
    (place.bin / "bazel").unlink()
    assert severities(place) == [{"error"}, {"warning"}]
    place.write({".bazelrc": "build --config=absent\n"})
    assert "error[bazel-config-undefined]" in place.is_blocked("preflight", "check", "--commit")


def test_a_real_commit(place):
    place.write(FILES | {"CMakeLists.txt": HEAD.replace("main.c", "mian.c")})
    place.passes("preflight", "install", "pre-commit")
    place.track()
    place.passes(sys.executable, "-m", "pre_commit", "install")
    assert "mian.c" in place.is_blocked("git", "commit", "-m", "broken")
    place.passes("git", "commit", "-m", "broken", PREFLIGHT_SKIP="1")
    place.write({"notes.md": ""})
    place.track()
    assert "Skipped" in place.passes("git", "commit", "-m", "no build file")
    place.write(FILES)
    assert "Go ahead" in place.passes("git", "commit", "-am", "repaired")


OTHER = "-   repo: meta  # why\n    hooks:\n    -   id: identity\n"


@pytest.mark.parametrize(
    "text",
    [
        f"# top\nrepos:\n# first\n{OTHER}# last\nfail_fast: true\n",
        f"\ufeffrepos:  # all\n{OTHER}".replace("\n", "\r\n"),
        "repos: []  # none yet\nfail_fast: true\n",
        "repos: [{repo: meta, hooks: [{id: identity}]}]\n",
    ],
)
def test_the_configuration_keeps_its_text(place, text):
    path = place.folder / CONFIG
    place.write({CONFIG: text})
    pre_commit.install(place.folder, remove=False)
    once = path.read_bytes()
    ours, *others = yaml.safe_load(once)["repos"]
    assert others == yaml.safe_load(text)["repos"]
    [shipped] = yaml.safe_load((REPOSITORY / ".pre-commit-hooks.yaml").read_text())
    del shipped["description"]
    assert ours["hooks"] == [shipped | {"language": "system"}]
    pre_commit.install(place.folder, remove=False)
    assert path.read_bytes() == once
    pre_commit.install(place.folder, remove=True)
    assert path.read_bytes() == text.encode()


def test_a_configuration_of_our_own_and_a_broken_one(place):
    place.passes("preflight", "install", "pre-commit")
    place.passes("preflight", "install", "pre-commit", "--remove")
    assert not (place.folder / CONFIG).exists()
    place.write({CONFIG: "repos:\n- a\n b: [\n"})
    done = place.run("preflight", "install", "pre-commit")
    assert done.returncode == 2 and f"{CONFIG}:3" in done.stdout
