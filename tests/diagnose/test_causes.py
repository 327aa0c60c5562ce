"""What the shipped symptoms make of a log."""

import pytest

from preflight.engine import catalogue
from preflight.engine.findings import Finding

FOUNDING = [
    (
        "NotFoundError: build/libtvm_dso_op.so: undefined symbol: _ZN3tvm7runtime10ModuleNode11GetFunctionERKSsb",
        "string-abi-differs-between-targets",
        "_GLIBCXX_USE_CXX11_ABI=0",
    ),
    (
        'depth_space_ops.lo.lib(depthtospace_op.obj) : error LNK2019: unresolved external symbol "public: void __cdecl '
        'tensorflow::functor::DepthToSpaceOpFunctor<struct Eigen::GpuDevice,struct Eigen::half,1>::operator()(…)"',
        "tensorflow-debug-build-with-msvc",
        "DepthToSpaceOpFunctor",
    ),
    (
        "LLVMIRGen: libjit.bc: error: Unknown attribute kind (60) (Producer: 'LLVM9.0.1' Reader: 'LLVM 7.1.0')",
        "bitcode-newer-than-reader",
        "written by LLVM 9.0.1 is read by LLVM 7.1.0",
    ),
    (
        'external/com_google_absl/absl/base/casts.h(164): error: identifier "__builtin_bit_cast" is undefined',
        "nvcc-lacks-builtin-bit-cast",
        "__builtin_bit_cast",
    ),
    (
        'Undefined symbols for architecture x86_64:\n  "_cblas_dgemm", referenced from:',
        "library-variable-is-directory",
        "cblas_dgemm",
    ),
]
NO_HEADER = "a.c:1:10: fatal error: dense/solve.h: No such file or directory\n"
DROPPED = """\
CMake Warning at CMakeLists.txt:4 (target_link_libraries):
  Target "app" requests linking to directory "/opt/blas/lib".  Targets may
  link only to libraries.  CMake is dropping the item.

-- Generating done
"""


@pytest.mark.parametrize(("log", "rule", "detail"), FOUNDING, ids=[rule for _, rule, _ in FOUNDING])
def test_a_founding_failure_is_recognised_from_its_error_alone(read, log, rule, detail):
    finding = read(log).causes[0].finding
    assert finding.rule == rule
    assert detail in finding.message
    assert finding.fix


@pytest.mark.parametrize(
    ("symbol", "called_with"),
    [("_ZN10tensorflow12OpDefBuilder4AttrESs", 0), ("_ZN10tensorflow14DataTypeStringB5cxx11ENS_8DataTypeE", 1)],
)
def test_the_abi_is_read_from_a_mangled_name(read, symbol, called_with):
    finding = read(f"op.so: undefined symbol: {symbol}").causes[0].finding
    assert f"_GLIBCXX_USE_CXX11_ABI={called_with}" in finding.message
    assert f"_GLIBCXX_USE_CXX11_ABI={1 - called_with}" in finding.fix


@pytest.mark.parametrize(
    "error",
    [
        "main.cpp:3:5: error: 'count' was not declared in this scope",
        "main.cpp:3:10: error: 'optional' is not a member of 'std'",
        "util.h:3:5: error: no member named 'sise' in 'std::vector<int>'",
        "main.cpp(3): error C2065: 'count': undeclared identifier",
        "main.cpp:(.text+0x5): undefined reference to `helper(int)'",
    ],
)
def test_a_mistake_in_the_code_has_no_known_cause(read, error):
    reading = read(f"g++ -Werror=format -c error.cpp\nFAILED: main.o\n{error}\nninja: build stopped.\n")
    assert reading.rules == []
    assert (reading.seen.first_error.line, reading.seen.first_error.quote) == (3, error)


def test_a_shared_symptom_gives_three_ranked_guesses(read):
    reading = read(NO_HEADER)
    assert (reading.rules[0], len(reading.rules)) == ("header-not-found", 3)
    assert {cause.certainty for cause in reading.causes} == {"possible"}
    assert all(cause.finding.message.startswith("one possible cause") for cause in reading.causes)


def test_the_check_decides_between_guesses(read):
    (cause,) = read(NO_HEADER, [Finding("include-folder-lacks-header", "error", "no dense/solve.h in /x")]).causes
    assert (cause.finding.rule, cause.certainty) == ("include-folder-lacks-header", "confirmed")


def test_a_finding_about_another_subject_confirms_nothing(read):
    reading = read(NO_HEADER, [Finding("header-not-found", "error", "zlib.h is not found")])
    assert {cause.certainty for cause in reading.causes} == {"possible"}


def test_a_finding_that_the_log_does_not_show_is_not_named(read):
    assert read("a.c:1:1: error: expected ';'", [Finding("library-not-found", "error", "no -lz")]).rules == []


def test_an_ordinary_symptom_counts_once_the_check_finds_its_rule(read):
    log, rule = "undefined reference to `helper(int)'", "string-abi-differs-from-library"
    assert read(log, [Finding(rule, "error", "two ABIs")]).rules == [rule]


def test_a_warning_counts_only_with_the_error_that_it_leads_to(read):
    assert read(DROPPED).rules == []
    assert read(DROPPED + "a.c:1:1: error: expected ';'").rules == []
    cause = read(DROPPED + "undefined reference to `solve(int)'").causes[0]
    assert cause.certainty == "likely"
    assert "/opt/blas/lib is a folder" in cause.finding.message
    assert [each.line for each in cause.sightings] == [6, 1]


@pytest.mark.parametrize("rule", catalogue.shipped(), ids=lambda rule: rule.id)
def test_a_rule_that_blocks_has_a_symptom(rule):
    """What a project's own `requires:` guards against is the project's to know."""
    assert rule.about.symptoms or "error" not in rule.severities or rule.family == "requires"
