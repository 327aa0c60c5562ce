"""rc files and the command line."""

import json
import os
import random
import shlex

import pytest

from preflight.bazel import reader
from preflight.bazel.rcfile import split_lines
from tests.support.bazel import Workspace, binary
from tests.support.lab import REPOSITORY, write_files

SYSTEM_RC = "/etc/bazel.bazelrc"
CASES = json.loads((REPOSITORY / "lab/cases/bazelrc.json").read_text(encoding="utf-8"))["cases"]
RELEASES = {"6.6.0": "expect_6", "7.7.1": "expect", "9.0.0": "expect_9"}


@pytest.mark.parametrize("release", RELEASES)
@pytest.mark.parametrize("case", [case for case in CASES if "cwd" not in case], ids=lambda case: case["name"])
def test_what_real_bazel_did(tmp_path, case, release):
    workspace = Workspace(tmp_path, {"WORKSPACE": ""}, release)

    def fill(text):
        return text.replace("{workspace}", str(workspace.root)).replace("{home}", str(workspace.home))

    for name, text in case["files"].items():
        if name != SYSTEM_RC:  # lab/readers.py covers that file, in a mount namespace
            write_files(workspace.home if name[0] == "~" else workspace.root, {name.removeprefix("~/"): fill(text)})
    env = {name: fill(value) for name, value in case.get("env", {}).items()}
    reading = workspace.read(shlex.join(map(fill, case["argv"])), **env)
    expected = case.get(RELEASES[release], case["expect"])
    assert bool(reading.build.rejections) == ("error" in expected)
    if "flags" in expected:
        built_in = [flag.flag for flag in reading.flags if not flag.name.startswith("//")]
        assert built_in == [flag for flag in expected["flags"] if flag != "--copt=-Dsystem"]


def test_a_flag_has_its_own_line_and_its_chain_of_configs(workspace):
    workspace.write({".bazelrc": "build:ci --config=fast\n\nbuild:fast -c opt \\\n  --copt=-O3\n"})
    flag = workspace.read("bazel build --config=ci").flags[-1]
    assert (flag.flag, flag.configs) == ("--copt=-O3", ("ci", "fast"))
    assert (flag.origin.file, flag.origin.line) == (str(workspace.root / ".bazelrc"), 4)


def test_a_flag_that_stands_for_others_is_followed_by_them(workspace):
    assert workspace.flags("bazel build --remote_download_minimal") == [
        "--remote_download_minimal",
        "--remote_download_outputs=minimal",
    ]


@pytest.mark.parametrize(
    ("rc", "command", "rule"),
    [
        ("", "bazel build --config=absent", "bazel-config-undefined"),
        ("build:a --config=a", "bazel build --config=a", "bazel-config-cycle"),
        ("import %workspace%/absent.rc\nbuild --config=its_own", "bazel build", "bazel-rc-file-missing"),
        ("import %workspace%/.bazelrc", "bazel build", "bazel-rc-import-cycle"),
        ("import", "bazel build", "bazel-rc-import-invalid"),
        ("build --keep_goin", "bazel build", "bazel-flag-unknown"),
        ("startup --no_such_flag", "bazel build", "bazel-flag-unknown"),
        ("", "bazel --copt=-O2 build", "bazel-flag-of-another-command"),
        ("common --output_base=/tmp/x", "bazel build", "bazel-flag-of-another-command"),
        ("", "bazel build -j8", "bazel-flag-malformed"),
        ("", "bazel build -c=dbg", "bazel-flag-malformed"),
        ("", "bazel build //... -//slow/...", "bazel-flag-malformed"),
        ("", "bazel build --copt", "bazel-flag-malformed"),
        ("test --test_output=error", "bazel test", "bazel-flag-value-invalid"),
        ("build --stamp=on", "bazel build", "bazel-flag-value-invalid"),
        ("", "bazel biuld --config=x", "bazel-command-unknown"),
    ],
)
def test_each_refusal_is_one_finding(workspace, rc, command, rule):
    (finding,) = workspace.write({".bazelrc": rc}).findings(command)
    assert (finding.rule, finding.severity) == (rule, "error")
    assert finding.fix


@pytest.mark.parametrize(
    ("label", "flag", "blocks"),
    [
        ("7.4.1", "--no_release_has_this", False),
        ("7.4.1", "--distinct_host_configuration", False),
        ("8.2.0", "--distinct_host_configuration", True),
        ("8.2.0", "--incompatible_remote_results_ignore_disk", False),
        ("9.1.0", "--noincompatible_remote_results_ignore_disk", True),
        ("9.1.0", "--test_output=a_later_value", False),
        ("7.7.1rc2", "--no_release_has_this", False),
        ("no_version", "--distinct_host_configuration", False),
    ],
)
def test_a_release_outside_the_table_refuses_only_flags_that_were_gone_by_then(workspace, label, flag, blocks):
    workspace.install({"bazel": binary(label)})
    assert bool(workspace.found(f"bazel build {flag}")) == blocks


def test_a_flag_that_may_not_exist_is_reported_as_unchecked(workspace):
    outcome = workspace.install({"bazel": binary("8.2.0")}).outcome("bazel build --brand_new")
    assert "--brand_new" in {each.rule: each.reason for each in outcome.unchecked}["bazel-flag-unknown"]


def test_module_file_may_define_an_alias(workspace):
    workspace.install({"bazel": binary("9.0.0")})
    workspace.write({"MODULE.bazel": 'flag_alias(name = "gpu", starlark_flag = "//flags:gpu")'})
    assert workspace.flags("bazel build --gpu") == ["--//flags:gpu"]


def test_latin_1_in_a_comment_is_harmless(workspace):
    assert workspace.write({".bazelrc": b"# caf\xe9\r\nbuild\t--stamp"}).flags() == ["--stamp"]


DOUBLING_CONFIGS = "".join(f"build:c{n} --config=c{n + 1} --config=c{n + 1}\n" for n in range(60)) + "build:c60 -k"
DEEP_CONFIGS = "".join(f"build:c{n} --config=c{n + 1}\n" for n in range(5000))
DOUBLING_IMPORTS = {f"{n}.rc": f"import {n + 1}.rc\n" * 2 for n in range(60)} | {"60.rc": "", ".bazelrc": "import 0.rc"}


@pytest.mark.parametrize("files", [{".bazelrc": DOUBLING_CONFIGS}, {".bazelrc": DEEP_CONFIGS}, DOUBLING_IMPORTS])
def test_exploding_rc_files_end_at_a_limit(workspace, files, monkeypatch):
    monkeypatch.setattr(reader, "SECONDS", 120.0)  # so that a count ends it, however slow the machine
    build = workspace.write(files).read("bazel build --config=c0").build
    assert "more than" in build.incomplete
    assert build.rejections == []


def test_a_fault_that_a_doubling_config_repeats_is_one_rejection(workspace):
    rc = "".join(f"build:c{n} --config=c{n + 1} --config=c{n + 1}\n" for n in range(15)) + "build:c15 --config=absent"
    (rejection,) = workspace.write({".bazelrc": rc}).read("bazel build --config=c0").build.rejections
    assert rejection.subject == "absent"


def test_a_fifo_is_not_opened_and_may_define_any_config(workspace):
    os.mkfifo(workspace.root / ".bazelrc")
    build = workspace.read("bazel build --config=any").build
    assert "not a regular file" in build.incomplete
    assert build.rejections == []


def test_any_word_survives_escaping():
    rng = random.Random(4)
    for _ in range(300):
        words = ["".join(rng.choices("ab \t'\"\\#=é", k=rng.randint(1, 6))) + "z" for _ in range(3)]
        quote = rng.choice(["", "'", '"'])
        line = " ".join(quote + "".join("\\" + letter for letter in word) + quote for word in words)
        assert [[token.text for token in tokens] for tokens in split_lines(line, "rc")] == [words]


def test_random_rc_text_gives_flags_with_a_place(workspace):
    rng = random.Random(5)
    parts = [
        "build",
        "common:a",
        "import",
        "--config",
        "=a",
        "--no",
        "--copt",
        "-c",
        "--",
        "-",
        " ",
        "\n",
        "\\",
        '"',
        "\0",
    ]
    for _ in range(200):
        text = "build " + "".join(rng.choices(parts, k=30))
        reading = workspace.write({".bazelrc": text}).read("bazel build")
        for each in (*reading.flags, *reading.build.rejections):
            assert 1 <= each.origin.line <= text.count("\n") + 1
