"""Endless or exploding input ends at a limit, says which, and is never a clean pass."""

import json
import math
import os
import re
import threading

import pytest

import preflight
from preflight.cmake import limits
from preflight.host import watchdog
from tests.support.bazel import APP, binary

BACKTRACKS = f'"{"a" * 60}!" MATCHES "^(a+)+$"'
UNKNOWN = "execute_process(COMMAND ./ask OUTPUT_VARIABLE u)\n"
LIBRARY = "add_library(a main.c)\n"


def doubling(line, count=60):
    return "".join(line.replace("<n>", str(n)).replace("<next>", str(n + 1)) + "\n" for n in range(count))


def presets(*listed, **top):
    return {"CMakePresets.json": json.dumps({"version": 4, "configurePresets": listed, **top})}


# The text, and the words in which the note names the limit.
LISTS = {
    "while": ("while(TRUE)\nendwhile()", "rounds"),
    "busy while": ("while(TRUE)\n" + "string(TOUPPER a b)\n" * 100 + "endwhile()", "takes more than"),
    "function": ("function(f)\nf()\nendfunction()\nf()", "nested more than"),
    "macro": ("macro(m)\nm(${ARGV} x)\nendmacro()\nm()", "nested more than"),
    "calls that double": (
        doubling("function(f<n>)\nf<next>()\nf<next>()\nendfunction()") + "function(f60)\nendfunction()\nf0()",
        "takes more than",
    ),
    "include cycle": ("include(${CMAKE_CURRENT_LIST_FILE})", "nested more than"),
    "subdirectory cycle": ("add_subdirectory(${CMAKE_SOURCE_DIR} again)", "nested more than"),
    "eval": ('set(c [[cmake_language(EVAL CODE "${c}")]])\ncmake_language(EVAL CODE "${c}")', "nested more than"),
    "defer": ("function(f)\ncmake_language(DEFER CALL f)\nendfunction()\nf()", "takes more than"),
    "files that write files": (
        'foreach(i RANGE 99999)\nstring(REPEAT "#${i}" 9999 t)\n'
        "file(WRITE ${CMAKE_BINARY_DIR}/${i} ${t})\ninclude(${CMAKE_BINARY_DIR}/${i})\nendforeach()",
        "takes more than",
    ),
    "string that doubles": ("set(x a)\n" + doubling("set(x ${x}${x})"), "grows past"),
    "list that doubles": ("set(x a)\n" + doubling("list(APPEND x ${x})"), "MB"),
    "arguments that double": ("function(f)\nf(${ARGV} ${ARGV})\nendfunction()\nf(a)", "MB|takes more than"),
    "file that doubles": ("file(WRITE f a)\n" + doubling('file(READ f x)\nfile(APPEND f "${x}")'), "grows past"),
    "range": ("foreach(i RANGE 99999999999)\nendforeach()", "rounds"),
    "nested ranges": ("foreach(i RANGE 9999)\n" * 3 + "endforeach()\n" * 3, "takes more than"),
    "repeat": ("string(REPEAT a 99999999999 x)", "grows past"),
    "join": ('string(REPEAT "a;" 99999 x)\nlist(JOIN x "${x}" y)', "MB"),
    "many references": ('string(REPEAT a 8000000 x)\nmessage("' + "${x}" * 999 + '")', "MB"),
    "configure": ('string(REPEAT "@x@" 99999 x)\nstring(CONFIGURE "${x}" y)', "takes more than"),
    "ifs": ("if(TRUE)\n" * 5000 + "endif()\n" * 5000, "nested more than"),
    "unknown elseifs": (UNKNOWN + "if(u)\n" + "elseif(u)\n" * 9000 + "endif()", "nested more than"),
    "possible returns": (UNKNOWN + "if(u)\nreturn()\nendif()\n" * 8000, "nested more than"),
    "references": (f"set(x {'${' * 50000}a{'}' * 50000})", "nested more than"),
    "regular expression": (f"if({BACKTRACKS})\nendif()", "takes more than"),
    "regex replace": (f'string(REGEX REPLACE "(a*)*b" x y {"a" * 60})', "takes more than"),
    "forks that multiply": (
        UNKNOWN
        + doubling("macro(f<n>)\nif(u)\nf<next>()\nelse()\nf<next>()\nendif()\nendmacro()")
        + "macro(f60)\nendmacro()\nf0()",
        "takes more than",
    ),
    "huge file": ("set(a)\n" * 1_000_000, "commands"),
    "glob": (f"file(GLOB x {'links/' + '*/' * 30}*)", "takes more than"),
}
# These need a compiler.
TARGETS = {
    "checks": (
        "include(CheckIncludeFile)\nforeach(i RANGE 99999)\ncheck_include_file(h${i}.h H${i})\nendforeach()",
        "test compiles|takes more than",
    ),
    "queries": (
        "foreach(i RANGE 99999)\nexecute_process(COMMAND cc -print-file-name=${i})\nendforeach()",
        "takes? more than",
    ),
    "properties that double": (
        LIBRARY
        + doubling('set_property(TARGET a PROPERTY P<n> "' + "$<GENEX_EVAL:$<TARGET_PROPERTY:P<next>>>" * 9 + '")')
        + "target_compile_options(a PRIVATE $<TARGET_PROPERTY:P0>)",
        "takes more than",
    ),
    "targets": ("foreach(i RANGE 99999999)\nadd_executable(a${i} main.c)\nendforeach()", "takes more than"),
    "flag sets": (
        "foreach(i RANGE 2000)\nadd_library(a${i} main.c)\n"
        "target_compile_options(a${i} PRIVATE -ftemplate-depth=${i})\nendforeach()",
        "t(ook|akes) more than",
    ),
}
PRESETS = {
    "macros that double": presets({"name": "p", "environment": {f"V{n}": f"$env{{V{n + 1}}}" * 30 for n in range(11)}}),
    "regular expression": presets(
        {"name": "p", "condition": {"type": "matches", "string": "a" * 60 + "!", "regex": "^(a+)+$"}}
    ),
    "inheritance": presets(
        {"name": "p", "inherits": "0"},
        *({"name": str(n), "inherits": str(n + 1)} for n in range(20000)),
        {"name": "20000"},
    ),
    "nested": {"CMakePresets.json": "[" * 200_000},
    "open comments": {"CMakePresets.json": "/* " * 500_000},
}


@pytest.fixture(autouse=True)
def low_limits(monkeypatch):
    for name, value in {
        "RULE_SECONDS": 1,
        "CHECK_SECONDS": 0.1,
        "TOOL_SECONDS": 0.4,
        "LOOP_ROUNDS": 10_000,
        "MEMORY": 100 << 20,
        "FILE_COMMANDS": 25_000,
    }.items():
        monkeypatch.setattr(limits, name, value)
    monkeypatch.setattr("preflight.invocation.presets.SECONDS", 0.2)


def assert_stops(clone, cause, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        # Time and counts must not race: which comes first would depend on the machine.
        if "more than" in cause and "nested more" not in cause:
            patch.setattr(limits, "SECONDS", 0.3)
            patch.setattr(limits, "MOST_SECONDS", 0.3)
            patch.setattr(limits, "LOOP_ROUNDS", math.inf)
            patch.setattr(limits, "STEPS", math.inf)
        else:
            patch.setattr(limits, "SECONDS", 60)
            patch.setattr(limits, "STRETCH_SECONDS", 60)
        report = preflight.check(clone.folder, ["cmake", "-S", ".", "-B", "build", *arguments])
    notes = [each.message for each in report.findings if each.rule == "evaluation-incomplete"]
    assert re.search(cause, " ".join(notes)), report.findings
    assert not report.blocked


@pytest.mark.parametrize("name", LISTS)
def test_cmake_text(clone, name):
    (clone.folder / "links").mkdir()
    for link in "ab":
        (clone.folder / "links" / link).symlink_to(".")
    clone.lists(LISTS[name][0])
    assert_stops(clone, LISTS[name][1])


@pytest.mark.parametrize("name", TARGETS)
def test_targets_and_tools(clone, name):
    clone.lists(TARGETS[name][0], "C")
    assert_stops(clone, TARGETS[name][1])


@pytest.mark.filterwarnings("error::pytest.PytestUnraisableExceptionWarning")
def test_a_limit_that_is_reached_in_a_finaliser_is_not_lost():
    class Endless:
        def __del__(self):
            while True:
                pass

    with pytest.raises(TimeoutError), watchdog.Allowance(0.05, TimeoutError).watching():
        Endless()
        while True:
            pass


@pytest.mark.skipif(not os.path.exists("/proc/self/statm"), reason="memory is watched on Linux alone")
def test_steady_growth_is_stopped_while_there_is_memory_left():
    held = []
    with watchdog.memory_cap(20 << 20), watchdog.Allowance(60, TimeoutError).watching():
        with pytest.raises(MemoryError):
            while True:
                held.append(bytes(sum(range(2000)) % 7 + 4000))
        assert len(bytes(10 << 20))


def test_a_limit_waits_for_a_thread_to_start():
    allowance = watchdog.Allowance(0.05, TimeoutError)
    ran = threading.Event()

    class SlowToStart(threading.Thread):
        @property
        def _bootstrap(self):  # start() reads this, halfway
            while allowance.used < 0.3:
                pass
            return super()._bootstrap

    thread = SlowToStart(target=ran.set)
    with pytest.raises(TimeoutError), allowance.watching():
        thread.start()
        while True:
            pass
    assert ran.wait(10)


@pytest.mark.parametrize("name", PRESETS)
def test_presets(clone, name):
    clone.lists("")
    clone.write(PRESETS[name])
    assert_stops(clone, "not read", "--preset", "p")


@pytest.mark.parametrize("make", [os.mkfifo, lambda path: path.symlink_to("/dev/zero")], ids=["fifo", "device"])
@pytest.mark.parametrize(
    ("file", "body", "arguments"),
    [
        ("CMakeLists.txt", "", ""),
        ("sub/CMakeLists.txt", "add_subdirectory(sub)", ""),
        ("x", "include(${CMAKE_SOURCE_DIR}/x)", ""),
        ("x", "file(READ x text)", ""),
        ("x", "file(STRINGS x text)", ""),
        ("x", "", "-C x"),
        ("x", "", "--toolchain x"),
        ("build/CMakeCache.txt", "", ""),
        ("CMakePresets.json", "", "--preset p"),
    ],
)
def test_a_special_file(clone, make, file, body, arguments):
    clone.lists(body)
    path = clone.folder / file
    path.parent.mkdir(exist_ok=True)
    path.unlink(missing_ok=True)
    make(path)
    assert_stops(clone, "not a regular file", *arguments.split())


def test_the_last_line_is_no_go_ahead(clone):
    clone.lists(LISTS["join"][0])
    done = clone.run("check")
    assert done.returncode == 0
    assert "CMakeLists.txt:5" in done.stdout
    assert done.stdout.splitlines()[-1].startswith("Incomplete")
    assert "stopped at a limit" in clone.run("explain", "evaluation-incomplete").stdout


def test_a_long_list_of_headers_to_look_for_is_read_to_its_end(clone):
    clone.lists(TARGETS["checks"][0].replace("99999", "100") + "\nmessage(FATAL_ERROR end)", "C")
    report = preflight.check(clone.folder, "cmake -S . -B build")
    assert report.complete
    assert report.blocked


def test_a_large_project_earns_the_time_that_it_needs(clone, monkeypatch):
    monkeypatch.setattr(limits, "SECONDS", 0.2)
    clone.lists("".join(f"string(TOUPPER name_{n} variable_{n})\n" for n in range(20_000)) + "message(FATAL_ERROR end)")
    assert preflight.check(clone.folder, "cmake -S . -B build").blocked


def test_a_long_run_of_comments_takes_no_more_memory_than_its_text(clone):
    clone.lists("#\n" * 1_000_000 + "message(FATAL_ERROR end)")
    assert preflight.check(clone.folder, "cmake -S . -B build").blocked


def test_the_time_of_a_large_project_is_not_for_one_endless_part(clone, monkeypatch):
    monkeypatch.setattr(limits, "STRETCH_SECONDS", 0.3)
    clone.lists("# filler\n" * 200_000 + LISTS["regular expression"][0])
    [note] = preflight.check(clone.folder, "cmake -S . -B build").findings
    assert "without coming to another file" in note.message


SOURCES = {
    "include cycle": {"main.c": '#include "main.c"\n' * 9},
    "includes that double": {"main.c": '#include "0.h"\n'}
    | {f"{n}.h": f'#include "{n + 1}.h"\n' * 9 for n in range(40)}
    | {"40.h": ""},
    "macros that double": {
        "main.c": doubling("#define M<n> (M<next> + M<next>)") + '#if M0\n#include "absent.h"\n#endif\n'
    },
    "nested conditions": {"main.c": "#if A\n" * 50_000 + "#endif\n" * 50_000},
    "open comments and quotes": {"main.c": '/* " ' * 200_000},
    "open raw strings": {"main.c": 'R"x( ' * 200_000},
    "blanks": {"main.c": "#" + " " * 500_000 + "\n" * 500_000},
}


@pytest.mark.parametrize("name", [*SOURCES, "fifo"])
def test_a_source_blocks_nothing(clone, name):
    clone.lists("add_executable(app main.c start.c)", "C")
    clone.write(SOURCES.get(name, {"main.c": '#include "fifo.h"\n'}) | {"start.c": "int main(void) { return 0; }\n"})
    os.mkfifo(clone.folder / "fifo.h")
    assert not preflight.check(clone.folder).blocked


# Each hid the other findings, by using up the time of all the rules.
SLOW_TEXTS = {
    "a table of bytes": {"data.h": "unsigned char data[] = {" + "0x1f, 0x2a,\n" * 600_000 + "};"},
    "a long word": {"data.h": "int " + "a" * 200_000 + ";"},
    "an open string": {"data.h": '"' + '\\"' * 100_000},
    "a huge header": {"data.h": "/*\n" * 4_000_000},
    "submodules": {"data.h": "", ".gitmodules": "\n" * 200_000 + "path = " + " " * 200_000 + 'x"x'},
}


@pytest.mark.parametrize("name", SLOW_TEXTS)
def test_an_odd_file_costs_no_finding(clone, name):
    clone.lists("add_executable(app main.c)\nadd_library(other other.c)", "C")
    clone.write({"main.c": '#include "data.h"\nint main(void) { return 0; }\n', "other.c": '#include "a/gone.h"\n'})
    clone.write(SLOW_TEXTS[name])
    assert [each.rule for each in preflight.check(clone.folder).findings] == ["header-not-found"]


FILEGROUP = 'filegroup(name = "{}<n>", srcs = ["g<next>", "h<next>"])'
WORKSPACES = {
    "filegroups that double": (
        doubling(f"{FILEGROUP.format('g')}\n{FILEGROUP.format('h')}")
        + 'filegroup(name = "g60")\nfilegroup(name = "h60")\ncc_library(name = "a", srcs = ["g0"])',
        "takes more than 0.5 s",
    ),
    "dense": ("a\n" * 990_000, "takes (more than|too many)"),
    "deep": ("a = " + "[]+" * 200_000 + "[]", "takes (more than|too many)"),
    "many flags for many targets": (
        'a = ["-Dx"]\n' + "a = a + a\n" * 11 + doubling('cc_library(name = "<n>", srcs = ["app.cc"], copts = a)', 4000),
        "(took|takes) more than",
    ),
    "fifo": (None, "not a regular file"),
}


@pytest.mark.parametrize("name", WORKSPACES)
def test_build_files(clone, monkeypatch, name):
    text, cause = WORKSPACES[name]
    for limit, value in {"SECONDS": 0.5, "RULE_SECONDS": 0, "MEMORY": 100 << 20}.items():
        monkeypatch.setattr(f"preflight.bazel.reader.{limit}", value)
    monkeypatch.setenv("PATH", f"{clone.folder}/bin:{os.environ['PATH']}")
    clone.write(APP | {"bin/bazel": binary("7.7.1"), "BUILD": text or ""})
    if text is None:
        (clone.folder / "BUILD").unlink()
        os.mkfifo(clone.folder / "BUILD")
    report = preflight.check(clone.folder, "bazel build //...")
    assert not report.blocked
    assert re.search(cause, " ".join(each.message for each in report.findings))


# Some TOML parsers refuse a key of over 1,000 parts outright.
LONG_KEYS = "".join(f"k{n}.{'a.' * 990}b = 1\n" for n in range(400))
BACKEND = '[build-system]\nrequires = ["scikit-build-core"]\nbuild-backend = "scikit_build_core.build"\n'


@pytest.mark.parametrize(
    "files",
    [
        {"pyproject.toml": f"[tool.preflight]\n{LONG_KEYS}"},
        {"preflight.yaml": f"command: cmake {'a' * 900_000}"},
        {"preflight.yaml": "rules: [own]"}
        | {f"own/{n}.yaml": "summary: s\nlet:\n" + doubling("  a<n>: 1 + 1", 9000) for n in range(20)},
    ],
    ids=["key", "command", "rules"],
)
def test_settings_and_rules(clone, monkeypatch, files):
    monkeypatch.setattr("preflight.engine.documents.SECONDS", 0.2)
    clone.lists("")
    clone.write(files)
    with pytest.raises(preflight.InputError, match="not read: it takes more than"):
        preflight.check(clone.folder)


@pytest.mark.parametrize(
    "text",
    [LONG_KEYS, f'[[tool.scikit-build.overrides]]\nif.platform-system = "({".*" * 40})*!"\ncmake.args = ["-DA=1"]'],
    ids=["key", "regular expression"],
)
def test_a_pip_project(clone, monkeypatch, text):
    monkeypatch.setattr("preflight.invocation.pip.pyproject.SECONDS", 0.2)
    clone.lists("")
    clone.write({"pyproject.toml": BACKEND + text})
    report = preflight.check(clone.folder, "pip install .")
    assert not report.complete
    assert "pyproject.toml takes more than" in report.assumed


def test_deep_parentheses_are_read_and_a_deep_generator_expression_is_unknown(clone):
    option = "$<1:" * 500 + "-fno-such-flag" + ">" * 500
    clone.lists(f"if({'(' * 5000}1{')' * 5000})\n{LIBRARY}target_compile_options(a PRIVATE {option})\nendif()", "C")
    report = preflight.check(clone.folder)
    assert not report.findings
    assert "compiler-rejects-flag" in [each.rule for each in report.unchecked]


@pytest.mark.parametrize(
    ("variable", "value", "text"),
    [("CMAKE_C_FLAGS", "@FILE", "@FILE " * 5), ("CMAKE_C_COMPILER", "FILE", '#!/bin/sh\nexec FILE "$@"\n')],
    ids=["option file", "wrapper"],
)
def test_a_file_that_names_itself_costs_no_finding(clone, variable, value, text):
    path = str(clone.folder / "itself")
    clone.write({"itself": text.replace("FILE", path)})
    os.chmod(path, 0o755)
    clone.lists(f"{LIBRARY}add_library(b absent.c)", "C", before=f"set({variable} {value.replace('FILE', path)})")
    assert [each.rule for each in preflight.check(clone.folder).findings] == ["project-file-missing"]
