about: PyTorch's config file lies in a folder that is not known, and the project uses a variable of CUDA's that this file sets.
needs:
- torch-2.11
cases:
  include-only:
    files:
      mark.cpp: |
        #include <nvtx3/nvToolsExt.h>
        void mark() { nvtxMarkA("here"); }
      ask.sh: |
        printf %s "$TORCH"
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/ask.sh OUTPUT_VARIABLE where)
        list(APPEND CMAKE_PREFIX_PATH "${where}")
        find_package(Torch REQUIRED)
        add_library(mark SHARED mark.cpp)
        target_include_directories(mark PUBLIC ${CUDA_TOOLKIT_INCLUDE})
    env:
      PATH: $LAB/torch-2.11/bin:$LAB/torch-2.11/cuda/bin:$PATH
      TORCH: $LAB/torch-2.11/lib/python3.11/site-packages/torch
      TORCH_CUDA_ARCH_LIST: '8.0'
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  toolkit-root:
    files:
      mark.cpp: |
        #include <nvtx3/nvToolsExt.h>
        void mark() { nvtxMarkA("here"); }
      ask.sh: |
        printf %s "$TORCH"
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        execute_process(COMMAND sh ${CMAKE_SOURCE_DIR}/ask.sh OUTPUT_VARIABLE where)
        list(APPEND CMAKE_PREFIX_PATH "${where}")
        find_package(Torch REQUIRED)
        add_library(mark SHARED mark.cpp)
        target_include_directories(mark PUBLIC ${CUDA_TOOLKIT_ROOT_DIR}/include)
    env:
      PATH: $LAB/torch-2.11/bin:$LAB/torch-2.11/cuda/bin:$PATH
      TORCH: $LAB/torch-2.11/lib/python3.11/site-packages/torch
      TORCH_CUDA_ARCH_LIST: '8.0'
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
