about: The runtime compiler's library is not in the folders searched, and the NOTFOUND result goes on the link line
  unchecked. https://github.com/xmrig/xmrig-cuda/issues/196
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(digger LANGUAGES CXX CUDA)
    option(WITH_RUNTIME_KERNELS "Compile some kernels at run time" ON)
    include(cmake/Gpu.cmake)
    add_library(digger SHARED src/plugin.cpp src/mix.cu)
    set_target_properties(digger PROPERTIES CUDA_ARCHITECTURES 75)
    target_link_libraries(digger PRIVATE ${GPU_LIBS})
    if(WITH_RUNTIME_KERNELS)
      target_compile_definitions(digger PRIVATE RUNTIME_KERNELS)
    endif()
  cmake/Gpu.cmake: |
    get_filename_component(gpu_root "${CMAKE_CUDA_COMPILER}/../.." ABSOLUTE)
    find_library(GPU_NVRTC_LIB NAMES nvrtc
      PATHS ${gpu_root} ${NVRTC_ROOT} PATH_SUFFIXES lib64 lib NO_DEFAULT_PATH)
    set(GPU_LIBS ${CMAKE_DL_LIBS})
    if(WITH_RUNTIME_KERNELS)
      list(APPEND GPU_LIBS ${GPU_NVRTC_LIB})
    endif()
  src/plugin.cpp: |
    #ifdef RUNTIME_KERNELS
    extern "C" int nvrtcVersion(int*, int*);
    int jit_major() { int a, b; nvrtcVersion(&a, &b); return a; }
    #else
    int jit_major() { return 0; }
    #endif
  src/mix.cu: |
    __global__ void mix(float* v, int n) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) v[i] *= 0.5f;
    }
setup: |
  mkdir -p sdk/lib64
  echo 'int nvrtcVersion(int* a, int* b) { *a = 12; *b = 4; return 0; }' | gcc -shared -fPIC -x c - -o sdk/lib64/libnvrtc.so
cases:
  library-is-elsewhere:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND[\s\S]*GPU_NVRTC_LIB
    names: (?i)nvrtc
  folder-given:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DNVRTC_ROOT=$PROJECT/sdk
    then: cmake --build build
    expect: pass
  not-found-and-not-linked:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DWITH_RUNTIME_KERNELS=OFF
    then: cmake --build build
    expect: pass
