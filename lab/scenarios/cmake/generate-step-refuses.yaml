about: The targets are each well formed, and do not fit together.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p C)
    include(part.cmake)
  main.c: |
    int main(void) { return 0; }
  lib.c: |
    int f(void) { return 0; }
cases:
  export-needs-a-library-outside-it:
    files:
      part.cmake: |
        add_library(a lib.c)
        add_library(b lib.c)
        target_link_libraries(b PUBLIC a)
        install(TARGETS b EXPORT e)
        install(EXPORT e DESTINATION lib)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: not in any export set
    names: export
  library-is-for-the-build-only:
    files:
      part.cmake: |
        add_library(a lib.c)
        add_library(b lib.c)
        target_link_libraries(b PRIVATE $<BUILD_INTERFACE:a>)
        install(TARGETS b EXPORT e)
        install(EXPORT e DESTINATION lib)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  library-is-in-another-set:
    files:
      part.cmake: |
        add_library(a lib.c)
        add_library(b lib.c)
        target_link_libraries(b PRIVATE a)
        install(TARGETS a EXPORT f)
        install(EXPORT f DESTINATION lib)
        install(TARGETS b EXPORT e)
        install(EXPORT e DESTINATION lib)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  export-has-a-source-folder:
    files:
      part.cmake: |
        add_library(b lib.c)
        target_include_directories(b PUBLIC ${CMAKE_SOURCE_DIR}/inc)
        install(TARGETS b EXPORT e)
        install(EXPORT e DESTINATION lib)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: prefixed in the source directory
    names: inc
  folders-are-for-the-build-only:
    files:
      part.cmake: |
        add_library(a lib.c)
        add_library(b lib.c)
        target_include_directories(b PUBLIC $<BUILD_INTERFACE:${CMAKE_SOURCE_DIR}/a ${CMAKE_SOURCE_DIR}/b ${CMAKE_SOURCE_DIR}/c>)
        install(TARGETS b EXPORT e)
        install(EXPORT e DESTINATION lib)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  shared-libraries-in-a-cycle:
    files:
      part.cmake: |
        add_library(a SHARED lib.c)
        add_library(b SHARED lib.c)
        target_link_libraries(b a)
        target_link_libraries(a b)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: strongly
    names: cycl|each other
  static-libraries-in-a-cycle:
    files:
      part.cmake: |
        add_library(a STATIC lib.c)
        add_library(b STATIC lib.c)
        target_link_libraries(b a)
        target_link_libraries(a b)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  condition-is-no-number:
    files:
      part.cmake: |
        add_executable(app main.c)
        option(X "" ON)
        target_compile_definitions(app PRIVATE $<${X}:HAVE_X>)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: known generator expression
    names: ON|BOOL
  faulty-expressions-are-not-reached:
    files:
      part.cmake: |
        add_executable(app main.c)
        target_compile_definitions(app PRIVATE $<$<BOOL:>:$<NOPE:x>> $<1:A> "B=$<TARGET_PROPERTY:FOO>" $<$<TARGET_EXISTS:z>:$<TARGET_PROPERTY:z,X>> $<$<AND:$<BOOL:1>,$<NOT:0>>:C> $<$<C_COMPILER_ID:GNU>:D> $<UPPER_CASE:e> $<$<VERSION_LESS:1,2>:F>)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  one-file-twice-under-ninja:
    files:
      part.cmake: |
        add_executable(a main.c)
        add_executable(b main.c)
        set_target_properties(b PROPERTIES OUTPUT_NAME a)
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: multiple rules generate
    names: both|same|multiple
  one-file-twice-under-make:
    files:
      part.cmake: |
        add_executable(a main.c)
        add_executable(b main.c)
        set_target_properties(b PROPERTIES OUTPUT_NAME a)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  program-is-named-like-a-subdirectory:
    files:
      part.cmake: |+
        add_subdirectory(app)
        add_executable(app main.c)

      app/CMakeLists.txt: |
        add_library(l ../lib.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Is a directory
    names: app
  program-goes-elsewhere:
    files:
      part.cmake: |+
        set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR}/bin)
        add_subdirectory(app)
        add_executable(app main.c)

      app/CMakeLists.txt: |
        add_library(l ../lib.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  asked-target-is-absent:
    files:
      part.cmake: |+
        add_executable(app main.c)

    setup: cmake -S . -B build
    command: cmake --build build --target apq
    then: 'true'
    expect: block
    symptom: No rule to make target
    names: apq
  asked-targets-are-the-generators:
    files:
      part.cmake: |+
        add_executable(app main.c)

    setup: cmake -S . -B build
    command: cmake --build build --target main.o app/fast help preinstall
    then: 'true'
    expect: pass
