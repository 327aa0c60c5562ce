about: The tool fails, but the shell reports the status of tee, so the build goes on.
needs:
- debian
cases:
  legacy-option:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p NONE)
        add_custom_target(ir ALL
          COMMAND clang-16 -c -emit-llvm ${CMAKE_SOURCE_DIR}/ir/k.c -o k.bc
          COMMAND opt-16 -analyze k.bc 2>&1 | tee report.txt
          VERBATIM)
      ir/k.c: |
        int twice(int n) { return 2 * n; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  newer-bitcode:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p NONE)
        add_custom_target(ir ALL
          COMMAND clang-16 -c -emit-llvm ${CMAKE_SOURCE_DIR}/ir/k.c -o k.bc
          COMMAND llvm-dis-14 k.bc -o - | tee k.txt
          VERBATIM)
      ir/k.c: |
        int twice(int n) { return 2 * n; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
