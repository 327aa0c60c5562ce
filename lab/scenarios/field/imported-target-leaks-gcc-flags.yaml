about: A prebuilt tensor library exports gcc warning flags as usage requirements for every language. The consumer has a .cu
  file and an old CMake, which does not ask nvcc to forward unknown options. https://github.com/pytorch/pytorch/issues/31283
needs:
- cuda-12.4
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(train LANGUAGES CXX CUDA)
    find_package(TensorLib REQUIRED)
    string(APPEND CMAKE_CUDA_FLAGS " -O3")
    add_library(train STATIC train.cpp scale.cu)
    target_link_libraries(train ${TENSORLIB_LIBRARIES})
  libtensor/share/cmake/TensorLib/TensorLibConfig.cmake: |
    add_library(tensorlib INTERFACE IMPORTED)
    get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
    set_target_properties(tensorlib PROPERTIES
      INTERFACE_INCLUDE_DIRECTORIES "${_root}/include"
      INTERFACE_COMPILE_DEFINITIONS "TL_PARALLEL_OPENMP=1"
      INTERFACE_COMPILE_OPTIONS "-Wall;-Wextra;-Wno-unknown-pragmas;-fopenmp")
    set(TENSORLIB_LIBRARIES tensorlib)
  libtensor/include/tensor.h: |
    struct Tensor { float* data; };
  train.cpp: |
    #include <tensor.h>
    float first(Tensor t) { return *t.data; }
  scale.cu: |
    __global__ void scale(float* v, float a) { v[threadIdx.x] *= a; }
cases:
  old-cmake:
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/libtensor
    then: cmake --build build
    expect: block
    symptom: Unknown option '-?Wall'
    names: -Wall|-Wextra|-fopenmp|INTERFACE_COMPILE_OPTIONS|Xcompiler
  flags-for-cxx-only:
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    files:
      libtensor/share/cmake/TensorLib/TensorLibConfig.cmake: |
        add_library(tensorlib INTERFACE IMPORTED)
        get_filename_component(_root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
        set_target_properties(tensorlib PROPERTIES
          INTERFACE_INCLUDE_DIRECTORIES "${_root}/include"
          INTERFACE_COMPILE_DEFINITIONS "TL_PARALLEL_OPENMP=1"
          INTERFACE_COMPILE_OPTIONS "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wno-unknown-pragmas;-fopenmp>")
        set(TENSORLIB_LIBRARIES tensorlib)
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/libtensor
    then: cmake --build build
    expect: pass
  cmake-that-forwards:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/libtensor
    then: cmake --build build
    expect: pass
