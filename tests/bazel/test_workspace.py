"""BUILD files, macros, and what the workspace declares."""

import random

import pytest

from preflight.bazel import reader
from tests.support.bazel import ARCHIVE, binary

LOADED = 'load("@rules_cc//cc:defs.bzl", "cc_binary")\ncc_binary(name = "app", srcs = ["app.cc"])'


def built(workspace, patterns="//:app"):
    return {target.name: target.built for target in workspace.read(f"bazel build {patterns}").build.targets}


def copts(workspace, flags=""):
    """The defines of //:app. One that only may be there ends in a question mark."""
    (target,) = workspace.read(f"bazel build {flags} //:app").build.targets
    words = [word for word in target.groups[0].flags if word.text.startswith("-D") and not word.opaque]
    return [word.text[2:] + "?" * (not word.certain) for word in words if word.origin.kind != "default"]


def test_a_macro_is_followed_to_its_rules(workspace):
    macro = """
FLAGS = ["-D%s" % name.upper() for name in ["a", "b"] if name != "b"]
def program(name, copts = [], fast = False, **kwargs):
    kwargs.setdefault("srcs", [name + ".cc"])
    if fast:
        copts = copts + ["-DFAST"]
    if native.existing_rule("x"):
        copts = copts + ["-DMAYBE"]
    native.cc_binary(name = name, copts = FLAGS + copts, **kwargs)
"""
    workspace.write({"m.bzl": macro, "BUILD": 'load(":m.bzl", p = "program")\n\np("app", ["-DOWN"], fast = True)'})
    assert copts(workspace) == ["A", "OWN", "FAST", "MAYBE?"]
    (target,) = workspace.read().build.targets
    assert (target.origin.file, target.origin.line) == (str(workspace.root / "BUILD"), 3)


@pytest.mark.parametrize(
    ("flags", "defines"),
    [("", ["LINUX", "PLAIN", "GCC", "X?"]), ("--define=gpu=1 -c opt", ["LINUX", "GPU", "GCC", "X?"])],
)
def test_select_is_decided_where_it_can_be(workspace, flags, defines):
    build = """
config_setting(name = "gpu", define_values = {"gpu": "1"}, values = {"compilation_mode": "opt"})
cc_binary(name = "app", srcs = glob(["*.cc"]), copts =
    select({"@platforms//os:windows": ["/W4"], "@platforms//os:linux": ["-DLINUX"]})
    + select({":gpu": ["-DGPU"], "//conditions:default": ["-DPLAIN"]})
    + select({"@rules_cc//cc/compiler:gcc": ["-DGCC"], "//conditions:default": []})
    + select({"@platforms//cpu:riscv32": ["-DRISCV"], "@bazel_tools//x:y": ["-DX"], "//conditions:default": []}))
"""
    assert copts(workspace.write({"BUILD": build}), flags) == defines


def test_a_symbolic_macro_gets_the_defaults_of_its_attributes(workspace):
    macro = """
def _program(name, **kwargs):
    native.cc_binary(name = name, srcs = ["app.cc"], **kwargs)
program = macro(implementation = _program, attrs = {"copts": attr.string_list(default = ["-DUSUAL"])})
"""
    load = 'load(":defs.bzl", "program")\n'
    workspace.write({"defs.bzl": macro, "BUILD": load + 'program(name = "app")'})
    assert copts(workspace) == ["USUAL"]
    workspace.write({"BUILD": load + 'program(name = "app", copts = ["-DOWN"])'})
    assert copts(workspace) == ["OWN"]


def test_local_includes_reach_only_their_own_rule(workspace):
    library = 'cc_library(name = "core", srcs = ["app.cc"], local_includes = ["private"])\n'
    workspace.write({"BUILD": library + 'cc_binary(name = "app", srcs = ["app.cc"], deps = [":core"])'})
    targets = workspace.read("bazel build //:app").build.targets
    having = [each.name for each in targets if any(word.text.endswith("/private") for word in each.groups[0].flags)]
    assert having == ["//:core"]


def test_glob_stays_in_its_package(workspace):
    workspace.write(dict.fromkeys(["a/a.cc", "a/a_test.cc", "b/BUILD", "b/b.cc"], ""))
    workspace.write({"BUILD": 'cc_binary(name = "app", srcs = glob(["**/*.cc"], exclude = ["**/*_test.cc"]))'})
    sources = workspace.read().build.targets[0].groups[0].sources
    assert [word.text for word in sources] == [f"{workspace.root}/a/a.cc", f"{workspace.root}/app.cc"]


def test_what_patterns_and_dependencies_build(workspace):
    workspace.write(
        {
            "BUILD": """
cc_binary(name = "app", deps = ["//lib"])
cc_binary(name = "by_hand", tags = ["manual"])
cc_binary(name = "elsewhere", deps = [":windows"])
cc_library(name = "windows", target_compatible_with = ["@platforms//os:windows"])
""",
            "lib/BUILD.bazel": 'cc_library(name = "lib", deps = [":base"])\ncc_library(name = "base")',
            "ignored/BUILD": 'cc_library(name = "x")',
            ".bazelignore": "ignored\n",
        }
    )
    linked = {"//:app": True, "//lib:lib": True, "//lib:base": True}
    assert built(workspace) == built(workspace, "app") == linked
    assert built(workspace, "lib") == {"//lib:lib": True, "//lib:base": None}
    assert built(workspace, "...") == linked | {"//:elsewhere": None, "//:windows": None}
    assert built(workspace, "-- //... -//:all -//lib") == {"//lib:base": True}
    assert built(workspace, "//:by_hand") == {"//:by_hand": True}
    assert workspace.read("").patterns[0].below == ""


def test_a_rule_of_the_project_may_build_its_dependencies_otherwise(workspace):
    rule = 'wrap = rule(implementation = None, attrs = {"inner": attr.label(cfg = "exec")})'
    build = 'load(":r.bzl", "wrap")\nwrap(name = "app", inner = ":tool")\ncc_binary(name = "tool", srcs = ["app.cc"])'
    workspace.write({"r.bzl": rule, "BUILD": build})
    assert built(workspace) == {"//:tool": None}
    assert workspace.found("bazel build --cxxopt=-std=c++17 //:app") == [
        ("bazel-standard-missing-for-tools", "warning")
    ]


def test_a_missing_prebuilt_library_blocks_unless_a_rule_may_make_it(workspace):
    build = 'cc_import(name = "sdk", static_library = "sdk1.a")\n'
    build += 'cc_binary(name = "app", srcs = ["app.cc"], deps = [":sdk"])\n'
    assert workspace.write({"BUILD": build}).found() == [("library-file-missing", "error")]
    assert workspace.write({"BUILD": build + 'genrule(name = "g", outs = ["sdk1.a"])'}).found() == []
    workspace.write({"WORKSPACE": ARCHIVE})
    assert workspace.write({"BUILD": 'load("@x//:d.bzl", "make")\n' + build + 'make(name = "g")'}).found() == []


@pytest.mark.parametrize(
    ("bounds", "flags", "found"),
    [
        ('">=8.0.0"', "", ["error"]),
        ('">=7.0.0", "-7.7.1"', "", ["error"]),
        ('">=7.0.0", "<8.0.0"', "", []),
        ('">=8.0.0"', "--noenable_bzlmod", []),
        ('">=8.0.0"', "--check_bazel_compatibility=warning", ["warning"]),
        ('">=8.0.0"', "--check_bazel_compatibility=off", []),
    ],
)
def test_bazel_compatibility(workspace, bounds, flags, found):
    workspace.write({"MODULE.bazel": f'module(name = "m", bazel_compatibility = [{bounds}])'})
    assert workspace.found(f"bazel build {flags} //:app") == [("bazel-version-incompatible", each) for each in found]


@pytest.mark.parametrize(
    ("release", "module", "flags", "found"),
    [
        ("9.0.0", None, "--enable_workspace", ["error"]),
        ("9.0.0", "", "", ["error"]),
        ("9.0.0", "", "--override_repository=schemas=%workspace%/s", ["warning"]),
        ("9.0.0", 'bazel_dep(name = "schema_files", repo_name = "schemas")', "", []),
        ("9.0.0", 'use_repo(use_extension("//:e.bzl", "e"), "schemas")', "", []),
        ("9.0.0", 'local = use_repo_rule("//:l.bzl", "local")\nlocal(name = "schemas")', "", []),
        ("9.0.0", None, "--inject_repository=schemas=/schemas", []),
        ("8.1.0", None, "", ["error"]),
        ("8.1.0", None, "--enable_workspace", []),
        ("7.7.1", None, "", []),
    ],
)
def test_a_repository_that_only_workspace_declares(workspace, release, module, flags, found):
    files = {
        "WORKSPACE": 'local_repository(name = "schemas", path = "s")',
        "s/WORKSPACE": "",
        "s/BUILD": "",
        "s/d.bzl": "NAMES = []",
        "m.bzl": 'load("@schemas//:d.bzl", "NAMES")\ndef bundle(name):\n  native.filegroup(name = name)',
        "BUILD": 'load(":m.bzl", "bundle")\nbundle(name = "app")',
    }
    workspace.install({"bazel": binary(release)}).write(files | ({} if module is None else {"MODULE.bazel": module}))
    assert workspace.found(f"bazel build {flags} //:app") == [("bazel-workspace-file-not-read", each) for each in found]


def test_native_rules_on_bazel_9(workspace):
    workspace.install({"bazel": binary("9.0.0")}).write({"MODULE.bazel": 'bazel_dep(name = "rules_cc")'})
    assert workspace.found() == [("bazel-native-rule-removed", "error")]
    assert workspace.found("bazel build --incompatible_autoload_externally=+@rules_cc //:app") == []
    assert workspace.write({"BUILD": LOADED}).found() == []


def test_a_build_file_as_people_save_it(workspace):
    workspace.write({"BUILD": b"# caf\xe9\r\ncc_binary(\r\n\tname = 'app',\r\n  copts = ['-DA=\\d'],\r\n)"})
    assert built(workspace) == {"//:app": True}


def doubling(step):
    return (
        "".join(f"def f{n}(x):\n  return {step.format(f'f{n + 1}')}\n" for n in range(35)) + "def f35(x):\n  return x\n"
    )


@pytest.mark.parametrize("step", ["{0}(x) + {0}(x)", "[{0}(x), {0}(x)]"])
def test_calls_that_double_end_at_a_limit(workspace, step):
    workspace.write({"m.bzl": doubling(step), "BUILD": 'load(":m.bzl", "f0")\nf0([1])'})
    assert "steps" in workspace.read().build.incomplete


@pytest.mark.parametrize(
    "text",
    [
        'x = "ab"\n' + "x = x + x\n" * 80,
        'x = ["a"]\n' + "x += x\n" * 80,
        'x = "aa"\n' + 'x = x.replace("a", x)\n' * 20,
        'x = "%s%s"\n' + "x = x % (x, x)\n" * 80,
        'x = ["a"] * 10000000000',
        'load(":m.bzl", "x")',
        "def f():\n  return f()\nx = f()",
        "x = " + "[" * 5000 + "]" * 5000,
        "x = " + " + ".join(["[unknown()]"] * 5000),
        'x = __import__("os").system("touch ran")',
    ],
    ids=range(10),
)
def test_a_value_that_explodes_is_unknown(workspace, text):
    workspace.write(
        {"m.bzl": text, "BUILD": 'load(":m.bzl", "x")\ncc_binary(name = "app", srcs = ["app.cc"], copts = x)'}
    )
    assert workspace.read().build.targets[0].groups[0].flags[-1].opaque


def test_a_workspace_too_large_to_read_keeps_what_was_read(workspace, monkeypatch):
    monkeypatch.setattr(reader, "_FULL_READING", 200)
    workspace.write({f"p{n}/BUILD": 'cc_library(name = "l")' for n in range(200)})
    build = workspace.read("bazel build //...").build
    assert "not all the packages" in build.incomplete
    assert 1 < len(build.targets) < 200
    assert build.targets[0].groups


def test_a_long_chain_of_libraries_takes_linear_work(workspace):
    def steps(count):
        rules = (f'cc_library(name = "l{n}", srcs = ["app.cc"], deps = [":l{n + 1}"])\n' for n in range(count))
        reading = workspace.write({"BUILD": 'cc_binary(name = "app", deps = [":l0"])\n' + "".join(rules)}).read()
        assert len(reading.build.targets) == count + 1
        return reading.graph.packages.files.budget.spent

    assert steps(3000) <= 11 * steps(300)


def test_any_mix_of_values_reads_to_the_end(workspace):
    rng = random.Random(6)
    leaves = [
        '"a"',
        '"{}%s"',
        "1",
        "None",
        "[]",
        '["//:b"]',
        '{"a": "b"}',
        "(1, 2)",
        "u",
        "f",
        "select({'//:c': ['-x']})",
    ]
    shapes = ["{} + {}", "{}[{}]", "{} % {}", "({} in {})", "({} if {} else u)", "[x for x in {} if {}]", "f({}, **{})"]
    shapes += [
        f"({{}}).{name}({{}})" for name in ("get", "pop", "update", "extend", "format", "join", "split", "items")
    ]
    shapes += [f"{name}({{}}, {{}})" for name in ("dict", "select", "glob", "list", "len", "struct", "rule")]
    attributes = [
        "srcs",
        "deps",
        "copts",
        "tags",
        "outs",
        "includes",
        "static_library",
        "target_compatible_with",
        "name",
    ]

    def value(depth):
        return f"({rng.choice(shapes).format(value(depth - 1), value(depth - 1))})" if depth else rng.choice(leaves)

    workspace.write({"m.bzl": "def f(a = 1, *b, **c):\n  return a"})
    for _ in range(400):
        rule = f"cc_binary(**dict({{'name': 'app'}}, {rng.choice(attributes)} = {value(rng.randint(0, 3))}))"
        build = f'load(":m.bzl", "f")\n{rule}\ncc_library(name = "last")'
        assert built(workspace.write({"BUILD": build}), "//:all")["//:last"]
