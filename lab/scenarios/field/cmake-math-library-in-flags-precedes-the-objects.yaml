about: >
  The math library is named in the C flags, so it stands before the objects on the link line. GCC links
  with --as-needed and drops it, and pow stays undefined.
  https://github.com/kevinlekiller/amdctl/pull/30
needs: [debian]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(voltctl C)
    include(GNUInstallDirs)
    option(VOLTCTL_WARNINGS "Turn on more warnings" ON)
    add_executable(voltctl src/main.c src/states.c)
    include(cmake/Flags.cmake)
    install(TARGETS voltctl DESTINATION ${CMAKE_INSTALL_SBINDIR})
  cmake/Flags.cmake: |
    if(VOLTCTL_WARNINGS)
      string(APPEND CMAKE_C_FLAGS " -Wall -Wextra")
    endif()
    string(APPEND CMAKE_C_FLAGS " -std=gnu11 -lm")
  src/states.c: |
    #include <math.h>
    double clock_of(double base, double divider) { return base / pow(2.5, divider); }
  src/main.c: |
    double clock_of(double, double);
    int main(void) { return clock_of(100, 0) != 100; }
cases:
  gcc:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference to .pow
    names: (?i)-lm\b|libm\b|\bpow\b|math|as-needed
  fixed:
    files:
      cmake/Flags.cmake: |
        if(VOLTCTL_WARNINGS)
          string(APPEND CMAKE_C_FLAGS " -Wall -Wextra")
        endif()
        string(APPEND CMAKE_C_FLAGS " -std=gnu11")
        target_link_libraries(voltctl m)
    command: cmake -S . -B build
    then: cmake --build build && build/voltctl
    expect: pass
  clang-keeps-the-library:
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-14
    then: cmake --build build && build/voltctl
    expect: pass
