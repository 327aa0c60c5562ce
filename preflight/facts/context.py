"""What every fact of a build can reach."""

from __future__ import annotations

import os
from collections.abc import Callable
from typing import Any, TypeVar, cast

from preflight.host import Host
from preflight.host.files import is_within
from preflight.model import Build, Target

Shared = TypeVar("Shared")


class Context:
    def __init__(self, host: Host, build: Build) -> None:
        self.host = host.with_environment(build.environment).with_files(build.configured)
        self.build = build
        self._shared: dict[tuple[Any, ...], Any] = {}

    def shared(self, make: Callable[..., Shared], *arguments: Any) -> Shared:
        """`make(self, *arguments)`, made once, so that two rules see one object and share its answers."""
        key = (make, *arguments)
        if key not in self._shared:
            # Many rules wait for one shared result, and each would start its work anew.
            background = self.host.answers.background
            postponing, background.postponing = background.postponing, False
            try:
                self._shared[key] = make(self, *arguments)
            finally:
                background.postponing = postponing
        return cast(Shared, self._shared[key])

    def may_appear(self, path: str, before: Target | None = None) -> bool:
        """Whether configuring, or a step of the build that precedes `before` (any, if None), may create `path`."""
        earlier = self.shared(prerequisites, before) if before else None
        return any(maker is None or earlier is None or maker in earlier for maker in self.shared(_makers, path))

    def is_written_through_a_link(self, path: str) -> bool:
        """Whether it is another path of a file that the build writes."""
        name, real = os.path.basename(path), self.host.real
        written = (*self.build.configured, *(each.path for each in self.build.suppliers))
        return any(each != path and each.endswith(f"/{name}") and real(each) == real(path) for each in written)

    def may_hold_more(self, path: str) -> bool:
        """Whether it is in a build folder into which some command may write what it does not declare."""
        return not self.build.folder_is_known and self.build.folder is not None and is_within(path, self.build.folder)


def _suppliers_by_path(context: Context) -> dict[str, list[Target | None]]:
    found: dict[str, list[Target | None]] = {}
    for supplier in context.build.suppliers:
        found.setdefault(supplier.path.rstrip("/"), []).append(supplier.target)
    return found


def _makers(context: Context, path: str) -> list[Target | None]:
    by_path, parts = context.shared(_suppliers_by_path), path.split("/")
    return [maker for count in range(len(parts)) for maker in by_path.get("/".join(parts[: count + 1]), ())]


def prerequisites(context: Context, target: Target) -> set[Target]:
    found, pending = {target}, [target]
    while pending:
        new = set(pending.pop().needs) - found
        found |= new
        pending += new
    return found
