about: The CUDA modules bring a target only headers and libraries, and define only their own commands.
needs:
- debian
- cuda-12.4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.18)
    project(p CXX)
    find_package(${MODULE} REQUIRED)
    add_executable(app main.cpp)
    if(MODULE STREQUAL CUDA)
      target_link_libraries(app ${CUDA_CUDART_LIBRARY})
    else()
      target_link_libraries(app CUDA::nvtx3)
    endif()
  main.cpp: |
    #include <span>
    int main() { return int(std::span<int>().size()); }
cases:
  toolkit-old-standard:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DMODULE=CUDAToolkit -DCMAKE_CXX_STANDARD=17
    then: cmake --build build
    expect: block
    symptom: span.* is not a member of
    names: span|C\+\+20
  toolkit-new-standard:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DMODULE=CUDAToolkit -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  old-module-old-standard:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DMODULE=CUDA -DCMAKE_CXX_STANDARD=17
    then: cmake --build build
    expect: block
    symptom: span.* is not a member of
    names: span|C\+\+20
  old-module-new-standard:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DMODULE=CUDA -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  misspelt-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        find_package(CUDA REQUIRED)
        cuda_add_exectuable(app main.cpp)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: block
    symptom: Unknown CMake command
    names: cuda_add_exectuable
  right-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        find_package(CUDA REQUIRED)
        cuda_add_executable(app main.cpp)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
  rare-macro:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.18)
        project(p CXX)
        find_package(CUDA REQUIRED)
        cuda_add_executable(app main.cpp)
        cuda_build_clean_target()
        add_custom_target(tidy)
        add_dependencies(tidy clean_cuda_depends)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: pass
