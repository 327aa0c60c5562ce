about: A custom command's DEPENDS has $<TARGET_OBJECTS>, as when PTX is embedded.
needs:
- cuda-12.9
cases:
  c:
    files:
      part.c: |
        int part;
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C)
        add_library(parts OBJECT part.c)
        add_custom_command(OUTPUT merged.o COMMAND ld -r -o merged.o $<TARGET_OBJECTS:parts> DEPENDS $<TARGET_OBJECTS:parts>)
        add_executable(app main.c merged.o)
        add_dependencies(app parts)
      main.c: |
        int main(){return 0;}
    command: cmake -S . -B build
    then: cmake --build build && build/app
    expect: pass
  ptx:
    files:
      k.cu: |
        __global__ void k() {}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CXX CUDA)
        add_library(kernels OBJECT k.cu)
        set_target_properties(kernels PROPERTIES CUDA_PTX_COMPILATION ON)
        add_custom_command(OUTPUT k.ptx COMMAND ${CMAKE_COMMAND} -E copy $<TARGET_OBJECTS:kernels> k.ptx DEPENDS $<TARGET_OBJECTS:kernels>)
        add_executable(app main.cpp k.ptx)
        add_dependencies(app kernels)
      main.cpp: |
        int main(){return 0;}
    command: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc -DCMAKE_CUDA_ARCHITECTURES=80
    then: cmake --build build && build/app
    expect: pass
