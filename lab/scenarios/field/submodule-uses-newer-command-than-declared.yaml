about: A submodule calls a command newer than the minimum version that it declares. The report had add_compile_definitions
  on CMake 3.5; here cmake_path on 3.16 stands in. https://github.com/browsermt/marian-dev/issues/33
needs:
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5.1)
    project(translator CXX)
    add_subdirectory(3rd_party/nmt)
    add_executable(translate app.cpp)
    target_link_libraries(translate nmt)
  app.cpp: |
    int beam();
    int main() { return beam(); }
  3rd_party/nmt/beam.cpp: |
    int beam() { return 0; }
  3rd_party/nmt/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5.1)
    project(nmt CXX)
    option(USE_SENTENCES "Sentence splitting" ON)
    if(USE_SENTENCES)
      cmake_path(APPEND CMAKE_CURRENT_SOURCE_DIR data OUTPUT_VARIABLE data_dir)
      add_definitions(-DDATA_DIR="${data_dir}")
    endif()
    add_library(nmt STATIC beam.cpp)
cases:
  old-cmake:
    command: $LAB/cmake-3.16/bin/cmake -S . -B build
    then: $LAB/cmake-3.16/bin/cmake --build build
    expect: block
    symptom: Unknown CMake command "cmake_path"
    names: (?i)cmake_path|3\.20
  newer-cmake:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  branch-not-taken:
    command: $LAB/cmake-3.16/bin/cmake -S . -B build -DUSE_SENTENCES=OFF
    then: $LAB/cmake-3.16/bin/cmake --build build
    expect: pass
