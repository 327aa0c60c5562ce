about: The user tells CMake where the toolchain's tools are, so it does not take the system's llvm-ar.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p C)
    add_compile_options(-flto)
    add_library(u STATIC  u.c)
  u.c: |
    int len(const char* s) { return s[0] < 0; }
cases:
  location:
    setup: |
      mkdir ~/bin && ln -s /usr/bin/* ~/bin && rm ~/bin/llvm-*-1[69] && ln -sf /usr/lib/llvm-19/bin/clang ~/bin/clang
    command: cmake -S . -B build -DCMAKE_C_COMPILER=$HOME/bin/clang -D_CMAKE_TOOLCHAIN_LOCATION=/usr/lib/llvm-19/bin
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/bin
