about: Interprocedural optimisation is set on the static library alone. With Clang its members are bitcode, and the program
  is linked without -flto. https://github.com/morganstanley/binlog/issues/136
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(binlog LANGUAGES CXX)
    include(CheckIPOSupported)
    check_ipo_supported(RESULT HAS_IPO)
    add_library(binlog STATIC include/Entries.cpp)
    set_property(TARGET binlog PROPERTY INTERPROCEDURAL_OPTIMIZATION ${HAS_IPO})
    add_executable(brecovery bin/brecovery.cpp)
    target_link_libraries(brecovery PRIVATE binlog)
  include/Entries.cpp: |
    int entries() { return 0; }
  bin/brecovery.cpp: |
    int entries();
    int main() { return entries(); }
cases:
  clang:
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo
    then: cmake --build build && build/brecovery
    expect: block
    symptom: file format not recognized
    names: \bLTO\b|-flto|bitcode|INTERPROCEDURAL|\bIPO\b
  fixed:
    env:
      CXX: clang++-14
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(binlog LANGUAGES CXX)
        include(CheckIPOSupported)
        check_ipo_supported(RESULT HAS_IPO)
        add_library(binlog STATIC include/Entries.cpp)
        set(CMAKE_INTERPROCEDURAL_OPTIMIZATION ${HAS_IPO})
        set_property(TARGET binlog PROPERTY INTERPROCEDURAL_OPTIMIZATION ${HAS_IPO})
        add_executable(brecovery bin/brecovery.cpp)
        target_link_libraries(brecovery PRIVATE binlog)
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo
    then: cmake --build build && build/brecovery
    expect: pass
  gcc:
    env:
      CXX: g++
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=RelWithDebInfo
    then: cmake --build build && build/brecovery
    expect: pass
