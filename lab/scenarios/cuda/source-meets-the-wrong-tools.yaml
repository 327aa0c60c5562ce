about: CUDA code reaches the C++ compiler, or nvcc is started in a way in which it cannot read its headers.
needs: [debian, cmake-4, cuda-12.4, cuda-13.0]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(p CXX)
    find_package(CUDAToolkit REQUIRED)
    add_executable(app m.cpp)
    target_link_libraries(app CUDA::cudart)
  a.cu: |
    __global__ void k(float* v) { v[threadIdx.x] *= 2; }
    int main() { return 0; }
  m.cpp: |
    #include <thrust/version.h>
    int main() { return 0; }
cases:
  launch-in-a-cxx-source:
    files:
      m.cpp: |
        #include <cuda_runtime.h>
        __global__ void k() {}
        int main() {
          k<<<1, 1>>>();
        }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: expected primary
    names: m.cpp
  cxx-source-compiled-as-cuda:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        set_source_files_properties(m.cpp PROPERTIES LANGUAGE CUDA)
        add_executable(app m.cpp)
      m.cpp: |
        #include <cuda_runtime.h>
        #ifndef __CUDACC__
        #error nvcc
        #endif
        __global__ void k(float* v) { v[threadIdx.x] *= 2; }
        int main() { return 0; }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  link-to-nvcc:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)

    setup: mkdir ../bin; ln -s $LAB/cuda-12.4/bin/nvcc ../bin/nvcc
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$PROJECT/../bin/nvcc
    then: cmake --build build
    expect: block
    symptom: Error
    names: nvcc
  script-around-nvcc:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)

    setup: mkdir ../bin; printf '#!/bin/sh\nexec %s "$@"\n' $LAB/cuda-12.4/bin/nvcc > ../bin/nvcc; chmod +x ../bin/nvcc
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$PROJECT/../bin/nvcc
    then: cmake --build build
    expect: pass
  host-with-libcxx:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)
        target_compile_options(app PRIVATE -Xcompiler=-stdlib=libc++)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH', CUDAHOSTCXX: clang++-14}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: libc\+\+ is not supported
    names: libc\+\+
  host-with-libstdcxx:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)
        target_compile_options(app PRIVATE -Xcompiler=-stdlib=libstdc++)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH', CUDAHOSTCXX: clang++-14}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  thrust-has-moved:
    env: {PATH: '$LAB/cuda-13.0/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: thrust/version
    names: thrust|cccl
  newer-cmake-finds-thrust:
    env: {PATH: '$LAB/cuda-13.0/bin:$PATH'}
    command: $LAB/cmake-4/bin/cmake -S . -B build
    then: cmake --build build
    expect: pass
