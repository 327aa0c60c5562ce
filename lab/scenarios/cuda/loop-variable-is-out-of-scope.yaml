about: A loop's cudaDeviceProp has ended, and the name means the project's own struct again.
needs:
- cuda-13.0
cases:
  own-struct:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX CUDA)
        add_library(app STATIC k.cu)
      k.cu: |
        struct Info { int clockRate; };
        int f(Info info) {
          for (cudaDeviceProp info{}; false;) {}
          return info.clockRate;
        }
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    expect: pass
