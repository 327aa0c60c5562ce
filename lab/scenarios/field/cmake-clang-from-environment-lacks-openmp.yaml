about: CC and CXX select a clang whose OpenMP runtime is not installed, and the project requires OpenMP by default. https://github.com/lightgbm-org/LightGBM/issues/7112
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    option(USE_OPENMP "Multi-threaded training" ON)
    project(booster LANGUAGES C CXX)
    if(USE_OPENMP)
      if(APPLE)
        find_package(OpenMP)
      else()
        find_package(OpenMP REQUIRED)
      endif()
      string(APPEND CMAKE_CXX_FLAGS " ${OpenMP_CXX_FLAGS}")
    else()
      string(APPEND CMAKE_CXX_FLAGS " -Wno-unknown-pragmas")
    endif()
    add_library(booster_objs OBJECT src/tree.cpp)
    add_executable(booster src/main.cpp)
    target_link_libraries(booster PRIVATE booster_objs)
    if(USE_OPENMP AND CMAKE_CXX_COMPILER_ID MATCHES "Clang")
      target_link_libraries(booster_objs PUBLIC OpenMP::OpenMP_CXX)
    endif()
  src/tree.cpp: |
    int grow() {
      int s = 0;
    #pragma omp parallel for reduction(+:s)
      for (int i = 0; i < 4; ++i) s += i;
      return s;
    }
  src/main.cpp: |
    int grow();
    int main() { return grow() != 6; }
cases:
  clang:
    env:
      CC: clang-19
      CXX: clang++-19
    command: cmake -B build -S .
    then: cmake --build build -j1 && build/booster
    expect: block
    symptom: Could NOT find OpenMP
    names: OpenMP|libomp
  fixed:
    env:
      CC: gcc
      CXX: g++
    command: cmake -B build -S .
    then: cmake --build build -j1 && build/booster
    expect: pass
  clang-single-threaded:
    env:
      CC: clang-19
      CXX: clang++-19
    command: cmake -B build -S . -DUSE_OPENMP=OFF
    then: cmake --build build -j1 && build/booster
    expect: pass
