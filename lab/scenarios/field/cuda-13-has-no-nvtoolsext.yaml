about: An older framework release insists on the nvToolsExt library, which CUDA 13 no longer ships. https://github.com/wzqvip/jetson-pytorch-builder/issues/1
needs:
- cuda-13.0
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(tensorlib CXX)
    option(USE_CUDA "Build the GPU back end" ON)
    include(cmake/Dependencies.cmake)
    add_library(tensor_cpu STATIC cpu.cpp)
    if(USE_CUDA)
      add_library(tensor_cuda STATIC scale.cu)
      target_link_libraries(tensor_cuda PRIVATE tensorlib::nvtx)
    endif()
  cmake/Dependencies.cmake: |
    if(USE_CUDA)
      include(${CMAKE_CURRENT_LIST_DIR}/public/cuda.cmake)
    endif()
  cmake/public/cuda.cmake: |
    find_package(CUDAToolkit REQUIRED)
    enable_language(CUDA)
    if(NOT TARGET CUDA::nvToolsExt)
      message(FATAL_ERROR "The nvToolsExt library was not found")
    endif()
    add_library(tensorlib::nvtx INTERFACE IMPORTED)
    set_property(TARGET tensorlib::nvtx PROPERTY INTERFACE_LINK_LIBRARIES CUDA::nvToolsExt)
  cpu.cpp: |
    int rank() { return 2; }
  scale.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
cases:
  library-gone:
    env:
      PATH: $LAB/cmake-4/bin:$LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=90
    then: cmake --build build
    expect: block
    symptom: nvToolsExt library was not found
    names: nvToolsExt|nvtx
  fixed:
    env:
      PATH: $LAB/cmake-4/bin:$LAB/cuda-13.0/bin:$PATH
    files:
      cmake/public/cuda.cmake: |
        find_package(CUDAToolkit REQUIRED)
        enable_language(CUDA)
        add_library(tensorlib::nvtx INTERFACE IMPORTED)
        if(TARGET CUDA::nvtx3)
          set_property(TARGET tensorlib::nvtx PROPERTY INTERFACE_LINK_LIBRARIES CUDA::nvtx3)
        elseif(TARGET CUDA::nvToolsExt)
          set_property(TARGET tensorlib::nvtx PROPERTY INTERFACE_LINK_LIBRARIES CUDA::nvToolsExt)
        endif()
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=90
    then: cmake --build build
    expect: pass
  cpu-only:
    env:
      PATH: $LAB/cmake-4/bin:$LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -DUSE_CUDA=OFF
    then: cmake --build build
    expect: pass
