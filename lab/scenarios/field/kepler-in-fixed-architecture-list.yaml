about: A CMake helper hands FindCUDA a fixed list of architectures that begins with Kepler 3.0, which the toolkit needed for
  a recent card no longer knows. https://github.com/flashlight/wav2letter/issues/924
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5.1)
    project(speech_criteria CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(W2L_LIBRARIES_USE_CUDA "GPU criteria" ON)
    add_library(criterion criterion/cpu/Viterbi.cpp)
    if(W2L_LIBRARIES_USE_CUDA)
      include(CUDAUtils)
      set_cuda_arch_nvcc_flags()
      file(GLOB kernels criterion/cuda/*.cu)
      cuda_add_library(criterion-cuda ${kernels})
      target_link_libraries(criterion PUBLIC criterion-cuda)
    endif()
  cmake/CUDAUtils.cmake: |
    find_package(CUDA 9.2 QUIET)
    if(NOT CUDA_FOUND)
      message(FATAL_ERROR "W2L_LIBRARIES_USE_CUDA is on, but there is no CUDA toolkit")
    endif()
    function(set_cuda_arch_nvcc_flags)
      set(archs "3.0;5.0;6.0;7.0+PTX")
      cuda_select_nvcc_arch_flags(gencodes ${archs})
      set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS} ${gencodes} PARENT_SCOPE)
    endfunction()
  criterion/cpu/Viterbi.cpp: |
    int best(int a, int b) { return a > b ? a : b; }
  criterion/cuda/Viterbi.cu: |
    __global__ void best(float* a) { a[0] = fmaxf(a[1], a[2]); }
cases:
  kepler-listed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_30'
    names: (compute|sm)_30|\b3\.0\b|\b30\b|[Kk]epler
  kepler-removed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    files:
      cmake/CUDAUtils.cmake: |
        find_package(CUDA 9.2 QUIET)
        if(NOT CUDA_FOUND)
          message(FATAL_ERROR "W2L_LIBRARIES_USE_CUDA is on, but there is no CUDA toolkit")
        endif()
        function(set_cuda_arch_nvcc_flags)
          set(archs "5.0;6.0;7.0;8.6+PTX")
          cuda_select_nvcc_arch_flags(gencodes ${archs})
          set(CUDA_NVCC_FLAGS ${CUDA_NVCC_FLAGS} ${gencodes} PARENT_SCOPE)
        endfunction()
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cpu-only:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
      CUDA_NVCC_EXECUTABLE: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DW2L_LIBRARIES_USE_CUDA=OFF
    then: cmake --build build
    expect: pass
