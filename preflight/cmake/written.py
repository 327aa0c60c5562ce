"""Tells the rules which files configuring writes, and what a header among them will hold."""

from __future__ import annotations

from preflight.cmake.run import Run
from preflight.host.files import is_within
from preflight.model import Build, Supplier

_HEADERS = (".h", ".hh", ".hpp", ".hxx", ".cuh", ".inc")


def publish(run: Run, build: Build) -> None:
    """`build` has the suppliers of its steps by now."""
    disk = run.disk
    build.suppliers += map(Supplier, disk.supplied)
    if not (run.unread_files or run.failed or build.incomplete):
        others = {each.path for each in build.suppliers}
        headers = {path: text for path, text in disk.known_texts.items() if path.endswith(_HEADERS)}
        build.configured = {
            path: text
            for path, text in headers.items()
            if run.host.in_project(path) and not any(is_within(path, each) for each in others)
        }
        has_steps = any(each.steps or each.built is None for each in build.targets if each.built is not False)
        build.folder_is_known = not (others or has_steps or run.unread_code or run.custom_commands)
    build.suppliers += (Supplier(path) for path in (*disk.written, *disk.removed) if path not in build.configured)
    build.made_folders = disk.made_folders
