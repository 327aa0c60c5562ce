about: Under nvcc a HIP macro is defined where preflight does not look, so the ROCm header is never included.
needs:
- cuda-12.4
- debian
cases:
  installed-header-defines-the-platform:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX CUDA)
        include_directories(SYSTEM $ENV{HOME}/hip/include)
        add_library(k OBJECT k.cu)
      k.cu: |+
        #include <hip/hip_common.h>
        #ifndef __HIP_PLATFORM_NVIDIA__
        #include <rocblas/rocblas.h>
        #endif

    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    setup: mkdir -p ~/hip/include/hip; printf "#ifdef __NVCC__\n#define __HIP_PLATFORM_NVIDIA__\n#endif\n" > ~/hip/include/hip/hip_common.h
  script-around-nvcc-defines-the-platform:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.24)
        project(demo CXX CUDA)
        add_library(k OBJECT k.cu)
      k.cu: |+
        #ifndef __HIP_PLATFORM_NVIDIA__
        #include <rocblas/rocblas.h>
        #endif

      hipcc: |
        #!/bin/sh
        exec $REAL -D__HIP_PLATFORM_NVIDIA__ "$@"
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
    may_warn: true
    env:
      REAL: $LAB/cuda-12.4/bin/nvcc
      CUDACXX: $PROJECT/hipcc
    setup: chmod +x hipcc
