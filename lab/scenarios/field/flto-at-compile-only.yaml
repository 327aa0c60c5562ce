about: -flto is among a shared library's compile flags but not its link flags, so Clang hands bitcode to a linker that has
  no plugin loaded. https://github.com/android/ndk/issues/242
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(native C)
    add_library(native SHARED native.c)
    target_compile_options(native PRIVATE -O2 -flto)
  native.c: |
    int answer(void) { return 42; }
cases:
  clang:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14
    then: cmake --build build
    expect: block
    symptom: '[Ff]ile format not recognized'
    names: LTO|bitcode
  flag-at-link-too:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(native C)
        add_library(native SHARED native.c)
        target_compile_options(native PRIVATE -O2 -flto)
        target_link_options(native PRIVATE -flto)
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14
    then: cmake --build build
    expect: pass
  gcc:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=gcc
    then: cmake --build build
    expect: pass
