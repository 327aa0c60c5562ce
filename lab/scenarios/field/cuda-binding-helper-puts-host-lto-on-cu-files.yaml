about: A binding library's module helper adds GCC's -flto to all sources of an optimised build, also to the .cu files, whose
  embedded device code does not survive it. https://github.com/pybind/pybind11/issues/4825
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(gpuext LANGUAGES CXX CUDA)
    include(extern/binder/tools/binderTools.cmake)
    binder_add_module(gpuext src/module.cpp src/fill.cu src/smooth.cu)
  extern/binder/tools/binderTools.cmake: |
    add_library(binder::lto INTERFACE IMPORTED)
    if(CMAKE_CXX_COMPILER_ID MATCHES "GNU")
      set(_optimised "$<NOT:$<CONFIG:Debug>>")
      set_property(TARGET binder::lto APPEND PROPERTY INTERFACE_COMPILE_OPTIONS "$<${_optimised}:-flto;-fno-fat-lto-objects>")
      set_property(TARGET binder::lto APPEND PROPERTY INTERFACE_LINK_OPTIONS "$<${_optimised}:-flto>")
    endif()
    function(binder_add_module name)
      add_library(${name} MODULE ${ARGN})
      set_target_properties(${name} PROPERTIES PREFIX "" CXX_VISIBILITY_PRESET hidden CUDA_VISIBILITY_PRESET hidden)
      if(NOT DEFINED CMAKE_INTERPROCEDURAL_OPTIMIZATION)
        target_link_libraries(${name} PRIVATE binder::lto)
      endif()
    endfunction()
  src/fill.cu: |
    __global__ void fill_kernel(float* v) { v[threadIdx.x] += 1.f; }
    void fill(float* v) { fill_kernel<<<1, 32>>>(v); }
  src/smooth.cu: |
    __global__ void smooth_kernel(float* v) { v[threadIdx.x] += 1.f; }
    void smooth(float* v) { smooth_kernel<<<1, 32>>>(v); }
  src/module.cpp: |
    void fill(float*);
    void smooth(float*);
    extern "C" __attribute__((visibility("default"))) void step(float* v) { fill(v); smooth(v); }
cases:
  release:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build && python3 -c "import ctypes; ctypes.CDLL('build/gpuext.so')"
    expect: block
    symptom: fatbinData
    names: (?i)\blto\b|flto|link.time|INTERPROCEDURAL
  helper-lto-turned-off:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CUDA_ARCHITECTURES=80 -DCMAKE_INTERPROCEDURAL_OPTIMIZATION=OFF
    then: cmake --build build && python3 -c "import ctypes; ctypes.CDLL('build/gpuext.so')"
    expect: pass
  debug:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Debug -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build && python3 -c "import ctypes; ctypes.CDLL('build/gpuext.so')"
    expect: pass
