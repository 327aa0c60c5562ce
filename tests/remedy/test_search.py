import pytest

from preflight.errors import InputError
from preflight.remedy import search


def test_errors_in_layers_get_one_remedy(project):
    project.lists("add_compile_options(-DBAD)\nif(SECOND)\n  add_compile_options(-DBAD_TOO)\nendif()")
    project.propose('{replace: flag, with: -DGOOD, define: {SECOND: "ON"}}')
    remedy = project.remedy()
    assert [edit.line for edit in remedy.edits] == [3, 5]
    assert remedy.command[-1] == "-DSECOND=ON"


def test_a_candidate_that_brings_a_new_error_gives_way_to_the_next(project):
    project.lists("add_compile_options(-DBAD)")
    project.propose("""{each: {new: '["-fno-such-flag", "-DGOOD"]'}, replace: flag, with: "{new}"}""")
    assert project.edits() == [("CMakeLists.txt", 3, "add_compile_options(-DGOOD)")]


def test_none_is_offered_while_an_error_is_left(project):
    project.lists("add_compile_options(-DBAD)\nfind_package(NoSuchPackage REQUIRED)")
    assert project.remedy() is None


def test_an_error_that_only_becomes_unchecked_is_not_cleared(project):
    project.lists(
        "set(flag -DBAD)\nif(ASK)\n  execute_process(COMMAND ./ask OUTPUT_VARIABLE flag)\nendif()\n"
        "add_compile_options(${flag})"
    )
    project.propose('{define: {ASK: "ON"}}')
    assert project.remedy() is None


def test_leaving_the_target_out_is_no_remedy(project):
    project.lists("if(TOOL)\n  add_executable(tool main.c)\n  target_compile_options(tool PRIVATE -DBAD)\nendif()")
    project.propose('{define: {TOOL: "OFF"}}')
    assert project.remedy("cmake", "-B", "build", "-DTOOL=ON") is None


def test_a_change_that_brings_a_warning_is_no_remedy(project):
    project.lists("add_compile_options(-DBAD)")
    project.propose("{remove: flag, define: {CMAKE_BUILD_TYPE: Relaese}}")
    assert project.remedy() is None


def test_the_search_ends_when_its_time_is_spent(project, monkeypatch):
    project.lists("add_compile_options(-DBAD)")
    clock = iter(range(0, 10**6, 1000))
    monkeypatch.setattr(search, "time", type("Clock", (), {"monotonic": lambda: next(clock)}))
    assert project.remedy() is None


def test_candidates_that_never_end_are_cut_off(project):
    project.lists("add_compile_options(-DBAD)")
    project.propose('{replace: flag, with: "{flag}X"}')
    assert project.remedy() is None


@pytest.mark.parametrize(
    ("remedies", "complaint"),
    [
        ("{replace: flag}", "both replace and with, or neither"),
        ("{when: 'True'}", "a remedy needs one of"),
        ("{remvoe: flag}", "did you mean remove"),
        ("{remove: flag.text}", "needs an object that has an origin"),
        ("{define: {A: '{flag.txet}'}}", "did you mean text"),
        ("{flags: {Cxx: -g}}", "unknown key Cxx"),
        ("{each: {one: flag}, fresh: true}", "each needs a list"),
    ],
)
def test_a_faulty_candidate_is_refused_when_the_rule_is_loaded(project, remedies, complaint):
    project.propose(remedies)
    with pytest.raises(InputError, match=complaint):
        project.remedy()
