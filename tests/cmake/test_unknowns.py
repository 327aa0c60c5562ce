"""What is unknown stays unknown, and does not spread."""

import pytest

ASK = "execute_process(COMMAND ./ask OUTPUT_VARIABLE answer)\n"
MAIN = {"main.c": "int main(void) { return 0; }\n"}


def value(reading, name):
    setting = reading.variable(name)
    return setting.value if setting else "unset"


def shown(words):
    return [word.text if word.certain else "…" if word.opaque else f"?{word.text}" for word in words]


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("if(answer)\nset(x a)\nelse()\nset(x a)\nendif()", "a"),
        ("if(answer)\nset(x a)\nelse()\nset(x b)\nendif()", None),
        ("if(answer)\nset(x a)\nendif()\nset(x b)", "b"),
        ("if((${empty} STREQUAL a) OR (TRUE))\nset(x a)\nendif()", "a"),
        ("if(answer OR TRUE)\nset(x a)\nendif()", "a"),
        ("if(answer AND FALSE)\nset(x a)\nendif()", "unset"),
        ("set(x a)\nif(answer)\nset(x b)\nmessage(FATAL_ERROR no)\nendif()", "a"),
        ("function(f)\nif(answer)\nreturn()\nendif()\nset(x a PARENT_SCOPE)\nendfunction()\nf()", None),
        ("function(f)\nif(answer)\nreturn()\nendif()\nendfunction()\nf()\nset(x a)", "a"),
        ("set(x a)\nforeach(i 1 2)\nif(answer)\nbreak()\nendif()\nset(x b)\nendforeach()", None),
        ("set(x 0)\nwhile(answer)\nmath(EXPR x ${x}+1)\nendwhile()", None),
        ("set(l a ${answer})\nif(a IN_LIST l)\nset(x yes)\nendif()", "yes"),
        ("set(l a ${answer})\nif(b IN_LIST l)\nset(x yes)\nendif()", None),
        ('if(answer)\nset(m b)\nendif()\nif(";a;${m};" MATCHES ";a;")\nset(x yes)\nendif()', "yes"),
        ('if(answer)\nset(m b)\nendif()\nif(";a;${m};" MATCHES ";b;")\nset(x yes)\nendif()', None),
        ('if(answer)\nset(m b)\nendif()\nif(";a;${m};" MATCHES ";c;")\nset(x yes)\nendif()', "unset"),
        ("set(l a ${answer})\nlist(GET l 0 x)", "a"),
        ("set(l ${answer} a)\nlist(GET l 0 x)", None),
        ("if(answer)\nset(z OFF)\nendif()\nif(z)\nset(x a)\nendif()", "unset"),
        ("set(HAVE_${answer} 1)\nif(HAVE_FOO)\nset(x a)\nendif()", None),
        ("set(HAVE_${answer} 1)\nif(FOO)\nset(x a)\nendif()", "unset"),
        ("set(x a)\ninclude(${answer})", None),
        ("include(${answer})\nif(WIN32)\nset(x a)\nelse()\nset(x b)\nendif()", "b"),
        ("include(${answer})\nif(CMAKE_VERSION VERSION_GREATER 3.0)\nset(x a)\nendif()", "a"),
        ("include(${answer})\nset(x b)\nif(CMAKE_VERSION VERSION_GREATER ITS_MINIMUM)\nset(x a)\nendif()", None),
        ("set(x a)\nfind_package(MPI)\nmpi_helper(y)", "a"),
        ("set(x a)\nfind_package(MPI)\nmpi_helper(x)", None),
        ("find_package(MPI)\nset(x ${mpi_cxx_found})", None),
        ("try_compile(ok . t.c)\nset(x ${ok})", None),
    ],
)
def test_value(read, text, expected):
    assert value(read(ASK + text), "x") == expected


def test_a_certain_item_stays_certain_beside_the_others(read):
    text = """set(flags -a)
        if(answer)
          list(APPEND flags -b)
          string(APPEND CMAKE_C_FLAGS " -Wmaybe")
        else()
          list(PREPEND flags -c)
        endif()
        string(APPEND CMAKE_C_FLAGS " -Wsure")
        add_executable(app main.c)
        target_compile_options(app PRIVATE ${flags} -DX=${answer} -d)
    """
    (target,) = read(ASK + text, files=MAIN, languages="C", env={"CFLAGS": ""}).build.targets
    assert shown(target.groups[0].flags) == ["?-Wmaybe", "-Wsure", "?-c", "-a", "?-b", "…", "-d"]


def test_only_what_is_certainly_reached_is_refused(read):
    text = "if(answer)\nmessage(FATAL_ERROR maybe)\nendif()\nmessage(FATAL_ERROR first)\nmessage(SEND_ERROR second)\n"
    assert [each.message for each in read(ASK + text).build.rejections] == ["first", "second"]


@pytest.mark.parametrize(
    ("step", "refused"),
    [
        ("", True),
        ("execute_process(COMMAND git describe WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})", True),
        ("execute_process(COMMAND git submodule update --init)", False),
        ("execute_process(COMMAND unzip dep.zip WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})", False),
        ("file(REMOVE dep/CMakeLists.txt)\nexecute_process(COMMAND ${CMAKE_SOURCE_DIR}/fetch.sh)", False),
        ('file(WRITE ${CMAKE_SOURCE_DIR}/dep/CMakeLists.txt "")', False),
    ],
)
def test_what_a_step_may_supply_is_not_missing(read, tmp_path, step, refused):
    assert bool(read(f"{step}\nadd_subdirectory(dep)\n").build.rejections) == refused
    assert not (tmp_path / "dep").exists()


def test_a_target_under_an_unknown_condition_only_may_be_built(read):
    text = "add_executable(sure main.c)\nif(answer)\nadd_executable(maybe main.c)\nendif()\n"
    text += "add_executable(spare EXCLUDE_FROM_ALL main.c)\n"
    targets = read(ASK + text, files=MAIN, languages="C").build.targets
    assert {each.name: each.built for each in targets} == {"sure": True, "maybe": None, "spare": False}


def test_a_value_knows_which_line_won_and_which_lost(read):
    setting = read(
        "include(config.cmake)\n", "-DX=cli", files={"config.cmake": "set(X first)\nset(X last)\n"}
    ).variable("X")
    assert (setting.value, setting.origin.line) == ("last", 2)
    assert [(each.value, each.origin.kind) for each in setting.overrode] == [("first", "file"), ("cli", "argument")]


def test_a_flag_is_traced_to_the_setting_inside_it(read):
    text = "function(tune cpu)\ntarget_compile_options(app PRIVATE -march=${cpu})\nendfunction()\n"
    text += "add_executable(app main.c)\ntune(${CPU})\n"
    (target,) = read(text, "-DCPU=zen9", files=MAIN, languages="C", env={"CFLAGS": ""}).build.targets
    trace = target.groups[0].flags[-1].trace
    assert (trace.origin.kind, trace.via[0].name, trace.used.line) == ("argument", "CPU", 4)


def test_uncertain_items_do_not_multiply(read):
    text = "set(l a b)\nforeach(i RANGE 40)\nif(answer)\nlist(APPEND l ${l})\nendif()\nendforeach()\n"
    reading = read(ASK + text + "if(a IN_LIST l AND NOT c IN_LIST l)\nset(x yes)\nendif()")
    assert (value(reading, "x"), reading.build.incomplete) == ("yes", None)


def test_a_find_module_leaves_the_request_known(read):
    assert value(read("find_package(OpenMP)\nset(x v${OpenMP_FIND_VERSION})"), "x") == "v"


@pytest.mark.parametrize(
    ("text", "kinds"),
    [
        ("message(FATAL_ERROR no)\nits_own_command()", ["guard"]),
        ("its_own_command()\nmessage(FATAL_ERROR no)", ["unknown-command", "guard"]),
    ],
)
def test_a_command_may_be_defined_by_what_a_guard_asked_for(read, text, kinds):
    assert [each.kind for each in read(text).build.rejections] == kinds
