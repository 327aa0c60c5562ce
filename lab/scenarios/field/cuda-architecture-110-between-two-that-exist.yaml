about: Each sample sets its own list of architectures. CUDA 12.9 knows 120, but 110 only came with CUDA 13. https://github.com/NVIDIA/cuda-samples/issues/388
needs:
- cmake-4
- cuda-12.9
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(lessons LANGUAGES CXX CUDA)
    option(LESSONS_DEBUG "Device debug information" OFF)
    set(CMAKE_CUDA_ARCHITECTURES 75 110 120)
    add_subdirectory(basics)
  basics/CMakeLists.txt: |
    foreach(lesson halve)
      add_subdirectory(${lesson})
    endforeach()
  basics/halve/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(halve LANGUAGES CXX CUDA)
    set(CMAKE_CUDA_ARCHITECTURES 75 110 120)
    string(APPEND CMAKE_CUDA_FLAGS " -Wno-deprecated-gpu-targets")
    if(LESSONS_DEBUG)
      string(APPEND CMAKE_CUDA_FLAGS " -G")
    endif()
    add_executable(halve halve.cu)
    target_compile_features(halve PRIVATE cuda_std_17)
  basics/halve/halve.cu: |
    __global__ void halve(float* v, int n) {
      int i = blockIdx.x * blockDim.x + threadIdx.x;
      if (i < n) v[i] *= 0.5f;
    }
    int main() { return 0; }
cases:
  toolkit-12-9:
    env:
      PATH: $LAB/cmake-4/bin:$LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: Unsupported gpu architecture 'compute_110'
    names: (?<![0-9])110\b
  toolkit-13:
    env:
      PATH: $LAB/cmake-4/bin:$LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  only-the-unused-top-list-has-110:
    files:
      basics/halve/CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(halve LANGUAGES CXX CUDA)
        set(CMAKE_CUDA_ARCHITECTURES 75 120)
        string(APPEND CMAKE_CUDA_FLAGS " -Wno-deprecated-gpu-targets")
        if(LESSONS_DEBUG)
          string(APPEND CMAKE_CUDA_FLAGS " -G")
        endif()
        add_executable(halve halve.cu)
        target_compile_features(halve PRIVATE cuda_std_17)
    env:
      PATH: $LAB/cmake-4/bin:$LAB/cuda-12.9/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
