about: A shared HTTP library links a regular expression library that was installed as an archive without PIC. https://github.com/google/re2/issues/178
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.5)
    project(waiter CXX)
    list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
    option(WAITER_BUILD_SHARED "Make the shared library" ON)
    find_package(RX REQUIRED)
    include_directories(${RX_INCLUDE_DIR})
    add_subdirectory(src/waiter)
  cmake/FindRX.cmake: |
    find_path(RX_INCLUDE_DIR rx/rx.h)
    find_library(RX_LIBRARY NAMES rx)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(RX DEFAULT_MSG RX_LIBRARY RX_INCLUDE_DIR)
  src/waiter/CMakeLists.txt: |
    file(GLOB_RECURSE sources *.cpp)
    if(WAITER_BUILD_SHARED)
      add_library(${PROJECT_NAME} SHARED ${sources})
      target_link_libraries(${PROJECT_NAME} ${RX_LIBRARY})
      set_target_properties(${PROJECT_NAME} PROPERTIES VERSION 1.4)
    endif()
  src/waiter/route.cpp: |
    #include <rx/rx.h>
    bool route_matches(const char* path) { return rx::Pattern("/users").matches(path); }
  local/include/rx/rx.h: |
    namespace rx {
    struct Pattern {
      explicit Pattern(const char* t) : text(t) {}
      bool matches(const char* input) const;
      const char* text;
    };
    }
  upstream/rx.cc: |
    #include "../local/include/rx/rx.h"
    #include <cstdio>
    #include <cstring>
    bool rx::Pattern::matches(const char* input) const {
      if (!input) std::printf("no input for %s", text);
      return input && std::strstr(input, text);
    }
setup: mkdir -p local/lib
cases:
  archive-without-pic:
    setup: |
      g++ -O2 -fno-pic -c upstream/rx.cc -o rx.o && ar rcs local/lib/librx.a rx.o
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/local
    then: cmake --build build
    expect: block
    symptom: recompile with -fPIC
    names: fPIC|\bPIC\b|position.independent
  fixed:
    setup: |
      g++ -O2 -fPIC -c upstream/rx.cc -o rx.o && ar rcs local/lib/librx.a rx.o
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/local
    then: cmake --build build
    expect: pass
  shared-copy-beside-it:
    setup: |
      g++ -O2 -fno-pic -c upstream/rx.cc -o rx.o && ar rcs local/lib/librx.a rx.o
      g++ -shared -fPIC upstream/rx.cc -o local/lib/librx.so
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$PROJECT/local
    then: cmake --build build
    expect: pass
