about: A C++-only solver finds a GPU runtime whose static build pulls in LLVM's package. LLVM's finders compile C test programs,
  and C is not enabled. https://github.com/ROCm/rocSOLVER/pull/736
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(densesolve LANGUAGES CXX)
    find_package(gpurt REQUIRED CONFIG)
    add_library(densesolve library/getrf.cpp)
    target_link_libraries(densesolve PRIVATE gpurt::host)
  library/getrf.cpp: |
    int getrf(int n) { return n < 0; }
  sdk/lib/cmake/gpurt/gpurt-config.cmake: |
    include(CMakeFindDependencyMacro)
    include(${CMAKE_CURRENT_LIST_DIR}/gpurt-build.cmake)
    if(NOT GPURT_SHARED)
      find_dependency(codeobj)
    endif()
    add_library(gpurt::host INTERFACE IMPORTED)
  sdk/lib/cmake/gpurt/gpurt-build.cmake: |
    set(GPURT_SHARED OFF)
  sdk/lib/cmake/codeobj/codeobj-config.cmake: |
    include(CMakeFindDependencyMacro)
    find_dependency(LLVM CONFIG)
setup: |
  mv sdk ~/sdk
cases:
  static-runtime:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/sdk;/usr/lib/llvm-16"
    then: cmake --build build
    expect: block
    symptom: 'C: needs to be enabled before use'
    names: \bC\b(?!\+).*(enabl|language)|(enabl|language).*\bC\b(?!\+)
  c-enabled:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(densesolve LANGUAGES C CXX)
        find_package(gpurt REQUIRED CONFIG)
        add_library(densesolve library/getrf.cpp)
        target_link_libraries(densesolve PRIVATE gpurt::host)
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/sdk;/usr/lib/llvm-16"
    then: cmake --build build
    expect: pass
  shared-runtime:
    files:
      sdk/lib/cmake/gpurt/gpurt-build.cmake: |
        set(GPURT_SHARED ON)
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/sdk;/usr/lib/llvm-16"
    then: cmake --build build
    expect: pass
