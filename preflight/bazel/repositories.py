"""The external repositories that stand for a folder of this machine."""

from __future__ import annotations

import os
import re

from preflight.bazel.options import Options
from preflight.bazel.starlark.files import LocalRepository
from preflight.bazel.starlark.values import Call, Text
from preflight.bazel.workspace import Workspace
from preflight.model import Word

_DECLARERS = ("local_repository", "new_local_repository")


def local_repositories(root: str, workspace: Workspace, options: Options) -> dict[str, LocalRepository]:
    """Those that are certainly declared as a folder, and in no other way, by the name that the workspace uses."""
    if None in (workspace.uses_module, workspace.uses_workspace):
        return {}
    declared: dict[str, list[Call]] = {}
    for call in workspace.calls:
        if isinstance(call.get("name"), str) and isinstance(name := call.get("repo_name") or call.get("name"), str):
            declared.setdefault(name, []).append(call)
        for each in (*call.positional[1:], *call.arguments) if call.kind == "use_repo" else ():
            declared.setdefault(str(each), []).append(call)
    overrides = {str(call.get("module_name")): call for call in workspace.calls if call.kind == "local_path_override"}
    found: dict[str, LocalRepository | None] = {}
    for name, calls in declared.items():
        if all(call.kind == "bazel_dep" for call in calls) and calls[0].get("name") in overrides:
            found[name] = _declared_by(root, [overrides[calls[0].get("name")]])
        elif all(call.kind in _DECLARERS for call in calls):
            found[name] = _declared_by(root, calls)
    for flag in (*options.every("override_repository"), *options.every("override_module")):
        name, _, path = str(flag.value).partition("=")
        parts = set(re.split("[@+~]", name))  # under Bzlmod it is a module's name or a canonical one
        for each in [each for each in found if {each, declared[each][0].get("name")} & parts]:
            del found[each]
        if (
            flag.name == "override_repository"
            and not workspace.uses_module
            and name in declared
            and os.path.isabs(path)
        ):
            found[name] = LocalRepository(Word(path, flag.origin), path)
    return {name: repository for name, repository in found.items() if repository}


def _declared_by(root: str, calls: list[Call]) -> LocalRepository | None:
    call, path = calls[0], calls[0].get("path")
    if not isinstance(path, str) or re.search("[%$~]", path):
        return None
    if not all(each.certain and each.arguments == call.arguments for each in calls):
        return None
    word = Word(path, path.origin if isinstance(path, Text) else call.origin)
    return LocalRepository(word, os.path.normpath(os.path.join(root, path)), call)
