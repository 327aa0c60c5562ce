about: The project hard-codes the toolkit's aarch64 target folders, as on a Jetson. This machine's toolkit has only the x86_64
  ones, so a C++ file cannot find the runtime header. https://github.com/wang-xinyu/tensorrtx/issues/105
needs:
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(lenet)
    add_definitions(-std=c++11)
    set(CMAKE_BUILD_TYPE Debug)
    set(CUDA_DIR $ENV{HOME}/cuda)
    include_directories(${PROJECT_SOURCE_DIR}/include)
    include_directories(${CUDA_DIR}/targets/aarch64-linux/include)
    link_directories(${CUDA_DIR}/targets/aarch64-linux/lib)
    add_executable(lenet ${PROJECT_SOURCE_DIR}/main.cpp)
    target_link_libraries(lenet cudart)
  main.cpp: |
    #include "cuda_runtime_api.h"
    int main() { int v; cudaRuntimeGetVersion(&v); }
setup: |
  ln -s "$LAB/cuda-12.4" ~/cuda
cases:
  aarch64:
    env:
      PATH: $HOME/cuda/bin:$PATH
    command: cmake -S . -B build
    then: |
      cmake --build build
      build/lenet
    expect: block
    symptom: 'cuda_runtime_api.h: No such file'
    names: aarch64|cuda_runtime_api|cudart
  fixed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(lenet)
        add_definitions(-std=c++11)
        set(CMAKE_BUILD_TYPE Debug)
        set(CUDA_DIR $ENV{HOME}/cuda)
        include_directories(${PROJECT_SOURCE_DIR}/include)
        include_directories(${CUDA_DIR}/targets/x86_64-linux/include)
        link_directories(${CUDA_DIR}/targets/x86_64-linux/lib)
        add_executable(lenet ${PROJECT_SOURCE_DIR}/main.cpp)
        target_link_libraries(lenet cudart)
    env:
      PATH: $HOME/cuda/bin:$PATH
    command: cmake -S . -B build
    then: |
      cmake --build build
      build/lenet
    expect: pass
  both-listed:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(lenet)
        add_definitions(-std=c++11)
        set(CMAKE_BUILD_TYPE Debug)
        set(CUDA_DIR $ENV{HOME}/cuda)
        include_directories(${PROJECT_SOURCE_DIR}/include)
        include_directories(${CUDA_DIR}/targets/aarch64-linux/include)
        link_directories(${CUDA_DIR}/targets/aarch64-linux/lib)
        include_directories(${CUDA_DIR}/targets/x86_64-linux/include)
        link_directories(${CUDA_DIR}/targets/x86_64-linux/lib)
        add_executable(lenet ${PROJECT_SOURCE_DIR}/main.cpp)
        target_link_libraries(lenet cudart)
    env:
      PATH: $HOME/cuda/bin:$PATH
    command: cmake -S . -B build
    then: |
      cmake --build build
      build/lenet
    expect: pass
