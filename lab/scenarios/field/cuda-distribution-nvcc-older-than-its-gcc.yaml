about: A consumer pulls in a header library that enables CUDA. The nvcc that is found is an old one which cannot compile against the
  default gcc's standard headers, so compiler identification fails. https://github.com/NVIDIA/cuCollections/issues/390
needs:
- debian
- cuda-12.0
- cuda-12.9
- gcc-13
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23.1 FATAL_ERROR)
    project(lookup)
    include(cmake/AddPackage.cmake)
    add_package(NAME gpumaps OPTIONS "BUILD_TESTS OFF")
    add_executable(lookup main.cpp)
    target_link_libraries(lookup gpumaps)
  cmake/AddPackage.cmake: |
    function(add_package)
      cmake_parse_arguments(PKG "" NAME OPTIONS ${ARGN})
      foreach(pair IN LISTS PKG_OPTIONS)
        string(REPLACE " " ";" pair "${pair}")
        list(GET pair 0 key)
        list(GET pair 1 value)
        set(${key} ${value})
      endforeach()
      add_subdirectory(${CMAKE_SOURCE_DIR}/.sources/${PKG_NAME} ${CMAKE_BINARY_DIR}/_deps/${PKG_NAME})
    endfunction()
  .sources/gpumaps/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.23.1)
    project(gpumaps LANGUAGES CXX CUDA)
    option(BUILD_TESTS "Tests" ON)
    add_library(gpumaps INTERFACE)
    target_compile_features(gpumaps INTERFACE cxx_std_17)
  main.cpp: |
    int main(void) { return 0; }
cases:
  old-nvcc-first:
    env:
      PATH: $LAB/gcc-13/bin:$LAB/cuda-12.0/bin:$LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: CMakeCUDACompilerId.cu
    names: gcc|g\+\+|host.compiler
  newer-nvcc-named:
    env:
      PATH: $LAB/gcc-13/bin:$LAB/cuda-12.0/bin:$LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc
    then: cmake --build build
    expect: pass
  old-nvcc-last:
    env:
      PATH: $LAB/gcc-13/bin:$LAB/cuda-12.9/bin:$LAB/cuda-12.0/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
