"""Logs as they really come."""

import io
import random
import re
import subprocess
import tracemalloc

import pytest

from preflight.diagnose import lines, pages
from preflight.diagnose.search import needed_words, search
from preflight.engine import catalogue
from tests.support.lab import write_files

WRAPPED = """\
-- The CUDA compiler identification is NVIDIA
CMake Error in CMakeLists.txt:
  Target "a_target_with_a_rather_long_name" requires the language
  dialect "CUDA20" (with compiler extensions).

-- Generating done
"""
ERROR = "ld: cannot find -lsensor: No such file or directory"
FILLER = "[1/9] Building CXX object a.o\n"
DRESSES = {
    "plain": "{}\n",
    "crlf": "{}\r\n",
    "colour": "\x1b[1;31m{}\x1b[0m\x1b[K\n",
    "pip": "      {}\n",
    "bazel": "(12:00:01) {}\n",
    "actions": "2024-05-01T12:00:01.1234567Z {}\n",
    "docker": "#12 3.456 {}\n",
    "msbuild": "1>{}\n",
    "docker and pip": "#12 3.456       {}\r\n",
}


@pytest.mark.parametrize("dress", DRESSES.values(), ids=DRESSES)
def test_a_wrapped_message_is_read_however_it_is_dressed(read, dress):
    log = "".join(map(dress.format, WRAPPED.splitlines()))
    reading = read(log)
    assert (reading.rules, reading.lines) == (["standard-unavailable"], [2])
    assert "CUDA20" in reading.causes[0].finding.message
    assert read(log.replace("CMake Error", "CMake Warning")).rules == []


def test_a_redrawn_progress_line_is_one_line(read):
    assert read(f"start\n[1/3] a\r[2/3] b\r-- status\r{ERROR}\n").lines == [2]


@pytest.mark.parametrize(
    "log",
    [
        "-- Could NOT find ZLIB (missing: ZLIB_LIBRARY)\n",
        "a.c:1:2: warning: #warning undefined reference to `GOMP_parallel'\n",
        "    7 |   puts(\"error: unrecognized command-line option '-x'\");\n",
        "-- Looking for x\nt.c:1:10: fatal error: x.h: No such file or directory\n-- Configuring done\n",
        f"Run Build Command(s):make cmTC_1a2b3/fast\n{ERROR}\nmake: *** [Makefile:127: cmTC_1a2b3/fast] Error 2\n",
        f"Run Build Command(s):ninja cmTC_1a2b3\nFAILED: cmTC_1a2b3\n{ERROR}\nninja: build stopped: failed.\n",
        f"{ERROR}\nmake: [Makefile:2: extra] Error 1 (ignored)\n",
    ],
)
def test_what_the_build_survived_names_nothing_and_hides_nothing(read, log):
    healthy = read(log)
    assert (healthy.rules, healthy.seen.first_error) == ([], None)
    assert read(log + ERROR).lines == [log.count("\n") + 1]


def test_a_later_configure_does_not_excuse_a_failed_build(read):
    assert read(f"{ERROR}\nmake: *** [all] Error 2\n-- Configuring done\n").lines == [1]


def test_a_real_configure_that_prints_its_failed_trials_names_nothing(read, tmp_path):
    lists = """cmake_minimum_required(VERSION 3.16)
        project(p C)
        find_package(Absent)
        try_compile(A ${CMAKE_BINARY_DIR} ${CMAKE_SOURCE_DIR}/t.c OUTPUT_VARIABLE out)
        message("${out}")
        message(WARNING "${out}")
        """
    write_files(tmp_path, {"CMakeLists.txt": lists, "t.c": "#include <absent.h>\n"})
    done = subprocess.run(["cmake", "-B", "b"], cwd=tmp_path, capture_output=True, text=True, check=True)
    assert done.stderr.count("absent.h: No such file") == 2
    assert read(done.stdout + done.stderr).rules == []


@pytest.mark.parametrize("before", range(0, 60, 7))
def test_the_size_of_a_page_changes_nothing(read, monkeypatch, before):
    monkeypatch.setattr(lines, "CHUNK", 100)
    monkeypatch.setattr(pages, "HELD", 10)
    assert read(FILLER * before + WRAPPED + FILLER * 30).lines == [before + 2]


@pytest.mark.parametrize("width", [lines.WIDTH - 20, lines.CHUNK - 20, 2 * lines.CHUNK - 20])
def test_an_error_in_the_middle_of_a_long_line(read, width):
    reading = read(f"start\n{'x' * width} {ERROR} {'y' * width}\n")
    assert (reading.rules, reading.lines) == (["library-not-found"], [2])
    assert "-lsensor" in reading.causes[0].sightings[0].quote


class Repeated(io.TextIOBase):
    def __init__(self, text, chunks):
        self._chunks = iter([text * (lines.CHUNK // len(text))] * chunks)

    def read(self, size):
        return next(self._chunks, "")


@pytest.mark.parametrize("text", ["x", "x" * 99 + "\n"])
def test_memory_does_not_grow_with_the_log(text):
    def peak(chunks):
        tracemalloc.start()
        search(Repeated(text, chunks), [])
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(80) < 1.2 * peak(20)


def test_a_pattern_is_never_passed_over_for_a_text_that_it_matches():
    chance, matched = random.Random(7), 0
    parts = [
        "ab",
        "ba",
        "a",
        "B",
        "c?",
        "b*",
        "a+",
        "a{0,2}",
        "(ab|c)",
        "(?:b(a))?",
        "[ab)|]",
        r"\w",
        r"\x61",
        "|",
        " ",
    ]
    for _ in range(3000):
        pattern, text = "".join(chance.choices(parts, k=4)), "".join(chance.choices("aabbBc ", k=7))
        if re.search(pattern, text):
            matched += 1
            assert any(all(word in text.lower() for word in each) for each in needed_words(pattern)), (pattern, text)
    assert matched > 300


def test_every_shipped_pattern_can_be_passed_over():
    patterns = {each for rule in catalogue.shipped() for symptom in rule.about.symptoms for each in symptom.patterns}
    assert [each for each in patterns if not all(needed_words(each))] == []
