"""set, unset and option."""

from __future__ import annotations

from preflight.cmake import cache
from preflight.cmake.commands.registry import command
from preflight.cmake.run import Definition, Run
from preflight.cmake.signals import NEXT
from preflight.cmake.syntax import Call, Choice, Statement
from preflight.cmake.values import is_on, known, possibly, surely_defined, truth
from preflight.model import OPAQUE

_BUILD_COMMANDS = ("add_", "target_", "link_", "set_", "include_directories", "configure_file")


@command("set")
def set_variable(run: Run, arguments: list[str]) -> None:
    name, values = arguments[0], arguments[1:]
    if name.startswith("ENV{") and name.endswith("}"):
        run.set(name[4:-1], values[0] or None if values else None, run.environment)
    elif name.startswith("CACHE{") and run.version >= "4.2":
        run.set_cache(name[6:-1], OPAQUE, "STRING")
    elif not values:
        run.set(name, None)
    elif values[-1] == "PARENT_SCOPE":
        run.set_in_parent(name, ";".join(values[:-1]) if len(values) > 1 else None)
    elif "CACHE" in values[-4:-2] or ("CACHE" in values[-6:] and not known(values[-1] + values[-2])):
        at = len(values) - 1 - values[::-1].index("CACHE")
        force = truth("1" if values[-1] == "FORCE" else OPAQUE if len(values) > at + 3 else "0")
        value, kind = ";".join(values[:at]), values[at + 1]
        if force is None:
            run.fork(lambda: cache.declare(run, name, value, kind, True) or NEXT, lambda: NEXT)  # type: ignore[func-returns-value]
        cache.declare(run, name, value, kind, bool(force))
    else:
        if name in run.cache:
            cache.note_hiding(run, name)
        run.set(name, ";".join(values))


@command("unset")
def unset(run: Run, arguments: list[str]) -> None:
    name = arguments[0]
    if name.startswith("ENV{") and name.endswith("}"):
        run.set(name[4:-1], None, run.environment)
    elif arguments[1:] == ["CACHE"] or name.startswith("CACHE{"):
        run.set(name.removeprefix("CACHE{").removesuffix("}"), None, run.cache)
    elif arguments[1:] == ["PARENT_SCOPE"]:
        run.set_in_parent(name, None)
    else:
        run.set(name, None)


@command("option")
def option(run: Run, arguments: list[str]) -> None:
    name, default = arguments[0], arguments[2] if len(arguments) == 3 else "OFF"
    run.options.setdefault(name, run.place)
    normal = run.scope.value(name)
    if normal is not None and surely_defined(normal) and run.policy(77):
        return
    value = ("ON" if is_on(default) else "OFF") if known(default) else possibly("ON;OFF")
    cache.declare(run, name, value, "BOOL", False, hides=not run.policy(77))


@command("variable_watch")
def variable_watch(run: Run, arguments: list[str]) -> None:
    """The callback is not run. A macro's plain `set`s act wherever it fires, so their last value is unknown."""
    index = run.commands.value(arguments[1].lower()) if arguments[1:] else None
    callback = run.callables[int(index)] if index and index.isdigit() else None
    if isinstance(callback, Definition) and callback.block.header.name == "macro":
        sets = (each for each in callback.block.body if isinstance(each, Call) and each.name == "set")
        run.volatile.update(name for each in sets for name in each.text.split()[:1])
    if isinstance(callback, Definition) and _changes_build(callback.block.body):
        run.guess = f"variable_watch() calls {arguments[1]}(), which changes the build"


def _changes_build(body: list[Statement]) -> bool:
    return any(
        each.name.startswith(_BUILD_COMMANDS)
        if isinstance(each, Call)
        else _changes_build(list(each.arms) if isinstance(each, Choice) else each.body)
        for each in body
    )
