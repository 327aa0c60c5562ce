about: A project that uses the old FindCUDA module builds for compute capability 3.5 by default, which CUDA 12 no
  longer has. https://github.com/lingxiaoli94/interactive-hex-meshing/issues/7
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(hexer C CXX)
    if(NOT CMAKE_BUILD_TYPE)
      set(CMAKE_BUILD_TYPE Release)
    endif()
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    find_package(CUDA 10.0 REQUIRED)
    include(Gencode)
    add_subdirectory(geometry)
  cmake/Gencode.cmake: |
    set(HEXER_GPUS "3.5;7.5" CACHE STRING "Compute capabilities")
    function(hexer_gencode out)
      set(flags)
      foreach(gpu IN LISTS HEXER_GPUS)
        string(REPLACE "." "" sm ${gpu})
        list(APPEND flags -gencode arch=compute_${sm},code=sm_${sm})
      endforeach()
      set(${out} ${flags} PARENT_SCOPE)
    endfunction()
  geometry/CMakeLists.txt: |
    hexer_gencode(gencode)
    list(APPEND CUDA_NVCC_FLAGS ${gencode} --expt-relaxed-constexpr)
    cuda_add_library(geometry STATIC inside_tet.cu mesh.cpp)
  geometry/mesh.cpp: |
    int corners() { return 8; }
  geometry/inside_tet.cu: |
    __global__ void inside_tet(float* v, int n) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) v[i] *= 0.5f;
    }
cases:
  default-list:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_35'
    names: (?<![0-9])3\.?5\b|HEXER_GPUS
  list-given:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DHEXER_GPUS=7.5
    then: cmake --build build
    expect: pass
  kepler-removed-for-new-toolkits:
    files:
      cmake/Gencode.cmake: |
        set(HEXER_GPUS "3.5;7.5" CACHE STRING "Compute capabilities")
        if(CUDA_VERSION_MAJOR GREATER 11)
          list(FILTER HEXER_GPUS EXCLUDE REGEX "^3")
        endif()
        function(hexer_gencode out)
          set(flags)
          foreach(gpu IN LISTS HEXER_GPUS)
            string(REPLACE "." "" sm ${gpu})
            list(APPEND flags -gencode arch=compute_${sm},code=sm_${sm})
          endforeach()
          set(${out} ${flags} PARENT_SCOPE)
        endfunction()
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
