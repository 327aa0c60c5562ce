about: The C++ warning list is reused for CUDA sources without -Xcompiler, in a set-up where nvcc does not forward
  unknown options (here CMake 3.16). https://github.com/Tiiny-AI/PowerInfer/issues/23
needs:
- debian
- cuda-12.4
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.13)
    project(sparseinfer C CXX)
    option(INFER_CUDA "GPU back end" OFF)
    option(INFER_ALL_WARNINGS "More warnings" ON)
    if(INFER_CUDA)
      enable_language(CUDA)
      set(gpu_sources ops.cu)
    endif()
    if(INFER_ALL_WARNINGS AND NOT MSVC)
      set(cxx_warnings -Wmissing-declarations -Wmissing-noreturn)
      set(cuda_warnings ${cxx_warnings})
      add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${cxx_warnings}>" "$<$<COMPILE_LANGUAGE:CUDA>:${cuda_warnings}>")
    endif()
    add_library(ops STATIC model.cpp ${gpu_sources})
  model.cpp: |
    int layers();
    int layers() { return 1; }
  ops.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
cases:
  not-forwarded:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DINFER_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: Unknown option '-?Wmissing
    names: Wmissing|Xcompiler
  wrapped-in-xcompiler:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.13)
        project(sparseinfer C CXX)
        option(INFER_CUDA "GPU back end" OFF)
        option(INFER_ALL_WARNINGS "More warnings" ON)
        if(INFER_CUDA)
          enable_language(CUDA)
          set(gpu_sources ops.cu)
        endif()
        if(INFER_ALL_WARNINGS AND NOT MSVC)
          set(cxx_warnings -Wmissing-declarations -Wmissing-noreturn)
          list(JOIN cxx_warnings "," joined)
          set(cuda_warnings -Xcompiler=${joined})
          add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:${cxx_warnings}>" "$<$<COMPILE_LANGUAGE:CUDA>:${cuda_warnings}>")
        endif()
        add_library(ops STATIC model.cpp ${gpu_sources})
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build -DINFER_CUDA=ON
    then: cmake --build build
    expect: pass
  newer-cmake-forwards:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DINFER_CUDA=ON
    then: cmake --build build
    expect: pass
