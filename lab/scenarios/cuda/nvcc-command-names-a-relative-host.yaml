about: A custom command names nvcc's host compiler by a path relative to its working folder.
needs:
- cuda-12.4
cases:
  relative-ccbin:
    files:
      CMakeLists.txt: "cmake_minimum_required(VERSION 3.18)\nproject(demo CXX)\nfind_program(NVCC nvcc)\n\nadd_custom_command(OUTPUT\
        \ k.out \n  COMMAND ${NVCC} -ptx -ccbin ../tools/g++ ${CMAKE_SOURCE_DIR}/k.cu -o ${CMAKE_BINARY_DIR}/k.out )\nadd_custom_target(kernels\
        \ ALL DEPENDS k.out)\n"
      k.cu: |
        __global__ void k(float* x) { x[0] = 1; }
    setup: mkdir tools; ln -s /usr/bin/g++ tools/g++
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
