about: FindCUDA finds the toolkit, but cuBLAS is not under its root. The NOTFOUND value reaches a link line. A stub stands in for cuBLAS.
  https://github.com/OpenNMT/CTranslate2/issues/1330
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.7)
    project(translator)
    option(WITH_CUDA "GPU back end" OFF)
    option(CUDA_DYNAMIC_LOADING "Open the CUDA libraries at run time" OFF)
    set(LIBS ${CMAKE_DL_LIBS})
    if(WITH_CUDA)
      find_package(CUDA 11.0 REQUIRED)
      if(NOT CUDA_DYNAMIC_LOADING)
        list(APPEND LIBS ${CUDA_CUBLAS_LIBRARIES})
      endif()
      cuda_add_library(translator SHARED model.cc ops.cu)
    else()
      add_library(translator SHARED model.cc)
    endif()
    target_link_libraries(translator ${LIBS})
  model.cc: |
    int layers() { return 6; }
  ops.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
setup: |
  mkdir ../blas; echo 'int cublasCreate_v2(void* h) { return 0; }' | gcc -x c - -shared -fPIC -o ../blas/libcublas.so
cases:
  failing:
    command: cmake -S . -B build -DWITH_CUDA=ON
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    expect: block
    symptom: CUDA_cublas_LIBRARY
    names: cublas
  fixed:
    command: cmake -S . -B build -DWITH_CUDA=ON -DCUDA_cublas_LIBRARY=$PROJECT/../blas/libcublas.so
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    expect: pass
  cublas-missing-but-not-linked:
    command: cmake -S . -B build -DWITH_CUDA=ON -DCUDA_DYNAMIC_LOADING=ON
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    expect: pass
