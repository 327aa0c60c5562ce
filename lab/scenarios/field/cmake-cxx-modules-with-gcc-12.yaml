about: A fetched dependency has C++20 module sources, and Debian's gcc 12 cannot scan them for imports. https://github.com/hypengw/Qcm/issues/47
needs:
- debian
- cmake-4
- gcc-15
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.28)
    project(tuneplayer CXX)
    set(CMAKE_CXX_STANDARD 20)
    option(TUNE_APP "Build the player and not only the tag tool" ON)
    add_executable(tagtool tag.cpp)
    set_target_properties(tagtool PROPERTIES CXX_SCAN_FOR_MODULES OFF)
    if(TUNE_APP)
      include(FetchContent)
      FetchContent_Declare(corelib SOURCE_DIR ${PROJECT_SOURCE_DIR}/third_party/corelib)
      FetchContent_MakeAvailable(corelib)
      add_executable(player main.cpp)
      target_link_libraries(player PRIVATE corelib)
    endif()
  third_party/corelib/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.28)
    project(corelib CXX)
    add_library(corelib STATIC)
    target_compile_features(corelib PUBLIC cxx_std_20)
    target_sources(corelib PUBLIC FILE_SET parts TYPE CXX_MODULES FILES core.cppm)
  third_party/corelib/core.cppm: |
    export module corelib;
    export int zero() { return 0; }
  main.cpp: |
    import corelib;
    int main() { return zero(); }
  tag.cpp: |
    int main(void) { return 0; }
cases:
  gcc-12:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: block
    symptom: discover\s+the\s+import\s+graph
    names: module|scan
  gcc-15:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
      CXX: $LAB/gcc-15/bin/g++
    command: cmake -S . -B build -G Ninja
    then: cmake --build build
    expect: pass
  gcc-12-without-the-module-target:
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    command: cmake -S . -B build -G Ninja -DTUNE_APP=OFF
    then: cmake --build build
    expect: pass
