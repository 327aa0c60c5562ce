about: One backend is built for each CPU generation, and the newest gets an instruction-set flag that the compiler predates (-mavxvnni in the report; -mavx512fp16 with gcc 11 here). https://github.com/ollama/ollama/issues/9013
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(runner C)
    option(TENSOR_ALL_VARIANTS "A backend for each CPU generation" ON)
    add_subdirectory(backend)
  backend/CMakeLists.txt: |
    include(cpu/variant.cmake)
    function(cpu_variant tag)
      foreach(feature AVX AVX2 AVX512 AVX512_FP16)
        set(TENSOR_${feature} OFF)
      endforeach()
      foreach(feature ${ARGN})
        set(TENSOR_${feature} ON)
      endforeach()
      cpu_backend(tensor-cpu-${tag})
    endfunction()
    if(TENSOR_ALL_VARIANTS)
      cpu_variant(sandybridge AVX)
      cpu_variant(haswell AVX AVX2)
      cpu_variant(sapphirerapids AVX AVX2 AVX512 AVX512_FP16)
    else()
      cpu_backend(tensor-cpu)
    endif()
  backend/cpu/variant.cmake: |
    function(cpu_backend name)
      set(isa)
      if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|AMD64)$" AND NOT MSVC)
        if(TENSOR_AVX)
          list(APPEND isa -mavx)
        endif()
        if(TENSOR_AVX2)
          list(APPEND isa -mavx2 -mfma)
        endif()
        if(TENSOR_AVX512)
          list(APPEND isa -mavx512f -mavx512bw)
        endif()
        if(TENSOR_AVX512_FP16)
          list(APPEND isa -mavx512fp16)
        endif()
      endif()
      add_library(${name} MODULE cpu/ops.c)
      target_compile_options(${name} PRIVATE ${isa})
    endfunction()
  backend/cpu/ops.c: |
    float scale(float x) { return 2 * x; }
cases:
  gcc-11:
    env:
      CC: gcc-11
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: block
    symptom: unrecognized command.line option .-mavx512fp16
    names: avx512_?fp16
  fixed:
    env:
      CC: gcc-12
    command: cmake -S . -B build
    then: cmake --build build -j1
    expect: pass
  gcc-11-one-backend:
    env:
      CC: gcc-11
    command: cmake -S . -B build -DTENSOR_ALL_VARIANTS=OFF
    then: cmake --build build -j1
    expect: pass
