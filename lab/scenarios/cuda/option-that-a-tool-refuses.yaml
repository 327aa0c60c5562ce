about: nvcc's dry run takes an option, and the program that it is meant for does not.
needs:
- cuda-12.9
files:
  k.cu: |
    __global__ void k() {}
cases:
  unknown-to-ptxas:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(kernels k.cu)
        target_compile_options(kernels PRIVATE -Xptxas=-v,--no-such)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: Unknown option
    names: no-such
  rare-but-known-to-ptxas:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(kernels k.cu)
        target_compile_options(kernels PRIVATE -Xptxas=-v,--def-load-cache=cs -Xptxas=--maxrregcount,32)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  ptxas-is-not-run:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(kernels k.cu)
        target_compile_options(kernels PRIVATE -Xptxas=--no-such)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75-virtual
    then: cmake --build build
    expect: pass
  unknown-to-the-front-end:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(kernels k.cu)
        target_compile_options(kernels PRIVATE -Xcudafe=--no-such)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: invalid option
    names: no-such
  debug-with-line-tables-and-werror:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(kernels k.cu)
        target_compile_options(kernels PRIVATE -G -lineinfo -Werror all-warnings)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: Conflicting options
    names: -lineinfo
  debug-with-line-tables:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(kernels k.cu)
        target_compile_options(kernels PRIVATE -G -lineinfo)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  debug-with-an-optimising-ptxas:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(kernels k.cu)
        target_compile_options(kernels PRIVATE -G -Xptxas=-O3)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: Optimized debugging
    names: -G
  optimised-debugging-is-asked-for:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(kernels k.cu)
        target_compile_options(kernels PRIVATE -G -dopt=on -Xptxas=-O3)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  ptx-for-two-architectures:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(kernels OBJECT k.cu)
        set_target_properties(kernels PROPERTIES CUDA_PTX_COMPILATION ON)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES='75;80'
    then: cmake --build build
    expect: block
    symptom: multiple GPU
    names: one architecture
  ptx-for-one:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(kernels OBJECT k.cu)
        set_target_properties(kernels PROPERTIES CUDA_PTX_COMPILATION ON)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  names-a-kernel:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
        set_target_properties(k PROPERTIES CUDA_ARCHITECTURES 75)
        target_compile_options(k PRIVATE -Xptxas=--entry=scale)
      k.cu: |
        extern "C" __global__ void scale(int* v) { *v = 1; }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc
    then: cmake --build build
    expect: pass
  names-a-file-of-the-build:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(k STATIC k.cu)
        set_target_properties(k PROPERTIES CUDA_ARCHITECTURES 75)
        target_compile_options(k PRIVATE -Xptxas=--options-file=tuning)
      k.cu: |
        extern "C" __global__ void scale(int* v) { *v = 1; }
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc
    then: cmake --build build
    setup: mkdir build && echo -O2 > build/tuning
    expect: pass
