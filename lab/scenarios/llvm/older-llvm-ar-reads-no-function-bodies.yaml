about: llvm-ar 16 packs clang 19's LTO objects with debug information, since it needs only their symbols.
needs:
  - debian
cases:
  debug:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
        add_library(t STATIC lib/t.c)
        target_link_libraries(app t)
      lib/t.c: |
        int twice(int n) { return 2 * n; }
      main.c: |
        int twice(int);
        int main(void) { return twice(0); }
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-19 -DCMAKE_AR=/usr/bin/llvm-ar-16 -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-16 -DCMAKE_C_FLAGS=-flto
      -DCMAKE_BUILD_TYPE=Debug
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
  with-debug-info:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C)
        add_executable(app main.c)
        add_library(t STATIC lib/t.c)
        target_link_libraries(app t)
      lib/t.c: |
        int twice(int n) { return 2 * n; }
      main.c: |
        int twice(int);
        int main(void) { return twice(0); }
    command: cmake -S . -B build -DCMAKE_C_COMPILER=clang-19 -DCMAKE_AR=/usr/bin/llvm-ar-16 -DCMAKE_RANLIB=/usr/bin/llvm-ranlib-16 -DCMAKE_C_FLAGS=-flto
      -DCMAKE_BUILD_TYPE=RelWithDebInfo
    then: cmake --build build && build/app
    expect: pass
    may_warn: true
