about: In a full LTO build with a newer Clang, CMake finds the system's older llvm-ar and not the toolchain's. The first static
  library fails. https://github.com/yugabyte/yugabyte-db/issues/34051
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(docstore C)
    set(DS_LINKING_TYPE dynamic CACHE STRING "dynamic, static, thin-lto or full-lto")
    if(DS_LINKING_TYPE MATCHES "^(thin|full)-lto$")
      string(APPEND CMAKE_C_FLAGS " -flto=${CMAKE_MATCH_1}")
    endif()
    if(DS_LINKING_TYPE STREQUAL "dynamic")
      set(BUILD_SHARED_LIBS ON)
    endif()
    add_library(util_c src/rune.c)
    add_executable(server src/server.c)
    target_link_libraries(server util_c)
  support/wrappers/cc: |
    #!/bin/sh
    exec /usr/lib/llvm-19/bin/clang "$@"
  src/rune.c: |
    int rune_length(const char* s) { return s[0] < 0 ? 2 : 1; }
  src/server.c: |
    int rune_length(const char*);
    int main(void) { return rune_length("a") - 1; }
setup: |
  chmod +x support/wrappers/cc
  # A host whose only LLVM tools on PATH are the system's release 14.
  mkdir ~/bin && ln -s /usr/bin/* ~/bin && rm ~/bin/llvm-*-1[69]
cases:
  system-archiver:
    env:
      PATH: $HOME/bin
    command: cmake -S . -B build -GNinja -DCMAKE_C_COMPILER=$PROJECT/support/wrappers/cc -DCMAKE_BUILD_TYPE=Release -DDS_LINKING_TYPE=full-lto
    then: cmake --build build && build/server
    expect: block
    symptom: 'llvm-(ar|ranlib).*Producer: ''LLVM19.*Reader: ''LLVM 14'
    names: llvm-ar|CMAKE_AR|archiver|ranlib
  fixed:
    env:
      PATH: $HOME/bin
    command: cmake -S . -B build -GNinja -DCMAKE_C_COMPILER=$PROJECT/support/wrappers/cc -DCMAKE_BUILD_TYPE=Release -DDS_LINKING_TYPE=full-lto
      -DCMAKE_AR=/usr/lib/llvm-19/bin/llvm-ar -DCMAKE_RANLIB=/usr/lib/llvm-19/bin/llvm-ranlib
    then: cmake --build build && build/server
    expect: pass
  static-without-lto:
    env:
      PATH: $HOME/bin
    command: cmake -S . -B build -GNinja -DCMAKE_C_COMPILER=$PROJECT/support/wrappers/cc -DCMAKE_BUILD_TYPE=Release -DDS_LINKING_TYPE=static
    then: cmake --build build && build/server
    expect: pass
