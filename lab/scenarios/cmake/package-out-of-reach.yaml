about: A package is installed, and the project may or may not get at it.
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
  prefix-starts-with-a-tilde:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(Quill REQUIRED)
        target_link_libraries(app Quill::quill)
      cfg.in: |
        add_library(Quill::quill STATIC IMPORTED)
        set_target_properties(Quill::quill PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../libquill.a)
      v.cmake: |
        include(CMakePackageConfigHelpers)
        write_basic_package_version_file(${D}/QuillConfigVersion.cmake VERSION 2.1.0 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    setup: 'mkdir -p ../q/lib/cmake/Quill ../q/include ../q/lib; cp cfg.in ../q/lib/cmake/Quill/QuillConfig.cmake; cmake -DD=../q/lib/cmake/Quill
      -P v.cmake; cc -c lib.c; ar rc ../q/lib/libquill.a lib.o; '
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=~/../q
    then: cmake --build build
    expect: pass
  prefix-in-the-environment-starts-with-a-tilde:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(Quill REQUIRED)
        target_link_libraries(app Quill::quill)
      cfg.in: |
        add_library(Quill::quill STATIC IMPORTED)
        set_target_properties(Quill::quill PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../libquill.a)
      v.cmake: |
        include(CMakePackageConfigHelpers)
        write_basic_package_version_file(${D}/QuillConfigVersion.cmake VERSION 2.1.0 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    setup: 'mkdir -p ../q/lib/cmake/Quill ../q/include ../q/lib; cp cfg.in ../q/lib/cmake/Quill/QuillConfig.cmake; cmake -DD=../q/lib/cmake/Quill
      -P v.cmake; cc -c lib.c; ar rc ../q/lib/libquill.a lib.o; '
    env:
      CMAKE_PREFIX_PATH: ~/../q
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  component-is-absent:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(Quill REQUIRED COMPONENTS net)
      cfg.in: |
        add_library(Quill::quill STATIC IMPORTED)
        set_target_properties(Quill::quill PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../libquill.a)
        foreach(c ${Quill_FIND_COMPONENTS})
        if(NOT Quill_${c}_FOUND AND Quill_FIND_REQUIRED_${c})
        set(Quill_FOUND FALSE)
        endif()
        endforeach()
      v.cmake: |
        include(CMakePackageConfigHelpers)
        write_basic_package_version_file(${D}/QuillConfigVersion.cmake VERSION 2.1.0 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    setup: 'mkdir -p ../q/lib/cmake/Quill ../q/include ../q/lib; cp cfg.in ../q/lib/cmake/Quill/QuillConfig.cmake; cmake -DD=../q/lib/cmake/Quill
      -P v.cmake; cc -c lib.c; ar rc ../q/lib/libquill.a lib.o; '
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../q
    then: cmake --build build
    expect: block
    symptom: FOUND to FALSE
    names: net
  imported-in-a-subdirectory:
    files:
      part.cmake: |
        add_subdirectory(s)
        add_executable(app main.c)
        target_link_libraries(app Quill::quill)
      cfg.in: |
        add_library(Quill::quill STATIC IMPORTED)
        set_target_properties(Quill::quill PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../libquill.a)
      s/CMakeLists.txt: |
        find_package(Quill REQUIRED)
      v.cmake: |
        include(CMakePackageConfigHelpers)
        write_basic_package_version_file(${D}/QuillConfigVersion.cmake VERSION 2.1.0 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    setup: 'mkdir -p ../q/lib/cmake/Quill ../q/include ../q/lib; cp cfg.in ../q/lib/cmake/Quill/QuillConfig.cmake; cmake -DD=../q/lib/cmake/Quill
      -P v.cmake; cc -c lib.c; ar rc ../q/lib/libquill.a lib.o; '
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../q
    then: cmake --build build
    expect: block
    symptom: target was not found
    names: Quill::quill
  linked-from-that-subdirectory:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_subdirectory(s)
      cfg.in: |
        add_library(Quill::quill STATIC IMPORTED)
        set_target_properties(Quill::quill PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../libquill.a)
      s/CMakeLists.txt: |
        find_package(Quill REQUIRED)
        target_link_libraries(app Quill::quill)
      v.cmake: |
        include(CMakePackageConfigHelpers)
        write_basic_package_version_file(${D}/QuillConfigVersion.cmake VERSION 2.1.0 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    setup: 'mkdir -p ../q/lib/cmake/Quill ../q/include ../q/lib; cp cfg.in ../q/lib/cmake/Quill/QuillConfig.cmake; cmake -DD=../q/lib/cmake/Quill
      -P v.cmake; cc -c lib.c; ar rc ../q/lib/libquill.a lib.o; '
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../q
    then: cmake --build build
    expect: pass
  passed-on-by-a-library:
    files:
      part.cmake: |
        add_executable(app main.c)
        add_subdirectory(s)
        target_link_libraries(app l)
      cfg.in: |
        add_library(Quill::quill STATIC IMPORTED)
        set_target_properties(Quill::quill PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../libquill.a)
      s/CMakeLists.txt: |
        find_package(Quill REQUIRED)
        add_library(l ../lib.c)
        target_link_libraries(l PUBLIC Quill::quill)
      v.cmake: |
        include(CMakePackageConfigHelpers)
        write_basic_package_version_file(${D}/QuillConfigVersion.cmake VERSION 2.1.0 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    setup: 'mkdir -p ../q/lib/cmake/Quill ../q/include ../q/lib; cp cfg.in ../q/lib/cmake/Quill/QuillConfig.cmake; cmake -DD=../q/lib/cmake/Quill
      -P v.cmake; cc -c lib.c; ar rc ../q/lib/libquill.a lib.o; '
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../q
    then: cmake --build build
    expect: pass
  conan-did-not-bring-it:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(fmt REQUIRED)
      g/conan_toolchain.cmake: |
        list(PREPEND CMAKE_PREFIX_PATH ${CMAKE_CURRENT_LIST_DIR})
        set(CMAKE_FIND_PACKAGE_PREFER_CONFIG ON)
    command: cmake -S . -B build -DCMAKE_TOOLCHAIN_FILE=g/conan_toolchain.cmake
    then: cmake --build build
    expect: block
    symptom: provided by
    names: fmt
  component-was-not-asked-for:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(Python3 REQUIRED COMPONENTS Interpreter)
        target_link_libraries(app Python3::Module)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: target was not found
    names: Python3::Module
  linked-elsewhere-under-the-old-policy:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        add_subdirectory(s)
        target_link_libraries(l m)
      s/CMakeLists.txt: |
        add_library(l ../lib.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: CMP0079
    names: CMP0079|directory
  linked-elsewhere-under-the-new-policy:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(p C)
        add_subdirectory(s)
        target_link_libraries(l m)
      s/CMakeLists.txt: |
        add_library(l ../lib.c)
    command: cmake -S . -B build -DCMAKE_POLICY_DEFAULT_CMP0079=NEW
    then: cmake --build build
    expect: pass
  submodule-is-globbed:
    files:
      part.cmake: |
        file(GLOB s ext/z/*.c)
        add_library(z ${s})
      .gitmodules: "[submodule \"z\"]\n\tpath = ext/z\n\turl = ../z\n"
    setup: mkdir -p ext/z
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: No SOURCES
    names: submodule
  submodule-holds-a-module:
    files:
      part.cmake: |
        list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR}/ext/z)
        include(Helpers)
      .gitmodules: "[submodule \"z\"]\n\tpath = ext/z\n\turl = ../z\n"
    setup: mkdir -p ext/z
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: could not find
    names: submodule
