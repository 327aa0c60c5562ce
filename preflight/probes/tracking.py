"""Which paths of a checkout git does not track. Neither question looks at a file's content, so no filter runs."""

from __future__ import annotations

import os

from preflight.errors import Unknown
from preflight.host import Host, Output, probe


def _git(host: Host, folder: str, *arguments: str) -> Output:
    program = host.which("git") or "git"
    return host.run(
        [program, "-C", folder, "-c", "core.fsmonitor=false", "-c", "core.quotePath=false", *arguments], "git"
    )


@probe("git.untracked")
def untracked(host: Host, top: str) -> tuple[str, ...]:
    """Ignored ones too. A folder with nothing tracked in it stands for its content."""
    done = _git(host, top, "ls-files", "--others", "--directory", "-z")
    if done.status:
        raise Unknown(f"git cannot list the files of {top}: {done.stderr.strip()}")
    return tuple(os.path.join(top, name).rstrip("/") for name in done.stdout.split("\0") if name)


@probe("git.ignores")
def ignores(host: Host, top: str, path: str) -> bool:
    """Whether git would ignore `path`, as a file or as a folder."""
    return _git(host, top, "check-ignore", "--", path, f"{path}/").status == 0
