about: An imported target's headers lie in /usr/include, which CMake leaves out for nvcc as for any compiler.
needs:
- debian
- cuda-12.4
- cmake-3.16
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(app C CXX CUDA)
    find_package(ZLIB REQUIRED)
    add_executable(app main.cu)
    target_link_libraries(app ZLIB::ZLIB)
  main.cu: |
    #include <cstdlib>
    #include <zlib.h>
    int main() { return zlibVersion() == nullptr; }
cases:
  imported:
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cmake-3.16:
    env:
      PATH: $LAB/cmake-3.16/bin:$LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  cmake-4:
    env:
      PATH: $LAB/cmake-4/bin:$LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  system-folder:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX CUDA)
        find_package(ZLIB REQUIRED)
        add_executable(app main.cu)
        target_link_libraries(app ZLIB::ZLIB)
        target_include_directories(app SYSTEM PRIVATE /usr/include)
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  as-an-option:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(app C CXX CUDA)
        find_package(ZLIB REQUIRED)
        add_executable(app main.cu)
        target_link_libraries(app ZLIB::ZLIB)
        target_compile_options(app PRIVATE "SHELL:-isystem /usr/include")
    env:
      PATH: $LAB/cuda-12.4/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: stdlib.h|math.h
    names: isystem
