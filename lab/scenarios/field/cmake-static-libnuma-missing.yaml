about: The top folder only prints a notice when the static NUMA library is absent, but a subfolder links the search result regardless.
  The installed package has only the shared library. https://github.com/SPFresh/SPFresh/issues/16
needs:
- debian
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.12)
    project(vecindex CXX)
    if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
      set(places $ENV{HOME}/local/lib /opt/local/lib)
      find_library(NUMA_SHARED NAME libnuma.so HINTS ${places})
      find_library(NUMA_ARCHIVE NAME libnuma.a HINTS ${places})
      if(NUMA_SHARED AND NUMA_ARCHIVE)
        add_definitions(-DHAVE_NUMA)
      else()
        message(STATUS "Going on without NUMA support")
      endif()
    endif()
    add_subdirectory(service)
  service/CMakeLists.txt: |
    add_library(index SHARED index.cpp)
    target_link_libraries(index ${NUMA_SHARED})
    add_library(index_static STATIC index.cpp)
    target_link_libraries(index_static ${NUMA_ARCHIVE})
    add_executable(server server.cpp)
    target_link_libraries(server index_static)
  service/index.cpp: |
    int nodes() { return 1; }
  service/server.cpp: |
    int nodes();
    int main() { return nodes() - 1; }
setup: |
  mkdir -p ~/local/lib
  echo 'int numa_available(void) { return 0; }' | cc -xc -fPIC -c -o ~/numa.o -
  cc -shared ~/numa.o -o ~/local/lib/libnuma.so
cases:
  shared-only:
    command: cmake -S . -B build
    then: cmake --build build
    expect: block
    symptom: set to NOTFOUND
    names: numa
  archive-built:
    setup: ar rcs ~/local/lib/libnuma.a ~/numa.o
    command: cmake -S . -B build
    then: cmake --build build
    expect: pass
  variable-given-the-shared-library:
    command: cmake -S . -B build -DNUMA_ARCHIVE=$HOME/local/lib/libnuma.so
    then: cmake --build build
    expect: pass
