about: What a later command needs is made or set on the side, by an earlier command or by one of CMake's modules.
needs:
- debian
- cuda-12.4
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
  sources-are-listed-after-a-process:
    files:
      part.cmake: |
        execute_process(COMMAND cp ${CMAKE_SOURCE_DIR}/main.c ${CMAKE_BINARY_DIR}/)
        aux_source_directory(${CMAKE_BINARY_DIR} s)
        add_executable(app ${s})
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  refused-versions-are-listed:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(Quill 5 QUIET)
        if(NOT (Quill_CONSIDERED_VERSIONS))
        message(FATAL_ERROR no)
        endif()
      cfg.in: |
        add_library(Quill::quill STATIC IMPORTED)
        set_target_properties(Quill::quill PROPERTIES IMPORTED_LOCATION ${CMAKE_CURRENT_LIST_DIR}/../../libquill.a)
      v.cmake: |
        include(CMakePackageConfigHelpers)
        write_basic_package_version_file(${D}/QuillConfigVersion.cmake VERSION 2.1.0 COMPATIBILITY SameMajorVersion ARCH_INDEPENDENT)
    setup: 'mkdir -p ../q/lib/cmake/Quill ../q/include ../q/lib; cp cfg.in ../q/lib/cmake/Quill/QuillConfig.cmake; cmake -DD=../q/lib/cmake/Quill
      -P v.cmake; cc -c lib.c; ar rc ../q/lib/libquill.a lib.o; '
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../q
    then: cmake --build build
    expect: pass
  ctest-enables-testing:
    files:
      part.cmake: |
        add_executable(app main.c)
        include(CTest)
        if(NOT (BUILD_TESTING AND CMAKE_TESTING_ENABLED AND CMAKE_CTEST_COMMAND))
        message(FATAL_ERROR no)
        endif()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  ctest-reserves-a-name:
    files:
      part.cmake: |
        include(CTest)
        add_executable(test main.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: reserved
    names: test
  old-command-runs-a-program:
    files:
      part.cmake: |
        exec_program(touch ARGS ${CMAKE_SOURCE_DIR}/g.c)
        add_executable(app main.c g.c)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  exported-file-is-included:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 2.8)
        project(p C)
        add_library(l lib.c)
        export(TARGETS l NAMESPACE n:: FILE ${CMAKE_BINARY_DIR}/t.cmake)
        include(${CMAKE_BINARY_DIR}/t.cmake)
        add_executable(app main.c)
        target_link_libraries(app n::l)
    command: cmake -S . -B build
    then: 'true'
    expect: pass
  framework-path-is-a-prefix:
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
    command: cmake -S . -B build -DCMAKE_FRAMEWORK_PATH=$PROJECT/../q
    then: cmake --build build
    expect: pass
  program-is-configured:
    files:
      part.cmake: |+
        configure_file(t/genzz.in t/genzz)
        find_program(G genzz PATHS ${CMAKE_BINARY_DIR}/t REQUIRED)
        add_executable(app main.c)

      t/genzz.in: |
        #!/bin/sh
    setup: chmod +x t/genzz.in
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  another-cache-is-loaded:
    files:
      part.cmake: |
        add_executable(app main.c)
        load_cache(${CMAKE_SOURCE_DIR}/o)
        if(NOT FROM_OTHER)
        message(FATAL_ERROR no)
        endif()
      o/CMakeCache.txt: |
        FROM_OTHER:BOOL=ON
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  preload-file-is-read:
    files:
      part.cmake: |
        add_executable(app main.c)
        if(NOT PRE_SET)
        message(FATAL_ERROR no)
        endif()
      PreLoad.cmake: |
        set(PRE_SET ON CACHE BOOL "")
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  test-program-writes-a-source:
    files:
      part.cmake: |
        try_run(r c ${CMAKE_BINARY_DIR} ${CMAKE_SOURCE_DIR}/w.c ARGS ${CMAKE_BINARY_DIR}/g.c)
        add_executable(app main.c ${CMAKE_BINARY_DIR}/g.c)
      w.c: |
        #include <stdio.h>
        int main(int a,char**b){fopen(b[1],"w");return 0;}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  package-file-is-written:
    files:
      part.cmake: |
        file(WRITE ${CMAKE_BINARY_DIR}/p/lib/cmake/Quill/QuillConfig.cmake "add_library(Quill::quill INTERFACE IMPORTED)")
        list(APPEND CMAKE_PREFIX_PATH ${CMAKE_BINARY_DIR}/p)
        add_executable(app main.c)
        find_package(Quill REQUIRED)
        target_link_libraries(app Quill::quill)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pkg-config-file-is-written:
    files:
      part.cmake: |+
        file(WRITE ${CMAKE_BINARY_DIR}/pc/quill.pc "Name: q\nDescription: q\nVersion: 1\n")
        set(ENV{PKG_CONFIG_PATH} ${CMAKE_BINARY_DIR}/pc)
        find_package(PkgConfig)
        pkg_check_modules(Q REQUIRED quill)
        add_executable(app main.c)

    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  pkg-config-path-is-relative:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(PkgConfig)
        pkg_check_modules(Q REQUIRED quill)
      pc/quill.pc: |
        Name: q
        Description: q
        Version: 1
    env:
      PKG_CONFIG_PATH: pc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  output-goes-to-the-working-folder:
    files:
      part.cmake: |
        execute_process(COMMAND echo 1 OUTPUT_FILE o.txt WORKING_DIRECTORY ${CMAKE_SOURCE_DIR})
        file(READ ${CMAKE_SOURCE_DIR}/o.txt x)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  fetched-project-adds-a-module-folder:
    files:
      part.cmake: |
        add_executable(app main.c)
        include(FetchContent)
        FetchContent_Declare(dep URL ${CMAKE_SOURCE_DIR}/../dep.tar)
        FetchContent_MakeAvailable(dep)
        tally_add()
        include(Tally)
    setup: mkdir -p ../d/cmake && cd .. && printf '%s\n' 'project(Tally C)' 'function(tally_add)' 'endfunction()' 'set(CMAKE_MODULE_PATH
      ${CMAKE_CURRENT_SOURCE_DIR}/cmake PARENT_SCOPE)' 'set(Quill_DIR ${CMAKE_CURRENT_SOURCE_DIR}/cmake CACHE PATH x)' 'enable_language(CXX)'
      > d/CMakeLists.txt && touch d/cmake/{Tally,QuillConfig}.cmake && tar cf dep.tar d && rm -r d
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  installed-copy-replaces-the-download:
    files:
      part.cmake: |
        add_executable(app main.c)
        include(FetchContent)
        FetchContent_Declare(ZLIB URL ${CMAKE_SOURCE_DIR}/none.tar)
        FetchContent_MakeAvailable(ZLIB)
        target_link_libraries(app ZLIB::ZLIB)
    command: cmake -S . -B build -DFETCHCONTENT_TRY_FIND_PACKAGE_MODE=ALWAYS
    then: cmake --build build
    expect: pass
  cached-python-is-gone:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(Python3 REQUIRED)
    setup: /usr/bin/python3 -m venv --without-pip ../v; VIRTUAL_ENV=$PROJECT/../v cmake -S . -B build; rm -r ../v
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  build-type-is-defined-in-a-loop:
    files:
      part.cmake: |
        add_executable(app main.c)
        foreach(t ASAN TSAN)
        set(CMAKE_C_FLAGS_${t} -O1)
        endforeach()
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Asan
    then: cmake --build build
    expect: pass
  toolkit-finds-threads:
    files:
      part.cmake: |
        add_executable(app main.c)
        find_package(CUDAToolkit REQUIRED)
        target_link_libraries(app Threads::Threads)
    command: cmake -S . -B build -DCUDAToolkit_ROOT=$LAB/cuda-12.4
    then: cmake --build build
    expect: pass
