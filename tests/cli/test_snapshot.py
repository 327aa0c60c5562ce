"""Recording a machine, and replaying it elsewhere."""

import json
import shutil

from tests.cli.conftest import LISTS

PROBING_RULE = """\
summary: s
each: {group: build.groups}
when: group.standard_year > 0 and machine.is_file(dirname(build.source) + "/bin/g++")
severity: error
message: "{group.compiler.title} gives C++{group.standard}"
"""


def test_a_replay_elsewhere_runs_nothing_and_finds_the_same(checkout, tmp_path):
    ran, snapshot = tmp_path / "ran", tmp_path / "host.json"
    checkout.write({"../bin/g++": f"#!/bin/sh\n: > '{ran}'\nexec {shutil.which('g++')} \"$@\"\n"})
    checkout.write({"own/probing.yaml": PROBING_RULE})
    checkout.append(
        "CMakeLists.txt", "target_compile_options(app PRIVATE -DDB_PASSWORD=hunter3 -I${CMAKE_SOURCE_DIR})\n"
    )
    env = {"CXX": f"{tmp_path}/bin/g++", "CXXFLAGS": "-std=c++14 -DAPI_TOKEN=hunter2", "NEVER_READ": "1"}
    command = ("--", "cmake", "-S", ".", "-B", "out")
    live = checkout.json("check", *command, env=env)["findings"]
    assert live[0]["message"].endswith("gives C++14")
    assert checkout.run("snapshot", "-o", snapshot, *command, env=env).returncode == 0

    text = snapshot.read_text()
    assert json.loads(text)["environment"]["CXX"] == "$HOME/bin/g++"
    assert [private for private in ("hunter", "NEVER_READ", str(tmp_path)) if private in text] == []

    ran.unlink()
    (tmp_path / "other").mkdir()
    checkout.folder = checkout.folder.rename(tmp_path / "other/moved")
    for given in (command, ()):
        replayed = checkout.json("check", "--host", snapshot, *given, env={"PATH": ""})["findings"]
        assert [(each["message"], each["location"]) for each in replayed] == [
            (each["message"], each["location"]) for each in live
        ]
    assert not ran.exists()


def test_the_recorded_home_is_recognised_in_the_projects_files(checkout, tmp_path):
    rule = f"summary: s\nwhen: machine.is_file('{tmp_path}/opt/x')\nseverity: note\nmessage: m\n"
    checkout.write({"own/in-home.yaml": rule, "../opt/x": ""})
    checkout.run("snapshot", "-o", "host.json")
    (tmp_path / "opt/x").unlink()
    assert checkout.found("--host", "host.json", "--select", "in-home", env={"HOME": "/home/bo"}) == [
        ("in-home", "note")
    ]


def test_what_a_snapshot_lacks_is_unknown(checkout):
    checkout.write({"own/probing.yaml": PROBING_RULE, "host.json": '{"version": 1}'})
    report = checkout.json("check", "--host", "host.json")
    assert [each["rule"] for each in report["findings"]] == ["evaluation-incomplete"]

    assert checkout.run("snapshot", "-o", "host.json").returncode == 0
    recorded = json.loads((checkout.folder / "host.json").read_text())
    recorded["answers"] = [each for each in recorded["answers"] if "/bin/g++" not in str(each["arguments"])]
    checkout.write({"host.json": json.dumps(recorded)})
    report = checkout.json("check", "--host", "host.json")
    assert "probing" in [each["rule"] for each in report["unchecked"]]


def test_a_folder_of_path_beside_the_project_stays_where_it_was(checkout, tmp_path):
    snapshot = tmp_path / "host.json"
    checkout.run("snapshot", "-o", snapshot, env={"PATH": f"{checkout.folder}/../bin:/usr/bin:/bin"})
    (tmp_path / "other").mkdir()
    checkout.folder = checkout.folder.rename(tmp_path / "other/moved")
    assert checkout.found("--host", snapshot, env={"PATH": ""}) == [("banned-flag", "warning")]


def replays_elsewhere(checkout, tmp_path, *command):
    """Checks in a folder that is not in the home folder, and again after a move."""
    home, snapshot = {"HOME": str(tmp_path / "home")}, tmp_path / "host.json"
    live = checkout.found("--", *command, env=home)
    checkout.run("snapshot", "-o", snapshot, "--", *command, env=home)
    (tmp_path / "other").mkdir()
    checkout.folder = checkout.folder.rename(tmp_path / "other/moved")
    assert checkout.found("--host", snapshot, env=home | {"PATH": ""}) == live
    return live


def test_a_neighbour_of_the_project_is_found_through_its_parent(checkout, tmp_path):
    checkout.write({"../common/flags.cmake": "add_compile_options(-DBANNED_TOO)\n"})
    checkout.write({"CMakeLists.txt": LISTS.replace("option(", "include(../common/flags.cmake)\noption(")})
    assert replays_elsewhere(checkout, tmp_path, "cmake", ".") == [("banned-flag", "warning")] * 2


def test_a_link_to_the_project_need_not_move_with_it(checkout, tmp_path):
    (tmp_path / "home").mkdir()
    (link := tmp_path / "home/linked").symlink_to(checkout.folder)
    command = ("cmake", "-S", link, "-B", link / "build")
    assert replays_elsewhere(checkout, tmp_path, *command) == [("banned-flag", "warning")]
