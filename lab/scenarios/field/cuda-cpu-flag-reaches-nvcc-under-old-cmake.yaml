about: A CPU instruction flag is added for every language. An old CMake does not tell nvcc to forward unknown flags
  to the host compiler, so nvcc rejects it. https://github.com/ggml-org/llama.cpp/issues/1079
needs:
- cmake-3.16
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(quantize C CXX)
    option(QUANT_GPU "Use CUDA" OFF)
    option(QUANT_F16C "Use the F16C instructions" ON)
    include(cmake/Cpu.cmake)
    set(sources src/blocks.c)
    if(QUANT_GPU)
      enable_language(CUDA)
      list(APPEND sources src/dequant.cu)
    endif()
    add_library(quantize STATIC ${sources})
  cmake/Cpu.cmake: |
    if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT MSVC)
      if(QUANT_F16C)
        add_compile_options(-mf16c)
      endif()
    endif()
  src/blocks.c: |
    int block_size(void) { return 32; }
  src/dequant.cu: |
    __global__ void dequant(float* v, int n) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) v[i] *= 0.5f;
    }
cases:
  old-cmake:
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DQUANT_GPU=ON
    then: cmake --build build
    expect: block
    symptom: nvcc fatal.*f16c
    names: f16c
  flag-only-for-c:
    files:
      cmake/Cpu.cmake: |
        if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64" AND NOT MSVC)
          if(QUANT_F16C)
            add_compile_options("$<$<COMPILE_LANGUAGE:C,CXX>:-mf16c>")
          endif()
        endif()
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DQUANT_GPU=ON
    then: cmake --build build
    expect: pass
  newer-cmake-forwards-it:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DQUANT_GPU=ON
    then: cmake --build build
    expect: pass
