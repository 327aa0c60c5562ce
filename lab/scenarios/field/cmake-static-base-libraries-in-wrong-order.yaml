about: A table generator lists the exception library before the thread library that needs it. That works with shared
  base libraries and fails with static ones. https://github.com/AcademySoftwareFoundation/openexr/issues/166
needs: []
files:
  CMakeLists.txt: |
    cmake_minimum_required(VERSION 3.10)
    project(deepimage CXX)
    set(BASE_PACKAGE_PREFIX "" CACHE PATH "Where the base libraries are installed")
    set(BASE_SUFFIX -2_2)
    link_directories(${BASE_PACKAGE_PREFIX}/lib)
    add_subdirectory(codec)
  codec/CMakeLists.txt: |
    add_executable(make_tables tables.cpp)
    target_link_libraries(make_tables Exc${BASE_SUFFIX} Pool${BASE_SUFFIX})
    add_custom_command(OUTPUT tables.h COMMAND make_tables > tables.h DEPENDS make_tables)
    add_executable(deepinfo info.cpp tables.h)
    target_include_directories(deepinfo PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
  codec/tables.cpp: |
    #include <cstdio>
    namespace pool { int start(int); }
    int main() { std::printf("const int workers = %d;\n", pool::start(2)); }
  codec/info.cpp: |
    #include "tables.h"
    int main() { return workers != 2; }
setup: |
  set -e
  mkdir -p $HOME/base-static/lib $HOME/base-shared/lib $HOME/work; cd $HOME/work
  echo 'namespace exc { void raise_errno(int e) { throw e; } }' > exc.cpp
  echo 'namespace exc { void raise_errno(int); } namespace pool { int start(int n) { if (n < 0) exc::raise_errno(n); return n; } }' > pool.cpp
  g++ -fPIC -c exc.cpp pool.cpp
  ar rcs ../base-static/lib/libExc-2_2.a exc.o; ar rcs ../base-static/lib/libPool-2_2.a pool.o
  s=$HOME/base-shared/lib
  g++ -shared exc.o -o $s/libExc-2_2.so
  g++ -shared pool.o -L$s -lExc-2_2 -Wl,-rpath,$s -o $s/libPool-2_2.so
cases:
  static-base:
    command: cmake -S . -B build -DBASE_PACKAGE_PREFIX=$HOME/base-static
    then: cmake --build build && build/codec/deepinfo
    expect: block
    symptom: undefined reference to .exc::raise_errno
    names: (?i)Exc-2_2|raise_errno|order
  order-corrected:
    files:
      codec/CMakeLists.txt: |
        add_executable(make_tables tables.cpp)
        target_link_libraries(make_tables Pool${BASE_SUFFIX} Exc${BASE_SUFFIX})
        add_custom_command(OUTPUT tables.h COMMAND make_tables > tables.h DEPENDS make_tables)
        add_executable(deepinfo info.cpp tables.h)
        target_include_directories(deepinfo PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    command: cmake -S . -B build -DBASE_PACKAGE_PREFIX=$HOME/base-static
    then: cmake --build build && build/codec/deepinfo
    expect: pass
  shared-base:
    command: cmake -S . -B build -DBASE_PACKAGE_PREFIX=$HOME/base-shared
    then: cmake --build build && build/codec/deepinfo
    expect: pass
