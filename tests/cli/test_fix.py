import subprocess

import pytest

COMMAND = ("--", "cmake", "-B", "my build")
SAVED = b"\xef\xbb\xbfadd_compile_options(-DBANNED) # caf\xe9\r\nproject(p CXX)\r\nadd_executable(app main.cpp)"
FIXED = SAVED.replace(b"BANNED", b"FINE")


@pytest.fixture
def lists(checkout):
    checkout.append("own/banned-flag.yaml", "remedies: {replace: flag, with: -DFINE}\n")
    checkout.append("preflight.yaml", "severity: {banned-flag: error}\n")
    checkout.write({"CMakeLists.txt": SAVED})
    return checkout.folder / "CMakeLists.txt"


def test_the_report_ends_with_the_remedy_and_changes_nothing(checkout, lists):
    text = checkout.run("check", *COMMAND).stdout
    assert "   1 | add_compile_options(-DFINE)" in text
    assert "\n    cmake -B 'my build'\n\nBlocked" in text
    assert lists.read_bytes() == SAVED


def test_json(checkout, lists):
    checkout.write({"CMakeLists.txt": SAVED.replace(b" # caf\xe9", b"")})
    edit = {"file": "CMakeLists.txt", "line": 1, "end_line": 1, "text": "add_compile_options(-DFINE)"}
    expected = {"before": [], "command": list(COMMAND[1:]), "env": {}, "edits": [edit]}
    assert checkout.json("check", *COMMAND)["remedy"] == expected


def test_fix_keeps_the_file_as_it_was_saved(checkout, lists):
    lists.chmod(0o750)
    before = sorted(checkout.folder.iterdir())
    done = checkout.run("check", "--fix", *COMMAND)
    assert (done.returncode, "Changed CMakeLists.txt" in done.stderr) == (0, True)
    assert (lists.read_bytes(), lists.stat().st_mode & 0o777) == (FIXED, 0o750)
    assert sorted(checkout.folder.iterdir()) == before


def test_the_diff_is_one_that_patch_takes(checkout, lists, tmp_path):
    with (tmp_path / "diff").open("w") as file:
        assert checkout.run("check", "--diff", *COMMAND, stdout=file).returncode == 1
    assert lists.read_bytes() == SAVED
    subprocess.run(["patch", "--binary", "-p0", "-i", tmp_path / "diff"], cwd=checkout.folder, check=True)
    assert lists.read_bytes() == FIXED


def test_a_pasted_command_gives_back_each_word(checkout, lists):
    word = "-DNOTE=it's $(touch run) \x1b[2J\n::x é"
    line = checkout.run("check", *COMMAND, word).stdout.split("\n    cmake ")[1].split("\n")[0]
    assert "\x1b" not in line
    shown = subprocess.run(["bash", "-c", f"printf '%s|' {line}"], capture_output=True, text=True, check=True)
    assert shown.stdout == f"-B|my build|{word}|"


def test_a_snapshot_replays_the_remedy(checkout, lists, tmp_path):
    checkout.run("snapshot", "-o", tmp_path / "host.json", *COMMAND)
    live = checkout.json("check", *COMMAND)
    replayed = checkout.json("check", "--host", tmp_path / "host.json", env={"PATH": ""})
    assert (replayed["findings"], replayed["remedy"]) == (live["findings"], live["remedy"])
