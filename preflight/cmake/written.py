"""Tells the rules which files configuring writes, and what the code and the options among them will be."""

from __future__ import annotations

from preflight.cmake.run import Run
from preflight.errors import Unknown
from preflight.host.files import is_within
from preflight.model import HEADER_SUFFIXES, Build, Supplier


def publish(run: Run, build: Build) -> None:
    """`build` has the suppliers of its steps by now."""
    disk = run.disk
    build.suppliers += map(Supplier, disk.supplied)
    if not (run.unread_files or run.failed or build.incomplete):
        others = {each.path for each in build.suppliers}
        build.configured = _known_headers(run, others)
        has_steps = any(each.steps or each.built is None for each in build.targets if each.built is not False)
        build.folder_is_known = not (others or has_steps or run.unread_code or run.custom_commands)
    build.suppliers += (Supplier(path) for path in (*disk.written, *disk.removed) if path not in build.configured)
    if (environment := run.command.python_environment) and environment.isolated and environment.python:
        build.suppliers.append(Supplier(environment.python.site_packages))  # it stands for the isolated one
    build.made_folders = disk.made_folders


def _known_headers(run: Run, supplied: set[str]) -> dict[str, str]:
    if run.top.binary in supplied:  # a command that is not followed may write into the source tree too
        return {}
    return {
        path: text
        for path, text in run.disk.known_texts.items()
        if path.endswith((*HEADER_SUFFIXES, ".c", ".cc", ".cpp", ".cxx", ".rsp", ".cfg")) and run.host.in_project(path)
        if not any(is_within(path, each) for each in supplied) and _will_hold(run, path, text)
    }


def _will_hold(run: Run, path: str, text: str) -> bool:
    """Where the configure is over, the file is there, and somebody may have edited it."""
    if run.reconfigures and not run.command.real_cache:
        return True
    try:
        return (run.host.text(path) or "").split() == text.split()
    except Unknown:
        return False
