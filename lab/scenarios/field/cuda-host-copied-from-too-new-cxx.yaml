about: A helper makes the C++ compiler nvcc's host before enabling CUDA, and a toolchain file picks a GCC beyond that toolkit's
  limit. https://github.com/getkeops/keops/issues/198
needs:
- cuda-12.0
- cuda-12.4
- gcc-13
files:
  cmake/site.cmake: |
    set(CMAKE_CXX_COMPILER "$ENV{SITE_GCC}/bin/g++")
  cmake/Gpu.cmake: |
    macro(turn_on_gpu)
      if(NOT CMAKE_CUDA_HOST_COMPILER)
        set(CMAKE_CUDA_HOST_COMPILER ${CMAKE_CXX_COMPILER})
      endif()
      set(CMAKE_CUDA_ARCHITECTURES 75)
      enable_language(CUDA)
    endmacro()
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(reductions CXX)
    include(cmake/Revision.cmake)
    include(cmake/Gpu.cmake)
    turn_on_gpu()
    add_library(reductions STATIC sum.cu)
  sum.cu: |
    __global__ void sum(float* p) { p[0] += p[1]; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
cases:
  gcc-13-for-12-0:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
      SITE_GCC: $LAB/gcc-13
    command: cmake -S . -B build --toolchain cmake/site.cmake
    then: cmake --build build
    expect: block
    symptom: unsupported\s+GNU\s+version
    names: gcc|g\+\+|host
  older-host-named:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
      SITE_GCC: $LAB/gcc-13
    command: cmake -S . -B build --toolchain cmake/site.cmake -DCMAKE_CUDA_HOST_COMPILER=/usr/bin/g++-12
    then: cmake --build build
    expect: pass
  environment-host-wins:
    env:
      CUDACXX: $LAB/cuda-12.0/bin/nvcc
      SITE_GCC: $LAB/gcc-13
      CUDAHOSTCXX: /usr/bin/g++-12
    command: cmake -S . -B build --toolchain cmake/site.cmake
    then: cmake --build build
    expect: pass
  toolkit-accepts-13:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      SITE_GCC: $LAB/gcc-13
    command: cmake -S . -B build --toolchain cmake/site.cmake
    then: cmake --build build
    expect: pass
