about: A build step lowers IR with llc for LoongArch. The llc of the LLVM that was found, 14, has no such back end.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(stubs C CXX)
    find_package(LLVM REQUIRED CONFIG)
    find_program(LLC llc HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
    set(STUB_ARCHES aarch64 riscv64 loongarch64 CACHE STRING "Architectures to make stubs for")
    foreach(arch IN LISTS STUB_ARCHES)
      add_custom_command(OUTPUT stub-${arch}.o
        COMMAND ${LLC} -mtriple=${arch}-unknown-linux-gnu -filetype=obj ${PROJECT_SOURCE_DIR}/stub.ll -o stub-${arch}.o
        DEPENDS stub.ll VERBATIM)
      list(APPEND objects stub-${arch}.o)
    endforeach()
    add_custom_target(stubs ALL DEPENDS ${objects})
  stub.ll: |
    define i32 @stub() {
      ret i32 0
    }
cases:
  fails:
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build
    expect: block
    symptom: unable to get target
    names: loongarch
  fixed:
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-16 --cmakedir)
    then: cmake --build build
    expect: pass
  near-miss-skipped-when-not-built:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(stubs C CXX)
        find_package(LLVM REQUIRED CONFIG)
        find_program(LLC llc HINTS ${LLVM_TOOLS_BINARY_DIR} REQUIRED)
        set(STUB_ARCHES aarch64 riscv64 loongarch64 CACHE STRING "Architectures to make stubs for")
        foreach(arch IN LISTS STUB_ARCHES)
          if(arch MATCHES "^loong" AND NOT "LoongArch" IN_LIST LLVM_TARGETS_TO_BUILD)
            continue()
          endif()
          add_custom_command(OUTPUT stub-${arch}.o
            COMMAND ${LLC} -mtriple=${arch}-unknown-linux-gnu -filetype=obj ${PROJECT_SOURCE_DIR}/stub.ll -o stub-${arch}.o
            DEPENDS stub.ll VERBATIM)
          list(APPEND objects stub-${arch}.o)
        endforeach()
        add_custom_target(stubs ALL DEPENDS ${objects})
    command: cmake -S . -B build -DLLVM_DIR=$(llvm-config-14 --cmakedir)
    then: cmake --build build
    expect: pass
