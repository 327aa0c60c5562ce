"""What is said of a package that is installed and unusable."""

from tests.support.lab import write_files
from tests.support.projects import C_PROJECT, check

LISTS = {"app/CMakeLists.txt": f"{C_PROJECT}find_package(Kit ${{WANTED}} REQUIRED)\n"}
CONFIG = "kit/lib/cmake/Kit/KitConfig"


def findings(folder, files, arguments=""):
    write_files(folder, LISTS | files)
    return check(folder / "app", f"cmake -B build -DCMAKE_PREFIX_PATH={folder}/kit {arguments}").findings


def test_all_the_files_that_it_lacks_give_one_finding(tmp_path):
    stop = 'message(FATAL_ERROR "The imported target ${part} references the file /none/${part}.a")'
    (finding,) = findings(tmp_path, {f"{CONFIG}.cmake": f"foreach(part a b c)\n{stop}\nendforeach()\n"})
    assert "/none/a.a" in finding.message


def test_the_prefix_of_a_copy_that_turns_itself_down_is_not_offered(tmp_path):
    (finding,) = findings(tmp_path, {f"{CONFIG}.cmake": "set(Kit_FOUND FALSE)\n"})
    assert "which has a copy" not in finding.fix


def test_a_copy_that_is_reached_by_two_paths_is_listed_once(tmp_path):
    (tmp_path / "same").symlink_to("kit")
    files = {f"{CONFIG}.cmake": "", f"{CONFIG}Version.cmake": "set(PACKAGE_VERSION 1.5)\n"}
    (finding,) = findings(tmp_path, files, f"-DWANTED=2 -DKit_ROOT={tmp_path}/same")
    assert finding.message.count("1.5 at") == 1
