about: A bitcode step names a pass as a flag of its own, a form that opt refuses from LLVM 16 on. After https://github.com/llvm/llvm-project/pull/76282
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(sample LANGUAGES NONE)
    set(LLVM_RELEASE 16 CACHE STRING "LLVM release to use")
    find_program(CLANG clang-${LLVM_RELEASE} REQUIRED)
    find_program(OPT opt-${LLVM_RELEASE} REQUIRED)
    add_custom_command(OUTPUT helpers.bc DEPENDS helpers.c
      COMMAND ${CLANG} -c -emit-llvm ${CMAKE_SOURCE_DIR}/helpers.c -o raw.bc
      COMMAND ${OPT} -mem2reg raw.bc -o helpers.bc)
    add_custom_target(bitcode ALL DEPENDS helpers.bc)
  helpers.c: |
    int twice(int v) { int r = v * 2; return r; }
cases:
  opt-16:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: syntax for the new pass manager is not supported
    names: mem2reg|passes|pass manager
  pipeline-form:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(sample LANGUAGES NONE)
        set(LLVM_RELEASE 16 CACHE STRING "LLVM release to use")
        find_program(CLANG clang-${LLVM_RELEASE} REQUIRED)
        find_program(OPT opt-${LLVM_RELEASE} REQUIRED)
        add_custom_command(OUTPUT helpers.bc DEPENDS helpers.c
          COMMAND ${CLANG} -c -emit-llvm ${CMAKE_SOURCE_DIR}/helpers.c -o raw.bc
          COMMAND ${OPT} -passes=mem2reg raw.bc -o helpers.bc)
        add_custom_target(bitcode ALL DEPENDS helpers.bc)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  opt-14:
    command: cmake -S . -B build -DLLVM_RELEASE=14
    then: cmake --build build
    expect: pass
