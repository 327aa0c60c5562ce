"""string(JSON), as far as it only reads. Whatever would be an error is unknown."""

from __future__ import annotations

import json
from typing import Any

from preflight.cmake.run import Run
from preflight.cmake.values import all_known
from preflight.model import OPAQUE

_MARGIN = 74
_TYPES = {dict: "OBJECT", list: "ARRAY", str: "STRING", bool: "BOOLEAN", int: "NUMBER", float: "NUMBER"}


def read(run: Run, arguments: list[str]) -> None:
    has_error_variable = arguments[1:2] == ["ERROR_VARIABLE"]
    question = arguments[3:] if has_error_variable else arguments[1:]
    try:
        answer = _answer(*question) if all_known(question) else OPAQUE
    except (ValueError, LookupError, TypeError, RecursionError):
        answer = OPAQUE
    run.set(arguments[0], answer)
    if has_error_variable:
        run.set(arguments[2], OPAQUE if answer == OPAQUE else "NOTFOUND")


def _answer(mode: str, document: str, *path: str) -> str:
    value = json.loads(document, parse_constant=int)  # which refuses NaN and Infinity
    for step in path[: -1 if mode == "MEMBER" else None]:
        value = value[step] if isinstance(value, dict) else _items(value)[_index(step)]
    if mode == "TYPE":
        return _TYPES.get(type(value), "NULL")
    if mode == "LENGTH":
        return str(len(value if isinstance(value, dict) else _items(value)))
    if mode == "MEMBER" and isinstance(value, dict):
        return str(sorted(value)[_index(path[-1])])
    return _text(value) if mode == "GET" and path else OPAQUE


def _items(value: Any) -> list[Any]:
    if not isinstance(value, list):
        raise TypeError("neither an array nor an object")
    return value


def _index(text: str) -> int:
    if not text.isdecimal():
        raise ValueError("no index")
    return int(text)


def _text(value: Any) -> str:
    if isinstance(value, bool):
        return "ON" if value else "OFF"
    text = "" if value is None else value if isinstance(value, str) else _laid_out(value, "")
    return text if text.isascii() and "\\u" not in text and text.replace("\n", "").isprintable() else OPAQUE


def _laid_out(value: Any, indent: str) -> str:
    """As CMake's JSON library writes it, since projects take that text apart themselves."""
    if isinstance(value, float) or (isinstance(value, int) and abs(value) >= 1 << 63):  # it prints 17 digits
        return OPAQUE
    if not (value and isinstance(value, dict | list)):
        return json.dumps(value)
    deeper = indent + "  "
    if isinstance(value, dict):
        members = ((json.dumps(name), _laid_out(value[name], deeper)) for name in sorted(value))
        lines = [f"{name} : " + (f"\n{deeper}" if "\n" in text else "") + text for name, text in members]
    else:
        lines = [_laid_out(each, deeper) for each in value]
        is_flat = not any(each and isinstance(each, dict | list) for each in value)
        if is_flat and len(one_line := f"[ {', '.join(lines)} ]") < _MARGIN and 3 * len(value) < _MARGIN:
            return one_line
    opening, closing = "{}" if isinstance(value, dict) else "[]"
    return opening + ",".join(f"\n{deeper}{each}" for each in lines) + f"\n{indent}{closing}"
