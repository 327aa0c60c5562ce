about: A header-only optimiser still declares a CMake 2 minimum, for which CMake 4 has no compatibility. https://github.com/AlexanderFabisch/CMA-ESpp/issues/2
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 2.8)
    project(Evolve)
    include_directories(${PROJECT_SOURCE_DIR})
    add_executable(evo_example example.cpp)
  strategy.h: |
    template <class T> T sphere(T x) { return x * x; }
  example.cpp: |
    #include "strategy.h"
    int main() { return sphere(0); }
cases:
  cmake-4:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Compatibility with CMake < 3\.5 has been removed
    names: cmake_minimum_required|POLICY_VERSION_MINIMUM|3\.5
  policy-range:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 2.8...3.16)
        project(Evolve)
        include_directories(${PROJECT_SOURCE_DIR})
        add_executable(evo_example example.cpp)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  policy-floor-in-environment:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
      CMAKE_POLICY_VERSION_MINIMUM: '3.5'
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
