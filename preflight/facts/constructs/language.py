"""Parts of C and C++ that a standard or a flag takes away."""

from __future__ import annotations

from collections.abc import Callable

from preflight.facts.constructs.construct import Construct, anywhere, in_functions, outside_functions
from preflight.facts.dialect import Dialect

_OWN_BOOL = (
    r"(?:typedef\s[\w\s]{0,60}?(?:\{[^{}]{0,99}\}\s*)?(?=bool\s*;)|enum\b[\w\s]{0,60}\{\s*(?=false\b))(bool|false)\b"
)
# Only a declaration has a type or a class before the function's name. `if (x) throw (y)` has none.
_EXCEPTION_SPECIFICATION = (
    r"(?:\w(?<!\belse)(?<!\bdo)[\s*&]+|::~?)(?!(?:if|while|for|switch|constexpr)\b)\w+\s*\([^(){};]*\)"
    r"\s*(?:const\s*)?(throw) ?\(\s*\w"
)


def _before(year: int) -> Callable[[Dialect], bool]:
    return lambda dialect: dialect.standard_year < year


def _is_strict_gcc(dialect: Dialect) -> bool:
    """clang can be told to take dynamic exception specifications all the same."""
    return dialect.standard_year >= 2017 and dialect.native.id == "gcc"


def _is_recent_libcxx(dialect: Dialect) -> bool:
    if dialect.standard_year < 2017 or dialect.standard_library != "libc++":
        return False
    dialect.require_known(("-D_LIBCPP",), f"what libc++ declares for {dialect}")
    return True


def _has_flag(flag: str) -> Callable[[Dialect], bool]:
    return lambda dialect: bool(dialect.certain_flags((flag,)))


C = (
    Construct(
        "older-standard", "17", ("bool", "false"), lambda dialect: dialect.standard_year >= 2023,
        anywhere(_OWN_BOOL), "enum { NAME };", "keyword|expected identifier", is_keyword=True,
    ),
    Construct(
        "newer-standard", "99", ("for (int ", "for(int "), _before(1999), anywhere(r"\b(for) ?\(int \w+ ?="),
        "void f(void) { for (int i = 0;;) {} }", "C99", is_keyword=True,
    ),
)  # fmt: skip

CXX = (
    Construct(
        "newer-standard", "14", ("](auto", "](const auto", "] (auto"), _before(2014),
        anywhere(r"\] ?\((?:const )?(auto)\b"), "auto f = [](auto) {};", "auto", is_keyword=True,
    ),
    Construct(
        "newer-standard", "20", ("concept ",), _before(2020), anywhere(r">\s*(concept)\s+\w+\s*="),
        "template <class> concept any = true;", "concept", is_keyword=True,
    ),
    Construct(
        "newer-standard", "20", ("<=>",), _before(2020), anywhere(r"operator\s*(<=>)\s*\("),
        "struct S { int operator<=>(S); };", "operator", is_keyword=True,
    ),
    Construct(
        "newer-standard", "20", ("consteval ", "constinit "), _before(2020),
        anywhere(r"(const(?:eval|init)\b)(?<!\wconst....)\s+[\w:]+\s+\w"), "NAME int x;", "type",
    ),
    Construct("newer-standard", "20", ("<coroutine>",), _before(2020), "coroutine", "#include <NAME>", "requires"),
    Construct(
        "newer-standard", "11", ("#",), _before(2011), r"array|atomic|chrono|cstdint|mutex|random|regex|thread|tuple"
        r"|type_traits|unordered_(?:map|set)", "#include <NAME>", "2011",
    ),
    Construct(
        "older-standard", "14", ("throw(", "throw ("), _is_strict_gcc,
        outside_functions(_EXCEPTION_SPECIFICATION),
        "void f() throw(int);", "dynamic exception", is_keyword=True,
    ),
    Construct(
        "older-standard", "14", ("auto_ptr", "random_shuffle", "ary_function", "std::bind1st", "std::bind2nd"),
        _is_recent_libcxx, anywhere(r"std::(auto_ptr|random_shuffle|(?:un|bin)ary_function|bind1st|bind2nd)\b"),
        "#include <algorithm>\n#include <functional>\n#include <memory>\nusing std::NAME;", "no member",
    ),
    Construct(
        "disabled-feature", "-fexceptions", ("throw", "catch"), _has_flag("-fno-exceptions"),
        in_functions(r"\bthrow\b(?!\s*\()|\bcatch(?=\s*\(\s*[\w:])"), "void f() { throw 1; }", "exception",
        is_keyword=True,
    ),
    Construct(
        "disabled-feature", "-frtti", ("typeid",), _has_flag("-fno-rtti"), in_functions(r"\btypeid(?=\s*\()"),
        "#include <typeinfo>\nvoid f() { typeid(int).name(); }", "rtti", is_keyword=True,
    ),
    Construct(
        "kernel-launch", "CUDA", ("<<<",), lambda dialect: True,
        anywhere(r"(?<!operator)(?<!operator )(<<<)[^;{}<][^;{}]{0,300}>>>\s*\("),
        "void k();\nvoid f() { k<<<1, 1>>>(); }", "expected", is_keyword=True,
    ),
)  # fmt: skip
