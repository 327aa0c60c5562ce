about: The machine's hardening sets one fortify level (here through CFLAGS), the project sets another, and -Werror
  makes the redefinition fatal in a bundled dependency. https://github.com/momo5502/sogen/issues/1096
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(emulator C)
    include(cmake/harden.cmake)
    harden()
    add_subdirectory(deps/cpu)
  cmake/harden.cmake: |
    function(harden)
      add_compile_options(-Wall -Werror -fstack-protector-strong)
      add_compile_options($<$<NOT:$<CONFIG:Debug>>:-D_FORTIFY_SOURCE=2>)
    endfunction()
  deps/cpu/CMakeLists.txt: |
    add_library(cpu STATIC cpu.c)
  deps/cpu/cpu.c: |
    int step(int pc) { return pc + 4; }
cases:
  two-levels:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: _FORTIFY_SOURCE. redefined
    names: FORTIFY
    env:
      CFLAGS: -O2 -D_FORTIFY_SOURCE=3
  fixed:
    files:
      cmake/harden.cmake: |
        function(harden)
          add_compile_options(-Wall -Werror -fstack-protector-strong -U_FORTIFY_SOURCE)
          add_compile_options($<$<NOT:$<CONFIG:Debug>>:-D_FORTIFY_SOURCE=2>)
        endfunction()
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
    env:
      CFLAGS: -O2 -D_FORTIFY_SOURCE=3
  debug-build:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build
    expect: pass
    env:
      CFLAGS: -O2 -D_FORTIFY_SOURCE=3
