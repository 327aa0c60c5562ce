"""How cache entries and plain variables of one name meet."""

from __future__ import annotations

import re

from preflight.cmake.history import Note
from preflight.cmake.records import Ignored
from preflight.cmake.run import Run
from preflight.cmake.values import is_off, known, merge, split, surely_defined
from preflight.invocation.cmake_cache import UNTYPED, Definition
from preflight.model import Setting


def define(run: Run, definition: Definition) -> None:
    """Applies a -D, a preset's entry, or a line of CMakeCache.txt."""
    name, kind, value, origin = definition
    old = run.cache.get(name)
    value = value if origin.kind == "cache" else _as_stored(run, value, kind)
    run.store(run.cache, name, (value, Note(name, value, origin, (), old[1] if old else None)))
    run.cache_types[name] = kind


def _as_stored(run: Run, value: str, kind: str) -> str:
    if kind not in ("PATH", "FILEPATH"):
        return value
    paths = map(run.disk.expand_home, value.replace("\\", "/").split(";"))
    return ";".join(re.sub("(?<=.)/+", "/", each).rstrip("/") or each for each in paths)


def declare(run: Run, name: str, value: str, kind: str, force: bool, hides: bool | None = None) -> None:
    """`set(... CACHE ...)`. `hides` says whether making the entry drops a plain variable, if not policy CMP0126."""
    old, value = run.cache.value(name), _as_stored(run, value, kind)
    if kind != "INTERNAL" and not force:
        run.options.setdefault(name, run.place)
    if force or old is None or (kind == "INTERNAL" and run.cache_types.get(name) != UNTYPED):
        if old is not None:
            note_hiding(run, name)
        run.set_cache(name, value, kind)
    elif not surely_defined(old):
        run.set_cache(name, merge(old, value), kind)
        if (normal := run.scope.value(name)) is not None and not run.policy(126):
            run.set(name, merge(normal, None))
        return
    elif run.cache_types.get(name) == UNTYPED:
        give_type(run, name, kind)
    else:
        return
    if run.scope.find(name) and (not run.policy(126) if hides is None else hides):
        run.set(name, None)


def give_type(run: Run, name: str, kind: str) -> None:
    """An untyped -D gets its type when the project declares it, and a path is then made absolute."""
    run.cache_types[name] = kind
    entry = run.cache.get(name)
    if entry and kind in ("PATH", "FILEPATH") and known(entry[0]):
        value = ";".join(item if is_off(item) else run.disk.resolve(item, run.host.cwd) for item in split(entry[0]))
        run.store(run.cache, name, (value, Note(name, value, entry[1].site, (), entry[1].earlier)))


def note_hiding(run: Run, name: str) -> None:
    """The current command overwrites `name`. That loses what the user gave, if nothing has read it yet."""
    entry = run.cache.get(name)
    if (
        entry
        and not run.doubt
        and name not in run.names_read
        and entry[1].from_user
        and entry[1].origin.kind != "cache"
    ):
        run.ignored.append(Ignored("overwritten", Setting(name, entry[0], entry[1].origin)))
