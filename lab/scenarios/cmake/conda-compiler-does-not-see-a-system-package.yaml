about: A package is installed on the system, where the compiler of a conda environment does not look.
needs:
- debian
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(demo C)
    find_library(FFI_LIBRARY ffi REQUIRED)
cases:
  conda:
    env:
      CC: $LAB/gcc-15/bin/gcc
    command: cmake -S . -B build
    expect: block
    symptom: Could not find FFI_LIBRARY
    names: does not see the system
  system:
    command: cmake -S . -B build
    expect: pass
  not-required:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(demo C)
        find_library(FFI_LIBRARY ffi)
    env:
      CC: $LAB/gcc-15/bin/gcc
    command: cmake -S . -B build
    expect: pass
