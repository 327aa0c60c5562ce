about: opt 19 still takes passes as options after -bugpoint-enable-legacy-pm.
needs:
- debian
cases:
  bugpoint-switch:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p NONE)
        add_custom_target(ir ALL
          COMMAND clang-19 -c -emit-llvm ${CMAKE_SOURCE_DIR}/ir/k.c -o k.bc
          COMMAND opt-19 -bugpoint-enable-legacy-pm -instcombine k.bc -o o.bc
          VERBATIM)
      ir/k.c: |
        int twice(int n) { return 2 * n; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
