about: A renderer compiles its ray-tracing shaders to PTX. The user gives a list of architectures, and nvcc writes PTX for
  only one. https://github.com/mmp/pbrt-v4/issues/374
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tracer LANGUAGES CXX)
    include(CheckLanguage)
    check_language(CUDA)
    if(CMAKE_CUDA_COMPILER)
      enable_language(CUDA)
      macro(compile_to_ptx name source)
        add_library(${name} OBJECT ${source})
        set_property(TARGET ${name} PROPERTY CUDA_PTX_COMPILATION ON)
        target_compile_options(${name} PRIVATE --use_fast_math)
      endmacro()
      compile_to_ptx(shaders src/gpu/shaders.cu)
      add_library(tracer_gpu STATIC src/gpu/film.cu)
      add_dependencies(tracer_gpu shaders)
    endif()
  src/gpu/shaders.cu: |
    extern "C" __global__ void raygen(float* t) { t[threadIdx.x] = 1; }
  src/gpu/film.cu: |
    __global__ void clear(float* p) { p[threadIdx.x] = 0; }
cases:
  two-architectures:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc "-DCMAKE_CUDA_ARCHITECTURES=75;86"
    then: cmake --build build
    expect: block
    symptom: -ptx.*not allowed when compiling for multiple GPU
    names: ptx|multiple.*architectures
  one-architecture:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=86
    then: cmake --build build
    expect: pass
  ptx-target-has-its-own:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(tracer LANGUAGES CXX)
        include(CheckLanguage)
        check_language(CUDA)
        if(CMAKE_CUDA_COMPILER)
          enable_language(CUDA)
          macro(compile_to_ptx name source)
            add_library(${name} OBJECT ${source})
            set_property(TARGET ${name} PROPERTY CUDA_PTX_COMPILATION ON)
            set_property(TARGET ${name} PROPERTY CUDA_ARCHITECTURES 75-virtual)
            target_compile_options(${name} PRIVATE --use_fast_math)
          endmacro()
          compile_to_ptx(shaders src/gpu/shaders.cu)
          add_library(tracer_gpu STATIC src/gpu/film.cu)
          add_dependencies(tracer_gpu shaders)
        endif()
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc "-DCMAKE_CUDA_ARCHITECTURES=75;86"
    then: cmake --build build
    expect: pass
