about: Only the core archive is built with link-time optimisation, so the default linker gets bitcode and no plugin. After
  https://github.com/RPCS3/rpcs3/issues/16711
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(console CXX)
    option(USE_LTO "Optimise the core at link time" ON)
    add_subdirectory(core)
    add_executable(console main.cpp)
    target_link_libraries(console PRIVATE emu)
  core/CMakeLists.txt: |
    add_library(emu STATIC cpu.cpp)
    if(USE_LTO)
      set_target_properties(emu PROPERTIES INTERPROCEDURAL_OPTIMIZATION ON)
    endif()
  core/cpu.cpp: |
    int execute(int op) { return op >> 4; }
  main.cpp: |
    int execute(int);
    int main(int n, char**) { return execute(n); }
cases:
  default-linker:
    env:
      CXX: clang++-14
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: block
    symptom: file format not recognized
    names: LTO|bitcode|INTERPROCEDURAL
  lld:
    env:
      CXX: clang++-14
      LDFLAGS: -fuse-ld=lld
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
  gcc:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
