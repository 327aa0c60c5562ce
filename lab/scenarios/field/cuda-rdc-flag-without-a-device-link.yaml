about: An example gets -rdc=true as a plain option. CMake does not know of it and runs no device link. https://github.com/eyalroz/cuda-api-wrappers/issues/125
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.8)
    project(gpu-wrappers LANGUAGES CUDA CXX)
    add_library(wrappers src/names.cpp)
    add_subdirectory(examples)
  examples/CMakeLists.txt: |
    link_libraries(wrappers)
    add_executable(launch_control launch_control.cu)
    target_compile_options(launch_control PRIVATE -rdc=true)
  src/names.cpp: |
    int name_count() { return 0; }
  examples/launch_control.cu: |
    __global__ void scale(float* v, float k) { v[threadIdx.x] *= k; }
    int main() { scale<<<1, 1>>>(nullptr, 2.f); }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    symptom: undefined reference to .__cudaRegisterLinkedBinary
    names: rdc|SEPARABLE|relocatable|device.link
    expect: block
  fixed:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      examples/CMakeLists.txt: |
        link_libraries(wrappers)
        add_executable(launch_control launch_control.cu)
        target_compile_options(launch_control PRIVATE -rdc=true)
        set_target_properties(launch_control PROPERTIES CUDA_SEPARABLE_COMPILATION ON)
    expect: pass
  separable-by-variable:
    command: cmake -S . -B build -DCMAKE_CUDA_SEPARABLE_COMPILATION=ON
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: pass
