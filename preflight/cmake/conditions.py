"""`if()` in three-valued logic. None is unknown."""

from __future__ import annotations

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Any, Literal

from preflight.cmake import history, policies, regex
from preflight.cmake.history import MISREAD
from preflight.cmake.records import Ignored
from preflight.cmake.reduction import BINARY, FALSE, KEYWORDS, ORDERS, TRUTH, UNARY, steps_of
from preflight.cmake.signals import Refused
from preflight.cmake.syntax import Call
from preflight.cmake.values import (
    TRUE_WORDS,
    all_known,
    bare,
    equal,
    is_off,
    known,
    known_start,
    merge,
    split,
    surely_defined,
    truth,
)
from preflight.errors import Unknown
from preflight.host.files import is_within
from preflight.model import OPAQUE, Setting
from preflight.patterns import lazy_pattern

if TYPE_CHECKING:
    from preflight.cmake.run import Run

Truth = bool | None

_RESULTS: dict[Truth, str] = {True: "1", False: "0", None: OPAQUE}
_NUMBER = lazy_pattern(r"\s*[-+]?(?:0[xX][0-9a-fA-F]+|(?:\d+\.?\d*|\.\d+)(?:[eE][-+]?\d+)?)", re.ASCII)
_PLAIN_WORD, _WHOLE_ITEM = lazy_pattern(r"[\w=+|()\\-]+", re.ASCII), lazy_pattern(r";[\w-]+;", re.ASCII)
_ORDERS: dict[str, Callable[[Any, Any], bool]] = dict(
    zip(ORDERS, (operator.lt, operator.le, operator.gt, operator.ge, operator.eq), strict=True)
)
_KINDS = {"IS_DIRECTORY": ("folder",), "IS_EXECUTABLE": ("folder", "program")}


def holds(run: Run, arguments: list[str], quoted: list[bool]) -> Truth:
    """A quoted argument is neither a keyword nor a variable, under policy CMP0054."""
    if True in quoted and not run.policy(54):
        quoted = [False] * len(arguments)
    count = len(arguments)
    if count == 1:
        return _truth(run, arguments[0], quoted[0])
    if count == 4 and arguments[0] == "NOT" and arguments[2] == "STREQUAL":
        _note_misreading(run, arguments[1], arguments[3])
    try:
        shape = tuple([each if each in KEYWORDS and not quoted[index] else "" for index, each in enumerate(arguments)])
        steps = steps_of(shape)
    except Refused:
        if not all_known(arguments):
            return None
        raise Refused(f"the condition ({' '.join(arguments)}) is malformed; a variable in it may be empty") from None
    if "IN_LIST" in shape[1:-1] and not run.policy(57) and not run.unread_code:
        _refuse_in_list(run)
    texts, literal = arguments.copy(), quoted + [True] * len(steps)
    for word, left, right in steps:
        try:
            if word in BINARY:
                result = _compare(run, word, _value(run, texts[left], literal[left]), texts[right], literal[right])
            elif word in UNARY:
                result = _test(run, word, texts[left]) if known(texts[left]) else None
            elif word == FALSE:
                result = False
            else:
                result = _truth(run, texts[left], literal[left])
                if word == "NOT":
                    result = None if result is None else not result
                elif word != TRUTH:
                    sides, decisive = (result, _truth(run, texts[right], literal[right])), word == "OR"
                    result = decisive if decisive in sides else None if None in sides else not decisive
        except Unknown:
            result = None
        texts.append(_RESULTS[result])
    return result


def _refuse_in_list(run: Run) -> None:
    message = "if() knows IN_LIST only under the policy CMP0057"
    advice = "raise cmake_minimum_required to 3.3 or more, or add cmake_policy(SET CMP0057 NEW) before {}"
    if run.is_in_own_file:
        raise Refused(message, "command", "IN_LIST", advice.format("this line"))
    # A package's file is read under the project's policies. CMake's own modules set what they need.
    is_a_packages = isinstance(run.site, Call) and not is_within(run.site.file, run.text("CMAKE_ROOT") or "/")
    if is_a_packages and run.policy_is_old(57) and not (run.doubt or run.failed):
        run.reject("command", message, "IN_LIST", advice.format("the package is looked for"))


def _note_misreading(run: Run, name: str, spelling: str) -> None:
    """`if(NOT X STREQUAL "OFF")` takes a user's `off` or `0` for on."""
    binding = run.binding(name)
    if binding and binding[0] not in (spelling, "") and spelling and is_off(spelling) and is_off(binding[0]):
        for given in history.given_by_user(name, binding[1]) if not run.doubt else []:
            run.ignored.append(Ignored("misread", given, Setting(name, spelling, run.place)))
            run.reads.append(MISREAD)


def _test(run: Run, word: str, subject: str) -> Truth:
    if word == "DEFINED":
        space, _, name = subject.removesuffix("}").partition("{")
        if name and space in ("ENV", "CACHE"):
            value = run.getenv(name) if space == "ENV" else run.get_cached(name)
        else:
            value = run.get(subject)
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
    return kind in _KINDS.get(word, (kind or "",))


def _value(run: Run, text: str, literal: bool) -> str:
    value = None if literal else run.get(text)
    if value is None:
        return text
    return value if value.isascii() or surely_defined(value) else merge(value, text)


def _compare(run: Run, word: str, left: str, right: str, right_is_literal: bool) -> Truth:
    if word == "MATCHES":
        return _matches(run, left, right)
    if word == "IN_LIST":
        return contains(run.get(right) or "", left)
    if word == "IS_NEWER_THAN":
        return None
    # Unread code is taken to define no variable that is named like a plain value, such as Linux or 3.28.
    is_plain_value = "_" not in right and known(right) and not run.binding(right)
    right = _value(run, right, right_is_literal or is_plain_value)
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
    answers = {equal(item, wanted) for item in set(split(items, keep_empty=True))}
    return True if True in answers else None if None in answers else False


def _matches(run: Run, subject: str, pattern: str) -> Truth:
    if known(subject) and known(pattern):
        regex.check(pattern)
        found = regex.compiled(pattern).search(subject)
        regex.remember(run, found)
        return found is not None
    if known(pattern) and _starts_otherwise(subject, pattern):
        regex.remember(run, None)
        return False
    regex.forget(run, pattern, OPAQUE)
    if subject[:1] == subject[-1:] == ";" and _WHOLE_ITEM.fullmatch(pattern):  # the old way to say IN_LIST
        return contains(subject, pattern[1:-1])
    if not _PLAIN_WORD.fullmatch(pattern):  # only that is sure to stay within one token
        return None
    search = regex.compiled(pattern).search
    if any(known(token) and search(token) for token in re.split("[ ;]", subject)):
        return True
    return None if OPAQUE in subject or search(bare(subject)) else False


def _starts_otherwise(subject: str, pattern: str) -> bool:
    """Whether the known start of the subject rules out a pattern that is anchored on plain words."""
    start = known_start(subject)
    return not any(start.startswith(word) or word.startswith(start) for word in _first_words(pattern))


@lru_cache(maxsize=2000)
def _first_words(pattern: str) -> list[str]:
    anchored = re.fullmatch(r"\^(?:([\w/-]+)|\(([\w/|-]+)\))(?![*?\w/-])(?:[^|()]|\([^()]*\))*", pattern)
    return (anchored[1] or anchored[2]).split("|") if anchored else [""]


def _truth(run: Run, text: str, literal: bool) -> Truth:
    constant = _constant(text)
    if constant != "name":
        return constant
    return False if literal else truth(run.get(text))


@lru_cache(maxsize=10_000)
def _constant(text: str) -> Truth | Literal["name"]:
    if not known(text):
        return False if truth(text) is False else None
    if text.upper() in TRUE_WORDS:
        return True
    if is_off(text):
        return False
    return _number(text) != 0 if _NUMBER.fullmatch(text) else "name"
