about: A packager's BUILD_SHARED_LIBS=ON beats the project's cached default. Visibility is hidden everywhere, so the one library
  without an explicit type exports nothing. https://github.com/surge-synthesizer/SpectrumWorx/pull/189
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.20)
    project(effects C CXX)
    set(CMAKE_C_VISIBILITY_PRESET hidden)
    set(CMAKE_CXX_VISIBILITY_PRESET hidden)
    set(CMAKE_POSITION_INDEPENDENT_CODE ON)
    set(BUILD_SHARED_LIBS OFF CACHE BOOL "Never shared")
    add_subdirectory(libs)
    add_library(dsp STATIC dsp.cpp)
    target_link_libraries(dsp PRIVATE fft)
    add_executable(app main.cpp)
    target_link_libraries(app PRIVATE dsp)
  libs/CMakeLists.txt: |
    add_library(fft fft.c)
  libs/fft.c: |
    int fft_release(void) { return 0; }
  dsp.cpp: |
    extern "C" int fft_release();
    int process() { return fft_release(); }
  main.cpp: |
    int process();
    int main() { return process(); }
cases:
  packager-asks-for-shared:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build && build/app
    expect: block
    symptom: undefined reference to .fft_release
    names: visibility|hidden|BUILD_SHARED_LIBS
  normal-variable-shadows-cache:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build && build/app
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.20)
        project(effects C CXX)
        set(CMAKE_C_VISIBILITY_PRESET hidden)
        set(CMAKE_CXX_VISIBILITY_PRESET hidden)
        set(CMAKE_POSITION_INDEPENDENT_CODE ON)
        set(BUILD_SHARED_LIBS OFF)
        add_subdirectory(libs)
        add_library(dsp STATIC dsp.cpp)
        target_link_libraries(dsp PRIVATE fft)
        add_executable(app main.cpp)
        target_link_libraries(app PRIVATE dsp)
    expect: pass
    may_warn: true
  library-exports-its-function:
    command: cmake -S . -B build -DBUILD_SHARED_LIBS=ON
    then: cmake --build build && build/app
    files:
      libs/fft.c: |
        __attribute__((visibility("default"))) int fft_release(void) { return 0; }
    expect: pass
