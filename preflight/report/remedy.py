"""A remedy as data, as lines to paste, and as a diff."""

from __future__ import annotations

import re
import shlex
from collections.abc import Iterator
from typing import Any

from preflight.engine.findings import Remedy
from preflight.host import Host
from preflight.patterns import lazy_pattern
from preflight.report.base import shown_path

_UNPRINTABLE = lazy_pattern("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\udc80-\udcff]")


def document(remedy: Remedy, cwd: str) -> dict[str, Any]:
    edits = [
        {"file": shown_path(edit.file, cwd), "line": edit.line, "end_line": edit.line, "text": edit.text}
        for edit in remedy.edits
    ]
    return {"before": remedy.before, "command": remedy.command, "env": remedy.environment, "edits": edits}


def _quoted(word: str) -> str:
    """A character that a terminal would act on is spelt out, in a form that bash and zsh read back."""
    if not _UNPRINTABLE.search(word):
        return shlex.quote(word)
    raw = word.encode(errors="surrogateescape")
    return (
        "$'" + "".join(chr(byte) if 31 < byte < 127 and byte not in b"'\\" else f"\\x{byte:02x}" for byte in raw) + "'"
    )


def shell_lines(remedy: Remedy, host: Host, cwd: str) -> Iterator[str]:
    if host.cwd != cwd:
        yield f"cd {_quoted(shown_path(host.cwd, cwd))}"
    for name, value in remedy.environment.items():
        yield f"unset {_quoted(name)}" if value is None else f"export {_quoted(name)}={_quoted(value)}"
    for command in (*remedy.before, remedy.command):
        yield " ".join(map(_quoted, command))


def edited_files(remedy: Remedy, host: Host) -> dict[str, str]:
    """The whole new text of each file. An edited line keeps its line end, and the first its byte order mark."""
    files = {edit.file: (host.text(edit.file) or "").split("\n") for edit in remedy.edits}
    for path, number, text in remedy.edits:
        old = files[path][number - 1]
        text = text.replace("\n", "\r\n") if files[path][0].endswith("\r") else text
        files[path][number - 1] = "\ufeff" * old.startswith("\ufeff") + text + "\r" * old.endswith("\r")
    return {path: "\n".join(lines) for path, lines in files.items()}


def diff(remedy: Remedy, host: Host, cwd: str) -> str:
    """A unified diff for `patch -p0`."""
    import difflib

    lines: list[str] = []
    for path, text in edited_files(remedy, host).items():
        old, new = (re.findall(r".*\n|.+", each) for each in (host.text(path) or "", text))
        lines += difflib.unified_diff(old, new, shown_path(path, cwd), shown_path(path, cwd))
    return "".join(line if line.endswith("\n") else f"{line}\n\\ No newline at end of file\n" for line in lines)
