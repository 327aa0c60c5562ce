"""file() and configure_file. They read real files, and write only into memory."""

from __future__ import annotations

import contextlib
import os
import re
from collections.abc import Callable
from itertools import pairwise

from preflight.cmake import regex
from preflight.cmake.arguments import first, keywords
from preflight.cmake.commands.registry import command
from preflight.cmake.commands.versions import require
from preflight.cmake.globbing import glob, glob_as_written, meets_a_link
from preflight.cmake.run import Run
from preflight.cmake.signals import LimitReached, Refused
from preflight.cmake.templates import configure
from preflight.cmake.values import all_known, bare, concatenate, items_of, known, possibly
from preflight.errors import Unknown
from preflight.model import OPAQUE

_STRINGS_OPTIONS = (
    "LENGTH_MAXIMUM", "LENGTH_MINIMUM", "LIMIT_COUNT", "LIMIT_INPUT", "LIMIT_OUTPUT", "NEWLINE_CONSUME",
    "NO_HEX_CONVERSION", "REGEX", "ENCODING",
)  # fmt: skip
_GLOB_OPTIONS = ("RELATIVE", "LIST_DIRECTORIES")
_SINCE = {
    "ARCHIVE_CREATE": "3.18", "ARCHIVE_EXTRACT": "3.18", "CONFIGURE": "3.18", "CHMOD": "3.19", "CHMOD_RECURSE": "3.19",
    "REAL_PATH": "3.19", "COPY_FILE": "3.21",
}  # fmt: skip
_RESULTS = ("RESULT", "STATUS", "LOG", "RESULT_VARIABLE")


@command("file")
def file(run: Run, arguments: list[str]) -> None:
    action, rest = arguments[0], arguments[1:]
    require(run, _SINCE.get(action, "2"), f"file({action})")
    if action in _QUERIES:
        output, query = _QUERIES[action]
        try:
            value = query(run, rest) if all_known(rest) else OPAQUE
        except Unknown:
            value = OPAQUE
        run.set(rest[output], value)
    elif action in ("GLOB", "GLOB_RECURSE"):
        _glob(run, rest[0], rest[1:], action == "GLOB_RECURSE")
    elif action in _CHANGES:
        _CHANGES[action](run, rest)
        for keyword, name in pairwise(rest):
            if keyword in _RESULTS:
                run.set(name, OPAQUE)
    elif action.startswith(("MD5", "SHA", "TIMESTAMP", "SIZE")):
        run.set(rest[1], OPAQUE)
    elif action.startswith("CHMOD"):
        for name in (each for each in items_of(rest) if not each.isupper()):
            run.disk.supplied[run.in_source(bare(name))] = None
    else:
        raise Unknown("not modelled")


def require_file(run: Run, name: str, what: str) -> None:
    """`what` stops the configure unless there is something at this path."""
    path = run.in_source(name)
    with contextlib.suppress(Unknown):
        if not run.doubt and not run.disk.kind(path) and run.host.link_target(path) is None:
            run.reject("missing-file", f"{what} needs {name}, which does not exist", path, what)


def _content(run: Run, name: str, what: str) -> str:
    text = run.disk.text(run.in_source(name))
    if text is None:
        require_file(run, name, what)
        raise Unknown("no such file")
    run.spend(len(text) >> 10)
    return text


def _read(run: Run, rest: list[str]) -> str:
    options = keywords(rest[2:], ("OFFSET", "LIMIT", "HEX"))
    try:
        text = _content(run, rest[0], "file(READ)")
    except LimitReached:
        if "LIMIT" not in options:
            raise
        return OPAQUE  # the start of a device, or of a file that is too large to read
    if not known(text) or (len(options) > 1 and not text.isascii()):
        return OPAQUE
    text = text[int(first(options, "OFFSET", "0")) :]
    limit = int(first(options, "LIMIT", "-1"))
    if "HEX" in options:
        return (text[:limit] if limit >= 0 else text).encode().hex()
    if limit >= 0 and limit < len(text):
        return OPAQUE  # releases differ on whether a cut line gets its end
    return text.replace("\r\n", "\n")


def _strings(run: Run, rest: list[str]) -> str:
    text = _content(run, rest[0], "file(STRINGS)").removeprefix("\ufeff").replace("\r", "")
    options = keywords(rest[2:], _STRINGS_OPTIONS)
    if not known(text) or options.keys() & {"LENGTH_MAXIMUM", "LIMIT_INPUT", "LIMIT_OUTPUT", "NEWLINE_CONSUME"}:
        return OPAQUE
    if "ENCODING" in options or not re.search(r"[^\t\n -~]", text):
        lines = text.removesuffix("\n").split("\n") if text else []
    else:
        lines = [piece for line in text.split("\n") for piece in re.split(r"[^\t -~]+", line) if piece or not line]
    lines = [line for line in lines if len(line) >= int(first(options, "LENGTH_MINIMUM", "0"))]
    if "REGEX" in options:
        lines = list(filter(regex.compiled(first(options, "REGEX")).search, lines))
    lines = lines[: int(first(options, "LIMIT_COUNT", "0")) or None]
    if lines and "REGEX" in options and run.policy(159):
        regex.remember(run, regex.compiled(first(options, "REGEX")).search(lines[-1]))
    while lines and not lines[0]:
        del lines[0]
    return ";".join(line.replace(";", "\\;") for line in lines)


def _relative_path(run: Run, rest: list[str]) -> str:
    if not all(map(run.disk.is_absolute, rest[1:3])) or len(rest) < 3:
        raise Refused("file(RELATIVE_PATH) needs two full paths")
    relative = os.path.relpath(rest[2], rest[1])
    return "" if relative == "." else relative + "/" * relative.endswith("..")


def _to_cmake_path(run: Run, rest: list[str]) -> str:
    paths = (re.sub("(?<=.)/+", "/", run.disk.expand_home(each).replace("\\", "/")) for each in rest[0].split(":"))
    return ";".join(path.rstrip("/") or path for path in paths)


def _real_path(run: Run, rest: list[str]) -> str:
    if rest[0].startswith("~"):
        return OPAQUE
    base = first(keywords(rest[2:], ("BASE_DIRECTORY",)), "BASE_DIRECTORY", run.directory.source)
    return run.host.real(run.disk.resolve(rest[0], base))


_QUERIES: dict[str, tuple[int, Callable[[Run, list[str]], str]]] = {
    "READ": (1, _read),
    "STRINGS": (1, _strings),
    "RELATIVE_PATH": (0, _relative_path),
    "TO_CMAKE_PATH": (1, _to_cmake_path),
    "TO_NATIVE_PATH": (1, lambda run, rest: OPAQUE if re.search(r"[\s:\\]", rest[0]) else rest[0]),
    "REAL_PATH": (1, _real_path),
    "READ_SYMLINK": (1, lambda run, rest: run.host.link_target(run.in_source(rest[0])) or OPAQUE),
}


def _create_link(run: Run, rest: list[str]) -> None:
    """A relative name starts where CMake was started, which is the build folder when the build configures again."""
    for base in (run.host.cwd, run.top.binary):
        run.disk.supply(run.disk.resolve(rest[1], base))


def _glob(run: Run, output: str, rest: list[str], recurse: bool) -> None:
    options: dict[str, str] = {}
    found: list[str] = []
    words = iter(items_of(rest))
    for word in words:
        if word in _GLOB_OPTIONS:
            options[word] = next(words, "")
        elif word not in ("CONFIGURE_DEPENDS", "FOLLOW_SYMLINKS"):
            folders = options.get("LIST_DIRECTORIES", "OFF" if recurse else "ON").upper() not in (
                "OFF",
                "FALSE",
                "0",
                "NO",
            )
            matches = [OPAQUE] if OPAQUE in word else glob_as_written(run, bare(word), recurse, folders)
            if recurse and ("FOLLOW_SYMLINKS" in rest or not run.policy(9)) and meets_a_link(run, bare(word)):
                matches.append(OPAQUE)
            if not matches and known(word) and not run.doubt:
                run.empty_patterns[run.directory] = run.in_source(word)
            base = options.get("RELATIVE")
            if base:
                matches = [os.path.relpath(each, base) if known(each + base) else OPAQUE for each in matches]
            found += matches if known(word) else map(possibly, matches)
    run.set(output, ";".join(sorted(set(found), key=bare)))


@command("aux_source_directory")
def aux_source_directory(run: Run, arguments: list[str]) -> None:
    folder, output = arguments
    paths = glob(run, f"{run.in_source(folder)}/*") if known(folder) else [OPAQUE]
    names = [os.path.basename(each) if known(each) else f"{OPAQUE}.c" for each in paths]
    sources = [f"{folder}/{name}" for name in names if re.search(r"\.(c|C|c\+\+|cc|cpp|cxx|cu|m|M|mm)$", name)]
    run.set(output, ";".join(filter(None, [run.text(output), *sources])))


@command("configure_file")
def configure_file(run: Run, arguments: list[str]) -> None:
    output = run.in_binary(arguments[1])
    try:
        text = _content(run, arguments[0], "configure_file()")
        text = text if "COPYONLY" in arguments else configure(run, text, arguments[2:])
    except Unknown:
        text = OPAQUE
    is_folder = run.disk.is_known_folder(output)
    run.disk.write(f"{output}/{os.path.basename(arguments[0])}" if is_folder else output, text)


def _append(run: Run, rest: list[str]) -> None:
    path = run.in_source(rest[0])
    try:
        old = run.disk.text(path) or ""
    except Unknown:
        old = OPAQUE
    run.disk.write(path, concatenate([old, *rest[1:]]))


def _generate(run: Run, rest: list[str]) -> None:
    options = keywords(rest, ("OUTPUT", "CONTENT", "INPUT", "CONDITION", "TARGET", "NEWLINE_STYLE"))
    if not run.doubt:
        if "INPUT" in options and run.policy(70):
            options["INPUT"] = [run.in_source(first(options, "INPUT"))]
        run.directory.generated.append((options, run.place))
    run.disk.supply(run.in_binary(re.sub(r"\$<.*", OPAQUE, first(options, "OUTPUT"))))


def _configure(run: Run, rest: list[str]) -> None:
    options = keywords(rest, ("OUTPUT", "CONTENT", "@ONLY", "ESCAPE_QUOTES", "NEWLINE_STYLE"))
    run.disk.write(run.in_binary(first(options, "OUTPUT")), configure(run, first(options, "CONTENT"), rest))


def _copy(run: Run, rest: list[str]) -> None:
    at = rest.index("DESTINATION")
    for source in items_of(rest[:at]):
        if not source.isupper() and not {"TYPE", "FILES"} & {*rest} and all_known(rest) and not run.failed:
            require_file(run, source, "file(COPY)")
        run.disk.supply(f"{run.in_binary(rest[at + 1])}/{os.path.basename(bare(source))}")
    if name := first(keywords(rest, ("RENAME",)), "RENAME"):
        run.disk.supply(f"{run.in_binary(rest[at + 1])}/{name}")


def _copy_file(run: Run, rest: list[str]) -> None:
    try:
        text = run.disk.text(run.in_source(rest[0]))
    except Unknown:
        text = None
    if text is None:
        run.disk.supply(run.in_source(rest[1]))
    else:
        run.disk.write(run.in_source(rest[1]), text)


def _rename(run: Run, rest: list[str]) -> None:
    _copy_file(run, rest)
    run.disk.remove(run.in_source(rest[0]))


def _each(change: Callable[[Run, str], None]) -> Callable[[Run, list[str]], None]:
    def apply(run: Run, rest: list[str]) -> None:
        for name in items_of(rest):
            change(run, run.in_source(name))

    return apply


@command("write_file")
def write_file(run: Run, arguments: list[str]) -> None:
    run.disk.write(run.in_binary(arguments[0]), OPAQUE)


@command("make_directory")
def make_directory(run: Run, arguments: list[str]) -> None:
    _CHANGES["MAKE_DIRECTORY"](run, arguments)


_CHANGES: dict[str, Callable[[Run, list[str]], None]] = {
    "WRITE": lambda run, rest: run.disk.write(run.in_source(rest[0]), concatenate(rest[1:])),
    "APPEND": _append,
    "TOUCH": _each(lambda run, path: _append(run, [path])),
    "TOUCH_NOCREATE": _each(lambda run, path: None),
    "MAKE_DIRECTORY": _each(lambda run, path: run.disk.make_folder(path)),
    "REMOVE": _each(lambda run, path: run.disk.remove(path)),
    "REMOVE_RECURSE": _each(lambda run, path: run.disk.remove(path)),
    "GENERATE": _generate,
    "CONFIGURE": _configure,
    "COPY": _copy,
    "INSTALL": _copy,
    "COPY_FILE": _copy_file,
    "RENAME": _rename,
    "CREATE_LINK": _create_link,
    "DOWNLOAD": lambda run, rest: run.disk.supply(run.in_binary(rest[1])),
    "LOCK": lambda run, rest: run.disk.supply(run.in_source(rest[0])),
    "ARCHIVE_CREATE": lambda run, rest: run.disk.supply(run.in_binary(first(keywords(rest, ("OUTPUT",)), "OUTPUT"))),
    "ARCHIVE_EXTRACT": lambda run, rest: run.disk.supply(
        run.in_binary(first(keywords(rest, ("DESTINATION",)), "DESTINATION", "."))
    ),
}
