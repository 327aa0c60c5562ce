about: Fat LTO objects are ELF files, which an older llvm-ar packs without trouble.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(p C)
    add_compile_options(-flto -ffat-lto-objects)
    add_library(u STATIC  u.c)
  u.c: |
    int len(const char* s) { return s[0] < 0; }
cases:
  fat:
    setup: |
      mkdir ~/bin && ln -s /usr/bin/* ~/bin && rm ~/bin/llvm-*-1[69] && ln -sf /usr/lib/llvm-19/bin/clang ~/bin/clang
    command: cmake -S . -B build -DCMAKE_C_COMPILER=$HOME/bin/clang
    then: cmake --build build
    expect: pass
    env:
      PATH: $HOME/bin
