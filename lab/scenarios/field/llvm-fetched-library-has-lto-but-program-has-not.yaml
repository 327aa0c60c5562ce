about: A fetched dependency turns on LTO for its own archive. The program links it without LTO, and GNU ld cannot read the
  bitcode. https://github.com/jrouwe/JoltPhysics/issues/418
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(sandbox CXX)
    include(FetchContent)
    FetchContent_Declare(rigid SOURCE_DIR ${CMAKE_SOURCE_DIR}/deps/rigid SOURCE_SUBDIR Build)
    FetchContent_MakeAvailable(rigid)
    add_executable(sandbox main.cpp)
    target_link_libraries(sandbox PRIVATE Rigid)
  main.cpp: |
    int step();
    int main() { return step(); }
  deps/rigid/Rigid/step.cpp: |
    int step() { return 0; }
  deps/rigid/Build/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(RigidPhysics CXX)
    option(INTERPROCEDURAL_OPTIMIZATION "Optimise at link time" ON)
    if(INTERPROCEDURAL_OPTIMIZATION)
      set(CMAKE_INTERPROCEDURAL_OPTIMIZATION_RELEASE ON)
    endif()
    add_library(Rigid STATIC ../Rigid/step.cpp)
cases:
  as-reported:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=clang++-14
    then: cmake --build build && build/sandbox
    expect: block
    symptom: file format not recognized
    names: LTO|INTERPROCEDURAL|bitcode|link.time
  fixed:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=clang++-14 -DCMAKE_EXE_LINKER_FLAGS=-fuse-ld=lld
    then: cmake --build build && build/sandbox
    expect: pass
  near-miss:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CXX_COMPILER=g++
    then: cmake --build build && build/sandbox
    expect: pass
