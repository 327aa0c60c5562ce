about: >
  The project links tracelog::tracelog. Its find module defines that target only when the library
  ships a package file; the older install is found through the fallback, which sets variables alone.
  https://github.com/kvcache-ai/Mooncake/pull/573
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.16)
    project(shuttle CXX)
    include(cmake/Common.cmake)
    add_subdirectory(src)
  cmake/Common.cmake: |
    set(CMAKE_CXX_STANDARD 17)
    option(USE_TCP "Build the TCP transport" ON)
    list(APPEND CMAKE_MODULE_PATH ${CMAKE_CURRENT_LIST_DIR})
    find_package(Tracelog REQUIRED)
  cmake/FindTracelog.cmake: |
    find_package(tracelog CONFIG QUIET)
    if(tracelog_FOUND)
      set(Tracelog_FOUND TRUE)
      return()
    endif()
    find_path(TRACELOG_INCLUDE_DIR tracelog/log.h)
    find_library(TRACELOG_LIBRARY tracelog)
    include(FindPackageHandleStandardArgs)
    find_package_handle_standard_args(Tracelog DEFAULT_MSG TRACELOG_LIBRARY TRACELOG_INCLUDE_DIR)
    include(${CMAKE_CURRENT_LIST_DIR}/TracelogCompat.cmake)
  cmake/TracelogCompat.cmake: |
    set(TRACELOG_LIBRARIES ${TRACELOG_LIBRARY})
  src/CMakeLists.txt: |
    add_library(shuttle engine.cpp)
    if(USE_TCP)
      target_compile_definitions(shuttle PRIVATE SHUTTLE_TCP)
    endif()
    target_link_libraries(shuttle PUBLIC tracelog::tracelog)
    add_executable(shuttle_bench bench.cpp)
    target_link_libraries(shuttle_bench PRIVATE shuttle)
  src/engine.cpp: |
    #include <tracelog/log.h>
    int send_block() { return trace_line("sent"); }
  src/bench.cpp: |
    int send_block();
    int main() { return send_block(); }
setup: |
  for v in 0.3 0.6; do
    p=$HOME/opt/tracelog-$v
    mkdir -p $p/include/tracelog $p/lib
    echo 'int trace_line(const char*);' > $p/include/tracelog/log.h
    echo 'int trace_line(const char*) { return 0; }' | g++ -xc++ -shared -fPIC - -o $p/lib/libtracelog.so
  done
  mkdir -p $p/lib/cmake/tracelog
  cat > $p/lib/cmake/tracelog/tracelog-config.cmake <<END
  add_library(tracelog::tracelog SHARED IMPORTED)
  set_target_properties(tracelog::tracelog PROPERTIES
    IMPORTED_LOCATION "$p/lib/libtracelog.so" INTERFACE_INCLUDE_DIRECTORIES "$p/include")
  END
cases:
  old-install:
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/tracelog-0.3
    then: cmake --build build
    expect: block
    symptom: (?s)tracelog::tracelog.*not\s+found
    names: (?i)tracelog
  fixed:
    files:
      cmake/TracelogCompat.cmake: |
        set(TRACELOG_LIBRARIES ${TRACELOG_LIBRARY})
        add_library(tracelog::tracelog UNKNOWN IMPORTED)
        set_target_properties(tracelog::tracelog PROPERTIES
          IMPORTED_LOCATION ${TRACELOG_LIBRARY} INTERFACE_INCLUDE_DIRECTORIES ${TRACELOG_INCLUDE_DIR})
    command: cmake -S . -B build -DCMAKE_PREFIX_PATH=$HOME/opt/tracelog-0.3
    then: cmake --build build && build/src/shuttle_bench
    expect: pass
  newer-install-later-in-the-list:
    command: cmake -S . -B build "-DCMAKE_PREFIX_PATH=$HOME/opt/tracelog-0.3;$HOME/opt/tracelog-0.6"
    then: cmake --build build && build/src/shuttle_bench
    expect: pass
