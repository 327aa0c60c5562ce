about: The runtime is compiled to textual IR by whichever clang is found, then assembled by the llvm-as of the LLVM
  package. The two are different releases and the assembler cannot parse the text. In the report the clang was the
  older one; here it is the newer. https://github.com/halide/Halide/issues/4904
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(pipeline C CXX)
    find_package(LLVM REQUIRED CONFIG)
    find_program(RUNTIME_CLANG clang)
    add_subdirectory(runtime)
  runtime/CMakeLists.txt: |
    foreach(unit cache)
      add_custom_command(OUTPUT ${unit}.ll DEPENDS ${unit}.c
        COMMAND ${RUNTIME_CLANG} -O2 -S -emit-llvm ${CMAKE_CURRENT_SOURCE_DIR}/${unit}.c -o ${unit}.ll)
      add_custom_command(OUTPUT ${unit}.bc DEPENDS ${unit}.ll COMMAND llvm-as ${unit}.ll -o ${unit}.bc)
      list(APPEND modules ${unit}.bc)
    endforeach()
    add_custom_target(runtime ALL DEPENDS ${modules})
  runtime/cache.c: |
    int cache_head(int* slots) { return slots[0]; }
setup: |
  mkdir ~/bin; ln -s /usr/bin/clang-16 ~/bin/clang
cases:
  clang-16-for-llvm-14:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm
    then: cmake --build build
    expect: block
    symptom: 'llvm-as: .*(error|warning)'
    names: llvm-as|clang
    env:
      PATH: $HOME/bin:$PATH
  fixed:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-14/lib/cmake/llvm -DRUNTIME_CLANG=/usr/lib/llvm-14/bin/clang
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/bin:$PATH
  older-llvm-as-on-path-is-not-used:
    command: cmake -S . -B build -DLLVM_DIR=/usr/lib/llvm-16/lib/cmake/llvm
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/bin:$PATH
