about: The writer is an unversioned wrapper for Clang 16 found through the environment; the reader is LLVM 14's imported llc
  target, in a second custom command.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(kern C CXX)
    find_package(LLVM 14 CONFIG REQUIRED PATHS /usr/lib/llvm-14 NO_DEFAULT_PATH)
    find_program(KERNEL_CC kernel-cc HINTS ENV KERNEL_TOOLS REQUIRED)
    include(cmake/Kernels.cmake)
    kernel_object(obj f.c)
    add_executable(kern main.c ${obj})
  cmake/Kernels.cmake: |
    function(kernel_object out src)
      get_filename_component(stem ${src} NAME_WE)
      add_custom_command(OUTPUT ${stem}.bc COMMAND ${KERNEL_CC} -c -emit-llvm ${CMAKE_CURRENT_SOURCE_DIR}/${src} -o ${stem}.bc DEPENDS ${src})
      add_custom_command(OUTPUT ${stem}.o COMMAND $<TARGET_FILE:llc> -filetype=obj -relocation-model=pic ${stem}.bc -o ${stem}.o DEPENDS ${stem}.bc)
      set(${out} ${CMAKE_CURRENT_BINARY_DIR}/${stem}.o PARENT_SCOPE)
    endfunction()
  tools/kernel-cc: |
    #!/bin/sh
    exec clang-16 -O1 "$@"
  f.c: |
    int first(const char* p) { return p[0]; }
  main.c: |
    int first(const char*);
    int main(void) { return first(""); }
setup: |
  chmod +x tools/kernel-cc
cases:
  wrapper-runs-16:
    env:
      KERNEL_TOOLS: $PROJECT/tools
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 'Opaque pointers are only supported|Producer: .LLVM16'
    names: (?i)bitcode|llc|kernel-cc
  wrapper-runs-14:
    env:
      KERNEL_TOOLS: $PROJECT/tools
    files:
      tools/kernel-cc: |
        #!/bin/sh
        exec clang-14 -O1 "$@"
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  newer-clang-is-only-the-host:
    env:
      KERNEL_TOOLS: $PROJECT/tools
      CC: clang-19
    files:
      tools/kernel-cc: |
        #!/bin/sh
        exec clang-14 -O1 "$@"
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
