about: The preset names a good host compiler, but its environment appends a -ccbin, a script that runs Clang 19.
needs:
- cuda-12.4
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.21)
    project(blur CUDA)
    add_library(blur STATIC k.cu)
  k.cu: |
    __global__ void scale(float* v) { v[threadIdx.x] *= 2; }
  CMakePresets.json: |
    {
      "version": 3,
      "configurePresets": [
        {
          "name": "base",
          "hidden": true,
          "generator": "Ninja",
          "binaryDir": "${sourceDir}/build",
          "environment": {
            "NVCC_APPEND_FLAGS": "-ccbin ${sourceDir}/tools/host-cxx"
          }
        },
        {
          "name": "dev",
          "inherits": "base",
          "cacheVariables": {
            "CMAKE_CUDA_HOST_COMPILER": "/usr/bin/g++-12",
            "CMAKE_CUDA_ARCHITECTURES": "80"
          }
        }
      ]
    }
  tools/host-cxx: |
    #!/bin/sh
    exec clang++-19 "$@"
setup: |
  chmod +x tools/host-cxx
cases:
  appended-wins:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake --preset dev
    then: cmake --build build
    expect: block
    symptom: unsupported\s+clang\s+version
    names: (?i)clang|NVCC_APPEND_FLAGS|host-cxx|ccbin
  wrapper-runs-gcc:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      tools/host-cxx: |
        #!/bin/sh
        exec g++-12 "$@"
    command: cmake --preset dev
    then: cmake --build build
    expect: pass
  prepended-loses:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    files:
      CMakePresets.json: |
        {
          "version": 3,
          "configurePresets": [
            {
              "name": "base",
              "hidden": true,
              "generator": "Ninja",
              "binaryDir": "${sourceDir}/build",
              "environment": {
                "NVCC_PREPEND_FLAGS": "-ccbin ${sourceDir}/tools/host-cxx"
              }
            },
            {
              "name": "dev",
              "inherits": "base",
              "cacheVariables": {
                "CMAKE_CUDA_HOST_COMPILER": "/usr/bin/g++-12",
                "CMAKE_CUDA_ARCHITECTURES": "80"
              }
            }
          ]
        }
    command: cmake --preset dev
    then: cmake --build build
    expect: pass
