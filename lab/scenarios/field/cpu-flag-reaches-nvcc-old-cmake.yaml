about: A CPU flag is added for every language. An old CMake does not tell nvcc to forward unknown flags, and nvcc reads -mf16c
  as its own -m option. https://github.com/ggml-org/llama.cpp/issues/1467
needs:
- cuda-12.4
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(tinylm C CXX)
    option(TINYLM_CUDA "GPU kernels" OFF)
    option(TINYLM_F16C "Use F16C" ON)
    set(gpu_sources)
    if(TINYLM_CUDA)
      enable_language(CUDA)
      set(gpu_sources kernels.cu)
    endif()
    if(TINYLM_F16C)
      add_compile_options(-mf16c)
    endif()
    add_library(tinylm STATIC core.c ${gpu_sources})
  core.c: |
    int core(void) { return 0; }
  kernels.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  flag-for-all-languages:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DTINYLM_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: nvcc fatal.*f16c
    names: f16c|forward-unknown|Xcompiler|COMPILE_LANGUAGE
  flag-for-c-only:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.12)
        project(tinylm C CXX)
        option(TINYLM_CUDA "GPU kernels" OFF)
        option(TINYLM_F16C "Use F16C" ON)
        set(gpu_sources)
        if(TINYLM_CUDA)
          enable_language(CUDA)
          set(gpu_sources kernels.cu)
        endif()
        if(TINYLM_F16C)
          add_compile_options($<$<COMPILE_LANGUAGE:C>:-mf16c>)
        endif()
        add_library(tinylm STATIC core.c ${gpu_sources})
    command: cmake -S . -B build -DTINYLM_CUDA=ON
    then: cmake --build build
    expect: pass
  f16c-off:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DTINYLM_CUDA=ON -DTINYLM_F16C=OFF
    then: cmake --build build
    expect: pass
