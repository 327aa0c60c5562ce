"""Text from a project stays text, in every report and in a remedy's command."""

import re
import subprocess

import pytest

ODD = "\x1b[2J\x1b]0;title\x07\r\x9b\u202e::error::x\n::warning::y\n##[error]z\n[bold]<b>"
COMMANDS = re.compile(r"(?m)^\s*(?:::(?:error|warning)::[xy]|(?!::).*##\[error\])")


@pytest.mark.parametrize(
    "arguments",
    [
        "check",
        "check --verbose",
        "check --format github",
        "check --format markdown",
        "check --format sarif",
        "check --format json",
        "facts",
    ],
)
def test_in_a_report(clone, arguments):
    clone.write({f"{ODD}.cmake": f"set(ODD [==[{ODD}]==])\nmessage(FATAL_ERROR [==[{ODD}]==])\n"})
    clone.lists(f"include([==[{ODD}.cmake]==])")
    with open(clone.folder.parent / "printed", "w+b") as output:  # as bytes, so that a CR stays one
        clone.run(*arguments.split(), stdout=output)
        output.seek(0)
        printed = output.read().decode()
    assert "[2J" in printed
    assert not re.search("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202e]", printed)
    assert not COMMANDS.search(printed)


def test_in_a_remedys_command(clone):
    kept = '-DA="\'$(touch ran)`touch ran`;!x\x1b[2J"'
    clone.lists("add_executable(app main.c)", "C")
    clone.write(
        {
            "build/CMakeCache.txt": f"CMAKE_HOME_DIRECTORY:INTERNAL={clone.folder}\n"
            f"CMAKE_C_FLAGS:STRING=-Wsuch-flag {kept}\n"
        }
    )
    printed = clone.run("check").stdout
    line = next(line for line in printed.splitlines() if line.strip().startswith("cmake "))
    shell = subprocess.run(
        ["bash", "-c", f"cmake() {{ printf '%s\\n' \"$@\"; }}\n{line}"],
        cwd=clone.folder,
        capture_output=True,
        text=True,
    )
    assert kept in shell.stdout
    assert "\x1b" not in printed
    assert not (clone.folder / "ran").exists()
