import pytest

from preflight.model import Supplier
from tests.support.compiles import OneTarget
from tests.support.lab import write_files

MISSING = ["error header-not-found"]
GONE = "#include <gone.h>\n"


def under(condition, before=""):
    return f"{before}#if {condition}\n{GONE}#endif\n"


@pytest.mark.parametrize(
    ("flags", "text"),
    [
        ("", GONE),
        ("", '\ufeff  # include "gone.h" // why\r\n'),
        ("", "/* a\n */\n#include \\\n <gone.h>\n"),
        ("", f"char quote = '\"'; int n = 1'000; // don't /*\n{GONE}"),
        ("-DLEVEL=3", under("LEVEL * 2 > 5 && !defined(_WIN32)")),
        ("-DOTHER=*", under("!USE_X", "#include <stdio.h>\n")),
        ("", under("ON", "#define ON (1)\n")),
        ("-std=c++14", under("__cplusplus < 201703L")),
        ("", under("UNSEEN(1) || 1")),
        ("", f'auto glob = "*/*.h";  // /*\n/* one line */ {GONE}'),
        ("", under("!__has_include(<other.h>)")),
        ("", under("__cpp_lib_optional < 300000", "#include <optional>\n")),
        ("", f"#ifdef A\n#elif defined B\n#else\n{GONE}#endif\n"),
    ],
)
def test_a_header_that_is_certainly_needed_and_nowhere_blocks(tmp_path, flags, text):
    assert OneTarget(tmp_path, flags, {"main.cc": text}).verdicts() == MISSING


@pytest.mark.parametrize(
    ("flags", "text"),
    [
        ("", f"/*\n{GONE}*/\n// \\\n{GONE}"),
        ("", f'auto shader = R"glsl(\n")\n{GONE})glsl";\n#define AFTER\n'),
        ("", under("0") + under("defined(_MSC_VER)") + under("__has_include(<gone.h>)")),
        ("", under("!defined(EOF)", "#include <stdio.h>\n")),
        ("", under("NEED", "#include <stdio.h>\n#ifndef EOF\n#define NEED 1\n#endif\n")),
        ("", under("!defined(HAVE)", "#include <stdio.h>\n#ifdef EOF\n#define HAVE\n#endif\n")),
        ("", under("!defined(X)", "#define CONFIG <x.h>\n#include CONFIG\n")),
        ("", under("__cpp_lib_optional < 201606", "#include <optional>\n")),
        ("-I$SOURCE/build", under("!__has_include(<config.h>)").replace(GONE, "#error no\n")),
        ("", under("-1 < 0u")),
        ("", under("UNSEEN(1)")),
        ("?-DUSE_X", under("!USE_X")),
        ("-DUSE_*", under("!USE_X")),
        ("-DX=1 -UX", under("X")),
        ("-std=c++14 ?-std=c++17", under("__cplusplus < 201703L")),
        ("-I*", GONE),
        ("*", GONE),
        ("-Irelative", GONE),
        ("-F/Library/Frameworks", GONE),
        ("-I$SOURCE/build", GONE),
    ],
)
def test_one_that_may_not_be_needed_or_may_be_found_does_not(tmp_path, flags, text):
    assert OneTarget(tmp_path, flags, {"main.cc": text}).verdicts() == []


def test_the_projects_headers_are_followed_through_their_guards_and_cycles(tmp_path):
    files = {
        "main.cc": '#include "a.h"\n',
        "a.h": "#ifndef A_H\n#define A_H\n#include <b.h>\n#endif\n",
        "include/b.h": f'#pragma once\n#include "../a.h"\n\n{GONE}',
    }
    (finding,) = OneTarget(tmp_path, "-I$SOURCE/include", files).findings()
    assert (finding.origin.file, finding.origin.line) == (str(tmp_path / "project/include/b.h"), 4)


def test_a_header_that_seems_to_be_left_out_may_define_anything(tmp_path):
    before = '#include <stdio.h>\n#ifdef EOF\n#include "have.h"\n#endif\n'
    assert OneTarget(tmp_path, "", {"main.cc": under("!HAVE", before), "have.h": "#define HAVE 1\n"}).verdicts() == []


def test_a_macro_of_one_source_is_not_held_against_another(tmp_path):
    assert OneTarget(tmp_path, "", {"a.cc": "#define X 1\n", "b.cc": under("X")}).verdicts() == []


def test_a_header_of_another_target_only_warns(tmp_path):
    build = OneTarget(tmp_path, "", {"main.cc": GONE, "core/gone.h": ""})
    build.build.targets.append(OneTarget(tmp_path, "-I$SOURCE/core", {"core/core.cc": ""}).target)
    assert build.verdicts() == ["warning header-not-found"]


def test_a_librarys_header_that_another_step_might_install_only_warns(tmp_path):
    write_files(tmp_path, {"blas/lib/libblas.so": "", "blas/include/gone.h": ""})
    library = f"{tmp_path}/blas/lib/libblas.so"
    build = OneTarget(tmp_path, "-I$SOURCE/build/dep/include", {"main.cc": GONE}, link="", items=library)
    build.build.suppliers.append(Supplier(f"{build.source}/build/dep"))
    assert build.verdicts() == ["warning library-headers-not-on-path"]
    build.build.suppliers.append(Supplier(f"{build.source}/build/dep/include/gone.h"))
    assert build.verdicts() == []


def test_a_forced_header_counts(tmp_path):
    files = {"main.cc": under("!HAVE_X"), "config.h": "#define HAVE_X 1\n"}
    assert OneTarget(tmp_path, "-include $SOURCE/config.h", files).verdicts() == []


@pytest.mark.parametrize("stale", [{}, {"config.h": "#define HAVE_X 0\n"}])
def test_a_generated_header_may_define_anything(tmp_path, stale):
    build = OneTarget(tmp_path, "", {"main.cc": under("!HAVE_X", '#include "config.h"\n'), **stale})
    build.build.suppliers.append(Supplier(str(build.source / "config.h")))
    assert build.verdicts() == []


def test_an_empty_submodule_does_not_hide_a_librarys_header(tmp_path):
    write_files(tmp_path, {"blas/lib/libblas.so": "", "blas/include/gone.h": ""})
    files = {
        ".gitmodules": '[submodule "a"]\n\tpath = vendor/log-core\n[submodule "b"]\n\tpath = vendor/pack\n',
        "main.cc": f"#include <log/log.h>\n#if USE_MKL == 1\n#include <mkl.h>\n#else\n{GONE}#endif\n",
    }
    flags = "-I$SOURCE/vendor/pack/include -I$SOURCE/vendor/log-core/include"
    build = OneTarget(tmp_path, flags, files, link="", items=f"{tmp_path}/blas/lib/libblas.so")
    assert build.verdicts() == ["error header-in-empty-submodule", "error library-headers-not-on-path"]
    submodule, library = build.findings()
    assert submodule.message.endswith(": vendor/log-core")
    assert f"-I{tmp_path}/blas/include" in library.fix


@pytest.mark.parametrize(
    ("flags", "text", "verdicts"),
    [
        ("-std=c++14", "#include <optional>\nstd::optional<int> x;\n", ["error standard-below-headers"]),
        ("-std=c++17", "#include <optional>\nstd::optional<int> x;\n", []),
        ("-std=c++14", '// std::optional\nauto s = "std::optional";\n#define O std::optional\n', []),
        ("-std=c++14", "#if __cplusplus >= 201703L\nstd::optional<int> x;\n#endif\n", []),
        ("-std=c++14", "#include <kit/uses.h>\n", ["error standard-below-headers"]),
        ("-std=c++14", "#include <kit/checks.h>\n", ["error standard-below-headers"]),
        ("-std=c++14", "#define KIT_ANYWAY\n#include <kit/checks.h>\n", []),
        ("-std=c++14 -DKIT_ANYWAY", "#include <kit/checks.h>\n", []),
        ("", "#ifndef BACKEND\n#error choose a backend\n#endif\n", ["error source-reaches-error-directive"]),
        ("-DBACKEND", "#ifndef BACKEND\n#error choose a backend\n#endif\n", []),
    ],
)
def test_what_the_code_demands(tmp_path, flags, text, verdicts):
    kit = {
        "kit/uses.h": "#include <variant>\nstd::variant<int> v;\n",
        "kit/checks.h": "#if !defined KIT_ANYWAY && __cplusplus < 201703L\n#error Kit needs C++17\n#endif\n",
    }
    write_files(tmp_path / "sdk", kit)
    assert OneTarget(tmp_path, f"{flags} -I{tmp_path}/sdk", {"main.cc": text}).verdicts() == verdicts


def test_includes_tell_certain_from_possible(tmp_path):
    group = OneTarget(tmp_path, "?-DX", {"main.cc": "#include <vector>\n" + under("X") + under("0")}).group
    assert [(each.name, each.certain, each.origin.line) for each in group.includes] == [
        ("vector", True, 1),
        ("gone.h", False, 3),
    ]


@pytest.mark.parametrize(
    "text",
    [
        '#include "main.cc"\n' * 50,
        "#if " + "(" * 900 + "\n#endif\n" * 9,
        "#define A A A\n#if A\n#endif\n",
        "/*" * 200_000 + "#",
        'R"(' * 200_000 + "#",
        "#define X " + "'\"/" * 200_000,
        "#if 1\n" * 50_000,
        '#include "/dev/zero"\n#include <\0>\n',
    ],
    ids=range(8),
)
def test_hostile_sources_end_quietly(tmp_path, text):
    assert set(OneTarget(tmp_path, "", {"main.cc": text}).verdicts()) <= set(MISSING)
