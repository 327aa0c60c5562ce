about: An installed package puts -fPIC in its usage requirements, and CMake 3.16 hands it to nvcc without forwarding.
  https://github.com/Field-Robotics-Lab/nps_uw_multibeam_sonar/issues/47
needs:
- cuda-12.4
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(sonar LANGUAGES CUDA)
    find_package(Sim REQUIRED)
    add_library(sonar STATIC k.cu)
    target_link_libraries(sonar PRIVATE Sim::core)
  k.cu: |
    __global__ void scale(float* v) { v[0] *= 2; }
  opt/share/Sim/SimConfig.cmake: |
    add_library(Sim::core INTERFACE IMPORTED)
    set_target_properties(Sim::core PROPERTIES INTERFACE_COMPILE_OPTIONS "-fPIC")
cases:
  cmake-3.16:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    then: cmake --build build
    expect: block
    symptom: Unknown option '-fPIC'
    names: fPIC
  newer-cmake:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    then: cmake --build build
    expect: pass
  cmake-3.16-flag-for-cxx-only:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/opt
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
      PATH: $LAB/cmake-3.16/bin:$PATH
    files:
      opt/share/Sim/SimConfig.cmake: |
        add_library(Sim::core INTERFACE IMPORTED)
        set_target_properties(Sim::core PROPERTIES INTERFACE_COMPILE_OPTIONS "\$<\$<COMPILE_LANGUAGE:CXX>:-fPIC>")
    then: cmake --build build
    expect: pass
