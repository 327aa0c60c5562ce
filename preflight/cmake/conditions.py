"""`if()` in three-valued logic, reduced in the passes that CMake itself makes. None is unknown."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

from preflight.cmake import history, policies, regex
from preflight.cmake.history import MISREAD
from preflight.cmake.records import Ignored
from preflight.cmake.signals import Refused
from preflight.cmake.values import (
    POSSIBLE,
    TRUE_WORDS,
    all_known,
    bare,
    equal,
    is_off,
    known,
    merge,
    split,
    surely_defined,
    truth,
)
from preflight.errors import Unknown
from preflight.model import OPAQUE, Setting

if TYPE_CHECKING:
    from preflight.cmake.run import Run

Operand = tuple[str, bool]  # its text, and whether it is kept from being a keyword or a variable
Truth = bool | None

_RESULTS: dict[Truth, Operand] = {True: ("1", True), False: ("0", True), None: (OPAQUE, True)}
_NUMBER = re.compile(r"\s*[-+]?(?:0[xX][0-9a-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)", re.ASCII)
_ORDERS: dict[str, Callable[[Any, Any], bool]] = {
    "LESS": operator.lt,
    "LESS_EQUAL": operator.le,
    "GREATER": operator.gt,
    "GREATER_EQUAL": operator.ge,
    "EQUAL": operator.eq,
}
_BINARY = frozenset(
    (*(kind + order for kind in ("", "STR", "VERSION_") for order in _ORDERS), "MATCHES", "IN_LIST", "IS_NEWER_THAN",
     "PATH_EQUAL")
)  # fmt: skip
_UNARY = frozenset(
    ("DEFINED", "EXISTS", "IS_DIRECTORY", "IS_SYMLINK", "IS_ABSOLUTE", "COMMAND", "POLICY", "TARGET", "TEST",
     "IS_READABLE", "IS_WRITABLE", "IS_EXECUTABLE", "DIAGNOSTIC")
)  # fmt: skip


def holds(run: Run, arguments: list[str], quoted: list[bool]) -> Truth:
    if True in quoted and not run.policy(54):
        quoted = [False] * len(arguments)
    if len(arguments) == 4 and arguments[0] == "NOT" and arguments[2] == "STREQUAL":
        _note_misreading(run, arguments[1], arguments[3])
    try:
        return _reduce(run, list(zip(arguments, quoted, strict=True)))
    except Refused:
        if not all_known(arguments):
            return None
        raise Refused(f"the condition ({' '.join(arguments)}) is malformed; a variable in it may be empty") from None


def _note_misreading(run: Run, name: str, spelling: str) -> None:
    """`if(NOT X STREQUAL "OFF")` takes a user's `off` or `0` for on."""
    binding = run.binding(name)
    if binding and binding[0] not in (spelling, "") and spelling and is_off(spelling) and is_off(binding[0]):
        for given in history.given_by_user(name, binding[1]) if not run.doubt else []:
            run.ignored.append(Ignored("misread", given, Setting(name, spelling, run.place)))
            run.reads.append(MISREAD)


def _reduce(run: Run, operands: list[Operand]) -> Truth:
    if len(operands) > 1:
        operands = _without_parentheses(run, operands)
        for reduction in (_unary, _binary, _negation, _junction):
            size = 0
            while 1 < len(operands) != size:
                size, index = len(operands), 0
                while index < len(operands) - 1:
                    reduction(run, operands, index)
                    index += 1
        if len(operands) > 1:
            raise Refused("")
    return _truth(run, operands[0]) if operands else False


def _without_parentheses(run: Run, operands: list[Operand]) -> list[Operand]:
    if ("(", False) not in operands:
        return operands
    levels: list[list[Operand]] = [[]]
    for operand in operands:
        if operand == ("(", False):
            levels.append([])
        elif operand == (")", False) and len(levels) > 1:
            inner = levels.pop()
            levels[-1].append(_RESULTS[_reduce(run, inner)])
        else:
            levels[-1].append(operand)
    if len(levels) > 1:
        raise Refused("")
    return levels[0]


def _unary(run: Run, operands: list[Operand], index: int) -> None:
    word, literal = operands[index]
    if word in _UNARY and not literal:
        subject = operands[index + 1][0]
        try:
            result = _test(run, word, subject) if known(subject) else None
        except Unknown:
            result = None
        operands[index : index + 2] = [_RESULTS[result]]


def _test(run: Run, word: str, subject: str) -> Truth:
    if word == "DEFINED":
        space, _, name = subject.removesuffix("}").partition("{")
        value = (
            {"ENV": run.getenv, "CACHE": run.get_cached}[space](name)
            if name and space in ("ENV", "CACHE")
            else run.get(subject)
        )
        return False if value is None else surely_defined(value) or None
    if word == "TARGET":
        return run.has_target(subject)
    if word == "COMMAND":
        return run.has_command(subject.lower())
    if word == "POLICY":
        if not re.fullmatch(r"CMP\d{4}", subject):
            return False
        exists = int(subject[3:]) <= policies.last_policy(run.version)
        return exists or (None if run.version > policies.NEWEST_KNOWN else False)
    if word == "IS_ABSOLUTE":
        return run.disk.is_absolute(subject)
    if word in ("TEST", "IS_WRITABLE", "DIAGNOSTIC"):
        return None
    path = run.host.absolute(subject) if not subject.startswith("/") else subject
    kind = run.disk.kind(path) if subject else None
    if word == "IS_SYMLINK":
        return run.host.link_target(path) is not None
    return kind in {"IS_DIRECTORY": ("folder",), "IS_EXECUTABLE": ("folder", "program")}.get(word, (kind or "",))


def _binary(run: Run, operands: list[Operand], index: int) -> None:
    if operands[index] == ("MATCHES", False):  # its subject was an empty variable
        operands[index : index + 2] = [_RESULTS[False]]
        return
    word, literal = operands[index + 1]
    if word in _BINARY and not literal and index + 2 < len(operands):
        try:
            result = _compare(run, word, operands[index], operands[index + 2])
        except Unknown:
            result = None
        operands[index : index + 3] = [_RESULTS[result]]


def _value(run: Run, operand: Operand) -> str:
    text, literal = operand
    value = None if literal else run.get(text)
    if value is None:
        return text
    return value if surely_defined(value) else merge(value, text)


def _compare(run: Run, word: str, left_operand: Operand, right_operand: Operand) -> Truth:
    left = _value(run, left_operand)
    if word == "MATCHES":
        return _matches(run, left, right_operand[0])
    if word == "IN_LIST":
        return contains(run.get(right_operand[0]) or "", left)
    if word == "IS_NEWER_THAN":
        return None
    right = _value(run, right_operand)
    if word == "STREQUAL":
        return equal(left, right)
    if not known(left + right):
        return None
    if word == "PATH_EQUAL":
        return re.sub("/+", "/", left) == re.sub("/+", "/", right)
    if word.startswith("STR"):
        return _ORDERS[word[3:]](left, right)
    if word.startswith("VERSION_"):
        return compare_versions(word[8:], left, right)
    numbers = _NUMBER.match(left), _NUMBER.match(right)
    return all(numbers) and _ORDERS[word](*(_number(each[0]) for each in numbers if each))


def _number(text: str) -> float:
    return float.fromhex(text) if "x" in text.lower() else float(text)


def compare_versions(order: str, left: str, right: str) -> bool:
    sides = [[int(part[:18] or 0) for part in re.split(r"[^0-9.]", text)[0].split(".")] for text in (left, right)]
    width = max(map(len, sides))
    return _ORDERS[order](*(side + [0] * (width - len(side)) for side in sides))


def contains(items: str, wanted: str) -> Truth:
    if known(items) and known(wanted):
        return wanted in split(items, keep_empty=True)
    answers = {equal(item, wanted) for item in split(items, keep_empty=True)}
    return True if True in answers else None if None in answers else False


def _matches(run: Run, subject: str, pattern: str) -> Truth:
    if known(subject) and known(pattern):
        found = regex.compiled(pattern).search(subject)
        regex.remember(run, found)
        return found is not None
    if known(pattern) and _starts_otherwise(subject, pattern):
        regex.remember(run, None)
        return False
    regex.forget(run, pattern, OPAQUE)
    if not re.fullmatch(r"[\w=+|()\\-]+", pattern, re.ASCII):  # only a plain word is sure to stay within one token
        return None
    search = regex.compiled(pattern).search
    if any(known(token) and search(token) for token in re.split("[ ;]", subject)):
        return True
    return None if OPAQUE in subject or search(bare(subject)) else False


def _starts_otherwise(subject: str, pattern: str) -> bool:
    """Whether the known start of the subject rules out a pattern that is anchored on plain words."""
    start = re.split(f"[{OPAQUE}{POSSIBLE}]", subject)[0]
    anchored = re.fullmatch(r"\^(?:([\w/-]+)|\(([\w/|-]+)\))(?![*?\w/-])(?:[^|()]|\([^()]*\))*", pattern)
    words = (anchored[1] or anchored[2]).split("|") if anchored else [""]
    return not any(start.startswith(word) or word.startswith(start) for word in words)


def _negation(run: Run, operands: list[Operand], index: int) -> None:
    if operands[index] == ("NOT", False):
        result = _truth(run, operands[index + 1])
        operands[index : index + 2] = [_RESULTS[None if result is None else not result]]


def _junction(run: Run, operands: list[Operand], index: int) -> None:
    word, literal = operands[index + 1]
    if word in ("AND", "OR") and not literal and index + 2 < len(operands):
        sides = _truth(run, operands[index]), _truth(run, operands[index + 2])
        decisive = word == "OR"
        result = decisive if decisive in sides else None if None in sides else not decisive
        operands[index : index + 3] = [_RESULTS[result]]


def _truth(run: Run, operand: Operand) -> Truth:
    text, literal = operand
    if not known(text):
        return False if truth(text) is False else None
    if text.upper() in TRUE_WORDS:
        return True
    if is_off(text):
        return False
    if _NUMBER.fullmatch(text):
        return _number(text) != 0
    return False if literal else truth(run.get(text))
