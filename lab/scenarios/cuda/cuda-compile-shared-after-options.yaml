about: FindCUDA takes SHARED for a keyword wherever it stands.
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(demo C CXX)
    find_package(CUDA REQUIRED)
    cuda_compile(O k.cu OPTIONS -O2 SHARED)
    add_library(app SHARED ${O})
    set_target_properties(app PROPERTIES LINKER_LANGUAGE CXX)
    target_link_libraries(app ${CUDA_LIBRARIES})
  k.cu: |
    __global__ void k(int *p) { *p = 1; }
    int launch() { k<<<1, 1>>>(nullptr); return 0; }
  main.cpp: |
    int launch();
    int main() { return launch(); }
cases:
  shared:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
