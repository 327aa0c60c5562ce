about: The README's command asks for the native architecture, which cannot be resolved here (in the report CMake predates
  the keyword; on this machine there is no GPU to ask). https://github.com/CESNET/GPUJPEG/issues/104
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    if(POLICY CMP0104)
      cmake_policy(SET CMP0104 NEW)
    endif()
    project(gpucodec VERSION 0.27 LANGUAGES C CXX CUDA)
    add_library(gpucodec SHARED src/dct.cu)
    add_executable(gpucodectool src/main.cpp)
    target_link_libraries(gpucodectool gpucodec)
  src/dct.cu: |
    __global__ void scale(float* x) { x[threadIdx.x] *= 2.f; }
    int launch(float* x) { if (x) scale<<<1, 1>>>(x); return 0; }
  src/main.cpp: |
    int launch(float*);
    int main() { return launch(nullptr); }
cases:
  native:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CUDA_ARCHITECTURES=native
    then: |
      cmake --build build
      build/gpucodectool
    expect: block
    symptom: Unsupported gpu architecture|native
    names: native
  fixed:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release
    then: |
      cmake --build build
      build/gpucodectool
    expect: pass
  native-for-the-host-only:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DCMAKE_CUDA_ARCHITECTURES=75-real -DCMAKE_CXX_FLAGS=-march=native
    then: |
      cmake --build build
      build/gpucodectool
    expect: pass
