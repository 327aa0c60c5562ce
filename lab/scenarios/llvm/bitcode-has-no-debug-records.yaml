about: LLVM 16 reads this bitcode of LLVM 19. It has only line tables, was stripped, or has the older format.
needs:
  - debian
cases:
  g1:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p NONE)
        add_custom_target(ir ALL
          COMMAND clang-19 -g1 -c -emit-llvm ${CMAKE_SOURCE_DIR}/ir/k.c -o k.bc
          COMMAND llc-16 k.bc -o k.s
          VERBATIM)
      ir/k.c: |
        int twice(int n) { return 2 * n; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  line-tables-only:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p NONE)
        add_custom_target(ir ALL
          COMMAND clang-19 -g -gline-tables-only -c -emit-llvm ${CMAKE_SOURCE_DIR}/ir/k.c -o k.bc
          COMMAND llc-16 k.bc -o k.s
          VERBATIM)
      ir/k.c: |
        int twice(int n) { return 2 * n; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  stripped-by-opt:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p NONE)
        add_custom_target(ir ALL
          COMMAND clang-19 -g -c -emit-llvm ${CMAKE_SOURCE_DIR}/ir/k.c -o k.bc
          COMMAND opt-19 -strip-debug k.bc -o s.bc
          COMMAND llc-16 s.bc -o k.s
          VERBATIM)
      ir/k.c: |
        int twice(int n) { return 2 * n; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
  older-format:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p NONE)
        add_custom_target(ir ALL
          COMMAND clang-19 -g -mllvm --write-experimental-debuginfo-iterators-to-bitcode=false -c -emit-llvm ${CMAKE_SOURCE_DIR}/ir/k.c -o k.bc
          COMMAND llc-16 k.bc -o k.s
          VERBATIM)
      ir/k.c: |
        int twice(int n) { return 2 * n; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
