about: Under C++20, Ninja and a recent CMake, a bundled project's policy range turns on module scanning, and clang-scan-deps
  is not installed. After https://github.com/rui314/mold/issues/1473
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.14)
    project(packer CXX)
    add_subdirectory(third-party/tasks)
    add_executable(packer main.cpp)
    target_compile_features(packer PRIVATE cxx_std_20)
    target_link_libraries(packer PRIVATE tasks)
  main.cpp: |
    int workers();
    int main() { return workers() < 1; }
  third-party/tasks/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10...3.31)
    project(tasks CXX)
    if(NOT CMAKE_CXX_STANDARD)
      set(CMAKE_CXX_STANDARD 11)
    endif()
    add_library(tasks STATIC pool.cpp)
  third-party/tasks/pool.cpp: |
    int workers() { return 2; }
cases:
  standard-set-for-all:
    command: cmake -S . -B build -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_STANDARD=20
    then: cmake --build build
    expect: block
    symptom: CLANG_SCAN_DEPS-NOTFOUND
    names: scan.deps|SCAN_FOR_MODULES|CMP0155
    env:
      PATH: $LAB/cmake-4/bin:$PATH
  scanning-off:
    command: cmake -S . -B build -G Ninja -DCMAKE_CXX_COMPILER=clang++-19 -DCMAKE_CXX_STANDARD=20 -DCMAKE_CXX_SCAN_FOR_MODULES=OFF
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
  standard-left-alone:
    command: cmake -S . -B build -G Ninja -DCMAKE_CXX_COMPILER=clang++-19
    then: cmake --build build
    expect: pass
    env:
      PATH: $LAB/cmake-4/bin:$PATH
