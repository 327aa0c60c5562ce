about: cuda_compile takes macros and folders from the directory at the call, not from the target that lists the objects.
files:
  main.cpp: |
    int launch();
    int main() { return launch(); }
cases:
  target-definition:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        find_package(CUDA REQUIRED)
        cuda_compile(O k.cu)
        add_executable(app main.cpp ${O})
        target_link_libraries(app ${CUDA_LIBRARIES})
        target_compile_definitions(app PRIVATE HOST_ONLY)
      k.cu: |
        #ifdef HOST_ONLY
        #error host only
        #endif
        __global__ void k(int *p) { *p = 1; }
        int launch() { k<<<1, 1>>>(nullptr); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  target-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        find_package(CUDA REQUIRED)
        cuda_compile(O k.cu)
        add_executable(app main.cpp ${O})
        target_link_libraries(app ${CUDA_LIBRARIES})
        target_include_directories(app PRIVATE stub)
      k.cu: |
        #include <cuda_fp16.h>
        __global__ void k(int *p) { *p = 1; }
        int launch() { k<<<1, 1>>>(nullptr); return 0; }
      stub/cuda_fp16.h: |
        #error no
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  later-definition:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(demo C CXX)
        find_package(CUDA REQUIRED)
        cuda_compile(O k.cu)
        add_executable(app main.cpp ${O})
        target_link_libraries(app ${CUDA_LIBRARIES})
        add_definitions(-DHOST_ONLY)
      k.cu: |
        #ifdef HOST_ONLY
        #error host only
        #endif
        __global__ void k(int *p) { *p = 1; }
        int launch() { k<<<1, 1>>>(nullptr); return 0; }
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
