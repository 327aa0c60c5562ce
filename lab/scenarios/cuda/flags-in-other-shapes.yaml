about: Flags and architectures that nvcc or its host refuses, by less direct routes.
needs: [debian, cuda-12.4, cuda-12.9, gcc-15]
files:
  a.cu: |
    __global__ void k(float* v) { v[threadIdx.x] *= 2; }
    int main() { return 0; }
cases:
  repeated-option-is-dropped:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)
        target_compile_options(app PRIVATE -gencode arch=compute_70,code=sm_70 -gencode arch=compute_80,code=sm_80)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: single input file
    names: gencode|SHELL
  values-in-words-of-their-own:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        string(APPEND CMAKE_CUDA_FLAGS " -Xcudafe --diag_suppress=177 -Xptxas -v --ptxas-options=-v -Xcompiler -fopenmp,-Wall --default-stream per-thread -maxrregcount 64 --threads 2 -rdc true --keep-dir . -Xfatbin -compress-all --dopt on -Xnvlink --suppress-stack-size-warning --compiler-options '-fPIC -O2' --source-in-ptx -lineinfo --generate-line-info -Wreorder --ftemplate-depth 300 -cudadevrt static -t0 --optimization-info inline -x cu")
        add_library(k STATIC a.cu)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  option-of-a-newer-nvcc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)
        target_compile_options(app PRIVATE -static-global-template-stub=false)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: static-global
    names: static-global
  option-of-this-nvcc:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)
        target_compile_options(app PRIVATE -static-global-template-stub=false --compress-mode=size)
    env: {PATH: '$LAB/cuda-12.9/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  nvcc-flag-reaches-cxx:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX CUDA)
        add_executable(app a.cu m.cpp)
        target_compile_options(app PRIVATE -lineinfo -Xcompiler=-Wall)
      m.cpp: ''
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Xcompiler
    names: Xcompiler
  pedantic-errors:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
        add_executable(app a.cu)
        target_compile_options(app PRIVATE -Wpedantic)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: line directive
    names: pedantic
  pedantic-warnings:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)
        target_compile_options(app PRIVATE -Wall -Wextra -Wpedantic)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  blank-between-architectures:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CUDA)
        add_executable(app a.cu)
        set_target_properties(app PROPERTIES CUDA_ARCHITECTURES "75 80")
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: 75|80
    names: 75 80
  architecture-behind-check-language:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        include(CheckLanguage)
        check_language(CUDA)
        if(CMAKE_CUDA_COMPILER)
        enable_language(CUDA)
        add_executable(app a.cu)
        set_target_properties(app PROPERTIES CUDA_ARCHITECTURES 35)
        endif()
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH'}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: compute_35
    names: '35'
  guard-behind-check-language:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        include(CheckLanguage)
        check_language(CUDA)
        if(NOT CMAKE_CUDA_COMPILER)
        message(FATAL_ERROR "CUDA is required")
        endif()
        enable_language(CUDA)
        add_executable(app a.cu)

    env: {PATH: '$LAB/cuda-12.4/bin:$PATH', CUDAHOSTCXX: $LAB/gcc-15/bin/g++}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: CUDA is required
    names: host|CUDA
  check-language-finds-nothing:
    files:
      CMakeLists.txt: |+
        cmake_minimum_required(VERSION 3.20)
        project(p CXX)
        include(CheckLanguage)
        check_language(CUDA)
        if(CMAKE_CUDA_COMPILER)
        set(CMAKE_CUDA_ARCHITECTURES 35)
        enable_language(CUDA)
        endif()
        add_executable(app m.cpp)

      m.cpp: |
        int main() { return 0; }
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH', CUDAHOSTCXX: $LAB/gcc-15/bin/g++}
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  findcuda-selects-a-dropped-architecture:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(p C CXX)
        find_package(CUDA REQUIRED)
        cuda_select_nvcc_arch_flags(F 3.5 7.5)
        list(APPEND CUDA_NVCC_FLAGS ${F})
        cuda_add_executable(app a.cu)
    env: {PATH: '$LAB/cuda-12.4/bin:$PATH', CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc}
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: compute_35
    names: '35'
