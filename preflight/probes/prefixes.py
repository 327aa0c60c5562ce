"""Looks for an install that is on this machine but on no search path."""

from __future__ import annotations

from preflight.host import Host, probe

_MOST_PREFIXES = 300


@probe("prefix.holding")
def prefixes_holding(host: Host, wanted: tuple[tuple[str, str], ...]) -> tuple[str, ...]:
    """The usual places for a hand-made install that hold every (kind, name) of `wanted`."""
    home = host.environment.get("HOME", "").rstrip("/")
    parents = (home, f"{home}/opt", f"{home}/.local", "/opt", "/usr/local", "/usr/local/opt", "/opt/homebrew/opt")
    prefixes = [*filter(None, [host.environment.get("CONDA_PREFIX")]), f"{home}/.local"]
    prefixes += [f"{parent}/{name}" for parent in parents for name in host.entries(parent) if not name.startswith(".")]
    prefixes += [f"/usr/lib/{name}" for name in sorted(host.entries_starting("/usr/lib", "llvm-"), reverse=True)]
    return tuple(each for each in prefixes[:_MOST_PREFIXES] if all(holds(host, each, *item) for item in wanted))


def holds(host: Host, prefix: str, kind: str, name: str) -> bool:
    if kind == "package":
        parents = [f"{prefix}/{each}" for each in ("lib/cmake", "lib64/cmake", "share/cmake", "share")]
        folders = [f"{parent}/{each}" for parent in parents for each in host.entries_starting(parent, name)]
        return any(
            host.is_file(f"{each}/{file}")
            for each in folders
            for file in (f"{name}Config.cmake", f"{name.lower()}-config.cmake")
        )
    places = {
        "program": [f"bin/{name}"],
        "header": [f"include/{name}"],
        "module": [f"{folder}/pkgconfig/{name}.pc" for folder in ("lib", "lib64", "share")],
        "library": [f"{folder}/lib{name}{suffix}" for folder in ("lib", "lib64") for suffix in (".so", ".a", ".dylib")],
    }
    return any(host.is_file(f"{prefix}/{each}") for each in places.get(kind, ()))
