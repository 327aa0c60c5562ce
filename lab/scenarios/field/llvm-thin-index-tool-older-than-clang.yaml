about: An extension's JIT bitcode is written by a versioned clang, and its ThinLTO index by the unversioned llvm-lto on PATH,
  which is older. https://github.com/llvm/llvm-project/issues/58628
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(geo_extension C)
    include(cmake/Revision.cmake)
    include(cmake/Jit.cmake)
    add_library(geo MODULE src/area.c)
    jit_bitcode(geo src/area.c)
  cmake/Jit.cmake: |
    find_program(JIT_CLANG NAMES clang-16 clang-15 clang-14 clang)
    find_program(JIT_LTO NAMES llvm-lto)
    function(jit_bitcode name)
      foreach(source IN LISTS ARGN)
        get_filename_component(stem ${source} NAME_WE)
        add_custom_command(OUTPUT ${stem}.bc DEPENDS ${source}
          COMMAND ${JIT_CLANG} -O2 -flto=thin -emit-llvm -c ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${stem}.bc)
        list(APPEND modules ${stem}.bc)
      endforeach()
      add_custom_command(OUTPUT ${name}.index.bc DEPENDS ${modules}
        COMMAND ${JIT_LTO} -thinlto -thinlto-action=thinlink -o ${name}.index.bc ${modules})
      add_custom_target(${name}_jit ALL DEPENDS ${name}.index.bc)
    endfunction()
  src/area.c: |
    double area(const double* side) { return side[0] * side[1]; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  index-tool-is-14:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'Producer: ''LLVM16'
    names: llvm-lto|LLVM 14|bitcode
  matching-tool:
    command: cmake -S . -B build -DJIT_LTO=/usr/lib/llvm-16/bin/llvm-lto
    then: cmake --build build
    expect: pass
  prefix-path-supplies-a-newer-reader:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=/usr/lib/llvm-19
    then: cmake --build build
    expect: pass
  index-not-part-of-all:
    files:
      cmake/Jit.cmake: |
        find_program(JIT_CLANG NAMES clang-16 clang-15 clang-14 clang)
        find_program(JIT_LTO NAMES llvm-lto)
        function(jit_bitcode name)
          foreach(source IN LISTS ARGN)
            get_filename_component(stem ${source} NAME_WE)
            add_custom_command(OUTPUT ${stem}.bc DEPENDS ${source}
              COMMAND ${JIT_CLANG} -O2 -flto=thin -emit-llvm -c ${CMAKE_CURRENT_SOURCE_DIR}/${source} -o ${stem}.bc)
            list(APPEND modules ${stem}.bc)
          endforeach()
          add_custom_command(OUTPUT ${name}.index.bc DEPENDS ${modules}
            COMMAND ${JIT_LTO} -thinlto -thinlto-action=thinlink -o ${name}.index.bc ${modules})
          add_custom_target(${name}_jit  DEPENDS ${name}.index.bc)
        endfunction()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
