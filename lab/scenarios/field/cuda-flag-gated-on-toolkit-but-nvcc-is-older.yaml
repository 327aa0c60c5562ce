about: A flag of CUDA 12.8 is switched on by the version of the toolkit that find_package found, while the compiler is an
  older nvcc that comes first on PATH. After https://github.com/ggml-org/llama.cpp/issues/12325
needs:
- cuda-12.4
- cuda-12.9
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tensors CXX)
    find_package(CUDAToolkit REQUIRED)
    set(CMAKE_CUDA_ARCHITECTURES 75)
    enable_language(CUDA)
    add_library(tensors_gpu STATIC scale.cu)
    if(CUDAToolkit_VERSION VERSION_GREATER_EQUAL 12.8)
      target_compile_options(tensors_gpu PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-compress-mode=size>)
    endif()
  scale.cu: |
    __global__ void scale(float *x) { x[threadIdx.x] *= 2; }
cases:
  two-toolkits:
    command: cmake -S . -B build -DCUDAToolkit_ROOT=$LAB/cuda-12.9
    then: cmake --build build
    expect: block
    symptom: (unrecognized|Unknown).*compress-mode
    names: compress-mode|12\.4
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  gated-on-the-compiler:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(tensors CXX)
        find_package(CUDAToolkit REQUIRED)
        set(CMAKE_CUDA_ARCHITECTURES 75)
        enable_language(CUDA)
        add_library(tensors_gpu STATIC scale.cu)
        if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.8)
          target_compile_options(tensors_gpu PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-compress-mode=size>)
        endif()
    command: cmake -S . -B build -DCUDAToolkit_ROOT=$LAB/cuda-12.9
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
  new-nvcc-first:
    env:
      PATH: $LAB/cuda-12.9/bin:$LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCUDAToolkit_ROOT=$LAB/cuda-12.9
    then: cmake --build build
    expect: pass
