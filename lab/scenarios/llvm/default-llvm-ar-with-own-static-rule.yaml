about: The project's own rule for static libraries runs the right llvm-ar.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p C)
    set(CMAKE_C_CREATE_STATIC_LIBRARY "/usr/lib/llvm-19/bin/llvm-ar rcs <TARGET> <OBJECTS>")
    add_compile_options(-flto)
    add_library(u STATIC  u.c)
  u.c: |
    int len(const char* s) { return s[0] < 0; }
cases:
  rule:
    setup: |
      mkdir ~/bin && ln -s /usr/bin/* ~/bin && rm ~/bin/llvm-*-1[69] && ln -sf /usr/lib/llvm-19/bin/clang ~/bin/clang
    command: cmake -S . -B build -DCMAKE_C_COMPILER=$HOME/bin/clang
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/bin
