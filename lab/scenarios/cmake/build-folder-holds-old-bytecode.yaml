about: GCC is replaced under its name, and the objects of an earlier build hold the LTO bytecode of the old release.
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(replayer CXX)
    if(CMAKE_BUILD_TYPE STREQUAL "Release")
      set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -flto")
    endif()
    add_executable(replayer src/main.cc src/Symbols.cc)
  src/main.cc: |
    int symbols();
    int main() { return symbols(); }
  src/Symbols.cc: |
    #include "symbols.h"
    int symbols() { return 0; }
  history.sh: |
    # An earlier build, then a compiler upgrade under the same name, then an updated source file.
    mkdir $HOME/bin
    ln -s /usr/bin/g++-11 $HOME/bin/c++
    PATH=$HOME/bin:$PATH cmake -S . -B build -DCMAKE_BUILD_TYPE=Release "$@"
    cmake --build build
    ln -sf /usr/bin/g++-12 $HOME/bin/c++
    sleep 1
  src/symbols.h: |
    int symbols();
cases:
  make:
    setup: |
      sh -e history.sh
      touch src/main.cc
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build build
    expect: block
    symptom: LTO version
    names: LTO bytecode
  ninja:
    setup: |
      sh -e history.sh -G Ninja
      touch src/main.cc
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build build
    expect: block
    symptom: LTO version
    names: LTO bytecode
  program-was-removed:
    setup: |
      sh -e history.sh -G Ninja
      rm build/replayer
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: LTO version
    names: LTO bytecode
  cleaned:
    setup: |
      sh -e history.sh
      touch src/main.cc
      cmake --build build --target clean
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build build
    expect: pass
  nothing-is-due:
    setup: |
      sh -e history.sh
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  all-sources-changed:
    setup: |
      sh -e history.sh
      touch src/*.cc
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-changed:
    setup: |
      sh -e history.sh
      touch src/main.cc src/symbols.h
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  header-changed-under-ninja:
    setup: |
      sh -e history.sh -G Ninja
      touch src/main.cc src/symbols.h
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  flags-change:
    setup: |
      sh -e history.sh
      touch src/main.cc
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_FLAGS=-O1
    then: cmake --build build
    expect: pass
  project-changed:
    setup: |
      sh -e history.sh
      touch src/main.cc
      echo 'target_compile_options(replayer PRIVATE -O1)' >> CMakeLists.txt
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build build
    expect: pass
  flags-were-changed-since:
    setup: |
      sh -e history.sh -G Ninja
      touch src/main.cc
      cmake -S . -B build -DCMAKE_CXX_FLAGS=-O1
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build build
    expect: pass
  flags-were-changed-since-under-make:
    setup: |
      sh -e history.sh
      touch src/main.cc
      cmake -S . -B build -DCMAKE_CXX_FLAGS=-O1
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build build
    expect: pass
  cleaned-first:
    setup: |
      sh -e history.sh
      touch src/main.cc
    env:
      PATH: $HOME/bin:$PATH
    command: cmake --build build --clean-first
    expect: pass
  fresh:
    setup: |
      sh -e history.sh
      touch src/main.cc
    env:
      PATH: $HOME/bin:$PATH
    command: cmake -S . -B build --fresh -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
