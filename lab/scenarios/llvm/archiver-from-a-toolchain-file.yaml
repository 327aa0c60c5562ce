about: A toolchain file pins Clang 19 but keeps the llvm-ar of release 14. With ThinLTO on, the archiver cannot read the objects
  of the static library.
needs:
- debian
files:
  cmake/clang.toolchain.cmake: |
    set(CMAKE_C_COMPILER clang-19)
    set(BINUTILS_RELEASE 14)
    find_program(CMAKE_AR llvm-ar-${BINUTILS_RELEASE} REQUIRED)
    find_program(CMAKE_RANLIB llvm-ranlib-${BINUTILS_RELEASE} REQUIRED)
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(dsp C)
    add_compile_options($<$<CONFIG:Release,RelWithDebInfo>:-flto=thin>)
    add_link_options($<$<CONFIG:Release,RelWithDebInfo>:-flto=thin>)
    add_library(dsp STATIC gain.c)
    add_executable(dsp-cli main.c)
    target_link_libraries(dsp-cli PRIVATE dsp)
  gain.c: |
    int gain(int* v, int n) { int s = 0; while (n--) s += v[n]; return s; }
  main.c: |
    int gain(int*, int);
    int main(void) { int v[2] = {0, 0}; return gain(v, 2); }
cases:
  fails:
    command: cmake -S . -B build --toolchain cmake/clang.toolchain.cmake -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/dsp-cli
    expect: block
    symptom: 'Producer: ''LLVM19|no index|undefined reference'
    names: llvm-ar|llvm-ranlib|CMAKE_AR|archiver
  fixed:
    files:
      cmake/clang.toolchain.cmake: |
        set(CMAKE_C_COMPILER clang-19)
        set(BINUTILS_RELEASE 19)
        find_program(CMAKE_AR llvm-ar-${BINUTILS_RELEASE} REQUIRED)
        find_program(CMAKE_RANLIB llvm-ranlib-${BINUTILS_RELEASE} REQUIRED)
    command: cmake -S . -B build --toolchain cmake/clang.toolchain.cmake -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/dsp-cli
    expect: pass
  near-miss-build-type-without-lto:
    command: cmake -S . -B build --toolchain cmake/clang.toolchain.cmake -DCMAKE_BUILD_TYPE=MinSizeRel
    then: cmake --build build && build/dsp-cli
    expect: pass
  not-found-and-left-to-cmake:
    files:
      cmake/clang.toolchain.cmake: |
        set(CMAKE_C_COMPILER clang-19)
        find_program(CMAKE_AR llvm-ar-99)
    command: cmake -S . -B build --toolchain cmake/clang.toolchain.cmake -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build && build/dsp-cli
    expect: pass
