about: FindCUDA's cuda_compile_ptx does not give nvcc, or its host compiler, the flags as they are written.
needs:
- debian
- cuda-12.4
setup: |
  mkdir ~/cuda && cd ~/cuda
  ln -s "$LAB"/cuda-12.4/{bin,nvvm,targets,targets/x86_64-linux/include} .
  ln -s "$LAB"/cuda-12.4/targets/x86_64-linux/lib lib64
cases:
  library-kind-among-the-options:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        find_package(CUDA REQUIRED)

        cuda_compile_ptx(OUT k.cu OPTIONS -arch=sm_75 SHARED)
        add_custom_target(t ALL DEPENDS ${OUT})
      k.cu: |
        __global__ void k(float* v) { *v *= 2; }
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
  cxx11-is-taken-from-the-host-flags:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        find_package(CUDA REQUIRED)
        set(CMAKE_CXX_FLAGS -std=c++11)
        cuda_compile_ptx(OUT k.cu OPTIONS -arch=sm_75)
        add_custom_target(t ALL DEPENDS ${OUT})
      k.cu: |
        #if __cplusplus != 201103L
        #error C++11 only
        #endif
        __global__ void k(float* v) { *v *= 2; }
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
  pedantic-host-only-preprocesses:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p C CXX)
        find_package(CUDA REQUIRED)

        cuda_compile_ptx(OUT k.cu OPTIONS -arch=sm_75 -Xcompiler -pedantic-errors)
        add_custom_target(t ALL DEPENDS ${OUT})
      k.cu: |
        __global__ void k(float* v) { *v *= 2; }
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$HOME/cuda
    then: cmake --build build
    expect: pass
