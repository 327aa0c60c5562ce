#!/usr/bin/env python3
"""Regenerates two tables in preflight/bazel: the names that the lab's Bazels predeclare, and their rules' attributes.

Bazel cannot list them. So each word of its own code is written into such a file, and it says which are not defined.
"""

import keyword
import re
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path

import scenarios
import yaml

HERE = Path(__file__).resolve().parent
TABLE = HERE.parent / "preflight/bazel/starlark/names.csv"
ATTRIBUTES = HERE.parent / "preflight/bazel/attributes.csv"
RULES = (
    "alias", "cc_binary", "cc_import", "cc_library", "cc_test", "cc_toolchain", "cc_toolchain_suite", "config_setting",
    "filegroup", "genrule", "platform", "toolchain",
)  # fmt: skip
# For each release, a scenario whose setup keeps it offline, and the kinds of file that it is asked about.
RELEASES = {
    6: ("field/bazel-6-default-standard-below-the-headers", ("BUILD", "bzl", "WORKSPACE")),
    7: ("bazel/label-leads-nowhere", ("BUILD", "bzl", "WORKSPACE")),
    9: ("field/built-in-cxx-rule-on-bazel-9", ("BUILD", "bzl", "MODULE")),
}
FILES = {"BUILD": "BUILD", "bzl": "names.bzl", "WORKSPACE": "WORKSPACE", "MODULE": "MODULE.bazel"}
CODE = r"net/starlark/|com/google/devtools/build/lib/"
KEY = rb'\b([A-Za-z_]\w+)(?:":| = attr\.)'
CONSTANT = rb"\x01\x00[\x02-\x7f]([a-z_][a-z\d_]+|[A-Z_][A-Z\d_]+)(?=[\x00-\x14])"


def words_of(major: int) -> set[str]:
    """Those in one case that make up a constant of a class, and the keys of the built-in Starlark."""
    words: set[bytes] = set()
    with (
        zipfile.ZipFile(scenarios.LAB / f"bazel-{major}/bin/bazel-real") as binary,
        tempfile.TemporaryDirectory() as tmp,
    ):
        jar = zipfile.ZipFile(binary.extract("A-server.jar", tmp))
        for name in filter(re.compile(CODE).match, jar.namelist()):
            if name.endswith(".zip"):
                inner = zipfile.ZipFile(jar.open(name))
                words.update(*(re.findall(KEY, inner.read(each)) for each in inner.namelist()))
            else:
                words.update(re.findall(CONSTANT, jar.read(name)))
    return {word for word in map(bytes.decode, words) if not keyword.iskeyword(word)} - {"load", "include"}


def complaints(major: int, written: dict[str, str]) -> str:
    setup = yaml.safe_load((HERE / f"scenarios/{RELEASES[major][0]}.yaml").read_text())["setup"]
    files = {"MODULE.bazel": ""} if major >= 9 else {"WORKSPACE": "", ".bazelrc": "common --noenable_bzlmod"}
    files |= written
    case = {"files": files, "env": {"PATH": f"$LAB/bazel-{major}/bin:$PATH"}, "command": "bazel query //:all"}
    with tempfile.TemporaryDirectory() as scratch:
        scenarios.lay_out({"setup": setup}, case, project := Path(scratch, "project"))
        return scenarios.build(case, project)[1]


def predeclared(major: int, kind: str, words: set[str]) -> set[str]:
    loads = 'load(":names.bzl", "x")' * (kind == "bzl")
    log = complaints(major, {"BUILD": loads, FILES[kind]: "\n".join(sorted(words)) + "\n"})
    found = words - set(re.findall(r"name '(\w+)' is not defined", log))
    assert "len" in found and len(found) < 300, log[-2000:]
    return found


def attributes(major: int, rule: str, words: set[str]) -> set[str]:
    value = "[]" if major < 7 else "None"  # the older skip a None, and the newer stop at a value of the wrong type
    given = "".join(f"{word} = {value},\n" for word in sorted(words - {"name"}))
    log = complaints(major, {"BUILD": f'{rule}(\nname = "a",\n{given})\n'})
    found = words - set(re.findall(r"no such attribute '(\w+)'", log))
    assert "visibility" in found and len(found) < 100, log[-2000:]
    return found | {"name"}


def main() -> None:
    kinds: dict[str, set[str]] = defaultdict(set)
    rules: dict[str, set[str]] = defaultdict(set)
    since: dict[tuple[str, str], int] = {}
    words = set().union(*map(words_of, RELEASES))
    for major, (_, asked) in RELEASES.items():
        for rule in RULES if major < 8 else ():
            rules[f"{rule} {major}"] = attributes(major, rule, words)
        for kind in asked:
            for name in predeclared(major, kind, words):
                since.setdefault((name, kind), major)
    for (name, kind), major in since.items():
        is_late = kind in ("BUILD", "bzl") and major > min(RELEASES)
        kinds[name].add(f"{kind}@{major}" if is_late else kind)
    for path, header, rows in ((TABLE, "name,files", kinds), (ATTRIBUTES, "rule and release,attributes", rules)):
        path.write_text(f"{header}\n" + "".join(f"{key},{' '.join(sorted(rows[key]))}\n" for key in sorted(rows)))


if __name__ == "__main__":
    main()
