"""Takes the code that a compiler drops out of a function's body. A call in it leaves no trace in the object."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence, Set
from functools import cached_property
from itertools import islice

from preflight.facts.link.outline import END_IF, IF, Definition, Outline
from preflight.facts.scan.brackets import arguments_in, closed, expression_end, operand_start, statement_end
from preflight.facts.scan.conditions import holds
from preflight.facts.scan.setup import Setup
from preflight.patterns import lazy_pattern

_UNEVALUATED = ("sizeof", "decltype", "typeof", "__typeof__", "noexcept", "static_assert", "_Static_assert", "typeid",
                "__typeof", "alignof", "__alignof__", "__STRING")  # fmt: skip
_LOOKS_CONSTANT = (
    r"[A-Z_][A-Z\d_]*|k[A-Z]\w*|true|false|sizeof|int|long|void|char|size_t|float|double|strn?cmp|strlen|memcmp"
)
_OPENING = lazy_pattern(r"\b(\w+)(?:(\s+constexpr)?\s*\(|(?=\s*<<))|(\?|&&|\|\|)")
_LEAVES = r"(?:return|throw|(?:std::)?(?:abort|_?[eE]xit|terminate|__builtin_(?:unreachable|trap))(?=\s*\())\b"
_STREAMED = "streamed_into_it"
_DEEPEST = 40
_MOST_TRIED = 100  # lambdas, and returns, of one function


class Pruner:
    """With `sure` it keeps only what is certainly compiled in, and without it all that may be."""

    def __init__(self, setup: Setup, outlines: Sequence[Outline], sure: bool, foldable: Set[str]) -> None:
        self._setup = setup
        self._sure = sure
        self._constants: dict[str, set[str]] = {name: set() for name in foldable}
        self._macros: dict[str, list[Definition]] = {}
        for each in outlines:
            for name, values in each.constants.items():
                self._constants.setdefault(name, set()).update(values)
            for name, definitions in each.definitions.items():
                self._macros.setdefault(name, []).extend(definitions)
        self._passed_on: dict[Definition, set[str]] = {}
        self._parameters: Set[str] = frozenset()  # of the macro that is being read, which may be given constants

    def is_defined(self, name: str) -> bool | None:
        return True if self.body(name) else None

    def body(self, name: str) -> str | None:
        if name in self._parameters:
            return None
        if given := self._setup.macros.given(name):
            return given.body
        values = self._constants.get(name, ())
        return next(iter(values)) if len(values) == 1 else {"true": "1", "false": "0"}.get(name)

    def has_include(self, header: str) -> bool | None:
        return None

    def kept(self, code: str, depth: int = 0) -> str:
        if self._sure and IF in code:
            code = f"{code.partition(IF)[0]};{code.rpartition(END_IF)[2] if END_IF in code else ''}"
        if self._sure and depth == 0:
            code = _without_the_unreached(code, self._ways_out)
            code = re.sub(r"\bsizeof +[*&]?[\w:]+", "sizeof()", code)  # its operand needs no brackets
            code = _before_what_is_skipped(code)
        if depth > _DEEPEST:
            return "" if self._sure else code
        parts: list[str] = []
        at = 0
        while found := _OPENING.search(code, at):
            text, end = self._left_of(code, found, depth) or (found[0], found.end())
            parts += (code[at : found.start()], text)
            at = end
        return "".join((*parts, code[at:]))

    @cached_property
    def _ways_out(self) -> str:
        """A pattern for the statements that leave a function, among them the macros that begin with one."""
        leaves = re.compile(rf"[\s\\]*(?:do[\s\\]*\{{[\s\\]*)?{_LEAVES}")
        macros = (name for name, each in self._macros.items() if any(leaves.match(one.text) for one in each))
        return "|".join((_LEAVES, *(rf"{name}\b" for name in macros)))

    def _left_of(self, code: str, found: re.Match[str], depth: int) -> tuple[str, int] | None:
        """What is left of the piece that begins here, and where to go on. None if it is read as it stands."""
        name, start = found[1], found.end()
        if found[3]:
            operand = code[operand_start(code, found.start()) : found.start()]
            is_settled = self._sure and operand.strip() and self._may_settle(operand)
            return (" ", expression_end(code, start)) if is_settled else None
        if not found[0].endswith("("):
            return (f"{name};", statement_end(code, start)) if self._ends_stream(name, depth) else None
        if name in ("if", "while"):
            return self._branches(code, found, depth)
        if name in ("switch", "for"):
            end = closed(code, start, "()")
            return (";", statement_end(code, end)) if self._may_skip_body(name, code[start : end - 1]) else None
        if name in _UNEVALUATED or (name == "_Generic" and self._sure) or (name == "assert" and self._drops_asserts):
            return f"{name}()", closed(code, start, "()")
        if self._sure and (given := self._setup.macros.given(name)) and given.body is None:  # it may drop them
            return f"{name}()", closed(code, start, "()")
        return self._macro_call(code, found, depth) if name in self._macros and name != "assert" else None

    def _may_skip_body(self, keyword: str, head: str) -> bool:
        if keyword == "switch":
            return self._sure and self.may_be_constant(head)
        bound = re.search(r";\s*\w+\s*<\s*(\w+)\s*;", head)
        return self._sure and bound is not None and holds(bound[1], self) is False

    @property
    def _drops_asserts(self) -> bool:
        given = self._setup.macros.given("NDEBUG")
        unsure = "NDEBUG" in self._constants or (given is not None and given.defined is None)
        return self._sure if unsure else bool(given and given.defined)

    def _macro_call(self, code: str, found: re.Match[str], depth: int) -> tuple[str, int] | None:
        name, end = found[1], closed(code, found.end(), "()")
        given = arguments_in(code[found.end() : end - 1])
        used = [each for place, each in enumerate(given) if self._uses_argument(name, place, depth)]
        ends_stream = re.compile(r"\s*<<").match(code, end) and self._ends_stream(name, depth)
        if len(used) == len(given) and not ends_stream:
            return None
        text = f"{name}({self.kept(','.join(used), depth + 1)})"
        return (f"{text};", statement_end(code, end)) if ends_stream else (text, end)

    def _uses_argument(self, macro: str, place: int, depth: int) -> bool:
        uses = (
            not each.parameters or each.parameters[min(place, len(each.parameters) - 1)] in self._words(each, depth)
            for each in self._macros[macro]
        )
        return (all if self._sure else any)(uses)

    def _ends_stream(self, macro: str, depth: int) -> bool:
        """Whether what is streamed into it may stand behind a constant condition."""
        return self._sure and any(_STREAMED not in self._words(each, depth) for each in self._macros.get(macro, ()))

    def _words(self, macro: Definition, depth: int) -> set[str]:
        """Those that are left of a macro's text, with something streamed into it."""
        if macro not in self._passed_on:
            self._passed_on[macro] = {*macro.parameters, _STREAMED}  # in case it names itself
            outer, self._parameters = self._parameters, frozenset(macro.parameters)
            text = re.sub(r"(?<!#)#\s*\w+|\\", " ", macro.text)
            self._passed_on[macro] = set(re.findall(r"\w+", self.kept(f"{text} << {_STREAMED};", depth + 1)))
            self._parameters = outer
        return self._passed_on[macro]

    def _may_settle(self, condition: str) -> bool:
        return any(map(self.may_be_constant, re.split(r"&&|\|\|", condition)))

    def may_be_constant(self, operand: str) -> bool:
        operand = re.sub(r"\b(\w+)\s*\([^()]*\)", lambda call: "" if self._is_fixed(call[1]) else call[0], operand)
        names = re.findall(r"(?<![\w.])([A-Za-z_]\w*)\b(?!::)(\s*\()?", operand)
        return bool(re.search(r"::value\b|_v\s*<", operand)) or all(
            re.fullmatch(_LOOKS_CONSTANT, name)
            or name in self._parameters
            or self._setup.macros.given(name)
            or (name in self._constants and not (is_called and name in self._macros))
            for name, is_called in names
        )

    def _is_fixed(self, called: str) -> bool:
        """Whether the result of a call may not depend on its arguments."""
        if called not in self._macros:
            return called in _UNEVALUATED or called in self._constants
        return any(
            self._words(each, 0).isdisjoint(each.parameters) if each.parameters else self._looks_fixed(each.text)
            for each in self._macros[called]
        )

    def _looks_fixed(self, text: str) -> bool:
        """Of a macro without parameters, which may only be another name for a function."""
        return any(name in self._constants for name in re.findall(r"\w+", text)) or not re.search("[a-z]{3}", text)

    def expansion(self, macro: str, arguments: list[str]) -> str:
        """Of a macro that has one definition."""
        definition = self._macros[macro][0]
        given = dict(zip(definition.parameters, arguments, strict=False))
        return re.sub(r"#\s*\w+|\\|(\w+)", lambda word: given.get(word[1], word[1] or " "), definition.text)

    def macro_parameters(self, macros: Set[str]) -> Iterator[str]:
        return (name for macro in macros for each in self._macros.get(macro, ()) for name in each.parameters)

    def _branches(self, code: str, opening: re.Match[str], depth: int) -> tuple[str, int]:
        """What is left of an `if` or a `while` whose condition may be a constant, and where to go on."""
        start = closed(code, opening.end(), "()")
        condition = code[opening.end() : start - 1]
        if not opening[2] and not self._may_settle(condition):
            return "if(", opening.end()
        end = statement_end(code, start)
        then, otherwise = code[start:end], ""
        if other := re.compile(r"\s*else\b").match(code, end):
            end = statement_end(code, other.end())
            otherwise = code[other.end() : end]
        value = holds(condition, self)
        taken = f"{then};{otherwise}" if value is None else then if value else otherwise
        if self._sure and opening[1] == "if" and re.search(rf"\b(?:{_LEAVES}|(?:goto|continue|break)\b)", taken):
            end = len(code)
        rest = "" if value is None and self._sure else self.kept(taken, depth + 1)
        tested = re.split(r"&&|\|\|", condition)[0] if self._sure or value is not None else condition
        return f"({self.kept(tested, depth + 1)});{rest};", end


def _before_what_is_skipped(code: str) -> str:
    """A requirement evaluates nothing, and a jump outside every block passes over what follows it."""
    for found in re.finditer(r"\brequires\s*[({]|(?:^|[;}])\s*goto\b", code):
        before = code[: found.start() + 1]
        if found[0].startswith("requires") or before.count("{") <= before.count("}"):
            return before[:-1] + ";"
    return code


def _without_the_unreached(body: str, ways_out: str) -> str:
    """Without the lambdas that nothing calls or is given, and without what follows the function's own way out."""
    for named in reversed(list(islice(re.finditer(r"\bauto\s+(\w+)\s*=\s*\[[^{;]{0,400}\{", body), _MOST_TRIED))):
        end = closed(body, named.end(), "{}")
        if all(re.findall(rf"(\(\s*void\s*\)\s*)?\b{named[1]}\b", body[end:])):  # each use is a cast to void
            body = body[: named.start()] + body[end:]
    body = re.sub(r"\(\s*void\s*\)\s*\w+\s*;", ";", body)  # it only quiets a warning
    for leaving in islice(re.finditer(rf"(?:^|[;}}])\s*(?:{ways_out})", body), _MOST_TRIED):
        before, end = body[: leaving.end()], statement_end(body, leaving.end())
        if before.count("{") == before.count("}"):
            return body[:end]
    return body
