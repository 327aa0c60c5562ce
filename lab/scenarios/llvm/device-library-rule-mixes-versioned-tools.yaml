about: A libclc-style function compiles with the C compiler and links with an llvm-link found by versioned names.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(demo C)
    find_program(LINK NAMES llvm-link-14 llvm-link-16 llvm-link)
    function(add_bitcode name)
      foreach(s ${ARGN})
        get_filename_component(b ${s} NAME_WE)
        add_custom_command(OUTPUT ${b}.o COMMAND ${CMAKE_C_COMPILER} -flto -c ${CMAKE_SOURCE_DIR}/${s} -o ${b}.o)
        list(APPEND objs ${b}.o)
      endforeach()
      add_custom_command(OUTPUT ${name}.bc COMMAND ${LINK} ${objs} -o ${name}.bc DEPENDS ${objs})
      add_custom_target(${name} ALL DEPENDS ${name}.bc)
    endfunction()
    add_bitcode(builtins k.c)
  k.c: |
    int g; int k(int* p) { return *p + g; }
cases:
  clang-16:
    env:
      CC: clang-16
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Opaque pointers|Producer
    names: (?i)bitcode|opaque|newer|older
  matched:
    env:
      CC: clang-16
    command: cmake -S . -B build -DLINK=/usr/lib/llvm-16/bin/llvm-link
    then: cmake --build build
    expect: pass
  older-writer:
    env:
      CC: clang-14
    command: cmake -S . -B build -DLINK=/usr/lib/llvm-16/bin/llvm-link
    then: cmake --build build
    expect: pass
