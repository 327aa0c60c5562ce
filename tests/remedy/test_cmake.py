import json

import pytest

from tests.remedy.conftest import BANNED
from tests.support.lab import LAB


@pytest.mark.parametrize(
    ("given", "expected"),
    [
        (["-DEXTRA=-DBAD;-g"], ["-DEXTRA=-DGOOD;-g"]),
        (["-D", "EXTRA:STRING=-DBAD", "-Wno-dev"], ["-DEXTRA:STRING=-DGOOD", "-Wno-dev"]),
        (["-DCMAKE_C_FLAGS=-g -DBAD"], ["-DCMAKE_C_FLAGS=-g -DGOOD"]),
    ],
)
def test_an_argument_is_changed_in_its_place(project, given, expected):
    project.lists("add_compile_options(${EXTRA})")
    remedy = project.remedy("cmake", "-B", "build", *given)
    assert remedy == ((), ("cmake", "-B", "build", *expected), {}, ())


def test_a_variable_of_the_environment_is_changed_or_unset(project, monkeypatch):
    monkeypatch.setenv("CFLAGS", "-DBAD")
    assert project.remedy().environment == {"CFLAGS": "-DGOOD"}
    project.propose("{remove: flag}")
    assert project.remedy().environment == {"CFLAGS": None}


def test_a_default_of_the_project_is_overridden_and_not_edited(project):
    project.lists('set(MODE BAD CACHE STRING "")\nadd_compile_options(-D${MODE})')
    assert project.remedy() == ((), ("cmake", "-B", "build", "-DMODE=GOOD"), {}, ())


def test_a_config_file_that_beats_the_command_is_edited(project):
    project.lists("include(${CMAKE_BINARY_DIR}/config.cmake)\nadd_compile_options(-D${MODE})")
    project.write({"build/config.cmake": "# mine\nset(MODE BAD)\n"})
    assert project.edits("cmake", "-B", "build", "-DMODE=FINE") == [("config.cmake", 2, "set(MODE GOOD)")]


def test_a_preset_gets_a_definition_for_its_cache_and_an_edit_for_its_environment(project):
    project.lists("add_compile_options(${EXTRA})")
    preset = {
        "name": "p",
        "binaryDir": "build",
        "cacheVariables": {"EXTRA": "-DBAD1"},
        "environment": {"CFLAGS": "-DBAD"},
    }
    project.write({"CMakePresets.json": json.dumps({"version": 3, "configurePresets": [preset]}, indent=1)})
    remedy = project.remedy("cmake", "--preset", "p")
    assert remedy.command == ("cmake", "--preset", "p", "-DEXTRA=-DGOOD")
    assert [edit.text.strip() for edit in remedy.edits] == ['"CFLAGS": "-DGOOD"']


def test_a_file_outside_the_project_is_not_edited_even_through_a_link(project, tmp_path):
    (tmp_path / "site.cmake").write_text("add_compile_options(-DBAD)\n")
    (project.folder / "site.cmake").symlink_to(tmp_path / "site.cmake")
    project.lists("include(site.cmake)")
    assert project.remedy() is None


def test_a_new_text_stays_one_argument(project):
    project.lists("add_compile_options(-DBAD)")
    project.propose("""{replace: flag, with: '-DGOOD=a (b) ${{c}} #d'}""")
    project.follow(project.remedy())
    assert "-DGOOD=a (b) " in (project.folder / "build/CMakeFiles/app.dir/flags.make").read_text()


def test_a_build_is_configured_again_first(project):
    project.write({"main.c": "#ifdef BAD\nint bad[-1];\n#endif\nint main(void) { return 0; }\n"})
    project.shell("cmake -B build -DCMAKE_C_FLAGS='-DBAD -g'")
    remedy = project.remedy("cmake", "--build", "build")
    assert remedy.before == (("cmake", "-S", ".", "-B", "build", "-DCMAKE_C_FLAGS=-DGOOD -g"),)
    assert "Built target app" in project.follow(remedy)


@pytest.mark.needs("debian", "cmake-3.16")
@pytest.mark.parametrize("cmake", ["cmake", str(LAB / "cmake-3.16/bin/cmake")])
def test_another_compiler_keeps_the_settings_of_the_cache(project, cmake):
    project.lists('option(SAFE "" OFF)\nif(SAFE)\n  add_compile_options(-fstandalone-debug)\nendif()')
    project.shell(f"{cmake} -B build -DSAFE=ON -DCMAKE_BUILD_TYPE=Debug -DMINE=1")
    assert "Built target app" in project.follow(project.remedy(cmake, "--build", "build"))
    cache = (project.folder / "build/CMakeCache.txt").read_text()
    assert all(each in cache for each in ("SAFE:BOOL=ON", "CMAKE_BUILD_TYPE:STRING=Debug", "MINE:", "/clang"))


def test_a_folder_gives_way_to_every_library_in_it_that_is_needed(project, tmp_path):
    project.write({"main.c": "int one(void), two(void);\nint main(void) { return one() + two(); }\n"})
    project.write(
        {"CMakeLists.txt": "project(p C)\nadd_executable(app main.c)\ntarget_link_libraries(app ${SDK_LIBRARY})\n"}
    )
    (tmp_path / "sdk").mkdir()
    for name in ("one", "two", "unused"):
        project.shell(f"echo 'int {name}(void) {{ return 0; }}' | cc -xc -shared -fPIC - -o ../sdk/lib{name}.so")
    remedy = project.remedy("cmake", "-B", "build", f"-DSDK_LIBRARY={tmp_path}/sdk")
    assert "unused" not in remedy.command[-1]
    project.follow(remedy)
    project.shell("cmake --build build", "build/app")


PYPROJECT = '[build-system]\nrequires = ["scikit-build-core"]\nbuild-backend = "scikit_build_core.build"\n'


def test_pip_is_told_by_a_config_setting_or_by_cmake_args(project, monkeypatch):
    project.lists("add_compile_options(${EXTRA})")
    project.write({"pyproject.toml": PYPROJECT + '[project]\nname = "p"\nversion = "1"\n'})
    remedy = project.remedy("python3", "-m", "pip", "install", ".", "-Ccmake.define.EXTRA=-DBAD")
    assert (remedy.command[-1], remedy.environment) == ("-Ccmake.define.EXTRA=-DGOOD", {})
    monkeypatch.setenv("CMAKE_ARGS", "-DMINE=1 '-DEXTRA=-g;-DBAD'")
    remedy = project.remedy("python3", "-m", "pip", "install", ".")
    assert (remedy.command[-1], remedy.environment) == (".", {"CMAKE_ARGS": "-DMINE=1 '-DEXTRA=-g;-DGOOD'"})


@pytest.mark.parametrize(
    ("lines", "edited"),
    [
        ("set_source_files_properties(main.c PROPERTIES COMPILE_FLAGS -DBAD)", 'COMPILE_FLAGS "")'),
        ("macro(flag one)\n  add_compile_options(${one})\nendmacro()\nflag(-DBAD)", 'flag("")'),
        ("set(N 2)\nadd_compile_options(-g -DBAD${N})", "add_compile_options(-g)"),
    ],
)
def test_a_removal_leaves_a_command_that_cmake_takes(project, lines, edited):
    project.lists(lines)
    project.propose("{remove: flag}")
    remedy = project.remedy()
    assert remedy.edits[0].text.endswith(edited)
    project.follow(remedy)


def test_an_added_flag_does_not_displace_the_projects_default(project):
    project.lists("if(NOT CMAKE_C_FLAGS)\n  set(CMAKE_C_FLAGS -DMINE)\nendif()\nadd_compile_options(-DBAD)")
    project.propose("{remove: flag, flags: {C: -g}}")
    remedy = project.remedy()
    assert remedy.command == ("cmake", "-B", "build")
    assert remedy.edits[0].text == '  set(CMAKE_C_FLAGS "-DMINE -g")'


@pytest.mark.parametrize("compiler", ["gcc-${V}", 'gcc-99 CACHE STRING "" FORCE'])
def test_a_toolchain_files_compiler_is_edited(project, compiler):
    project.write({"tools.cmake": f"set(V 99)\nset(CMAKE_C_COMPILER {compiler})\n"})
    remedy = project.remedy("cmake", "-B", "build", "-DCMAKE_TOOLCHAIN_FILE=tools.cmake")
    assert [edit.line for edit in remedy.edits] == [2]
    project.follow(remedy)


@pytest.mark.needs("debian")
def test_another_generator_keeps_typed_settings_and_renews_inner_builds(project):
    project.lists(
        'include(ExternalProject)\nExternalProject_Add(d SOURCE_DIR "${CMAKE_SOURCE_DIR}/d" INSTALL_COMMAND "")'
    )
    project.write({"d/CMakeLists.txt": "project(d NONE)\n"})
    project.shell("cmake -B build -DCMAKE_RUNTIME_OUTPUT_DIRECTORY:PATH=out", "cmake --build build -t d")
    project.follow(project.remedy("cmake", "-B", "build", "-GNinja"))
    project.shell("cmake --build build", "build/out/app")


def test_two_words_in_place_of_one_stay_inside_a_generator_expression(project):
    project.write({"main.c": "#if !ONE || !TWO\nint bad[-1];\n#endif\nint main(void) { return 0; }\n"})
    project.lists("add_compile_options($<$<COMPILE_LANGUAGE:C>:-DBAD>)")
    project.propose("{replace: flag, with: [-DONE, -DTWO]}")
    project.follow(project.remedy())
    project.shell("cmake --build build")


def test_a_command_after_project_is_part_of_the_edit_of_that_line(project):
    project.write({"CMakeLists.txt": "project(p\r\n  C) # mine\r\nadd_compile_options(-DBAD)\r\nadd_library(a a.cc)"})
    project.write({"a.cc": ""})
    remedy = project.remedy()
    assert [edit[1:] for edit in remedy.edits] == [
        (2, "  C) # mine\nenable_language(CXX)"),
        (3, "add_compile_options(-DGOOD)"),
    ]
    project.follow(remedy)
    assert b"# mine\r\nenable_language(CXX)\r\nadd_c" in (project.folder / "CMakeLists.txt").read_bytes()
    project.shell("cmake --build build")


@pytest.mark.parametrize(
    ("lines", "added"),
    [
        ("add_executable(tool tool.c)", "target_link_libraries(tool PRIVATE part)"),
        ("add_executable(tool tool.c)\ntarget_link_libraries(tool m)", "target_link_libraries(tool part)"),
        (
            "if(NOT SLIM)\nadd_executable(tool tool.c)\nendif()",
            "if(TARGET tool)\n  target_link_libraries(tool PRIVATE part)\nendif()",
        ),
    ],
)
def test_a_library_is_linked_at_the_end_of_the_targets_directory(project, lines, added):
    project.lists("add_library(part STATIC part.c)\nadd_subdirectory(tools)")
    project.write({"part.c": "int part(void) { return 0; }\n", "tools/CMakeLists.txt": f"{lines}\n\n"})
    project.write({"tools/tool.c": "int part(void);\nint main(void) { return part(); }\n"})
    project.follow(project.remedy())
    assert (project.folder / "tools/CMakeLists.txt").read_text() == f"{lines}\n{added}\n\n"
    project.shell("cmake --build build")


@pytest.mark.parametrize(
    ("given", "expected"), [(["-A", "x64"], []), (["-j4", "-Wno-dev"], ["-Wno-dev"]), (["-DWITH_X"], ["-DWITH_X=ON"])]
)
def test_an_argument_that_cmake_refuses_is_put_right(project, given, expected):
    project.lists('option(WITH_X "" OFF)')
    assert project.remedy("cmake", "-B", "build", *given).command == ("cmake", "-B", "build", *expected)


@pytest.mark.parametrize(
    "lines",
    [
        "include_directories(${SDK}/include)\nlink_libraries(one)",
        "link_directories(${SDK}/lib64)\nlink_libraries(one)",
        "link_directories(${SDK}/lib)\nlink_libraries(libone)",
        "link_libraries(${SDK}/lib/lib/libone.so)",
    ],
)
def test_a_library_is_found_near_what_the_build_names(project, tmp_path, lines):
    project.write({"main.c": "int one(void);\nint main(void) { return one(); }\n"})
    project.shell(
        "mkdir -p ../sdk/lib ../sdk/include",
        "echo 'int one(void) { return 0; }' | cc -xc -shared -fPIC - -o ../sdk/lib/libone.so",
    )
    project.lists(lines)
    project.follow(project.remedy("cmake", "-B", "build", f"-DSDK={tmp_path}/sdk"))
    project.shell("cmake --build build", "build/app")


@pytest.mark.parametrize("order", ["c;b;a", "b;c;a"])
def test_archives_are_moved_into_their_order_and_not_repeated(project, order):
    project.write({"main.c": "int a(void);\nint main(void) { return a(); }\n"})
    for name, body in {"a": "b()", "b": "c()", "c": "0"}.items():
        source = f"int b(), c(); int {name}() {{ return {body}; }}"
        project.shell(f"echo '{source}' | cc -xc -c - -o {name}.o", f"ar rcs libpart_{name}.a {name}.o")
    project.lists("link_directories(.)\nlink_libraries(${PARTS})")
    parts = ";".join(f"part_{name}" for name in order.split(";"))
    remedy = project.remedy("cmake", "-B", "build", f"-DPARTS={parts}")
    assert remedy == ((), ("cmake", "-B", "build", "-DPARTS=part_a;part_b;part_c"), {}, ())


def test_an_item_of_a_loop_is_changed_where_its_list_is_filled(project):
    project.lists("set(Ns 7)\nlist(APPEND Ns 3)\nforeach(n ${Ns})\n  add_compile_options(-DBAD${n})\nendforeach()")
    project.write({"own/banned.yaml": BANNED.replace("-DBAD", "-DBAD3") % "{replace: flag, with: -DBAD5}"})
    assert project.edits() == [("CMakeLists.txt", 4, "list(APPEND Ns 5)")]


def test_a_package_that_was_found_through_a_link_is_given_by_its_real_folder(project, tmp_path):
    config = 'get_filename_component(top "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)\n'
    config += "add_library(kit INTERFACE IMPORTED)\ntarget_include_directories(kit INTERFACE ${top}/include)\n"
    project.write({"../root/usr/lib/cmake/Kit/KitConfig.cmake": config, "../root/usr/include/kit.h": ""})
    (tmp_path / "root/lib").symlink_to("usr/lib")
    project.lists("find_package(Kit REQUIRED)\nlink_libraries(kit)")
    remedy = project.remedy("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={tmp_path}/root")
    assert remedy.command[-1] == f"-DKit_DIR={tmp_path}/root/usr/lib/cmake/Kit"
    project.follow(remedy)
    project.shell("cmake --build build")


@pytest.mark.needs("debian")
def test_a_module_that_another_requires_is_found_in_its_own_prefix(project, tmp_path):
    head = "Name: n\nDescription: d\nVersion: 1\n"
    project.write({"../a/lib/pkgconfig/outer.pc": f"{head}Requires: inner\n", "../b/lib/pkgconfig/inner.pc": head})
    project.lists("find_package(PkgConfig REQUIRED)\npkg_check_modules(OUTER REQUIRED outer)")
    remedy = project.remedy("cmake", "-B", "build", f"-DCMAKE_PREFIX_PATH={tmp_path}/a")
    assert remedy.command[-1] == f"-DCMAKE_PREFIX_PATH={tmp_path}/b;{tmp_path}/a"
    project.follow(remedy)


@pytest.mark.needs("debian")
def test_a_module_of_pkg_config_is_not_taken_for_its_library(project, monkeypatch, tmp_path):
    prefix = tmp_path / "prefix"
    pc = f"Name: widget\nDescription: none\nVersion: 1\nCflags: -I{prefix}/include\nLibs: -L{prefix}/lib -lwidget\n"
    project.write({"../prefix/lib/widget.pc": pc, "../prefix/include/widget.h": ""})
    project.shell(f"echo 'int widget;' | cc -shared -xc - -o {prefix}/lib/libwidget.so")
    project.lists(
        "find_package(PkgConfig)\npkg_check_modules(W REQUIRED widget)\n"
        "include_directories(${W_INCLUDE_DIRS})\nlink_libraries(${W_LIBRARIES})"
    )
    monkeypatch.setenv("PKG_CONFIG_PATH", f"{prefix}/lib")
    project.follow(project.remedy())
    project.shell("cmake --build build")
    assert "REQUIRED widget)" in (project.folder / "CMakeLists.txt").read_text()
