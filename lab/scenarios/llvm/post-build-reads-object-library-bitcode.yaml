about: An object library is compiled with -emit-llvm by clang-16; a custom target gives its objects to an llvm-extract that
  `cmake -E env` finds on a PATH of its own.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(rt C)
    set(TOOLS /usr/lib/llvm-14/bin CACHE PATH "")
    add_library(rt OBJECT rt.c)
    target_compile_options(rt PRIVATE -emit-llvm)
    add_custom_target(slice ALL COMMAND ${CMAKE_COMMAND} -E env PATH=${TOOLS}:/usr/bin llvm-extract --func=rt_load $<TARGET_OBJECTS:rt> -o slice.bc COMMAND_EXPAND_LISTS)
    add_dependencies(slice rt)
  rt.c: |
    int rt_load(int* p) { return *p; }
cases:
  reader-14:
    env:
      CC: clang-16
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: 'Producer: |Opaque pointers|Invalid record'
    names: (?i)llvm-extract|bitcode
  reader-16:
    env:
      CC: clang-16
    command: cmake -S . -B build -G Ninja -DTOOLS=/usr/lib/llvm-16/bin
    then: cmake --build build
    expect: pass
  reader-19-over-plain-14-on-path:
    env:
      CC: clang-16
    command: cmake -S . -B build -G Ninja -DTOOLS=/usr/lib/llvm-19/bin
    then: cmake --build build
    expect: pass
