about: A command of the project has arguments that CMake refuses, or that an older CMake lacks.
needs:
- debian
- cmake-3.16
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
  alias-is-changed:
    files:
      part.cmake: |
        add_library(a lib.c)
        add_library(n::a ALIAS a)
        target_link_libraries(n::a m)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: ALIAS target
    names: alias
  alias-of-its-own-name-under-the-old-policy:
    files:
      part.cmake: |
        add_library(a lib.c)
        add_library(a ALIAS a)
        add_executable(app main.c)
        target_link_libraries(app a)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  alias-of-its-own-name-under-the-new-policy:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p C)
        add_library(a lib.c)
        add_library(a ALIAS a)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: already exists
    names: already
  scope-is-absent:
    files:
      part.cmake: |
        add_executable(app main.c)
        target_include_directories(app inc)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: invalid arguments
    names: PRIVATE|argument
  interface-library-gets-a-public-folder:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_library(h INTERFACE)
        target_include_directories(h PUBLIC inc)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: may only set INTERFACE
    names: INTERFACE
  scopes-without-items:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_library(h INTERFACE)
        target_include_directories(h PUBLIC ${N})
        target_include_directories(app SYSTEM BEFORE PRIVATE x)
        target_link_libraries(h)
        target_link_libraries(h INTERFACE m)
        target_compile_options(app BEFORE PRIVATE)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  outside-folder-without-a-binary-folder:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_subdirectory(../x)
    setup: mkdir ../x; touch ../x/CMakeLists.txt
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: not given a binary directory
    names: binary|\.\./x
  folder-is-added-twice:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_subdirectory(x)
        add_subdirectory(x)
      x/CMakeLists.txt: ''
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: already used to build
    names: x
  folder-is-added-with-two-binary-folders:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_subdirectory(x)
        add_subdirectory(x y)
        add_subdirectory(x/../z)
      x/CMakeLists.txt: ''
      z/CMakeLists.txt: ''
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  version-has-a-suffix:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(p VERSION 1.2.0-rc1 LANGUAGES C)
        add_executable(app main.c)

    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: format invalid
    names: version|1.2.0-rc1
  language-is-unknown:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.16)
        project(p C CPP)
        add_executable(app main.c)

    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: CMakeDetermineCPPCompiler
    names: C\+\+|CPP
  destination-is-empty:
    files:
      part.cmake: |
        add_executable(app main.c)
        install(FILES main.c DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: DESTINATION
    names: DESTINATION
  imported-target-is-made-twice:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(ZLIB)
        add_library(ZLIB::ZLIB INTERFACE IMPORTED)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: already exists
    names: ZLIB
  imported-targets-of-sibling-folders:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_subdirectory(x)
        add_subdirectory(x y)
        add_library(q INTERFACE IMPORTED)
      x/CMakeLists.txt: |
        add_library(q INTERFACE IMPORTED)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  version-from-git-outside-a-repository:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(Git REQUIRED)
        execute_process(COMMAND ${GIT_EXECUTABLE} describe --tags WORKING_DIRECTORY ${CMAKE_SOURCE_DIR} OUTPUT_VARIABLE v OUTPUT_STRIP_TRAILING_WHITESPACE)
        string(REGEX REPLACE "^v" "" v ${v})
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: at least 6 arguments
    names: REGEX|git
  version-from-git-in-a-repository:
    files:
      part.cmake: |
        add_executable(app main.c)
        execute_process(COMMAND git describe --always WORKING_DIRECTORY ${CMAKE_SOURCE_DIR} OUTPUT_VARIABLE v)
        string(REGEX REPLACE "^v" "" v ${v})
    setup: git init -q ..; git -c user.name=a -c user.email=a@b commit -q --allow-empty -m x
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  template-is-absent:
    files:
      part.cmake: |
        add_executable(app main.c)
        include(CMakePackageConfigHelpers)
        configure_package_config_file(pConfig.cmake.in pConfig.cmake INSTALL_DESTINATION lib)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: does not exist
    names: pConfig
  licence-is-absent:
    files:
      part.cmake: |
        add_executable(app main.c)
        set(CPACK_RESOURCE_FILE_LICENSE ${CMAKE_SOURCE_DIR}/LICENSE)
        include(CPack)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: license resource file
    names: LICENSE
  platform-for-makefiles:
    files:
      part.cmake: |+
        add_executable(app main.c)

    command: cmake -S . -B build -A x64
    then: cmake --build build
    expect: block
    symptom: does not support platform
    names: x64|platform
  option-of-the-build-step:
    files:
      part.cmake: |+
        add_executable(app main.c)

    command: cmake -S . -B build -j4
    then: cmake --build build
    expect: block
    symptom: Unknown argument
    names: -j
  rare-options:
    files:
      part.cmake: |+
        add_executable(app main.c)

    command: cmake -S . -B build -Wno-dev --no-warn-unused-cli --compile-no-warning-as-error -LH
    then: cmake --build build
    expect: pass
  newer-form-of-file:
    files:
      part.cmake: |
        add_executable(app main.c)
        file(REAL_PATH . x)
    command: $LAB/cmake-3.16/bin/cmake -S . -B build
    then: make -C build
    expect: block
    symptom: does not recognize sub-command
    names: REAL_PATH
  newer-module:
    files:
      part.cmake: |
        add_executable(app main.c)
        include(CheckLinkerFlag)
    command: $LAB/cmake-3.16/bin/cmake -S . -B build
    then: make -C build
    expect: block
    symptom: could not find load file
    names: CheckLinkerFlag
