about: A target sets CUDA_STANDARD 14 and includes Thrust. The Thrust of CUDA 13 needs C++17. https://github.com/galaxyproject/KegAlign/pull/39
needs:
- cuda-13.0
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    cmake_policy(SET CMP0104 NEW)
    execute_process(COMMAND bash -c "bash ${CMAKE_SOURCE_DIR}/scripts/gpus.bash" OUTPUT_VARIABLE GPU_LIST)
    set(CMAKE_CUDA_ARCHITECTURES "${GPU_LIST}")
    project(seedalign LANGUAGES C CXX CUDA)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -O2 -std=c++14")
    add_executable(seedalign common/table.cu src/main.cpp)
    set_target_properties(seedalign PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_STANDARD 14)
    target_include_directories(seedalign PRIVATE ${PROJECT_SOURCE_DIR}/common/)
  scripts/gpus.bash: |
    printf 80
  common/table.cu: |
    #include <thrust/pair.h>
    __global__ void first(thrust::pair<int, int>* p) { p->first = 0; }
  src/main.cpp: |
    int main() {}
cases:
  fails:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: requires at least C\+\+ ?17
    names: C\+\+ ?17|CUDA_STANDARD
  fixed:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        cmake_policy(SET CMP0104 NEW)
        execute_process(COMMAND bash -c "bash ${CMAKE_SOURCE_DIR}/scripts/gpus.bash" OUTPUT_VARIABLE GPU_LIST)
        set(CMAKE_CUDA_ARCHITECTURES "${GPU_LIST}")
        project(seedalign LANGUAGES C CXX CUDA)
        set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -O2 -std=c++17")
        add_executable(seedalign common/table.cu src/main.cpp)
        set_target_properties(seedalign PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_STANDARD 17)
        target_include_directories(seedalign PRIVATE ${PROJECT_SOURCE_DIR}/common/)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  near-miss-only-the-host-code-is-14:
    env:
      CUDACXX: $LAB/cuda-13.0/bin/nvcc
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        cmake_policy(SET CMP0104 NEW)
        execute_process(COMMAND bash -c "bash ${CMAKE_SOURCE_DIR}/scripts/gpus.bash" OUTPUT_VARIABLE GPU_LIST)
        set(CMAKE_CUDA_ARCHITECTURES "${GPU_LIST}")
        project(seedalign LANGUAGES C CXX CUDA)
        set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -O2 -std=c++14")
        add_executable(seedalign common/table.cu src/main.cpp)
        set_target_properties(seedalign PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_STANDARD 17)
        target_include_directories(seedalign PRIVATE ${PROJECT_SOURCE_DIR}/common/)
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
