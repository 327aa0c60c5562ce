about: A feature library with relocatable device code is added, as a static library, to a project that has only C++ enabled,
  so nothing does the device link. The report was on Windows. https://github.com/alicevision/popsift/issues/181
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.24)
    project(matcher CXX)
    add_subdirectory(extern/sift)
    add_executable(matcher main.cpp)
    target_link_libraries(matcher PRIVATE sift)
  main.cpp: |
    void extract();
    int main(int n, char **) { if (n > 1) extract(); }
  extern/sift/CMakeLists.txt: |
    project(sift LANGUAGES CXX CUDA)
    option(BUILD_SHARED_LIBS "Shared libraries" ON)
    set(CMAKE_CUDA_ARCHITECTURES 75)
    set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
    find_package(CUDAToolkit REQUIRED)
    add_library(sift pyramid.cu)
    target_link_libraries(sift PUBLIC CUDA::cudart)
  extern/sift/pyramid.cu: |
    __global__ void blur(float *p) { p[threadIdx.x] *= .5f; }
    void extract() { blur<<<1, 1>>>(nullptr); }
cases:
  static:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build
    expect: block
    symptom: undefined reference to .__cudaRegisterLinkedBinary
    names: (?i)separable|rdc|relocatable|device.link|RESOLVE_DEVICE_SYMBOLS
  resolved-in-library:
    files:
      extern/sift/CMakeLists.txt: |
        project(sift LANGUAGES CXX CUDA)
        option(BUILD_SHARED_LIBS "Shared libraries" ON)
        set(CMAKE_CUDA_ARCHITECTURES 75)
        set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
        find_package(CUDAToolkit REQUIRED)
        add_library(sift pyramid.cu)
        target_link_libraries(sift PUBLIC CUDA::cudart)
        set_target_properties(sift PROPERTIES CUDA_RESOLVE_DEVICE_SYMBOLS ON)
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc -DBUILD_SHARED_LIBS=OFF
    then: cmake --build build
    expect: pass
  shared:
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
