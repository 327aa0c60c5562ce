about: An option of nvcc defines or removes the macro that the source insists on.
needs:
- cuda-12.4
cases:
  per-thread-stream:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(app STATIC k.cu)
        target_compile_options(app PRIVATE "SHELL:--default-stream per-thread")
      k.cu: |
        #if !defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
        #error use --default-stream per-thread
        #endif
        __global__ void k() {}
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  per-thread-stream-joined:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(app STATIC k.cu)
        target_compile_options(app PRIVATE --default-stream=per-thread)
      k.cu: |
        #if !defined(CUDA_API_PER_THREAD_DEFAULT_STREAM)
        #error this build is not supported
        #endif
        __global__ void k(int* v) { *v = 1; }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  long-undefine:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(app STATIC k.cu)
        target_compile_options(app PRIVATE --undefine-macro=NDEBUG)
      k.cu: |
        #ifdef NDEBUG
        #error these tests need assertions
        #endif
        __global__ void k(int* v) { *v = 1; }
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75 -DCMAKE_BUILD_TYPE=Release
    then: cmake --build build
    expect: pass
