"""string()."""

from __future__ import annotations

import re
from collections.abc import Callable

from preflight.cmake import limits, regex
from preflight.cmake.commands.registry import command
from preflight.cmake.commands.versions import require
from preflight.cmake.run import Run
from preflight.cmake.signals import LimitReached, Refused
from preflight.cmake.templates import configure
from preflight.cmake.values import POSSIBLE, all_known, bare, concatenate, equal, known, known_start, possibly, split
from preflight.errors import Unknown
from preflight.model import OPAQUE

_LOWER, _UPPER = "abcdefghijklmnopqrstuvwxyz", "ABCDEFGHIJKLMNOPQRSTUVWXYZ"
_TO_UPPER, _TO_LOWER = str.maketrans(_LOWER, _UPPER), str.maketrans(_UPPER, _LOWER)
_HASHES = ("MD5", "SHA1", "SHA224", "SHA256", "SHA384", "SHA512", "SHA3_224", "SHA3_256", "SHA3_384", "SHA3_512")
_SINCE = {"JOIN": "3.12", "REPEAT": "3.15", "HEX": "3.18", "JSON": "3.19"}
_SPACE = " \t\n\r\v\f"


@command("string")
def string(run: Run, arguments: list[str]) -> None:
    action, rest = arguments[0], arguments[1:]
    if action in _SINCE:
        require(run, _SINCE[action], f"string({action})")
    if action in ("APPEND", "PREPEND"):
        if rest[1:]:
            old, added = run.text(rest[0]), _joined(rest[1:])
            run.set(rest[0], concatenate([old, added] if action == "APPEND" else [added, old]))
    elif action == "CONCAT":
        run.set(rest[0], _joined(rest[1:]))
    elif action == "REPLACE":
        _need(action, rest, 4)
        run.set(rest[2], _replace(rest[0], rest[1], _joined(rest[3:])))
    elif action == "REGEX":
        _regex(run, rest[0], rest[1:])
    elif action == "JOIN":
        run.set(rest[1], rest[0].join(rest[2:]) if all_known(rest) or rest[0] in (" ", ";") else OPAQUE)
    elif action == "CONFIGURE":
        run.set(rest[1], configure(run, rest[0], rest[2:]) if known(rest[0]) else OPAQUE)
    elif action in _CONVERSIONS:
        _need(action, rest, 2)
        convert, keeps_marks = _CONVERSIONS[action]
        run.set(rest[1], convert(rest[0]) if known(rest[0]) or keeps_marks else OPAQUE)
    elif action == "FIND":
        _need(action, rest, 3)
        run.set(rest[2], _find(rest[0], rest[1], rest[3:] == ["REVERSE"]))
    elif action in _CALCULATIONS:
        run.set(rest[-1], _CALCULATIONS[action](*rest[:-1]) if all_known(rest) else OPAQUE)
    elif action in _HASHES:
        import hashlib

        run.set(rest[0], hashlib.new(action.lower(), _bytes(rest[1])).hexdigest() if known(rest[1]) else OPAQUE)
    elif action in ("TIMESTAMP", "UUID", "RANDOM"):
        run.set(rest[-1 if action == "RANDOM" else 0], OPAQUE)
    elif action == "JSON":
        from preflight.cmake.commands import json_values

        json_values.read(run, rest)
    else:
        raise Unknown("not modelled")


def _need(action: str, rest: list[str], count: int) -> None:
    if len(rest) < count:
        raise Refused(f"string({action}) lacks an argument; a variable in it may be empty")


def _joined(parts: list[str]) -> str:
    return parts[0] if len(parts) == 1 else concatenate(parts)


def _bytes(text: str) -> bytes:
    """CMake counts bytes, not characters."""
    return text.encode(errors="surrogateescape")


def _text(data: bytes) -> str:
    return data.decode(errors="surrogateescape")


def _replace(old: str, new: str, text: str) -> str:
    if not old:
        return text
    if known(old + text) and POSSIBLE not in new:
        return _bounded(len(text) + text.count(old) * len(new)) or text.replace(old, new)
    if not known(old + new) or (re.search("[ ;]", old) and not (old in (" ", ";") and new in (" ", ";"))):
        return text if known(old) and OPAQUE not in text and old.strip(" ;") not in bare(text) else OPAQUE

    def in_token(found: re.Match[str]) -> str:
        token = found[0]
        return possibly(token[1:].replace(old, new)) or POSSIBLE if token[0] == POSSIBLE else token.replace(old, new)

    return text.replace(old, new) if old in (" ", ";") else re.sub("[^ ;]+", in_token, text)


def _bounded(length: int) -> str:
    if length > limits.VALUE_LENGTH:
        raise LimitReached(f"a value grows past {limits.VALUE_LENGTH >> 20} MB")
    return ""


def _regex(run: Run, mode: str, rest: list[str]) -> None:
    output = 2 if mode == "REPLACE" else 1
    _need(f"REGEX {mode}", rest, output + 2)
    pattern, text = rest[0], _joined(rest[output + 1 :])
    try:
        text = _first_field(pattern, text) if mode == "MATCH" and not known(text) else text
        if not known(pattern + text + rest[output - 1]):
            raise Unknown("the text is not known")
        regex.check(pattern)
        if mode == "REPLACE":
            result = replace_matches(run, pattern, rest[1], text)
        else:
            found = _matches(run, pattern, text, once=mode == "MATCH")
            result = ";".join(each[0] for each in found)
    except Unknown:
        regex.forget(run, pattern, OPAQUE)
        result = OPAQUE
    run.set(rest[output], result)


def _first_field(pattern: str, text: str) -> str:
    """The start of a partly known text, if the pattern only asks for what comes before a separator that is in it."""
    start = known_start(text)
    field = re.fullmatch(r"\^\(?\[\^(.)\][*+]\)?", pattern)
    return start if field and field[1] in start else text


def _matches(run: Run, pattern: str, text: str, once: bool = False) -> list[re.Match[str]]:
    """Until policy CMP0186 each search starts on what is left of the text, so `^` matches again there."""
    search, found, position = regex.compiled(pattern).search, [], 0
    restarts = "^" in pattern.replace("[^", "") and not run.policy(186)
    while match := search(text) if restarts else search(text, position):
        if not match[0]:
            raise Unknown("an empty match is an error in some releases")
        found.append(match)
        run.spend(1 + (len(text) >> 12) * restarts)
        text, position = (text[match.end() :], 0) if restarts else (text, match.end())
        if once or position == len(text):
            break
    regex.remember(run, found[-1] if found else None)
    return found


def replace_matches(run: Run, pattern: str, replacement: str, text: str) -> str:
    def expand(match: re.Match[str]) -> str:
        def escape(found: re.Match[str]) -> str:
            if found[1].isdigit() and int(found[1]) <= match.re.groups:
                return match[int(found[1])] or ""
            if found[1] not in ("n", "\\"):
                raise Unknown("the replacement is not understood")
            return "\n" if found[1] == "n" else "\\"

        return re.sub(r"\\(.?)", escape, replacement) if "\\" in replacement else replacement

    pieces, position, size = [], 0, 0
    for match in _matches(run, pattern, text):
        shift = len(text) - len(match.string)
        pieces += [text[position : match.start() + shift], expand(match)]
        position, size = match.end() + shift, size + len(pieces[-1])
        _bounded(size)
    return "".join(pieces) + text[position:]


def strip_expressions(text: str) -> str:
    count = 1
    while count:
        text, count = re.subn(r"\$<(?:(?!\$<)[^>])*>", "", text)
    return ";".join(split(text))


def _find(text: str, wanted: str, last: bool) -> str:
    if known(text + wanted):
        return str((bytes.rfind if last else bytes.find)(_bytes(text), _bytes(wanted)))
    absent = known(wanted) and OPAQUE not in text and not re.search("[ ;]", wanted) and wanted not in bare(text)
    return "-1" if absent else OPAQUE


def _substring(text: str, start: str, length: str) -> str:
    data = _bytes(text)
    if not 0 <= int(start) <= len(data):
        raise Refused(f"string(SUBSTRING) starts at {start}, outside a text of {len(data)}")
    return _text(data[int(start) :] if int(length) < 0 else data[int(start) : int(start) + int(length)])


def _compare(order: str, left: str, right: str) -> str:
    outcomes = {"LESS": left < right, "GREATER": left > right, "EQUAL": equal(left, right), "NOTEQUAL": left != right}
    return str(int(any(outcomes[part] for part in order.split("_"))))


def c_identifier(text: str) -> str:
    return re.sub(r"^(?=\d)|[^A-Za-z0-9_]", "_", _bytes(text).decode("latin-1"))


_CONVERSIONS: dict[str, tuple[Callable[[str], str], bool]] = {
    "TOUPPER": (lambda text: text.upper() if text.isascii() else text.translate(_TO_UPPER), True),
    "TOLOWER": (lambda text: text.lower() if text.isascii() else text.translate(_TO_LOWER), True),
    "STRIP": (lambda text: text.strip(_SPACE), True),
    "LENGTH": (lambda text: str(len(_bytes(text))), False),
    "HEX": (lambda text: _bytes(text).hex(), False),
    "GENEX_STRIP": (strip_expressions, False),
    "MAKE_C_IDENTIFIER": (c_identifier, False),
}
_CALCULATIONS: dict[str, Callable[..., str]] = {
    "SUBSTRING": _substring,
    "COMPARE": _compare,
    "REPEAT": lambda text, count: _bounded(len(text) * int(count)) or text * int(count),
    "ASCII": lambda *codes: _text(bytes(map(int, codes))),
}
