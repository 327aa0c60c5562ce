#!/usr/bin/env python3
"""Measures preflight's speed as ratios, all in one run, against the targets of docs/speed.md.

    benchmark.py [PART...]      the parts are small, bazelrc, tensorflow, scaling and corpus

It runs the `preflight` beside this Python, and needs lab/install.sh and `lab/corpus.py fetch`. A time is the best of
several runs by the wall clock, so use an idle machine.
"""

import compileall
import importlib.util
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from compare_cmake import corpus_cases

from corpus import LAB  # isort: skip

PREFLIGHT = os.environ.get("PREFLIGHT") or str(Path(sys.executable).with_name("preflight"))
CONFIGURE = ["cmake", "-S", ".", "-B", "build"]
RULE = 'summary: s\neach: {group: build.groups}\nwhen: group.language == "C" and group.compiler.name == "cc%d"\n'
RULE += "severity: warning\nmessage: m\nfix: f\n"


def measure(command, cwd, environment=None, runs=5):
    """Seconds, and peak megabytes."""
    results = []
    for _ in range(runs):
        start = time.perf_counter()
        child = subprocess.Popen(
            command, cwd=cwd, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
        )
        _, status, usage = os.wait4(child.pid, 0)
        child.returncode = os.waitstatus_to_exitcode(status)
        if child.returncode:
            sys.exit(f"{' '.join(map(str, command))} exited with {child.returncode} in {cwd}")
        results.append((time.perf_counter() - start, usage.ru_maxrss / 1024))
        if results[0][0] > 4:
            break
    return min(results)


def check(command, cwd, environment=None, options=(), runs=5):
    return measure([PREFLIGHT, "check", *options, "--", *command], cwd, environment, runs)


def show(what, ratio, limit, note=""):
    print(f"{what:44} {ratio:7.2f}  {'within' if ratio <= limit else 'OVER  '} {limit:<5} {note}", flush=True)


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)
    return folder


def cmake_project(folder, targets=2, files=1):
    sources = {f"t{t}/f{f}.cc": "#include <vector>\n#include <cstdio>\n" for t in range(targets) for f in range(files)}
    lists = {
        f"t{t}/CMakeLists.txt": f"file(GLOB s *.cc)\nadd_library(t{t} SHARED ${{s}})\ntarget_link_libraries(t{t} m)\n"
        for t in range(targets)
    }
    top = (
        "cmake_minimum_required(VERSION 3.16)\nproject(p CXX)\nset(CMAKE_CXX_STANDARD 17)\nadd_compile_options(-Wall)\n"
    )
    top += "".join(f"add_subdirectory(t{t})\n" for t in range(targets))
    return write(folder, {"CMakeLists.txt": top, **lists, **sources})


def bazel_check(folder, lines):
    rc = "".join(f"build:c{n // 10} --copt=-DN{n} --define=n{n}=1\n" for n in range(lines - 1)) + "build --config=c0\n"
    build = 'cc_binary(name = "a", srcs = ["a.cc"])\n'
    write(folder, {"WORKSPACE": "", "BUILD": build, "a.cc": "int main() {}\n", ".bazelrc": rc})
    return check([str(LAB / "bazel-7/bin/bazel"), "build", "//:a"], folder)


def small(scratch, bare):
    imports = measure([sys.executable, "-c", "import cmakeast.ast, plumbum, typer, yaml"], scratch, runs=10)[0]
    seconds = check(CONFIGURE, cmake_project(scratch), runs=10)[0]
    show(
        "a small C++ project / python -c pass",
        seconds / bare,
        20,
        f"{seconds:.2f} s; the imports are {imports / bare:.1f}",
    )


def bazelrc(scratch, bare):
    seconds = bazel_check(scratch, 1000)[0]
    show("1,000 rc lines / python -c pass", seconds / bare, 25, f"{seconds:.2f} s")


def tensorflow(scratch, bare):
    python = str(LAB / "tf-2.20/bin/python")
    script = "import tensorflow as tf; print(tf.sysconfig.get_compile_flags(), tf.sysconfig.get_link_flags())"
    head = "cmake_minimum_required(VERSION 3.16)\nproject(p NONE)\n"
    asking = f'{head}execute_process(COMMAND {python} -c "{script}" OUTPUT_VARIABLE flags)\n'
    without, asked = (check(CONFIGURE, write(scratch, {"CMakeLists.txt": text}))[0] for text in (head, asking))
    real = measure([python, "-c", "import tensorflow"], scratch, runs=2)[0]
    show(
        "TensorFlow's flags / import tensorflow",
        (asked - without) / real,
        0.1,
        f"{asked - without:.2f} s of {real:.1f} s",
    )


def scaling(scratch, bare):
    def with_rules(folder, count):
        write(cmake_project(folder), {f"rules/r{n}.yaml": RULE % n for n in range(count)})
        return check(CONFIGURE, folder, options=["--rules", "rules"], runs=2)

    works = {
        "files": lambda folder, n: check(CONFIGURE, cmake_project(folder, files=250 * n), runs=2),
        "targets": lambda folder, n: check(CONFIGURE, cmake_project(folder, targets=100 * n), runs=2),
        "rc lines": lambda folder, n: bazel_check(folder, 1000 * n),
        "rules": lambda folder, n: with_rules(folder, 100 * n),
    }
    for name, work in works.items():
        (seconds, memory), (more_seconds, more_memory) = (work(scratch / f"{name}{n}", n) for n in (1, 10))
        show(f"ten times the {name}", max(more_seconds / seconds, more_memory / memory), 12, f"{more_seconds:.2f} s")


def corpus(scratch, bare):
    ratios, peak = [], 0
    for name, command, cwd, environment in corpus_cases([]):
        seconds, memory = check(command, cwd, environment, runs=2)
        real, peak = measure(command, cwd, environment, runs=1)[0], max(peak, memory)
        if real > 2:
            ratios.append(seconds / real)
            show(f"{name} / its configure", ratios[-1], 1, f"{seconds:.2f} s of {real:.1f} s, {memory:.0f} MB")
        else:
            show(f"{name} / python -c pass", seconds / bare, 40, f"{seconds:.2f} s of {real:.1f} s")
    show("median, of the configures over 2 s", statistics.median(ratios), 0.25)
    show("peak memory in MB", peak, 300)


def main():
    parts = {part.__name__: part for part in (small, bazelrc, tensorflow, scaling, corpus)}
    if not set(sys.argv[1:]) <= set(parts) or not shutil.which(PREFLIGHT):
        sys.exit(__doc__)
    compileall.compile_dir(Path(importlib.util.find_spec("preflight").origin).parent, quiet=1)  # as an install has it
    bare = measure([sys.executable, "-c", "pass"], None, runs=20)[0]
    print(f"python -c pass takes {bare * 1000:.1f} ms")
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as scratch:
            parts[name](Path(scratch), bare)


if __name__ == "__main__":
    main()
