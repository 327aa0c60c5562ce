about: A subdirectory appends a hardening flag that came with gcc 12, and the toolchain file selects gcc 11. https://github.com/nmeum/android-tools/pull/139
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tools LANGUAGES C)
    add_subdirectory(vendor)
    add_executable(app main.c)
    target_link_libraries(app PRIVATE base)
  main.c: |
    int answer(void);
    int main(void) { return answer() - 42; }
  vendor/b.c: |
    int answer(void) { return 42; }
  vendor/CMakeLists.txt: |
    include(Harden.cmake)
    add_library(base STATIC b.c)
  vendor/Harden.cmake: |
    set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} -ftrivial-auto-var-init=zero")
  lts.cmake: |
    set(lts_gcc 11)
    set(CMAKE_C_COMPILER gcc-${lts_gcc})
cases:
  gcc-11:
    command: cmake -S . -B build --toolchain lts.cmake
    then: cmake --build build && build/app
    expect: block
    symptom: unrecognized command-line option
    names: trivial-auto-var-init
  gcc-12:
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  flag-behind-version-test:
    command: cmake -S . -B build --toolchain lts.cmake
    files:
      vendor/Harden.cmake: |
        if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND NOT CMAKE_C_COMPILER_VERSION VERSION_LESS 12)
          set(CMAKE_C_FLAGS "${CMAKE_C_FLAGS} -ftrivial-auto-var-init=zero")
        endif()
    then: cmake --build build && build/app
    expect: pass
