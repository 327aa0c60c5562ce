about: The build files agree with the reading, and a target is due, so `cmake --build` is judged as a configure would be.
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(report C)
    add_subdirectory(text)
    add_executable(report main.c)
    target_compile_definitions(report PRIVATE "TITLE=\"a b\"" WITH_TEXT)
    target_include_directories(report SYSTEM PRIVATE text)
    set_source_files_properties(main.c PROPERTIES COMPILE_DEFINITIONS LEVEL=2 COMPILE_OPTIONS -fno-common)
    target_link_libraries(report PRIVATE text m dl)
  text/CMakeLists.txt: |
    add_library(text SHARED text.c)
  text/text.c: |
    int text(void) { return 0; }
  main.c: |
    int main(void) { return 0; }
cases:
  not-yet-built:
    setup: |
      echo '#include <absent/chart.h>' >> main.c
      cmake -S . -B build
    command: &build cmake --build build
    expect: block
    symptom: &symptom chart.h. No such file
    names: chart.h
  not-yet-built-under-ninja:
    setup: |
      echo '#include <absent/chart.h>' >> main.c
      cmake -S . -B build -G Ninja
    command: *build
    expect: block
    symptom: *symptom
    names: chart.h
  edited-since-it-was-built:
    setup: |
      cmake -S . -B build && cmake --build build
      echo '#include <absent/chart.h>' >> main.c
    command: *build
    expect: block
    symptom: *symptom
    names: chart.h
  healthy:
    setup: cmake -S . -B build
    command: *build
    expect: pass
