#!/usr/bin/env python3
"""Holds the CMake reader against a real configure: a value may be unknown, but never wrong.

    compare_cmake.py [-v] -- cmake ARGUMENTS...     any project, from the current folder
    compare_cmake.py [-v] --corpus [NAME...]        the CMake commands of lab/cases/corpus.yaml, each on a copy

The reader goes first, and then the real CMake runs the project's code and writes its build folder. Variables are
compared at the end of the top-level file. Each built target's sources, defines, include folders, flags and link items
are compared with CMake's file API. A target is known if all of those are certain. A configured header whose text
the reader claims to know is compared with the real one.
"""

import argparse
import difflib
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import tempfile
from dataclasses import dataclass, field
from pathlib import Path

import yaml

REPOSITORY = Path(__file__).resolve().parents[1]
sys.path[:0] = [str(REPOSITORY), str(REPOSITORY / "lab")]

from preflight import cmake  # noqa: E402
from preflight.host import Host  # noqa: E402
from preflight.invocation import locate  # noqa: E402
from preflight.model import OPAQUE, Word  # noqa: E402

# Runs when the top-level file has ended. Before 3.19 the only sign of that is this variable becoming empty.
DUMP = """
get_property(_compare_seen GLOBAL PROPERTY _compare_seen)
if(NOT _compare_seen)
  set_property(GLOBAL PROPERTY _compare_seen 1)
  function(_compare_dump)
    if(ARGC GREATER 0 AND NOT (ARGV1 STREQUAL "MODIFIED_ACCESS" AND ARGV2 STREQUAL ""))
      return()
    endif()
    get_cmake_property(_compare_names VARIABLES)
    foreach(_compare_name IN LISTS _compare_names)
      if(DEFINED "${_compare_name}")
        file(APPEND "@OUT@" "${_compare_name}<=>${${_compare_name}}<end>")
      endif()
    endforeach()
  endfunction()
  if(CMAKE_VERSION VERSION_LESS 3.19)
    variable_watch(CMAKE_CURRENT_LIST_DIR _compare_dump)
  else()
    cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _compare_dump)
  endif()
endif()
"""
ECHO = "import json, os, sys; print(json.dumps([sys.argv[1:], dict(os.environ)]))"
# What the dump itself changes, and the match registers, which CMake's own modules leave their traces in.
OF_THE_DUMP = re.compile(
    r"_compare_\w+|ARG[CNV]\d*|CMAKE_(CURRENT_(FUNCTION\w*|LIST_\w+)|MATCH_\w+|PROJECT_INCLUDE|PARENT_LIST_FILE)"
)
# CMake adds these for the run path and for the shared libraries of shared libraries. No rule reads them.
NOT_MODELLED = re.compile(r"-Wl,-rpath(-link)?,.*|-Wl,--dependency-file.*")


@dataclass
class Comparison:
    variables: int = 0
    known_variables: int = 0
    targets: int = 0
    known_targets: int = 0
    wrong: list[str] = field(default_factory=list)
    unknown: list[str] = field(default_factory=list)

    def __str__(self):
        variables = (
            f"variables {self.known_variables}/{self.variables} ({self.known_variables / (self.variables or 1):.0%})"
        )
        targets = f"targets {self.known_targets}/{self.targets} ({self.known_targets / (self.targets or 1):.0%})"
        return f"{variables}, {targets}, wrong {len(self.wrong)}"


def compare(command, cwd, environment):
    host = Host(str(cwd), environment)
    invocation = locate(host, None, command)
    host.enter([invocation.source, invocation.folder], command)
    reading = cmake.read(host, invocation)
    ours, mentioned = dict(reading.variables), _project_names(reading.run)
    folder = Path(invocation.folder)
    real = _configure(command, cwd, environment, folder)
    result = Comparison()
    result.wrong += [f"refused: {each.message}" for each in reading.build.rejections]
    result.wrong += [f"not found: {each.name}" for each in reading.run.searches if each.required]
    result.wrong += filter(None, [reading.build.incomplete])
    _compare_variables(result, reading, ours, real, mentioned)
    _compare_targets(result, reading.build, folder, invocation.source)
    for path, text in reading.build.configured.items():
        if not os.path.isfile(path) or Path(path).read_text(errors="surrogateescape").split() != text.split():
            result.wrong.append(f"{path} has another text")
    return result


def _project_names(run):
    """The words of the project's own files. What only CMake's modules set for themselves is not the project's."""
    return {word for path, text in run.parsed if run.host.in_project(path) for word in re.findall(r"[\w.+-]+", text)}


def _configure(command, cwd, environment, folder):
    query = folder / ".cmake/api/v1/query"
    query.mkdir(parents=True, exist_ok=True)
    (query / "codemodel-v2").touch()
    with tempfile.TemporaryDirectory() as scratch:
        out, script = Path(scratch, "variables"), Path(scratch, "dump.cmake")
        script.write_text(DUMP.replace("@OUT@", str(out)))
        done = subprocess.run(
            [*command, f"-DCMAKE_PROJECT_INCLUDE={script}"], cwd=cwd, env=environment, capture_output=True, text=True
        )
        if done.returncode:
            sys.exit(f"the real configure failed:\n{done.stderr[-2000:]}")
        pairs = (each.partition("<=>") for each in out.read_bytes().decode(errors="surrogateescape").split("<end>"))
        return {name: value for name, _, value in pairs if name}


def _compare_variables(result, reading, ours, real, mentioned):
    for name in sorted({*ours, *(mentioned & real.keys())}):
        setting = ours.get(name) or reading.variable(name)
        if OF_THE_DUMP.fullmatch(name) or (name not in real and setting.value is None):
            continue
        result.variables += 1
        value = setting.value if setting else None
        if setting and value is None:
            result.unknown.append(name)
        elif value == real.get(name):
            result.known_variables += 1
        else:
            result.wrong.append(f"{name} is {real.get(name)!r:.300}, not {value!r:.300}")


def _compare_targets(result, build, folder, source):
    reply = folder / ".cmake/api/v1/reply"
    model = json.loads(max(reply.glob("codemodel-v2-*.json"), key=os.path.getmtime).read_text())
    listed = {each["name"]: each["jsonFile"] for each in model["configurations"][0]["targets"]}
    ours = {target.name: target for target in build.targets}
    result.wrong += [
        f"there is no target {name}" for name, each in ours.items() if each.built and each.groups and name not in listed
    ]
    for name, file in listed.items():
        real, target = json.loads((reply / file).read_text()), ours.get(name)
        if not real.get("compileGroups") or (target and target.built is False):
            continue
        result.targets += 1
        lines = list(_lines(target, real, source)) if target else []
        result.wrong += [
            f"{name}: {what}: {_difference(words, theirs)}" for what, words, theirs in lines if not _fits(words, theirs)
        ]
        doubts = [what for what, words, _ in lines if not all(word.certain for word in words)]
        if target and target.built and not doubts:
            result.known_targets += 1
        else:
            result.unknown.append(f"target {name} ({', '.join(dict.fromkeys(doubts)) or 'whether it is built'})")


def _lines(target, real, source):
    """Each list that is compared: its name, our words, and CMake's."""
    groups = {word.text: group for group in target.groups for word in group.sources}
    paths = [os.path.normpath(os.path.join(source, each["path"])) for each in real["sources"]]
    compiled = sorted(paths[index] for group in real["compileGroups"] for index in group["sourceIndexes"])
    if any("/Unity/" in path for path in compiled):  # the unity files stand for sources that then have no group
        compiled = sorted(path for path in paths if path in groups)
    compiled = [path for path in compiled if "/cmake_pch." not in path]
    words = sorted((word for group in target.groups for word in group.sources), key=lambda word: word.text)
    yield "sources", words + [Word(OPAQUE)] * (not target.all_sources_known), compiled
    for theirs in real["compileGroups"]:
        if group := groups.get(paths[theirs["sourceIndexes"][-1]]):
            defines = [f"-D{each['define']}" for each in theirs.get("defines", [])]
            includes = [
                ("-isystem" if each.get("isSystem") else "-I") + os.path.normpath(each["path"])
                for each in theirs.get("includes", [])
            ]
            fragments = [
                word for each in theirs.get("compileCommandFragments", []) for word in shlex.split(each["fragment"])
            ]
            includes = [
                each
                for each in dict.fromkeys(includes)
                if each.removeprefix("-isystem").removeprefix("-I") != "/usr/include"
            ]
            kept = [word for word in group.flags if not re.match("-forward-unknown|--sysroot|--target", word.text)]
            kept = [
                word.derive(os.path.normpath(word.text), word.certain) if re.match("-I|-isystem", word.text) else word
                for word in kept
            ]
            kept = list({word.text if re.match("-I|-isystem", word.text) else word: word for word in kept}.values())
            yield "flags", kept, [*defines, *includes, *fragments]
    if target.link:
        yield from _link_lines(target, real)


def _link_lines(target, real):
    fragments = real["link"].get("commandFragments", [])
    words = [(each["role"], word) for each in fragments for word in shlex.split(each["fragment"])]
    is_item = re.compile(r"(?!-)|-[lL]").match
    theirs = [_file_name(word) if word[0] != "-" else word for role, word in words if role != "flags" and is_item(word)]
    ours = []
    for word, linked, *_ in target.link.items:
        text = (linked.output or OPAQUE) if linked else word.text
        if is_item(text) and not (linked and linked.kind == "object"):
            ours.append(word.derive(_file_name(text) if text[0] != "-" else text, word.certain))
    yield "link items", ours, theirs
    flags = [*target.link.flags, *(item.word for item in target.link.items if not is_item(item.word.text))]
    flags = [word for word in flags if word.text not in ("-shared", "-fPIC") and not NOT_MODELLED.fullmatch(word.text)]
    real_flags = {word for role, word in words if role == "flags" or not is_item(word)} - {"-shared", "-fPIC"}
    if target.kind != "executable":  # for a library the file API leaves out the language's flags
        compiled = {word.text for group in target.groups for word in group.flags}
        flags = [word for word in flags if word.text in real_flags or (word.text not in compiled and target.groups)]
    distinct = {word.text: word for word in sorted(flags, key=lambda word: word.certain)}
    yield (
        "link flags",
        [distinct[text] for text in sorted(distinct)],
        sorted(each for each in real_flags if not NOT_MODELLED.fullmatch(each)),
    )


def _file_name(path):
    return re.sub(r"(?<=\.so)[.\w]*$", "", os.path.basename(path))


def _fits(words, real):
    """With every word certain the lists are equal. Otherwise the certain ones are there, and nothing unforeseen is."""
    if all(word.certain for word in words):
        return [word.text for word in words] == real
    foreseen = any(word.opaque for word in words) or set(real) <= {word.text for word in words}
    return foreseen and {word.text for word in words if word.certain} <= set(real)


def _difference(words, real):
    changes = difflib.ndiff([word.text for word in words], real)
    return (
        " ".join(f"({line})" if line[0] != " " else "." for line in changes if line[0] != "?")[:600]
        + "; + is CMake's, - is ours"
    )


def corpus_cases(names):
    import corpus

    for project in yaml.safe_load((REPOSITORY / "lab/cases/corpus.yaml").read_text()):
        for name, case in project["cases"].items():
            if case["command"].startswith("cmake") and (not names or project["name"] in names):
                with tempfile.TemporaryDirectory() as scratch:
                    root = Path(scratch, project["name"])
                    shutil.copytree(corpus.tree(project), root, symlinks=True)
                    script = shlex.join([sys.executable, "-c", ECHO]) + " "
                    command, environment = json.loads(corpus.shell(script + case["command"], root, case)[0].stdout)
                    yield f"{project['name']}/{name}", command, root / case.get("folder", "."), environment


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("words", nargs="*", metavar="WORD")
    parser.add_argument("--corpus", action="store_true")
    parser.add_argument("-v", "--verbose", action="store_true", help="also list what is unknown")
    args = parser.parse_args()
    cases = corpus_cases(args.words) if args.corpus else [("project", args.words, Path.cwd(), dict(os.environ))]
    wrong = 0
    for name, command, cwd, environment in cases:
        result = compare(command, cwd, environment)
        wrong += len(result.wrong)
        print(f"{name}: {result}", *(f"  wrong: {each!a}" for each in result.wrong), sep="\n", flush=True)
        if args.verbose:
            print(f"  unknown: {', '.join(result.unknown)}")
    return 1 if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
