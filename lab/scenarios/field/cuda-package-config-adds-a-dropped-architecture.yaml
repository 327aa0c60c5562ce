about: A framework's CMake package adds its own list of architectures, which starts at 5.0. CUDA 13 refuses that one. The
  package is a stand-in for PyTorch. https://github.com/istitov/stuff/issues/292
needs:
- cuda-13.0
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(framecodec LANGUAGES CXX)
    find_package(Tensor REQUIRED)
    add_library(framecodec SHARED colour.cu)
    target_link_libraries(framecodec PRIVATE tensor)
  colour.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
  site/share/cmake/Tensor/TensorConfig.cmake: |
    include(${CMAKE_CURRENT_LIST_DIR}/gpu.cmake)
    add_library(tensor INTERFACE IMPORTED)
  site/share/cmake/Tensor/gpu.cmake: |
    enable_language(CUDA)
    function(tensor_gencode_flags out)
      if(DEFINED ENV{TENSOR_CUDA_ARCH_LIST})
        string(REPLACE " " ";" wanted "$ENV{TENSOR_CUDA_ARCH_LIST}")
      else()
        set(wanted 5.0 8.6)  # no GPU to ask: take common ones
      endif()
      set(flags "")
      foreach(arch IN LISTS wanted)
        string(REPLACE "." "" sm ${arch})
        string(APPEND flags " -gencode arch=compute_${sm},code=sm_${sm}")
      endforeach()
      set(${out} "${flags}" PARENT_SCOPE)
    endfunction()
    set(CMAKE_CUDA_ARCHITECTURES OFF)
    tensor_gencode_flags(tensor_flags)
    string(APPEND CMAKE_CUDA_FLAGS "${tensor_flags}")
setup: |
  mv site ..
cases:
  fails:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../site
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_50'
    names: (?<![0-9.])5\.?0\b|ARCH_LIST
  fixed:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
      TENSOR_CUDA_ARCH_LIST: 8.6 9.0a
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../site
    then: cmake --build build
    expect: pass
  near-miss-cuda-12-only-warns:
    env:
      CUDACXX: $LAB/cuda-12.9/bin/nvcc
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/../site
    then: cmake --build build
    expect: pass
