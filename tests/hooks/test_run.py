import signal
import subprocess

import pytest

from tests.support.bazel import binary

LISTS = "cmake_minimum_required(VERSION 3.16)\nproject(p C)\nadd_executable(app main.c)\n"
FAULT = "target_compile_options(app PRIVATE -fno-such)\n"
RUN = ("preflight", "run", "--")


@pytest.fixture
def project(place):
    place.write({"CMakeLists.txt": LISTS + FAULT, "main.c": "int main(void) { return 0; }\n"})
    place.write({"build.sh": "#!/bin/sh\necho ran\nexit 7\n"})
    return place


@pytest.mark.parametrize(("generator", "tool"), [("Unix Makefiles", "make"), ("Ninja", "ninja")])
def test_configure_and_build(project, generator, tool):
    configure = ("cmake", "-B", "build", "-G", generator)
    assert "-fno-such" in project.is_blocked(*RUN, *configure)
    assert not (project.folder / "build").exists()
    project.passes(*RUN, *configure, PREFLIGHT_SKIP="1")
    project.is_blocked(*RUN, tool, "-C", "build", "-j", "2", "app")
    assert project.run("preflight", "check", "build", "--", tool).returncode == 1
    project.passes(*RUN, tool, "-C", "build", "clean")
    project.write({"CMakeLists.txt": LISTS})
    project.passes(*RUN, tool, "-Cbuild")
    project.passes("build/app")


def test_a_script_is_a_guess_until_the_settings_name_the_build(project):
    done = project.run(*RUN, "./build.sh", apart=True)
    assert (done.returncode, done.stdout) == (7, "ran\n")
    assert "guess" in done.stderr and "warning[compiler-rejects-flag]" in done.stderr
    project.write({"preflight.yaml": "command: cmake -B out\n"})
    assert "ran\n" not in project.is_blocked(*RUN, "./build.sh")


def test_what_builds_nothing_passes_straight_through(project):
    assert project.passes(*RUN, "cmake", "-E", "echo", "a  b") == "a  b\n"
    project.write({"WORKSPACE": "", ".bazelrc": "import absent.rc\n"})
    project.install({"bazel": binary("7.7.1")})
    assert project.run(*RUN, "bazel", "query", "build").stdout == ""
    project.is_blocked(*RUN, "bazel", "--output_base", "/tmp/x", "build")


def test_it_becomes_the_command(place):
    script = "echo $$; grep SigIgn /proc/$$/status; exec cat"
    streams = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with subprocess.Popen([*RUN, "sh", "-c", script], cwd=place.folder, env=place.env, **streams) as child:
        assert int(child.stdout.readline()) == child.pid
        assert not int(child.stdout.readline().split()[1], 16) >> (signal.SIGPIPE - 1) & 1
        child.terminate()
        assert child.wait() == -signal.SIGTERM


def test_commands_that_cannot_start(place):
    place.write({"plain": "exit 5\n"})
    assert [place.run(*RUN, *words).returncode for words in (["absent"], ["./plain"], [])] == [127, 126, 2]
    (place.folder / "plain").chmod(0o755)
    assert place.run(*RUN, "./plain").returncode == 5
