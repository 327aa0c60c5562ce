about: The project's own option picks C++14 and takes the point cloud library by its include and library variables; the installed version's configuration header demands C++17. https://github.com/lagadic/visp/issues/1819
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(servo CXX)
    include(cmake/Standard.cmake)
    option(USE_PCL "Point cloud support" ON)
    if(USE_PCL)
      find_package(PCL QUIET)
    endif()
    add_subdirectory(modules/core)
  cmake/Standard.cmake: |
    set(USE_CXX_STANDARD 17 CACHE STRING "11, 14 or 17")
    foreach(level 11 14 17)
      if(USE_CXX_STANDARD STREQUAL level)
        set(CMAKE_CXX_STANDARD ${level})
      endif()
    endforeach()
    set(CMAKE_CXX_EXTENSIONS OFF)
  modules/core/CMakeLists.txt: |
    file(GLOB sources src/*.cpp)
    add_library(servo_core SHARED ${sources})
    target_include_directories(servo_core PUBLIC include)
    if(PCL_FOUND)
      target_include_directories(servo_core SYSTEM PUBLIC ${PCL_INCLUDE_DIRS})
      target_compile_definitions(servo_core PUBLIC SERVO_HAVE_PCL)
      target_link_libraries(servo_core PUBLIC ${PCL_LIBRARIES})
    endif()
  modules/core/include/servo/convert.h: |
    #pragma once
    #ifdef SERVO_HAVE_PCL
    #include <pcl/pcl_config.h>
    #endif
    int convert();
  modules/core/src/display.cpp: |
    #include <servo/convert.h>
    int convert() { return 0; }
setup: |
  pcl() {
    P=$HOME/pcl-$1; mkdir -p $P/include/pcl-$1/pcl $P/share/pcl-$1
    printf '#pragma once\n#define PCL_LOWEST_STD %s\n#if __cplusplus < PCL_LOWEST_STD\n#error this PCL needs a newer language standard\n#endif\n' $2 > $P/include/pcl-$1/pcl/pcl_config.h
    printf 'set(PCL_VERSION %s)\nset(PCL_INCLUDE_DIRS %s)\nset(PCL_LIBRARIES "")\n' $1 $P/include/pcl-$1 > $P/share/pcl-$1/PCLConfig.cmake
  }
  pcl 1.15 201703L
  pcl 1.13 201402L
cases:
  cxx14:
    command: cmake -S . -B build -DUSE_CXX_STANDARD=14 -DCMAKE_PREFIX_PATH=$HOME/pcl-1.15
    then: cmake --build build -j1
    expect: block
    symptom: 'error: #error this PCL needs'
    names: C\+\+ ?1[47]|CXX_STANDARD|pcl_config|201703
  fixed:
    command: cmake -S . -B build -DUSE_CXX_STANDARD=17 -DCMAKE_PREFIX_PATH=$HOME/pcl-1.15
    then: cmake --build build -j1
    expect: pass
  cxx14-older-pcl:
    command: cmake -S . -B build -DUSE_CXX_STANDARD=14 -DCMAKE_PREFIX_PATH=$HOME/pcl-1.13
    then: cmake --build build -j1
    expect: pass
