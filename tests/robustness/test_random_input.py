"""Seeded random text for the parsers that we wrote. Any outcome will do but an exception."""

import ast
import json
import random
import re

import pytest

import preflight
from preflight import cmake, pipeline
from preflight.cmake import lexer, syntax
from preflight.cmake.signals import BadSyntax
from preflight.cmake.values import bare
from preflight.engine.policy import Policy
from preflight.project import open_project
from tests.support.lab import REPOSITORY

SEEDS = range(3)
PIECES = [
    *'()[]"\\#$={};@<> \t\r\n\0\ufeff\udcffé', "[[", "]]", "#[[", "${", "\r\n", "a", "if(", "endif()\n", "set(", ")\n",
]  # fmt: skip
VALUES = [
    '""', "x", "list", "lib", "app", "imported", "main.c", "..", "/", "0", "1", "-1", "3.20", "99999999999999999999",
    "²", "1.", "${list}", "${unknown}", "${maybe}", '"${maybe}"', "a${unknown}", "${unset}", "${nul}", "${latin}",
    '"["', '"("', "(", ")", '"\\\\"', "*", "C", "CXX", "CUDA", "-std=", "-I", "SHELL:\\'", "a::b", "ENV{PATH}", "~",
    "$<", "$<>", "$<:>", "$<IF:1>", "${CMAKE_BINARY_DIR}/x", "Threads", "Python3",
]  # fmt: skip
PRELUDE = """
set(list a "" b)
execute_process(COMMAND ./ask OUTPUT_VARIABLE unknown)
if(unknown)
  set(maybe a b)
endif()
file(READ nul nul)
file(READ latin latin)
add_library(lib main.c)
add_library(imported SHARED IMPORTED)
add_executable(app main.c)
target_link_libraries(app PRIVATE lib imported)
include(CheckIncludeFile)
include(FetchContent)
include(ExternalProject)
include(FindPackageHandleStandardArgs)
find_package(PkgConfig)
"""


def words_of(path):
    """The keywords that a part of the reader knows."""
    texts = (node.value for node in ast.walk(ast.parse(path.read_text())) if isinstance(node, ast.Constant))
    return sorted({each for each in texts if isinstance(each, str) and re.fullmatch("[A-Z][A-Z_0-9]+", each)})


READER = REPOSITORY / "preflight/cmake"
KEYWORDS = {str(path): words_of(path) for path in sorted(READER.rglob("*.py"))}
EXPRESSIONS = KEYWORDS[str(READER / "generate/expressions.py")]
OPERATORS = KEYWORDS[str(READER / "reduction.py")] + KEYWORDS[str(READER / "loops.py")]
USAGES = ["link_libraries", "compile_options", "sources", "link_options", "compile_definitions"]
PROPERTIES = sorted({word for path, words in KEYWORDS.items() if "/generate/" in path for word in words})


def random_command(chance, commands):
    def value(keywords):
        if chance.random() < 0.08:
            parameters = chance.choices(["", "1", "lib", "x", "${maybe}"], k=chance.randrange(4))
            return f'"$<{chance.choice(EXPRESSIONS)}:{",".join(parameters)}>"'
        return chance.choice(keywords if keywords and chance.random() < 0.45 else VALUES)

    def arguments(keywords, most=7):
        listed = " ".join(value(keywords) for _ in range(chance.randrange(most))).split(" ")
        return " ".join(
            listed
            if listed.count("(") == listed.count(")") == 0
            else [each for each in listed if each not in "()"] + ["()"]
        )

    name, target = chance.choice(sorted(commands)), chance.choice(["lib", "app", "imported"])
    block = chance.choice(["if", "foreach", "function", "macro", "block"])
    return chance.choice(
        [
            *[f"{name}({arguments(commands[name])})"] * 8,
            f"{block}({arguments(OPERATORS)})\nend{block}()",
            f"set_property(TARGET {target} PROPERTY {chance.choice(PROPERTIES)} {arguments([], 3)})",
            f"set({chance.choice(['', 'CMAKE_', 'CMAKE_C_'])}{chance.choice(PROPERTIES)} {arguments([], 3)})",
            f"target_{chance.choice(USAGES)}({target} PUBLIC {arguments([], 3)})",
        ]
    )


def modelled_commands(clone):
    """Each command, with those of the modelled modules, and the keywords of the file that models it."""
    clone.write({"nul": b"a\0b", "latin": b"caf\xe9"})
    clone.lists(PRELUDE, "C")
    project = open_project(str(clone.folder), ["cmake", "-S.", "-Bbuild"])
    run = cmake.read(project.host, project.invocation).run
    models = run.builtins | {name: run.callables[int(bare(run.commands.value(name)))] for name in run.commands}
    files = {
        name: getattr(model, "func", model).__code__.co_filename for name, model in models.items() if callable(model)
    }
    blocks = re.compile("(end)?(if|else|elseif|foreach|while|function|macro|block)|return")
    commands = {name: KEYWORDS[file] for name, file in files.items() if not blocks.fullmatch(name)}
    return project, commands


def assert_no_fault(report):
    assert not [each for each in report.findings if "preflight failed" in each.message]


@pytest.mark.parametrize("seed", SEEDS)
def test_any_text_is_parsed_or_refused_with_a_line(seed):
    chance = random.Random(seed)
    for _ in range(3000):
        text = "".join(chance.choices(PIECES, k=chance.randrange(12)))
        text = chance.choice([text, f"set({text})"])
        try:
            syntax.parse(text, "file")
            assert all(isinstance(word, str) for call in lexer.commands(text) for _, word in lexer.arguments(call[1]))
        except BadSyntax as error:
            assert 1 <= error.line <= text.count("\n") + 1


@pytest.mark.parametrize("seed", SEEDS)
def test_any_command_with_any_arguments(clone, seed):
    chance, (project, commands) = random.Random(seed), modelled_commands(clone)
    for _ in range(12):
        clone.lists(PRELUDE + "\n".join(random_command(chance, commands) for _ in range(40)), "C")
        assert_no_fault(pipeline.check(project.host, project.invocation, Policy(project.settings)).report)


def damaged(chance, text):
    for _ in range(chance.randrange(1, 4)):
        start = chance.randrange(len(text) + 1)
        text = text[:start] + chance.choice(["", *PIECES]) + text[start + chance.choice([0, 1, 5, 5, 9999]) :]
    return text.encode(errors="surrogateescape")


@pytest.mark.parametrize("seed", SEEDS)
def test_a_damaged_cache(clone, seed):
    chance = random.Random(seed)
    clone.lists("add_executable(app main.c)", "C")
    entries = {
        "CMAKE_HOME_DIRECTORY": clone.folder,
        "CMAKE_CACHEFILE_DIR": clone.folder / "build",
        "CMAKE_GENERATOR": "Ninja",
        "CMAKE_C_COMPILER": "/usr/bin/cc",
        "CMAKE_C_FLAGS": "-O2",
        "CMAKE_CACHE_MAJOR_VERSION": 3,
        "CMAKE_BUILD_TYPE": "Release",
        "CMAKE_MAKE_PROGRAM": "/usr/bin/make",
        "CMAKE_PLATFORM_INFO_INITIALIZED": 1,
        "CMAKE_COMMAND": "/usr/bin/cmake",
    }
    cache = "".join(f"//Help\n{name}:STRING={value}\n" for name, value in entries.items())
    for _ in range(10):
        clone.write({"build/CMakeCache.txt": damaged(chance, cache), "build/build.ninja": ""})
        assert_no_fault(preflight.check(clone.folder, chance.choice([None, "cmake build", "cmake --build build"])))


PRESETS = {
    "version": 6,
    "include": [],
    "configurePresets": [
        {"name": "base", "hidden": True, "generator": "Ninja", "environment": {"A": "$env{B}", "B": "$penv{PATH}"}},
        {
            "name": "p",
            "inherits": ["base"],
            "binaryDir": "${sourceDir}/b",
            "architecture": {"value": "x", "strategy": "external"},
            "cacheVariables": {"X": True, "Y": {"type": "PATH", "value": "y"}},
            "installDir": "i",
            "condition": {"type": "not", "condition": {"type": "inList", "string": "a", "list": ["b"]}},
        },
    ],
    "buildPresets": [{"name": "p", "configurePreset": "p", "targets": ["all"], "configuration": "Debug"}],
    "workflowPresets": [{"name": "p", "steps": [{"type": "configure", "name": "p"}, {"type": "build", "name": "p"}]}],
}
SHAPES = [None, True, 7, 1.5, "", "p", "\0", "\ud83d", "${x}", "$env{A}", [], [None], [[]], {}, {"value": []}]


def reshaped(chance, value):
    if chance.random() < 0.025:
        return chance.choice(SHAPES)
    if isinstance(value, dict):
        return {key: reshaped(chance, each) for key, each in value.items()}
    return [reshaped(chance, each) for each in value] if isinstance(value, list) else value


@pytest.mark.parametrize("seed", SEEDS)
def test_damaged_presets(clone, seed):
    chance = random.Random(seed)
    clone.lists("")
    for _ in range(25):
        text = json.dumps(reshaped(chance, PRESETS))
        clone.write({"CMakePresets.json": damaged(chance, text) if chance.random() < 0.2 else text})
        assert_no_fault(
            preflight.check(clone.folder, f"cmake {chance.choice(['', '--build', '--workflow'])} --preset p")
        )
