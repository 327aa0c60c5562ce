"""What a C or C++ file declares, defines and calls, judged from its text alone."""

from __future__ import annotations

import re
from collections.abc import Iterator, Set
from dataclasses import dataclass, field

# What a signature holds, from the least to the most dependent on how the C++ library was configured.
SIGNATURES = ("c", "c++", "std", "string")

_RAW_STRING = r'\bR"(\w{0,16})\(.*?(?:\)\1"|\Z)|'
_NOISE = re.compile(
    _RAW_STRING + r"""//[^\n]*|/\*.*?(?:\*/|\Z)|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n]){1,8}'""", re.DOTALL
)
_DIRECTIVE = re.compile(r"(?m)^[ \t]*#[ \t]*(?:define[ \t]+(\w+)(?:\([^)\n]*\))?)?((?:[^\n\\]|\\\r?\n|\\)*)")
_BREAK = re.compile(r"[{};]")
_BRACE = re.compile(r"[{}]")
_WORD = re.compile(r"\b[A-Za-z_]\w*")
# `name(`, `Type variable(`, `Type variable{` and `make<Type>(`
_CALL = re.compile(r"\b([A-Za-z_]\w*)(?:[ \t]+([A-Za-z_]\w*))?\s*(?:>\s*)?[({]")
_BEFORE_BRACKET = re.compile(r"(?<![\w~])([A-Za-z_]\w*)\s*\(")
_SCOPE = re.compile(r"\b(?:namespace|class|struct|union|extern)\b(?![^(]*\)\s*(?:const\s*|noexcept\s*)*$)([^(=]*)$")
_EXTERN_VARIABLE = re.compile(r"\bextern\b[^(=]*?(\w+)\s*(?:\[\w*\]\s*)?$")
_STRING_TYPES = re.compile(
    r"\bstd::(?:(?:basic_|w|u16|u32)?string|list|[io]?stringstream|filesystem::path)\b|(?<![\w:])string(?:\s*[&>]|\s+\w)"
)
# Standard types that are the same in every library.
_STD_TYPES = re.compile(r"\bstd::(?!\w+_t\b|byte\b|initializer_list|exception|type_info|enable_if|is_)\w")
_NOT_FUNCTIONS = frozenset(
    ("if", "for", "while", "switch", "sizeof", "decltype", "noexcept", "alignas", "throw", "catch", "static_assert",
     "void", "int", "bool", "operator", "__attribute__", "__declspec")
)  # fmt: skip
_BEFORE_A_CALL = frozenset(("return", "else", "new", "do", "throw", "case", "co_return", "co_await"))


@dataclass
class Outline:
    # The text of each function and macro that it defines. Code that runs without a call is under "".
    bodies: dict[str, list[str]] = field(default_factory=dict)
    macros: set[str] = field(default_factory=set)
    variables: set[str] = field(default_factory=set)  # those declared extern
    # For each function, the weakest of SIGNATURES among its overloads.
    signatures: dict[str, int] = field(default_factory=dict)
    declared: set[str] = field(default_factory=set)  # without a body
    scopes: set[str] = field(default_factory=set)  # namespaces and classes
    holds: int = 0  # the strongest of SIGNATURES anywhere outside the bodies


def without_comments(text: str) -> str:
    """Also without the contents of literals."""
    return _NOISE.sub(" ", text)


def outline(code: str) -> Outline:
    """`code` is without comments."""
    found = Outline()
    for name, body in _DIRECTIVE.findall(code):
        if name:
            found.bodies.setdefault(name, []).append(body)
            found.macros.add(name)
    for head, body in _statements(_DIRECTIVE.sub("", code), found.scopes):
        found.holds = max(found.holds, _rank(head))
        name, rest = _function(head)
        if name is None:
            found.variables.update(_EXTERN_VARIABLE.findall(head))
            found.bodies.setdefault("", []).append(f"{rest} {body or ''}")
            continue
        # A member initialiser is code, and no part of the signature.
        rank = _rank(head.removesuffix(rest))
        found.signatures[name] = min(rank, found.signatures.get(name, rank))
        if body is None:
            found.declared.add(name)
        else:
            found.bodies.setdefault(name, []).append(f"{rest} {body}")
    return found


def _rank(text: str) -> int:
    return SIGNATURES.index("string" if _STRING_TYPES.search(text) else "std" if _STD_TYPES.search(text) else "c")


def _statements(code: str, scopes: set[str]) -> Iterator[tuple[str, str | None]]:
    """Each statement outside functions, with what follows it in braces. Namespaces and classes are entered."""
    at = 0
    while end := _BREAK.search(code, at):
        head, at = code[at : end.start()][-2000:], end.end()
        if end[0] == ";":
            yield head, None
        elif end[0] == "{" and (scope := _SCOPE.search(head)):
            scopes.update(_WORD.findall(scope[1]))
        elif end[0] == "{":
            depth, start = 1, at
            while depth and (brace := _BRACE.search(code, at)):
                depth, at = depth + (1 if brace[0] == "{" else -1), brace.end()
            yield head, code[start:at]


def _function(head: str) -> tuple[str | None, str]:
    """The function that a statement introduces, if any, and the part of the statement that is code."""
    before, bracket, _ = head.partition("(")
    if "=" in before and "template" not in before:
        return None, "" if "operator" in before else head.partition("=")[2]
    if not bracket or re.search(r"\b(?:typedef|using|operator)\b|~", before):
        return None, ""
    names = [name for name in _BEFORE_BRACKET.findall(head) if name not in _NOT_FUNCTIONS]
    if not names or (names[0].isupper() and before.strip() == names[0] and re.search(r"\)\s*(?:\.|$)", head)):
        return None, head  # a macro such as REGISTER("name").With(…)
    initialisers = re.search(r"(?s)\)\s*(:(?!:).*)", head)
    return next((name for name in names if not name.isupper()), names[0]), initialisers[1] if initialisers else ""


def used_in(body: str, known: Set[str]) -> set[str]:
    """The functions and constructors that a piece of code calls, and the macros and variables of `known` in it."""
    found = {second if first in _BEFORE_A_CALL and second else first for first, second in _CALL.findall(body)}
    return (found | (set(_WORD.findall(body)) & known)) - _NOT_FUNCTIONS - _BEFORE_A_CALL
