about: A project that can be built inside the LLVM tree runs the clang target to precompile headers. Built alone against an installed
  LLVM, whose package does not define that target, generation fails. (The cause is inferred.) https://github.com/intel/opencl-clang/issues/454
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(clfront C CXX)
    set(CMAKE_CXX_STANDARD 17)
    find_package(LLVM REQUIRED CONFIG)
    option(PRECOMPILE_HEADERS "Precompile the builtin headers" ON)
    add_library(clfront front.cpp)
    add_subdirectory(headers)
  front.cpp: |
    int front() { return 0; }
  headers/builtins.h: |
    int lane_count(void);
  headers/CMakeLists.txt: |
    if(NOT PRECOMPILE_HEADERS)
      return()
    endif()
    set(FRONTEND $<TARGET_FILE:clang>)
    function(precompile out header)
      add_custom_command(OUTPUT ${out}
        COMMAND ${FRONTEND} -x c-header ${CMAKE_CURRENT_SOURCE_DIR}/${header} -o ${out}
        DEPENDS ${header})
    endfunction()
    precompile(builtins.pch builtins.h)
    add_custom_target(builtin-headers ALL DEPENDS builtins.pch)
cases:
  standalone:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: No target "clang"
    names: (?i)\bclang\b
  clang-found-as-a-program:
    files:
      headers/CMakeLists.txt: |
        if(NOT PRECOMPILE_HEADERS)
          return()
        endif()
        if(TARGET clang)
          set(FRONTEND $<TARGET_FILE:clang>)
        else()
          find_program(FRONTEND clang PATHS ${LLVM_TOOLS_BINARY_DIR} NO_DEFAULT_PATH)
        endif()
        function(precompile out header)
          add_custom_command(OUTPUT ${out}
            COMMAND ${FRONTEND} -x c-header ${CMAKE_CURRENT_SOURCE_DIR}/${header} -o ${out}
            DEPENDS ${header})
        endfunction()
        precompile(builtins.pch builtins.h)
        add_custom_target(builtin-headers ALL DEPENDS builtins.pch)
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: pass
  headers-not-precompiled:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DPRECOMPILE_HEADERS=OFF
    then: cmake --build build
    expect: pass
