about: A header-only library uses a form of add_library(INTERFACE) that is newer than its declared minimum and than
  the user's CMake. Moved from CMake 2.8 and 3.0 to 3.16 and 3.19. https://github.com/eidheim/Simple-Web-Server/issues/191
needs:
- debian
- cmake-3.16
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(tinyhttp CXX)
    find_package(Threads REQUIRED)
    add_library(tinyhttp INTERFACE server.hpp)
    target_include_directories(tinyhttp INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(tinyhttp INTERFACE ${CMAKE_THREAD_LIBS_INIT})
    if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
      add_executable(example example.cpp)
      target_link_libraries(example tinyhttp)
    endif()
  server.hpp: |
    inline int serve() { return 0; }
  example.cpp: |
    #include <server.hpp>
    int main() { return serve(); }
cases:
  old-cmake:
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: INTERFACE library requires no source
    names: INTERFACE|add_library|3\.19|3\.16|newer CMake
  newer-cmake:
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  old-cmake-older-form:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.10)
        project(tinyhttp CXX)
        find_package(Threads REQUIRED)
        add_library(tinyhttp INTERFACE)
        target_include_directories(tinyhttp INTERFACE ${CMAKE_CURRENT_SOURCE_DIR})
        target_link_libraries(tinyhttp INTERFACE ${CMAKE_THREAD_LIBS_INIT})
        if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
          add_executable(example example.cpp)
          target_link_libraries(example tinyhttp)
        endif()
    env:
      PATH: $LAB/cmake-3.16/bin:$PATH
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
