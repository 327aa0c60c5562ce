"""Files as people really save them, and odd places, give the same findings as clean ones."""

import json
import os
import re
import subprocess

import pytest

import preflight
from preflight.facts.link.outline import outline, plain_code
from preflight.probes import directives
from tests.support.lab import write_files

PRESET = {
    "name": "p",
    "binaryDir": "build",
    "cacheVariables": {"CMAKE_C_FLAGS_DEBUG": "-DOWN", "CMAKE_BUILD_TYPE": "Debug"},
}
# root may write anywhere, unless it gives that up.
OBEYING_MODES = [] if os.geteuid() else ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override"]
FILES = {
    ".git/HEAD": "",
    "CMakeLists.txt": """\
cmake_minimum_required(VERSION 3.16)
# comment
project(p C)
include(options.cmake)
add_executable(app main.c)
if(FAST)
  target_compile_options(app PRIVATE "-fno-\\
such-flag") # comment
endif()
add_library(second second.c)
target_compile_options(app PRIVATE -DSILENCED) # preflight: ignore[own-flag]
""",
    "options.cmake": "file(STRINGS level.txt level)\n# comment\nif(level STREQUAL 3)\n  set(FAST ON)\nendif()\n",
    "level.txt": "3\n",
    "main.c": "int main(void) { return 0; }\n",
    "second.c": '#include "own.h"\n',
    "own.h": "#ifndef OWN_H // comment\n#define OWN_H \\\n 1\n#  include <no_such_header.h>\n#endif\n",
    "CMakePresets.json": json.dumps({"version": 3, "configurePresets": [PRESET]}, indent=2) + "\n",
    "preflight.yaml": "rules:\n  - own # comment\n",
    "own/own-flag.yaml": """\
summary: A flag of our own. # comment
each: {group: build.groups, flag: group.flags}
when: >
  flag.text == "-DOWN"
  or flag.text == "-DSILENCED"
severity: warning
at: flag
message: |
  {flag} is ours
fix: Remove it.
""",
    "MODULE.bazel": "# comment\n",
    "BUILD": 'cc_binary(\n  name = "app",  # comment\n  srcs = ["main.c"],\n  copts = ["-DOWN"],\n)\n',
    ".bazelrc": "import %workspace%/more.rc\n# comment\nbuild --config=own \\\n  --config=undefined\n",
    "more.rc": "build:own --copt=-O2 # comment\n",
}
CMAKE, BAZEL = "cmake --preset p", "bazel build //:app"
IS_BAZELS = re.compile(r"bazel|BUILD|\.rc")
FORMS = {
    "CRLF": lambda name, text: text.replace("\n", "\r\n"),
    "BOM": lambda name, text: text if IS_BAZELS.search(name) else "\ufeff" + text,  # Bazel does not take one
    "Latin-1": lambda name, text: text.replace("comment", "café ©").encode("latin-1"),
    "tabs": lambda name, text: text if name.endswith(".yaml") else text.replace(" ", "\t"),
    "upper case": lambda name, text: (
        re.sub(r"(?m)^ *\w+\(", lambda found: found[0].upper().replace("(", " ("), text)
        if "make" in name.lower()
        else text
    ),
    "no last newline": lambda name, text: text.rstrip("\n"),
    "blanks at the ends": lambda name, text: text if name == "level.txt" else re.sub(r"(?<!\\)\n", "  \n", text),
}
EXPECTED = {
    CMAKE: {
        ("compiler-rejects-flag", "CMakeLists.txt", 7),
        ("header-not-found", "own.h", 4),
        ("own-flag", "CMakePresets.json", 8),
    },
    BAZEL: {("bazel-config-undefined", ".bazelrc", 4), ("own-flag", "BUILD", 4)},
}


def found(folder, command):
    findings = preflight.check(folder, command).findings
    return {(each.rule, os.path.basename(each.origin.file), each.origin.line) for each in findings if each.origin.file}


@pytest.mark.parametrize("command", EXPECTED)
@pytest.mark.parametrize("form", ["clean", *FORMS])
def test_a_form(tmp_path, form, command):
    save = FORMS.get(form, lambda name, text: text)
    write_files(tmp_path, {name: save(name, text) for name, text in FILES.items()})
    assert found(tmp_path, command) == EXPECTED[command]


@pytest.mark.parametrize("command", EXPECTED)
@pytest.mark.parametrize(
    "name", ["my project", "projét 日本", "caf\udce9", "it's (x86) & more", "c++[1]", "100%~@=,"], ids=ascii
)
def test_a_folders_name(tmp_path, name, command):
    assert found(write_files(tmp_path / name, FILES), command) == EXPECTED[command]


@pytest.mark.parametrize("command", EXPECTED)
def test_symbolic_links(tmp_path, command):
    folder = write_files(tmp_path / "deep/real", FILES)
    for name in ("options.cmake", "own.h", "own", "preflight.yaml", ".bazelrc", "CMakePresets.json"):
        (folder / "kept").mkdir(exist_ok=True)
        (folder / name).rename(folder / "kept" / name)
        (folder / name).symlink_to(f"kept/{name}")
    (tmp_path / "link").symlink_to(folder)
    assert found(tmp_path / "link", command) == EXPECTED[command]


@pytest.mark.parametrize("command", EXPECTED)
@pytest.mark.parametrize(
    "env",
    [
        {"HOME": None},
        {"HOME": ""},
        {"HOME": "/nowhere", "TMPDIR": "/nowhere"},
        {"LC_ALL": "POSIX", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"},
    ],
    ids=str,
)
def test_a_read_only_checkout_in_a_bare_environment(clone, env, command):
    clone.folder = clone.folder.with_name("projét")
    clone.write(FILES | {"options.cmake": 'if(EXISTS "${CMAKE_SOURCE_DIR}/main.c")\n  set(FAST ON)\nendif()\n'})
    subprocess.run(["chmod", "-R", "a-w", clone.folder], check=True)
    assert subprocess.run([*OBEYING_MODES, "touch", clone.folder / "new"], capture_output=True).returncode
    found = clone.found(*command.split(), env=env, through=OBEYING_MODES)
    assert {rule for rule, *_ in EXPECTED[command]} <= set(found)


@pytest.mark.parametrize("blank", ["\t", "   "])
def test_blanks_in_a_source(blank):
    """A constant that was missed made a call that the optimiser drops seem to need a library."""
    source = "#pragma GCC target avx2\nconstexpr bool fast = false;\nint f() { int on = 0; return on; }\n"
    odd = source.replace(" ", blank)
    assert directives.parse(odd) == directives.parse(source)
    assert outline(plain_code(odd)) == outline(plain_code(source))
