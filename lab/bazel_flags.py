#!/usr/bin/env python3
"""Regenerates preflight/bazel/flags.csv from real Bazel binaries.

    bazel_flags.py [--check] [PREFIX...]

A PREFIX is a conda environment with bin/bazel-real and lib/jvm. The default is the lab's bazel-6, bazel-7 and bazel-9.
With --check nothing is written, and the exit code says whether the table is current.
"""

import argparse
import csv
import io
import os
import re
import subprocess
import sys
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path

CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache"))
LAB = Path(os.environ.get("PREFLIGHT_LAB", CACHE / "preflight-lab"))
HERE = Path(__file__).resolve().parent
TABLE = HERE.parent / "preflight/bazel/flags.csv"
COLUMNS = "name,versions,commands,abbreviation,takes_value,accumulates,no_op,values,expands_to,old_name_of"


def dump(prefix: Path) -> tuple[str, list[list[str]]]:
    """The version of one Bazel, and the rows that BazelFlags.java prints for it."""
    binary, jvm = prefix / "bin/bazel-real", prefix / "lib/jvm"
    with tempfile.TemporaryDirectory() as scratch, zipfile.ZipFile(binary) as archive:
        env = {"PATH": "/usr/bin:/bin", "HOME": scratch, "JAVA_HOME": str(jvm), "LD_LIBRARY_PATH": str(prefix / "lib")}
        options = {"cwd": scratch, "env": env, "text": True, "check": True, "stdout": subprocess.PIPE}
        startup = ["--batch", "--ignore_all_rc_files", f"--output_user_root={scratch}/out"]
        listed = subprocess.run([binary, *startup, "help", "flags-as-proto"], **options).stdout
        jar = archive.extract("A-server.jar", scratch)
        java = [jvm / "bin/java", "-cp", jar, HERE / "BazelFlags.java", jar]
        rows = subprocess.run(java, input=listed, **options).stdout.splitlines()
        version = re.match(r"\d+\.\d+\.\d+", archive.read("build-label.txt").decode())[0]
    return version, [row.split("\t") for row in rows]


def describe(rows: list[list[str]]) -> dict[str, tuple[str, ...]]:
    """Each flag's cells, from `commands` on."""
    commands = {row[1]: set(row[2].split()) for row in rows if row[0] == "commands"}
    everywhere, building = commands["config"], commands["copt"]
    flags: dict[str, tuple[str, ...]] = {}
    for name, old_name, *cells in (row[1:] for row in rows if row[0] == "option" and row[1] in commands):
        takers = commands[name]
        for group, members in (("ALL", everywhere), ("BUILD", building)):
            takers = takers - members | {group} if members <= takers else takers
        if name in flags and flags[name][5] != cells[4]:  # two commands give the name different meanings
            cells[4] = ""
            cells[0] = cells[0] or flags[name][1]
        flags[name] = (" ".join(sorted(takers)), *cells, "")
        if old_name:
            flags.setdefault(old_name, (flags[name][0], "", *cells[1:], name))
    return flags


def table(prefixes: list[Path]) -> str:
    versions: dict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    for version, rows in map(dump, prefixes):
        for flag in describe(rows).items():
            versions[flag].append(version)
    text = io.StringIO()
    rows = sorted((name, " ".join(found), *cells) for (name, cells), found in versions.items())
    csv.writer(text, lineterminator="\n").writerows([COLUMNS.split(","), *rows])
    return text.getvalue()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("prefixes", nargs="*", type=Path, default=[LAB / f"bazel-{major}" for major in (6, 7, 9)])
    parser.add_argument("--check", action="store_true")
    args = parser.parse_args()
    text = table(args.prefixes)
    if args.check:
        return text != TABLE.read_text()
    TABLE.write_text(text)
    return 0


if __name__ == "__main__":
    sys.exit(main())
