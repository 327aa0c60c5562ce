"""Calls of LLVM's C interface that this release has dropped, or does not have yet."""

from __future__ import annotations

import re

from preflight.facts.base import Facts, fact
from preflight.facts.context import Context
from preflight.facts.group import Group
from preflight.facts.link.code import Code, Texts
from preflight.facts.link.inputs import OBJECTS
from preflight.facts.link.sketch import sketch_of
from preflight.facts.link.step import LinkFacts
from preflight.facts.llvm import installs, needs
from preflight.facts.llvm.installs import Install
from preflight.model import Origin
from preflight.probes import symbols


class AbsentCall(Facts):
    """A call of a function that no header declares and no library has. It prints as the function."""

    def __init__(self, name: str, code: Code, install: Install) -> None:
        self._name = name
        self._code = code
        self._install = install

    @property
    def origin(self) -> Origin:
        for path in self._code.own_paths:
            text = self._code.texts.text(path) or ""
            if call := re.search(rf"\b{self._name}\s*\(", text):
                return Origin("file", path, text.count("\n", 0, call.start()) + 1)
        return self._code.group.origin

    def __str__(self) -> str:
        return self._name

    @fact
    def llvm(self) -> Install:
        """The LLVM whose headers are in use."""
        return self._install


def absent_call(link: LinkFacts) -> AbsentCall | None:
    context = link.context
    for group in link.groups:
        for name in context.shared(_undeclared, group):
            code, install = context.shared(Code, group), context.shared(installs.included, group)
            outside = [path for path in code.header_paths if path not in code.own_paths or "/llvm-c/" in path]
            if install and not _is_in(context, outside, name) and code.complete and _fails(link, code, name):
                return AbsentCall(name, code, install)
    return None


def _undeclared(context: Context, group: Group) -> list[str]:
    """The names that look like LLVM's, and that the headers which the project names lack. Only in a small build."""
    uses_c = any(each.text.startswith("llvm-c/") for each in context.shared(installs.include_lines, group))
    sketch = context.shared(sketch_of, group.target) if uses_c else None
    if sketch is None:
        return []
    # The functions that start a back end are declared by a macro.
    names = filter(re.compile(r"LLVM(?!Initialize)[A-Z]\w*[a-z]").match, sketch.calls - sketch.defines)
    headers = [path for path in sketch.headers if "/llvm-c/" in path]
    return sorted(name for name in names if not _is_in(context, headers, name))


def _is_in(context: Context, paths: list[str], name: str) -> bool:
    return any(re.search(rf"{name}\b", context.shared(Texts).text(path) or "") for path in paths)


def _fails(link: LinkFacts, code: Code, name: str) -> bool:
    """C may call what is not declared, so the link has to lack it too."""
    calls = link.usage.calls.get(code)
    if calls is None or name not in calls.direct & calls.names or needs.may_define(link, name):
        return False
    inputs = link.context.shared(installs.widest, link).inputs
    files = (*(each.path for each in inputs.all), *inputs.after(OBJECTS))
    is_lacking = all(symbols.lacks(link.context.host, path, (name,)) for path in files if path)
    return is_lacking and ((code.group.language == "CXX" and name not in calls.signatures) or link.checks_symbols)
