"""Settings, silencing, and the guide to writing a rule."""

import re
import shlex

import pytest

from tests.support.lab import REPOSITORY

WARNED = [("banned-flag", "warning")]
ONLY = ("--select", "own")


@pytest.mark.parametrize(
    ("settings", "expected"),
    [
        ("severity: {banned-flag: error}", [("banned-flag", "error")]),
        ("ignore: [banned-flag]", []),
        ("ignore: [{rule: banned-flag, paths: ['*.txt'], reason: old}]", []),
        ("ignore: [{rule: banned-flag, paths: [third_party]}]", WARNED),
        ("ignore: [{rule: banned-flag, paths: [.]}]", []),
        ("ignore: [{rule: banned-flag, paths: [/CMakeLists.txt]}]", []),
        ("ignore: [{rule: banned-flag, paths: ['**/CMakeLists.txt']}]", []),
        ("version: 1\ncommand: null\nignore:\nseverity:", WARNED),
    ],
)
def test_settings(checkout, settings, expected):
    checkout.append("preflight.yaml", settings)
    assert checkout.found(*ONLY) == expected


def test_settings_in_pyproject_as_people_save_it(checkout):
    (checkout.folder / "preflight.yaml").unlink()
    text = '\ufeff[tool.preflight]\r\nrules = ["own"]\r\ncommand = "cmake -B out -DCMAKE_CXX_FLAGS=-DBANNED2"\r\n'
    checkout.write({"pyproject.toml": text})
    assert checkout.found(*ONLY) == WARNED * 2
    checkout.write({"pyproject.toml": text + '\r\nignore = ["baned-flag"]'})
    assert "pyproject.toml:5: unknown rule baned-flag; did you mean banned-flag?" in checkout.run("check").stderr


def test_a_folder_with_its_own_build_keeps_it(checkout):
    checkout.append("preflight.yaml", "command: cmake -B out")
    checkout.write({"demo/CMakeLists.txt": "project(demo NONE)\n"})
    assert checkout.json("check", "own", *ONLY)["assumed"] == "Assuming: cmake -B out (from preflight.yaml)"
    assert checkout.json("check", "demo", *ONLY)["assumed"] == "Assuming: cmake -S demo -B demo/build"


def test_a_pyproject_without_our_table_is_not_judged(checkout):
    (checkout.folder / "preflight.yaml").unlink()
    checkout.write({"pyproject.toml": "[not toml"})
    assert checkout.found("--rules", "own", *ONLY) == WARNED


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("ignor: []", "did you mean ignore?"),
        ("severity: {baned-flag: error}", "did you mean banned-flag?"),
        ("severity: {banned-flag: eror}", "did you mean error?"),
        ("version: 2", "version 1, not 2"),
        ("trust: true", "unknown key trust"),
        ("command: cmake 'a", "cannot be split"),
        ("command: cmake -B out && cmake --build out", "cannot hold &&"),
        ("command: CXX=clang++ cmake -B out", "cannot start with CXX=clang++"),
        ("ignore: [{rule: banned-flag, paths: []}]", "paths is empty"),
        ("\tignore: []", "not tabs"),
        ("version: >=1", "quote the whole text"),
    ],
)
def test_faulty_settings(checkout, line, cause):
    checkout.append("preflight.yaml", line)
    done = checkout.run("check")
    assert done.returncode == 2
    assert re.search(rf"preflight\.yaml:2: .*{re.escape(cause)}", done.stderr)


def test_settings_name_no_rules_outside_the_project(checkout):
    checkout.write({"preflight.yaml": "rules: [..]"})
    assert "outside the project" in checkout.run("check").stderr


def test_a_comment_silences_and_is_counted(checkout):
    checkout.append(
        "CMakeLists.txt", "target_compile_options(app PRIVATE -DBANNED2) # preflight: ignore[banned-flag]\n"
    )
    printed = checkout.run("check", *ONLY).stdout
    assert "-DBANNED is banned" in printed
    assert "BANNED2" not in printed
    assert "1 finding silenced" in printed
    assert "2 findings silenced" in checkout.run("check", "--ignore", "banned-*").stdout


@pytest.mark.parametrize(
    "comment", ["// preflight: ignore[header-not-found]", "/* preflight: ignore[header-not-found] */"]
)
def test_a_comment_silences_in_a_source(checkout, comment):
    checkout.write({"main.cpp": f'#include "gone.h" {comment}\n'})
    assert "1 finding silenced" in checkout.run("check", "--select", "header-not-found").stdout


def test_the_other_spelling_of_the_settings_is_read(checkout):
    (checkout.folder / "preflight.yaml").rename(checkout.folder / "preflight.yml")
    assert checkout.found(*ONLY) == WARNED


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("check --select cudaa", "did you mean cuda?"),
        ("check --rules .git", "no rule (*.yaml) here"),
        ("check CMakeLists.txt", "a file, not a folder"),
        ("check cmake -S . -B build", "as in: preflight check -- cmake -S . -B build"),
        ("check --diff --format json", "cannot be combined"),
        ("test-rules taken", "the id header-not-found is taken"),
        ("test-rules never", "the fact never has this value"),
    ],
)
def test_a_slip_is_named(checkout, arguments, cause):
    rule = "summary: s\nseverity: note\nmessage: m\neach: {group: build.groups}\n"
    checkout.write({"taken/header-not-found.yaml": rule, "never/a.yaml": rule + 'when: group.compiler.id == "GNU"'})
    done = checkout.run(*arguments.split())
    assert done.returncode == 2
    assert cause in done.stderr


def test_the_command_in_the_settings_names_no_trusted_tool(checkout, tmp_path):
    ran, compiler = tmp_path / "ran", f"-DCMAKE_CXX_COMPILER={checkout.folder}/tools/g++"
    checkout.write({"tools/g++": f"#!/bin/sh\ntouch '{ran}'\n"})
    checkout.append("preflight.yaml", f"command: {shlex.join(['cmake', '-B', 'build', compiler])}")
    checkout.run("check")
    assert not ran.exists()
    checkout.run("check", "--", "cmake", "-B", "build", compiler)
    assert ran.exists()


def test_the_guide(checkout):
    guide = (REPOSITORY / "docs/writing-rules.md").read_text()
    rule, commands = (re.search(rf"```{kind}\n(.*?)```", guide, re.DOTALL)[1] for kind in ("yaml", "sh"))
    name = re.search(r"Save this as `(.*?)`", guide)[1]
    checkout.write({name: rule})
    checkout.append("CMakeLists.txt", "add_library(solver main.cpp)\n")
    test, check = (shlex.split(line)[1:] for line in commands.splitlines())
    assert checkout.run(*test).stdout == "3 of 3 examples pass.\n"
    assert "error[solver-needs-nan]: -Ofast removes" in checkout.run(*check).stdout

    checkout.write({name: rule.replace(', "-Ofast"]', "]")})
    done = checkout.run(*test)
    assert done.returncode == 1
    assert "should fire, but stays quiet" in done.stdout
