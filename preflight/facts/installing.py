"""The command that installs a common dependency on this system."""

from __future__ import annotations

import csv
import io
import pkgutil
from functools import cache

from preflight.host import Host

_COMMANDS = {
    "apt": "sudo apt install",
    "dnf": "sudo dnf install",
    "brew": "brew install",
    "conda": "conda install -c conda-forge",
}


@cache
def _packages() -> dict[str, dict[str, str]]:
    table = (pkgutil.get_data(__package__, "packages.csv") or b"").decode()
    return {name: row for row in csv.DictReader(io.StringIO(table)) for name in row["names"].split()}


def install_command(host: Host, name: str) -> str | None:
    """`name` is that of a package, a library, a header, a program or a pkg-config module."""
    platform = host.platform
    usable = {
        "conda": bool(host.getenv("CONDA_PREFIX")),
        "apt": not {"debian", "ubuntu"}.isdisjoint(platform.distributions),
        "dnf": not {"fedora", "rhel"}.isdisjoint(platform.distributions),
        "brew": platform.system == "Darwin",
    }
    row = _packages().get(name.lower().replace(" ", "-"), {})
    return next(
        (f"{_COMMANDS[each]} {row[each]}" for each, is_here in usable.items() if is_here and row.get(each)), None
    )
