import pytest

from preflight.facts.scan.functions import bare_code, emitted_uses, parsed_uses


def lines_of(text):
    code = bare_code(text)
    return [code.count("\n", 0, call.place) + 1 for call in emitted_uses(code, r"\bwide\b")]


@pytest.mark.parametrize(
    ("text", "line"),
    [
        ("void f() {\n  wide(1);\n}\n", 2),
        ("\ufeff#include <a.h>\r\n/* {\r\n */\r\nvoid f(int n)\r\n{\r\n  if (n) { wide (n); }\r\n}\r\n", 6),
        ('namespace a::b {\nextern "C" {\nint f() { return wide(1); }\n}\n}\n', 3),
        ("void f(int* v) { if (v[0] < 1) CUDA_CHECK(wide(1)); }", 1),
        ("static void g() { wide(1); }\nvoid f() { g(); }\n", 1),
    ],
)
def test_a_call_in_a_function_that_is_emitted_counts(text, line):
    assert lines_of(text) == [line]


@pytest.mark.parametrize(
    "text",
    [
        "template <class T> void f() { wide(1); }",
        "inline void f() { wide(1); }",
        "static void f() { wide(1); }",
        "namespace { void f() { wide(1); } }",
        "struct S { void f() { wide(1); } };",
        "TARGET_AVX void f() { wide(1); }",
        "void f() { DEBUG_ONLY(wide(1)); }",
        "void f() { DEBUG_ONLY(g(2); h(wide(1))); }",
        "void f() { auto g = [](auto x) { wide(x); }; }",
        "void f() { mine::wide(1); object.wide(1); }",
        'void f() { puts("wide(1)"); }  // wide(1)',
        "#define F void f() { \\\n wide(1); }\n",
    ],
)
def test_a_call_that_may_never_be_compiled_does_not(text):
    assert lines_of(text) == []


@pytest.mark.parametrize(
    ("text", "counts"),
    [
        ("inline void f() { wide(1); }", True),
        ("namespace { struct S : Base { public: int f() const { return wide(1); } }; }", True),
        ("template <int N = 1> void f() { wide(N); }\nvoid g() { f<2>(); }", True),
        ("template <int N> void f() { wide(N); }\n#if X\nvoid g() { f<2>(); }\n#endif", False),
        ("template <class T> void f(T) { wide(1); }\nvoid f(int) {}\nvoid g() { f(1); }", False),
        ("template <class T> struct S { void f() { wide(1); } };", False),
        ("void f(auto x) { wide(x); }", False),
        ("void f() { auto g = [&] __device__ (auto x) { wide(x); }; }", False),
    ],
)
def test_a_front_end_judges_more_than_is_emitted(text, counts):
    assert bool(list(parsed_uses(bare_code(text), r"\bwide\b"))) == counts
