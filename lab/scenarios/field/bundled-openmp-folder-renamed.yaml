about: The demos look for the engine's bundled Intel OpenMP runtime under a dated folder name that this engine checkout does
  not use, and link the NOTFOUND result. https://github.com/openvinotoolkit/open_model_zoo/issues/6
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(zoo_demos CXX)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_SOURCE_DIR}/cmake)
    find_package(NetEngine REQUIRED)
    include(demo_features)
    add_subdirectory(layers)
  cmake/demo_features.cmake: |
    option(ENABLE_OMP "Thread the CPU layers with the bundled OpenMP runtime" ON)
    if(ENABLE_OMP)
      find_library(bundled_omp_lib iomp5
        PATHS ${NetEngine_INCLUDE_DIRS}/../external/mklsmall/lib
              ${NetEngine_INCLUDE_DIRS}/../temp/mklsmall_20180511/lib)
    endif()
  layers/CMakeLists.txt: |
    file(GLOB LAYER_SOURCES *.cpp)
    add_library(cpu_layers SHARED ${LAYER_SOURCES})
    target_include_directories(cpu_layers PRIVATE ${NetEngine_INCLUDE_DIRS})
    target_link_libraries(cpu_layers ${bundled_omp_lib})
  layers/argmax.cpp: |
    #include <netengine.h>
    int argmax2(float a, float b) { return b > a; }
  engine/include/netengine.h: |
    #pragma once
  engine/share/NetEngineConfig.cmake: |
    get_filename_component(NetEngine_INCLUDE_DIRS "${CMAKE_CURRENT_LIST_DIR}/../include" ABSOLUTE)
setup: |
  mkdir -p engine/temp/mklsmall_20180903/lib
  echo 'int omp_get_max_threads(void) { return 1; }' | gcc -x c -shared -fPIC - -o engine/temp/mklsmall_20180903/lib/libiomp5.so
cases:
  stale-folder:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DNetEngine_DIR=$PROJECT/engine/share
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND
    names: bundled_omp_lib|iomp5|mklsmall
  folder-corrected:
    files:
      cmake/demo_features.cmake: |
        option(ENABLE_OMP "Thread the CPU layers with the bundled OpenMP runtime" ON)
        if(ENABLE_OMP)
          find_library(bundled_omp_lib iomp5
            PATHS ${NetEngine_INCLUDE_DIRS}/../external/mklsmall/lib
                  ${NetEngine_INCLUDE_DIRS}/../temp/mklsmall_20180903/lib)
        endif()
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DNetEngine_DIR=$PROJECT/engine/share
    then: cmake --build build
    expect: pass
  found-through-library-path:
    command: cmake -S . -B build -DCMAKE_BUILD_TYPE=Release -DNetEngine_DIR=$PROJECT/engine/share -DCMAKE_LIBRARY_PATH=$PROJECT/engine/temp/mklsmall_20180903/lib
    then: cmake --build build
    expect: pass
