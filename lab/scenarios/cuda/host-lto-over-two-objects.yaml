about: gcc's link-time optimisation is given the host code of two CUDA sources.
needs:
- cuda-12.9
- cuda-13.0
files:
  k.cu: |
    __global__ void k() {}
  j.cu: |
    __global__ void j() {}
  main.cpp: |
    int main() {}
cases:
  two-sources:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_executable(app main.cpp k.cu j.cu)
        target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-flto>)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: fatbinData. is already defined
    names: -flto
  two-sources-under-cuda-13:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_executable(app main.cpp k.cu j.cu)
        target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-flto>)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-13.0/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: block
    symptom: fatbinData. is already defined
    names: -flto
  one-source:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_executable(app main.cpp k.cu)
        target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-flto>)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  only-for-cxx:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_executable(app main.cpp k.cu j.cu)
        target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-flto>)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
  fat-objects-linked-without-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_executable(app main.cpp k.cu j.cu)
        target_compile_options(app PRIVATE $<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-flto,-ffat-lto-objects>)
        target_link_options(app PRIVATE -fno-lto)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
