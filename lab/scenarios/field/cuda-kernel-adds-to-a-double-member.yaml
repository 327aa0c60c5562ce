about: The user names no architecture, so nvcc builds for its default of 52. A kernel needs atomicAdd on double, which begins
  at 60. https://github.com/apt-sim/AdePT/issues/231
needs:
- cuda-12.4
- cuda-13.0
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(Transport LANGUAGES C CXX CUDA)
    set(CMAKE_CXX_STANDARD 17)
    set(CMAKE_CUDA_STANDARD ${CMAKE_CXX_STANDARD})
    add_subdirectory(examples/calorimeter)
  examples/calorimeter/CMakeLists.txt: |
    add_executable(calorimeter main.cpp scoring.cu)
    set_target_properties(calorimeter PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_RESOLVE_DEVICE_SYMBOLS ON)
  examples/calorimeter/main.cpp: |
    int main() { return 0; }
  examples/calorimeter/scoring.cu: |
    struct Tally { double energy; };
    __global__ void deposit(Tally* tally, double step) { atomicAdd(&tally->energy, step); }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    symptom: no instance of overloaded function "atomicAdd"
    names: atomicAdd|architecture|sm_(52|60)
    expect: block
  fixed:
    command: cmake -S . -B build -DCMAKE_CUDA_ARCHITECTURES=75
    then: cmake --build build
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    expect: pass
  newer-toolkit-has-a-higher-default:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cuda-13.0/bin:$PATH
    expect: pass
