about: FindCUDA's variable is used after FindCUDAToolkit, and cudaGetDeviceCount also has a body for device code in the toolkit's
  headers.
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo CXX)
    find_package(CUDAToolkit REQUIRED)
    add_executable(app main.cpp)
    target_include_directories(app PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
    target_link_libraries(app ${CUDA_LIBRARIES})
  main.cpp: |
    #include <cuda_runtime.h>
    #include <iostream>

    int main(int argc, char **argv) {
      int count = 0;
      cudaGetDeviceCount(&count);
      std::cout << count;
      return 0;
    }
cases:
  broken:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: undefined reference|DSO missing
    names: cudart
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo CXX)
        find_package(CUDAToolkit REQUIRED)
        add_executable(app main.cpp)
        target_include_directories(app PRIVATE ${CUDAToolkit_INCLUDE_DIRS})
        target_link_libraries(app CUDA::cudart)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
