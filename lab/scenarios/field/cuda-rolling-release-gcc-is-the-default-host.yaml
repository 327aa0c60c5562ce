about: On a rolling distribution the default gcc is newer than the toolkit supports. A supported one is installed, but nvcc takes the
  default when the tensor library enables CUDA. https://github.com/ServeurpersoCom/acestep.cpp/issues/72
needs:
- debian
- cmake-4
- cuda-12.9
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(songgen LANGUAGES C CXX)
    set(CMAKE_CXX_STANDARD 17)
    add_subdirectory(tensor)
  tensor/CMakeLists.txt: |
    option(TENSOR_CUDA "CUDA back end" OFF)
    add_library(tensor STATIC base.cpp)
    function(tensor_backend name)
      string(TOUPPER "TENSOR_${name}" switch)
      if(${switch})
        string(TOLOWER "backend-${name}" folder)
        add_subdirectory(${folder})
      endif()
    endfunction()
    tensor_backend(CUDA)
  tensor/base.cpp: |
    int rank() { return 4; }
  tensor/backend-cuda/CMakeLists.txt: |
    if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES 86-real)
    endif()
    enable_language(CUDA)
    file(GLOB kernels *.cu)
    add_library(tensor-cuda STATIC ${kernels})
  tensor/backend-cuda/fill.cu: |
    __global__ void fill(float* v) { v[threadIdx.x] = 1; }
cases:
  default-host:
    env:
      PATH: $LAB/cmake-4/bin:$LAB/gcc-15/bin:$LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build -DTENSOR_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: CMakeCUDACompilerId.cu
    names: gcc|g\+\+|host.compiler
  host-named:
    env:
      PATH: $LAB/cmake-4/bin:$LAB/gcc-15/bin:$LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build -DTENSOR_CUDA=ON -DCMAKE_CUDA_HOST_COMPILER=g++-12
    then: cmake --build build
    expect: pass
  host-in-nvccs-variable:
    env:
      PATH: $LAB/cmake-4/bin:$LAB/gcc-15/bin:$LAB/cuda-12.9/bin:$PATH
      NVCC_CCBIN: g++-12
    command: cmake -S . -B build -DTENSOR_CUDA=ON
    then: cmake --build build
    expect: pass
