"""preflight as a user gets it: installed outside the checkout, with its dependencies from the package index."""

import os
import shutil
import subprocess
import sys

import pytest

from tests.support.lab import REPOSITORY

SHIPPED = ("preflight", "rules", "pyproject.toml", "README.md", ".pre-commit-hooks.yaml", ".gitignore")


@pytest.fixture(scope="module")
def release(tmp_path_factory):
    """A git repository of the working tree, with an sdist and the wheel that is built from it in dist/."""
    folder = tmp_path_factory.mktemp("release")
    for name in SHIPPED:
        (shutil.copytree if (REPOSITORY / name).is_dir() else shutil.copy)(REPOSITORY / name, folder / name)
    git = ["git", "-c", "user.name=t", "-c", "user.email=t@example.com"]
    build = [sys.executable, "-m", "build", "--no-isolation"]
    for command in ([*git, "init"], [*git, "add", "-A"], [*git, "commit", "-m", "v"], [*git, "tag", "v1"], build):
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return folder


@pytest.fixture
def stranger(place):
    """With no preflight, and with this machine's way to the package index."""
    place.program.unlink()
    place.env = {**os.environ, "PATH": place.env["PATH"]}
    place.env.pop("PYTHONPATH", None)
    return place


@pytest.mark.parametrize("form", ["*.whl", "*.tar.gz", "git"])
def test_an_installed_preflight_blocks_a_sample(stranger, release, tmp_path, form):
    source = f"git+{release.as_uri()}" if form == "git" else next(release.glob(f"dist/{form}"))
    stranger.passes(sys.executable, "-m", "venv", "--without-pip", tmp_path / "venv")
    stranger.passes(sys.executable, "-m", "pip", "--python", tmp_path / "venv", "install", "--no-compile", source)
    shutil.copytree(REPOSITORY / "sample_projects/blas_library_is_a_folder", stranger.folder, dirs_exist_ok=True)
    program = tmp_path / "venv/bin/preflight"
    assert "library-variable-is-directory" in stranger.is_blocked(program, "run", "--", "cmake", "-B", "build")
    assert list(tmp_path.glob("venv/lib/*/site-packages/preflight/py.typed"))
    stranger.passes(program, "install", "cmake")
    hook = f"-DCMAKE_PROJECT_INCLUDE={stranger.folder}/preflight.cmake"
    assert "library-variable-is-directory" in stranger.is_blocked("cmake", "-B", "build", hook)


def test_in_pre_commits_own_environment_it_sees_the_users_python(stranger, release, tmp_path):
    rule = """summary: Names the Python.
when: machine.which("python") is not None
severity: warning
message: python is {machine.which("python")}
fix: None is needed.
"""
    lists = "cmake_minimum_required(VERSION 3.16)\nproject(p NONE)\ninclude(absent.cmake)\n"
    config = f"repos:\n- repo: {release}\n  rev: v1\n  hooks: [{{id: preflight}}]\n"
    stranger.write({"CMakeLists.txt": lists, ".pre-commit-config.yaml": config})
    stranger.write({"preflight.yaml": "rules: [own]\n", "own/which-python.yaml": rule})
    stranger.install({"python": "#!/bin/sh\n"})
    stranger.env["PRE_COMMIT_HOME"] = str(tmp_path / "pre-commit")
    stranger.track()
    stranger.passes(sys.executable, "-m", "pre_commit", "install")
    log = stranger.is_blocked("git", "commit", "-m", "broken")
    assert "absent.cmake" in log and f"python is {stranger.bin}/python" in log
