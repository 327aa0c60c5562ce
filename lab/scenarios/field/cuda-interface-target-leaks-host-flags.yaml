about: An installed package exports an SSE flag for every language. A consumer with a CUDA source inherits it, and this CMake
  does not have nvcc forward unknown flags. https://github.com/davisking/dlib/pull/1216
needs:
- cmake-3.16
- cuda-12.4
files:
  visionConfig.cmake: |
    add_library(vision::vision INTERFACE IMPORTED)
    set_target_properties(vision::vision PROPERTIES INTERFACE_COMPILE_OPTIONS "-msse4")
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(tracker CXX CUDA)
    include(cmake/Revision.cmake)
    find_package(vision REQUIRED)
    add_library(kernels STATIC warp.cu)
    add_library(frontend STATIC frontend.cpp)
    target_link_libraries(frontend PUBLIC kernels)
    target_link_libraries(kernels PUBLIC vision::vision)
  warp.cu: |
    __global__ void warp(float* p) { *p *= 2; }
  frontend.cpp: |
    int track() { return 0; }
  cmake/Revision.cmake: |
    find_package(Git QUIET)
    set(SOURCE_REVISION "tarball")
    if(GIT_FOUND)
      execute_process(COMMAND ${GIT_EXECUTABLE} rev-parse --short HEAD WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        RESULT_VARIABLE _rc OUTPUT_VARIABLE _rev ERROR_QUIET OUTPUT_STRIP_TRAILING_WHITESPACE)
      if(_rc EQUAL 0)
        set(SOURCE_REVISION "${_rev}")
      endif()
    endif()
    file(WRITE ${PROJECT_BINARY_DIR}/revision.h "#define REVISION \"${SOURCE_REVISION}\"\n")
setup: |
  mkdir -p ~/opt/lib/cmake/vision && mv visionConfig.cmake ~/opt/lib/cmake/vision/
cases:
  flag-reaches-nvcc:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build
    expect: block
    symptom: nvcc fatal.*sse4
    names: sse4
  exported-for-cxx-only:
    files:
      visionConfig.cmake: |
        add_library(vision::vision INTERFACE IMPORTED)
        set_target_properties(vision::vision PROPERTIES INTERFACE_COMPILE_OPTIONS "\$<\$<COMPILE_LANGUAGE:CXX>:-msse4>")
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build
    expect: pass
  only-the-cxx-target-links-it:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.12)
        project(tracker CXX CUDA)
        include(cmake/Revision.cmake)
        find_package(vision REQUIRED)
        add_library(kernels STATIC warp.cu)
        add_library(frontend STATIC frontend.cpp)
        target_link_libraries(frontend PUBLIC kernels)
        target_link_libraries(frontend PUBLIC vision::vision)
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build
    expect: pass
  newer-cmake-forwards:
    env:
      CUDACXX: $LAB/cuda-12.4/bin/nvcc
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt
    then: cmake --build build
    expect: pass
