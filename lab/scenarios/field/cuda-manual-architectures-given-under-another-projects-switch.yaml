about: The user selects manual architectures with the switch of another project, which this one never reads. Detection finds no GPU
  and falls back to a list that starts with dropped architectures. https://github.com/CMU-Perceptual-Computing-Lab/openpose/issues/365
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(bodypose C CXX)
    find_package(CUDA REQUIRED)
    include(cmake/Gpu.cmake)
    pick_gencode(gencode)
    list(APPEND CUDA_NVCC_FLAGS ${gencode})
    cuda_add_library(bodypose src/peaks.cu)
  cmake/Gpu.cmake: |
    set(KNOWN_ARCHS 20 30 35 50 52 60 61)
    set(CUDA_ARCH Auto CACHE STRING "Auto, All or Manual")
    function(pick_gencode out)
      if(CUDA_ARCH STREQUAL "Manual")
        string(REPLACE " " ";" archs "${CUDA_ARCH_BIN}")
      elseif(CUDA_ARCH STREQUAL "All")
        set(archs ${KNOWN_ARCHS})
      else()
        execute_process(COMMAND ${CUDA_NVCC_EXECUTABLE} --run ${PROJECT_SOURCE_DIR}/cmake/probe.cu
          WORKING_DIRECTORY ${PROJECT_BINARY_DIR} RESULT_VARIABLE failed OUTPUT_VARIABLE archs ERROR_QUIET)
        if(NOT failed EQUAL 0)
          message(STATUS "No GPU answered; using every known architecture")
          set(archs ${KNOWN_ARCHS})
        endif()
      endif()
      foreach(a ${archs})
        list(APPEND flags -gencode arch=compute_${a},code=sm_${a})
      endforeach()
      set(${out} ${flags} PARENT_SCOPE)
    endfunction()
  cmake/probe.cu: |
    #include <cstdio>
    int main() {
      cudaDeviceProp p;
      if (cudaGetDeviceProperties(&p, 0) != cudaSuccess) return 1;
      std::printf("%d%d", p.major, p.minor);
    }
  src/peaks.cu: |
    __global__ void peaks(float* p) { p[threadIdx.x] += 1.f; }
cases:
  switch-not-read:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4 -DCUDA_ARCH_NAME=Manual -DCUDA_ARCH_BIN="61 70"
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_20'
    names: (compute|sm)_(20|30|35)|\b(20|30|35)\b|CUDA_ARCH_NAME
  projects-own-switch:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4 -DCUDA_ARCH=Manual -DCUDA_ARCH_BIN="61 70"
    then: cmake --build build
    expect: pass
  fallback-list-is-current:
    env:
      CUDA_INC_PATH: $LAB/cuda-12.4/targets/x86_64-linux
    files:
      cmake/Gpu.cmake: |
        set(KNOWN_ARCHS 52 61)
        set(CUDA_ARCH Auto CACHE STRING "Auto, All or Manual")
        function(pick_gencode out)
          if(CUDA_ARCH STREQUAL "Manual")
            string(REPLACE " " ";" archs "${CUDA_ARCH_BIN}")
          elseif(CUDA_ARCH STREQUAL "All")
            set(archs ${KNOWN_ARCHS})
          else()
            execute_process(COMMAND ${CUDA_NVCC_EXECUTABLE} --run ${PROJECT_SOURCE_DIR}/cmake/probe.cu
              WORKING_DIRECTORY ${PROJECT_BINARY_DIR} RESULT_VARIABLE failed OUTPUT_VARIABLE archs ERROR_QUIET)
            if(NOT failed EQUAL 0)
              message(STATUS "No GPU answered; using every known architecture")
              set(archs ${KNOWN_ARCHS})
            endif()
          endif()
          foreach(a ${archs})
            list(APPEND flags -gencode arch=compute_${a},code=sm_${a})
          endforeach()
          set(${out} ${flags} PARENT_SCOPE)
        endfunction()
    command: cmake -S . -B build -DCUDA_TOOLKIT_ROOT_DIR=$LAB/cuda-12.4
    then: cmake --build build
    expect: pass
