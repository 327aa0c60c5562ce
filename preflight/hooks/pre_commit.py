"""pre-commit: the entry in its configuration, edited as text so that the comments stay."""

from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import PurePath

import yaml

from preflight.errors import InputError
from preflight.host import editing, files, own

WATCHED = (
    r"(^|/)(CMakeLists\.txt|BUILD|WORKSPACE|pyproject\.toml|\.gitmodules|\.bazelversion)$"
    r"|[Pp]resets?.*\.json$|bazelrc|\.(cmake|cmake\.in|bazel|bzl|bzlmod|rc|ya?ml)$"
)
_FIELDS = (
    "id: preflight",
    "name: preflight",
    "entry: preflight check --commit",
    "language: system",
    "pass_filenames: false",
    "verbose: true",  # or pre-commit hides the warnings
    f"files: '{WATCHED}'",
)
_BLOCK = ("- repo: local", "  hooks:", f"    - {_FIELDS[0]}", *(f"      {each}" for each in _FIELDS[1:]))
_FLOW = f"{{repo: local, hooks: [{{{', '.join(_FIELDS)}}}]}}, "


def install(folder: str, remove: bool) -> list[str]:
    start = PurePath(os.path.abspath(folder))
    top = next((each for each in (start, *start.parents) if files.kind(f"{each}/.git")), start)
    path = os.path.relpath(top / ".pre-commit-config.yaml")
    saved = files.text(path) or ""
    text = saved.removeprefix("\ufeff").replace("\r\n", "\n")
    changed = (_without_hook if remove else _with_hook)(text, path)
    if changed == text:
        return [f"{path} {'has no hook' if remove else 'already has the hook'} preflight."]
    if changed == "repos: []\n":
        editing.remove(path)
        return [f"Removed {path}, which had no other hook."]
    changed = "\ufeff" * saved.startswith("\ufeff") + changed.replace("\n", "\r\n" if "\r\n" in saved else "\n")
    editing.write_file(path, changed)
    if remove:
        return [f"Removed the hook preflight from {path}."]
    said = [f"Added the hook preflight to {path}. If this clone does not use pre-commit yet, run: pre-commit install"]
    return said + ["The hook needs preflight on PATH, and it is not there now."] * (not own.is_on_path())


def _with_hook(text: str, path: str) -> str:
    key, repos = _repos(text, path)
    if any(_our_hooks(repos)):
        return text
    if key is None or repos is None:
        return text + "\n" * (text[-1:] not in "\n") + "repos:\n" + _block(2)
    start, end = repos.start_mark.index, repos.end_mark.index
    if not repos.value:  # `[]`, or nothing
        text = text[:start].rstrip(" ") + text[end:]
    elif text[start] == "[":
        return text[: start + 1] + _FLOW + text[start + 1 :]
    head, _, tail = text[key.end_mark.index :].partition("\n")
    return f"{text[: key.end_mark.index]}{head}\n{_block(repos.start_mark.column if repos.value else 2)}{tail}"


def _block(indent: int) -> str:
    return "".join(f"{' ' * indent}{line}\n" for line in _BLOCK)


def _without_hook(text: str, path: str) -> str:
    text = text.replace(_FLOW, "")
    key, repos = _repos(text, path)
    for repo, hooks, hook in _our_hooks(repos):
        assert key and repos
        owner, item = (repos, repo) if len(hooks.value) == 1 else (hooks, hook)
        if text[owner.start_mark.index] == "[":
            raise InputError("take the hook out of this list by hand", path, item.start_mark.line + 1)
        start = text.rfind("\n", 0, text.rfind("-", 0, item.start_mark.index)) + 1
        text = text[:start] + text[_end_of(item) - 1 :].partition("\n")[2]
        if len(owner.value) == 1:
            colon = text.index(":", key.end_mark.index) + 1
            text = f"{text[:colon]} []{text[colon:]}"
        return _without_hook(text, path)
    return text


def _end_of(node: yaml.Node) -> int:
    """PyYAML's own end of a block takes in the comments that follow it."""
    if isinstance(node, yaml.CollectionNode) and not node.flow_style:
        return _end_of(node.value[-1][1] if isinstance(node, yaml.MappingNode) else node.value[-1])
    return int(node.end_mark.index)


def _repos(text: str, path: str) -> tuple[yaml.Node, yaml.Node] | tuple[None, None]:
    try:
        document = yaml.compose(text.encode(errors="replace").decode(), yaml.BaseLoader)
    except (yaml.YAMLError, RecursionError) as error:
        mark = getattr(error, "problem_mark", None)
        raise InputError(f"not valid YAML: {getattr(error, 'problem', error)}", path, mark and mark.line + 1) from None
    if document is not None and not isinstance(document, yaml.MappingNode):
        raise InputError("expected a mapping with the key repos", path, document.start_mark.line + 1)
    key, repos = _entry(document, "repos")
    if key and repos and repos.value and not isinstance(repos, yaml.SequenceNode):
        raise InputError("repos is not a list", path, key.start_mark.line + 1)
    return (key, repos) if key and repos else (None, None)


def _entry(node: yaml.Node | None, name: str) -> tuple[yaml.Node | None, yaml.Node | None]:
    pairs = node.value if isinstance(node, yaml.MappingNode) else ()
    return next((pair for pair in pairs if pair[0].value == name), (None, None))


def _our_hooks(repos: yaml.Node | None) -> Iterator[tuple[yaml.Node, yaml.Node, yaml.Node]]:
    for repo in repos.value if repos else ():
        if isinstance(hooks := _entry(repo, "hooks")[1], yaml.SequenceNode):
            for hook in hooks.value:
                if (name := _entry(hook, "id")[1]) and name.value == "preflight":
                    yield repo, hooks, hook
