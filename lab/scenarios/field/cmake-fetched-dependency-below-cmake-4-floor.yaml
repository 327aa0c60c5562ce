about: The project is modern, but a dependency added through FetchContent declares CMake 3.0, which CMake 4 refuses. A local copy stands
  in for the download. https://github.com/AOMediaCodec/libavif/issues/2724
needs:
- cmake-4
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.22)
    project(stillimage C)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake)
    set(STILL_SIMD LOCAL CACHE STRING "OFF or LOCAL")
    add_library(still still.c)
    if(STILL_SIMD STREQUAL "LOCAL")
      include(LocalSimd)
      target_link_libraries(still PRIVATE simdshim)
    endif()
  cmake/LocalSimd.cmake: |
    include(FetchContent)
    FetchContent_Declare(simdshim SOURCE_DIR ${PROJECT_SOURCE_DIR}/ext/simdshim)
    FetchContent_MakeAvailable(simdshim)
  ext/simdshim/CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.0)
    project(simdshim C)
    add_library(simdshim INTERFACE)
  still.c: |
    int still_version(void) { return 1; }
cases:
  failing:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    expect: block
    symptom: Compatibility with CMake < 3\.5
    names: 3\.5|cmake_minimum_required|POLICY_VERSION_MINIMUM
  fixed:
    command: cmake -S . -B build -DCMAKE_POLICY_VERSION_MINIMUM=3.5
    then: cmake --build build
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    expect: pass
  dependency-only-populated:
    command: cmake -S . -B build
    then: cmake --build build
    env:
      PATH: $LAB/cmake-4/bin:$PATH
    files:
      cmake/LocalSimd.cmake: |
        include(FetchContent)
        FetchContent_Declare(simdshim SOURCE_DIR ${PROJECT_SOURCE_DIR}/ext/simdshim SOURCE_SUBDIR headers-only)
        FetchContent_MakeAvailable(simdshim)
        add_library(simdshim INTERFACE)
    expect: pass
