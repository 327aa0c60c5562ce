about: 'With shared libraries off, a separably compiled CUDA archive is never device-linked: the tool that uses it is in a
  folder where CUDA is not enabled. https://github.com/ornladios/ADIOS2/issues/4375'
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(StreamIO LANGUAGES C CXX)
    option(BUILD_SHARED_LIBS "Shared libraries" ON)
    option(STREAMIO_USE_CUDA "GPU buffers" ON)
    add_subdirectory(source/core)
    add_subdirectory(source/utils)
  source/core/CMakeLists.txt: |
    add_library(streamio_core core.cpp)
    if(STREAMIO_USE_CUDA)
      enable_language(CUDA)
      find_package(CUDAToolkit REQUIRED)
      add_library(streamio_core_cuda helper/minmax.cu)
      set_target_properties(streamio_core_cuda PROPERTIES
        CUDA_SEPARABLE_COMPILATION ON)
      target_link_libraries(streamio_core PRIVATE streamio_core_cuda CUDA::cudart_static)
      target_compile_definitions(streamio_core PRIVATE HAVE_CUDA)
    endif()
  source/core/helper/minmax.cu: |
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.f; }
    int launch(float* x) { if (x) scale<<<1, 1>>>(x); return 0; }
  source/core/core.cpp: |
    int launch(float*);
    int open_stream() {
    #ifdef HAVE_CUDA
      return launch(nullptr);
    #else
      return 0;
    #endif
    }
  source/utils/CMakeLists.txt: |
    add_executable(lsstream main.cpp)
    target_link_libraries(lsstream PRIVATE streamio_core)
  source/utils/main.cpp: |
    int open_stream();
    int main() { return open_stream(); }
cases:
  static:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70 -DBUILD_SHARED_LIBS=OFF
    then: |
      cmake --build build
      build/source/utils/lsstream
    expect: block
    symptom: undefined reference to .__cudaRegisterLinkedBinary
    names: SEPARABLE|RESOLVE_DEVICE_SYMBOLS|device.link|relocatable device|rdc
  fixed:
    files:
      source/core/CMakeLists.txt: |
        add_library(streamio_core core.cpp)
        if(STREAMIO_USE_CUDA)
          enable_language(CUDA)
          find_package(CUDAToolkit REQUIRED)
          add_library(streamio_core_cuda helper/minmax.cu)
          set_target_properties(streamio_core_cuda PROPERTIES
            CUDA_SEPARABLE_COMPILATION ON
            CUDA_RESOLVE_DEVICE_SYMBOLS ON)
          target_link_libraries(streamio_core PRIVATE streamio_core_cuda CUDA::cudart_static)
          target_compile_definitions(streamio_core PRIVATE HAVE_CUDA)
        endif()
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70 -DBUILD_SHARED_LIBS=OFF
    then: |
      cmake --build build
      build/source/utils/lsstream
    expect: pass
  shared:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=70 -DBUILD_SHARED_LIBS=ON
    then: |
      cmake --build build
      build/source/utils/lsstream
    expect: pass
