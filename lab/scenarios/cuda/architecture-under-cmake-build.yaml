about: nvcc lacks the architecture, and the command is `cmake --build` in a configured folder.
needs:
- cuda-12.9
cases:
  old-architecture:
    files:
      k.cu: |
        int main(){return 0;}
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p CUDA)
        set(CMAKE_CUDA_ARCHITECTURES 80)
        set(CMAKE_CUDA_FLAGS -arch=compute_35)
        add_executable(app k.cu)
    setup: cmake -S . -B build -DCMAKE_CUDA_COMPILER=$LAB/cuda-12.9/bin/nvcc
    command: cmake --build build
    then: build/app
    expect: block
    symptom: Unsupported gpu architecture
    names: '35'
