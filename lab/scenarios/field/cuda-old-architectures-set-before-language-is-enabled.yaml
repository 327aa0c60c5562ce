about: Enabling CUDA fails under 12.0. As rebuilt here, the list in force at that moment still holds Kepler; a later per-version list
  comes too late. https://github.com/lightvector/KataGo/issues/713
needs:
- cuda-12.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18.2)
    project(gobot)
    set(BACKEND CACHE STRING "Network back end")
    string(TOUPPER "${BACKEND}" BACKEND)
    if(BACKEND STREQUAL "CUDA")
      set(CMAKE_CUDA_ARCHITECTURES 35 37 53 70)
      enable_language(CUDA)
      if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.0)
        set(CMAKE_CUDA_ARCHITECTURES 53 80)
      endif()
      set(NET_SOURCES net/helpers.cu)
    else()
      set(NET_SOURCES net/dummy.cpp)
    endif()
    add_executable(gobot main.cpp ${NET_SOURCES})
  main.cpp: |
    int main(void) { return 0; }
  net/helpers.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2.f; }
  net/dummy.cpp: |
    int dummy;
cases:
  failing:
    command: cmake -S . -B build -DBACKEND=cuda
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    expect: block
    symptom: Unsupported gpu architecture|working CUDA architecture
    names: (?<![0-9.])3[57]\b|architecture
  fixed:
    command: cmake -S . -B build -DBACKEND=cuda
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18.2)
        project(gobot)
        set(BACKEND CACHE STRING "Network back end")
        string(TOUPPER "${BACKEND}" BACKEND)
        if(BACKEND STREQUAL "CUDA")
          set(CMAKE_CUDA_ARCHITECTURES 53 70)
          enable_language(CUDA)
          if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.0)
            set(CMAKE_CUDA_ARCHITECTURES 53 80)
          endif()
          set(NET_SOURCES net/helpers.cu)
        else()
          set(NET_SOURCES net/dummy.cpp)
        endif()
        add_executable(gobot main.cpp ${NET_SOURCES})
    expect: pass
  list-replaced-before-any-use:
    command: cmake -S . -B build -DBACKEND=cuda
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.0/bin:$PATH
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18.2)
        project(gobot)
        set(BACKEND CACHE STRING "Network back end")
        string(TOUPPER "${BACKEND}" BACKEND)
        if(BACKEND STREQUAL "CUDA")
          enable_language(CUDA)
          set(CMAKE_CUDA_ARCHITECTURES 35 37 53 70)
          if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.0)
            set(CMAKE_CUDA_ARCHITECTURES 53 80)
          endif()
          set(NET_SOURCES net/helpers.cu)
        else()
          set(NET_SOURCES net/dummy.cpp)
        endif()
        add_executable(gobot main.cpp ${NET_SOURCES})
    expect: pass
