"""Looks for a program, a library or a header. The result is a path, None, or OPAQUE."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from preflight.cmake.disk import tidy
from preflight.cmake.run import Run
from preflight.cmake.search.places import Scope, folders
from preflight.cmake.values import bare, is_on, known, split
from preflight.errors import Unknown
from preflight.model import OPAQUE

Accept = Callable[[str], bool]


def search(
    run: Run, scope: Scope, names: Sequence[str], per_folder: bool = False, accept: Accept | None = None
) -> tuple[str | None, str]:
    """The first match, and the name by which it was found."""
    environment = run.command.python_environment
    is_required = environment is not None and any(map(environment.brings, (*names, *scope.suffixes)))
    if is_required and scope.kind == "PROGRAM" and not scope.hints:  # it comes before an installed copy
        return OPAQUE, ""
    places = folders(run, scope)
    if scope.kind == "LIBRARY" and is_on(run.properties.value("FIND_LIBRARY_USE_LIB64_PATHS")):
        wide = run.text("CMAKE_SIZEOF_VOID_P") != "4"
        places = [each for place in places for each in dict.fromkeys((_as_lib64(place) if wide else place, place))]
    if scope.kind == "LIBRARY" and run.get("CMAKE_FIND_LIBRARY_CUSTOM_LIB_SUFFIX"):
        return OPAQUE, ""
    try:
        places = [place for place in places if OPAQUE in place or run.disk.kind(bare(place))]
        order = [(p, n) for p in places for n in names] if per_folder else [(p, n) for n in names for p in places]
        # A name that is a whole path is tried as it is.
        order = [("", name) for name in names if name.startswith("/")] + order
        for place, name in order:
            if OPAQUE in place or OPAQUE in name:
                return OPAQUE, name
            for path in _candidates(run, scope.kind, bare(place), bare(name)):
                kind = run.disk.kind(path)
                if scope.kind == "PROGRAM" and kind == "file" and run.disk.may_have_changed(path):
                    return OPAQUE, name  # its mode is not followed
                fits = (
                    kind == "program"
                    if scope.kind == "PROGRAM"
                    else kind and (kind != "folder" or scope.kind == "INCLUDE")
                )
                if fits and (accept is None or accept(path)):
                    return tidy(path) if known(place + name) else OPAQUE, bare(name)
    except Unknown:
        return OPAQUE, ""
    run.spend(len(order) >> 3)
    if run.scope.value("APPLE") and any(
        each.endswith((".framework", ".app")) for place in places for each in run.host.entries(place)
    ):
        return OPAQUE, ""  # bundles are not looked into
    is_fetched = is_required or ("NO_DEFAULT_PATH" not in scope.switches and any(map(run.may_fetch, names)))
    return OPAQUE if is_fetched else None, ""


def _as_lib64(folder: str) -> str:
    return (folder + "/").replace("/lib/", "/lib64/").rstrip("/") or "/"


def _candidates(run: Run, kind: str, folder: str, name: str) -> Iterable[str]:
    folder = folder.rstrip("/")
    if kind != "LIBRARY":
        return [f"{folder}/{name}", *([f"{folder}/{name}.exe"] if run.host.platform.system == "Windows" else [])]
    prefixes = split(run.scope.value("CMAKE_FIND_LIBRARY_PREFIXES") or "", keep_empty=True) or [""]
    suffixes = split(run.scope.value("CMAKE_FIND_LIBRARY_SUFFIXES") or ".so;.a")
    whole = [f"{folder}/{name}"] if any(name.endswith(each) or f"{each}." in name for each in suffixes) else []
    return [*whole, *(f"{folder}/{prefix}{name}{suffix}" for prefix in prefixes for suffix in suffixes)]


def find_program(
    run: Run,
    names: Sequence[str],
    *,
    hints: Sequence[str] = (),
    only: Sequence[str] | None = None,
    last: Sequence[str] = (),
) -> str | None:
    switches = frozenset(() if only is None else ("NO_DEFAULT_PATH",))
    return search(run, Scope("PROGRAM", [*hints, *(only or ())], list(last), switches=switches), names)[0]


def find_library(run: Run, names: Sequence[str], hints: Sequence[str] = ()) -> str | None:
    return search(run, Scope("LIBRARY", list(hints)), names)[0]
