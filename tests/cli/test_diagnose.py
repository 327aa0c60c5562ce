import subprocess

import pytest

from tests.cli.conftest import RULE

NO_LIBRARY = "/usr/bin/ld: cannot find -lsensor: No such file or directory\n"


def test_a_real_failure_is_confirmed_inside_the_project_and_likely_outside(checkout, tmp_path):
    checkout.append("CMakeLists.txt", "target_compile_options(app PRIVATE -fno-such-thing)\n")
    with open(tmp_path / "log", "w") as log:
        script = "cmake -B build && cmake --build build"
        assert subprocess.run(script, shell=True, cwd=checkout.folder, stdout=log, stderr=log).returncode
    (inside,) = checkout.json("diagnose", "../log")["findings"]
    assert (inside["rule"], inside["certainty"]) == ("compiler-rejects-flag", "confirmed")
    assert inside["location"] == {"file": "CMakeLists.txt", "line": 6}
    quote = inside["evidence"][0]
    assert "-fno-such-thing" in (tmp_path / "log").read_text().splitlines()[quote["origin"]["line"] - 1]
    assert "Confirmed on this machine" in checkout.run("diagnose", "../log").stdout

    (tmp_path / "elsewhere").mkdir()
    (outside,) = checkout.json("diagnose", "../log", "../elsewhere")["findings"]
    assert (outside["rule"], outside["certainty"]) == ("compiler-rejects-flag", "likely")
    assert "-fno-such-thing" in outside["fix"]


def test_a_log_from_another_machine_is_not_confirmed(checkout):
    checkout.write({"log": NO_LIBRARY})
    done = checkout.run("diagnose", "log")
    assert done.returncode == 1
    assert "Not confirmed on this machine: the check does not find it" in done.stdout


def test_the_command_after_the_dashes_is_the_one_checked(checkout):
    checkout.write({"log": "c++: error: unrecognized command-line option '-fno-such-thing'\n"})
    report = checkout.json("diagnose", "log", "--", "cmake", "-B", "b", "-DCMAKE_CXX_FLAGS=-fno-such-thing")
    assert report["findings"][0]["certainty"] == "confirmed"


def test_a_check_that_fails_does_not_spoil_the_diagnosis(checkout):
    checkout.write({"log": NO_LIBRARY, "preflight.yaml": "rulez: [own]\n"})
    report = checkout.json("diagnose", "log")
    assert [each["rule"] for each in report["findings"]] == ["library-not-found"]
    assert "preflight.yaml:1" in report["not_checked"]


def test_standard_input_with_broken_bytes_and_control_characters(checkout, tmp_path):
    (tmp_path / "log").write_bytes(b"\xff\xfe\x80\n::error::\x07 a.c:1:1: error: caf\xe9\n")
    with open(tmp_path / "log") as log:
        done = checkout.run("diagnose", "-", stdin=log)
    assert done.returncode == 0
    assert done.stdout.startswith("No known cause.\nThe first error is on line 2: \\::error::\\x07 a.c:1:1: error: caf")


@pytest.mark.parametrize(("log", "cause"), [("absent", "no such file"), ("own", "a folder"), ("/dev/zero", "a device")])
def test_what_is_no_log(checkout, log, cause):
    done = checkout.run("diagnose", log)
    assert (done.returncode, done.stdout) == (2, "")
    assert cause in done.stderr


def test_the_symptom_of_an_own_rule(checkout):
    symptom = "symptoms:\n- {pattern: 'poisoned (?P<name>\\w+)', message: '{name} is banned', fix: 'drop {name}'}\n"
    checkout.write({"log": "poisoned gets\n", "own/banned-flag.yaml": RULE + symptom})
    assert checkout.json("diagnose", "log")["findings"][0]["certainty"] == "confirmed"
    checkout.write({"own/banned-flag.yaml": RULE.replace("-DBANNED", "-DOTHER") + symptom})
    (finding,) = checkout.json("diagnose", "log")["findings"]
    assert (finding["message"], finding["fix"]) == ("gets is banned", "drop gets")


@pytest.mark.parametrize(
    ("symptom", "cause"),
    [
        ("'a('", "not a regular expression"),
        ("'a|'", "matches every log"),
        ("{patern: a}", "did you mean pattern?"),
        ("{pattern: []}", "needs a pattern"),
        ("{pattern: a, kind: shred}", "did you mean shared?"),
        ("{pattern: '(?P<name>a)', message: '{nam}'}", "did you mean name?"),
        ("{pattern: a, fix: '{'}", "brace"),
        ("'(a+)+b'", "took more than"),
    ],
)
def test_a_faulty_symptom_is_an_error_with_its_line(checkout, symptom, cause):
    checkout.write({"log": "a" * 60, "other/faulty.yaml": f"{RULE}symptoms:\n- {symptom}\n"})
    done = checkout.run("diagnose", "--rules", "other", "log")
    assert done.returncode == 2
    assert "faulty.yaml:9: " in done.stderr
    assert cause in done.stderr
