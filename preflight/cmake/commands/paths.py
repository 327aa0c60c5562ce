"""get_filename_component and cmake_path."""

from __future__ import annotations

import os
import re
from collections.abc import Callable

from preflight.cmake import cache
from preflight.cmake.commands.registry import command
from preflight.cmake.run import Run
from preflight.cmake.signals import Refused
from preflight.cmake.values import all_known, is_off, known, split
from preflight.errors import Unknown
from preflight.model import OPAQUE


@command("get_filename_component")
def get_filename_component(run: Run, arguments: list[str]) -> None:
    if len(arguments) < 3:
        raise Refused("get_filename_component() lacks an argument; a variable in it may be empty")
    output, path, part = arguments[:3]
    cached = arguments[-1] == "CACHE" and len(arguments) > 3
    if cached and (old := run.get(output)) is not None and not (known(old) and is_off(old) and "NOTFOUND" in old):
        return
    if not all_known(arguments[1:]) or part == "PROGRAM":
        value = OPAQUE
        if "PROGRAM_ARGS" in arguments:
            run.set(arguments[arguments.index("PROGRAM_ARGS") + 1], OPAQUE)
    elif part in ("ABSOLUTE", "REALPATH"):
        base = run.in_source(arguments[4]) if arguments[3:4] == ["BASE_DIR"] else run.directory.source
        value = run.disk.resolve(path or ".", base)
        value = run.host.real(value) if part == "REALPATH" else value
    else:
        value = _COMPONENTS[part](path)
    if cached:
        cache.declare(run, output, value, "STRING", True)
    else:
        run.set(output, value)


def _folder(path: str) -> str:
    path = re.sub("(?<=.)/+", "/", path.replace("\\", "/"))
    head, slash, _ = (path.rstrip("/") or path).rpartition("/")
    return head or slash


def _split_name(path: str, last: bool, start: int = 0) -> tuple[str, str]:
    name = os.path.basename(path)
    dot = name.rfind(".", start) if last else name.find(".", start)
    return (name, "") if dot < 0 or (start and name == "..") else (name[:dot], name[dot:])


_COMPONENTS: dict[str, Callable[[str], str]] = {
    "DIRECTORY": _folder,
    "PATH": _folder,
    "NAME": os.path.basename,
    "NAME_WE": lambda path: _split_name(path, False)[0],
    "NAME_WLE": lambda path: _split_name(path, True)[0],
    "EXT": lambda path: _split_name(path, False)[1],
    "LAST_EXT": lambda path: _split_name(path, True)[1],
}


@command("cmake_path", since="3.20")
def cmake_path(run: Run, arguments: list[str]) -> None:
    action, name, rest = arguments[0], arguments[1], arguments[2:]
    flags = {flag for flag in ("NORMALIZE", "LAST_ONLY") if flag in rest}
    rest = [each for each in rest if each not in flags]
    named = {}
    for keyword in ("OUTPUT_VARIABLE", "BASE_DIRECTORY"):
        if keyword in rest:
            at = rest.index(keyword)
            named[keyword], rest[at : at + 2] = rest[at + 1], []
    queries = action.startswith(("GET", "HAS_", "IS_", "COMPARE", "CONVERT", "NATIVE_PATH", "HASH"))
    output = rest.pop() if queries else named.get("OUTPUT_VARIABLE", name)
    path = name if action in ("COMPARE", "CONVERT") else "" if action == "SET" else run.text(name)
    base = named.get("BASE_DIRECTORY", run.directory.source)
    try:
        if not all_known([path, base, *rest]):
            raise Unknown("the path is not known")
        value = _path_result(action, path, rest, base, "LAST_ONLY" in flags, "NORMALIZE" in flags)
    except (Unknown, KeyError):
        value = OPAQUE
    run.set(output, value)


def _path_result(action: str, path: str, rest: list[str], base: str, last: bool, normalize: bool) -> str:
    if action.startswith(("HAS_", "IS_", "COMPARE")):
        return "ON" if _path_test(action, _normal(path) if normalize else path, rest, normalize) else "OFF"
    stem, extension = _split_name(path, last, 1)
    folder = path[: len(path) - len(stem + extension)]
    edits: dict[str, Callable[[], str]] = {
        "GET": lambda: _part(path, rest[0], last),
        "SET": lambda: rest[0],
        "APPEND": lambda: os.path.join(path, *rest),
        "APPEND_STRING": lambda: path + "".join(rest),
        "REMOVE_FILENAME": lambda: folder,
        "REPLACE_FILENAME": lambda: os.path.join(folder, *rest) if stem else path,
        "REMOVE_EXTENSION": lambda: folder + stem,
        "REPLACE_EXTENSION": lambda: folder + stem + ("." + rest[0].removeprefix(".") if any(rest) else ""),
        "NORMAL_PATH": lambda: _normal(path),
        "NATIVE_PATH": lambda: path,
        "ABSOLUTE_PATH": lambda: os.path.join(base, path),
        "RELATIVE_PATH": lambda: _relative(path, base),
        "CONVERT": lambda: path.replace(":", ";") if rest[0] == "TO_CMAKE_PATH_LIST" else ":".join(split(path)),
    }
    value = edits[action]()
    return ";".join(map(_normal, split(value))) if normalize else value


def _part(path: str, part: str, last: bool = False) -> str:
    root = "/" if path.startswith("/") else ""
    stem, extension = _split_name(path, last, 1)
    return {
        "ROOT_NAME": "",
        "ROOT_DIRECTORY": root,
        "ROOT_PATH": root,
        "FILENAME": stem + extension,
        "EXTENSION": extension,
        "STEM": stem,
        "RELATIVE_PART": path.lstrip("/"),
        "PARENT_PATH": os.path.dirname(path),
    }[part]


def _path_test(action: str, path: str, rest: list[str], normalize: bool) -> bool:
    if action.startswith("HAS_"):
        return bool(_part(path, action[4:]))
    if action == "COMPARE":
        return (re.split("/+", path) == re.split("/+", rest[1])) == (rest[0] == "EQUAL")
    if action == "IS_PREFIX":
        other = _normal(rest[0]) if normalize else rest[0]
        return other == path or other.startswith(path.rstrip("/") + "/")
    return path.startswith("/") == {"IS_ABSOLUTE": True, "IS_RELATIVE": False}[action]


def _normal(path: str) -> str:
    normal = re.sub("^//", "/", os.path.normpath(path)) if path else ""
    is_folder = os.path.basename(path) in ("", ".", "..") and os.path.basename(normal) not in ("", ".", "..")
    return normal + "/" * is_folder


def _relative(path: str, base: str) -> str:
    if not path.startswith("/") or not base.startswith("/") or path != os.path.normpath(path):
        raise Unknown("CMake compares such paths by their spelling")
    return os.path.relpath(path, base)
