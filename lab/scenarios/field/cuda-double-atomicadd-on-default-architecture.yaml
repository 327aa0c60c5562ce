about: No architecture is chosen, so nvcc builds for its default of 5.2, which has no atomicAdd for the doubles that the kernels sum.
  https://github.com/xiaoyeli/superlu_dist/issues/94
needs:
- debian
- cuda-12.4
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(trisolve C CXX)
    option(TPL_ENABLE_CUDA "Offload the solve" OFF)
    if(TPL_ENABLE_CUDA)
      enable_language(CUDA)
      set(CMAKE_CUDA_FLAGS_RELEASE "-O3 --expt-relaxed-constexpr -DNDEBUG")
    endif()
    add_subdirectory(SRC)
  SRC/CMakeLists.txt: |
    set(sources order.c)
    if(TPL_ENABLE_CUDA)
      list(APPEND sources row_sum.cu)
    endif()
    add_library(trisolve ${sources})
  SRC/order.c: |
    int first_row(void) { return 0; }
  SRC/row_sum.cu: |
    __global__ void row_sum(double* sum, const double* x, const int* row) {
      double part = x[threadIdx.x];
      atomicAdd(&sum[row[threadIdx.x]], part);
    }
cases:
  default-52:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DTPL_ENABLE_CUDA=ON
    then: cmake --build build
    expect: block
    symptom: no instance of overloaded function "atomicAdd"
    names: atomicAdd|CUDA_ARCHITECTURES|(sm|compute)_(52|60)
  architecture-70:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DTPL_ENABLE_CUDA=ON -DCMAKE_CUDA_ARCHITECTURES=70
    then: cmake --build build
    expect: pass
  default-of-cuda-13:
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -DTPL_ENABLE_CUDA=ON
    then: cmake --build build
    expect: pass
