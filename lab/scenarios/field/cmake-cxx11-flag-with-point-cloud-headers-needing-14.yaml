about: The project pins -std=c++11 in its flags, while the installed point cloud library has moved on and its headers
  refuse anything below C++14. https://github.com/wangx1996/Fast-Ground-Segmentation-Based-on-JPC/issues/4
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(groundseg CXX)
    set(CMAKE_BUILD_TYPE Release)
    set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++11 -Wall")
    find_package(Cloud REQUIRED)
    include_directories(include ${Cloud_INCLUDE_DIRS})
    add_definitions(${Cloud_DEFINITIONS})
    add_executable(groundseg src/main.cpp)
    target_link_libraries(groundseg ${Cloud_LIBRARIES})
  include/segment.h: |
    #include <cloud/point.h>
    inline bool is_ground(cloud::Point p) { return cloud::height(p) < 1; }
  src/main.cpp: |
    #include "segment.h"
    int main() { return !is_ground({0, 0, 0}); }
  upstream/point.h: |
    #include <cloud/config.h>
    namespace cloud {
    struct Point { float x, y, z; };
    inline auto height(Point p) { return p.z; }
    }
  upstream/config.h: |
    #if __cplusplus < 201402L
    #error Cloud needs C++14 or later
    #endif
  upstream/CloudConfig.cmake: |
    get_filename_component(Cloud_INCLUDE_DIRS ${CMAKE_CURRENT_LIST_DIR}/../../include/cloud-1.10 ABSOLUTE)
    add_library(cloud_common INTERFACE IMPORTED)
    set(Cloud_DEFINITIONS -DCLOUD_SHARED)
    set(Cloud_LIBRARIES cloud_common)
setup: |
  set -e
  p=$HOME/opt/cloud; mkdir -p $p/include/cloud-1.10/cloud $p/share/Cloud
  mv upstream/*.h $p/include/cloud-1.10/cloud; mv upstream/*.cmake $p/share/Cloud; rmdir upstream
cases:
  pinned-to-11:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/cloud
    then: cmake --build build && build/groundseg
    expect: block
    symptom: Cloud needs C\+\+14
    names: (?i)c\+\+ ?1[14]
  raised-to-14:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.5)
        project(groundseg CXX)
        set(CMAKE_BUILD_TYPE Release)
        set(CMAKE_CXX_FLAGS "${CMAKE_CXX_FLAGS} -std=c++14 -Wall")
        find_package(Cloud REQUIRED)
        include_directories(include ${Cloud_INCLUDE_DIRS})
        add_definitions(${Cloud_DEFINITIONS})
        add_executable(groundseg src/main.cpp)
        target_link_libraries(groundseg ${Cloud_LIBRARIES})
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/cloud
    then: cmake --build build && build/groundseg
    expect: pass
  later-standard-flag-wins:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/cloud -DCMAKE_CXX_STANDARD=14
    then: cmake --build build && build/groundseg
    expect: pass
