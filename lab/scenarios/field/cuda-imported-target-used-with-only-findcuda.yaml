about: >
  The project looks for CUDA with the old FindCUDA module but links a CUDA:: target, which only
  FindCUDAToolkit defines.
  https://github.com/cuhk-eda/Xplace/pull/15
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.17)
    project(placer LANGUAGES C CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(CUDA REQUIRED)
    list(APPEND CUDA_NVCC_FLAGS -arch=sm_75)
    include(PlacerOps)
    add_subdirectory(ops/legalize)
  cmake/PlacerOps.cmake: |
    function(placer_op name)
      cmake_parse_arguments(OP "" "" "KERNELS;SOURCES;LINK" ${ARGN})
      cuda_compile(objects ${OP_KERNELS})
      add_library(${name} STATIC ${OP_SOURCES} ${objects})
      target_link_libraries(${name} PRIVATE ${OP_LINK})
    endfunction()
  ops/legalize/CMakeLists.txt: |
    placer_op(legalize KERNELS shift.cu SOURCES rows.cpp LINK CUDA::cudart)
  ops/legalize/rows.cpp: |
    int row_of(int y) { return y / 12; }
  ops/legalize/shift.cu: |
    __global__ void shift(float* v) { v[threadIdx.x] *= 0.5f; }
cases:
  target-undefined:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: CUDA::cudart[\s\S]*target was not found
    names: CUDA::cudart|CUDAToolkit
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.17)
        project(placer LANGUAGES C CXX)
        list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
        find_package(CUDA REQUIRED)
        find_package(CUDAToolkit REQUIRED)
        list(APPEND CUDA_NVCC_FLAGS -arch=sm_75)
        include(PlacerOps)
        add_subdirectory(ops/legalize)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  project-defines-the-target-itself:
    files:
      cmake/PlacerOps.cmake: |
        if(NOT TARGET CUDA::cudart)
          add_library(CUDA::cudart INTERFACE IMPORTED)
          set_property(TARGET CUDA::cudart PROPERTY INTERFACE_LINK_LIBRARIES ${CUDA_LIBRARIES})
        endif()

        function(placer_op name)
          cmake_parse_arguments(OP "" "" "KERNELS;SOURCES;LINK" ${ARGN})
          cuda_compile(objects ${OP_KERNELS})
          add_library(${name} STATIC ${OP_SOURCES} ${objects})
          target_link_libraries(${name} PRIVATE ${OP_LINK})
        endfunction()
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
