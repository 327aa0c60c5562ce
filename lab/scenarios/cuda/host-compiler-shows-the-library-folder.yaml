about: CMake learns the system's library folder and pointer size from nvcc's host compiler too.
needs:
- debian
- cuda-12.4
- gcc-13
files:
  main.cu: |
    int main() { return 0; }
cases:
  only-cuda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CUDA)
        find_library(Z z REQUIRED)
        if(NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
          message(FATAL_ERROR "64 bits only")
        endif()
        add_executable(app main.cu)
        target_link_libraries(app ${Z})
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cxx-from-conda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX CUDA)
        find_library(Z z REQUIRED)
        if(NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
          message(FATAL_ERROR "64 bits only")
        endif()
        add_executable(app main.cu)
        target_link_libraries(app ${Z})
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  host-from-conda-too:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(app CXX CUDA)
        find_library(Z z REQUIRED)
        if(NOT CMAKE_SIZEOF_VOID_P EQUAL 8)
          message(FATAL_ERROR "64 bits only")
        endif()
        add_executable(app main.cu)
        target_link_libraries(app ${Z})
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CXX: $LAB/gcc-13/bin/g++
      CUDAHOSTCXX: $LAB/gcc-13/bin/g++
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Could not find Z
    names: Z|z
