about: >
  nvcc splits the value of -Xcompiler at commas, so the host compiler takes the second sanitizer for a file.
needs: [cuda-12.4]
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    set(CMAKE_CUDA_ARCHITECTURES 80)
    project(scan LANGUAGES CUDA)
    add_library(scan STATIC scan.cu)
    target_compile_options(scan PRIVATE ${SCAN_FLAGS})
  scan.cu: |
    __global__ void shift(int* v) { v[1] = v[0]; }
cases:
  split:
    env: {PATH: "$LAB/cuda-12.4/bin:$PATH"}
    command: cmake -S . -B build -DSCAN_FLAGS=-Xcompiler=-fsanitize=address,undefined
    then: cmake --build build
    expect: block
    symptom: cannot specify .-o. with|undefined. (No such file|linker input)
    names: comma
  fixed: &healthy
    env: {PATH: "$LAB/cuda-12.4/bin:$PATH"}
    command: cmake -S . -B build -DSCAN_FLAGS=-Xcompiler=-fsanitize=address,-fsanitize=undefined
    then: cmake --build build
    expect: pass
  forwarded-whole:
    <<: *healthy
    command: cmake -S . -B build -DSCAN_FLAGS=-fsanitize=address,undefined
