"""Builds of one target, made by hand, for the facts and rules about compiling."""

import os
import shutil
from functools import cache

from preflight.engine import catalogue
from preflight.engine.evaluate import evaluate
from preflight.facts.context import Context
from preflight.facts.roots import Roots
from preflight.host import Host
from preflight.model import OPAQUE, Build, CompileGroup, Link, LinkItem, Origin, Target, Word
from tests.support.lab import write_files

SOURCE_ENDINGS = (".c", ".cc", ".cu")


def words(texts):
    """`?word` is only possible, and `*` stands for an unknown part. Each word has a line of its own."""
    return [
        Word(text.removeprefix("?").replace("*", OPAQUE), Origin("file", "flags.cmake", line), not text.startswith("?"))
        for line, text in enumerate(texts.split() if isinstance(texts, str) else texts, 1)
    ]


class OneTarget:
    def __init__(self, folder, flags="", files=None, compiler="g++", language="CXX", host=None, link=None, items=""):
        self.source = write_files(folder / "project", files or {"main.cc": ""})
        self.host = Host(str(self.source), os.environ)
        self.host.enter([str(self.source)], [])
        sources = [Word(str(self.source / name)) for name in files or ["main.cc"] if name.endswith(SOURCE_ENDINGS)]
        program, nvcc_host = (Word(shutil.which(str(name)) or str(name)) if name else None for name in (compiler, host))
        flags = flags.replace("$SOURCE", str(self.source)) if isinstance(flags, str) else flags
        self.model = CompileGroup(language, program, words(flags), sources, nvcc_host)
        self.target = Target("app", "executable", Origin("file", "CMakeLists.txt", 1), True, groups=[self.model])
        if link is not None:
            self.target.link = Link(language, program, words(link), [LinkItem(word) for word in words(items)])
        self.build = Build("cmake", str(self.source), str(self.source / "build"), [self.target])

    @property
    def roots(self):
        return Roots(Context(self.host, self.build), None)

    @property
    def group(self):
        return self.roots.build.groups[0]

    def findings(self):
        roots = self.roots
        outcome = evaluate(_rules(), {"build": roots.build, "machine": roots.machine, "cmake": None, "bazel": None})
        assert outcome.incomplete == []
        return [match.finding for match in outcome.matches]

    def verdicts(self):
        return [f"{finding.severity} {finding.rule}" for finding in self.findings()]


@cache
def _rules():
    folders = (os.path.join(catalogue.shipped_folder(), family) for family in ("compiler", "cuda"))
    return [catalogue.read(path) for folder in folders for path in catalogue.paths_in(folder)]
