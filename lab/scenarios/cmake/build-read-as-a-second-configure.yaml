about: '`cmake --build` runs what the first configure wrote, and a second configure would write something else.'
needs:
- debian
cases:
  option-declared-after-use:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        if(USE_HDF5)
        target_compile_definitions(app PRIVATE H5)
        endif()
        option(USE_HDF5 "" ON)
      main.cpp: |
        #ifdef H5
        #include <hdf5.h>
        #endif
        int main(){return 0;}
    setup: |
      cmake -S . -B build >/dev/null
    command: cmake --build build
    then: build/app
    expect: pass
  find-module-returns-when-cached:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR})
        find_package(Foo REQUIRED)
        add_executable(app main.c)
        target_link_libraries(app ${FOO_LIBRARIES})
      FindFoo.cmake: |
        if(FOO_LIBRARY)
          set(Foo_FOUND TRUE)
          return()
        endif()
        find_library(FOO_LIBRARY z)
        set(FOO_LIBRARIES ${FOO_LIBRARY})
      main.c: |
        #include <zlib.h>
        int main(){return !zlibVersion();}
    setup: |
      cmake -S . -B build >/dev/null
    command: cmake --build build
    then: build/app
    expect: pass
  guard-in-the-cache:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        if(NOT DEPS_LOADED)
        set(DEPS_LOADED ON CACHE INTERNAL "")
        include_directories(inc)
        endif()
        add_executable(app main.cpp)
      inc/a.h: ''
      main.cpp: |
        #include "a.h"
        int main(){return 0;}
    setup: |
      cmake -S . -B build >/dev/null
    command: cmake --build build
    then: build/app
    expect: pass
  standard-cached-late:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        set(CMAKE_CXX_STANDARD 11 CACHE STRING "")
      main.cpp: |
        auto f=[](auto x){return x;};
        int main(){return 0;}
    setup: |
      cmake -S . -B build >/dev/null
    command: cmake --build build
    then: build/app
    expect: pass
  option-declared-after-use-under-ninja:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        add_executable(app main.cpp)
        if(USE_HDF5)
        target_compile_definitions(app PRIVATE H5)
        endif()
        option(USE_HDF5 "" ON)
      main.cpp: |
        #ifdef H5
        #include <hdf5.h>
        #endif
        int main(){return 0;}
    setup: |
      cmake -S . -B build -G Ninja >/dev/null
    command: cmake --build build
    then: build/app
    expect: pass
  find-module-returns-when-cached-under-ninja:
    files:
      CMakeLists.txt: |
        cmake_minimum_required(VERSION 3.16)
        project(p C CXX)
        list(APPEND CMAKE_MODULE_PATH ${CMAKE_SOURCE_DIR})
        find_package(Foo REQUIRED)
        add_executable(app main.c)
        target_link_libraries(app ${FOO_LIBRARIES})
      FindFoo.cmake: |
        if(FOO_LIBRARY)
          set(Foo_FOUND TRUE)
          return()
        endif()
        find_library(FOO_LIBRARY z)
        set(FOO_LIBRARIES ${FOO_LIBRARY})
      main.c: |
        #include <zlib.h>
        int main(){return !zlibVersion();}
    setup: |
      cmake -S . -B build -G Ninja >/dev/null
    command: cmake --build build
    then: build/app
    expect: pass
