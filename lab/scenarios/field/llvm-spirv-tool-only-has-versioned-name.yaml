about: The distribution installs the SPIR-V translator only under a versioned name. Configuration finds it, but the build
  rule calls it unversioned in LLVM's own bin folder. https://github.com/CHIP-SPV/chipStar/issues/824
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(chip LANGUAGES C)
    include(cmake/FindLLVM.cmake)
    add_subdirectory(bitcode)
  cmake/FindLLVM.cmake: |
    find_program(LLVM_CONFIG NAMES llvm-config)
    execute_process(COMMAND ${LLVM_CONFIG} --bindir OUTPUT_VARIABLE LLVM_BIN OUTPUT_STRIP_TRAILING_WHITESPACE)
    execute_process(COMMAND ${LLVM_CONFIG} --version OUTPUT_VARIABLE LLVM_VERSION OUTPUT_STRIP_TRAILING_WHITESPACE)
    string(REGEX MATCH "^[0-9]+" LLVM_VERSION_MAJOR "${LLVM_VERSION}")
    find_program(CLANG NAMES clang HINTS ${LLVM_BIN} REQUIRED)
    find_program(LLVM_SPIRV NAMES llvm-spirv llvm-spirv-${LLVM_VERSION_MAJOR} HINTS ${LLVM_BIN} REQUIRED)
  bitcode/CMakeLists.txt: |
    add_custom_command(OUTPUT devicelib.bc
      COMMAND ${CLANG} -emit-llvm -c ${CMAKE_CURRENT_SOURCE_DIR}/devicelib.c -o devicelib.bc DEPENDS devicelib.c)
    add_custom_command(OUTPUT devicelib.spv
      COMMAND ${LLVM_BIN}/llvm-spirv devicelib.bc -o devicelib.spv DEPENDS devicelib.bc)
    add_custom_target(devicelib ALL DEPENDS devicelib.spv)
  bitcode/devicelib.c: |
    int twice(int x) { return 2 * x; }
setup: |
  mkdir ~/bin
  printf '#!/bin/sh\ncp "$1" "$3"\n' > ~/bin/llvm-spirv-16
  chmod +x ~/bin/llvm-spirv-16
cases:
  versioned-only:
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build -DLLVM_CONFIG=$(command -v llvm-config-16)
    then: cmake --build build
    expect: block
    symptom: 'llvm-spirv: (not found|No such file)'
    names: llvm-spirv
  fixed:
    env:
      PATH: $HOME/bin:$PATH
    files:
      bitcode/CMakeLists.txt: |
        add_custom_command(OUTPUT devicelib.bc
          COMMAND ${CLANG} -emit-llvm -c ${CMAKE_CURRENT_SOURCE_DIR}/devicelib.c -o devicelib.bc DEPENDS devicelib.c)
        add_custom_command(OUTPUT devicelib.spv
          COMMAND ${LLVM_SPIRV} devicelib.bc -o devicelib.spv DEPENDS devicelib.bc)
        add_custom_target(devicelib ALL DEPENDS devicelib.spv)
    command: cmake -S . -B build -DLLVM_CONFIG=$(command -v llvm-config-16)
    then: cmake --build build
    expect: pass
  unversioned-link-on-path:
    env:
      PATH: $HOME/bin:$PATH
    setup: |
      ln -s llvm-spirv-16 ~/bin/llvm-spirv
    files:
      bitcode/CMakeLists.txt: |
        add_custom_command(OUTPUT devicelib.bc
          COMMAND ${CLANG} -emit-llvm -c ${CMAKE_CURRENT_SOURCE_DIR}/devicelib.c -o devicelib.bc DEPENDS devicelib.c)
        add_custom_command(OUTPUT devicelib.spv
          COMMAND llvm-spirv devicelib.bc -o devicelib.spv DEPENDS devicelib.bc)
        add_custom_target(devicelib ALL DEPENDS devicelib.spv)
    command: cmake -S . -B build -DLLVM_CONFIG=$(command -v llvm-config-16)
    then: cmake --build build
    expect: pass
